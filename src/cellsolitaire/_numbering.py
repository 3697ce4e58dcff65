"""The numbering of `Rules.all_moves`. It never changes: trained agents rely on it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._moves import FIRST_CELL, FIRST_FOUNDATION, HOME, NOWHERE, Move, shared_move

if TYPE_CHECKING:
    from ._rules import Rules


class Numbering:
    """Every move that a layout could ever allow, with its number."""

    def __init__(self, rules: "Rules", longest_run: int) -> None:
        columns = range(rules.columns)
        cells = range(FIRST_CELL, FIRST_CELL + rules.cells)
        other_cells = cells if rules.cell_to_cell else ()
        moves = []
        for source in columns:
            moves += _moves(source, [*columns, *cells, HOME])
            for count in range(2, longest_run + 1):
                moves += _moves(source, columns, count)
        for source in cells:
            moves += _moves(source, [*columns, *other_cells, HOME])
        for source in range(FIRST_FOUNDATION, NOWHERE) if rules.take_back else ():
            moves += _moves(source, [*columns, *cells])
        self.moves = tuple(moves)
        self.index_by_key = {move._key: index for index, move in enumerate(moves)}

    def mask(self, moves: Iterable[Move]) -> bytes:
        mask, indices = bytearray(len(self.moves)), self.index_by_key
        for move in moves:
            mask[indices[move._key]] = 1
        return bytes(mask)


def _moves(source: int, targets: Iterable[int], count: int = 1) -> list[Move]:
    return [
        shared_move(source, target, count) for target in targets if target != source
    ]
