"""The library's errors. `IllegalMoveError` is in `_refusals`, since it needs `Move`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._cards import Card


class CellSolitaireError(Exception):
    """The base of every error that this library raises for bad input."""


class SetupError(CellSolitaireError, ValueError):
    """An argument is invalid, such as impossible rules or a deal number of 0."""


class ParseError(CellSolitaireError, ValueError):
    """Text that cannot be read. The message says what is wrong, and where."""

    line: int | None
    """The line at fault, counted from 1, or ``None`` if no one line is."""
    missing: tuple[Card, ...]
    """The cards that a board lacks, for an entry screen to mark. Otherwise empty."""
    repeated: tuple[Card, ...]
    """The cards that a board has more than once. Otherwise empty."""

    def __init__(
        self,
        message: str,
        line: int | None = None,
        *,
        missing: Iterable[Card] = (),
        repeated: Iterable[Card] = (),
    ) -> None:
        super().__init__(message, line)
        self.line, self.missing, self.repeated = line, tuple(missing), tuple(repeated)

    def __str__(self) -> str:
        place = "" if self.line is None else f"line {self.line}: "
        return f"{place}{self.args[0]}"


class UnknownVariantError(CellSolitaireError, LookupError):
    """No variant has that name. The message suggests the nearest."""


class NoDealFoundError(CellSolitaireError):
    """The search for a winnable deal gave up."""
