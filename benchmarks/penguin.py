"""Survey Penguin's three readings of the run limit: python benchmarks/penguin.py"""

from concurrent.futures import ProcessPoolExecutor

from cellsolitaire import Runs, solver, variants

NUMBERS = range(1, 100_001)

if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for runs in (Runs.BY_HAND, Runs.EVERY_SPACE, Runs.UNLIMITED):
            rules = variants.PENGUIN.derive(runs.value, runs=runs)
            found = solver.survey(rules, NUMBERS, executor=pool)
            low, high = found.interval
            print(f"{runs.name}: {found}, {found.rate:.3%} ({low:.3%} to {high:.3%})")
