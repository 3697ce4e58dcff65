"""Whether a board's lines are its columns or its rows, and so where each card lies."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count, pairwise, zip_longest
from typing import NoReturn

from .._cards import Card
from .._deal import Deal
from .._errors import ParseError
from .._position import Position
from .._rules import Rules
from ._board_lines import Sheet
from ._board_rows import aligned_rows, from_rows

_ADD_COLONS = "start each column with a colon, giving an empty one a colon alone"
_FILL_GAPS = "put -- in every gap, at the end of a row too"


def columns_of(sheet: Sheet, rules: Rules) -> list[list[Card]]:
    """Go by the surest clue that there is, and refuse to guess."""
    width, dealt = rules.columns, Deal.from_number(rules, 1).position
    rows = [line.entries for line in sheet.body]
    lines = [list(filter(None, row)) for row in rows]
    if not any(lines):
        return [[]] * width
    columns = _with_spaces(sheet, lines, width)
    if sheet.has_colons:
        return columns or _miscounted(sheet, width)

    is_rows = rows != lines or sheet.ruler is not None
    if is_rows:
        columns = None
    lengths = list(map(len, lines))
    is_deal_by_columns, is_deal_by_rows = (lengths == shape for shape in shapes(dealt))
    if columns and is_deal_by_columns and lengths[0] != width:
        return columns
    try:
        if aligned := aligned_rows(sheet, width):
            return from_rows(sheet, aligned, width)
    except ParseError:
        if not columns and (is_rows or _is_tapering(lengths, width)):
            raise

    is_whole = is_deal_by_rows or all(len(row) >= width for row in rows)
    fills_gaps = rows[1:] != lines[1:]
    if fills_gaps or (is_whole and not columns):
        return from_rows(sheet, rows, width)
    if not columns:
        if not is_rows and not _is_tapering(lengths, width):
            _miscounted(sheet, width)
        problem = f"too few lines for {width} columns, and as rows they hide their gaps"
        if is_rows or len(lines) > width:
            problem = "these rows do not show where their gaps are"
    elif is_deal_by_rows != is_deal_by_columns:
        return columns if is_deal_by_columns else from_rows(sheet, rows, width)
    elif _could_be_rows(sheet, lines, dealt):
        problem = "the board is ambiguous, for its lines could be columns or rows"
    else:
        return columns
    raise ParseError(
        f"{problem}: {_ADD_COLONS}; or, for rows, {_FILL_GAPS}, or put the numbers "
        f"1 to {width} above the columns, lined up with them",
        sheet.body[0].number,
    )


def shapes(position: Position) -> tuple[list[int], list[int]]:
    """How many cards are in each column, and how many in each row."""
    rows = zip_longest(*position.columns)
    return list(map(len, position.columns)), [len(r) - r.count(None) for r in rows]


def _with_spaces(
    sheet: Sheet, lines: list[list[Card]], width: int
) -> list[list[Card]] | None:
    """The lines as columns, with blank lines as spaces if just one way adds up."""
    if len(lines) == width:
        return lines
    first, last = sheet.body[0].number, sheet.body[-1].number
    by_number = {
        line.number: cards for line, cards in zip(sheet.body, lines, strict=True)
    }
    by_number |= {number: [] for number in sheet.blanks if first < number < last}
    above = next(n for n in count() if first - n - 1 not in sheet.blanks)
    below = next(n for n in count() if last + n + 1 not in sheet.blanks)
    wanted = width - len(by_number)
    # A blank line beneath a title may be only for looks.
    starts = {0, *(header.number for header in sheet.headers.values())}
    if wanted == 0 or (0 < wanted <= below and not above):
        above, below = 0, wanted
    elif wanted != above + below or first - above - 1 not in starts:
        return None
    return [
        by_number.get(n, [])
        for n in range(first - above, last + below + 1)
        if n in by_number or n in sheet.blanks
    ]


def _miscounted(sheet: Sheet, width: int) -> NoReturn:
    found = len(sheet.body)
    raise ParseError(
        f"the rules have {width} columns, but the board has {found}"
        + (f": {_ADD_COLONS}" if found < width else ""),
        sheet.body[min(width, found - 1)].number,
    )


def _is_tapering(lengths: Sequence[int], width: int) -> bool:
    """No row can be longer than the one above it."""
    return all(above >= below for above, below in pairwise([width, *lengths]))


def _could_be_rows(sheet: Sheet, lines: list[list[Card]], dealt: Position) -> bool:
    """Whether lines that add up as columns might be rows with their gaps closed."""
    width, takes = len(dealt.columns), dealt._table.takes
    numbers = range(sheet.body[0].number, sheet.body[-1].number)
    has_space = len(lines[0]) < width and not sheet.blanks.isdisjoint(numbers)
    if has_space or not _is_tapering(list(map(len, lines)), width):
        return False
    # In play, a card gets deeper than the deal goes only by being built there.
    play_makes_columns = all(
        card.index in takes[base.index]
        for line, column in zip(lines, dealt.columns, strict=False)
        for base, card in pairwise(line[len(column) - 1 :])
    )
    play_makes_rows = all(
        any(card.index in takes[base.index] for base in above)
        for above, below in pairwise(lines[len(dealt.columns[0]) - 1 :])
        for card in below
    )
    return play_makes_rows or not play_makes_columns
