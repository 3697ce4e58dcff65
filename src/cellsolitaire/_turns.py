"""Turns, and the stacks that keep them for undo and redo."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias, final

import attrs

from ._moves import Move, is_take_back
from ._position import Position, play_all


@final
@attrs.frozen
class Turn:
    """What one undo takes back: a player's move and the automatic moves after it."""

    before: Position
    """The position before any of it."""
    move: Move | None
    """The player's move; ``None`` if autoplay or :meth:`Game.finish` acted alone."""
    automatic: tuple[Move, ...]
    """The moves home that followed, in order."""
    after: Position
    """The position after all of it."""
    autoplay: bool = attrs.field(default=False, eq=False, repr=False)
    """Whether autoplay was on when the turn was made. Equality ignores it."""

    def steps(self) -> tuple[Move, ...]:
        """Every move of the turn for an animation, split by :meth:`Position.steps`."""
        own = () if self.move is None else self.before.steps(self.move)
        return own + self.automatic


def automatic_moves(move: Move, moved: Position) -> tuple[Move, ...]:
    """What autoplay sends home from `moved`, the position that a move has just made."""
    # The player needs a move in which to cover a card that was taken back.
    return () if is_take_back(move) else moved.autoplay_moves()


def make_turn(
    before: Position, move: Move | None, automatic: tuple[Move, ...], autoplay: bool
) -> Turn:
    """A turn whose automatic moves are given. Each move is played, and so checked."""
    moved = before if move is None else before.play(move)
    return Turn(before, move, automatic, play_all(moved, automatic), autoplay)


def play_turn(before: Position, move: Move, autoplay: bool) -> Turn:
    """The turn that a move makes, with what autoplay sends home if it is on."""
    moved = before.play(move)
    automatic = automatic_moves(move, moved) if autoplay else ()
    return Turn(before, move, automatic, play_all(moved, automatic), autoplay)


def with_inferred_autoplay(turns: Sequence[Turn], autoplay: bool) -> list[Turn]:
    """Work out `Turn.autoplay` for turns that were stored without it.

    Autoplay was on if it sent a card home, and off if it left a card waiting. A turn
    that shows neither gets the setting of the next turn, or in the end `autoplay`.
    """
    inferred = []
    for turn in reversed(turns):
        if turn.automatic:
            # `Game.finish` also makes a turn without a move, with autoplay on or off.
            may_be_finish = turn.move is None and turn.after.is_won
            autoplay = autoplay or not may_be_finish
        elif autoplay and turn.move and automatic_moves(turn.move, turn.after):
            autoplay = False
        if turn.autoplay != autoplay:
            turn = Turn(turn.before, turn.move, turn.automatic, turn.after, autoplay)
        inferred.append(turn)
    return inferred[::-1]


# A linked list of (latest turn, earlier turns). Games share their earlier turns, so a
# move takes constant time. The links are plain tuples, because Python can free a long
# chain of those without overflowing the stack.
Stack: TypeAlias = "tuple[Turn, Stack] | None"


def top_down(stack: Stack) -> Iterator[Turn]:
    while stack is not None:
        turn, stack = stack
        yield turn


def same_moves(first: Stack, second: Stack) -> bool:
    """Whether two stacks hold the same moves. From one deal, those make equal turns."""
    while first is not second:
        if first is None or second is None:
            return False
        (one, first), (other, second) = first, second
        if (one.move, one.automatic) != (other.move, other.automatic):
            return False
    return True
