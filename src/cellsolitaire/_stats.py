"""A player's record at one variant."""

from __future__ import annotations

from datetime import timedelta
from typing import Any, SupportsIndex, TypeVar, final

import attrs

from ._arguments import instance, integer_in
from ._errors import SetupError
from ._game import Game

_Figure = TypeVar("_Figure", int, timedelta)


def _count(value: SupportsIndex) -> int:
    return integer_in(value, "a count", 0, 2**53)


def _count_or_none(value: SupportsIndex | None) -> int | None:
    return None if value is None else _count(value)


def _microseconds(value: SupportsIndex) -> int:
    return integer_in(value, "total_microseconds", 0, 10**29)


def _least(*figures: _Figure | None) -> _Figure | None:
    return min((figure for figure in figures if figure is not None), default=None)


@final
@attrs.frozen(kw_only=True, getstate_setstate=False)
class Stats:
    """A record of games. Keep one for each variant, starting from ``Stats()``.

    :raises SetupError: if the figures cannot all be true.
    """

    played: int = attrs.field(default=0, converter=_count)
    """How many games were recorded."""
    won: int = attrs.field(default=0, converter=_count)
    """How many of them were won."""
    streak: int = attrs.field(default=0, converter=_count)
    """The wins since the last loss."""
    best_streak: int = attrs.field(default=0, converter=_count)
    """The most wins in a row."""
    best_time: timedelta | None = None
    """The quickest win, leaving out games whose clock never ticked."""
    fewest_moves: int | None = attrs.field(default=None, converter=_count_or_none)
    """The lowest :attr:`Game.move_count` of a win."""
    fewest_strokes: int | None = attrs.field(default=None, converter=_count_or_none)
    """The fewest strokes of a win. It does not depend on how the cards went home."""
    total_strokes: int = attrs.field(default=0, converter=_count)
    """The strokes of the :attr:`wins_with_strokes`, added up."""
    wins_with_strokes: int = attrs.field(default=0, converter=_count)
    """The wins whose strokes are known. That leaves out those from a version 1 file."""
    total_microseconds: int = attrs.field(default=0, converter=_microseconds)
    """The times of the :attr:`wins_with_time`, added up."""
    wins_with_time: int = attrs.field(default=0, converter=_count)
    """Those of the :attr:`wins_with_strokes` whose clock ticked."""

    def __attrs_post_init__(self) -> None:
        if not self.streak <= self.best_streak <= self.won <= self.played:
            raise SetupError("the figures need streak <= best_streak <= won <= played")
        time = self.best_time
        if time is not None and instance(time, timedelta, "best_time") <= timedelta(0):
            raise SetupError("best_time must be more than zero")
        if not self.wins_with_time <= self.wins_with_strokes <= self.won:
            raise SetupError(
                "the figures need wins_with_time <= wins_with_strokes <= won"
            )
        longest = self.wins_with_time * (timedelta.max // timedelta.resolution)
        has_stray_strokes = self.total_strokes and not self.wins_with_strokes
        if self.total_microseconds > longest or has_stray_strokes:
            raise SetupError("a total is too large for its number of wins")

    @property
    def win_rate(self) -> float | None:
        """The share of the games that were won, from 0 to 1; ``None`` before any."""
        return self.won / self.played if self.played else None

    @property
    def mean_strokes(self) -> float | None:
        """The mean strokes of the :attr:`wins_with_strokes`, or ``None``."""
        wins = self.wins_with_strokes
        return self.total_strokes / wins if wins else None

    @property
    def mean_time(self) -> timedelta | None:
        """The mean time of the :attr:`wins_with_time`, or ``None``."""
        wins = self.wins_with_time
        return self.total_microseconds // wins * timedelta.resolution if wins else None

    def record(self, game: Game) -> Stats:
        """Add a game that the player has won or is leaving, and return the new record.

        It records the game's :attr:`~Game.first_win`. Without one, a game that
        :attr:`~Game.can_finish` counts as won, and any other as lost. A game is
        recorded only if it :attr:`~Game.is_started`.
        """
        if not instance(game, Game, "game").is_started:
            return self
        win = game.finish().first_win
        if win is None:
            return attrs.evolve(self, played=self.played + 1, streak=0)
        microseconds = win.elapsed // timedelta.resolution
        return Stats(
            played=self.played + 1,
            won=self.won + 1,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best_time=_least(self.best_time, win.elapsed or None),
            fewest_moves=_least(self.fewest_moves, win.move_count),
            fewest_strokes=_least(self.fewest_strokes, win.strokes),
            total_strokes=self.total_strokes + win.strokes,
            wins_with_strokes=self.wins_with_strokes + 1,
            total_microseconds=self.total_microseconds + microseconds,
            wins_with_time=self.wins_with_time + bool(win.elapsed),
        )

    def __getstate__(self) -> dict[str, Any]:
        return attrs.asdict(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Through __init__, so that a field that a stored pickle lacks gets its default.
        type(self).__init__(self, **state)
