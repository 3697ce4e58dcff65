"""Which layout a board's lines are in, and what is said when that is in doubt."""

import contextlib
import enum
import re
import warnings
from itertools import pairwise, zip_longest

from ..._cards import Rank
from ..._engine.rulebook import rulebook_for
from ..._errors import ParseError, SetupError
from ..._quoting import quoted
from .columns import ADD_COLONS, read_columns
from .rows import FILL_GAPS, Grid
from .sheet import Columns, Sheet


class Layout(enum.Enum):
    """What the lines of cards in a :ref:`board <boards>` are."""

    COLUMNS = "columns"
    """A line for each column, buried card first. A blank line is a space."""
    ROWS = "rows"
    """The cards as they lie on a screen, buried row first."""
    PACK = "pack"
    """All 52 cards in dealing order, on any number of lines."""

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise SetupError(
            f"a layout is 'columns', 'rows' or 'pack', not {quoted(value)}"
        )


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


def arranged(sheet: Sheet, named: Layout | None) -> Columns:
    """The one board that fits. In doubt, 0.1.0's board and a warning, or an error."""
    columns, grid = [], None
    with contextlib.suppress(ParseError):
        columns = read_columns(sheet)
    with contextlib.suppress(ParseError):
        grid = Grid(sheet)
    layout = named or _evident(sheet, columns, grid)
    if not named and _may_hold_cells(sheet):
        doubt = _CELLS
    elif layout is None:
        doubt = _EITHER
    elif not named and layout is Layout.ROWS and grid and grid.may_have_lost_gaps():
        doubt = _GAPS
    else:
        return read_columns(sheet) if layout is Layout.COLUMNS else Grid(sheet).columns
    if board := _as_released(sheet, columns, grid):
        warnings.warn(f"read as it seems, but {doubt}", AmbiguousBoardWarning, 3)
        return board
    raise ParseError(doubt, sheet.body[0].number)


def _evident(sheet: Sheet, columns: Columns, grid: Grid | None) -> Layout | None:
    """The layout that the text shows, by the first of these signs that it has."""
    lengths, width = sheet.lengths, sheet.rules.columns
    if sheet.ruler.text or any(None in line.entries for line in sheet.body):
        has_bullets = all(re.match(r"\s*[-*]\s[^-*]+$", x.text) for x in sheet.body)
        is_list = sheet.colons or (has_bullets and not sheet.ruler.text)
        return None if columns and is_list else Layout.ROWS
    if (lengths == sheet.dealt_rows) != (lengths == sheet.dealt_columns):
        return Layout.ROWS if lengths == sheet.dealt_rows else Layout.COLUMNS
    if grid and grid.has_inner_gap():
        return None if columns and sheet.colons else Layout.ROWS
    if not _tapers(width, *lengths):
        return Layout.COLUMNS
    if not columns:
        return Layout.COLUMNS if sheet.colons else Layout.ROWS
    is_export = sheet.is_pysolfc and _is_playable(sheet, columns)
    is_list = is_export or len(sheet.colons) == width
    return Layout.COLUMNS if is_list and not (grid and grid.has_blank_gaps()) else None


def _as_released(sheet: Sheet, columns: Columns, grid: Grid | None) -> Columns:
    """The board that 0.1.0 read from a doubtful text, or no columns if it refused."""
    layout, top, bottom = _evident(sheet, columns, grid), sheet.body[0], sheet.body[-1]
    is_placed = grid and (grid.shows_gaps() or not grid.may_have_lost_gaps())
    rows = grid.columns if grid and is_placed else []
    if sheet.colons or layout is Layout.COLUMNS:
        return columns
    if layout is Layout.ROWS:
        is_like_deal = sheet.lengths == sheet.dealt_rows
        return [] if is_like_deal and not _is_playable(sheet, rows) else rows
    if None in top.entries:  # A bullet, or a gap.
        return []
    if grid and grid.has_blank_gaps():
        return [] if _is_playable(sheet, columns) else rows
    has_blank = any(top.number < blank < bottom.number for blank in sheet.blanks)
    has_space = has_blank and len(top.cards) < sheet.rules.columns
    closed_up = [[card for card in pile if card] for pile in zip_longest(*columns)]
    is_likelier = _is_playable(sheet, columns) and not _is_playable(sheet, closed_up)
    return columns if has_space or is_likelier else []


def _is_playable(sheet: Sheet, columns: Columns) -> bool:
    """In play, a card gets deeper than the deal goes only by being built there."""
    takes = rulebook_for(sheet.rules, Rank.ACE).takes
    heights = zip(columns, sheet.dealt_columns, strict=False)
    runs = [column[height - 1 :] for column, height in heights]
    return all(b.index in takes[a.index] for run in runs for a, b in pairwise(run))


def _may_hold_cells(sheet: Sheet) -> bool:
    """Whether the top line could be the cells. Refuse such a line beside a deal."""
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
