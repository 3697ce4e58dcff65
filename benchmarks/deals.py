"""Time Deal.identify, and ratings on two cores: python benchmarks/deals.py"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from yardsticks import Goals

from cellsolitaire import Deal, shuffled, solver

# Both ends of the three ranges of numbers, which are shuffled in different ways.
NUMBERS = (1, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**33 - 1)
# How many deals to rate with the compiled search. One deal of FreeCell can take
# seconds, and cannot be shared between cores, so the survey must not be too short.
SURVEYS = {"bakers-game": 15_000, "freecell": 5000}


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def time_identify(goals: Goals) -> None:
    shuffles = seconds(lambda: [shuffled(number) for number in range(1, 10_001)])
    deals = [Deal.from_number("freecell", number) for number in NUMBERS]
    # A layout with no number leaves no early way out.
    deals.append(Deal.from_cards("freecell", [*shuffled(1)[:50], *shuffled(1)[:49:-1]]))
    slowest = max(seconds(partial(Deal.identify, deal)) for deal in deals)
    print(f"identify: {slowest * 1e3:.0f} ms; 10,000 shuffles: {shuffles * 1e3:.0f} ms")
    goals.at_most("  its time over theirs", slowest / shuffles, 1)


def time_two_cores(name: str, goals: Goals) -> None:
    """Time the whole command, so that starting the workers counts too."""
    deals = SURVEYS[name] // (1 if solver.BACKEND == "c" else 50)
    line = f"-m cellsolitaire survey {name} 1 {deals} --csv --rating --jobs".split()
    one, two = (
        seconds(partial(subprocess.check_output, [sys.executable, *line, jobs]))
        for jobs in "12"
    )
    print(f"rating {deals} deals of {name}, on one core: {one:.1f} s")
    print(f"  on two cores: {two:.1f} s, which is {one / two:.2f} times as fast")
    goals.at_most("  its time over one core's", two / one, 1 / 1.7)


if __name__ == "__main__":
    goals = Goals()
    print(f"{solver.BACKEND} search, {os.cpu_count()} cores")
    time_identify(goals)
    for name in SURVEYS:
        time_two_cores(name, goals)
    goals.exit()
