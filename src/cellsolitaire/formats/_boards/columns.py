"""Boards with a line for each column."""

from itertools import count, pairwise

from ..._cards import Card, Rank
from ..._engine.rulebook import rulebook_for
from ..._errors import ParseError
from .sheet import Sheet

Columns = list[list[Card]]
ADD_COLONS = "start each column with a colon, giving an empty one a colon alone"


def read_columns(sheet: Sheet) -> Columns:
    if columns := as_columns(sheet):
        return columns
    width, found = sheet.rules.columns, len(sheet.body)
    fault = f"the rules have {width} columns, but the board has {found}: {ADD_COLONS}"
    fault += "; or name the layout, if it is 'rows' or 'pack'"
    raise ParseError(fault, sheet.body[min(width, found - 1)].number)


def as_columns(sheet: Sheet) -> Columns | None:
    """The lines as columns, with blank lines as spaces if just one way adds up."""
    if len(sheet.body) == sheet.rules.columns:
        return [line.cards for line in sheet.body]
    lines = {line.number: line.cards for line in sheet.body}
    first, last = min(lines), max(lines)
    lines |= {number: [] for number in sheet.blanks if first < number < last}
    above = next(n for n in count() if first - n - 1 not in sheet.blanks)
    below = next(n for n in count() if last + n + 1 not in sheet.blanks)
    wanted = sheet.rules.columns - len(lines)
    # A blank line beneath a title may be only for looks.
    starts = {0, *(header.number for header in sheet.headers.values())}
    if wanted == 0 or (0 < wanted <= below and not above):
        above, below = 0, wanted
    elif wanted != above + below or first - above - 1 not in starts:
        return None
    return [*[[]] * above, *(lines[number] for number in sorted(lines)), *[[]] * below]


def is_playable(sheet: Sheet, columns: Columns) -> bool:
    """In play, a card gets deeper than the deal goes only by being built there."""
    takes = rulebook_for(sheet.rules, Rank.ACE).takes
    return all(
        card.index in takes[base.index]
        for column, height in zip(columns, sheet.dealt_columns, strict=False)
        for base, card in pairwise(column[height - 1 :])
    )
