"""Boards as text. Reading one takes four steps:

1. program_output.py rewrites the formats of other programs as plain lines.
2. lines.py classifies those as headers, lines of cards and prose.
3. card_check.py checks that each card is there once, with the help of headers.py.
4. layouts.py decides whether the lines of cards are read by columns.py or by rows.py.
"""

from ... import variants
from ..._arguments import member
from ..._cards import PACK, RANKS, Card, Rank, spell
from ..._deal import Deal, as_position
from ..._errors import ParseError
from ..._game import Game
from ..._position import Position
from ..._rules import Rules
from .._decoding import blaming_bad_bytes, decoded
from .._spellings import respelled
from .card_check import check_cards
from .layouts import Layout, arrange_columns
from .lines import BoardLines
from .program_output import plain_lines

MAX_BOARD_SIZE = 100_000


def read_board(
    text: str | bytes, rules: Rules | str, *, layout: Layout | str | None = None
) -> Position:
    """Read a :ref:`board <boards>` that a person typed or a program wrote.

    :param layout: whether the lines are ``"columns"``, ``"rows"`` or a ``"pack"``. By
        default, this is worked out from the text.
    :raises ParseError: if the board is wrong, or the text fits more than one board or
        is over 100 kB. Its ``missing`` and ``repeated`` list any cards at fault.
    :raises UnknownVariantError: if no variant has that name.
    """
    rules = variants.get(rules)
    named = None if layout is None else member(layout, Layout, "layout")
    text = decoded(text, "a board", MAX_BOARD_SIZE)
    with blaming_bad_bytes(text):
        try:
            board = BoardLines(plain_lines(text, rules), rules)
            cells, base_rank = check_cards(board)
        except ParseError:
            # Other spellings come second, since they make cards of a title's "1h".
            board = BoardLines(plain_lines(respelled(text), rules), rules)
            cells, base_rank = check_cards(board)
    cards = [card for line in board.card_lines for card in line.cards]
    # With headers and blank lines, a line of 52 cards is one column beside empty ones.
    may_be_one_column = board.headers and board.blank_line_numbers
    is_pack = board.lengths == [len(PACK)] and not may_be_one_column
    if named is Layout.PACK or (is_pack and not named):
        if len(cards) < len(PACK):
            raise ParseError("a pack lists all 52 cards, with none in a cell or home")
        return Deal.from_cards(rules, cards).position
    if base_rank is None:
        fault = "no card is home to show the beak"
        if board.is_pysolfc:
            fault = "PySolFC's export renames every rank, and does not name the beak"
        raise ParseError(f"{fault}: add a line with its rank, such as 'Beak: 7'")
    columns = arrange_columns(board, named) if cards else [[]] * rules.columns
    if board.is_pysolfc:
        columns = [[_true_card(card, base_rank) for card in pile] for pile in columns]
        cells = [card and _true_card(card, base_rank) for card in cells]
    return Position.from_piles(rules, columns, cells, base_rank=base_rank)


def _true_card(exported: Card, base_rank: Rank) -> Card:
    """PySolFC writes the base rank as an ace, the next rank as a 2, and so on."""
    index = RANKS.index(base_rank) + RANKS.index(exported.rank)
    return Card(RANKS[index % len(RANKS)], exported.suit)


def write_board(position: Position | Deal | Game) -> str:
    """Write a board as the text that fc-solve reads, with a line for each column.

    A game with a beak keeps its true ranks and gets a ``Beak:`` line, which fc-solve
    does not understand.
    """
    position = as_position(position)
    piles = {suit: position.foundation(suit) for suit in "HCDS"}  # fc-solve's order
    tops = (f"{s}-{pile[-1].rank.symbol if pile else 0}" for s, pile in piles.items())
    lines = [f"Beak: {position.base_rank.symbol}"] if position.rules.has_beak else []
    lines.append("Foundations: " + " ".join(tops))
    if position.cells:
        lines.append("Freecells: " + " ".join(str(c or "-") for c in position.cells))
    lines += (f": {spell(column)}".rstrip() for column in position.columns)
    return "\n".join(lines) + "\n"
