"""Boards that are typed row by row, as the cards lie on a screen.

A row has a gap wherever a column is too short to reach it. The difficulty is to find
the gaps, because they decide which column each card is in. These three texts all give
the columns KS QS / QH / 4D 8D / 9C::

    gap marks          a table          blanks
    KS QH 4D 9C        KS,QH,4D,9C      KS QH 4D 9C
    QS -- 8D --        QS,,8D,          QS    8D

Marks and tables are reliable. Blanks are not: chat programs and web pages strip
indentation, shorten runs of blanks, or centre lines. So `Rows` finds the columns, and
also says whether the text may have lost gaps. layouts.py decides what to do about that.

The examples in this file have four columns.
"""

import contextlib
import re
from itertools import chain

from ..._errors import ParseError
from .lines import BoardLines, Columns, Line
from .spacing import FILL_GAPS, Row, Spacing

# A line that starts with a tab and does not end with one: "<tab>KS<tab>QH<tab>4D".
_TAB_INDENTED = re.compile(r" *+\t.*\S *+$")


class Rows:
    """A board's card lines, read as rows.

    :raises ParseError: if they cannot be rows.
    """

    def __init__(self, board: BoardLines) -> None:
        self._board, self._column_count = board, board.rules.columns
        self.spacing = Spacing(board)
        # Each line's words as they stand: the only gaps here are those with a mark.
        self._typed = [line.entries for line in board.card_lines]
        # The rows with all their gaps, from the first of three methods that applies.
        self._rows = (
            _table_rows(board) or self._fresh_deal_rows() or self.spacing.rows()
        )
        self.columns = _stacked(board, self._rows)

    def _fresh_deal_rows(self) -> list[Row] | None:
        """Deal the cards out, if the rows have the lengths of a fresh deal and no gaps.

        This reads a deal however badly it is lined up. It also reads deals whose short
        columns are on the left, such as Somerset's, with every row typed from the edge.
        """
        board = self._board
        if board.lengths != board.dealt_row_lengths or None in chain(*self._typed):
            return None
        # ParseError means that the cards do not line up. Then the blanks show nothing,
        # and the cards are dealt out all the same.
        with contextlib.suppress(ParseError):
            if self.spacing.rows() != self._typed:  # The blanks clearly show gaps.
                return None
        cards, heights = chain(*self._typed), board.dealt_column_lengths
        return [
            [next(cards) if depth < height else None for height in heights]
            for depth in range(max(heights))
        ]

    def has_unmarked_gaps(self) -> bool:
        """Whether any gap is shown without a mark, as in "QS    8D" or "QS,,8D".

        Gaps after the last word of a row do not count.
        """
        pairs = zip(self._rows, self._typed, strict=True)
        return any(row[: len(typed)] != typed for row, typed in pairs)

    def has_gap_between_cards(self) -> bool:
        """Whether a row is like "QS    8D". Unlike "   8D", that is not indentation."""
        rows = self._filled_columns()
        return any(filled[-1] - filled[0] + 1 > len(filled) for filled in rows)

    def has_marks_below_top_row(self) -> bool:
        """Whether the writer uses gap marks, as in "QS -- 8D".

        The top row does not count: a board printed by version 0.1.0 has "--" there for
        an empty column, but shows all the gaps below with blanks.
        """
        return None in chain(*self._typed[1:])

    def top_row_spans_board(self) -> bool:
        """Whether the top row reaches the last column, counting any gaps in it."""
        return len(self._rows[0]) >= self._column_count

    def may_have_lost_gaps(self) -> bool:
        """Whether pasting could have turned a different board's rows into this text."""
        board = self._board
        is_fresh_deal = [*map(len, self.columns)] == board.dealt_column_lengths
        if is_fresh_deal or self._fits_only_one_way() or _table_rows(board):
            return False
        if self.has_marks_below_top_row():
            return self._marks_are_inconsistent()
        return not self._indentation_is_reliable()

    def _fits_only_one_way(self) -> bool:
        """Whether the cards have only one possible arrangement, whatever the blanks.

        That is so for a row that has a word for every column, and for a row with as
        many cards as the row above, since each lies under one of those. If lost blanks
        had moved one of its cards, `_stacked` would have refused it as beneath a gap::

            KS QH 4D 9C      a word for every column
            QS -- 8D --      a word for every column
            JS    7D         as many cards as the row above
        """
        cards_above = [self._column_count, *self._board.lengths]
        return all(
            len(line.words) >= self._column_count or len(line.cards) == above
            for line, above in zip(self._board.card_lines, cards_above, strict=False)
        )

    def _marks_are_inconsistent(self) -> bool:
        """Whether a text that uses gap marks seems to have lost some of them.

        At least one row is short, or `_fits_only_one_way` would have been true. That is
        normal if the writer stops every row at its last card::

            trusted          a gap has no mark     one row ends in a mark,
                                                   so the short row lacks some
            KS QH 4D 9C      KS QH 4D 9C           KS QH 4D 9C
            QS -- 8D         QS -- 8D              QS -- 8D --
            JS                     7D              JS
        """
        ends_with_mark = any(None in typed[-1:] for typed in self._typed[1:])
        return self.has_unmarked_gaps() or ends_with_mark

    def _indentation_is_reliable(self) -> bool:
        """Whether the text proves that its rows were not moved sideways.

        A paste may centre every line, or strip every line's indentation. All three of
        these must hold:

        1. Some row is off centre, so the text was not centred.
        2. An off-centre row is indented, so the text was not stripped.
        3. The left edge is known, from column numbers or a top row of full width.
           Otherwise an empty first column looks like indentation of the whole board.

        ::

            reliable         fails 1              fails 2
            KS QH 4D 9C      KS QH 4D 9C          KS QH 4D 9C
                  8D 5S         8D 5S             8D 5S

        Column numbers exactly as this library prints them prove both 2 and 3.
        """
        off_centre = list(filter(self._is_off_centre, self._filled_columns()))
        if not off_centre:
            return False
        if self._has_indented_printed_numbers():
            return True
        is_indented = any(filled[0] > 0 for filled in off_centre)
        has_known_edge = self.spacing.has_aligned_numbers or self.top_row_spans_board()
        return is_indented and has_known_edge

    def _filled_columns(self) -> list[list[int]]:
        """The column indices of each row's cards: [0, 2] for "QS -- 8D"."""
        filled = ([at for at, card in enumerate(row) if card] for row in self._rows)
        return list(filter(None, filled))

    def _is_off_centre(self, filled: list[int]) -> bool:
        """Whether a row has at least two more gaps at one end than at the other."""
        gaps_left, gaps_right = filled[0], self._column_count - 1 - filled[-1]
        return abs(gaps_left - gaps_right) > 1

    def _has_indented_printed_numbers(self) -> bool:
        """Whether the column numbers are exactly as ``print(position)`` writes them.

        They start one blank further in than the top row. Stripping would remove that
        blank::

             1   2   3   4
            KS  QH  4D  9C
        """
        spacing = self.spacing
        as_printed = " " * spacing.lines[0].indent + " 1   2"
        is_as_printed = spacing.column_numbers.text.startswith(as_printed)
        return spacing.has_aligned_numbers and is_as_printed


def _table_rows(board: BoardLines) -> list[Row] | None:
    """The rows, if commas or tabs give every line exactly one field for each column.

    A field holds at most one word, and an empty field is a gap: "QS,,8D,".
    """
    # If every line starts with a tab and none ends with one, that tab may be only
    # indentation. Counting it as an empty field would move every card to the right.
    is_indented = all(_TAB_INDENTED.match(line.text) for line in board.card_lines)
    for separator in [","] if is_indented else [",", "\t"]:
        table = [
            [Line(line.number, field) for field in line.text.split(separator)]
            for line in board.card_lines
        ]
        has_every_column = all(len(fields) == board.rules.columns for fields in table)
        if has_every_column and all(len(field.words) <= 1 for field in chain(*table)):
            return [[next(iter(field.cards), None) for field in row] for row in table]
    return None


def _stacked(board: BoardLines, rows: list[Row]) -> Columns:
    """Turn rows into columns. Below the top row, each card needs a card above it."""
    columns: Columns = [[] for _ in range(board.rules.columns)]
    for depth, (line, row) in enumerate(zip(board.card_lines, rows, strict=True)):
        for at, card in enumerate(row):
            if card is None:
                continue
            is_outside = at >= len(columns)
            if is_outside or len(columns[at]) != depth:
                place = "beyond the last column" if is_outside else "beneath a gap"
                advice = f": {FILL_GAPS}" if len(line.words) < len(columns) else ""
                raise ParseError(f"{card} lies {place}{advice}", line.number)
            columns[at].append(card)
    return columns
