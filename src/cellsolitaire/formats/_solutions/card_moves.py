"""Moves that name a card, such as "5H to 6S" or "AD out"."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..._cards import Card
from ..._moves import CELL_LETTERS, Cell, Column, Foundation, Move, Pile, read_pile
from ..._position import Position
from ..._quoting import printable
from .._spellings import RANK_PATTERN, SUIT_PATTERN, respelled

# "5H", "10♥" or "1S".
_CARD = f"(?:{RANK_PATTERN}){SUIT_PATTERN}"
# " to ", " onto the ", " -> " or ">".
_TO = r"(?: (?:to|on|onto|into|in) | ?(?:-?>|→) ?)(?:(?:an?|the|its) )?"
# The names of piles, as in "to a free cell", "to pile 3" and "AD out".
_CELL = "(?:free ?)?cell|flipper|temp|reserve"
_COLUMN = "column|col|pile|cascade"
_HOME = "home|out|up|foundations?"
# A whole move. Words must be separated by single blanks.
CARD_MOVE = (
    rf"(?:move (?:the )?)?(?P<card>{_CARD})"  # "Move the 5H", or only "5H"
    rf"(?:{_TO}(?:(?P<base>{_CARD})"  # " to 6S"
    rf"|(?:(?:{_COLUMN}) )?(?P<column>[1-9][0-9]?)"  # " to column 3" or " to 3"
    rf"|(?:{_CELL}) (?P<cell>[{CELL_LETTERS}])"  # " to cell b"
    rf"|(?P<any_cell>(?:empty )?(?:{_CELL}))"  # " to a free cell" or " to temp"
    rf"|(?P<any_space>space|empty(?: (?:{_COLUMN}|space))?)"  # " to an empty pile"
    rf"|{_HOME})"  # " to the foundations"
    rf"| (?:{_HOME}))\.?"  # " out" or " home."
)


class CardMove(NamedTuple):
    card: Card
    # The class Cell or Column means the first empty cell or column.
    target: Card | Pile | type[Cell | Column]

    def resolved(self, position: Position) -> Move | str:
        """What this means in a position: a move, legal or not, or why it is none."""
        card, target = self
        if isinstance(target, type):
            piles = position.cells if target is Cell else position.columns
            if all(piles):
                name = position.rules.cell_name if target is Cell else "column"
                return f"No {printable(name)} is empty."
            target = target([*map(bool, piles)].index(False))
        elif isinstance(target, Card):
            pile = position.find(target)
            beneath = position.foundation(card.suit)
            if isinstance(pile, Column):
                beneath = position.columns[pile.index]
            if beneath[-1:] != (target,):
                return f"The {target.name} is not there to be played on."
            target = pile
        return position.move_for(card, target)


def spelled_card_move(text: str) -> CardMove | None:
    match = re.fullmatch(CARD_MOVE, text, re.IGNORECASE | re.ASCII)
    if match is None:
        return None
    card = Card.parse(respelled(match["card"]))
    if match["base"]:
        return CardMove(card, Card.parse(respelled(match["base"])))
    if pile := match["column"] or match["cell"]:
        return CardMove(card, read_pile(pile))
    if match["any_cell"] or match["any_space"]:
        return CardMove(card, Cell if match["any_cell"] else Column)
    return CardMove(card, Foundation())
