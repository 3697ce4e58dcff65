"""Finding the gaps in rows of cards by measuring their blanks.

In this board, each column starts 3 characters after the one before it. We say that the
column width is 3. In the second row, 8D starts 6 characters after QS. That is two
column widths, so there is one gap between them::

    KS QH 4D 9C        [KS, QH,   4D, 9C]
    QS    8D           [QS, None, 8D]
"""

import re
from typing import TypeAlias

from ..._cards import Card, spelled_card
from ..._errors import ParseError
from .lines import BoardLines, Line

# A card for each column from the left, or None for a gap. It may stop at its last card.
Row: TypeAlias = list[Card | None]

FILL_GAPS = "put -- in every gap, at the end of a row too"
_MISALIGNED = f"this row does not line up with the others: {FILL_GAPS}"
_CARD_WIDTH = len("KS")
_NARROWEST_COLUMN = len("KS ")
# A word of two characters and the blanks up to another such word: "KS  " in "KS  QH".
# "10H" is never measured, because people align it in several ways.
_CARD_TO_CARD = re.compile(r"(?<!\S)\S\S\s++(?=\S\S(?!\S))")
# A word and the blanks before it: "QS" and then "    8D" in "QS    8D".
_BLANKS_AND_WORD = re.compile(r"(\s*)(\S+)")


class Spacing:
    """The measurements of a board's card lines, taken as rows."""

    def __init__(self, board: BoardLines) -> None:
        self._column_count = board.rules.columns
        # The card lines and the line of column numbers, spaced with blanks alone.
        *self.lines, self.column_numbers = _with_blanks_only(
            [*board.card_lines, board.column_numbers]
        )
        distances = [
            len(found)
            for line in self.lines
            for found in _CARD_TO_CARD.findall(line.text)
        ]
        # From the "1" to the "2". It is negative if there are no column numbers, and
        # too small to count if they are typed as "1 2 3 4".
        one_to_two = self.column_numbers.text.find("2") - self.column_numbers.indent
        if one_to_two >= _NARROWEST_COLUMN:
            distances.append(one_to_two)
        # The shortest distance, since a longer one may span a gap. 0 means unknown.
        self.column_width = min(distances, default=0)
        # Whether there are column numbers, and they are spaced as the cards are.
        self.has_aligned_numbers = 0 < self.column_width == one_to_two

    def rows(self) -> list[Row]:
        """The rows, with a gap for each mark and wherever blanks leave room for a card.

        :raises ParseError: if the cards do not line up.
        """
        if not self.column_width or self._has_careless_blanks():
            return [line.entries for line in self.lines]
        if self._is_column_width_too_large():
            raise ParseError(_MISALIGNED, self.lines[0].number)
        rows, left_edge = [], self._left_edge()
        for line in self.lines:
            if self._is_full(line):
                # A full row starts in column 1, so it gives the edge for those below.
                left_edge = line.indent
                rows.append(line.entries)
            else:
                rows.append(self._measured_row(line, left_edge))
        return rows

    def _is_full(self, line: Line) -> bool:
        """Whether the line has a card or a gap mark for every column."""
        return len(line.words) >= self._column_count

    def _has_careless_blanks(self) -> bool:
        """Whether a full row has so many blanks together that they look like a gap.

        "KS QH    4D 9C" has no gap if there are four columns. So in a text with such a
        row, blanks tell us nothing, and the words of each row fill it from the left.
        """
        like_a_gap = " " * (self.column_width + 1)
        return any(like_a_gap in x.text.strip() for x in self.lines if self._is_full(x))

    def _is_column_width_too_large(self) -> bool:
        """Whether two words are closer together than the column width allows.

        Here the 10 is not measured, so the width seems to be 6, from QS to KD. But
        that distance spans a gap, as the single blanks in the top row show::

            KS 10D QD
            QS    KD
        """
        # A width of 6 leaves 4 blanks between two cards. Next to a "10H" there may be
        # only 3. So 1 or 2 blanks are too few, as in the "S 1" of "KS 10D".
        usual_blanks = self.column_width - _CARD_WIDTH
        too_few = usual_blanks - 2
        if too_few < 1:
            return False
        too_close = rf"\S {{1,{too_few}}}\S"
        return any(re.search(too_close, line.text) for line in self.lines)

    def _left_edge(self) -> int:
        """How far a card in column 1 is indented.

        That is taken to be the indentation of the top row. But if the top row stops
        short, aligned column numbers can show that it starts in a later column::

            1  2  3  4
               KS QH         the edge is one column width to the left of KS
        """
        top = self.lines[0]
        if not self.has_aligned_numbers or not top.words:
            return top.indent
        if len(self._measured_row(top, top.indent)) >= self._column_count:
            return top.indent
        # A number may stand over either end of a card, so use the card's middle.
        middle = top.indent + (len(top.words[0]) - 1) / 2
        gaps = round((middle - self.column_numbers.indent) / self.column_width)
        return top.indent - max(0, gaps) * self.column_width

    def _measured_row(self, line: Line, left_edge: int) -> Row:
        """Place each word by the number of blanks between it and the word before.

        It is not placed by its distance from the edge, because each "10H" may push
        the rest of its row one character to the right.
        """
        row: Row = []
        # In wider columns, a card may be one character off, to line up with a "10H".
        tolerance = 1 if self.column_width > _NARROWEST_COLUMN else 0
        for blanks, word in _BLANKS_AND_WORD.findall(line.text.rstrip()):
            if row:
                distance = _CARD_WIDTH + len(blanks)
            else:
                # Measure the first word from an imaginary card to the left of column 1.
                distance = self.column_width + len(blanks) - left_edge
            columns_moved = round(distance / self.column_width)
            gaps = max(0, columns_moved - 1)
            if gaps and abs(distance - columns_moved * self.column_width) > tolerance:
                raise ParseError(_MISALIGNED, line.number)
            row += [None] * gaps + [spelled_card(word)]
        return row


def _with_blanks_only(lines: list[Line]) -> list[Line]:
    """Turn commas and tabs into blanks, with a tab stop every 4 characters.

    "KS,,4D" and "KS<tab><tab>4D" both become "KS      4D", so that an empty field can
    be measured like any other gap. The indentation that all lines share is kept.
    """
    # In "<tab>KS<tab>QH", tabs separate the fields, so the first tab may follow an
    # empty field. In "<tab>KS,QH", commas do, so the tab is only indentation. The top
    # row decides, because it is the longest: a lower row may have no separator at all.
    indentation = " \t" if "," in lines[0].text else " "
    margin = min(len(x.text) - len(x.text.lstrip(indentation)) for x in lines if x.text)
    spaced = []
    for line in lines:
        text = line.text[margin:]
        if "," in text:
            text = "\t".join(field.strip() for field in text.split(","))
        spaced.append(Line(line.number, " " * margin + text.expandtabs(4)))
    return spaced
