"""The compiled search agrees with Python's, and is safe with any arguments."""

import _thread
import contextlib
import itertools
import os
import shutil
import subprocess
import sys
import sysconfig
import zlib
from array import array
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from endgames import endgames
from hypothesis import event, given
from hypothesis import strategies as st
from strategies import PACK, briefly, pinned, played, positions

from cellsolitaire import Deal
from cellsolitaire._engine.piles import rulebook_of
from cellsolitaire.solver import par, solve
from cellsolitaire.solver._search import attempts as _attempts
from cellsolitaire.solver._search import backend as _backend
from cellsolitaire.solver._search.problem import problem_for
from cellsolitaire.solver._search.python.referee import Referee
from cellsolitaire.solver._search.python.search import search
from cellsolitaire.solver._search.python.tidy import tidy
from cellsolitaire.solver._search.request import NO_LIMIT, Plan, Request
from cellsolitaire.solver._search.weights import NO_WEIGHTS, family_of

kernel = pytest.importorskip("cellsolitaire.solver._search.kernel._kernel")
compiled = pytest.importorskip("cellsolitaire.solver._search.kernel.binding")
LOST = Deal.from_number("freecell", 11982).position


def arguments(position, **changes):
    rulebook = rulebook_of(position)
    usual = {
        "problem": problem_for(rulebook, False),
        "columns": position.columns,
        "cells": position.cells,
        "weights": array("H", family_of(position.rules).any_win).tobytes(),
        "merges": False,
        "width": 0,
        "most_strokes": 100,
        "budget": 10**6,
        "is_late": bool,
        "known_moves": compiled._KNOWN_MOVES,
        "make_move": compiled.shared_move,
    }
    return (usual | changes).values()


def run_python(code, **environment):
    env = {**os.environ, "CELLSOLITAIRE_PURE": "", **environment}
    return subprocess.check_output(
        [sys.executable, "-c", code], env=env, text=True
    ).strip()


def both_searches(position, autoplay, request):
    answer = compiled.search(position, autoplay, request)
    assert answer == search(position, autoplay, request)
    return answer


STARTS = positions() | endgames().map(lambda game: game.position)
WIDTHS = st.sampled_from([1, 4, 999, NO_LIMIT])


@given(STARTS, st.booleans(), st.booleans())
def test_both_searches_give_the_same_verdict_count_and_line(position, autoplay, merges):
    request = Request(Plan(family_of(position.rules).any_win, merges), 300, bool)
    event(both_searches(position, autoplay, request).verdict)


@briefly
@given(STARTS, st.booleans(), WIDTHS, st.integers(0, 40))
def test_both_beam_searches_give_the_same_line_and_bound(
    position, autoplay, width, strokes
):
    plan = Plan(family_of(position.rules).short_win, beam_width=width)
    request = Request(plan, 300, bool, strokes)
    event(both_searches(position, autoplay, request).verdict)


@pytest.mark.parametrize(("name", "number"), [("forecell", 527), ("freecell", 11982)])
def test_both_agree_as_the_store_grows_and_at_every_attempt(name, number, monkeypatch):
    answers = []
    monkeypatch.setattr(
        _backend, "search", lambda *a: answers.append(both_searches(*a)) or answers[-1]
    )
    deal = Deal.from_number(name, number)
    tries = [(plan, 100) for plan, _ in _attempts.quick_attempts(deal.rules)]
    monkeypatch.setattr(_attempts, "quick_attempts", lambda rules: tries)
    solve(deal, max_positions=100 * len(tries) + 2100)
    assert len(answers) == len(tries) + 1
    # The store starts with room for 512, and doubles.
    assert answers[-1].positions > 2048


@pytest.mark.parametrize("name", ["c", "python"])
def test_both_agree_at_the_widths_of_either_back_end(name):
    start = Deal.from_number("freecell", 3).position
    for plan in _attempts.beam_plans(start.rules, name):
        # Par is 18, so the narrow beams are held back, and the wide ones find it.
        answer = both_searches(start, False, Request(plan, 1500, bool, 18))
        assert answer.at_least <= 18


def large_case(name, number, plan, most_strokes):
    start = Deal.from_number(name, int(number)).position
    rules = start.rules
    plans = {
        "merging": _attempts.quick_attempts(rules)[0][0],
        "exhaustive": Plan(family_of(rules).any_win),
        **{str(each.beam_width): each for each in _attempts.beam_plans(rules, "c")},
    }
    return start, True, Request(plans[plan], 300_000, bool, int(most_strokes))


def summary(answer):
    line = zlib.crc32(" ".join(map(str, answer.moves)).encode())
    return f"{answer.verdict} {answer.positions} {answer.at_least} {line}"


@pytest.mark.parametrize(("case", "pinned_answer"), pinned("searches"))
def test_large_searches_give_what_the_python_search_gave(case, pinned_answer):
    arguments = large_case(*case.split())
    assert summary(compiled.search(*arguments)) == pinned_answer
    if os.environ.get("HYPOTHESIS_PROFILE") == "thorough":
        assert summary(search(*arguments)) == pinned_answer


def test_both_prove_the_same_par(monkeypatch):
    monkeypatch.setattr(_backend, "search", both_searches)
    assert par(Deal.from_number("eight-off", 2)).is_proved


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("nm"), reason="needs nm, on Linux"
)
def test_it_exports_only_its_init_function():
    listed = ["nm", "--dynamic", "--defined-only", "--format=posix", kernel.__file__]
    lines = subprocess.check_output(listed, text=True).splitlines()
    assert [line.split()[0] for line in lines if line[0] != "_"] == ["PyInit__kernel"]


@pytest.mark.skipif(sys.version_info < (3, 14), reason="needs InterpreterPoolExecutor")
def test_it_runs_in_another_interpreter():
    from concurrent.futures import InterpreterPoolExecutor

    deal = Deal.from_number("freecell", 1)
    code = "__import__('cellsolitaire.solver').solver.BACKEND"
    with InterpreterPoolExecutor(1) as pool:
        assert pool.submit(eval, code).result() == _backend.BACKEND
        assert pool.submit(solve, deal).result() == solve(deal)


@pytest.mark.skipif(
    not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs free threading"
)
def test_it_leaves_a_free_threaded_python_free():
    code = f"import sys, {kernel.__name__}; print(sys._is_gil_enabled())"
    assert run_python(code) == "False"


@pytest.mark.parametrize(("pure", "expected"), [("", "c"), ("0", "c"), ("1", "python")])
def test_the_environment_picks_the_search(pure, expected):
    code = "from cellsolitaire import solver; print(solver.BACKEND)"
    assert run_python(code, CELLSOLITAIRE_PURE=pure) == expected


def test_threads_do_not_disturb_each_other():
    deals = [Deal.from_number("bakers-game", number) for number in range(1, 41)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, deals)) == list(map(solve, deals))


@pytest.mark.skipif(
    sys.platform != "linux" or "ASAN_OPTIONS" in os.environ, reason="needs lean frames"
)
def test_it_runs_on_the_smallest_stack_that_a_thread_may_have():
    code = """if True:
        import contextlib, threading
        from cellsolitaire import Deal, solver
        # The smallest size depends on the system and on the version of Python.
        for size in range(32_768, 2**20, 4096):
            with contextlib.suppress(ValueError):
                threading.stack_size(size)
                break
        deal = Deal.from_number("freecell", 2)
        threading.Thread(target=lambda: print(solver.par(deal).strokes)).start()
    """
    assert run_python(code) == "21"


@pytest.mark.usefixtures("ctrl_c")
def test_ctrl_c_stops_it():
    # The clock is a C function here, so only the kernel can notice the signal in time.
    signals = map(_thread.interrupt_main, waiting := iter([2] * 1000))
    with pytest.raises(KeyboardInterrupt):
        kernel.search(*arguments(LOST, is_late=signals.__next__))
    assert len(list(waiting)) == 999


def test_tidying_in_python_stops_when_time_is_up():
    start = Deal.from_number("stronghold", 4).position
    plan = _attempts.quick_attempts(start.rules)[0][0]
    referee = Referee(start, False)
    with patch("cellsolitaire.solver._search.python.search.tidy", wraps=tidy) as spy:
        tidied = search(start, False, Request(plan, 2000, bool)).moves
    answers = itertools.chain([False] * 50, itertools.repeat(True))
    hurried = referee.checked(tidy(referee, spy.call_args.args[1], answers.__next__))
    assert len(hurried) > len(tidied)
    assert played(start, hurried).is_won


def test_it_looks_at_the_clock_while_a_large_table_grows():
    """At this size the table has 2**20 slots to move, which takes four turns."""
    start = Deal.from_number("freecell", 219837216).position

    def looks_at_the_clock(budget):
        looks = []
        request = Request(Plan(NO_WEIGHTS), budget, lambda: looks.append(1))
        assert compiled.search(start, False, request).positions == budget
        return len(looks)

    assert looks_at_the_clock(2**19 + 500) - looks_at_the_clock(2**19 - 1) >= 3


def test_an_error_in_the_clock_is_passed_on():
    with pytest.raises(ZeroDivisionError):
        kernel.search(*arguments(LOST, is_late=lambda: 1 / 0))


@pytest.mark.skipif(
    sys.platform != "linux" or "ASAN_OPTIONS" in os.environ,
    reason="needs a limit on address space",
)
def test_running_out_of_memory_is_an_error_and_not_a_crash():
    code = """if True:
        import resource
        from cellsolitaire import Deal, solver
        deal = Deal.from_number("forecell", 527)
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


DEALT = Deal.from_number("bakers-game", 1).position
PROBLEM, COLUMNS, CELLS, WEIGHTS, *_ = arguments(DEALT)
FIRST, *OTHERS = COLUMNS


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"problem": PROBLEM._replace(columns=14)}, "piles"),
        ({"problem": PROBLEM._replace(cells=-1)}, "piles"),
        ({"problem": PROBLEM._replace(columns=7)}, "start has the wrong piles"),
        (
            {"problem": PROBLEM._replace(search_autoplay_needs=b"")},
            "table has the wrong size",
        ),
        ({"problem": PROBLEM._replace(bases=array("Q", [1] * 52))}, "one rung up"),
        ({"problem": PROBLEM._replace(limits=bytes(len(PROBLEM.limits)))}, "one card"),
        ({"weights": WEIGHTS[1:]}, "table has the wrong size"),
        ({"budget": 0}, "out of range"),
        ({"width": -1}, "out of range"),
        ({"width": 1, "merges": True}, "out of range"),
        ({"most_strokes": 1024}, "out of range"),
        ({"problem": PROBLEM._replace(numbers=None)}, "each card once"),
        ({"columns": list(COLUMNS)}, "wrong piles"),
        ({"columns": (list(FIRST), *OTHERS)}, "must be a tuple"),
        ({"columns": ((*FIRST, "AS"), *OTHERS)}, "each card once"),
        ({"cells": (FIRST[0], *CELLS[1:])}, "each card once"),
        ({"columns": (FIRST[1:], *OTHERS)}, "the lowest"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        kernel.search(*arguments(DEALT, **changes))


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"known_moves": []}, IndexError),
        ({"known_moves": [None] * 10**5, "make_move": 0}, TypeError),
    ],
)
def test_an_error_in_making_a_move_is_passed_on(changes, error):
    with pytest.raises(error):
        kernel.search(*arguments(DEALT, **changes))


def test_a_win_that_breaks_a_rule_is_never_returned():
    """The search is told that autoplay sends nothing, and the referee that it does."""
    greedy = array("Q", [0] * len(PROBLEM.autoplay_needs))
    start = Deal.from_number("freecell", 1941).position
    problem = problem_for(rulebook_of(start), True)._replace(autoplay_needs=greedy)
    with pytest.raises(AssertionError, match="does not win"):
        kernel.search(*arguments(start, problem=problem))


@given(positions(), st.sampled_from([0, 5]), st.randoms(use_true_random=True))
def test_damaged_input_is_refused_or_searched_within_the_budget(position, width, rng):
    problem, *others = arguments(position, width=width, budget=2000)
    parts = [*problem, others[2]]
    for part in rng.choices(range(2, len(parts)), k=rng.randint(1, 3)):
        if isinstance(parts[part], int):
            parts[part] = rng.getrandbits(rng.choice([1, 64]))
        elif isinstance(parts[part], dict):
            parts[part] = parts[part] | {rng.choice(PACK): rng.randrange(-1, 70)}
        else:
            data = bytes(parts[part])
            value = rng.randrange(rng.choice([55, 256]))
            parts[part] = changed(data, rng.randrange(len(data)), value)
    others[2] = parts.pop()
    with contextlib.suppress(ValueError, AssertionError):
        answer = kernel.search(tuple(parts), *others)
        event("searched")
        if answer[0] not in range(3) or not 1 <= answer[1] <= 2000:
            pytest.fail(f"the kernel answered {answer}")
