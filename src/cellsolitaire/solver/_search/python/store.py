"""The positions met so far, and the queue of those not yet expanded."""

from __future__ import annotations

from array import array
from heapq import heappop, heappush
from struct import unpack_from

from ..request import MOST_STROKES
from .edges import Edge
from .state import State

_LAST_INDEX = 2**32 - 1
_SETS, _EDGE_SIZE = 5, 6


class Store:
    """Each position has an index into flat arrays.

    An object for each would take more memory, and slow the garbage collector.
    """

    def __init__(self, merges_runs: bool) -> None:
        self._merges_runs = merges_runs
        self.index_of: dict[bytes | int, int] = {}
        self._places: list[bytes] = []
        self._sets = array("Q")
        self.parents, self.strokes = array("I"), array("H")
        self._edges = bytearray()  # Each from the parent.
        self.tried_direct = bytearray()
        # A heap. Each entry is a score above an inverted index, so that the newest
        # position goes first when scores are equal.
        self.queue: list[int] = []

    def identity(self, state: State) -> bytes | int:
        """A value that is equal for two positions if the search treats them as one."""
        if not self._merges_runs:
            return bytes(state.under)
        size = len(state.under)
        in_columns = state.exposed << size | state.unbuilt
        return (in_columns << size | state.in_cells) << size | state.home

    def keep(
        self, key: bytes | int, state: State, parent: int, edge: Edge, strokes: int
    ) -> int:
        """Keep a position, or a new way to it, and return its index."""
        index = self.index_of.setdefault(key, len(self._places))
        strokes = min(strokes, MOST_STROKES)
        if index < len(self._places):
            self.parents[index], self.strokes[index] = parent, strokes
        else:
            self._places.append(key if isinstance(key, bytes) else bytes(state.under))
            self._sets.extend(state.sets())
            self.parents.append(parent)
            self.strokes.append(strokes)
            self.tried_direct.append(False)
        self._edges[_EDGE_SIZE * index : _EDGE_SIZE * (index + 1)] = edge
        return index

    def edges_to(self, index: int) -> list[Edge]:
        """The way from the first position to this one."""
        edges: list[Edge] = []
        while index:
            edges.append(unpack_from("6B", self._edges, _EDGE_SIZE * index))
            index = self.parents[index]
        return edges[::-1]

    def state_at(self, index: int) -> State:
        return State(
            self._places[index], *self._sets[_SETS * index : _SETS * (index + 1)]
        )

    def push(self, score: int, index: int) -> None:
        heappush(self.queue, score << 32 | _LAST_INDEX - index)

    def pop(self) -> tuple[int, int]:
        """Take the lowest score from the queue, with its position's index."""
        entry = heappop(self.queue)
        return entry >> 32, _LAST_INDEX - (entry & _LAST_INDEX)

    def queued_scores(self) -> list[int]:
        return [entry >> 32 for entry in self.queue]
