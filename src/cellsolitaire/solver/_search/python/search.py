"""Best-first search, for any win or for a short one.

Its twin in `kernel/` follows it file for file, and gives the very same answers.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...._engine.packed import beneath
from ...._engine.piles import rulebook_of
from ...._moves import Move
from ...._position import Position
from ..problem import CARDS, PACK, Problem, numbering, problem_for
from ..request import Answer, Outcome, Request
from .bound import Bounder
from .edges import Edge, follow, list_edges, strokes_of
from .estimate import Estimator
from .referee import Referee
from .state import Sender, State, Step
from .store import Store
from .tidy import tidy

# A sweep's score is its strokes, an estimate and its bound, each in bits of its own.
_BOUND_BITS, _ESTIMATE_BITS = 6, 16


def search(position: Position, autoplay: bool, request: Request) -> Answer:
    rulebook = rulebook_of(position)
    problem, number = problem_for(rulebook, autoplay), numbering(rulebook)
    places = beneath(position).translate(number)
    start = State.from_places(problem, bytes(places[number.index(c)] for c in CARDS))
    run = (_Sweep if request.plan.width else _AnyWin)(problem, start, request)
    outcome = run.run()
    moves: tuple[Move, ...] = ()
    if outcome is Outcome.WON:
        referee = Referee(position, autoplay)
        moves = referee.checked(tidy(referee, run.steps(), request.is_late))
    return Answer(outcome, len(run.store.index_of), moves, run.fewest_possible())


class _Search:
    def __init__(self, problem: Problem, start: State, request: Request) -> None:
        self.problem, self.request = problem, request
        self.weights = request.plan.weights
        self.sender, self.store = Sender(problem), Store(request.plan.merges)
        self.estimator = Estimator(problem, self.weights, start)
        self.root, self.winner = State(start.under, *start.sets()), 0
        # Autoplay waits for the player's move, which may save a card from it.
        if not problem.is_forced:
            self.root.send_home(self.sender)
        self.store.keep(self.store.identity(self.root), self.root, 0, (0, 0), 0)

    def run(self) -> Outcome:
        while self.store.queue:
            outcome = self.expand(*self.store.pop())
            if outcome is not None:
                return outcome
            if self.store.queue and self.request.is_late():
                return Outcome.GAVE_UP
        return Outcome.EXHAUSTED

    def expand(self, score: int, index: int) -> Outcome | None:
        raise NotImplementedError

    def advance(self, state: State, edge: Edge) -> None:
        follow(self.sender, state, edge)

    def fewest_possible(self) -> int:
        return 0

    def children(
        self, index: int, parent: State, direct_only: bool, movable: int
    ) -> Iterator[tuple[State, Step, int]]:
        """Each next position, with its edge's head and target, and its strokes."""
        sets, strokes = parent.sets(), self.store.strokes[index]
        for edge in list_edges(self.problem, self.sender, parent, direct_only, movable):
            child = State(parent.under, *sets)
            self.advance(child, edge)
            yield child, edge[:2], strokes + strokes_of(edge)

    def steps(self) -> list[Step]:
        """After a win: the way to it."""
        path, index, store = [], self.winner, self.store
        while index:
            path.append((store.heads[index], store.targets[index]))
            index = store.parents[index]
        for step in reversed(path):
            # Most are direct, and those are quicker to list.
            edges = (
                edge
                for direct_only in (True, False)
                for edge in list_edges(
                    self.problem, self.sender, self.root, direct_only, PACK
                )
            )
            self.advance(self.root, next(edge for edge in edges if edge[:2] == step))
        return self.root.steps


class _AnyWin(_Search):
    """All are expanded in the end, so running out is a proof, unless some were merged.

    A position's direct edges are tried first. The rest wait, and are seldom needed.
    """

    def run(self) -> Outcome:
        self.store.push(0, 0)
        return Outcome.WON if self.root.home == PACK else super().run()

    def advance(self, state: State, edge: Edge) -> None:
        follow(self.sender, state, edge)
        state.drop_held(self.problem)

    def expand(self, score: int, index: int) -> Outcome | None:
        store, weights = self.store, self.weights
        direct_only = weights.indirect > 0 and not store.tried_direct[index]
        if direct_only:
            store.tried_direct[index] = True
            store.push(score + weights.indirect, index)
        parent = store.state_at(index)
        for child, step, strokes in self.children(index, parent, direct_only, PACK):
            key = store.identity(child)
            if key in store.index_of:
                continue
            if len(store.index_of) == self.request.budget:
                return Outcome.GAVE_UP
            self.winner = store.keep(key, child, index, step, strokes)
            if child.home == PACK:
                return Outcome.WON
            estimate = self.estimator.estimate(child)
            store.push(estimate + weights.stroke * strokes, self.winner)
        return None


class _Sweep(_Search):
    """Positions are expanded in order of their strokes, so the first win is the best.

    That is, of the lines that the sweep kept. Any other line passes through a position
    that was passed over, was still queued at the end, or was dropped for needing more
    than `most_strokes`. So the least of their bounds holds for every line. A sweep that
    is never held back by its width, its budget or the clock is a proof.
    """

    def __init__(self, problem: Problem, start: State, request: Request) -> None:
        super().__init__(problem, start, request)
        self.bounder = Bounder(problem, start)
        self.at_least = request.most_strokes + 1
        self.layer = self.expanded = 0
        self.store.push(self._score(self.root, 0, self.bounder.bound(self.root)), 0)

    def _score(self, state: State, strokes: int, bound: int) -> int:
        estimate = 0
        # Where the width cannot be reached, the order makes no difference.
        if self.request.plan.width < self.request.budget:
            estimate = self.estimator.estimate(state) + self.weights.bound * bound
        estimate = min(estimate, 2**_ESTIMATE_BITS - 1)
        return (strokes << _ESTIMATE_BITS | estimate) << _BOUND_BITS | bound

    def _pass_over(self, score: int) -> None:
        at_least = (score >> _ESTIMATE_BITS + _BOUND_BITS) + score % 2**_BOUND_BITS
        self.at_least = min(self.at_least, at_least)

    def fewest_possible(self) -> int:
        for score in self.store.queued_scores():
            self._pass_over(score)
        return self.at_least

    def expand(self, score: int, index: int) -> Outcome | None:
        store, layer = self.store, score >> _ESTIMATE_BITS + _BOUND_BITS
        if layer != store.strokes[index]:
            return None  # A shorter way to it was found since.
        parent = store.state_at(index)
        if parent.home == PACK:
            self.winner = index
            self._pass_over(score)
            return Outcome.WON
        self.expanded = self.expanded + 1 if layer == self.layer else 1
        self.layer = layer
        if self.expanded > self.request.plan.width:
            self._pass_over(score)
            return None
        # With no stroke to spare, any that the bound did not count is one too many.
        is_tight = layer + score % 2**_BOUND_BITS == self.request.most_strokes
        movable = self.bounder.counted_cards(parent) if is_tight else PACK
        for child, step, strokes in self.children(index, parent, False, movable):
            key = store.identity(child)
            known = store.index_of.get(key)
            if known is not None and store.strokes[known] <= strokes:
                continue
            bound = self.bounder.bound(child)
            if strokes + bound > self.request.most_strokes:
                continue
            if known is None and len(store.index_of) == self.request.budget:
                self._pass_over(score)
                return Outcome.GAVE_UP
            score_of_child = self._score(child, strokes, bound)
            store.push(score_of_child, store.keep(key, child, index, step, strokes))
        return None
