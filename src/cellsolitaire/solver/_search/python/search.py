"""The two kinds of search: best-first for any win, and beam search for a short one.

The kernel must give exactly the same answers, so change the two together.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...._engine.piles import rulebook_of
from ...._moves import Move
from ...._position import Position
from ..._verdict import Verdict
from ..problem import PACK, Problem, problem_for
from ..request import Answer, Request
from .bound import LowerBound
from .dead_ends import is_dead_end
from .edges import Edge, follow, list_edges, strokes_of
from .estimate import Estimator
from .referee import Referee
from .state import SearchAutoplay, State, Step
from .store import Store
from .tidy import tidy

# A beam search packs three numbers into a score. From the highest bits down, they are
# the strokes made so far, the estimate, and the lower bound on the strokes to come.
_BOUND_BITS, _ESTIMATE_BITS = 6, 16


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
    return Answer(verdict, len(run.store.index_of), moves, run.proved_bound())


class _Search:
    """What both kinds of search share: expand the lowest score, until done."""

    def __init__(self, problem: Problem, start: State, request: Request) -> None:
        self.problem, self.request = problem, request
        self.weights = request.plan.weights
        self.autoplay, self.store = (
            SearchAutoplay(problem),
            Store(request.plan.merges_runs),
        )
        self.estimator = Estimator(problem, self.weights, start)
        self.root, self.winner = State(start.under, *start.sets()), 0
        # A game's autoplay acts only after a move. If it is unsafe, that move might
        # cover a card to keep it in play, so nothing may be sent before it.
        if not problem.autoplay_is_unsafe:
            self.root.send_home(self.autoplay)
        self.store.keep(self.store.identity(self.root), self.root, 0, (0,) * 6, 0)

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

    def proved_bound(self) -> int:
        """After the search, however it ended: no win has fewer strokes than this."""
        return 0

    def children(
        self, index: int, parent: State, direct_only: bool, movable: int
    ) -> Iterator[tuple[State, Edge, int]]:
        """Each next position, the edge to it, and its strokes in all."""
        sets, strokes = parent.sets(), self.store.strokes[index]
        for edge in list_edges(
            self.problem, self.autoplay, parent, direct_only, movable
        ):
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
        for child, edge, strokes in self.children(index, parent, direct_only, PACK):
            key = store.identity(child)
            if key in store.index_of:
                continue
            if len(store.index_of) == self.request.budget:
                return Verdict.UNKNOWN
            kept = store.keep(key, child, index, edge, strokes)
            if child.home == PACK:
                self.winner = kept
                return Verdict.WINNABLE
            estimate = self.estimator.estimate(child)
            store.push(estimate + weights.stroke * strokes, kept)
        return None


class _BeamSearch(_Search):
    """Expands positions in order of their strokes, the most promising of each count.

    So the first win that it meets is the shortest among the lines that it kept. Every
    other win passes through a position that was skipped, was still in the queue at the
    end, or was dropped for needing more than `most_strokes`. The lowest total of
    strokes and bound among those positions is therefore a bound on every win. If the
    width, the budget and the clock never stop it, the search proves par.
    """

    def __init__(self, problem: Problem, start: State, request: Request) -> None:
        super().__init__(problem, start, request)
        self.lower_bound = LowerBound(problem, start)
        self.at_least = request.most_strokes + 1
        # The strokes of the positions being expanded, and how many of those have been.
        self.layer = self.expanded = 0
        self.store.push(
            self._score(self.root, 0, self.lower_bound.bound(self.root).strokes), 0
        )

    def _score(self, state: State, strokes: int, bound: int) -> int:
        estimate = 0
        # A beam wider than the budget never skips a position, so it needs no estimate.
        if self.request.plan.beam_width < self.request.budget:
            estimate = self.estimator.estimate(state) + self.weights.bound * bound
        estimate = min(estimate, 2**_ESTIMATE_BITS - 1)
        return (strokes << _ESTIMATE_BITS | estimate) << _BOUND_BITS | bound

    def _note_unexplored(self, score: int) -> None:
        """Allow for a win through a position that will not be expanded."""
        at_least = (score >> (_ESTIMATE_BITS + _BOUND_BITS)) + score % 2**_BOUND_BITS
        self.at_least = min(self.at_least, at_least)

    def proved_bound(self) -> int:
        for score in self.store.queued_scores():
            self._note_unexplored(score)
        return self.at_least

    def expand(self, score: int, index: int) -> Verdict | None:
        store, layer = self.store, score >> (_ESTIMATE_BITS + _BOUND_BITS)
        if layer != store.strokes[index]:
            return None  # This entry is stale: a shorter way here has been found.
        parent = store.state_at(index)
        if parent.home == PACK:
            self.winner = index
            self._note_unexplored(score)
            return Verdict.WINNABLE
        self.expanded = self.expanded + 1 if layer == self.layer else 1
        self.layer = layer
        if self.expanded > self.request.plan.beam_width:
            self._note_unexplored(score)
            return None
        # If the strokes so far and the bound already add up to the limit, then only the
        # strokes that the bound counted can be afforded.
        is_tight = layer + score % 2**_BOUND_BITS == self.request.most_strokes
        movable = self.lower_bound.bound(parent).movable if is_tight else PACK
        for child, edge, strokes in self.children(index, parent, False, movable):
            key = store.identity(child)
            known = store.index_of.get(key)
            if known is not None and store.strokes[known] <= strokes:
                continue
            bound = self.lower_bound.bound(child)
            spare = self.request.most_strokes - strokes - bound.strokes
            if spare < 0:
                continue
            if not spare and is_dead_end(self.problem, child, bound.movable):
                continue
            if known is None and len(store.index_of) == self.request.budget:
                self._note_unexplored(score)
                return Verdict.UNKNOWN
            score_of_child = self._score(child, strokes, bound.strokes)
            store.push(score_of_child, store.keep(key, child, index, edge, strokes))
        return None
