"""Classifying a board's lines as headers, lines of cards, and text for people."""

import functools

import attrs

from ..._cards import Card, spelled_card
from ..._deal import Deal
from ..._errors import ParseError
from ..._messages.printed import cells_label
from ..._quoting import printable
from ..._rules import DealtHome, Rules
from .._decoding import as_typed, without_comment

Columns = list[list[Card]]
# What people write where there is no card, as in "KS -- 4D" or "Cells: - 8D".
GAP_MARKS = frozenset(["-", "--", ".", "..", "_", "__", "*"])
# The word before a column's number in a label: "Col 3:", or no word in "3:".
_COLUMN_WORDS = "", "col", "column", "cascade"
# Each label that starts a header, such as "Free cells:", and what that header gives.
_HEADERS = {
    **dict.fromkeys(["foundations", "foundation", "founds", "home"], "foundations"),
    **dict.fromkeys(["freecells", "freecell", "fc", "cells", "flippers"], "cells"),
    "beak": "beak",
}


@attrs.frozen(order=True, slots=False)
class Line:
    """A line of text and its number, counted from 1. Lines sort by their numbers."""

    number: int
    text: str

    @functools.cached_property
    def words(self) -> list[str]:
        return self.text.replace(",", " ").split()

    @functools.cached_property
    def entries(self) -> list[Card | None]:
        """A card or None for each word: "KS -- 4D" gives [KS, None, 4D]."""
        return list(map(spelled_card, self.words))

    @property
    def cards(self) -> list[Card]:
        return list(filter(None, self.entries))

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


@attrs.define(slots=False)
class BoardLines:
    """The lines of a board, grouped by kind. Labels and comments have been removed.

    ::

        My game           prose
        Cells: - 8D       headers["cells"], whose text is " - 8D"
                          blank_line_numbers
        1  2  3  4        column_numbers
        KS QH 4D 9C       card_lines[0]
        JS -- 3D          card_lines[1]
    """

    rules: Rules
    headers: dict[str, Line] = attrs.Factory(dict)
    # These may be rows or columns. layouts.py decides which.
    card_lines: list[Line] = attrs.Factory(list)
    # Its text is empty if there are no column numbers above the cards.
    column_numbers: Line = Line(0, "")
    prose: list[Line] = attrs.Factory(list)
    blank_line_numbers: set[int] = attrs.Factory(set)
    # The card lines that are labelled as columns: ": KS QS", "Col 1: KS", or an empty
    # column written as ":" or "--" alone.
    labelled_line_numbers: list[int] = attrs.Factory(list)
    # How far the last header is indented.
    header_indent: int = 0
    # Whether a header has one of PySolFC's labels, "Founds:" or "FC:". `check_cards`
    # resets this if the beak shows that PySolFC did not write the text.
    is_pysolfc: bool = False

    @property
    def lengths(self) -> list[int]:
        """How many cards each card line has."""
        return [len(line.cards) for line in self.card_lines]

    @functools.cached_property
    def dealt_column_lengths(self) -> list[int]:
        """The columns of a fresh deal: [7, 7, 7, 7, 6, 6, 6, 6] in FreeCell.

        It is empty if the shape differs from deal to deal, as in Citadel.
        """
        columns = Deal.from_number(self.rules, 1).position.columns
        return [] if self.rules.dealt_home is DealtHome.ALL else [*map(len, columns)]

    @property
    def dealt_row_lengths(self) -> list[int]:
        """The rows of a fresh deal: [8, 8, 8, 8, 8, 8, 4] in FreeCell."""
        heights = self.dealt_column_lengths
        return [sum(h > row for h in heights) for row in range(max(heights, default=0))]


def classify_lines(lines: list[Line], rules: Rules) -> BoardLines:
    """Put each line in the first of the kinds below that it fits."""
    board = BoardLines(rules)
    column_numbers = [str(number) for number in range(1, rules.columns + 1)]
    own_labels = (_key(as_typed(label)) for label in cells_labels(rules))
    headers = dict.fromkeys(own_labels, "cells") | _HEADERS
    for typed in lines:
        line = Line(typed.number, without_comment(typed.text))
        if not line.words:
            if not typed.words:  # A line with only a comment does not count as blank.
                board.blank_line_numbers.add(line.number)
            continue
        label, colon, rest = line.text.partition(":")
        key, content = _key(label), Line(line.number, rest)
        place = len(board.card_lines) + 1
        # The labels ":" and "Cascade:", and those with this column's number.
        column_keys = "", "cascade", *(f"{word}{place}" for word in _COLUMN_WORDS)
        is_empty = GAP_MARKS.issuperset((content if colon else line).words)
        if colon and key in headers and (key != "freecell" or _is_cards(content)):
            # "Freecell: 8D" is a header, but "FreeCell: game 24" is a title.
            _add_header(board, headers[key], label, content)
        elif colon and key == str(place) and not is_empty:
            # "3: KS QH" may be the third row just as well as the third column, so it is
            # kept from the next branch. "3:" alone goes there, as no row is empty.
            board.card_lines.append(content)
        elif (colon and key in column_keys) or line.text.strip() in GAP_MARKS:
            board.card_lines.append(Line(line.number, "") if is_empty else content)
            board.labelled_line_numbers.append(line.number)
        elif not board.card_lines and sorted(line.words) == sorted(column_numbers):
            if line.words != column_numbers:  # "2 1 3 4" must not pass for a title.
                raise ParseError("the column numbers must be in order", line.number)
            board.column_numbers = line
        elif line.cards and _is_cards(line):
            board.card_lines.append(line)
        elif any(map(str.isalnum, line.text)):  # An underline, "=====", is dropped.
            board.prose.append(line)
    return board


def cells_labels(rules: Rules) -> tuple[str, str]:
    """Both labels that a printed position may have for the cells.

    With cell_name="pouch", this release prints "Pouches:". Releases before 0.3 only
    added an s, and printed "Pouchs:".
    """
    name = printable(rules.cell_name).strip()
    return cells_label(rules), f"{name[:1].upper()}{name[1:]}s"


def _add_header(board: BoardLines, kind: str, label: str, content: Line) -> None:
    if kind in board.headers:
        raise ParseError(f"a second line gives the {kind}", content.number)
    board.headers[kind] = content
    board.header_indent = Line(0, label.expandtabs(4)).indent
    board.is_pysolfc |= label.strip() in ("Founds", "FC")


def _key(label: str) -> str:
    """A label as the tables spell it: "Free Cells" gives "freecells"."""
    return "".join(label.lower().split()).strip(",")


def _is_cards(line: Line) -> bool:
    """Whether at least half of the words are cards, not counting gap marks.

    "KS QX JS" is a line of cards with a typing error, and "dealt as shown" is prose.
    If cards are wrongly taken for prose, `check_cards` finds that they are missing.
    """
    return 2 * len(line.cards) >= sum(word not in GAP_MARKS for word in line.words)
