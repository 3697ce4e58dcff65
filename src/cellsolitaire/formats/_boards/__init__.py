"""Reading a board: rewrite its lines, sort them, count the cards, arrange them."""

from ... import variants
from ..._cards import PACK
from ..._deal import Deal
from ..._errors import ParseError
from ..._position import Position
from ..._rules import Rules
from .._decoding import decoded
from .._spellings import respelled
from .card_check import counted
from .layouts import Layout, arranged
from .program_output import plain_lines

MAX_BOARD_SIZE = 100_000


def read_board(
    text: str | bytes, rules: Rules | str, *, layout: Layout | str | None = None
) -> Position:
    """Read a :ref:`board <boards>`: fc-solve's text, rows as on a screen, or a print.

    Text that fits two boards is refused, or read with an :exc:`AmbiguousBoardWarning`.

    :param layout: what the lines are, or that layout's value. It settles any doubt.
    :raises ParseError: if the board is wrong or ambiguous, or the text is over 100 kB.
    :raises UnknownVariantError: if no variant has that name.
    """
    rules = variants.get(rules)
    named = None if layout is None else Layout(layout)
    text = decoded(text, "a board", MAX_BOARD_SIZE)
    try:
        sheet, cells, ranks = counted(plain_lines(text, rules), rules)
    except ParseError:
        # Only now, because a title may hold a word such as "1h" or "ha".
        sheet, cells, ranks = counted(plain_lines(respelled(text), rules), rules)
    cards = [card for line in sheet.body for card in line.cards]
    is_one_line = sheet.lengths == [len(PACK)] and not (sheet.headers and sheet.blanks)
    if named is Layout.PACK or (is_one_line and not named):
        if len(cards) < len(PACK):
            raise ParseError("a pack lists all 52 cards, with none in a cell or home")
        return Deal.from_cards(rules, cards).position
    if len(ranks) > 1:
        raise ParseError("no card is home to show the beak: add a line like 'Beak: 7'")
    columns = arranged(sheet, named) if cards else [[]] * rules.columns
    return Position.from_piles(rules, columns, cells.entries, base_rank=ranks[0])
