"""Which layout a board's lines are in, and what is said when that is in doubt."""

import contextlib
import enum
import re
from itertools import pairwise
from typing import NoReturn

from ..._arguments import shown
from ..._cards import Rank
from ..._errors import ParseError, SetupError
from .columns import ADD_COLONS, Columns, as_columns, is_playable, read_columns
from .rows import FILL_GAPS, Grid, read_rows
from .sheet import Sheet


class Layout(enum.Enum):
    """What the lines of cards in a :ref:`board <boards>` are."""

    COLUMNS = "columns"
    """A line for each column, buried card first. A blank line is a space."""
    ROWS = "rows"
    """The cards as they lie on a screen, buried row first."""
    PACK = "pack"
    """All 52 cards in dealing order, on any number of lines."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise SetupError(f"a layout is 'columns', 'rows' or 'pack', not {shown(value)}")


class AmbiguousBoardWarning(UserWarning):
    """A board was read the likeliest way, but its text fits another board too."""


_EITHER = (
    "the lines are ambiguous, and could be columns or rows: name the layout; or "
    f"{ADD_COLONS}; or put the column numbers above the rows, and {FILL_GAPS}"
)
_GAPS = (
    "it is unclear which columns are empty, since pasting loses gaps and indentation: "
    f"{FILL_GAPS}; or, if the cards are in their places, name the layout 'rows'"
)
_CELLS = (
    "it is unclear whether a line of cards is the cells: if so, start their line with "
    "'Cells:'; if the cells are empty, add the line 'Cells: -'"
)


def arranged(sheet: Sheet, named: Layout | None) -> tuple[Columns | None, str]:
    """The columns, and any doubt. In doubt, there are none unless 0.1.0 read some."""
    if not any(sheet.lengths):
        return [[]] * sheet.rules.columns, ""
    columns, grid = as_columns(sheet), None
    with contextlib.suppress(ParseError):
        grid = read_rows(sheet)
    layout = named or _evident(sheet, columns, grid)
    doubt = _CELLS if not named and _may_hold_cells(sheet) else ""
    if layout is Layout.COLUMNS:
        return columns if doubt else read_columns(sheet), doubt
    if layout is Layout.ROWS:
        grid = grid or read_rows(sheet)
        if named or grid.is_sure:
            return grid.columns, doubt
        is_fit = sheet.lengths != sheet.dealt_rows or is_playable(sheet, grid.columns)
        return grid.columns if grid.shows_gaps and is_fit else None, doubt or _GAPS
    return columns and _likelier(sheet, columns, grid), _EITHER


def _likelier(sheet: Sheet, columns: Columns, grid: Grid | None) -> Columns | None:
    """The columns or the rows, if play could have made only one of them."""
    rows = grid.columns if grid and grid.shows_gaps else None
    if sheet.colons or (not rows and [] in columns[: len(sheet.body)]):
        return columns
    if not is_playable(sheet, columns):
        return rows
    is_tie = grid and (rows or grid.has_blanks or is_playable(sheet, grid.columns))
    return None if is_tie or len(sheet.body) <= len(sheet.dealt_rows) else columns


def _evident(sheet: Sheet, columns: Columns | None, grid: Grid | None) -> Layout | None:
    """The layout that the text shows, by the first of these signs that it has."""
    lengths, width = sheet.lengths, sheet.rules.columns
    is_marked = sheet.ruler.text or not all(all(line.entries) for line in sheet.body)
    if is_marked or (grid and grid.has_inner_gap and lengths != sheet.dealt_columns):
        has_bullets = all(re.match(r"\s*[-*]\s[^-*]+$", x.text) for x in sheet.body)
        is_list = sheet.colons or (has_bullets and not sheet.ruler.text)
        return None if columns and is_list else Layout.ROWS
    if columns and grid and grid.shows_gaps and lengths != sheet.dealt_rows:
        return Layout.COLUMNS if lengths == sheet.dealt_columns else None
    if len(sheet.colons) == len(lengths) == width or not _tapers(width, *lengths):
        return Layout.COLUMNS
    if (lengths == sheet.dealt_columns) != (lengths == sheet.dealt_rows):
        return Layout.ROWS if lengths == sheet.dealt_rows else Layout.COLUMNS
    if not columns:
        return Layout.COLUMNS if sheet.colons else Layout.ROWS
    return Layout.COLUMNS if sheet.is_pysolfc and is_playable(sheet, columns) else None


def _may_hold_cells(sheet: Sheet) -> bool:
    """Whether an unlabelled line is the cells: beneath a deal, or above some rows."""
    rules, lengths = sheet.rules, sheet.lengths
    shapes = sheet.dealt_columns, sheet.dealt_rows
    if "cells" in sheet.headers or not rules.cells or lengths in shapes:
        return False
    for end, rest in (0, lengths[1:]), (-1, lengths[:-1]):
        if 0 < len(rules.filled_cells) == lengths[end] and rest in shapes:
            raise ParseError(_CELLS, sheet.body[end].number)
    top, has_home = sheet.body[0], "foundations" in sheet.headers
    held = len(top.words) if has_home else sum(c.rank > Rank.ACE for c in top.cards)
    is_bare = not sheet.ruler.text and top.number not in sheet.colons
    rest_fits = bool(sheet.blanks) or _tapers(rules.columns, *lengths[1:])
    return is_bare and held <= rules.cells and rest_fits


def _tapers(*lengths: int) -> bool:
    """No row is empty, or longer than the one above it."""
    return all(above >= below > 0 for above, below in pairwise(lengths))
