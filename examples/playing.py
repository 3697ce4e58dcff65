"""What the terminal, desktop and web games all ask of the library."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from cellsolitaire import (
    Card,
    Cell,
    Column,
    Foundation,
    Game,
    Move,
    Pile,
    Position,
    Rules,
    SetupError,
    Spaces,
    Suit,
    solver,
)

SECONDS = 10  # How long a player is kept waiting for a search.

LEVELS = {level.value: level for level in solver.Difficulty}
DEAL_KINDS = ("winnable", *LEVELS, "random")


class BestLine(NamedTuple):
    strokes: int
    is_par: bool


class WayBack(NamedTuple):
    """How many turns to undo for a game that can be won, and its autoplay then."""

    turns: int
    autoplay: bool


def deal_kinds(rules: Rules) -> list[str]:
    """The kinds of deal that a variant has. With no cells, say, none is easy."""
    levels = [level.value for level in solver.difficulties(rules)]
    return [kind for kind in DEAL_KINDS if kind in levels or kind not in LEVELS]


def way_back(
    game: Game, timeout: float | solver.Deadline = SECONDS, **budget: int
) -> WayBack | None:
    """How far back a game could still be won; `None` if no such turn was found.

    Pass `max_positions` to limit the memory that the search takes.
    """
    earlier = solver.review(game, timeout=timeout, **budget).last_winnable
    return earlier and WayBack(len(game.turns) - len(earlier.turns), earlier.autoplay)


def go_back(game: Game, way: WayBack) -> Game:
    """Undo in the game as it is now, whose clock ran on during the search."""
    for _ in range(way.turns):
        game = game.undo()
    return game.with_autoplay(way.autoplay)


def best_line(won: Game, timeout: float | solver.Deadline, **budget: int) -> BestLine:
    """The fewest strokes known to win a game's deal, the player's own included.

    Pass `max_positions` to limit the memory that the search takes.
    """
    par = solver.par(won.deal, timeout=timeout, **budget)
    strokes = won.strokes if par.strokes is None else min(par.strokes, won.strokes)
    return BestLine(strokes, strokes == par.at_least)


def piles(position: Position) -> dict[Pile, tuple[Card, ...]]:
    """Every pile and its cards: the cells, the foundations, then the columns."""
    return {
        **{Cell(i): (card,) if card else () for i, card in enumerate(position.cells)},
        **{Foundation(suit): position.foundation(suit) for suit in Suit},
        **{Column(i): cards for i, cards in enumerate(position.columns)},
    }


def empty_mark(position: Position, pile: Pile) -> str:
    """What to draw in a pile while it is empty: the rank that it takes, if just one."""
    if isinstance(pile, Foundation):
        return position.base_rank.label
    if isinstance(pile, Cell) or position.rules.spaces is Spaces.ANY:
        return ""
    return (
        position.space_rank.label if position.space_rank else "\N{MULTIPLICATION SIGN}"
    )


def landing(position: Position, move: Move) -> Pile:
    """A move's target among `piles`, where each suit has a foundation of its own."""
    is_home = isinstance(move.target, Foundation)
    return Foundation(position.cards_for(move)[0].suit) if is_home else move.target


def lift(position: Position, card: Card | str) -> Move:
    """A move that stands for picking a card up, since any target carries the same."""
    return position.move_for(card, Foundation())


def drop(position: Position, card: Card | str, under: Iterable[Pile]) -> Move | None:
    """What letting go of a card means, over piles that come nearest first.

    That is a legal move if there is one, and `None` if the card was only put back.
    """
    moves = [position.move_for(card, pile) for pile in under]
    if not moves or moves[0].target == position.find(card):
        return None
    return next((move for move in moves if not position.why_not(move)), moves[0])


def frames(before: Position, game: Game, *, is_dragged: bool) -> list[Position]:
    """The positions to show on the way to a game's: card by card, if a turn ahead."""
    turn = game.last_turn
    if turn is None or turn.before is not before:
        return [game.position]
    steps = (turn.move, *turn.automatic) if is_dragged and turn.move else turn.steps()
    return [before := before.play(step) for step in steps]


def tick(game: Game, seconds: float) -> Game:
    """Run the clock, unless an edited save has left it no room to count."""
    with suppress(SetupError):
        return game.tick(seconds)
    return game


def is_in_progress(game: Game) -> bool:
    """Whether leaving a game would give it up before it was won."""
    return game.is_started and game.first_win is None
