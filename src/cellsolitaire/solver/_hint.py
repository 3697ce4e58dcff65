"""The next move of a win.

Solving afresh at each move can go round in circles. The line from position A may begin
by moving to B, and the line from B by moving back to A. So a hint must continue the
line that earlier hints were following. Nothing is stored between hints. But the same
search always gives the same line, so that line can be found again by searching from the
earlier position where it began.

Which position was that? A move that can never be reversed, such as sending a card home,
begins a new *stage* of the game. A hint searches from the positions of the present
stage, oldest first, and takes the first line that the game has followed all the way to
the present position. For example, the stage is A, B, C. The line from A began with the
move to B, but the player then left it to reach C. The line from B does not lead to C
either. So the hint is the first move of the line from C.

If the player follows that hint, the next hint rejects A and B for the same reasons, and
continues the line from C. So hints keep to one line until it wins or a new stage
begins. A game has only so many stages, so following hints always wins in the end.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._arguments import instance
from .._cards import PACK
from .._engine.gestures import preference
from .._engine.piles import cards_in, rulebook_of
from .._game import Game, latest_turns
from .._moves import FIRST_CELL, HOME, Move, is_take_back, target_of
from .._position import Position
from .._turns import Turn, play_turn
from ._search.budget import MAX_POSITIONS, Deadline, position_budget
from ._solve import Solution, Verdict, decide

# The most turns that a hint goes through one by one, so that a long game stays quick.
_MEMORY = 256
# Each search that gives up costs a whole budget, so a hint stops after this many.
_MOST_GIVEN_UP = 3


@final
@attrs.frozen
class Hint:
    """What :func:`hint` returns."""

    move: Move | None
    """The move to make, even without a win; ``None`` if the game is won or stuck."""
    verdict: Verdict
    """Whether the game can be won from here."""
    moves: tuple[Move, ...]
    """The whole win, :attr:`move` first; empty unless one was found."""

    def to_dict(self) -> dict[str, Any]:
        """The three attributes as plain data, ready for :func:`json.dumps`."""
        return {
            "move": self.move and str(self.move),
            "verdict": self.verdict.value,
            "moves": list(map(str, self.moves)),
        }


def hint(
    game: Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
    shorten: bool = False,
) -> Hint:
    """Suggest the next move of a win or, with no win in sight, a sensible move.

    Once a hint says that the game is winnable, following hints with the same arguments
    wins, if no search gives up. A game that is played by hints from its deal is won
    even if some run out of budget. That rests on the game's own turns, so it holds
    after a save and a load. See :ref:`what hints promise <hint-promise>`.

    :param max_positions: the budget of each search. A hint may search from several
        earlier turns too, but stops once three searches have given up.
    :param timeout: how many seconds all of its searches may take.
    :param shorten: spend a little longer, to follow a line with fewer strokes.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    instance(game, Game, "game")
    instance(shorten, bool, "shorten")
    budget, deadline = position_budget(max_positions), Deadline(timeout)
    history = _History(
        game, lambda start: decide(start, game.autoplay, budget, deadline, shorten)
    )

    verdict = history.solution_from(history.now).verdict
    if verdict is not Verdict.UNWINNABLE:
        for start in history.possible_starts():
            found = history.solution_from(start)
            is_followed = history.followed_until(start) == history.now
            if found.verdict is Verdict.WINNABLE and is_followed:
                moves = found.moves[history.now - start :]
                return Hint(moves[0] if moves else None, Verdict.WINNABLE, moves)
    return Hint(_sensible_move(game), verdict, ())


class _History:
    """The latest positions of a game, and the winning line from each.

    It goes back as far as the latest turn that no hint could have suggested, since no
    line can have been followed through that turn. Positions are known by their index,
    from 0 for the oldest to `now` for the present one.
    """

    def __init__(self, game: Game, solve: Callable[[Position], Solution]) -> None:
        self._turns = [*itertools.takewhile(_could_be_hinted, latest_turns(game))][::-1]
        self._positions = [*(turn.before for turn in self._turns), game.position]
        self.now = len(self._turns)
        self._autoplay, self._solve = game.autoplay, solve
        self._solutions: dict[Position, Solution] = {}
        self._given_up = 0

    def possible_starts(self) -> Iterator[int]:
        """Where the line that is being followed may have begun, in the order to try."""
        stage = self._start_of_stage(self.now)
        yield stage
        if self.solution_from(stage).verdict is Verdict.UNKNOWN:
            # That search also gave up when this stage began. The hint given then had no
            # new line to change to, so it continued a line from an earlier stage.
            yield from self._starts_of_earlier_lines()
        # Next, the rest of this stage. If it is very long, most of it is skipped: only
        # every 256th position is tried, and then each position since the last of those.
        checkpoints = range(stage, self.now + 1, _MEMORY)
        yield from checkpoints[1:]
        yield from range(checkpoints[-1] + 1, self.now + 1)
        # The present position was among those, so this is reached only if its search
        # gave up. The game may still be on a line from one of the positions left out.
        yield from reversed(range(max(0, self.now - _MEMORY + 1), checkpoints[-1]))

    def _starts_of_earlier_lines(self) -> Iterator[int]:
        """Where each line began, if the game has followed hints from position 0.

        Such a game leaves one line only for the line from the start of a new stage. So
        the stage in which it left a line shows where the next line began.
        """
        start = 0
        yield start
        while (later := self._start_of_stage(self.followed_until(start))) > start:
            start = later
            yield start

    def solution_from(self, at: int) -> Solution:
        position = self._positions[at]
        if position not in self._solutions:
            if self._given_up == _MOST_GIVEN_UP:
                return Solution(Verdict.UNKNOWN, (), 0)
            self._solutions[position] = self._solve(position)
            self._given_up += self._solutions[position].verdict is Verdict.UNKNOWN
        return self._solutions[position]

    def followed_until(self, start: int) -> int:
        """The last position that the game reached along the line from `start`."""
        at = start
        for move in self.solution_from(start).moves[: self.now - start]:
            turn = self._turns[at]
            # Whole turns are compared, not moves, as autoplay may have been switched.
            if play_turn(turn.before, move, self._autoplay) != turn:
                break
            at += 1
        return at

    def _start_of_stage(self, at: int) -> int:
        """The first position of the stage that this position is in."""
        left = _work_left(self._positions[at])
        while at and _work_left(self._positions[at - 1]) == left:
            at -= 1
        return at


def _work_left(position: Position) -> int:
    """A number that no move raises. A move that lowers it begins a new stage.

    It counts the unbuilt cards: those that lie on a card that they could not be moved
    onto. Once such a card has moved, it cannot go back. It also counts the cards that
    are not home, unless the rules let a card be taken back.
    """
    takes = rulebook_of(position).takes
    pairs = (pair for column in position.columns for pair in itertools.pairwise(column))
    unbuilt = sum(card.index not in takes[base.index] for base, card in pairs)
    not_home = len(PACK) - position.home_count
    return unbuilt if position.rules.take_back else unbuilt + not_home


def _could_be_hinted(turn: Turn) -> bool:
    """Whether a hint could have suggested this turn.

    A hint is always a player's move, and it always takes the first empty cell or space.
    """
    if turn.move is None:
        return False
    position, target = turn.before, target_of(turn.move)
    if target == HOME or cards_in(position, target):
        return True
    first = 0 if target < FIRST_CELL else FIRST_CELL
    return all(cards_in(position, pile) for pile in range(first, target))


def _sensible_move(game: Game) -> Move | None:
    """A move for when no win is known.

    It prefers a position that the game has not been in lately, then a move that is not
    a take-back, and then what a tap would choose.
    """
    position = game.position
    recent = itertools.islice(latest_turns(game), _MEMORY)
    seen = {position.key(), *(turn.before.key() for turn in recent)}

    def rank(move: Move) -> tuple[bool, bool, int]:
        is_seen = game.play(move).position.key() in seen
        return is_seen, is_take_back(move), preference(position, move)

    return min(position.legal_moves(), key=rank, default=None)
