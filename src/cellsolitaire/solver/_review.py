"""Where a game was lost.

Every position that follows a lost one is lost too, so binary search finds the first.

There is one exception. A game is judged under the autoplay that it has now. If that is
on, an earlier turn made with autoplay off may be impossible to repeat, since it kept a
card that autoplay would have sent home. A lost position can then be followed by a
winnable one. Such turns cut the game into stretches, and each stretch gets a binary
search of its own, the latest first.
"""

from __future__ import annotations

import bisect
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._arguments import instance
from .._game import Game
from .._turns import Turn, play_turn
from ._search.budget import MAX_POSITIONS, Deadline, limits
from ._solve import decide
from ._verdict import Verdict


@final
@attrs.frozen
class Review:
    """What :func:`review` returns."""

    verdict: Verdict
    """Whether the game can be won as it stands."""
    last_winnable: Game | None
    """The game, undone to the latest position from which a win was found.

    It is the game itself if that can still be won, and ``None`` if no win was found at
    all. Redo leads from it back to the game.
    """
    losing_turn: Turn | None
    """The turn after :attr:`last_winnable`, if it was proved to throw the win away."""

    def to_dict(self) -> dict[str, Any]:
        """Every attribute as plain data, ready for :func:`json.dumps`.

        ``last_winnable`` has its number of ``turns``, its ``move_count`` and its
        ``position``. ``losing_turn`` has its ``move`` and its ``automatic`` moves.
        """
        game, turn = self.last_winnable, self.losing_turn
        return {
            "verdict": self.verdict.value,
            "last_winnable": None if game is None else _game_dict(game),
            "losing_turn": None if turn is None else _turn_dict(turn),
        }


def _game_dict(game: Game) -> dict[str, Any]:
    return {
        "turns": len(game.turns),
        "move_count": game.move_count,
        "position": game.position.to_dict(),
    }


def _turn_dict(turn: Turn) -> dict[str, Any]:
    return {
        "move": turn.move and str(turn.move),
        "automatic": list(map(str, turn.automatic)),
    }


def review(
    game: Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
) -> Review:
    """Find the last point at which a game could be won, and the turn that lost it.

    It uses binary search, so a game of 100 turns needs about 8 searches. Every earlier
    position is judged under the autoplay that the game has now, because undo does not
    change that setting. A game whose autoplay was switched on late may need more
    searches.

    :param max_positions: the budget of each search.
    :param timeout: how many seconds all of its searches may take.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    instance(game, Game, "game")
    past = _Past(game, *limits(max_positions, timeout))
    turns = game.turns
    now = len(turns)
    if past.verdict(now) is Verdict.WINNABLE:
        return Review(Verdict.WINNABLE, game, None)

    # The first position of each stretch.
    starts = [0]
    if game.autoplay:
        starts += (
            at
            for at, turn in enumerate(turns, 1)
            if not _can_repeat_with_autoplay(turn)
        )
    # Every position from this one on is proved lost.
    lost = now if past.verdict(now) is Verdict.UNWINNABLE else now + 1
    if starts[1:]:
        # With autoplay off every turn can be repeated, so one binary search covers the
        # whole game. What is lost with autoplay off is also lost with it on.
        lost = past.first_lost(0, lost, autoplay=False)
    start = lost
    while starts and start >= lost:
        start = starts.pop()
        lost = past.first_lost(min(start, lost), lost, autoplay=game.autoplay)

    won = past.last_won(lost)
    # If a search gave up, the binary search may have skipped this lost position.
    if start <= won + 1 < lost and past.verdict(won + 1) is Verdict.UNWINNABLE:
        lost = won + 1
    verdict = Verdict.UNWINNABLE if lost <= now else Verdict.UNKNOWN
    if won < 0:
        return Review(verdict, None, None)
    for _ in range(now - won):
        game = game.undo()
    return Review(verdict, game, turns[won] if lost == won + 1 else None)


def _can_repeat_with_autoplay(turn: Turn) -> bool:
    """Whether one move, with autoplay on, does what the turn did."""
    move = turn.move or turn.automatic[0]
    return play_turn(turn.before, move, True).after == turn.after


class _Past:
    """Verdicts on a game's positions, each known by how many turns led to it."""

    def __init__(self, game: Game, budget: int, deadline: Deadline) -> None:
        self._positions = [game.deal.position, *(turn.after for turn in game.turns)]
        self._autoplay, self._budget, self._deadline = game.autoplay, budget, deadline
        self._verdicts: dict[tuple[bytes, bool], Verdict] = {}
        self._latest_win = -1

    def verdict(self, at: int, autoplay: bool | None = None) -> Verdict:
        autoplay = self._autoplay if autoplay is None else autoplay
        position = self._positions[at]
        key = position.key(), autoplay
        if key not in self._verdicts:
            found = decide(position, autoplay, self._budget, self._deadline)
            self._verdicts[key] = found.verdict
        if self._verdicts[key] is Verdict.WINNABLE and autoplay == self._autoplay:
            self._latest_win = max(self._latest_win, at)
        return self._verdicts[key]

    def first_lost(self, start: int, end: int, *, autoplay: bool) -> int:
        """The earliest position from `start` that it proves lost, or else `end`."""

        def is_lost(at: int) -> bool:
            return self.verdict(at, autoplay) is Verdict.UNWINNABLE

        return bisect.bisect_left(range(end), True, start, key=is_lost)

    def last_won(self, end: int) -> int:
        """The latest position before `end` from which it finds a win, or else -1."""

        def is_not_won(at: int) -> bool:
            return self.verdict(at) is not Verdict.WINNABLE

        start = self._latest_win + 1
        return bisect.bisect_left(range(end), True, start, key=is_not_won) - 1
