"""Deciding whether a board's card lines are columns or rows.

The same lines can often be read both ways, as two different boards::

    KS QH 4D 9C      as columns:  KS QH 4D 9C / QS 8D / JS / 7D
    QS 8D            as rows:     KS QS JS 7D / QH 8D / 4D / 9C
    JS
    7D

A wrong board must never be returned in silence. So `arrange_columns` looks for a sign
of the layout, and has a doubt if it finds none. It also has a doubt if rows may have
lost their gaps, or if one of the lines could be the cells.

The examples in this file have four columns. Pickles name this module, so `Layout` and
`AmbiguousBoardWarning` must stay in it.
"""

import contextlib
import enum
import re
import warnings
from itertools import pairwise

from ..._cards import Rank
from ..._errors import ParseError, SetupError
from ..._quoting import quoted
from .columns import ADD_COLONS, could_arise_in_play, read_columns
from .first_release import guess_columns_or_rows, guess_rows
from .lines import BoardLines, Columns
from .rows import Rows
from .spacing import FILL_GAPS


class Layout(enum.Enum):
    """What the lines of cards in a :ref:`board <boards>` stand for."""

    COLUMNS = "columns"
    """Each line is a column, buried card first. A blank line is an empty column."""
    ROWS = "rows"
    """Each line is a row, as the cards lie on a screen. The buried row comes first."""
    PACK = "pack"
    """The lines list all 52 cards in the order that they are dealt."""

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise SetupError(
            f"a layout is 'columns', 'rows' or 'pack', not {quoted(value)}"
        )


class AmbiguousBoardWarning(UserWarning):
    """A board was read in the likeliest way, but its text fits another board too.

    The message says what is in doubt, and how to settle it.
    """


_LAYOUT_DOUBT = (
    "the lines are ambiguous, and could be columns or rows: name the layout; or "
    f"{ADD_COLONS}; or put the column numbers above the rows, and {FILL_GAPS}"
)
_GAPS_DOUBT = (
    "it is unclear which columns are empty, since pasting loses gaps and indentation: "
    f"{FILL_GAPS}; or, if the cards are in their places, name the layout 'rows'"
)
_CELLS_DOUBT = (
    "it is unclear whether a line of cards is the cells: if so, start their line with "
    "'Cells:'; if the cells are empty, add the line 'Cells: -'"
)
# An item of a bulleted list, with no other dash or star in it: "- KS QH" or "* KS QH".
_LIST_ITEM = re.compile(r"\s*[-*]\s[^-*]+$")


def arrange_columns(board: BoardLines, named: Layout | None) -> Columns:
    """The columns that the card lines stand for. A named layout is simply obeyed.

    A doubtful text raises ParseError, with one exception. If version 0.1.0 read it,
    programs may depend on that, so it gives the same board as then, and a warning.
    """
    if named:
        return _read_as(named, board)

    # Read the lines both ways. If they cannot be columns, `columns` stays empty. If
    # they cannot be rows, `rows` stays None. That is no error until a layout is chosen.
    columns, rows = [], None
    with contextlib.suppress(ParseError):
        columns = read_columns(board)
    with contextlib.suppress(ParseError):
        rows = Rows(board)
    layout = _layout_shown(board, columns, rows)

    _refuse_deal_with_unlabelled_cells(board)
    if _top_line_may_be_cells(board):
        doubt = _CELLS_DOUBT
    elif layout is None:
        doubt = _LAYOUT_DOUBT
    elif layout is Layout.ROWS and rows and rows.may_have_lost_gaps():
        doubt = _GAPS_DOUBT
    else:
        # The layout is certain, but the text may still be wrong for it: for example,
        # rows with a card beneath a gap. Reading it again then raises that error.
        return _read_as(layout, board)

    # What version 0.1.0 made of the text, or [] if it refused it. It took any label,
    # such as ": KS QH", as proof of columns, even where other signs now point to rows.
    if board.labelled_line_numbers or layout is Layout.COLUMNS:
        guess = columns
    elif layout is Layout.ROWS:
        guess = guess_rows(board, rows)
    else:
        guess = guess_columns_or_rows(board, columns, rows)
    if not guess:
        raise ParseError(doubt, board.card_lines[0].number)
    warnings.warn(f"read as it seems, but {doubt}", AmbiguousBoardWarning, stacklevel=3)
    return guess


def _read_as(layout: Layout, board: BoardLines) -> Columns:
    return read_columns(board) if layout is Layout.COLUMNS else Rows(board).columns


def _layout_shown(
    board: BoardLines, columns: Columns, rows: Rows | None
) -> Layout | None:
    """The layout that the text shows, or None if it could be either.

    The signs are tried in order, and the first that is present decides. `columns` and
    `rows` are the two readings, and are false if they are impossible.
    """
    lengths, is_labelled = board.lengths, bool(board.labelled_line_numbers)

    # 1. Column numbers, "1  2  3  4", and gap marks, "QS -- 8D", belong to rows. But
    # labels or bullets, ": QS" or "- QS", suggest columns, so then the signs conflict.
    has_marks = any(None in line.entries for line in board.card_lines)
    if board.column_numbers.text or has_marks:
        is_conflict = columns and (is_labelled or _is_bulleted_list(board))
        return None if is_conflict else Layout.ROWS

    # 2. The lines have the lengths of a fresh deal's rows, or of its columns. In
    # Penguin, which is 7 by 7, they have both, and that shows nothing.
    is_dealt_rows = lengths == board.dealt_row_lengths
    is_dealt_columns = lengths == board.dealt_column_lengths
    if is_dealt_rows != is_dealt_columns:
        return Layout.ROWS if is_dealt_rows else Layout.COLUMNS

    # 3. Only a row has a gap between two cards, "QS    8D". Labels conflict again.
    if rows and rows.has_gap_between_cards():
        return None if columns and is_labelled else Layout.ROWS

    # 4. Lengths such as 2, 4, 1, 3 are impossible for rows.
    if not _could_be_row_lengths(board, lengths):
        return Layout.COLUMNS

    # 5. There are too many or too few lines for columns. If they are labelled as
    # columns even so, choose columns, since that reader's error is the helpful one.
    if not columns:
        return Layout.COLUMNS if is_labelled else Layout.ROWS

    # 6. Both layouts fit, as in the example at the top of this file. The lines are
    # columns if they say so, unless they are indented like rows that start with a gap.
    is_indented_like_rows = rows and rows.has_unmarked_gaps()
    if _claims_to_be_columns(board, columns) and not is_indented_like_rows:
        return Layout.COLUMNS
    return None


def _is_bulleted_list(board: BoardLines) -> bool:
    """Whether every line starts like "- KS QH", where the dash may be a bullet.

    Under column numbers, such a dash is always a gap in column 1.
    """
    has_bullets = all(_LIST_ITEM.match(line.text) for line in board.card_lines)
    return has_bullets and not board.column_numbers.text


def _could_be_row_lengths(board: BoardLines, lengths: list[int]) -> bool:
    """No row is empty, wider than the board, or longer than the row above it."""
    pairs = pairwise([board.rules.columns, *lengths])
    return all(above >= below > 0 for above, below in pairs)


def _claims_to_be_columns(board: BoardLines, columns: Columns) -> bool:
    """Whether every line is labelled like ": KS QH", or the text is PySolFC's export.

    PySolFC writes columns with no labels, under "Founds:" and "FC:". People may type
    those headers above rows too, so the columns must also be possible in play.
    """
    if len(board.labelled_line_numbers) == board.rules.columns:
        return True
    return board.is_pysolfc and could_arise_in_play(board, columns)


def _may_have_unlabelled_cells(board: BoardLines) -> bool:
    """Whether the game has cells, no header gives them, and it is no fresh deal."""
    is_deal = board.lengths in (board.dealt_column_lengths, board.dealt_row_lengths)
    return bool(board.rules.cells) and "cells" not in board.headers and not is_deal


def _refuse_deal_with_unlabelled_cells(board: BoardLines) -> None:
    """Refuse a fresh deal that has its filled cells as an extra first or last line.

    For example, Seahaven deals 10 columns of 5 cards and fills 2 cells. An eleventh
    line, "AH QC", is surely the cells, but it does not say which cells.
    """
    if not _may_have_unlabelled_cells(board) or not board.rules.filled_cells:
        return
    lengths, shapes = (
        board.lengths,
        (board.dealt_column_lengths, board.dealt_row_lengths),
    )
    for extra, others in (0, lengths[1:]), (-1, lengths[:-1]):
        if lengths[extra] == len(board.rules.filled_cells) and others in shapes:
            raise ParseError(_CELLS_DOUBT, board.card_lines[extra].number)


def _top_line_may_be_cells(board: BoardLines) -> bool:
    """Whether the top line could be the cells and foundations, copied from a screen.

    ::

        JC        AH      a cell's card and an ace at home, or part of the columns?
        KS QH 4D 9C
        QS 8D
    """
    top = board.card_lines[0]
    is_labelled = board.column_numbers.text or top.number in board.labelled_line_numbers
    if is_labelled or not _may_have_unlabelled_cells(board):
        return False
    if "foundations" in board.headers:
        # The foundations are given elsewhere, so each card or dash here is a cell.
        cells_needed = len(top.words)
    else:
        # The line may show the foundations too. With no header, only aces can be home:
        # a 2 at home would hide its ace, and `check_cards` has found every card.
        cells_needed = sum(card.rank is not Rank.ACE for card in top.cards)
    # The other lines must be able to make a board: as rows, or as columns, if there is
    # a blank line to stand for the column that the top line would no longer be.
    others_fit = (
        _could_be_row_lengths(board, board.lengths[1:]) or board.blank_line_numbers
    )
    return cells_needed <= board.rules.cells and bool(others_fit)
