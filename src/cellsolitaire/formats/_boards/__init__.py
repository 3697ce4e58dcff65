"""Reading a board, in four steps.

1. program_output.py rewrites the formats of other programs as plain lines.
2. lines.py classifies those as headers, lines of cards and prose.
3. card_check.py checks that each card is there once, with the help of headers.py.
4. layouts.py decides whether the lines of cards are read by columns.py or by rows.py.
"""

import warnings

from ... import variants
from ..._cards import PACK
from ..._deal import Deal
from ..._errors import ParseError
from ..._position import Position
from ..._rules import Rules
from .._decoding import decoded
from .._spellings import respelled
from .card_check import CheckedBoard, check_cards
from .layouts import AmbiguousBoardWarning, Layout, arrange_columns
from .lines import classify_lines
from .program_output import plain_lines

MAX_BOARD_SIZE = 100_000

# A "Beak:" line shows that the text is not PySolFC's export, and so stops this warning.
# But then nothing shows that the lines are columns, so the layout must be named too.
_RENAMED_RANKS = (
    "this looks like PySolFC's export, which renames every rank so that the beak is an "
    "ace: moves will be right, but cards may have other ranks on your screen; if the "
    "beak really is an ace, add the line 'Beak: A' and name the layout 'columns'"
)


def read_board(
    text: str | bytes, rules: Rules | str, *, layout: Layout | str | None = None
) -> Position:
    """Read a :ref:`board <boards>` that a person typed or a program wrote.

    Text that fits more than one board is refused. But if version 0.1.0 could read it,
    it gives the same board as then, with an :exc:`AmbiguousBoardWarning`. PySolFC's
    :ref:`export of Penguin <pysolfc-penguin>` gets that warning too.

    :param layout: whether the lines are ``"columns"``, ``"rows"`` or a ``"pack"``. By
        default, this is worked out from the text.
    :raises ParseError: if the board is wrong or ambiguous, or the text is over 100 kB.
        Its ``missing`` and ``repeated`` list any cards at fault.
    :raises UnknownVariantError: if no variant has that name.
    """
    rules = variants.get(rules)
    named = None if layout is None else Layout(layout)
    text = decoded(text, "a board", MAX_BOARD_SIZE)
    try:
        board, cells, base_ranks = _checked(text, rules)
    except ParseError:
        # Other spellings come second, since they make cards of a title's "1h" or "ha".
        board, cells, base_ranks = _checked(respelled(text), rules)
    cards = [card for line in board.card_lines for card in line.cards]
    # With headers and blank lines, a line of 52 cards is one column beside empty ones.
    may_be_one_column = board.headers and board.blank_line_numbers
    is_pack = board.lengths == [len(PACK)] and not may_be_one_column
    if named is Layout.PACK or (is_pack and not named):
        if len(cards) < len(PACK):
            raise ParseError("a pack lists all 52 cards, with none in a cell or home")
        return Deal.from_cards(rules, cards).position
    if len(base_ranks) > 1:  # Several ranks fit, so the beak is unknown.
        raise ParseError("no card is home to show the beak: add a line like 'Beak: 7'")
    columns = arrange_columns(board, named) if cards else [[]] * rules.columns
    if rules.has_beak and board.is_pysolfc:
        warnings.warn(_RENAMED_RANKS, AmbiguousBoardWarning, stacklevel=2)
    return Position.from_piles(rules, columns, cells, base_rank=base_ranks[0])


def _checked(text: str, rules: Rules) -> CheckedBoard:
    return check_cards(classify_lines(plain_lines(text, rules), rules))
