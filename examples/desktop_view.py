"""How the desktop game looks: where things lie, how cards glide, and the drawing."""

import functools
import io
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from cellsolitaire import (
    Card,
    Cell,
    Color,
    Column,
    Foundation,
    Move,
    Pile,
    Position,
    Rank,
    Spaces,
    Suit,
)

FELT, BAR, SLOT, EDGE = "#1d5c46", "#10382a", "#184d3b", "#4f8570"
CHALK, FAINT, GOLD, CORAL = "#f2f7f3", "#9cc2b1", "#ffc933", "#ffa08c"
INK = {Color.BLACK: "#1b1f24", Color.RED: "#c21f30"}
TOOLBAR, STATUS_BAR = 52, 38
SECONDS_A_STEP = 0.11

# SVG outlines, 20 wide around the origin: pygame's font has no suits.
STEM = "M0 1Q0 8 4 10H-4Q0 8 0 1Z"
PIPS = {
    Suit.CLUBS: '<circle cy="-5.2" r="4.7"/><circle cx="-5" cy="2.6" r="4.7"/>'
    f'<circle cx="5" cy="2.6" r="4.7"/><circle r="3"/><path d="{STEM}"/>',
    Suit.DIAMONDS: '<path d="M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z"/>',
    Suit.HEARTS: '<path d="M0 10C-3 5-9 1-9-4C-9-10-2-11 0-5'
    'C2-11 9-10 9-4C9 1 3 5 0 10"/>',
    Suit.SPADES: '<path d="M0-10C3-5 9-3 9 2C9 7 2 8 0 3C-2 8-9 7-9 2C-9-3-3-5 0-10"/>'
    f'<path d="{STEM}"/>',
}


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    is_enabled: bool = True
    is_lit: bool = False


class Dialog(NamedTuple):
    title: str
    text: str
    buttons: list[Button]


class Table:
    """The cards on the screen. Each glides towards its place in the position shown."""

    def __init__(self, position: Position, size: tuple[int, int]) -> None:
        self.size = size
        self.coming: deque[Position] = deque()
        self.wait = 0.0
        self.show(position)
        pack = Vector2(size[0] / 2, size[1])
        self.at = {card: pack.copy() for card in self.places}

    def show(self, position: Position) -> None:
        """Lay out a position to fill the window."""
        self.position = position
        width, height = self.size
        cells, columns = len(position.cells), len(position.columns)
        across = max(cells + 4.4, columns)
        pitch = max(24, min(width / (across + 0.4), height / 7.4))
        card = Rect(0, TOOLBAR + 30, pitch * 0.88, pitch * 0.88 * 1.4)
        left = (width - (across - 1) * pitch - card.width) / 2
        right = width - left - card.width
        gap = min((right - left) / (columns - 1), pitch * 1.25)
        first = (left + right - (columns - 1) * gap) / 2
        below = card.move(0, card.height + 34)
        room = max(0, height - STATUS_BAR - 8 - below.bottom)

        self.slots: dict[Pile | Suit, Rect] = {}
        self.piles: dict[Pile | Suit, tuple[Card, ...]] = {}
        for i, suit in enumerate(Suit):
            self.slots[suit] = card.move(right - (3 - i) * pitch, 0)
            self.piles[suit] = position.foundation(suit)
        for i, held in enumerate(position.cells):
            self.slots[Cell(i)] = card.move(left + i * pitch, 0)
            self.piles[Cell(i)] = (held,) if held else ()
        for i, column in enumerate(position.columns):
            self.slots[Column(i)] = below.move(first + i * gap, 0)
            self.piles[Column(i)] = column

        self.places: dict[Card, Rect] = {}
        for pile, cards in self.piles.items():
            fan = min(card.width * 0.38, room / max(1, len(cards) - 1))
            for row, each in enumerate(cards):
                down = row * fan if isinstance(pile, Column) else 0
                self.places[each] = self.slots[pile].move(0, down)

    def animate(self, position: Position, moves: Iterable[Move]) -> None:
        """Show a position, and then each move from it in turn."""
        self.coming = deque([position])
        for move in moves:
            self.coming.append(self.coming[-1].play(move))
        self.wait = 0.0

    def skip(self) -> None:
        if self.coming:
            self.show(self.coming.pop())
            self.coming.clear()

    def advance(self, seconds: float, held: tuple[Card, ...]) -> None:
        self.wait -= seconds
        if self.coming and self.wait <= 0:
            self.show(self.coming.popleft())
            self.wait = SECONDS_A_STEP
        for card, place in self.places.items():
            if card not in held:
                way = self.at[card].distance_to(place.topleft)
                self.at[card].move_towards_ip(place.topleft, seconds * (14 * way + 90))

    def card_at(self, point: tuple[int, int]) -> Card | None:
        hits = (card for card, at in self.places.items() if at.collidepoint(point))
        return next(reversed(list(hits)), None)

    def piles_under(self, card: Card) -> list[Pile]:
        """The piles that a dragged card overlaps, the most overlapped first."""
        dragged = Rect(self.at[card], self.places[card].size)
        overlaps: list[tuple[int, Pile]] = []
        for pile, slot in self.slots.items():
            depth = self.size[1] if isinstance(pile, Column) else slot.height
            if shared := dragged.clip(slot.topleft, (slot.width, depth)):
                target = Foundation() if isinstance(pile, Suit) else pile
                overlaps.append((shared.width * shared.height, target))
        return [pile for _, pile in sorted(overlaps, key=lambda pair: -pair[0])]

    def landing(self, move: Move) -> Rect:
        suit = self.position.cards_for(move)[0].suit
        pile = suit if isinstance(move.target, Foundation) else move.target
        return (
            self.places[self.piles[pile][-1]] if self.piles[pile] else self.slots[pile]
        )

    def draw(self, screen: Surface, held: tuple[Card, ...], marks: list[Rect]) -> None:
        corner = 14, screen.height - STATUS_BAR - 8
        write(screen, reminder(self.position), 20, FAINT, bottomleft=corner)
        for pile, slot in self.slots.items():
            self.draw_slot(screen, pile, slot)
        resting: list[Card] = []
        flying: list[Card] = []
        for cards in self.piles.values():
            layer = resting
            for card in cards:
                if card in held or self.at[card].distance_to(self.places[card].topleft):
                    layer = flying
                layer.append(card)
        size = self.slots[Column(0)].size
        screen.blits([(face(card, size), self.at[card]) for card in resting])
        for mark in marks:
            pygame.draw.rect(screen, GOLD, mark.inflate(8, 8), 4, size[0] // 8)
        for card in sorted(flying, key=held.__contains__):
            screen.blit(face(card, size), self.at[card])

    def draw_slot(self, screen: Surface, pile: Pile | Suit, slot: Rect) -> None:
        """An empty pile, with its name and what it takes."""
        position, mark, art = self.position, "", ""
        if isinstance(pile, Suit):
            mark, art = position.base_rank.label, pip(pile, 50, 96, 1.9, EDGE)
        else:
            write(screen, str(pile), 19, FAINT, midbottom=(slot.centerx, slot.top - 5))
        if isinstance(pile, Column) and position.rules.spaces is not Spaces.ANY:
            mark = position.space_rank.label if position.space_rank else "-"
        screen.blit(outline(slot.size, SLOT, EDGE, art), slot)
        middle = slot.centerx, slot.top + slot.height * (0.35 if art else 0.5)
        write(screen, mark, slot.width // 2, EDGE, center=middle)


def reminder(position: Position) -> str:
    """The rules that differ from game to game."""
    rules, taken = position.rules, position.space_rank
    facts = [
        f"{rules.cell_name.capitalize()}s: {rules.cells}",
        f"Build down {rules.build.label}",
        f"Spaces take: {taken.label if taken else rules.spaces.value}",
        f"Beak: {position.base_rank.label}" if rules.has_beak else "",
    ]
    return "      ".join(facts)


def pip(suit: Suit, x: int, y: int, scale: float, color: str) -> str:
    place = f"translate({x} {y}) scale({scale})"
    return f'<g transform="{place}" fill="{color}">{PIPS[suit]}</g>'


@functools.lru_cache(maxsize=128)
def outline(size: tuple[int, int], fill: str, edge: str, art: str) -> Surface:
    """A card's shape with smooth edges, and SVG art on a grid of 100 by 140."""
    shape = '<rect x="1" y="1" width="98" height="138" rx="8" stroke-width="1.4"'
    paint = f'fill="{fill}" stroke="{edge}"'
    svg = f'<svg width="100" height="140">{shape} {paint}/>{art}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()


@functools.lru_cache(maxsize=64)
def face(card: Card, size: tuple[int, int]) -> Surface:
    ink, unit = INK[card.color], size[0] / 100
    art = pip(card.suit, 79, 20, 1.25, ink)
    if card.rank >= Rank.JACK:
        art += f'<path d="M22 88L16 54L35 68L50 46L65 68L84 54L78 88Z" fill="{GOLD}"/>'
        art += pip(card.suit, 50, 111, 1.8, ink)
    else:
        art += pip(card.suit, 50, 86, 3, ink)
    image = outline(size, "#fffefa", "#78857f", art).copy()
    write(image, card.rank.label, int(46 * unit), ink, midleft=(8 * unit, 22 * unit))
    return image


@functools.lru_cache(maxsize=256)
def lettering(words: str, size: int, color: str, wrap: int = 0) -> Surface:
    words = "".join(c if c.isprintable() or c == "\n" else " " for c in words[:600])
    font = pygame.Font(None, size)
    font.set_linesize(size + 2 if wrap else font.get_linesize())
    return font.render(words, True, color, wraplength=wrap)


def write(screen: Surface, words: str, size: int, color: str, **at: object) -> Rect:
    image = lettering(words, size, color)
    return screen.blit(image, image.get_rect(**at))


def draw_button(screen: Surface, button: Button, box: Rect) -> None:
    is_hot = button.is_enabled and box.collidepoint(pygame.mouse.get_pos())
    fill = GOLD if button.is_lit else "#36806a" if is_hot else FELT
    ink = BAR if button.is_lit else CHALK if button.is_enabled else EDGE
    pygame.draw.rect(screen, fill, box, border_radius=7)
    write(screen, button.label, 21, ink, center=(box.centerx, box.centery + 1))


def draw_toolbar(
    screen: Surface, left: list[Button], right: list[Button]
) -> list[tuple[Rect, Button]]:
    """Draw two groups of buttons, and say where each lies."""
    screen.fill(BAR, (0, 0, screen.width, TOOLBAR))
    buttons = left + right
    widths = [lettering(button.label, 21, CHALK).width + 22 for button in buttons]
    placed, x = [], 10
    for index, (button, width) in enumerate(zip(buttons, widths, strict=True)):
        if index == len(left):
            x = max(x, screen.width - sum(widths[index:]) - 6 * len(right) - 4)
        placed.append((Rect(x, 10, width, TOOLBAR - 20), button))
        draw_button(screen, button, placed[-1][0])
        x += width + 6
    return placed


def draw_status(screen: Surface, message: str, color: str, score: str) -> None:
    bar = screen.fill(BAR, (0, screen.height - STATUS_BAR, screen.width, STATUS_BAR))
    write(screen, score, 21, FAINT, midright=(bar.right - 14, bar.centery))
    image = lettering(message, 23, color)
    box = image.get_rect(midleft=(14, bar.centery))
    screen.fill(BAR, box.inflate(28, 12))  # In a narrow window, the message wins.
    screen.blit(image, box)


def draw_dialog(screen: Surface, dialog: Dialog) -> list[tuple[Rect, Button]]:
    """Draw a dialog over the dimmed table, and say where each button lies."""
    screen.fill("#808080", special_flags=pygame.BLEND_MULT)
    across = min(len(dialog.buttons), max(2, len(dialog.buttons) // 8 + 1))
    rows = -(-len(dialog.buttons) // across)
    width = max(2, across) * 250
    text = lettering(dialog.text, 24, CHALK, wrap=width - 8)
    panel = Rect(0, 0, width + 48, 108 + text.height + rows * 44)
    panel.center = screen.get_rect().center
    pygame.draw.rect(screen, BAR, panel, border_radius=14)
    write(screen, dialog.title, 36, GOLD, topleft=(panel.x + 28, panel.y + 26))
    top = screen.blit(text, (panel.x + 28, panel.y + 70)).bottom + 18
    placed = []
    for index, button in enumerate(dialog.buttons):
        row, place = divmod(index, across)
        x = panel.x + 28 + place * width // across
        placed.append((Rect(x, top + row * 44, width // across - 8, 36), button))
        draw_button(screen, button, placed[-1][0])
    return placed
