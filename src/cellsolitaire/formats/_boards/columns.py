"""Boards with a line for each column."""

from itertools import count

from ..._errors import ParseError
from .sheet import Columns, Sheet

ADD_COLONS = "start each column with a colon, giving an empty one a colon alone"
_ADVICE = f"{ADD_COLONS}; or name the layout, if it is 'rows' or 'pack'"


def read_columns(sheet: Sheet) -> Columns:
    """The lines as columns, with blank lines as spaces if just one way adds up."""
    width, found = sheet.rules.columns, len(sheet.body)
    if found == width:
        return [line.cards for line in sheet.body]
    lines = {line.number: line.cards for line in sheet.body}
    first, last = min(lines), max(lines)
    lines |= {number: [] for number in sheet.blanks if first < number < last}
    above = next(n for n in count() if first - n - 1 not in sheet.blanks)
    below = next(n for n in count() if last + n + 1 not in sheet.blanks)
    wanted = width - len(lines)
    # A blank line beneath a title may be only for looks.
    starts = {0, *(header.number for header in sheet.headers.values())}
    if wanted == 0 or (0 < wanted <= below and not above):
        above, below = 0, wanted
    elif wanted != above + below or first - above - 1 not in starts:
        fault = f"the rules have {width} columns, but the board has {found}: {_ADVICE}"
        raise ParseError(fault, sheet.body[min(width, found - 1)].number)
    return [*[[]] * above, *(lines[number] for number in sorted(lines)), *[[]] * below]
