"""How version 0.1.0 read the boards that layouts.py now finds doubtful.

Programs may depend on those results, so the texts still give the same boards, with a
warning. Each function returns [] for a text that 0.1.0 refused. Add no new guess here.
"""

from itertools import zip_longest

from .columns import could_arise_in_play
from .lines import BoardLines, Columns
from .rows import Rows

# A column width of 6 is that of "KS    4D", which could also be two cards and a gap.
_WIDTH_WITH_GAP = 6


def guess_rows(board: BoardLines, rows: Rows | None) -> Columns:
    """The guess for a text that is rows, but has doubtful gaps or cells."""
    columns = _accepted_rows(board, rows)
    # A fresh deal whose last row was centred looks like a game in progress, but one
    # with cards on others that they do not fit.
    is_like_deal = board.lengths == board.dealt_row_lengths
    return [] if is_like_deal and not could_arise_in_play(board, columns) else columns


def guess_columns_or_rows(
    board: BoardLines, columns: Columns, rows: Rows | None
) -> Columns:
    """The guess for a text that fits both layouts, given its two readings."""
    top, bottom = board.card_lines[0], board.card_lines[-1]
    if None in top.entries:  # "- KS QH" starts with either a bullet or a gap.
        return []
    columns_are_possible = could_arise_in_play(board, columns)
    if rows and rows.has_unmarked_gaps():
        # An indented line suggests rows, but only if the columns make no sense.
        return [] if columns_are_possible else _accepted_rows(board, rows)
    # Rows have no blank line between them, but an empty column is one.
    has_blank_line = any(top.number < n < bottom.number for n in board.blank_lines)
    if has_blank_line and len(top.cards) < board.rules.columns:
        return columns
    # Otherwise guess columns, but only if they make sense and rows do not.
    as_rows = [[card for card in pile if card] for pile in zip_longest(*columns)]
    is_likelier = columns_are_possible and not could_arise_in_play(board, as_rows)
    return columns if is_likelier else []


def _accepted_rows(board: BoardLines, rows: Rows | None) -> Columns:
    is_accepted = rows and (_shows_gaps(board, rows) or not rows.may_have_lost_gaps())
    return rows.columns if rows and is_accepted else []


def _shows_gaps(board: BoardLines, rows: Rows) -> bool:
    """The looser test by which 0.1.0 trusted the gaps in rows.

    It asked for aligned column numbers, or gap marks, or blanks such as "QS    8D" that
    can be measured from a known left edge.
    """
    spacing = rows.spacing
    if spacing.has_aligned_numbers:
        return True
    if not rows.has_unmarked_gaps():
        return rows.has_marks_below_top_row()
    starts_under_headers = spacing.lines[0].indent <= board.header_indent + 1
    is_measurable = starts_under_headers and spacing.column_width < _WIDTH_WITH_GAP
    return is_measurable or rows.top_row_spans_board()
