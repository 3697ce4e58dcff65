"""The parts of a picture, as SVG elements.

Each carries its own colours and outlines: an id or a style sheet would be shared
with every other picture on the page.
"""

import html
import math

from .._cards import Card, Color, Suit
from .._quoting import printable
from ._geometry import CARD_HEIGHT, CARD_WIDTH, Box, letter_width

FELT = "#1d5c46"
CHALK = "#f2f7f3"
FAINT = "#b4d3c4"
GOLD = "#ffc933"
CORAL = "#ff8a73"
_SHADE = "#123d2e"
_INK = {Color.BLACK: "#1b1f24", Color.RED: "#c21f30"}

# Outlines, 20 wide around the origin, because fonts lack suits or turn them to emoji.
_SUITS = {
    Suit.CLUBS: (
        "M-3.2-2A4.7 4.7 0 1 1 3.2-2A4.7 4.7 0 1 1 1 4.6Q1.3 8.3 3.8 10H-3.8"
        "Q-1.3 8.3-1 4.6A4.7 4.7 0 1 1-3.2-2Z"
    ),
    Suit.DIAMONDS: "M0-10Q3.4-4.4 8 0Q3.4 4.4 0 10Q-3.4 4.4-8 0Q-3.4-4.4 0-10Z",
    Suit.HEARTS: (
        "M0 9.5C-3 4.5-9.5 1-9.5-4C-9.5-10-2-11 0-5"
        "C2-11 9.5-10 9.5-4C9.5 1 3 4.5 0 9.5Z"
    ),
    Suit.SPADES: (
        "M0-10C3-5.5 9-2.5 9 2.2C9 7 3.4 7.8 1 4.4Q1.3 8.3 3.8 10H-3.8"
        "Q-1.3 8.3-1 4.4C-3.4 7.8-9 7-9 2.2C-9-2.5-3-5.5 0-10Z"
    ),
}


def element(name: str, content: str = "", /, **attributes: object) -> str:
    """An XML element. Nothing is escaped here, so pass any text through `escaped`."""
    pairs = (f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{''.join(pairs)}>{content}</{name}>"


def escaped(words: str) -> str:
    """Words as XML text, in ASCII so that they survive any file's encoding."""
    markup = html.escape(printable(words), quote=False)
    return markup.encode("ascii", "xmlcharrefreplace").decode()


def text(words: str, x: int, y: int, size: int, fill: str, **more: object) -> str:
    return element("text", escaped(words), x=x, y=y, font_size=size, fill=fill, **more)


def heading(words: str, box: Box, size: int, fill: str, **more: object) -> str:
    """Text along the bottom of a box, cut short if it might not fit."""
    room = box.width / size
    for index, letter in enumerate(words):
        room -= letter_width(letter)
        if room < 0:
            words = words[: index - 1] + "\N{HORIZONTAL ELLIPSIS}"
            break
    return text(words, box.x, box.y + box.height, size, fill, **more)


def rectangle(box: Box, radius: int = 6, **paint: object) -> str:
    return element("rect", **box._asdict(), rx=radius, **paint)


def _pip(suit: Suit, x: int, y: int, scale: float, fill: str) -> str:
    place = f"translate({x} {y}) scale({scale})"
    return element("path", d=_SUITS[suit], transform=place, fill=fill)


def _centred(words: str, box: Box, down: int, size: int, fill: str) -> str:
    x = box.x + CARD_WIDTH // 2
    return text(words, x, box.y + down, size, fill, text_anchor="middle")


def label(words: str, box: Box) -> str:
    return _centred(words, box, -7, 13, FAINT)


def slot(box: Box, mark: str = "", suit: Suit | None = None) -> str:
    """An empty pile, marked with what it takes."""
    parts = rectangle(box, fill=_SHADE, fill_opacity=0.55, stroke="#5d917b")
    if suit:
        parts += _pip(suit, box.x + CARD_WIDTH // 2, box.y + 53, 1.1, FAINT)
    if mark:
        parts += _centred(mark, box, 32 if suit else 47, 22, FAINT)
    return parts


def paper(card: Card, box: Box, *, is_covered: bool, is_lifted: bool) -> str:
    """A card without its `corners`."""
    blank = rectangle(box, fill="#fff0b8" if is_lifted else "#fffefa", stroke="#7d8a84")
    if is_covered:
        return blank
    ink = _INK[card.color]
    return blank + _pip(card.suit, box.x + CARD_WIDTH // 2, box.y + 50, 1.7, ink)


def corners(card: Card, box: Box) -> str:
    """A card's rank and suit, in the strip that no other card covers."""
    ink = _INK[card.color]
    rank = text(card.rank.label, box.x + 5, box.y + 20, 19, ink, font_weight="bold")
    suit = _pip(card.suit, box.x + CARD_WIDTH - 13, box.y + 13, 0.8, ink)
    return element("g", rank + suit)


def beak(box: Box) -> str:
    """A small orange beak on the left edge of a card."""
    outline = f"M{box.x} {box.y + 6}l-11 7l11 7Z"
    return element("path", d=outline, fill="#ff9f1c", stroke=_SHADE)


def ring(box: Box, color: str, **more: object) -> str:
    around = Box(box.x - 2, box.y - 2, box.width + 4, box.height + 4)
    return rectangle(around, 8, fill="none", stroke=color, stroke_width=3, **more)


def arrow(source: Box, target: Box, color: str) -> str:
    """A curve between the lower halves of two cards, away from their ranks."""
    start, end = (
        complex(box.x + box.width / 2, box.y + box.height - CARD_HEIGHT / 3)
        for box in (source, target)
    )
    span = end - start
    downward = 1j * math.copysign(1, span.real) * span / abs(span)
    # Any further, and a curve across many columns would leave the picture.
    bend = (start + end) / 2 + downward * min(abs(span) / 6, CARD_HEIGHT)
    ahead = (end - bend) / abs(end - bend)
    neck = end - 15 * ahead
    shaft = f"M{_point(start)}Q{_point(bend)} {_point(neck)}"
    head = f"M{_point(end)}L{_point(neck + 7j * ahead)} {_point(neck - 7j * ahead)}Z"
    layers = (
        element("path", d=shaft, fill="none", stroke=paint, stroke_width=width + 2)
        + element("path", d=head, fill=paint, stroke=paint, stroke_width=width)
        for paint, width in (("#a06a1c", 3.5), (color, 1.5))
    )
    return element(
        "g", "".join(layers), stroke_linecap="round", stroke_linejoin="round"
    )


def _point(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
