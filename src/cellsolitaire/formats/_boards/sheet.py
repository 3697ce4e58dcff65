"""Sorting the lines of a board's text: headers, cards, and what is only for people."""

import functools

import attrs

from ..._cards import Card, spelled_card
from ..._deal import Deal
from ..._errors import ParseError
from ..._messages.printed import cells_label
from ..._rules import DealtHome, Rules
from .._decoding import as_typed, without_comment

Columns = list[list[Card]]
PLACEHOLDERS = frozenset(["-", "--", ".", "..", "_", "__", "*"])
_COLUMN_WORDS = "", "col", "column", "cascade"
_HEADERS = {
    **dict.fromkeys(["foundations", "foundation", "founds", "home"], "foundations"),
    **dict.fromkeys(["freecells", "freecell", "fc", "cells", "flippers"], "cells"),
    "beak": "beak",
}


@attrs.frozen(order=True, slots=False)
class Line:
    number: int
    text: str

    @functools.cached_property
    def words(self) -> list[str]:
        return self.text.replace(",", " ").split()

    @functools.cached_property
    def entries(self) -> list[Card | None]:
        return list(map(spelled_card, self.words))

    @property
    def cards(self) -> list[Card]:
        return list(filter(None, self.entries))

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


@attrs.define(slots=False)
class Sheet:
    """A board's lines, sorted. A line holds only what follows its label or colon."""

    rules: Rules
    headers: dict[str, Line] = attrs.Factory(dict)
    body: list[Line] = attrs.Factory(list)
    ruler: Line = Line(0, "")  # The column numbers, if they stand above the cards.
    blanks: set[int] = attrs.Factory(set)
    prose: list[Line] = attrs.Factory(list)
    colons: list[int] = attrs.Factory(list)  # The lines that say they are columns.
    margin: int = 0  # How far the headers are indented.
    is_pysolfc: bool = False  # By its labels. It renames the ranks of a beak game.

    @property
    def lengths(self) -> list[int]:
        return [len(line.cards) for line in self.body]

    @functools.cached_property
    def dealt_columns(self) -> list[int]:
        """How many cards a fresh deal has in each column; none if deals differ."""
        columns = Deal.from_number(self.rules, 1).position.columns
        return [] if self.rules.dealt_home is DealtHome.ALL else [*map(len, columns)]

    @property
    def dealt_rows(self) -> list[int]:
        heights = self.dealt_columns
        return [sum(h > row for h in heights) for row in range(max(heights, default=0))]


def sort_lines(lines: list[Line], rules: Rules) -> Sheet:
    sheet = Sheet(rules)
    ruler = [str(number) for number in range(1, rules.columns + 1)]
    headers = {_key(as_typed(cells_label(rules))): "cells", **_HEADERS}
    for typed in lines:
        line = Line(typed.number, without_comment(typed.text))
        label, colon, rest = line.text.partition(":")
        after, key, place = Line(line.number, rest), _key(label), len(sheet.body) + 1
        column_keys = "", "cascade", *(f"{word}{place}" for word in _COLUMN_WORDS)
        is_empty = PLACEHOLDERS.issuperset((after if colon else line).words)
        if not typed.words:
            sheet.blanks.add(line.number)
        elif colon and key in headers and (key != "freecell" or _is_cards(after)):
            if sheet.headers.setdefault(headers[key], after) is not after:
                raise ParseError(f"a second line gives the {headers[key]}", line.number)
            sheet.margin = Line(0, label.expandtabs(4)).indent
            sheet.is_pysolfc |= label.strip() in ("Founds", "FC") and not rules.has_beak
        elif colon and key == str(place) and not is_empty:
            sheet.body.append(after)  # Rows are numbered as often as columns are.
        elif (colon and key in column_keys) or line.text.strip() in PLACEHOLDERS:
            sheet.body.append(Line(line.number, "") if is_empty else after)
            sheet.colons.append(line.number)
        elif line.words == ruler and not sheet.body:
            sheet.ruler = line
        elif line.cards and _is_cards(line):
            sheet.body.append(line)
        elif any(map(str.isalnum, line.text)):
            sheet.prose.append(line)
    return sheet


def _key(label: str) -> str:
    return "".join(label.lower().split()).strip(",")


def _is_cards(line: Line) -> bool:
    """Cards, perhaps with a slip. Any that are taken for prose will turn up missing."""
    return 2 * len(line.cards) >= sum(word not in PLACEHOLDERS for word in line.words)
