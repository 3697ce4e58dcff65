"""What the solver's results have in common."""

import enum
from typing import Any

import attrs

from .._moves import Move, count_strokes
from .._position import Position
from ._verdict import Verdict


def plain_dict(result: object, *names: str) -> dict[str, Any]:
    """The named attributes of a result, as plain data for JSON."""
    return {name: _plain(getattr(result, name)) for name in names}


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if isinstance(value, enum.Enum | Move):
        return str(value)
    return value.to_dict() if isinstance(value, Position) else value


@attrs.frozen
class SearchResult:
    """A verdict, with its win if there is one."""

    verdict: Verdict
    """Whether the game can be won."""
    moves: tuple[Move, ...]
    """The moves of the win, to pass one by one to ``play``. Empty if none was found."""

    @property
    def strokes(self) -> int | None:
        """How many of the moves do not go home, or ``None`` if no win was found."""
        return count_strokes(self.moves) if self.verdict is Verdict.WINNABLE else None

    def to_dict(self) -> dict[str, Any]:
        """Every attribute as plain data, ready for :func:`json.dumps`."""
        fields = (field.name for field in attrs.fields(type(self)) if field.init)
        return plain_dict(self, *fields, "strokes")
