"""A board as the text that fc-solve reads."""

from ..._arguments import instance
from ..._cards import Suit, spell
from ..._position import Position

_FC_SOLVE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)


def write_board(position: Position) -> str:
    """A position as fc-solve's board text, with a line for each column.

    A game with a beak keeps its true ranks and gets a ``Beak:`` line, which is this
    library's own extension.
    """
    rules = instance(position, Position, "position").rules
    piles = {suit.value: position.foundation(suit) for suit in _FC_SOLVE_SUITS}
    tops = (f"{s}-{pile[-1].rank.symbol if pile else 0}" for s, pile in piles.items())
    lines = [f"Beak: {position.base_rank.symbol}"] if rules.has_beak else []
    lines.append("Foundations: " + " ".join(tops))
    if position.cells:
        lines.append("Freecells: " + " ".join(str(c or "-") for c in position.cells))
    lines += (f": {spell(column)}".rstrip() for column in position.columns)
    return "\n".join(lines) + "\n"
