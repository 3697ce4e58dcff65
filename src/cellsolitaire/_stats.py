"""A player's record at one variant."""

from __future__ import annotations

from datetime import timedelta
from typing import SupportsIndex, final

import attrs

from ._arguments import instance, integer_in
from ._errors import SetupError
from ._game import Game


def _count(value: SupportsIndex) -> int:
    return integer_in(value, "a count", 0, 2**53)


def _count_or_none(value: SupportsIndex | None) -> int | None:
    return None if value is None else _count(value)


@final
@attrs.frozen(kw_only=True)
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

    def __attrs_post_init__(self) -> None:
        if not self.streak <= self.best_streak <= self.won <= self.played:
            raise SetupError("the figures need streak <= best_streak <= won <= played")
        time = self.best_time
        if time is not None and instance(time, timedelta, "best_time") <= timedelta(0):
            raise SetupError("best_time must be more than zero")

    def record(self, game: Game) -> Stats:
        """Add a game that the player has won or is leaving, and return the new record.

        A game that :attr:`~Game.can_finish` counts as won, and any other as lost.
        A game is recorded only if it :attr:`~Game.is_started`.
        """
        if not instance(game, Game, "game").is_started:
            return self
        if not game.can_finish:
            return attrs.evolve(self, played=self.played + 1, streak=0)
        times = filter(None, (self.best_time, game.elapsed))
        counts = (self.fewest_moves, game.move_count)
        return Stats(
            played=self.played + 1,
            won=self.won + 1,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best_time=min(times, default=None),
            fewest_moves=min(count for count in counts if count is not None),
        )
