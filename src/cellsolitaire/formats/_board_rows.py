"""Boards typed row by row, as the cards lie on a screen."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeAlias

from .._cards import Card
from .._errors import ParseError
from ._board_lines import TAB, Line, Sheet, indent

Row: TypeAlias = Sequence[Card | None]

# The pitch is how many characters it is from one column to the next. A card and
# a blank make the tightest, so cards twice as far apart might have a gap between.
_TIGHTEST = 3
_STEP = re.compile(r"(?<!\S)\S\S\s++(?=\S\S(?!\S))")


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


def aligned_rows(sheet: Sheet, width: int) -> list[Row] | None:
    """The rows with their gaps put in, if blanks or a ruler show where those are."""
    lines = list(map(_spread, sheet.body))
    ruler = _spread(sheet.ruler).text if sheet.ruler else ""
    ruled = ruler.find("2") - ruler.find("1")
    pitches = [len(step) for line in lines for step in _STEP.findall(line.text)]
    pitch = min([*pitches, ruled] if ruled >= _TIGHTEST else pitches, default=0)
    full = [line.text for line in lines if len(line.words) >= width]
    if not pitch or any(" " * (pitch + 1) in text.strip() for text in full):
        return None

    origin = indent(lines[0].text)
    lead = 0
    if len(_row(lines[0], origin, pitch, width)) < width:
        if pitch >= 2 * _TIGHTEST and pitch != ruled:
            return None
        lead = max(
            0, round((origin - (indent(ruler) if ruler else sheet.margin)) / pitch)
        )
        origin -= lead * pitch

    rows: list[Row] = []
    has_gaps = False
    for line in lines:
        if len(line.words) >= width:
            origin = indent(line.text)
        rows.append(_row(line, origin, pitch, width))
        has_gaps |= len(rows[-1]) != lead + len(line.words)
    return rows if has_gaps or pitch == ruled else None


def _spread(line: Line) -> Line:
    """Line up fields that tabs or commas set apart, as a spreadsheet would."""
    text = line.text
    if "," in text:
        text = "\t".join(field.strip() for field in text.split(","))
    return Line(line.number, text.expandtabs(TAB))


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
            fault = "this row does not line up with the others: put -- in each gap"
            raise ParseError(fault, line.number)
        row += [None] * gaps + [entry]
    return row
