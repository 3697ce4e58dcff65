"""Endings in which only one move leads to the shortest win."""

from datetime import timedelta
from random import Random
from typing import Any, SupportsIndex, final

import attrs

from .. import variants
from .._arguments import integer_in
from .._deal import Deal
from .._errors import NoDealFoundError
from .._game import Game
from .._messages import phrases
from .._moves import Move, count_strokes
from .._position import Position
from .._quoting import quoted
from .._rules import Rules
from .._turns import play_turn
from .._words.analysis import translator_for
from .._words.words import Words
from ._deals import MOST_DEALS, positions_in_all
from ._grades import POSITIONS_EACH
from ._results import plain_dict
from ._search.attempts import Attempts
from ._search.budget import Deadline, limits
from ._search.request import MOST_STROKES
from ._verdict import Verdict

_FEWEST_CHOICES = 5


@final
@attrs.frozen
class Puzzle:
    """What :func:`find_puzzle` returns. Judge each try with :func:`grade_move`."""

    game: Game
    """The position to play, as a new game with autoplay on."""
    moves: tuple[Move, ...]
    """One shortest win. Its first move has no equal, but later ones may have."""

    @property
    def strokes(self) -> int:
        """The game's par, in which the player must win."""
        return count_strokes(self.moves)

    def describe(self, words: Words | None = None) -> str:
        """The aim as a sentence, such as "Win in 5 strokes."

        :param words: the language. It is English if this is left out.
        """
        return translator_for(words).say(phrases.PUZZLE_AIM, self.strokes)

    def to_dict(self) -> dict[str, Any]:
        """The ``position``, ``strokes`` and ``moves``, ready for :func:`json.dumps`."""
        return plain_dict(self.game, "position") | plain_dict(self, "strokes", "moves")


def find_puzzle(
    rules: Rules | str,
    strokes: SupportsIndex,
    rng: Random | None = None,
    *,
    max_positions: SupportsIndex = POSITIONS_EACH,
    timeout: float | timedelta | Deadline | None = None,
) -> Puzzle:
    """A random ending that can be won in so many strokes, with only one first move.

    The position has at least five :meth:`~.Position.distinct_moves`. It is proved that
    only one of them begins a win in so many strokes, and that no win is shorter. The
    same seed may give another puzzle in another release or on the other back end, so
    to keep a puzzle, store its game.

    :param max_positions: the budget of each search.
    :param timeout: how many seconds all of its searches may take.
    :raises NoDealFoundError: when it gives up, as :func:`winnable_deal` does.
    :raises SetupError: unless ``strokes`` is from 1 to 1,023.
    """
    rules = variants.get(rules)
    strokes = integer_in(strokes, "strokes", 1, MOST_STROKES)
    budget, deadline = limits(max_positions, timeout)
    search = _PuzzleSearch(strokes, budget, deadline)
    for _ in range(MOST_DEALS):
        if puzzle := search.puzzle_in(Deal.random(rules, rng)):
            return puzzle
        if deadline.has_passed or search.spent >= positions_in_all(budget):
            break
    cause = "these rules seldom or never give one of that length"
    raise NoDealFoundError(
        f"found no {strokes}-stroke puzzle of {quoted(rules.name)}: "
        + ("the time ran out" if deadline.has_passed else cause)
    )


class _PuzzleSearch:
    """Looks for a puzzle at the end of one short win after another."""

    def __init__(self, strokes: int, budget: int, deadline: Deadline) -> None:
        self._strokes, self._limits, self.spent = strokes, (budget, deadline), 0

    def puzzle_in(self, deal: Deal) -> Puzzle | None:
        position = Game(deal, autoplay=True).position
        win = Attempts(position, True, *self._limits)
        win.find_win()
        win.shorten(most_beams=2)
        self.spent += win.spent
        left = win.strokes
        for count, move in enumerate(win.moves):
            if left == self._strokes and move.is_stroke:
                if self._is_only_answer(position, move):
                    return Puzzle(Game(position, autoplay=True), win.moves[count:])
                break
            position = play_turn(position, move, True).after
            left -= move.is_stroke
        return None

    def _is_only_answer(self, position: Position, answer: Move) -> bool:
        """Given that `answer` wins in time, whether nothing does so or does better."""
        moves = position.distinct_moves()
        if len(moves) < _FEWEST_CHOICES or position.autoplay_moves():
            return False
        return self._has_no_win(position, self._strokes - 1) and all(
            self._has_no_win(
                play_turn(position, move, True).after, self._strokes - move.is_stroke
            )
            for move in moves
            if move != answer
        )

    def _has_no_win(self, position: Position, strokes: int) -> bool:
        """Whether it is proved that no win takes so many strokes or fewer."""
        attempts = Attempts(position, True, *self._limits)
        verdict = attempts.find_win_within(strokes)
        self.spent += attempts.spent
        return verdict is Verdict.UNWINNABLE
