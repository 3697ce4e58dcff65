"""The next move of a win.

Solving afresh for each hint could go round in circles: the win from position A may
begin by moving to B, and the win from B by moving back to A. It could also break the
last hint's promise, such as "Then the ace can be home in 3 more moves."

So hints keep to one winning line until more cards are home than ever before, and only
then solve afresh. That can happen at most 52 times, so following hints wins.

Each hint remembers the rest of its line for the next one. If the next one is asked in
another process, it finds the line again, because the same search always gives the same
line.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import SupportsIndex, final

import attrs

from .._arguments import instance
from .._deal import Deal
from .._engine.gestures import preference
from .._game import Game, as_game, latest_turns
from .._messages import phrases
from .._moves import Move, is_take_back
from .._position import Position
from .._turns import Turn, play_turn
from .._words.analysis import gain_sentence, translator_for
from .._words.moves import move_sentence
from .._words.words import Words
from ._results import SearchResult
from ._search.budget import MAX_POSITIONS, Deadline, limits
from ._solve import Solution, decide
from ._verdict import Verdict

# How many turns back to look for the start of a line. Each may cost a search.
_MOST_TURNS_BACK = 64
# For how many games at once a line is remembered.
_LINES_REMEMBERED = 1024


def _move_first(
    _: type, fields: list[attrs.Attribute[object]]
) -> list[attrs.Attribute[object]]:
    return sorted(fields, key=lambda field: field.name != "move")


@final
@attrs.frozen(field_transformer=_move_first)
class Hint(SearchResult):
    """What :func:`hint` returns. Its :attr:`moves` begin with :attr:`move`."""

    move: Move | None
    """The move to make, or ``None`` if there is none worth making.

    That is so if the game is won or proved lost. It is also so if no win was found and
    every move leads back to a position that the game has been in.
    """
    # The position and whether autoplay is on, which `hint` sets for `describe`.
    _before: tuple[Position, bool] | None = attrs.field(
        default=None, init=False, eq=False, repr=False
    )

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
        return translator.paragraph(filter(None, [what_moves, gain]))


def hint(
    game: Position | Deal | Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
    shorten: bool = True,
) -> Hint:
    """Suggest the next move of a short win or, if the search gives up, a sensible move.

    A player who follows the hints for a winnable game wins it, as
    :ref:`the guide <hint-promise>` explains. That relies on the game's history, so
    pass the :class:`~cellsolitaire.Game` if you have one. A position or a deal is
    treated as a new game with autoplay off.

    :param max_positions: the budget of each search. A hint may also search from the
        positions since a card last went home.
    :param timeout: how many seconds all of its searches may take.
    :param shorten: look for a win that is close to :func:`par`. With ``False`` a hint
        is quicker, but may waste strokes.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    game = as_game(game)
    instance(shorten, bool, "shorten")
    budget, deadline = limits(max_positions, timeout)
    position, autoplay = game.position, game.autoplay

    @functools.cache
    def solve(start: Position) -> Solution:
        return decide(start, autoplay, budget, deadline, shorten)

    remembered = tuple(_slot_for_line(game, budget, shorten))
    turns = _turns_since_progress(game)
    if remembered and turns:  # Just after progress there are no such turns.
        line = remembered
    elif solve(position).verdict is Verdict.UNWINNABLE:
        line = ()
    else:
        followed = _line_being_followed(turns, autoplay, solve)
        # If the searches gave up, the remembered line is still a win.
        line = followed or solve(position).moves or remembered

    verdict = Verdict.WINNABLE if line else solve(position).verdict
    move = _new_move(game) if verdict is Verdict.UNKNOWN else next(iter(line), None)
    if line:
        slot = _slot_for_line(game.play(line[0]), budget, shorten)
        # Games with the same history share a slot. A search that timed out may give
        # a different line, so its line may only fill an empty slot.
        if not (slot and deadline.has_passed):
            slot[:] = line[1:]
    result = Hint(move=move, verdict=verdict, moves=line)
    object.__setattr__(result, "_before", (position, autoplay))
    return result


def _slot_for_line(game: Game, budget: int, shorten: bool) -> list[Move]:
    """The list that holds the rest of this game's hinted line. It starts empty."""
    history = hash(tuple(turn.move for turn in latest_turns(game)))
    return _list_for(game.position, game.autoplay, history, budget, shorten)


@functools.lru_cache(maxsize=_LINES_REMEMBERED)
def _list_for(*key: object) -> list[Move]:
    """The same list each time for a key, so the cache is a bounded, thread-safe map."""
    return []


def _turns_since_progress(game: Game) -> Sequence[Turn]:
    """The turns since the game first had its highest number of cards home."""
    turns = game.turns
    home = [game.deal.position.home_count, *(turn.after.home_count for turn in turns)]
    return turns[home.index(max(home)) :]


def _line_being_followed(
    turns: Sequence[Turn], autoplay: bool, solve: Callable[[Position], Solution]
) -> tuple[Move, ...]:
    """The rest of the oldest win that these turns have followed. Empty if none is."""
    recent = turns[-_MOST_TURNS_BACK:]
    for start, first in enumerate(recent):
        played, found = recent[start:], solve(first.before)
        if found.verdict is Verdict.UNKNOWN:
            break  # Each search that gives up costs a whole budget.
        pairs = zip(played, found.moves, strict=False)
        # Whole turns are compared, not moves, as autoplay may have been switched.
        same = (play_turn(turn.before, move, autoplay) == turn for turn, move in pairs)
        if found.moves and all(same):
            return found.moves[len(played) :]
    return ()


def _new_move(game: Game) -> Move | None:
    """The most natural of the moves that lead to a position new to the game."""
    position = game.position
    seen = {position.key(), *(turn.before.key() for turn in latest_turns(game))}
    moves = (m for m in game.legal_moves() if game.play(m).position.key() not in seen)
    return min(
        moves, key=lambda m: (is_take_back(m), preference(position, m)), default=None
    )
