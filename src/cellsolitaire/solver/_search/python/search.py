"""The two kinds of search: best-first for any win, and beam search for a short one.

The kernel must give exactly the same answers, so change the two together.
"""

from collections import Counter
from collections.abc import Iterator

from ...._engine.piles import rulebook_of
from ...._moves import Move
from ...._position import Position
from ..._verdict import Verdict
from ..problem import PACK, Problem, problem_for
from ..request import NO_LIMIT, Answer, Request
from .bound import LowerBound
from .dead_ends import is_dead_end
from .edges import Edge, follow, list_edges, strokes_of
from .estimate import Estimator
from .referee import Referee
from .state import SearchAutoplay, State, Step
from .store import Store
from .tidy import tidy

# A beam search packs three numbers into a score. From the highest bits down, they are
# the strokes made so far, the estimate, and the lower bound on the strokes to come. A
# proof puts the estimate above the strokes.
_STROKE_BITS, _ESTIMATE_BITS, _BOUND_BITS = 10, 16, 6


def search(position: Position, autoplay: bool, request: Request) -> Answer:
    problem = problem_for(rulebook_of(position), autoplay)
    start = State.from_position(problem, position)
    run = (_BeamSearch if request.plan.beam_width else _AnyWinSearch)(
        problem, start, request
    )
    verdict = run.run()
    moves: tuple[Move, ...] = ()
    if verdict is Verdict.WINNABLE:
        referee = Referee(position, autoplay)
        moves = referee.checked(tidy(referee, run.steps(), request.is_late))
    return Answer(verdict, run.store.size, moves, run.proved_bound())


class _Search:
    """What both kinds of search share: expand the lowest score, until done."""

    def __init__(self, problem: Problem, start: State, request: Request) -> None:
        self.problem, self.request = problem, request
        self.weights = request.plan.weights
        self.autoplay = SearchAutoplay(problem)
        self.store = Store(request.plan.merges_runs)
        self.estimator = Estimator(problem, self.weights, start)
        self.root, self.winner = State(start.under, *start.sets()), 0
        # A game's autoplay acts only after a move. If it is unsafe, that move might
        # cover a card to keep it in play, so nothing may be sent before it.
        if not problem.autoplay_is_unsafe:
            self.root.send_home(self.autoplay)
        self.store.add(self.store.identity(self.root), self.root, 0, (0,) * 6, 0)

    def run(self) -> Verdict:
        while self.store.queue:
            verdict = self.expand(*self.store.pop())
            if verdict is not None:
                return verdict
            if self.store.queue and self.request.is_late():
                return Verdict.UNKNOWN
        return Verdict.UNWINNABLE

    def expand(self, score: int, index: int) -> Verdict | None:
        raise NotImplementedError

    def advance(self, state: State, edge: Edge) -> None:
        follow(self.autoplay, state, edge)

    def cost_of(self, state: State, strokes: int) -> int:
        return self.estimator.estimate(state) + self.weights.stroke * strokes

    def proved_bound(self) -> int:
        """After the search, however it ended: no win has fewer strokes than this."""
        return 0

    def children(
        self, index: int, parent: State, direct_only: bool
    ) -> Iterator[tuple[State, Edge, int]]:
        """Each next position, the edge to it, and its strokes in all."""
        sets, strokes = parent.sets(), self.store.strokes[index]
        for edge in list_edges(self.problem, self.autoplay, parent, direct_only):
            child = State(parent.under, *sets)
            self.advance(child, edge)
            yield child, edge, strokes + strokes_of(edge)

    def steps(self) -> list[Step]:
        """Every step from the start to the win that was found."""
        for edge in self.store.edges_to(self.winner):
            self.advance(self.root, edge)
        return self.root.steps


class _AnyWinSearch(_Search):
    """Expands the most promising position first, and stops at the first win.

    Every position is expanded in the end, so an empty queue proves a loss, unless the
    plan merges runs. A position's direct edges are tried first. It then goes back in
    the queue with a worse score, for its other edges, which are seldom needed.
    """

    def run(self) -> Verdict:
        self.store.push(0, 0)
        return Verdict.WINNABLE if self.root.home == PACK else super().run()

    def advance(self, state: State, edge: Edge) -> None:
        follow(self.autoplay, state, edge)
        state.build_from_cells(self.problem)

    def expand(self, score: int, index: int) -> Verdict | None:
        store, weights = self.store, self.weights
        direct_only = weights.indirect_delay > 0 and not store.tried_direct[index]
        if direct_only:
            store.tried_direct[index] = True
            store.push(score + weights.indirect_delay, index)
        parent = store.state_at(index)
        for child, edge, strokes in self.children(index, parent, direct_only):
            key = store.identity(child)
            if store.find(key) is not None:
                continue
            if store.size == self.request.budget:
                return Verdict.UNKNOWN
            kept = store.add(key, child, index, edge, strokes)
            if child.home == PACK:
                self.winner = kept
                return Verdict.WINNABLE
            store.push(self.cost_of(child, strokes), kept)
        return None


class _BeamSearch(_Search):
    """Expands positions in order of their strokes, the most promising of each count.

    Each win lowers `most_strokes`, and the search goes on for a shorter one. Such a win
    passes through a position that was skipped, or was still in the queue at the end.
    The lowest total of strokes and bound among those is therefore a bound on every win.

    A proof skips nothing, so any order will do. It takes the most promising position of
    all, since a short win that is found early cuts off much of the rest.
    """

    def __init__(self, problem: Problem, start: State, request: Request) -> None:
        super().__init__(problem, start, request)
        self.lower_bound = LowerBound(problem, start)
        self.is_proof = request.plan.beam_width == NO_LIMIT
        self.most_strokes = request.most_strokes
        # By strokes plus bound: how many entries are queued, skipped or half expanded.
        # Counting as we go saves a pass over a large queue.
        self.unexplored = Counter[int]()
        # The strokes of the positions being expanded, and how many of those have been.
        self.layer = self.expanded = 0
        self._push(0, self.root, 0, self.lower_bound.bound(self.root).strokes)

    def run(self) -> Verdict:
        verdict = super().run()
        has_win = self.most_strokes < self.request.most_strokes
        return Verdict.WINNABLE if has_win else verdict

    def _push(self, index: int, state: State, strokes: int, bound: int) -> None:
        if state.home == PACK:
            self.winner, self.most_strokes = index, strokes - 1
            return
        cost = self.cost_of(state, strokes) + self.weights.bound * bound
        cost = min(cost, 2**_ESTIMATE_BITS - 1)
        by_cost = cost << _STROKE_BITS | strokes
        order = by_cost if self.is_proof else strokes << _ESTIMATE_BITS | cost
        self.store.push(order << _BOUND_BITS | bound, index)
        self.unexplored[strokes + bound] += 1

    def proved_bound(self) -> int:
        totals = (total for total, count in self.unexplored.items() if count)
        return min([self.most_strokes + 1, *totals])

    def expand(self, score: int, index: int) -> Verdict | None:
        store, order = self.store, score >> _BOUND_BITS
        made = order % 2**_STROKE_BITS if self.is_proof else order >> _ESTIMATE_BITS
        at_least = made + score % 2**_BOUND_BITS
        if made != store.strokes[index] or at_least > self.most_strokes:
            self.unexplored[at_least] -= 1
            return None  # Since it was queued, a shorter way here or a win was found.
        self.expanded = self.expanded + 1 if made == self.layer else 1
        self.layer = made
        if self.expanded > self.request.plan.beam_width:
            return None  # It is skipped, so it stays among the unexplored.
        for child, edge, strokes in self.children(index, store.state_at(index), False):
            key = store.identity(child)
            known = store.find(key)
            if known is not None and store.strokes[known] <= strokes:
                continue
            bound = self.lower_bound.bound(child)
            spare = self.most_strokes - strokes - bound.strokes
            if spare < 0 or is_dead_end(self.problem, child, bound, spare):
                continue
            if known is None and store.size == self.request.budget:
                return Verdict.UNKNOWN
            if known is None:
                known = store.add(key, child, index, edge, strokes)
            else:
                store.reroute(known, index, edge, strokes)
            self._push(known, child, strokes, bound.strokes)
        self.unexplored[at_least] -= 1
        return None
