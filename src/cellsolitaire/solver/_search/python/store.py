"""The positions met so far, and the queue of those not yet expanded."""

from array import array
from heapq import heappop, heappush
from struct import pack, unpack_from

from ..request import MOST_STROKES
from .edges import Edge
from .state import State

_LAST_INDEX = 2**32 - 1
_PLACES, _SETS, _EDGE_SIZE = 52, 5, 6
_BUCKETS = 2**18


class Store:
    """Each position has an index into flat arrays.

    An object for each would take more memory. Freeing millions of them, or moving them
    to a larger dict, would also keep a cancelled search waiting.
    """

    def __init__(self, merges_runs: bool) -> None:
        self._merges_runs, self.size = merges_runs, 0
        # A hash table with chains: by bucket its newest position, and by position the
        # one before it in its bucket. A chain ends in -1.
        self._newest: dict[int, int] = {}
        self._older = array("i")
        self._keys, self._places, self._sets = bytearray(), bytearray(), array("Q")
        self.parents, self.strokes = array("I"), array("H")
        self._edges = bytearray()  # Each from the parent.
        self.tried_direct = bytearray()
        # A heap. Each entry is a score above an inverted index, so that the newest
        # position goes first when scores are equal.
        self.queue: list[int] = []

    def identity(self, state: State) -> bytes:
        """A value that is equal for two positions if the search treats them as one."""
        if self._merges_runs:
            return pack("4Q", state.exposed, state.unbuilt, state.in_cells, state.home)
        return bytes(state.under)

    def find(self, key: bytes) -> int | None:
        index = self._newest.get(hash(key) % _BUCKETS, -1)
        while index >= 0 and not self._keys.startswith(key, len(key) * index):
            index = self._older[index]
        return None if index < 0 else index

    def add(
        self, key: bytes, state: State, parent: int, edge: Edge, strokes: int
    ) -> int:
        """Keep a new position, and return its index."""
        bucket = hash(key) % _BUCKETS
        self._older.append(self._newest.get(bucket, -1))
        self._newest[bucket] = self.size
        self._keys += key
        self._places += state.under
        self._sets.extend(state.sets())
        self.parents.append(parent)
        self._edges.extend(edge)
        self.strokes.append(min(strokes, MOST_STROKES))
        self.tried_direct.append(False)
        self.size += 1
        return self.size - 1

    def reroute(self, index: int, parent: int, edge: Edge, strokes: int) -> None:
        """Keep a shorter way to a known position."""
        self.parents[index], self.strokes[index] = parent, strokes
        self._edges[_EDGE_SIZE * index : _EDGE_SIZE * (index + 1)] = edge

    def edges_to(self, index: int) -> list[Edge]:
        """The way from the first position to this one."""
        edges: list[Edge] = []
        while index:
            edges.append(unpack_from("6B", self._edges, _EDGE_SIZE * index))
            index = self.parents[index]
        return edges[::-1]

    def state_at(self, index: int) -> State:
        places = self._places[_PLACES * index : _PLACES * (index + 1)]
        return State(places, *self._sets[_SETS * index : _SETS * (index + 1)])

    def push(self, score: int, index: int) -> None:
        heappush(self.queue, score << 32 | _LAST_INDEX - index)

    def pop(self) -> tuple[int, int]:
        """Take the lowest score from the queue, with its position's index."""
        entry = heappop(self.queue)
        return entry >> 32, _LAST_INDEX - (entry & _LAST_INDEX)
