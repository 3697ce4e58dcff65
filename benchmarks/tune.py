"""Tune the search's weights with CMA-ES, and print them for `weights.py`.

    python benchmarks/tune.py any-win VARIANT...
    python benchmarks/tune.py easy-win VARIANT...
    python benchmarks/tune.py short-win VARIANT...

Name variants that share their weights.
"""

import itertools
import sys
from collections.abc import Callable
from functools import partial

import cma

from cellsolitaire import Deal, Position, variants
from cellsolitaire._moves import count_strokes
from cellsolitaire.solver import Verdict
from cellsolitaire.solver._search.attempts import quick_attempts
from cellsolitaire.solver._search.backend import search
from cellsolitaire.solver._search.request import Answer, Plan, Request
from cellsolitaire.solver._search.weights import Weights, family_of

# Past every deal on which a figure is reported.
NUMBERS = itertools.count(2_000_001)
GENERATIONS, BUDGET, WIDTH = 40, 10_000, 24
# A sweep this narrow that finds no win is charged as if it had taken these strokes.
TOO_MANY = 45


def answer(start: Position, plan: Plan) -> Answer:
    return search(start, False, Request(plan, BUDGET, bool, TOO_MANY))


def work(found: Answer) -> float:
    """Roughly the time taken, with the rare hard deal counting a little less."""
    is_won = found.verdict == Verdict.WINNABLE
    return float(
        (found.positions + 2 * len(found.moves) if is_won else 2 * BUDGET) ** 0.8
    )


def usual_work(found: Answer) -> float:
    """The same for games with few hard deals, where the usual deal matters most."""
    cost = found.positions + 5 * count_strokes(found.moves)
    return float((cost if found.moves else 2 * BUDGET) ** 0.5)


def strokes(found: Answer) -> float:
    return count_strokes(found.moves) or TOO_MANY + 1


def with_roots(plan: Plan, roots: list[float]) -> Plan:
    return plan._replace(weights=Weights(*(round(root**2) for root in roots)))


def tune(
    names: list[str], plan: Plan, cost: Callable[[Answer], float], deals: int
) -> None:
    roots = [weight**0.5 for weight in plan.weights]
    options = {"popsize": 14, "seed": 1, "verbose": -9, "CMA_diagonal": True}
    steps = [1 + root / 5 for root in roots]
    strategy = cma.CMAEvolutionStrategy(roots, 0.5, {**options, "CMA_stds": steps})
    for _ in range(GENERATIONS):
        pairs = itertools.islice(zip(itertools.cycle(names), NUMBERS), deals)
        starts = [Deal.from_number(*pair).position for pair in pairs]
        # A lost deal takes the same work in any order.
        usual = partial(answer, plan=quick_attempts(starts[0].rules)[0][0])
        starts = [s for s in starts if usual(s).verdict != Verdict.UNWINNABLE]
        trials = strategy.ask()
        plans = [with_roots(plan, trial) for trial in trials]
        strategy.tell(trials, [sum(cost(answer(s, p)) for s in starts) for p in plans])
        print(f"Weights{tuple(with_roots(plan, strategy.mean).weights)}", flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["any-win", first, *others]:
            tune([first, *others], quick_attempts(variants.get(first))[0][0], work, 300)
        case ["easy-win", first, *others]:
            plan = quick_attempts(variants.get(first))[0][0]
            tune([first, *others], plan, usual_work, 600)
        case ["short-win", first, *others]:
            weights = family_of(variants.get(first)).short_win
            tune([first, *others], Plan(weights, beam_width=WIDTH), strokes, 80)
        case _:
            sys.exit(__doc__)
