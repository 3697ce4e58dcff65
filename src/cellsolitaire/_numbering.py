"""The numbering of `Rules.all_moves`. It never changes: trained agents rely on it."""

from collections.abc import Iterable

from ._moves import FIRST_CELL, FIRST_FOUNDATION, HOME, NOWHERE, Move, shared_move


class Numbering:
    """Every move that a layout could ever allow, with its number."""

    def __init__(
        self,
        column_count: int,
        cell_count: int,
        longest_run: int,
        *,
        cell_to_cell: bool,
        take_back: bool,
    ) -> None:
        columns = range(column_count)
        cells = range(FIRST_CELL, FIRST_CELL + cell_count)
        moves = []
        for source in columns:
            moves += _moves(source, [*columns, *cells, HOME])
            for count in range(2, longest_run + 1):
                moves += _moves(source, columns, count)
        for source in cells:
            moves += _moves(source, [*columns, *(cells if cell_to_cell else ()), HOME])
        for source in range(FIRST_FOUNDATION, NOWHERE) if take_back else ():
            moves += _moves(source, [*columns, *cells])
        self.moves = tuple(moves)
        self._indices = {move._key: index for index, move in enumerate(moves)}

    def index(self, move: Move) -> int | None:
        return self._indices.get(move._key)

    def mask(self, moves: Iterable[Move]) -> bytes:
        mask, indices = bytearray(len(self.moves)), self._indices
        for move in moves:
            mask[indices[move._key]] = 1
        return bytes(mask)


def _moves(source: int, targets: Iterable[int], count: int = 1) -> list[Move]:
    return [
        shared_move(source, target, count) for target in targets if target != source
    ]
