"""Whether a board's lines are its columns or its rows, and so where each card lies."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count, pairwise, zip_longest
from typing import NoReturn, TypeAlias

from ..._cards import Card
from ..._deal import Deal
from ..._engine.piles import rulebook_of
from ..._errors import ParseError
from ..._position import Position
from ..._rules import Rules
from .lines import Sheet
from .rows import aligned_rows, field_rows, from_rows, has_inner_gap

_Columns: TypeAlias = list[list[Card]]

_ADD_COLONS = "start each column with a colon, giving an empty one a colon alone"
_FILL_GAPS = "put -- in every gap, at the end of a row too"


def columns_of(sheet: Sheet, rules: Rules) -> _Columns:
    """Go by the surest clue that there is, and refuse to guess."""
    width, dealt = rules.columns, Deal.from_number(rules, 1).position
    if not any(sheet.lengths):
        return [[]] * width
    _refuse_unlabelled_cells(sheet, dealt)
    # What the board is, if its lines are its columns.
    columns = _with_spaces(sheet, width)
    if sheet.has_colons:
        return columns or _miscounted(sheet, width)
    if columns and not sheet.ruler and _could_be_bullets(sheet):
        raise _unclear(sheet, width, "the first marks could be bullets or gaps")
    if sheet.marks_rows:
        columns = None
    if columns and sheet.lengths == shapes(dealt)[0] and sheet.lengths[0] != width:
        return columns
    return _by_spacing(sheet, columns, dealt) or _by_shape(sheet, columns, dealt)


def _by_spacing(
    sheet: Sheet, columns: _Columns | None, dealt: Position
) -> _Columns | None:
    """The board read as rows, if separators or blanks show where their gaps are."""
    width = len(dealt.columns)
    fields = field_rows(sheet, width)
    if fields and (not columns or has_inner_gap(fields)):
        return from_rows(sheet, fields, width)
    try:
        if not (aligned := aligned_rows(sheet, width)):
            return None
        rows, is_sure = aligned
        found = from_rows(sheet, rows, width)
    except ParseError:
        if not columns and (sheet.marks_rows or _is_tapering(sheet.lengths, width)):
            raise
        return None
    if not is_sure:
        fault = "it is unclear which columns are empty: put -- for each"
        raise ParseError(fault, sheet.body[0].number)
    if sheet.marks_rows or has_inner_gap(rows):
        return found
    # Indentation may be only for looks, if the board makes sense without it.
    as_columns = columns and _could_be_played(columns, dealt)
    as_deal = sheet.lengths == shapes(dealt)[1] and not _could_be_played(found, dealt)
    if as_columns or as_deal:
        raise _unclear(sheet, width, "it is unclear whether the indentation means gaps")
    return found


def _by_shape(sheet: Sheet, columns: _Columns | None, dealt: Position) -> _Columns:
    width, lengths = len(dealt.columns), sheet.lengths
    rows = [line.entries for line in sheet.body]
    is_deal_by_columns, is_deal_by_rows = (lengths == shape for shape in shapes(dealt))
    is_whole = is_deal_by_rows or all(len(row) >= width for row in rows)
    fills_gaps = not all(map(all, rows[1:]))
    if fills_gaps or (is_whole and not columns):
        return from_rows(sheet, rows, width)
    if not columns:
        if not sheet.marks_rows and not _is_tapering(lengths, width):
            _miscounted(sheet, width)
        problem = f"too few lines for {width} columns, and as rows they hide their gaps"
        if sheet.marks_rows or len(rows) > width:
            problem = "these rows do not show where their gaps are"
    elif is_deal_by_rows != is_deal_by_columns:
        return columns if is_deal_by_columns else from_rows(sheet, rows, width)
    elif _could_be_rows(sheet, dealt):
        problem = "the board is ambiguous, for its lines could be columns or rows"
    else:
        return columns
    raise _unclear(sheet, width, problem)


def _unclear(sheet: Sheet, width: int, problem: str) -> ParseError:
    return ParseError(
        f"{problem}: {_ADD_COLONS}; or, for rows, {_FILL_GAPS}, or put the numbers "
        f"1 to {width} above the columns, lined up with them",
        sheet.body[0].number,
    )


def shapes(position: Position) -> tuple[list[int], list[int]]:
    """How many cards are in each column, and how many in each row."""
    rows = zip_longest(*position.columns)
    return list(map(len, position.columns)), [len(r) - r.count(None) for r in rows]


def _refuse_unlabelled_cells(sheet: Sheet, dealt: Position) -> None:
    """A fresh deal with one more line, just long enough for the cards in its cells."""
    held, lengths = len(dealt.rules.filled_cells), sheet.lengths
    if not held or "cells" in sheet.headers:
        return
    for shape in shapes(dealt):
        if lengths in ([*shape, held], [held, *shape]):
            line = sheet.body[-1 if lengths[:-1] == shape else 0]
            raise ParseError(
                "if these cards are in the cells, start their line with 'Cells:'; if "
                "the cells are empty, add the line 'Cells: -'",
                line.number,
            )


def _could_be_bullets(sheet: Sheet) -> bool:
    return all(line.words[0] in "-*" and all(line.entries[1:]) for line in sheet.body)


def _with_spaces(sheet: Sheet, width: int) -> _Columns | None:
    """The lines as columns, with blank lines as spaces if just one way adds up."""
    if len(sheet.body) == width:
        return [line.cards for line in sheet.body]
    first, last = sheet.body[0].number, sheet.body[-1].number
    by_number = {line.number: line.cards for line in sheet.body}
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


def _could_be_rows(sheet: Sheet, dealt: Position) -> bool:
    """Whether lines that add up as columns might be rows with their gaps closed."""
    width, takes = len(dealt.columns), rulebook_of(dealt).takes
    lines = [line.cards for line in sheet.body]
    numbers = range(sheet.body[0].number, sheet.body[-1].number)
    has_space = len(lines[0]) < width and not sheet.blanks.isdisjoint(numbers)
    if has_space or not _is_tapering(sheet.lengths, width):
        return False
    play_makes_rows = all(
        any(card.index in takes[base.index] for base in above)
        for above, below in pairwise(lines[len(dealt.columns[0]) - 1 :])
        for card in below
    )
    return play_makes_rows or not _could_be_played(lines, dealt)


def _could_be_played(columns: _Columns, dealt: Position) -> bool:
    """In play, a card gets deeper than the deal goes only by being built there."""
    return all(
        card.index in rulebook_of(dealt).takes[base.index]
        for column, at_first in zip(columns, dealt.columns, strict=False)
        for base, card in pairwise(column[len(at_first) - 1 :])
    )
