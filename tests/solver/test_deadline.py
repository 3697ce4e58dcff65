import copy
import pickle
import threading
from datetime import date, timedelta
from functools import partial

import pytest

from cellsolitaire import Game, NoDealFoundError, SetupError, solver
from cellsolitaire.solver import Deadline
from cellsolitaire.solver._search import backend as _backend
from cellsolitaire.solver._search import budget as _budget

# No budget that fits in memory decides this deal.
HARD = Game.new("freecell", 219837216)


def test_it_passes_when_its_time_is_up_or_it_is_cancelled(monkeypatch):
    clock = [100]
    monkeypatch.setattr(_budget, "monotonic", lambda: clock[0])
    limits = Deadline(5), Deadline(timedelta(seconds=6)), Deadline()
    clock[0] += 5
    assert [each.has_passed for each in limits] == [True, False, False]
    limits[2].cancel()
    assert [each.has_passed for each in limits] == [True, False, True]


def test_another_thread_can_call_off_a_search_under_way(backend, monkeypatch):
    limit, search, answers = Deadline(), _backend.search, []

    def cancelled_meanwhile(position, autoplay, request):
        def is_late():
            was_late = request.is_late()
            (thread := threading.Thread(target=limit.cancel)).start()
            thread.join()
            return was_late

        answers.append(search(position, autoplay, request._replace(is_late=is_late)))
        return answers[-1]

    monkeypatch.setattr(_backend, "search", cancelled_meanwhile)
    found = solver.solve(HARD, timeout=limit)
    assert (found.verdict, answers[-1].verdict) == ("unknown", "unknown")
    assert 0 < found.positions_searched < 100_000


@pytest.mark.parametrize(
    "search",
    [
        *(solver.solve, solver.hint, solver.par, solver.rate, solver.review),
        *(solver.grade_moves, solver.grade_game, partial(solver.grade_move, move="2a")),
    ],
)
def test_a_cancelled_search_ends_like_one_that_ran_out_of_time(search):
    (limit := Deadline()).cancel()
    game = Game.new("seahaven", 1).play("1d")
    assert search(game, timeout=limit) == search(game, timeout=0)


def test_so_does_a_search_for_a_deal():
    (limit := Deadline()).cancel()
    for find in solver.winnable_deal, partial(solver.daily_deal, day=date(2027, 1, 1)):
        with pytest.raises(NoDealFoundError, match="time ran out"):
            find("freecell", timeout=limit)


def test_it_is_refused_where_the_timeout_is_for_each_deal():
    with pytest.raises(SetupError, match="for each deal"):
        solver.survey("freecell", [1], timeout=Deadline())


@pytest.mark.parametrize("copied", [pickle.dumps, copy.copy])
def test_it_cannot_be_copied_since_cancelling_would_not_reach_the_copy(copied):
    with pytest.raises(TypeError, match="another process"):
        copied(Deadline())
