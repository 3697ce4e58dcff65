"""A game in progress: turns, undo and redo, autoplay and the clock."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import SupportsIndex, TypeAlias, final

import attrs

from ._arguments import duration, instance
from ._deal import Deal
from ._engine.autoplay import finishing_moves
from ._errors import SetupError
from ._messages.printed import board_text
from ._moves import Move
from ._position import Position, as_move
from ._quoting import quoted
from ._refusals import IllegalMoveError
from ._rules import Rules
from ._turns import Stack, Turn, make_turn, play_turn, same_moves, top_down

# A turn without its positions: the player's move, and the automatic ones.
_Played: TypeAlias = tuple[Move | None, tuple[Move, ...]]

# For the programmer: a note appears in a traceback, but not in `str(error)`.
_AUTOPLAY_NOTE = (
    "Autoplay is on, and has sent cards home. Moves that were found without it, such "
    "as those of solve(deal) or game.line, will not fit this game. Use solve(game), or "
    "play them with autoplay off."
)


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Game:
    """A deal and its history. Every change returns a new game.

    Two games are equal when they have the same deal, turns, undone turns, autoplay
    setting and clock. ``str(game)`` is the board, for people to read.

    :param deal: how the game begins. For a position, :meth:`Deal.from_position` is
        called for you.
    :param autoplay: whether cards go home by themselves, from the deal on.
        :attr:`Rules.autoplay` says which.
    """

    deal: Deal
    """How the game began."""
    autoplay: bool
    """Whether cards go home by themselves after each move, except a take-back."""
    elapsed: timedelta
    """The time played: the sum of all calls of :meth:`tick`."""
    move_count: int
    """How many moves the player has made, not counting those undone."""
    strokes: int
    """How many of those moves were not to a foundation. Autoplay does not affect it."""
    _done: Stack
    _undone: Stack

    def __init__(self, deal: Deal | Position, *, autoplay: bool = False) -> None:
        deal = Deal.from_position(deal) if isinstance(deal, Position) else deal
        instance(deal, Deal, "deal", "see Game.new and Deal.from_position")
        instance(autoplay, bool, "autoplay")
        waiting = deal.position.autoplay_moves() if autoplay else ()
        done = (make_turn(deal.position, None, waiting), None) if waiting else None
        self.__attrs_init__(deal, autoplay, timedelta(0), 0, 0, done, None)

    @classmethod
    def new(
        cls,
        rules: Rules | str,
        number: SupportsIndex | None = None,
        *,
        autoplay: bool = False,
    ) -> Game:
        """Start the deal with that number, or a random one.

        :raises UnknownVariantError: if no variant has that name.
        :raises SetupError: unless the number is from 1 to 2³³ - 1.
        """
        deal = Deal.random(rules) if number is None else Deal.from_number(rules, number)
        return cls(deal, autoplay=autoplay)

    @property
    def rules(self) -> Rules:
        """The variant being played."""
        return self.deal.rules

    @property
    def position(self) -> Position:
        """The current board."""
        return self.deal.position if self._done is None else self._done[0].after

    @property
    def is_started(self) -> bool:
        """Whether the player has made a move, counting those that can be redone."""
        return self.move_count > 0 or any(turn.move for turn in top_down(self._undone))

    @property
    def is_won(self) -> bool:
        """Whether every card is home."""
        return self.position.is_won

    @property
    def is_stuck(self) -> bool:
        """Whether the game is unfinished and no move is legal."""
        return self.position.is_stuck

    @property
    def can_finish(self) -> bool:
        """Whether moves to the foundations alone would win. True once won, too."""
        return self.position.can_finish

    @property
    def can_undo(self) -> bool:
        """Whether there is a turn to take back."""
        return self._done is not None

    @property
    def can_redo(self) -> bool:
        """Whether an undone turn can be played again."""
        return self._undone is not None

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Every turn that is not undone, oldest first. It is rebuilt on each access."""
        return tuple(top_down(self._done))[::-1]

    @property
    def last_turn(self) -> Turn | None:
        """The latest turn that is not undone, or ``None`` at the deal."""
        return None if self._done is None else self._done[0]

    @property
    def line(self) -> tuple[Move, ...]:
        """Every move from the deal to this position, the automatic ones too."""
        moves = (move for turn in self.turns for move in (turn.move, *turn.automatic))
        return tuple(filter(None, moves))

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, as :meth:`Position.legal_moves` lists them."""
        return self.position.legal_moves()

    def play(self, move: Move | str) -> Game:
        """Play one turn: a move or its notation, then autoplay if that is on.

        Undone turns can no longer be redone. With autoplay on, play the moves of
        ``solve(game)`` and not those of ``solve(game.deal)``, which assume it is off.

        :raises IllegalMoveError: if the move is illegal.
        :raises ParseError: if the text is not a move.
        """
        before = self.position
        try:
            turn = play_turn(before, as_move(before, move), self.autoplay)
        except IllegalMoveError as error:
            if self.autoplay and any(each.automatic for each in top_down(self._done)):
                error.add_note(_AUTOPLAY_NOTE)
            raise
        return self._with_turn(turn, None)

    def undo(self) -> Game:
        """Take back a whole turn. If there is none, the game is returned unchanged."""
        if self._done is None:
            return self
        turn, done = self._done
        return self._with_turns(turn, -1, done, (turn, self._undone))

    def redo(self) -> Game:
        """Play the last undone turn again. If there is none, the game is unchanged."""
        if self._undone is None:
            return self
        return self._with_turn(*self._undone)

    def restart(self) -> Game:
        """Start the same deal again, with the clock at zero and the same autoplay."""
        return Game(self.deal, autoplay=self.autoplay)

    def finish(self) -> Game:
        """Send every card home in one turn, which can be undone and is not a move.

        Unless :attr:`can_finish` is true, the game is returned unchanged.
        """
        if self.is_won or not self.can_finish:
            return self
        return self._with_automatic_turn(finishing_moves(self.position))

    def with_autoplay(self, on: bool) -> Game:
        """Switch autoplay on or off. Past turns stay as they were.

        Switching it on sends any waiting cards home at once, in a turn that can be
        undone and is not counted as a move. Like any turn, that one clears what could
        be redone. If no card is waiting, redo still works.
        """
        if instance(on, bool, "autoplay") == self.autoplay:
            return self
        game = self._with_settings(on, self.elapsed)
        waiting = self.position.autoplay_moves() if on else ()
        return game._with_automatic_turn(waiting) if waiting else game

    def tick(self, seconds: float | timedelta) -> Game:
        """Add time to the clock. Nothing else changes the clock, not even undo.

        :raises SetupError: if the time is negative or not finite.
        """
        passed = duration(seconds, "a tick")
        if passed > timedelta.max - self.elapsed:
            raise SetupError("the clock cannot count that far")
        return self._with_settings(self.autoplay, self.elapsed + passed)

    def _with_automatic_turn(self, automatic: tuple[Move, ...]) -> Game:
        return self._with_turn(make_turn(self.position, None, automatic), None)

    def _with_turn(self, turn: Turn, undone: Stack) -> Game:
        return self._with_turns(turn, 1, (turn, self._done), undone)

    def _with_turns(self, turn: Turn, sign: int, done: Stack, undone: Stack) -> Game:
        """The game with new stacks. `sign` is 1 if `turn` is played, -1 if undone."""
        moves = self.move_count + sign * (turn.move is not None)
        strokes = self.strokes + sign * (turn.move is not None and turn.move.is_stroke)
        game = object.__new__(Game)
        game.__attrs_init__(
            self.deal, self.autoplay, self.elapsed, moves, strokes, done, undone
        )
        return game

    def _with_settings(self, autoplay: bool, elapsed: timedelta) -> Game:
        game = object.__new__(Game)
        turns = self.move_count, self.strokes, self._done, self._undone
        game.__attrs_init__(self.deal, autoplay, elapsed, *turns)
        return game

    def _summary(self) -> tuple[object, ...]:
        return self.deal, self.position, self.move_count, self.autoplay, self.elapsed

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (
            self._summary() == other._summary()
            and same_moves(self._done, other._done)
            and same_moves(self._undone, other._undone)
        )

    def __hash__(self) -> int:
        return hash(self._summary())

    def __str__(self) -> str:
        deal = "" if self.deal.number is None else f", deal {self.deal.number}"
        moves = f"{self.move_count} move{'' if self.move_count == 1 else 's'}"
        return board_text(self.position, f"{self.rules.title}{deal}, {moves}")

    def __repr__(self) -> str:
        return f"<Game of {self.deal!r} at move {self.move_count}>"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        # Use a flat list: pickle would recurse once for each link of a stack.
        undone = undone_turns(self)
        played = [(turn.move, turn.automatic) for turn in self.turns + undone]
        return _replayed, (self.deal, played, len(undone), self.autoplay, self.elapsed)


def from_turns(
    deal: Deal, turns: Iterable[Turn], undone: int, autoplay: bool, elapsed: timedelta
) -> Game:
    """A game from turns that need no checking. The last `undone` of them are undone."""
    game = Game(deal)._with_settings(autoplay, elapsed)
    for turn in turns:
        game = game._with_turn(turn, None)
    for _ in range(undone):
        game = game.undo()
    return game


def _replayed(
    deal: Deal, played: list[_Played], undone: int, autoplay: bool, elapsed: timedelta
) -> Game:
    """Unpickle a game. Released pickles name this function."""
    position, turns = deal.position, []
    for move, automatic in played:
        turns.append(make_turn(position, move, automatic))
        position = turns[-1].after
    return from_turns(deal, turns, undone, autoplay, elapsed)


def as_position(start: Position | Deal | Game, what: str = "position") -> Position:
    """Accept a position, or the current position of a deal or a game."""
    return position_and_autoplay(start, what)[0]


def position_and_autoplay(
    start: Position | Deal | Game, what: str
) -> tuple[Position, bool]:
    """Where play starts, and whether autoplay is on. `what` names the argument."""
    if isinstance(start, Position):
        return start, False
    if not isinstance(start, Deal | Game):
        raise SetupError(
            f"{what} must be a Position, Deal or Game, not {quoted(start)}"
        )
    return start.position, isinstance(start, Game) and start.autoplay


def latest_turns(game: Game) -> Iterator[Turn]:
    """The turns played, latest first. It is lazy, unlike `Game.turns`."""
    return top_down(game._done)


def undone_turns(game: Game) -> tuple[Turn, ...]:
    """What can be redone, in the order that it would be."""
    return tuple(top_down(game._undone))
