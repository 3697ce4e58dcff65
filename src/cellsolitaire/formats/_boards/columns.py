"""Boards with a line for each column, buried card first."""

from itertools import count, pairwise

from ..._cards import Card, Rank
from ..._engine.rulebook import rulebook_for
from .lines import BoardLines, Columns, Line


def read_columns(board: BoardLines) -> Columns | None:
    """Read each card line as a column. None if the number of lines is wrong.

    If there are too few card lines, blank lines are empty columns, as long as they
    make up the number in only one way. Every blank line between the cards counts. Any
    columns still lacking come from the blank lines just above and below the cards.
    """
    if len(board.card_lines) == board.rules.columns:
        return [line.cards for line in board.card_lines]
    first, last = board.card_lines[0].number, board.card_lines[-1].number
    between = [Line(n, "") for n in board.blank_line_numbers if first < n < last]
    lines = sorted(board.card_lines + between, key=lambda line: line.number)
    lacking = board.rules.columns - len(lines)
    above = next(n for n in count() if first - n - 1 not in board.blank_line_numbers)
    below = next(n for n in count() if last + n + 1 not in board.blank_line_numbers)
    # Blank lines above the cards count only at the start of the text or after a
    # header. After a title, they may be there only to set the title apart.
    header_lines = {header.number for header in board.headers.values()}
    follows_title = first - above - 1 not in {0, *header_lines}
    if lacking == 0 or (0 < lacking <= below and not above):
        above, below = 0, lacking  # Spare blank lines at the end do no harm.
    elif lacking != above + below or follows_title:
        return None
    return [*[[]] * above, *(line.cards for line in lines), *[[]] * below]


def could_arise_in_play(board: BoardLines, columns: Columns) -> bool:
    """Whether every card beyond a column's dealt length fits on the card before it.

    FreeCell deals 7 cards to column 1. So an 8th card there must have been played on
    the 7th. Rows that are misread as columns, or the reverse, usually fail this test.
    """
    lengths = zip(columns, board.dealt_column_lengths, strict=False)
    return all(is_run(board, column[max(dealt - 1, 0) :]) for column, dealt in lengths)


def is_run(board: BoardLines, cards: list[Card]) -> bool:
    takes = rulebook_for(board.rules, Rank.ACE).takes
    return all(b.index in takes[a.index] for a, b in pairwise(cards))
