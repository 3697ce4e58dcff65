"""The desktop game's lettering, buttons, bars and dialogs. Each fits its window."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

FELT, BAR, EDGE = "#1d5c46", "#10382a", "#4f8570"
CHALK, FAINT, GOLD, CORAL = "#f2f7f3", "#9cc2b1", "#ffc933", "#ffa08c"
STATUS_BAR = 38


class Button(NamedTuple):
    label: str
    action: Callable[[], object] = lambda: None
    is_enabled: bool = True
    is_lit: bool = False


@dataclass
class Dialog:
    title: str
    text: str
    buttons: Sequence[Button]


@functools.lru_cache(maxsize=256)
def lettering(words: str, size: int, color: str, wrap: int = 0) -> Surface:
    words = words[: 4000 if wrap else 300]
    words = "".join(c if c.isprintable() or c == "\n" else " " for c in words)
    font = pygame.Font(None, size)
    font.set_linesize(size if wrap else font.get_linesize())
    return font.render(words, True, color, wraplength=wrap)


@functools.lru_cache(maxsize=64)
def fitted(words: str, largest: int, color: str, room: tuple[int, int]) -> Surface:
    """Words wrapped to a width, in the largest letters that keep them to a height."""
    for size in range(largest, 11, -1):
        image = lettering(words, size, color, wrap=max(room[0], 1))
        if image.height <= room[1]:
            break
    return image


def write(screen: Surface, words: str, size: int, color: str, **at: object) -> Rect:
    image = lettering(words, size, color)
    return screen.blit(image, image.get_rect(**at))


def draw_buttons(screen: Surface, placed: list[tuple[Rect, Button]]) -> None:
    for box, button in placed:
        is_hot = button.is_enabled and box.collidepoint(pygame.mouse.get_pos())
        fill = GOLD if button.is_lit else "#36806a" if is_hot else FELT
        ink = BAR if button.is_lit else CHALK if button.is_enabled else EDGE
        pygame.draw.rect(screen, fill, box, border_radius=7)
        label = fitted(button.label, 21, ink, (box.width - 8, box.height))
        letters = label.get_bounding_rect()
        screen.blit(
            label,
            label.get_rect(x=box.centerx - letters.centerx, centery=box.centery + 2),
        )


def toolbar(screen: Surface, buttons: list[Button]) -> list[tuple[Rect, Button]]:
    """Where each button lies, in as many rows as the window needs."""
    placed, x, y = [], 10, 10
    for button in buttons:
        width = lettering(button.label, 21, CHALK).width + 22
        if x > 10 and x + width > screen.width - 10:
            x, y = 10, y + 38
        placed.append((Rect(x, y, width, 32), button))
        x += width + 6
    return placed


def between_bars(screen: Surface, buttons: list[Button]) -> Rect:
    top = toolbar(screen, buttons)[-1][0].bottom + 10
    return Rect(0, top, screen.width, max(0, screen.height - STATUS_BAR - top))


def draw_toolbar(screen: Surface, buttons: list[Button]) -> list[tuple[Rect, Button]]:
    """Draw the buttons along the top, and say where each lies."""
    screen.fill(BAR, (0, 0, screen.width, between_bars(screen, buttons).top))
    draw_buttons(screen, placed := toolbar(screen, buttons))
    return placed


def draw_status(screen: Surface, message: str, color: str, score: str) -> None:
    bar = screen.fill(BAR, (0, screen.height - STATUS_BAR, screen.width, STATUS_BAR))
    image = fitted(message, 23, color, (bar.width - 28, STATUS_BAR - 2))
    screen.blit(image, image.get_rect(midleft=(14, bar.centery + 2)))
    # In a narrow window, the message wins.
    if (
        image.get_bounding_rect().right + lettering(score, 21, FAINT).width
        < bar.width - 42
    ):
        write(screen, score, 21, FAINT, midright=(bar.right - 14, bar.centery))


def draw_dialog(screen: Surface, dialog: Dialog) -> list[tuple[Rect, Button]]:
    """Draw a dialog over the dimmed table, and say where each button lies."""
    screen.fill("#808080", special_flags=pygame.BLEND_MULT)
    count = len(dialog.buttons)
    across = min(count, max(2, count // 8 + 1))
    rows = -(-count // across)
    pitch = min(44, max(screen.height - 150, 0) // rows)
    is_wide = across > 2 or len(dialog.text) > 400
    width = min(750 if is_wide else 500, screen.width - 64)
    room = width - 8, screen.height - 124 - rows * pitch
    text = fitted(dialog.text, 24, CHALK, room)
    panel = Rect(0, 0, width + 48, 108 + text.height + rows * pitch)
    panel.center = screen.get_rect().center
    pygame.draw.rect(screen, BAR, panel, border_radius=14)
    left = panel.x + 28
    screen.blit(fitted(dialog.title, 36, GOLD, (width - 8, 40)), (left, panel.y + 26))
    top = screen.blit(text, (left, panel.y + 70)).bottom + 18
    placed = []
    for index, button in enumerate(dialog.buttons):
        row, place = divmod(index, across)
        corner = left + place * width // across, top + row * pitch
        placed.append((Rect(corner, (width // across - 8, pitch - 8)), button))
    draw_buttons(screen, placed)
    return placed
