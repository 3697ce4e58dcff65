"""The compiled search: the same as its twin, and safe with whatever it is handed."""

import _thread
import contextlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from endgames import endgames
from hypothesis import event, given
from hypothesis import strategies as st
from strategies import positions

from cellsolitaire import Deal, variants
from cellsolitaire.solver import solve
from cellsolitaire.solver._packing import (
    CELL,
    HOME,
    SPACE,
    Outcome,
    start_for,
    tables_for,
)
from cellsolitaire.solver._search import search as _search
from cellsolitaire.solver._weights import weights_for

kernel = pytest.importorskip("cellsolitaire.solver._kernel")
LOST = Deal.from_number("freecell", 11982).position


def arguments(position, autoplay=False):
    weights = bytes(weights_for(position.rules))
    return tables_for(position._rulebook, autoplay), weights, start_for(position)


def run_python(code, **environment):
    env = {**os.environ, "CELLSOLITAIRE_PURE": "", **environment}
    return subprocess.check_output(
        [sys.executable, "-c", code], env=env, text=True
    ).strip()


@given(positions() | endgames().map(lambda game: game.position), st.booleans())
def test_both_searches_give_the_same_verdict_count_and_line(position, autoplay):
    problem = *arguments(position, autoplay), 400, bool
    found = kernel.search(*problem)
    event(Outcome(found[0]).name)
    assert found == _search.search(*problem)


@pytest.mark.parametrize(("pure", "expected"), [("", "c"), ("0", "c"), ("1", "python")])
def test_the_environment_picks_the_search(pure, expected):
    code = "from cellsolitaire import solver; print(solver.BACKEND)"
    assert run_python(code, CELLSOLITAIRE_PURE=pure) == expected


def test_threads_do_not_disturb_each_other():
    deals = [Deal.from_number("bakers-game", number) for number in range(1, 41)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, deals)) == list(map(solve, deals))


@pytest.mark.usefixtures("ctrl_c")
def test_ctrl_c_stops_it():
    # The clock is a C function here, so only the kernel can notice the signal in time.
    signals = map(_thread.interrupt_main, waiting := iter([2] * 1000))
    with pytest.raises(KeyboardInterrupt):
        kernel.search(*arguments(LOST), 10**6, signals.__next__)
    assert len(list(waiting)) == 999


def test_an_error_in_the_clock_is_passed_on():
    with pytest.raises(ZeroDivisionError):
        kernel.search(*arguments(LOST), 10**6, lambda: 1 / 0)


@pytest.mark.skipif(
    sys.platform != "linux" or "ASAN_OPTIONS" in os.environ,
    reason="needs a limit on address space",
)
def test_running_out_of_memory_is_an_error_and_not_a_crash():
    code = """if True:
        import resource
        from cellsolitaire import Deal, solver, variants
        deal = Deal.from_number(variants.FREECELL.derive("vast", columns=6), 5)
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 10_000_000,) * 2)
        try:
            solver.solve(deal)
        except MemoryError:
            print(solver.solve(Deal.from_number("freecell", 1)).verdict.value)
    """
    assert run_python(code) == "winnable"


def changed(data, at, value):
    return data[:at] + bytes([value]) + data[at + 1 :]


TABLES, WEIGHTS, START = arguments(Deal.from_number(variants.BAKERS_GAME, 1).position)
FOOT = START.index(SPACE)
TOP = next(card for card in range(52) if card not in START)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"columns": 14}, "piles"),
        ({"cells": -1}, "piles"),
        ({"columns": 7}, "do not fit"),
        ({"safe_at": b""}, "size"),
        ({"height": bytes(52)}, "each height once"),
        ({"bases": changed(TABLES.bases, 0, 200)}, "base must be a card"),
        ({"limits": changed(TABLES.limits, 0, 0)}, "one card"),
        ({"rests_on": changed(TABLES.rests_on, 0, 9)}, "its one base"),
    ],
)
def test_bad_tables_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        kernel.search(TABLES._replace(**changes), WEIGHTS, START, 9, bool)


@pytest.mark.parametrize(
    ("weights", "start", "budget", "cause"),
    [
        (WEIGHTS[1:], START, 9, "weights"),
        (WEIGHTS, START, 0, "budget"),
        (WEIGHTS, START, 2**31, "budget"),
        (WEIGHTS, START[1:], 9, "every card"),
        (WEIGHTS, changed(START, 0, 255), 9, "lies on nothing"),
        (WEIGHTS, changed(START, FOOT, FOOT), 9, "two lie on one"),
        (WEIGHTS, changed(START, TOP, TOP), 9, "ring"),
        (WEIGHTS, changed(START, TOP, HOME), 9, "low end"),
        (WEIGHTS, bytes([CELL] * 52), 9, "do not fit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_bad_arguments_are_refused(weights, start, budget, cause):
    with pytest.raises(ValueError, match=cause):
        kernel.search(TABLES, weights, start, budget, bool)


@given(positions(), st.randoms(use_true_random=True))
def test_damaged_input_is_refused_or_searched_within_the_budget(position, rng):
    tables, *others = arguments(position)
    parts = [*tables[2:], *others]
    for _ in range(rng.randint(1, 3)):
        part = rng.randrange(len(parts))
        at, value = (
            rng.randrange(len(parts[part])),
            rng.randrange(rng.choice([57, 256])),
        )
        parts[part] = changed(parts[part], at, value)
    with contextlib.suppress(ValueError):
        problem = (*tables[:2], *parts[:-2]), *parts[-2:]
        outcome, searched, _ = kernel.search(*problem, 2000, bool)
        event("searched")
        assert outcome in list(Outcome)
        assert 1 <= searched <= 2000
