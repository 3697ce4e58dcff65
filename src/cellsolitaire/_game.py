"""A game in progress: turns, undo and redo, autoplay and the clock."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import timedelta
from operator import attrgetter
from typing import Any, SupportsIndex, TypeAlias, final

import attrs

from ._arguments import duration, instance
from ._deal import Deal, as_position
from ._engine.autoplay import finishing_moves
from ._errors import SetupError
from ._messages.printed import board_text
from ._moves import Move
from ._position import Position, as_move
from ._refusals import IllegalMoveError
from ._rules import Rules
from ._turns import (
    Stack,
    Turn,
    make_turn,
    play_turn,
    same_moves,
    top_down,
    with_inferred_autoplay,
)
from ._win import Win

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
    setting and clock. Equality ignores :attr:`undo_count` and :attr:`first_win`.
    ``str(game)`` is the board, for people to read.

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
    undo_count: int
    """How many of the player's moves have been undone. Redo does not lower it."""
    first_win: Win | None
    """The figures of the first win, or ``None`` until every card has been home.

    It stays, whatever is undone or played, until the game is restarted.
    """
    _done: Stack
    _undone: Stack

    def __init__(self, deal: Deal | Position, *, autoplay: bool = False) -> None:
        deal = Deal.from_position(deal) if isinstance(deal, Position) else deal
        instance(deal, Deal, "deal", "see Game.new and Deal.from_position")
        instance(autoplay, bool, "autoplay")
        waiting = deal.position.autoplay_moves() if autoplay else ()
        turn = make_turn(deal.position, None, waiting, autoplay)
        done, no_time = (turn, None) if waiting else None, timedelta(0)
        win = Win(0, 0, no_time, 0) if turn.after.is_won else None
        self.__attrs_init__(deal, autoplay, no_time, 0, 0, 0, win, done, None)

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
        """Whether the player has made a move, even one that was then undone."""
        return self.move_count > 0 or self.undo_count > 0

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
        moved = turn.move is not None
        return self._changed(
            move_count=self.move_count - moved,
            strokes=self.strokes - (turn.move is not None and turn.move.is_stroke),
            undo_count=self.undo_count + moved,
            _done=done,
            _undone=(turn, self._undone),
        )

    def redo(self) -> Game:
        """Play the last undone turn again. If there is none, the game is unchanged."""
        if self._undone is None:
            return self
        return self._with_turn(*self._undone)

    def restart(self) -> Game:
        """Start the same deal again as a new game, with the same autoplay."""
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
        game = self._changed(autoplay=on)
        waiting = self.position.autoplay_moves() if on else ()
        return game._with_automatic_turn(waiting) if waiting else game

    def tick(self, seconds: float | timedelta) -> Game:
        """Add time to the clock. Nothing else changes the clock, not even undo.

        While the game :attr:`is_won`, the clock stands still.

        :raises SetupError: if the time is negative or not finite.
        """
        passed = duration(seconds, "a tick")
        if self.is_won:
            return self
        if passed > timedelta.max - self.elapsed:
            raise SetupError("the clock cannot count that far")
        return self._changed(elapsed=self.elapsed + passed)

    def _with_automatic_turn(self, automatic: tuple[Move, ...]) -> Game:
        turn = make_turn(self.position, None, automatic, self.autoplay)
        return self._with_turn(turn, None)

    def _with_turn(self, turn: Turn, undone: Stack) -> Game:
        moves, strokes, win = self.move_count, self.strokes, self.first_win
        if turn.move is not None:
            moves, strokes = moves + 1, strokes + turn.move.is_stroke
        if win is None and not any(turn.after.columns) and turn.after.is_won:
            win = Win(moves, strokes, self.elapsed, self.undo_count)
        # Every move comes through here, so it does not use the slower `_changed`.
        game = object.__new__(Game)
        game.__attrs_init__(
            self.deal,
            self.autoplay,
            self.elapsed,
            moves,
            strokes,
            self.undo_count,
            win,
            (turn, self._done),
            undone,
        )
        return game

    def _changed(self, **changes: object) -> Game:
        """A copy with other values in some fields."""
        game = object.__new__(Game)
        values: Iterator[Any] = map(changes.get, _FIELDS, _values_of(self))
        game.__attrs_init__(*values)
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
        turns = self.turns + undone
        played = [(turn.move, turn.automatic) for turn in turns]
        settings = len(undone), self.autoplay, self.elapsed
        result = self.undo_count, self.first_win
        autoplay_by_turn = [turn.autoplay for turn in turns]
        return _replayed, (self.deal, played, *settings, *result, autoplay_by_turn)


_FIELDS = tuple(attrs.fields_dict(Game))
_values_of = attrgetter(*_FIELDS)


def from_turns(
    deal: Deal,
    turns: Iterable[Turn],
    undone: int,
    autoplay: bool,
    elapsed: timedelta,
    undo_count: int = 0,
    first_win: Win | None = None,
) -> Game:
    """A game from turns that need no checking. The last `undone` of them are undone.

    Undos and a win that the turns show are counted, even if the arguments lack them.
    """
    game = Game(deal)._changed(autoplay=autoplay, elapsed=elapsed)
    for turn in turns:
        game = game._with_turn(turn, None)
    for _ in range(undone):
        game = game.undo()
    return game._changed(
        undo_count=max(undo_count, game.undo_count),
        first_win=first_win or game.first_win,
    )


def _replayed(
    deal: Deal,
    played: list[_Played],
    undone: int,
    autoplay: bool,
    elapsed: timedelta,
    undo_count: int = 0,
    first_win: Win | None = None,
    autoplay_by_turn: list[bool] | None = None,
) -> Game:
    """Unpickle a game. Stored pickles name this, and may lack the last arguments."""
    position, turns = deal.position, []
    for at, (move, automatic) in enumerate(played):
        was_on = autoplay_by_turn[at] if autoplay_by_turn else False
        turns.append(make_turn(position, move, automatic, was_on))
        position = turns[-1].after
    if autoplay_by_turn is None:
        turns = with_inferred_autoplay(turns, autoplay)
    return from_turns(deal, turns, undone, autoplay, elapsed, undo_count, first_win)


def with_setting(game: Game, autoplay: bool) -> Game:
    """The game with another autoplay setting. No waiting card is sent home."""
    return game if game.autoplay == autoplay else game._changed(autoplay=autoplay)


def games_before(game: Game) -> Iterator[tuple[Game, Turn]]:
    """Each turn, oldest first, after the game as it stood then, but with no clock."""
    before = Game(game.deal)
    for turn in game.turns:
        before = with_setting(before, turn.autoplay)
        yield before, turn
        before = before._with_turn(turn, None)


def as_game(start: Position | Deal | Game, what: str = "game") -> Game:
    """Accept a game, or a position or a deal as a new game with autoplay off."""
    if isinstance(start, Game):
        return start
    return Game(start if isinstance(start, Deal) else as_position(start, what))


def position_and_autoplay(
    start: Position | Deal | Game, what: str
) -> tuple[Position, bool]:
    """Where play starts, and whether autoplay is on. `what` names the argument."""
    return as_position(start, what), isinstance(start, Game) and start.autoplay


def latest_turns(game: Game) -> Iterator[Turn]:
    """The turns played, latest first. It is lazy, unlike `Game.turns`."""
    return top_down(game._done)


def undone_turns(game: Game) -> tuple[Turn, ...]:
    """What can be redone, in the order that it would be."""
    return tuple(top_down(game._undone))
