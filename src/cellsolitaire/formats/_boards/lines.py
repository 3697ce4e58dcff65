"""Classifying a board's lines as headers, lines of cards, and text for people."""

import re
from collections.abc import Iterable

from ..._cards import Card, spelled_card
from ..._deal import Deal
from ..._errors import ParseError
from ..._messages.printed import cells_label
from ..._rules import DealtHome, Rules
from .._decoding import BAD_BYTE, as_typed, without_comment

Columns = list[list[Card]]
# The column of each card in a row, counted from 0.
Places = list[int]
# What people write where there is no card, as in "KS -- 4D" or "Cells: - 8D".
GAP_MARKS = frozenset(["-", "--", ".", "..", "_", "__", "*"])
# A gap in a spreadsheet's row: "KS,,4D".
_EMPTY_FIELD = re.compile(r", ?, ?\w")
# The word before a column's number in a label: "Col 3:", or no word in "3:".
_COLUMN_WORDS = "", "col", "column", "cascade"
# Each label that starts a header, such as "Free cells:", and what that header gives.
_HEADERS = {
    **dict.fromkeys(["foundations", "foundation", "founds", "home"], "foundations"),
    **dict.fromkeys(["freecells", "freecell", "fc", "cells", "flippers"], "cells"),
    "beak": "beak",
}


class Line:
    """A line of text, with its number counted from 1, and without any label."""

    def __init__(self, number: int, text: str) -> None:
        self.number, self.text = number, text
        # Whether it was labelled as a column: ": KS QS", "Col 1: KS", or ":" alone.
        self.is_labelled = False
        self.indent = len(text) - len(text.lstrip())
        self.words = text.replace(",", " ").split()
        # For "KS -- 4D" these three are [KS, None, 4D], [KS, 4D] and [0, 2].
        self.entries = list(map(spelled_card, self.words))
        self.cards = list(filter(None, self.entries))
        self.places = [at for at, card in enumerate(self.entries) if card]

    def is_mostly_cards(self) -> bool:
        """Whether at least half of the words are cards, not counting gap marks.

        "KS QX JS" is a line of cards with a typing error. "Dealt as shown" is prose.
        """
        return 2 * len(self.cards) >= sum(word not in GAP_MARKS for word in self.words)


class BoardLines:
    """The lines of a board, grouped by kind. Labels and comments have been removed.

    ::

        My game           prose
        Cells: - 8D       headers["cells"], whose text is " - 8D"
                          blank_line_numbers
        1  2  3  4        column_numbers, which may also be below the cards
        KS QH 4D 9C       card_lines[0]; layouts.py decides if it is a row or a column
        JS -- 3D          card_lines[1]
    """

    def __init__(self, lines: Iterable[tuple[int, str]], rules: Rules) -> None:
        self.rules = rules
        self.prose: list[Line] = []
        self.headers: dict[str, Line] = {}
        self.blank_line_numbers: set[int] = set()
        self.column_numbers: Line | None = None
        self.card_lines: list[Line] = []
        # Whether a header has one of PySolFC's labels, "Founds:" or "FC:".
        # `check_cards` resets this if the beak shows that PySolFC did not write it.
        self.is_pysolfc = False
        self._labels = {_key(as_typed(cells_label(rules))): "cells"} | _HEADERS
        self._numbers = [str(number) for number in range(1, rules.columns + 1)]
        for number, text in lines:
            if not text.replace(",", " ").strip():
                self.blank_line_numbers.add(number)
            elif uncommented := without_comment(text).rstrip(" "):
                self._add(number, uncommented)

        self.lengths = [len(line.cards) for line in self.card_lines]
        self.rows = [line for line in self.card_lines if line.cards]
        self.has_gap_marks = any(
            None in line.entries or _EMPTY_FIELD.search(line.text)
            for line in self.card_lines
        )
        # The lengths in a fresh deal. In FreeCell the columns are 7 7 7 7 6 6 6 6 and
        # the rows 8 8 8 8 8 8 4. Citadel has none, since its deals differ in shape.
        dealt = Deal.from_number(rules, 1).position.columns
        heights = [] if rules.dealt_home is DealtHome.ALL else [*map(len, dealt)]
        depths = range(max(heights, default=0))
        self.dealt_column_lengths = heights
        self.dealt_row_lengths = [sum(h > depth for h in heights) for depth in depths]

    def is_full(self, row: Line) -> bool:
        """Whether the row has a card or a gap mark for every column."""
        return len(row.words) >= self.rules.columns

    def _add(self, number: int, text: str) -> None:
        """Put a line in the first of the kinds below that it fits."""
        label, colon, rest = text.partition(":")
        key = _key(label) if colon else None
        line, content = Line(number, text), Line(number, rest)
        place = len(self.card_lines) + 1
        # The labels ":" and "Cascade:", and those with this column's number.
        column_keys = "", "cascade", *(f"{word}{place}" for word in _COLUMN_WORDS)
        # "Freecell: 8D" is a header, but "FreeCell: game 24" is a title.
        if key in self._labels and (key != "freecell" or content.is_mostly_cards()):
            self._add_headers(number, label, rest)
        elif key in column_keys or text.strip() in GAP_MARKS:
            column = Line(number, "") if {*content.words} <= GAP_MARKS else content
            # "3: KS QH" may be the third row just as well, but no row is empty.
            column.is_labelled = key != str(place) or not column.words
            self.card_lines.append(column)
        elif sorted(line.words) == sorted(self._numbers):
            if line.words != self._numbers:  # "2 1 3 4" must not pass for a title.
                raise ParseError("the column numbers must be in order", number)
            self.column_numbers = self.column_numbers or line
        elif (line.cards and line.is_mostly_cards()) or line.words == [BAD_BYTE]:
            self.card_lines.append(line)  # That byte may be an empty column's dash.
        elif any(map(str.isalnum, text)) or BAD_BYTE in text:  # Not an underline.
            self.prose.append(line)

    def _add_headers(self, number: int, label: str, rest: str) -> None:
        """Add each header of a line such as "Cells: 4H -  |  Home: 2C"."""
        # A label as it is typed, such as "Free cells:", and any bar or slash before it.
        labels = "|".join(" ?".join(map(re.escape, key)) for key in self._labels if key)
        parts = [label, *re.split(rf"(?i)(?:[|/] {{0,9}})?\b({labels}) ?:", rest)]
        for name, text in zip(parts[::2], parts[1::2], strict=True):
            kind = self._labels.get(_key(name), "cells")
            if kind in self.headers:
                raise ParseError(f"a second line gives the {kind}", number)
            self.headers[kind] = Line(number, text)
            self.is_pysolfc |= name.strip() in ("Founds", "FC")


def _key(label: str) -> str:
    """A label as the tables spell it: "Free Cells" gives "freecells"."""
    return "".join(label.lower().split()).strip(",")
