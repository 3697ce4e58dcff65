"""Tune the search's weights with CMA-ES: python benchmarks/tune.py VARIANT...

Name variants that share their weights, and copy the last line into `_weights.py`.
"""

import itertools
import sys

import cma

from cellsolitaire import Deal, variants
from cellsolitaire._engine.piles import rulebook_of
from cellsolitaire.solver._backend import search
from cellsolitaire.solver._packing import Outcome, Tables, start_for, tables_for
from cellsolitaire.solver._weights import weights_for

# Past every deal on which a figure is reported.
NUMBERS = itertools.count(2_000_001)
GENERATIONS, DEALS, BUDGET = 30, 400, 10_000


def fresh_deals(names: list[str]) -> list[tuple[Tables, bytes]]:
    pairs = itertools.islice(zip(itertools.cycle(names), NUMBERS), DEALS)
    starts = [Deal.from_number(name, number).position for name, number in pairs]
    return [
        (tables_for(rulebook_of(start), False), start_for(start)) for start in starts
    ]


def as_weights(roots: list[float]) -> bytes:
    return bytes(min(255, round(root**2)) for root in roots)


def cost(weights: bytes, deals: list[tuple[Tables, bytes]]) -> float:
    """Roughly the time taken, with the rare hard deal counting a little less."""
    results = (search(tables, weights, start, BUDGET, bool) for tables, start in deals)
    return float(sum((met + 2 * len(steps)) ** 0.85 for _, met, steps in results))


def tune(names: list[str]) -> None:
    roots = [weight**0.5 for weight in weights_for(variants.get(names[0]))]
    options = {"popsize": 16, "seed": 1, "verbose": -9, "CMA_diagonal": True}
    strategy = cma.CMAEvolutionStrategy(roots, 0.6, options)
    for _ in range(GENERATIONS):
        deals, trials = fresh_deals(names), strategy.ask()
        # A lost deal takes the same work in any order.
        best = as_weights(strategy.mean)
        deals = [
            (tables, start)
            for tables, start in deals
            if search(tables, best, start, BUDGET, bool)[0] != Outcome.LOST
        ]
        strategy.tell(trials, [cost(as_weights(trial), deals) for trial in trials])
        print(f"Weights{tuple(as_weights(strategy.mean))}", flush=True)


if __name__ == "__main__":
    tune(sys.argv[1:] or sys.exit(__doc__))
