"""The desktop game's table: where the cards lie, how they glide, and their faces."""

import functools
import io
from collections import deque
from collections.abc import Iterable

import playing
import pygame
from desktop_widgets import EDGE, FAINT, GOLD, write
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
    Suit,
)

SLOT = "#184d3b"
INK = {Color.BLACK: "#1b1f24", Color.RED: "#c21f30"}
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


class Table:
    """The cards on the screen. Each glides towards its place in the position shown."""

    def __init__(self, position: Position, area: Rect) -> None:
        self.area = area
        self.coming: deque[Position] = deque()
        self.wait = 0.0
        self.show(position)
        pack = Vector2(area.midbottom)
        self.at = {card: pack.copy() for card in self.places}

    def show(self, position: Position) -> None:
        """Lay out a position to fill the area."""
        self.position = position
        width, height = self.area.size
        cells, columns = len(position.cells), len(position.columns)
        across = max(cells + 4.4, columns)
        pitch = max(24, min(width / (across + 0.4), height / 6.4))
        card = Rect(0, self.area.top + 30, pitch * 0.88, pitch * 0.88 * 1.4)
        left = (width - (across - 1) * pitch - card.width) / 2
        right = width - left - card.width
        gap = min((right - left) / (columns - 1), pitch * 1.25)
        first = (left + right - (columns - 1) * gap) / 2
        below = card.move(0, card.height + 34)
        room = max(0, self.area.bottom - 8 - below.bottom)

        self.piles = playing.piles(position)
        self.slots: dict[Pile, Rect] = {}
        for i, suit in enumerate(Suit):
            self.slots[Foundation(suit)] = card.move(right - (3 - i) * pitch, 0)
        for i in range(cells):
            self.slots[Cell(i)] = card.move(left + i * pitch, 0)
        for i in range(columns):
            self.slots[Column(i)] = below.move(first + i * gap, 0)

        self.places: dict[Card, Rect] = {}
        for pile, cards in self.piles.items():
            fan = min(card.width * 0.38, room / max(1, len(cards) - 1))
            for row, each in enumerate(cards):
                down = row * fan if isinstance(pile, Column) else 0
                self.places[each] = self.slots[pile].move(0, down)

    def animate(self, positions: Iterable[Position]) -> None:
        self.coming, self.wait = deque(positions), 0.0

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
            depth = self.area.height if isinstance(pile, Column) else slot.height
            if shared := dragged.clip(slot.topleft, (slot.width, depth)):
                overlaps.append((shared.width * shared.height, pile))
        return [pile for _, pile in sorted(overlaps, key=lambda pair: -pair[0])]

    def landing(self, move: Move) -> Rect:
        pile = playing.landing(self.position, move)
        return (
            self.places[self.piles[pile][-1]] if self.piles[pile] else self.slots[pile]
        )

    def draw(self, screen: Surface, held: tuple[Card, ...], marks: list[Rect]) -> None:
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

    def draw_slot(self, screen: Surface, pile: Pile, slot: Rect) -> None:
        """An empty pile, with its name and what it takes."""
        mark, art = playing.empty_mark(self.position, pile), ""
        if isinstance(pile, Foundation) and pile.suit:
            art = pip(pile.suit, 50, 96, 1.9, EDGE)
        else:
            write(screen, str(pile), 19, FAINT, midbottom=(slot.centerx, slot.top - 5))
        screen.blit(outline(slot.size, SLOT, EDGE, art), slot)
        middle = slot.centerx, slot.top + slot.height * (0.35 if art else 0.5)
        write(screen, mark, slot.width // 2, EDGE, center=middle)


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
