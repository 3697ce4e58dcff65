"""How version 0.1.0 read the boards that layouts.py now finds doubtful.

Programs may depend on those results, so the texts still give the same boards, with a
warning. Each function returns [] for a text that 0.1.0 refused. Add no new guess here.
"""

from itertools import zip_longest

from .columns import could_arise_in_play
from .lines import BoardLines, Columns
from .rows import Rows

# "KS    4D" measures as a column width of 6. But it could just as well be a width of 3
# with a gap between the cards, so 0.1.0 did not trust a width this large.
_SUSPICIOUS_WIDTH = 6


def guess_rows(board: BoardLines, rows: Rows | None) -> Columns:
    """The guess for a text that is rows, but has doubtful gaps or cells."""
    columns = _accepted_rows(board, rows)
    # If a fresh deal's short last row was centred, its cards land in the wrong columns.
    # Those columns are then longer than dealt, without being built by the rules.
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
    has_blank_line = any(
        top.number < n < bottom.number for n in board.blank_line_numbers
    )
    if has_blank_line and len(top.cards) < board.rules.columns:
        return columns
    # Otherwise guess columns, but only if they make sense and rows do not.
    # If the lines are rows with no gaps, the true columns are `columns` transposed.
    transposed = [[card for card in pile if card] for pile in zip_longest(*columns)]
    is_likelier = columns_are_possible and not could_arise_in_play(board, transposed)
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
    # One blank more is allowed, since " KS" may be padded to line up with a "10H".
    starts_under_headers = spacing.lines[0].indent <= board.header_indent + 1
    is_measurable = starts_under_headers and spacing.column_width < _SUSPICIOUS_WIDTH
    return is_measurable or rows.top_row_spans_board()
