"""Boards typed row by row, as the cards lie on a screen."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeAlias

from ..._cards import Card, spelled_card
from ..._errors import ParseError
from .lines import TAB, Line, Sheet, indent

Row: TypeAlias = Sequence[Card | None]

# The pitch is how many characters it is from one column to the next. A card and
# a blank make the tightest, so cards twice as far apart might have a gap between.
_TIGHTEST = 3
_STEP = re.compile(r"(?<!\S)\S\S\s++(?=\S\S(?!\S))")
_MISALIGNED = "this row does not line up with the others: put -- in each gap"


def from_rows(sheet: Sheet, rows: Sequence[Row], width: int) -> list[list[Card]]:
    columns: list[list[Card]] = [[] for _ in range(width)]
    for depth, (line, row) in enumerate(zip(sheet.body, rows, strict=True)):
        for column, card in zip_longest(columns, row):
            if card is None:
                continue
            if column is None:
                fault = f"{card} lies beyond the last of the {width} columns"
                raise ParseError(fault, line.number)
            if len(column) < depth:
                raise ParseError(f"{card} lies beneath a gap", line.number)
            column.append(card)
    return columns


def field_rows(sheet: Sheet, width: int) -> list[Row] | None:
    """The rows, if commas or tabs give each a field for every column."""
    # Tabs that indent can make up the count for those trimmed from the end.
    is_indented = all(re.fullmatch(r" *\t.*\S *", line.text) for line in sheet.body)
    for separator in "," if is_indented else ",\t":
        rows = [line.text.split(separator) for line in sheet.body]
        if all(len(row) == width for row in rows) and all(
            len(field.split()) <= 1 for row in rows for field in row
        ):
            return [list(map(spelled_card, row)) for row in rows]
    return None


def has_inner_gap(rows: Sequence[Row]) -> bool:
    """Whether any row has a gap between cards, which indentation cannot explain."""
    marks = ("".join("x" if card else " " for card in row) for row in rows)
    return any(" " in each.strip() for each in marks)


def aligned_rows(sheet: Sheet, width: int) -> tuple[list[Row], bool] | None:
    """The rows with their gaps put in, if blanks or a ruler show where those are.

    With them comes whether it is sure at which column they start.
    """
    given = [*sheet.body, sheet.ruler] if sheet.ruler else sheet.body
    margin = min(len(line.text) - len(line.text.lstrip(" ")) for line in given)
    lines = [_spread(line, margin) for line in given]
    ruler = lines.pop().text if sheet.ruler else ""
    ruled = ruler.find("2") - ruler.find("1")
    pitches = [len(step) for line in lines for step in _STEP.findall(line.text)]
    pitch = min([*pitches, ruled] if ruled >= _TIGHTEST else pitches, default=0)
    full = [line.text for line in lines if len(line.words) >= width]
    if not pitch or any(" " * (pitch + 1) in text.strip() for text in full):
        return None
    # Padding for a 10 saves one blank. Any more, and each step measured spans a gap.
    too_tight = rf"\S {{1,{pitch - 4}}}\S"
    if pitch > 4 and any(re.search(too_tight, line.text) for line in lines):
        raise ParseError(_MISALIGNED, lines[0].number)

    top = lines[0]
    origin = indent(top.text)
    is_ruled = pitch == ruled
    is_spanned = len(_row(top, origin, pitch, width)) >= width
    if is_ruled and not is_spanned:
        # From the card's middle, since a number may stand over either end of it.
        middle = origin + (len(top.words[0]) - 1) / 2
        origin -= pitch * max(0, round((middle - indent(ruler)) / pitch))

    rows = []
    for line in lines:
        if len(line.words) >= width:
            origin = indent(line.text)
        rows.append(_row(line, origin, pitch, width))
    if not is_ruled and rows == [line.entries for line in lines]:
        return None
    is_flush = origin <= sheet.margin + 1 and pitch < 2 * _TIGHTEST
    return rows, is_ruled or is_spanned or is_flush


def _spread(line: Line, margin: int) -> Line:
    """Line up fields that tabs or commas set apart, as a spreadsheet would."""
    text = line.text[margin:]
    if "," in text:
        text = "\t".join(field.strip() for field in text.split(","))
    return Line(line.number, " " * margin + text.expandtabs(TAB))


def _row(line: Line, origin: int, pitch: int, width: int) -> Row:
    """Measure from card to card, because each 10 may push the rest along."""
    entries = line.entries
    if len(entries) >= width:
        return entries
    first, *between = map(len, re.split(r"\S+", line.text.rstrip())[:-1])
    distances = [first - origin + pitch, *(blanks + 2 for blanks in between)]
    row: list[Card | None] = []
    for entry, distance in zip(entries, distances, strict=True):
        gaps = round(distance / pitch) - 1
        # Padding for a 10 shifts a card by one character.
        if gaps > 0 and abs(distance - (gaps + 1) * pitch) > (pitch > _TIGHTEST):
            raise ParseError(_MISALIGNED, line.number)
        row += [None] * gaps + [entry]
    return row
