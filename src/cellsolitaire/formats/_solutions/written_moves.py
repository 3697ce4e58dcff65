"""The forms of one written move: "3a", "5H to 6S", or fc-solve's words."""

import re
from typing import NamedTuple

from ..._cards import Card
from ..._engine.gestures import with_count
from ..._moves import CELL_LETTERS, Cell, Column, Foundation, Move, Pile, spelled_move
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
# A whole move by card. Words must be separated by single blanks.
_CARD_MOVE = (
    rf"(?:move (?:the )?)?(?P<card>{_CARD})"  # "Move the 5H", or only "5H"
    rf"(?:{_TO}(?:(?P<base>{_CARD})"  # " to 6S"
    rf"|(?:(?:{_COLUMN}) )?(?P<column>[1-9][0-9]?|0)"  # " to column 3" or " to 3"
    rf"|(?:{_CELL}) (?P<cell>[{CELL_LETTERS}])"  # " to cell b"
    rf"|(?P<any_cell>(?:empty )?(?:{_CELL}))"  # " to a free cell" or " to temp"
    rf"|(?P<any_space>space|empty(?: (?:{_COLUMN}|space))?)"  # " to an empty pile"
    rf"|{_HOME})"  # " to the foundations"
    rf"| (?:{_HOME}))\.?"  # " out" or " home."
)
# "stack 2" or "freecell 0". fc-solve counts its piles from 0.
_PILE = r"(stack|freecell) (\d\d?)"
_FC_SOLVE_PILES: dict[str, type[Column | Cell]] = {"stack": Column, "freecell": Cell}
# "Move a card from stack 2 to freecell 0" or "Move 3 cards from stack 1 to stack 2".
FC_SOLVE_MOVE = rf"move (a|\d\d?) cards? from {_PILE} to (?:{_PILE}|the foundations)"
# A move of several words, such as "5H to 6S", or else any one word, such as "3a".
_PIECE = re.compile(rf"(?ia:{FC_SOLVE_MOVE}|{_CARD_MOVE})(?![^ ,])|[^ ,]+")
# "Solution:", "Moves:", or the "12. " of "12. AD out".
_LABEL = re.compile(r"(?i)^(?:(?:moves?|solution):|\d++[.)] )")


class CardMove(NamedTuple):
    card: Card
    # The class Cell or Column means the first empty cell or column.
    target: Card | Pile | type[Cell | Column]

    def resolved(self, position: Position) -> Move | str:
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


class Token(NamedTuple):
    """One written move, before it is matched to a position."""

    text: str
    line: int
    move: Move | CardMove
    has_count: bool

    def as_written(self, position: Position) -> Move | str:
        """Its plainest meaning: a move, legal or not, or the reason that it is none."""
        if isinstance(self.move, CardMove):
            return self.move.resolved(position)
        return self.move if self.has_count else with_count(position, self.move)


def pieces_of(line: str) -> list[str]:
    """A line's words after any label, with a move such as "5H to 6S" in one piece."""
    return [piece[0] for piece in _PIECE.finditer(_LABEL.sub("", line))]


def is_line_of_moves(line: str) -> bool:
    """Whether a line has only moves, as "2a 2h 25" and "Solution: 5H to 6S" have."""
    pieces = pieces_of(" ".join(line.split()))
    return bool(pieces) and all(map(written_move, pieces))


def written_move(piece: str) -> Move | CardMove | None:
    # In notation, "move" would carry 14 cards from cell m to cell o.
    if piece.lower() != "move" and (move := spelled_move(piece)):
        return move
    if words := re.fullmatch(FC_SOLVE_MOVE, piece.lower()):
        count, source, source_index, target, target_index = words.groups()
        return Move(
            _FC_SOLVE_PILES[source](int(source_index)),
            _FC_SOLVE_PILES[target](int(target_index)) if target else Foundation(),
            1 if count == "a" else int(count),
        )
    match = re.fullmatch(_CARD_MOVE, piece, re.IGNORECASE | re.ASCII)
    if match is None or match["column"] == "0":
        return None
    return CardMove(Card.parse(respelled(match["card"])), _target(match))


def _target(match: re.Match[str]) -> Card | Pile | type[Cell | Column]:
    if match["base"]:
        return Card.parse(respelled(match["base"]))
    if match["column"]:
        return Column(int(match["column"]) - 1)
    if match["cell"]:
        return Cell(CELL_LETTERS.index(match["cell"].lower()))
    if match["any_cell"] or match["any_space"]:
        return Cell if match["any_cell"] else Column
    return Foundation()
