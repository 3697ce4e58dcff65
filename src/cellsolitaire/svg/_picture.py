"""A whole picture, put together."""

from collections.abc import Iterator

from .._deal import Deal, as_position
from .._game import Game
from .._moves import Cell, Column, Foundation, Move
from .._position import Position, as_move
from .._rules import Spaces
from .._words.words import Words, words_or_english
from . import _shapes
from ._captions import Captions, captions_for
from ._geometry import CAPTION_SIZE, Box, Geometry
from ._shapes import CHALK, CORAL, FAINT, FELT, GOLD, element, escaped, heading


def board(
    position: Position | Deal | Game,
    highlight: Move | str | None = None,
    *,
    words: Words | None = None,
) -> str:
    """Draw a position as an ``<svg>`` element, to save as a file or put in a page.

    The picture has its own background, so it suits light and dark pages. It loads no
    font or image, and has no ids or style sheet, so many pictures can share a page.
    It shrinks to fit a narrow page, and lists every pile for screen readers. The
    markup is ASCII. The look may change between releases.

    :param position: a position, or a deal or game whose position is drawn.
    :param highlight: a move to mark, or its notation. An illegal one is marked
        as illegal.
    :param words: the language of the title, the captions and the text for screen
        readers; English if left out. Cards and piles keep the letters of notation.
    :raises SetupError: if ``position`` or ``words`` is of the wrong type.
    :raises ParseError: if ``highlight`` is neither a move nor notation.
    """
    position = as_position(position)
    move = None if highlight is None else as_move(position, highlight)
    words = words_or_english(words)
    captions = captions_for(position, move, words)
    geometry = Geometry(position, captions)
    width, height = geometry.width, geometry.height
    parts = [
        element("title", escaped(captions.title)),
        element("desc", escaped(captions.description)),
        _shapes.rectangle(Box(0, 0, width, height), 12, fill=FELT),
        *_headings(geometry, captions),
        *_piles(position, geometry),
        *_cards(position, geometry, move),
        *(_marks(position, geometry, move) if move else ()),
        # Last, so that an arrow hides no card's name.
        *(_shapes.corners(card, box) for card, box in geometry.cards.items()),
    ]
    return element(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        lang=words.language,
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        style="max-width:100%;height:auto",
        font_family="Helvetica,Arial,sans-serif",
        direction="ltr",
    )


def _headings(geometry: Geometry, captions: Captions) -> Iterator[str]:
    yield heading(captions.title, geometry.title, 18, CHALK, font_weight="bold")
    if captions.notes:
        yield heading(captions.notes, geometry.notes, CAPTION_SIZE, CHALK)
    if captions.cells:
        yield heading(captions.cells, geometry.above_cells, 13, FAINT)
    yield heading(captions.foundations, geometry.above_foundations, 13, FAINT)
    if captions.move:
        yield heading(
            captions.move, geometry.caption, CAPTION_SIZE, CHALK, font_weight="bold"
        )


def _piles(position: Position, geometry: Geometry) -> Iterator[str]:
    """Each pile's name in notation and, where it is empty, what it takes."""
    for index, box in enumerate(geometry.cells):
        yield _shapes.label(str(Cell(index)), box)
        if position.cells[index] is None:
            yield _shapes.slot(box)
    for suit, box in geometry.foundations.items():
        pile = Foundation(suit if position.rules.take_back else None)
        yield _shapes.label(str(pile), box)
        if not position.foundation(suit):
            yield _shapes.slot(box, position.base_rank.label, suit)
    taken = position.space_rank.label if position.space_rank else ""
    if position.rules.spaces is Spaces.NONE:
        taken = "\N{MULTIPLICATION SIGN}"
    for index, box in enumerate(geometry.columns):
        yield _shapes.label(str(Column(index)), box)
        if not position.columns[index]:
            yield _shapes.slot(box, taken)


def _cards(position: Position, geometry: Geometry, move: Move | None) -> Iterator[str]:
    lifted = position.cards_for(move) if move else ()
    covered = {card for column in position.columns for card in column[:-1]}
    for card, box in geometry.cards.items():
        is_lifted = card in lifted
        yield _shapes.paper(card, box, is_covered=card in covered, is_lifted=is_lifted)
        is_base = card.rank is position.base_rank and not position.foundation(card.suit)
        if is_base and position.rules.has_beak:
            yield _shapes.beak(box)


def _marks(position: Position, geometry: Geometry, move: Move) -> Iterator[str]:
    color = CORAL if position.why_not(move) else GOLD
    source, target = geometry.ends(move)
    if source:
        yield _shapes.ring(source, color)
    if target and target != source and move.target != move.source:
        yield _shapes.ring(target, color, stroke_dasharray="7 5")
        if source:
            yield _shapes.arrow(source, target, color)
