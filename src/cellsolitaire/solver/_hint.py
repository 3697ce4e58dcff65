"""The next move of a win.

Solving afresh at each move can go round in circles. The line from position A may begin
by moving to B, and the line from B by moving back to A. So a hint must continue the
line that earlier hints were following. Nothing is stored between hints. But the same
search always gives the same line, so that line can be found again by searching from the
earlier position where it began.

Which position was that? A move that can never be reversed begins a new *stage* of the
game (see `_work_left`). A hint searches from the positions of the present stage, oldest
first, and takes the first line that the game has followed all the way to the present
position. For example, the stage is A, B, C. The line from A began with the move to B,
but the player then left it to reach C. The line from B does not lead to C either. So
the hint is the first move of the line from C.

If the player follows that hint, the next hint rejects A and B for the same reasons, and
continues the line from C. So hints keep to one line until it wins or a new stage
begins. A game has only so many stages, so following hints wins in the end. That holds
as long as each hint has the same arguments and no search gives up.
`_History.possible_starts` says what is tried when a search does give up, and in a very
long stage.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._arguments import instance
from .._cards import PACK
from .._deal import Deal
from .._engine.gestures import preference
from .._engine.piles import cards_in, rulebook_of
from .._game import Game, latest_turns, position_and_autoplay
from .._messages import phrases
from .._moves import FIRST_CELL, HOME, Move, count_strokes, is_take_back, target_of
from .._position import Position
from .._turns import Turn, play_turn
from .._words.analysis import gain_sentence, translator_for
from .._words.moves import move_sentence
from .._words.words import Words
from ._search.budget import MAX_POSITIONS, Deadline, limits
from ._solve import Solution, decide
from ._verdict import Verdict

# How many of the latest positions a hint may search from, one by one. It keeps a long
# game quick. A move for a lost game also tries not to repeat this many positions.
_RECENT = 256
# Each search that gives up costs a whole budget. After this many, no more are begun.
_MOST_GIVEN_UP = 3


@final
@attrs.frozen(getstate_setstate=False)
class Hint:
    """What :func:`hint` returns."""

    move: Move | None
    """The move to make. It is ``None`` only if the game is won or stuck.

    A lost game gets a move too, so look at :attr:`verdict` before you promise a win.
    """
    verdict: Verdict
    """Whether the game can be won from here."""
    moves: tuple[Move, ...]
    """The whole win, which begins with :attr:`move`. Empty if none was found."""
    # The position and whether autoplay is on, which `describe` needs.
    _before: tuple[Position, bool] | None = attrs.field(
        default=None, eq=False, repr=False, kw_only=True, alias="_before"
    )

    @property
    def strokes(self) -> int | None:
        """How many of the moves do not go home, or ``None`` if no win was found."""
        return count_strokes(self.moves) if self.verdict is Verdict.WINNABLE else None

    def describe(self, words: Words | None = None) -> str:
        """The hint as a player reads it: what moves, and what that leads to.

        For example: "The 6 of spades moves from column 1 to cell a. Then the ace of
        clubs can be home in 3 more moves." If no win was found, it says that first.

        :param words: the language. It is English if this is left out.
        """
        translator = translator_for(words)
        if self._before is None or self.move is None:
            is_won = self.verdict is Verdict.WINNABLE and self.move is None
            return (
                translator.say(phrases.WON) if is_won else self.verdict.describe(words)
            )
        position, autoplay = self._before
        what_moves = move_sentence(translator, position, self.move)
        if not self.moves:
            return translator.paragraph([self.verdict.describe(words), what_moves])
        gain = gain_sentence(translator, position, self.moves, autoplay)
        return translator.paragraph([what_moves, gain])

    def to_dict(self) -> dict[str, Any]:
        """Every attribute as plain data, ready for :func:`json.dumps`."""
        return {
            "move": self.move and str(self.move),
            "verdict": self.verdict.value,
            "moves": list(map(str, self.moves)),
            "strokes": self.strokes,
        }

    def __getstate__(self) -> dict[str, Any]:
        return attrs.asdict(self, recurse=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # So that a pickle from before `_before` was added gets its default.
        type(self).__init__(self, **state)


def hint(
    game: Position | Deal | Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
    shorten: bool = False,
) -> Hint:
    """Suggest the next move of a win or, if no win is found, a sensible move.

    A player who follows the hints for a winnable game wins it, as
    :ref:`the guide <hint-promise>` explains. That relies on the game's history, so
    pass the :class:`~cellsolitaire.Game` if you have one. A position or a deal is
    treated as a new game with autoplay off.

    :param max_positions: the budget of each search. A hint may search from several
        earlier turns too.
    :param timeout: how many seconds all of its searches may take.
    :param shorten: search a little longer, to follow a win with fewer strokes.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    position, autoplay = position_and_autoplay(game, "game")
    if not isinstance(game, Game):
        game = Game(position)
    instance(shorten, bool, "shorten")
    budget, deadline = limits(max_positions, timeout)
    history = _History(
        game, lambda start: decide(start, autoplay, budget, deadline, shorten)
    )

    verdict = history.solution_from(history.now).verdict
    if verdict is not Verdict.UNWINNABLE:
        for start in history.possible_starts():
            found = history.solution_from(start)
            is_followed = history.followed_until(start) == history.now
            if found.verdict is Verdict.WINNABLE and is_followed:
                moves = found.moves[history.now - start :]
                move = moves[0] if moves else None
                return Hint(move, found.verdict, moves, _before=(position, autoplay))
    return Hint(_sensible_move(game), verdict, (), _before=(position, autoplay))


class _History:
    """The latest positions of a game, and the winning line from each.

    It begins after the latest turn that no line could contain, since no line can have
    been followed through that turn. Positions are known by their index,
    from 0 for the oldest to `now` for the present one.
    """

    def __init__(self, game: Game, solve: Callable[[Position], Solution]) -> None:
        self._turns = [*itertools.takewhile(_may_be_from_a_line, latest_turns(game))][
            ::-1
        ]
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
            # The same search must have given up when this stage began, too. A hint
            # asked for then had no new line, so it continued one from an earlier stage.
            yield from self._starts_of_earlier_lines()
        # Next, the rest of this stage. In a very long one, only every 256th position is
        # tried, and then each position after the last of these checkpoints. So a line
        # may be dropped at a checkpoint for the checkpoint's own line. A checkpoint is
        # always tried again, so that line is then followed until the stage ends.
        checkpoints = range(stage, self.now + 1, _RECENT)
        yield from checkpoints[1:]
        yield from range(checkpoints[-1] + 1, self.now + 1)
        # The present position was among those, so we get here only if its search gave
        # up. As a last resort, try the recent positions before the last checkpoint, in
        # this stage or an earlier one. The nearest is the likeliest, so it goes first.
        yield from reversed(range(max(0, self.now - _RECENT + 1), checkpoints[-1]))

    def _starts_of_earlier_lines(self) -> Iterator[int]:
        """Where each line began, supposing that the player has only followed hints.

        The first line began at the oldest position. Hints change to another line only
        at the start of a stage. So if the game followed a line into some later stage
        and then left it, the next line began at the start of that stage.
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
                return Solution(Verdict.UNKNOWN, (), 0)  # As if this one gave up too.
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


def _may_be_from_a_line(turn: Turn) -> bool:
    """False for two kinds of turn that the solver's lines never contain.

    One is a turn of automatic moves alone. The other is a move to an empty cell or a
    space that is not the first of its kind.
    """
    if turn.move is None:
        return False
    position, target = turn.before, target_of(turn.move)
    if target == HOME or cards_in(position, target):
        return True
    # Piles are numbered from 0 for the columns, and from FIRST_CELL for the cells.
    first = 0 if target < FIRST_CELL else FIRST_CELL
    return all(cards_in(position, pile) for pile in range(first, target))


def _sensible_move(game: Game) -> Move | None:
    """A move for when no win is known.

    It prefers a position that the game has not been in lately, then a move that is not
    a take-back, and then what a tap would choose.
    """
    position = game.position
    recent = itertools.islice(latest_turns(game), _RECENT)
    seen = {position.key(), *(turn.before.key() for turn in recent)}

    def rank(move: Move) -> tuple[bool, bool, int]:
        is_seen = game.play(move).position.key() in seen
        return is_seen, is_take_back(move), preference(position, move)

    return min(position.legal_moves(), key=rank, default=None)
