"""Boards typed row by row, as the cards lie on a screen."""

import contextlib
import re
from itertools import chain

from ..._cards import Card, spelled_card
from ..._errors import ParseError
from .sheet import Columns, Line, Sheet

_Row = list[Card | None]
FILL_GAPS = "put -- in every gap, at the end of a row too"
_MISALIGNED = f"this row does not line up with the others: {FILL_GAPS}"
_STEP = re.compile(r"(?<!\S)\S\S\s++(?=\S\S(?!\S))")  # From one card to the next.


class Grid:
    """A sheet read as rows: the columns that they make, and how far to trust them."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.width = sheet, sheet.rules.columns
        self.typed = [line.entries for line in sheet.body]
        *self.lines, self.ruler = _lined_up(sheet)
        ruled = self.ruler.text.find("2") - self.ruler.indent
        steps = [len(step) for line in self.lines for step in _STEP.findall(line.text)]
        # How many characters it is from column to column. A card and a blank take 3.
        self.pitch = min([*steps, ruled] if ruled >= 3 else steps, default=0)
        self.is_ruled = 0 < self.pitch == ruled
        self.rows = _as_table(sheet) or self._as_deal() or self._as_spaced()
        self.columns = _stacked(sheet, self.rows)
        self.places = [[at for at, card in enumerate(row) if card] for row in self.rows]

    def has_blank_gaps(self) -> bool:
        """Whether blanks stand for a gap before some card."""
        return any(r[: len(t)] != t for r, t in zip(self.rows, self.typed, strict=True))

    def has_inner_gap(self) -> bool:
        """Whether a gap lies between two cards, where indentation cannot explain it."""
        return any(row[-1] - row[0] >= len(row) for row in self.places if row)

    def shows_gaps(self) -> bool:
        """Whether gaps are shown by a ruler, marks, or blanks from a known edge."""
        if self.is_ruled or not self.has_blank_gaps():
            return self.is_ruled or None in chain(*self.typed[1:])
        is_flush = self.lines[0].indent <= self.sheet.margin + 1 and self.pitch < 6
        return is_flush or len(self.rows[0]) >= self.width

    def may_have_lost_gaps(self) -> bool:
        """Whether the rows of another board could have been pasted as these."""
        sheet, width = self.sheet, self.width
        rows = zip([width, *sheet.lengths], sheet.body, strict=False)
        is_whole = all(len(x.cards) == n or len(x.words) >= width for n, x in rows)
        is_deal = [*map(len, self.columns)] == sheet.dealt_columns
        if is_whole or is_deal or _as_table(sheet):
            return False
        if None in chain(*self.typed[1:]):
            # Where marks go on to the end of a row, a short one has lost some.
            return self.has_blank_gaps() or any(None in r[-1:] for r in self.typed[1:])
        # Centring leaves no row aside; stripping, no row or printed ruler indented.
        aside = [r[0] for r in self.places if r and abs(r[0] + r[-1] + 1 - width) > 1]
        is_print = self.ruler.text.startswith(" " * self.lines[0].indent + " 1   2")
        if self.is_ruled and is_print:
            return not aside
        return not any(aside) or (not self.is_ruled and len(self.rows[0]) < width)

    def _as_deal(self) -> list[_Row] | None:
        """The rows, if they have the shape of a fresh deal and show no gap."""
        if self.sheet.lengths != self.sheet.dealt_rows or None in chain(*self.typed):
            return None
        with contextlib.suppress(ParseError):
            if self._as_spaced() != self.typed:
                return None
        cards, heights = chain(*self.typed), self.sheet.dealt_columns
        depths = range(max(heights))
        return [[next(cards) if h > n else None for h in heights] for n in depths]

    def _as_spaced(self) -> list[_Row]:
        """The rows, with a gap wherever the blanks leave room for a card."""
        pitch, top, rows = self.pitch, self.lines[0], []
        full = [x.text.strip() for x in self.lines if len(x.words) >= self.width]
        if not pitch or any(" " * (pitch + 1) in text for text in full):
            return self.typed
        # Padding for a 10 saves one blank. Any more, and each step spans a gap.
        too_tight = rf"\S {{1,{pitch - 4}}}\S"
        if pitch > 4 and any(re.search(too_tight, line.text) for line in self.lines):
            raise ParseError(_MISALIGNED, top.number)
        origin = top.indent
        if self.is_ruled and top.words and len(self._row(top, origin)) < self.width:
            # From the card's middle, since a number may stand over either end of it.
            middle = origin + (len(top.words[0]) - 1) / 2
            origin -= pitch * max(0, round((middle - self.ruler.indent) / pitch))
        for line in self.lines:
            is_full = len(line.words) >= self.width
            origin = line.indent if is_full else origin
            rows.append(line.entries if is_full else self._row(line, origin))
        return rows

    def _row(self, line: Line, origin: int) -> _Row:
        """Measure from card to card, because each 10 may push the rest along."""
        row: _Row = []
        slack = 1 if self.pitch > 3 else 0  # Padding for a 10 shifts a card.
        for blanks, word in re.findall(r"(\s*)(\S+)", line.text.rstrip()):
            distance = len(blanks) + (2 if row else self.pitch - origin)
            steps = round(distance / self.pitch)
            if steps > 1 and abs(distance - steps * self.pitch) > slack:
                raise ParseError(_MISALIGNED, line.number)
            row += [None] * (steps - 1) + [spelled_card(word)]
        return row


def _as_table(sheet: Sheet) -> list[_Row] | None:
    """The rows, if commas or tabs give each a field for every column."""
    # Tabs that indent can make up the count for those trimmed from the end.
    is_indented = all(re.match(r" *+\t.*\S *+$", line.text) for line in sheet.body)
    for separator in "," if is_indented else ",\t":
        rows = [[Line(0, f) for f in line.text.split(separator)] for line in sheet.body]
        is_table = all(len(row) == sheet.rules.columns for row in rows)
        if is_table and all(len(field.words) <= 1 for field in chain(*rows)):
            return [[next(iter(field.cards), None) for field in row] for row in rows]
    return None


def _lined_up(sheet: Sheet) -> list[Line]:
    """The rows and the ruler, their tabs and commas spaced as in a spreadsheet."""
    given, lines = [*sheet.body, sheet.ruler], []
    blank = " \t" if "," in given[0].text else " "  # Else a tab may end a field.
    margin = min(len(x.text) - len(x.text.lstrip(blank)) for x in given if x.text)
    for line in given:
        fields = line.text[margin:].split(",")
        text = "\t".join(map(str.strip, fields)) if fields[1:] else fields[0]
        lines.append(Line(line.number, " " * margin + text.expandtabs(4)))
    return lines


def _stacked(sheet: Sheet, rows: list[_Row]) -> Columns:
    """Lay each card on the one above it."""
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
