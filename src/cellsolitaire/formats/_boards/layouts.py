"""Deciding whether a board's card lines are columns or rows.

The same lines can often be read both ways, as two different boards. With four columns::

    KS QH 4D 9C      as columns:  KS QH 4D 9C / QS 8D / JS / 7D
    QS 8D            as rows:     KS QS JS 7D / QH 8D / 4D / 9C
    JS
    7D

So `arrange_columns` looks for a sign of the layout, and refuses the text if it finds
none. It also refuses a text in which one of the lines could be the cells.
"""

import enum
import re
from itertools import pairwise

from ..._cards import Rank
from ..._errors import ParseError
from .columns import could_arise_in_play, is_run, read_columns
from .lines import BoardLines, Columns, Line
from .rows import FILL_GAPS, read_rows
from .spacing import has_blank_gap


class Layout(enum.StrEnum):
    """What the lines of cards in a :ref:`board <boards>` stand for."""

    COLUMNS = "columns"
    """Each line is a column, buried card first. A blank line is an empty column."""
    ROWS = "rows"
    """Each line is a row, as the cards lie on a screen. The buried row comes first."""
    PACK = "pack"
    """The lines list all 52 cards in the order that they are dealt."""


_ADD_COLONS = "start each column with a colon, giving an empty one a colon alone"
_LAYOUT_DOUBT = (
    "the lines are ambiguous, and could be columns or rows: name the layout; or "
    f"{_ADD_COLONS}; or put the column numbers above the rows, and {FILL_GAPS}"
)
_CELLS_DOUBT = (
    "it is unclear whether a line of cards is the cells: if so, start their line with "
    "'Cells:'; if the cells are empty, write 'Cells: -'"
)
# An item of a bulleted list, with no other dash or star in it: "- KS QH" or "* KS QH".
_LIST_ITEM = re.compile(r"\s*[-*]\s[^-*]+$")


def arrange_columns(board: BoardLines, named: Layout | None) -> Columns:
    """The columns that the card lines stand for. A named layout is simply obeyed."""
    if not named and (cells := _unlabelled_cells(board)):
        raise ParseError(_CELLS_DOUBT, cells.number)
    layout = named or _layout_shown(board)
    if layout is None:
        raise ParseError(_LAYOUT_DOUBT, board.card_lines[0].number)
    if layout is Layout.ROWS:
        return read_rows(board, is_undamaged=bool(named))
    if columns := read_columns(board):
        return columns
    wanted, found = board.rules.columns, len(board.card_lines)
    raise ParseError(
        f"the rules have {wanted} columns, but the board has {found}: {_ADD_COLONS}; "
        "or name the layout, if it is 'rows' or 'pack'",
        board.card_lines[min(wanted, found - 1)].number,
    )


def _layout_shown(board: BoardLines) -> Layout | None:
    """The layout that the first sign below shows, or None if it could be either."""
    lengths, label_count = board.lengths, sum(x.is_labelled for x in board.card_lines)
    columns = read_columns(board)

    # 1. Column numbers, "1  2  3  4", and gap marks, "QS -- 8D", belong to rows. But
    # labels or bullets, ": QS" or "- QS", suggest columns, so then the signs conflict.
    if board.column_numbers or board.has_gap_marks:
        is_list = all(_LIST_ITEM.match(line.text) for line in board.card_lines)
        is_conflict = label_count or (is_list and not board.column_numbers)
        return None if columns and is_conflict else Layout.ROWS

    # 2. The lines have the lengths of a fresh deal's rows, or of its columns. In
    # Penguin, which is 7 by 7, they have both, and that shows nothing.
    is_dealt_rows = lengths == board.dealt_row_lengths
    if is_dealt_rows != (lengths == board.dealt_column_lengths):
        return Layout.ROWS if is_dealt_rows else Layout.COLUMNS

    # 3. Lengths such as 2, 4, 1, 3 are impossible for rows.
    if not _could_be_row_lengths(board, lengths):
        return Layout.COLUMNS

    # 4. Rows have blank gaps: "QS    8D". So may carelessly typed columns, but those
    # seldom make a real game when they are read as rows.
    if has_blank_gap(board):
        is_real = could_arise_in_play(board, read_rows(board))
        return Layout.ROWS if not columns or (is_real and not label_count) else None

    # 5. The lines are labelled as columns, or PySolFC's "Founds:" or "FC:" is above
    # them. People may type those above rows too, so the columns must make a real game.
    if label_count == board.rules.columns or (label_count and not columns):
        return Layout.COLUMNS
    if columns and board.is_pysolfc and could_arise_in_play(board, columns):
        return Layout.COLUMNS

    # 6. There are too many or too few lines for columns.
    return None if columns or _may_have_lost_empty_columns(board) else Layout.ROWS


def _could_be_row_lengths(board: BoardLines, lengths: list[int]) -> bool:
    """No row is empty, wider than the board, or longer than the row above it."""
    pairs = pairwise([board.rules.columns, *lengths])
    return all(above >= below > 0 for above, below in pairs)


def _may_have_lost_empty_columns(board: BoardLines) -> bool:
    """Whether too few lines may still be columns, since pasting loses blank lines.

    That is likely if some blank lines are left, or if every line is a run.
    """
    lines = [line.cards for line in board.card_lines]
    if len(lines) > board.rules.columns or not could_arise_in_play(board, lines):
        return False
    return bool(board.blank_line_numbers) or all(is_run(board, x) for x in lines)


def _unlabelled_cells(board: BoardLines) -> Line | None:
    """The first or the last card line, if it could be the cells or the aces at home.

    ::

        JC        AH      a cell's card and an ace at home, or part of the columns?
        KS QH 4D 9C
        QS 8D
    """
    top, last, lengths = board.card_lines[0], board.card_lines[-1], board.lengths
    dealt = board.dealt_column_lengths, board.dealt_row_lengths
    numbers_line = board.column_numbers.number if board.column_numbers else 0
    if top.number < numbers_line < last.number:
        return top
    if lengths in dealt:
        return None
    # How many cells the headers leave open. A bare "Cells:" may be a caption.
    header = board.headers.get("cells")
    room = 0 if header and header.words else board.rules.cells

    # With no foundations line, only aces can be home: a 2 would hide its ace.
    non_aces = sum(card.rank is not Rank.ACE for card in top.cards)
    needed = len(top.words) if "foundations" in board.headers else non_aces
    if needed <= room and not top.is_labelled and not 0 < numbers_line < top.number:
        is_above_rows = _could_be_row_lengths(board, lengths[1:])
        has_full_row = board.rules.columns in lengths
        if is_above_rows and not board.is_full(top) and (room or has_full_row):
            return top
        # Above columns, a blank line must be the column that the top line is not.
        if room and not header and (is_above_rows or board.blank_line_numbers):
            return top

    # A last line is in doubt if it is set apart, or follows a whole deal, as Seahaven's
    # two filled cells may.
    is_set_apart = last.number - 1 in board.blank_line_numbers or lengths[:-1] in dealt
    is_below_rows = last is not top and _could_be_row_lengths(board, lengths[:-1])
    others_fit = is_below_rows or len(lengths) == board.rules.columns
    may_be_cells = not header and not last.is_labelled and 0 < lengths[-1] <= room
    return last if is_set_apart and others_fit and may_be_cells else None
