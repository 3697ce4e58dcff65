import itertools
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext
from datetime import timedelta

import pytest

from cellsolitaire import Game, SetupError, UnknownVariantError
from cellsolitaire.solver import (
    DealAnalysis,
    Rating,
    Verdict,
    _deal_analysis,
    analyse_deals,
    par,
    rate,
    solve,
)
from cellsolitaire.solver._search import budget as _budget

NUMBERS = [21, 2, 3, 2]


def processes():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


@pytest.mark.parametrize("pool", [nullcontext, ThreadPoolExecutor, processes])
def test_each_number_gets_what_the_single_calls_give_in_the_order_given(pool):
    with pool() as executor:
        found = list(
            analyse_deals("seahaven", NUMBERS, rating=True, par=True, executor=executor)
        )
    games = [Game.new("seahaven", number) for number in NUMBERS]
    assert found == [
        DealAnalysis(game.deal.number, solve(game).verdict, rate(game), par(game))
        for game in games
    ]
    assert set(pickle.loads(pickle.dumps(found))) == set(found)


def test_a_row_is_flat_and_holds_only_what_was_asked_for():
    def row(number, **options):
        [found] = analyse_deals("seahaven", [number], **options)
        return json.loads(json.dumps(found.to_dict()))

    verdict = {"number": 2, "verdict": "winnable"}
    rating = {"spare_cells": 1, "difficulty": "medium", "rating_is_proved": True}
    best = {"strokes": 9, "par_is_proved": True}
    assert row(2) == verdict
    assert row(2, rating=True) == verdict | rating
    assert row(2, par=True) == verdict | best
    lost = row(21, rating=True, par=True)
    assert list(lost) == [*verdict, *rating, *best]
    assert list(lost.values()) == [21, "unwinnable", None, None, True, None, False]


@pytest.mark.parametrize("options", [{}, {"rating": True}, {"par": True}])
def test_autoplay_and_the_limits_reach_every_search(options):
    def verdict(**more):
        return next(analyse_deals("opus", [399], **options, **more)).verdict

    assert verdict(max_positions=5000) is Verdict.WINNABLE
    assert verdict(autoplay=True) is Verdict.UNWINNABLE
    assert verdict(max_positions=1) is verdict(timeout=0) is Verdict.UNKNOWN


def test_each_deal_has_its_own_timeout_which_its_searches_share(monkeypatch):
    clock, timeouts = [0], []

    def slow_rate(game, *, timeout, max_positions):
        timeouts.append(timeout)
        clock[0] += 20
        return Rating(Verdict.UNKNOWN, None, False)

    def watched_par(game, *, timeout, max_positions):
        timeouts.append(timeout)
        return par(game)

    monkeypatch.setattr(_budget, "monotonic", lambda: clock[0])
    monkeypatch.setattr(_deal_analysis, "rate", slow_rate)
    monkeypatch.setattr(_deal_analysis, "par", watched_par)
    minute = timedelta(minutes=1)
    found = analyse_deals("seahaven", [2, 21], rating=True, par=True, timeout=minute)
    assert [each.verdict for each in found] == [Verdict.WINNABLE, Verdict.UNWINNABLE]
    assert timeouts == [30, 40, 30, 40]


@pytest.mark.parametrize("pool", [nullcontext, ThreadPoolExecutor])
def test_the_numbers_may_be_endless_or_none(pool):
    with pool() as executor:
        for numbers in (itertools.count(1), range(1, 2**33)):
            rows = analyse_deals("seahaven", numbers, executor=executor)
            assert [row.number for row in itertools.islice(rows, 3)] == [1, 2, 3]
            rows.close()
        for numbers in ([], range(0), iter([])):
            assert list(analyse_deals("seahaven", numbers, executor=executor)) == []


@pytest.mark.parametrize(
    ("numbers", "options", "cause"),
    [
        (range(3), {}, "deal number"),
        ([1, "2"], {}, "deal number"),
        (100, {}, "sequence"),
        ([1], {"rating": "yes"}, "rating"),
        ([1], {"par": 1}, "par"),
        ([1], {"autoplay": None}, "autoplay"),
        ([1], {"timeout": -1}, "timeout"),
        ([1], {"executor": 4}, "executor"),
    ],
)
def test_bad_arguments_are_refused_by_the_call_itself(numbers, options, cause):
    with pytest.raises(SetupError, match=cause):
        analyse_deals("seahaven", numbers, **options)
    with pytest.raises(UnknownVariantError):
        analyse_deals("klondike", [1])


def test_a_bad_number_from_an_iterator_is_refused_when_it_is_read():
    rows = analyse_deals("seahaven", iter([1, 0]))
    assert next(rows).number == 1
    with pytest.raises(SetupError, match="deal number"):
        next(rows)
