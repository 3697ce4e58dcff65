"""A whole picture, put together."""

from __future__ import annotations

from collections.abc import Iterator

from .._checks import instance
from .._moves import Cell, Column, Foundation, Move
from .._position import Position, as_move
from .._rules import Spaces
from .._text import cells_label
from . import _shapes, _words
from ._layout import Box, Layout
from ._shapes import CHALK, CORAL, FAINT, FELT, GOLD, element, escaped, heading


def board(position: Position, highlight: Move | str | None = None) -> str:
    """Draw a position as an ``<svg>`` element, to save as a file or put in a page.

    The picture stands alone. It brings its own background, so it suits light and
    dark pages; it loads no font or image; and it has no ids or style sheet, so any
    number can share a page. It shrinks to fit a narrow one, and lists every pile
    for screen readers. The text is ASCII. The look may change between releases.

    :param highlight: a move to mark, or its notation. An illegal one is marked
        as illegal.
    :raises SetupError: if ``position`` is not a :class:`.Position`.
    :raises ParseError: if ``highlight`` is neither a move nor notation.
    """
    instance(position, Position, "position")
    move = None if highlight is None else as_move(position, highlight)
    layout = Layout(position, has_caption=move is not None)
    width, height = layout.width, layout.height
    parts = [
        element("title", escaped(position.rules.title)),
        element("desc", escaped(_words.description(position, move))),
        _shapes.rectangle(Box(0, 0, width, height), 12, fill=FELT),
        *_headings(position, layout),
        *_piles(position, layout),
        *_cards(position, layout, move),
        *(_marks(position, layout, move) if move else ()),
        # Last, so that an arrow hides no card's name.
        *(_shapes.corners(card, box) for card, box in layout.cards.items()),
    ]
    return element(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        style="max-width:100%;height:auto",
        font_family="Helvetica,Arial,sans-serif",
        direction="ltr",
    )


def _headings(position: Position, layout: Layout) -> Iterator[str]:
    yield heading(position.rules.title, layout.title, 18, CHALK, font_weight="bold")
    if notes := _words.notes(position):
        yield heading(" \N{MIDDLE DOT} ".join(notes), layout.notes, 14, CHALK)
    if position.cells:
        yield heading(cells_label(position.rules), layout.above_cells, 13, FAINT)
    yield heading("Foundations", layout.above_foundations, 13, FAINT)


def _piles(position: Position, layout: Layout) -> Iterator[str]:
    """Each pile's name in notation and, where it is empty, what it takes."""
    for index, box in enumerate(layout.cells):
        yield _shapes.label(str(Cell(index)), box)
        if position.cells[index] is None:
            yield _shapes.slot(box)
    for suit, box in layout.foundations.items():
        yield _shapes.label(str(Foundation()), box)
        if not position.foundation(suit):
            yield _shapes.slot(box, position.base_rank.label, suit)
    taken = position.space_rank.label if position.space_rank else ""
    if position.rules.spaces is Spaces.NONE:
        taken = "\N{MULTIPLICATION SIGN}"
    for index, box in enumerate(layout.columns):
        yield _shapes.label(str(Column(index)), box)
        if not position.columns[index]:
            yield _shapes.slot(box, taken)


def _cards(position: Position, layout: Layout, move: Move | None) -> Iterator[str]:
    lifted = position.cards_for(move) if move else ()
    covered = {card for column in position.columns for card in column[:-1]}
    for card, box in layout.cards.items():
        is_lifted = card in lifted
        yield _shapes.paper(card, box, is_covered=card in covered, is_lifted=is_lifted)
        is_base = card.rank is position.base_rank and not position.foundation(card.suit)
        if is_base and position.rules.has_beak:
            yield _shapes.beak(box)


def _marks(position: Position, layout: Layout, move: Move) -> Iterator[str]:
    color = CORAL if position.why_not(move) else GOLD
    source, target = layout.ends(move)
    if source:
        yield _shapes.ring(source, color)
    if target and move.target != move.source:
        yield _shapes.ring(target, color, stroke_dasharray="7 5")
        if source:
            yield _shapes.arrow(source, target, color)
    caption = _words.caption(position, move)
    yield heading(caption, layout.caption, 14, CHALK, font_weight="bold")
