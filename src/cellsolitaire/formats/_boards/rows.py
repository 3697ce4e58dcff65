"""Boards typed row by row, as the cards lie on a screen."""

import re
from itertools import chain
from typing import NamedTuple

from ..._cards import Card
from ..._errors import ParseError
from .columns import Columns
from .sheet import Line, Sheet

_Row = list[Card | None]
FILL_GAPS = "put -- in every gap, at the end of a row too"
_MISALIGNED = f"this row does not line up with the others: {FILL_GAPS}"
_TIGHTEST_PITCH = 3  # The pitch is how many characters it is from column to column.
_STEP = re.compile(r"(?<!\S)\S\S\s++(?=\S\S(?!\S))")


class Grid(NamedTuple):
    columns: Columns
    has_blanks: bool  # Whether blanks stand for some gap.
    shows_gaps: bool  # By those, if their start is known; a ruler; or lower marks.
    has_inner_gap: bool  # Between two cards, where indentation cannot explain it.
    is_sure: bool  # No loss of spacing could have made this text from another board.


def read_rows(sheet: Sheet) -> Grid:
    """The cards as they lie in their rows, and how far the spacing can be trusted."""
    width, heights = sheet.rules.columns, sheet.dealt_columns
    typed = [line.entries for line in sheet.body]
    fields, has_marks = _fields(sheet), not all(map(all, typed[1:]))
    is_deal = sheet.lengths == sheet.dealt_rows and all(map(all, typed))
    try:
        rows, is_ruled = (fields, False) if fields else _measured(sheet)
    except ParseError:
        if not is_deal:
            raise
        rows, is_ruled = typed, False
    has_blanks = any(row[: len(t)] != t for row, t in zip(rows, typed, strict=True))
    if is_deal and not has_blanks:
        cards, depths = chain(*typed), range(len(typed))
        rows = [[next(cards) if h > n else None for h in heights] for n in depths]
    columns = _stacked(sheet, rows)

    places = [[at for at, card in enumerate(row) if card] for row in rows if any(row)]
    top, is_spanned = sheet.body[0], is_ruled or len(rows[0]) >= width
    if fields or not _has_room(sheet) or [*map(len, columns)] == heights:
        is_sure = True
    elif has_marks or (None in typed[0] and len(typed[0]) < width):
        # Where marks go on to the end of a row, a short one has lost some.
        is_sure = has_marks and not has_blanks and all(all(r[-1:]) for r in typed[1:])
    else:
        # Stripping leaves no row indented, nor a print's ruler; centring, none aside.
        is_print = sheet.ruler.text.startswith(" " * top.indent + " 1   2")
        aside = [at[0] for at in places if abs(at[0] + at[-1] + 1 - width) > 1]
        is_sure = is_spanned and any(at or (is_ruled and is_print) for at in aside)
    is_placed = is_spanned or top.indent <= sheet.margin + 1
    shows_gaps = is_ruled or (is_placed if has_blanks else has_marks)
    has_inner_gap = any(at[-1] - at[0] >= len(at) for at in places)
    return Grid(columns, has_blanks, shows_gaps, has_inner_gap, is_sure)


def _has_room(sheet: Sheet) -> bool:
    """Whether a short row has fewer cards than it has cards to lie beneath."""
    rows = zip([sheet.rules.columns, *sheet.lengths], sheet.body, strict=False)
    return any(len(x.cards) < n and len(x.words) < sheet.rules.columns for n, x in rows)


def _stacked(sheet: Sheet, rows: list[_Row]) -> Columns:
    columns: Columns = [[] for _ in range(sheet.rules.columns)]
    for depth, (line, row) in enumerate(zip(sheet.body, rows, strict=True)):
        for at, card in enumerate(row):
            if card and at < len(columns) and len(columns[at]) == depth:
                columns[at].append(card)
            elif card:
                place = "beneath a gap" if columns[at:] else "beyond the last column"
                advice = f": {FILL_GAPS}" if len(line.words) < len(columns) else ""
                raise ParseError(f"{card} lies {place}{advice}", line.number)
    return columns


def _fields(sheet: Sheet) -> list[_Row] | None:
    """The rows, if commas or tabs give each a field for every column."""
    # Tabs that indent can make up the count for those trimmed from the end.
    is_indented = all(re.match(r" *+\t.*\S *+$", line.text) for line in sheet.body)
    for separator in "," if is_indented else ",\t":
        rows = [[Line(0, f) for f in line.text.split(separator)] for line in sheet.body]
        is_table = all(len(row) == sheet.rules.columns for row in rows)
        if is_table and all(len(field.words) <= 1 for row in rows for field in row):
            return [[next(iter(field.cards), None) for field in row] for row in rows]
    return None


def _measured(sheet: Sheet) -> tuple[list[_Row], bool]:
    """The rows with their blank gaps put in, and whether they match a ruler."""
    width, given = sheet.rules.columns, [*sheet.body, sheet.ruler]
    blank = " \t" if "," in given[0].text else " "  # Else a tab may end a field.
    margin = min(len(x.text) - len(x.text.lstrip(blank)) for x in given if x.text)
    *lines, ruler = (_with_blanks(line, margin) for line in given)
    ruled = ruler.text.find("2") - ruler.text.find("1")
    steps = [len(step) for line in lines for step in _STEP.findall(line.text)]
    pitch = min([*steps, ruled] if ruled >= _TIGHTEST_PITCH else steps, default=0)
    full = [line.text.strip() for line in lines if len(line.words) >= width]
    if not pitch or any(" " * (pitch + 1) in text for text in full):
        return [line.entries for line in lines], False
    # Padding for a 10 saves one blank. Any more, and each step measured spans a gap.
    if pitch > 4 and any(re.search(rf"\S {{1,{pitch - 4}}}\S", x.text) for x in lines):
        raise ParseError(_MISALIGNED, lines[0].number)

    top, origin, rows = lines[0], lines[0].indent, []
    if pitch == ruled and len(_row(top, origin, pitch, width)) < width and top.words:
        # From the card's middle, since a number may stand over either end of it.
        middle = origin + (len(top.words[0]) - 1) / 2
        origin -= pitch * max(0, round((middle - ruler.indent) / pitch))
    for line in lines:
        origin = line.indent if len(line.words) >= width else origin
        rows.append(_row(line, origin, pitch, width))
    return rows, pitch == ruled


def _with_blanks(line: Line, margin: int) -> Line:
    """Line up fields that tabs or commas set apart, as a spreadsheet would."""
    fields = line.text[margin:].split(",")
    text = "\t".join(map(str.strip, fields)) if fields[1:] else fields[0]
    return Line(line.number, text.expandtabs(4))


def _row(line: Line, origin: int, pitch: int, width: int) -> _Row:
    """Measure from card to card, because each 10 may push the rest along."""
    if not 0 < len(line.entries) < width:
        return line.entries
    first, *between = map(len, re.split(r"\S+", line.text.rstrip())[:-1])
    distances = [first - origin + pitch, *(blanks + 2 for blanks in between)]
    row: _Row = []
    for entry, distance in zip(line.entries, distances, strict=True):
        gaps = round(distance / pitch) - 1
        # Padding for a 10 shifts a card by one character.
        if gaps > 0 and abs(distance - (gaps + 1) * pitch) > (pitch > _TIGHTEST_PITCH):
            raise ParseError(_MISALIGNED, line.number)
        row += [None] * gaps + [entry]
    return row
