"""Sorting the lines of a board's text: headers, cards, and what is only for people."""

from __future__ import annotations

import functools
import re

import attrs

from ..._arguments import plain
from ..._cards import Card, spelled_card
from ..._errors import ParseError
from ..._rules import Rules
from ..._words.printed import cells_label
from .._decoding import typed_lines, without_comment

PLACEHOLDERS = frozenset(["-", "--", ".", "..", "_", "__", "*"])
TAB = 4

_HEADERS = {
    **dict.fromkeys(["foundations", "foundation", "founds", "home"], "foundations"),
    **dict.fromkeys(["freecells", "freecell", "fc", "cells", "flippers"], "cells"),
    "beak": "beak",
}


@attrs.frozen(order=True, slots=False)
class Line:
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return self.text.replace(",", " ").split()

    @functools.cached_property
    def entries(self) -> list[Card | None]:
        return list(map(spelled_card, self.words))

    @property
    def cards(self) -> list[Card]:
        return list(filter(None, self.entries))


@attrs.define
class Sheet:
    """A board's lines, sorted. A header's line holds what follows its label."""

    headers: dict[str, Line] = attrs.Factory(dict)
    # The lines of cards, less their colons.
    body: list[Line] = attrs.Factory(list)
    has_colons: bool = False
    # The column numbers, where they stand above the cards.
    ruler: Line | None = None
    # How far the header lines are indented.
    margin: int = 0
    # The numbers of the blank lines.
    blanks: set[int] = attrs.Factory(set)
    prose: list[Line] = attrs.Factory(list)

    @property
    def lengths(self) -> list[int]:
        return [len(line.cards) for line in self.body]

    @property
    def marks_rows(self) -> bool:
        """Whether it has a ruler or a marked gap, which only rows need."""
        gaps = (None in line.entries for line in self.body)
        return self.ruler is not None or any(gaps)


def sort_lines(text: str, rules: Rules) -> Sheet:
    sheet = Sheet()
    ruler = [str(number) for number in range(1, rules.columns + 1)]
    headers = {_key(cells_label(rules)): "cells", **_HEADERS}
    for number, typed in enumerate(typed_lines(_without_names(text, rules)), 1):
        line = Line(number, without_comment(typed))
        label, colon, rest = line.text.partition(":")
        words, after, key = line.words, Line(number, rest), _key(label)
        place = str(len(sheet.body) + 1)
        if not words:
            if line.text == typed:
                sheet.blanks.add(number)
        elif colon and key in headers and (key != "freecell" or _is_cards(after.words)):
            if sheet.headers.setdefault(headers[key], after) is not after:
                raise ParseError(f"a second line gives the {headers[key]}", number)
            sheet.margin = indent(label.expandtabs(TAB))
        elif colon and key == place and not _is_empty(after.words):
            # Rows are numbered as often as columns are.
            sheet.body.append(after)
        elif colon and key in ("", place, f"col{place}", f"column{place}"):
            sheet.body.append(Line(number, "") if _is_empty(after.words) else after)
            sheet.has_colons = True
        elif _is_empty(words):
            # One dash is an empty column, and more are an underline.
            if len(words) == 1:
                sheet.body.append(Line(number, ""))
                sheet.has_colons = True
        elif words == ruler and not sheet.body:
            sheet.ruler = line
        elif _is_cards(words):
            sheet.body.append(line)
        elif any(map(str.isalnum, line.text)):
            sheet.prose.append(line)
    return sheet


def indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _without_names(text: str, rules: Rules) -> str:
    """Take a variant's own words, which could be anything, out of a printed board."""
    if re.search(r"Foundations: \[..\]", text):
        title, cells = plain(rules.title).strip(), cells_label(rules)
        first, *rest = text.lstrip().splitlines(keepends=True)
        heading = rf"{re.escape(title)} *(, deal \d+)?(, \d+ moves?)?"
        if title and re.fullmatch(heading, first.strip()):
            text = text[: indent(text)] + "#\n" + "".join(rest)
        text = text.replace(f"{cells}: a[", "Cells: a[")
    return text


def _key(label: str) -> str:
    return "".join(label.lower().split()).strip(",")


def _is_empty(words: list[str]) -> bool:
    return PLACEHOLDERS.issuperset(words)


def _is_cards(words: list[str]) -> bool:
    """Cards, perhaps with a slip among them, rather than prose.

    Cards mistaken for prose do no harm in silence, because they turn up missing.
    """
    named = [word for word in words if word not in PLACEHOLDERS]
    return 2 * sum(spelled_card(word) is not None for word in named) >= len(named)
