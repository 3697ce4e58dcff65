"""Boards with a line for each column, buried card first."""

from itertools import count, pairwise

from ..._cards import Rank
from ..._engine.rulebook import rulebook_for
from ..._errors import ParseError
from .lines import BoardLines, Columns, Line

ADD_COLONS = "start each column with a colon, giving an empty one a colon alone"
_ADVICE = f"{ADD_COLONS}; or name the layout, if it is 'rows' or 'pack'"


def read_columns(board: BoardLines) -> Columns:
    """Read each card line as a column.

    If there are too few card lines, blank lines are empty columns, as long as they
    make up the number in only one way. Every blank line between the cards counts. Any
    columns still lacking come from the blank lines just above and below the cards.
    """
    column_count, found = board.rules.columns, len(board.card_lines)
    if found == column_count:
        return [line.cards for line in board.card_lines]
    first, last = board.card_lines[0].number, board.card_lines[-1].number
    between = [
        Line(number, "") for number in board.blank_line_numbers if first < number < last
    ]
    # Several columns may come from one line of the text, so do not sort by content.
    lines = sorted(board.card_lines + between, key=lambda line: line.number)
    lacking = column_count - len(lines)
    above = next(n for n in count() if first - n - 1 not in board.blank_line_numbers)
    below = next(n for n in count() if last + n + 1 not in board.blank_line_numbers)
    # Blank lines above the cards count only at the start of the text or after a
    # header. After a title, they may be there only to set the title apart.
    header_lines = {header.number for header in board.headers.values()}
    follows_title = first - above - 1 not in {0, *header_lines}
    if lacking == 0 or (0 < lacking <= below and not above):
        above, below = 0, lacking  # Spare blank lines at the end do no harm.
    elif lacking != above + below or follows_title:
        fault = f"the rules have {column_count} columns, but the board has {found}"
        line = board.card_lines[min(column_count, found - 1)]
        raise ParseError(f"{fault}: {_ADVICE}", line.number)
    return [*[[]] * above, *(line.cards for line in lines), *[[]] * below]


def could_arise_in_play(board: BoardLines, columns: Columns) -> bool:
    """Whether every card beyond a column's dealt length fits on the card before it.

    FreeCell deals 7 cards to column 1. So an 8th card there must have been played on
    the 7th. Rows that are misread as columns, or the reverse, usually fail this test.
    """
    takes = rulebook_for(board.rules, Rank.ACE).takes
    lengths = zip(columns, board.dealt_column_lengths, strict=False)
    runs = [column[dealt - 1 :] for column, dealt in lengths]
    return all(b.index in takes[a.index] for run in runs for a, b in pairwise(run))
