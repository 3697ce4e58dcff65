"""Two calls that the search does not yet offer, made from those that it does."""

from .._arguments import shown
from .._deal import Deal
from .._errors import SetupError
from .._game import Game
from .._position import Position
from . import _solve
from ._budget import Deadline


def read_start(start: Position | Deal | Game) -> tuple[Position, bool]:
    if not isinstance(start, Position | Deal | Game):
        raise SetupError(f"give a Position, Deal or Game, not {shown(start)}")
    position = start if isinstance(start, Position) else start.position
    return position, isinstance(start, Game) and start.autoplay


def decide(
    position: Position, autoplay: bool, budget: int, deadline: Deadline, shorten: bool
) -> _solve.Solution:
    if not shorten or deadline.has_passed():
        return _solve.decide(position, autoplay, budget, deadline)
    game = Game(Deal.from_position(position), autoplay=autoplay).undo()
    return _solve.solve(game, max_positions=budget, shorten=True)
