"""Where a game was lost."""

import bisect
import functools
import itertools
from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple, SupportsIndex, final

import attrs

from .._arguments import instance
from .._game import Game, with_setting
from .._messages import phrases
from .._position import Position
from .._turns import Turn
from .._words.analysis import translator_for
from .._words.words import Words
from ._results import plain_dict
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
    all. Redo leads from it back to the game. Its autoplay is the game's, unless only
    the setting that the player had at the time leads to a win.
    """
    losing_turn: Turn | None
    """The turn after :attr:`last_winnable`, if it was proved to throw the win away."""

    def describe(self, words: Words | None = None) -> str:
        """The verdict as a player reads it, and where the game was lost if it was.

        :param words: the language. It is English if this is left out.
        """
        translator, last = translator_for(words), self.last_winnable
        if last is not None and last.is_won:
            return translator.say(phrases.WON)
        if last is None or self.verdict is Verdict.WINNABLE:
            return self.verdict.describe(words)
        number, is_lost = last.move_count, self.verdict is Verdict.UNWINNABLE
        if self.losing_turn and self.losing_turn.move:
            phrase, number = phrases.LOST_BY_MOVE, number + 1
        elif self.losing_turn or (is_lost and not last.can_redo):
            # With nothing to redo, only its autoplay differs from the game's.
            phrase = phrases.LOST_BY_AUTOPLAY
        else:
            phrase = phrases.WINNABLE_AFTER if number else phrases.WINNABLE_AT_START
        cause = translator.say(phrase, number=number)
        return translator.paragraph([self.verdict.describe(words), cause])

    def to_dict(self) -> dict[str, Any]:
        """Every attribute as plain data, ready for :func:`json.dumps`.

        ``last_winnable`` has its number of ``turns``, its ``move_count`` and its
        ``position``. ``losing_turn`` has its ``move`` and its ``automatic`` moves.
        """
        game, turn = self.last_winnable, self.losing_turn
        return {
            "verdict": self.verdict.value,
            "last_winnable": game
            and {
                "turns": len(game.turns),
                **plain_dict(game, "move_count", "position"),
            },
            "losing_turn": turn and plain_dict(turn, "move", "automatic"),
        }


def review(
    game: Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
) -> Review:
    """Find the last point at which a game could be won, and the turn that lost it.

    It uses binary search, so a game of 100 turns needs about 8 searches. Each turn is
    judged under the autoplay with which it was played.

    :param max_positions: the budget of each search.
    :param timeout: how many seconds all of its searches may take.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    instance(game, Game, "game")
    budget, deadline = limits(max_positions, timeout)

    @functools.cache
    def verdict_on(position: Position, autoplay: bool) -> Verdict:
        return decide(position, autoplay, budget, deadline).verdict

    if verdict_on(game.position, game.autoplay) is Verdict.WINNABLE:
        return Review(Verdict.WINNABLE, game, None)
    turns, stretches = game.turns, _stretches(game)
    last_won, first_lost = _turning_point(stretches.pop(), verdict_on)
    verdict = Verdict.UNKNOWN if first_lost is None else Verdict.UNWINNABLE
    while last_won is None and stretches:
        last_won, first_lost = _turning_point(stretches.pop(), verdict_on)
    if last_won is None:
        return Review(verdict, None, None)

    earlier = game
    for _ in turns[last_won.turns :]:
        earlier = earlier.undo()
    if verdict_on(earlier.position, game.autoplay) is not Verdict.WINNABLE:
        earlier = with_setting(earlier, last_won.autoplay)
    is_proved = first_lost is not None and first_lost.turns == last_won.turns + 1
    return Review(verdict, earlier, turns[last_won.turns] if is_proved else None)


class _Moment(NamedTuple):
    """A position that a game was in after so many turns, and its autoplay then."""

    turns: int
    position: Position
    autoplay: bool


def _stretches(game: Game) -> list[list[_Moment]]:
    """A game's moments, cut wherever the player switched autoplay off.

    Within a stretch, every moment after a lost one is lost too. But switching autoplay
    off can save a game that autoplay would lose.
    """
    moments = []
    for count, turn in enumerate(game.turns):
        # Switching autoplay on, and the turn that this makes, happen in one moment.
        if turn.move or not count:
            moments.append(_Moment(count, turn.before, turn.autoplay))
        moments.append(_Moment(count + 1, turn.after, turn.autoplay))
    moments.append(_Moment(len(game.turns), game.position, game.autoplay))
    stretches = [moments[:1]]
    for before, moment in itertools.pairwise(moments):
        if before.autoplay and not moment.autoplay:
            stretches.append([])
        if moment != before:
            stretches[-1].append(moment)
    return stretches


def _turning_point(
    stretch: list[_Moment], verdict_on: Callable[[Position, bool], Verdict]
) -> tuple[_Moment | None, _Moment | None]:
    """The last moment from which a win is found, and the first that is proved lost."""
    found: dict[Verdict, list[int]] = {verdict: [] for verdict in Verdict}

    def judge(at: int) -> Verdict:
        verdict = verdict_on(stretch[at].position, stretch[at].autoplay)
        found[verdict].append(at)
        return verdict

    # Between the wins and the losses there may be moments on which the search gives up.
    # So one binary search looks for the losses' start, and another for the wins' end.
    moments = range(len(stretch))
    won, lost = found[Verdict.WINNABLE], found[Verdict.UNWINNABLE]
    judge(moments[-1])
    bisect.bisect_left(moments, True, key=lambda at: judge(at) is Verdict.UNWINNABLE)
    undecided = moments[max(won, default=-1) + 1 : min(lost, default=None)]
    bisect.bisect_left(
        undecided, True, key=lambda at: judge(at) is not Verdict.WINNABLE
    )
    return stretch[max(won)] if won else None, stretch[min(lost)] if lost else None
