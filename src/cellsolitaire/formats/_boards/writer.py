"""A board as the text that fc-solve reads."""

from ..._cards import Suit, spell
from ..._deal import Deal
from ..._game import Game, as_position
from ..._position import Position

_FC_SOLVE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)


def write_board(position: Position | Deal | Game) -> str:
    """Write a board as the text that fc-solve reads, with a line for each column.

    A game with a beak keeps its true ranks and gets a ``Beak:`` line, which fc-solve
    does not understand.
    """
    position = as_position(position)
    rules = position.rules
    piles = {suit.value: position.foundation(suit) for suit in _FC_SOLVE_SUITS}
    tops = (f"{s}-{pile[-1].rank.symbol if pile else 0}" for s, pile in piles.items())
    lines = [f"Beak: {position.base_rank.symbol}"] if rules.has_beak else []
    lines.append("Foundations: " + " ".join(tops))
    if position.cells:
        lines.append("Freecells: " + " ".join(str(c or "-") for c in position.cells))
    lines += (f": {spell(column)}".rstrip() for column in position.columns)
    return "\n".join(lines) + "\n"
