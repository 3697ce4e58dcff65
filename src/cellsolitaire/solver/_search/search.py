"""Best-first search. Its twin in `kernel/` gives the very same results."""

from __future__ import annotations

import functools
import itertools
from array import array
from collections.abc import Callable
from heapq import heappop, heappush

from .._packing import HOME, Outcome, Tables
from .._weights import Weights
from .estimate import Estimator
from .state import Edge, Problem, State, Step, problem_for
from .tidy import tidy

_LAST_INDEX = 2**32 - 1


def search(
    tables: Tables,
    weights: bytes,
    start: bytes,
    budget: int,
    is_late: Callable[[], bool],
    /,
) -> tuple[int, int, bytes]:
    """Search from `start`, which says what each card lies on.

    Return the `Outcome`, how many positions were met, and the steps of the win, if
    there is one, as pairs of a card and its target. Every position met is kept whole
    and expanded in the end, so that running out of them proves a loss.
    """
    state = State.from_start(problem_for(tables), start)
    run = _Search(state, Weights(*weights), budget)
    outcome = run.run(is_late)
    steps = tidy(state, run.winning_steps()) if outcome is Outcome.WON else []
    return outcome, len(run.keys), bytes(itertools.chain.from_iterable(steps))


def _opened(problem: Problem, key: bytes) -> tuple[State, list[Edge]]:
    state = State.from_key(problem, key)
    return state, state.edges()


class _Search:
    def __init__(self, start: State, weights: Weights, budget: int) -> None:
        self.start, self.weights, self.budget = start, weights, budget
        self.estimator = Estimator(start.problem, weights)
        # A position that waits for its child often comes straight back.
        self.opened = functools.lru_cache(maxsize=1024)(
            functools.partial(_opened, start.problem)
        )
        self.known: set[bytes] = set()
        # By index. Flat arrays cost little memory, and the garbage collector no time.
        self.keys: list[bytes] = []
        self.parents, self.moves = array("L"), array("L")
        self.edges_in, self.edges_done = array("H"), array("H")
        # A score, then an index inverted, so that the newest of equals goes first.
        self.queue: list[int] = []

    def run(self, is_late: Callable[[], bool]) -> Outcome:
        root = self.start.copy()
        root.settle()
        self._add(root, root.key(), 0, 0, 0)
        outcome = Outcome.WON if root.is_won else None
        while outcome is None:
            if not self.queue:
                return Outcome.LOST
            outcome = (
                Outcome.GAVE_UP if is_late() else self._expand(heappop(self.queue))
            )
        return outcome

    def _expand(self, entry: int) -> Outcome | None:
        index = _LAST_INDEX - (entry & _LAST_INDEX)
        parent, edges = self.opened(self.keys[index])
        for number in range(self.edges_done[index], len(edges)):
            child = parent.copy()
            child.follow(edges[number])
            key = child.key()
            if key in self.known:
                continue
            if len(self.keys) == self.budget:
                return Outcome.GAVE_UP
            _, _, lifts, target = edges[number]
            moves = self.moves[index] + lifts + (target != HOME)
            child_entry = self._add(child, key, index, number, moves)
            if child.is_won:
                return Outcome.WON
            # Follow a good move at once. Its siblings wait, and are often never needed.
            if child_entry < entry and number + 1 < len(edges):
                self.edges_done[index] = number + 1
                heappush(self.queue, entry)
                break
        return None

    def _add(self, state: State, key: bytes, parent: int, edge: int, moves: int) -> int:
        score = self.estimator.estimate(state) + self.weights.move * moves
        entry = score << 32 | _LAST_INDEX - len(self.keys)
        heappush(self.queue, entry)
        self.known.add(key)
        self.keys.append(key)
        self.parents.append(parent)
        self.moves.append(moves)
        self.edges_in.append(edge)
        self.edges_done.append(0)
        return entry

    def winning_steps(self) -> list[Step]:
        numbers, index = [], len(self.keys) - 1
        while index:
            numbers.append(self.edges_in[index])
            index = self.parents[index]
        state = self.start.copy()
        state.steps = []
        state.settle()
        for number in reversed(numbers):
            state.follow(state.edges()[number])
        return state.steps
