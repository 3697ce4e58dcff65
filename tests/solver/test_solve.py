import itertools
import json
import math
import pickle
from datetime import timedelta

import pytest
from hypothesis import event, given
from strategies import FIVE, briefly, layout, played, positions

from cellsolitaire import (
    Autoplay,
    Deal,
    Foundation,
    Game,
    Position,
    SetupError,
    Spaces,
    variants,
)
from cellsolitaire.solver import Solution, Verdict, solve
from cellsolitaire.solver._search import attempts as _attempts
from cellsolitaire.solver._search import backend as _backend
from cellsolitaire.solver._search import budget as _budget
from cellsolitaire.solver._search.budget import Deadline
from cellsolitaire.solver._search.python import search
from cellsolitaire.solver._search.request import Answer
from cellsolitaire.solver._solve import decide

pytestmark = pytest.mark.usefixtures("backend")


def assert_wins(start, **options):
    found = solve(start, **options)
    assert found.verdict is Verdict.WINNABLE
    assert played(start, found.moves).is_won
    return found


@pytest.mark.parametrize(
    ("name", "number"),
    [("bakers-game", 22), ("seahaven", 21), ("eight-off", 644), ("penguin", 277)],
)
def test_lost_deals_are_proved_lost(name, number):
    assert solve(Deal.from_number(name, number)).verdict is Verdict.UNWINNABLE


def test_freecell_11982_is_proved_lost():
    assert solve(Deal.from_number("freecell", 11982)).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(
    ("name", "number"),
    [("freecell", 254076), *(("bakers-game", number) for number in (276, 278, 761))],
)
def test_deals_that_lossy_searches_call_lost_are_won(name, number):
    assert_wins(Deal.from_number(name, number).position)


@pytest.mark.parametrize("number", [1941, 98714])
def test_safe_autoplay_keeps_the_deals_that_greedy_autoplay_loses(number):
    assert_wins(Game.new("freecell", number, autoplay=True))


@pytest.mark.parametrize("number", [399, 1069])
def test_a_game_is_judged_under_its_own_autoplay(number):
    """These deals need the beak as a base."""
    assert_wins(Game.new("opus", number))
    assert solve(Game.new("opus", number, autoplay=True)).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("name", FIVE)
def test_automatic_moves_are_left_out_of_the_line(name):
    game = Game.new(name, 1, autoplay=True)
    moves = assert_wins(game).moves
    end = played(game, moves)
    assert end.move_count == len(moves) < len(end.line)


def test_a_line_starts_with_a_move_of_the_players_when_autoplay_is_waiting():
    start = layout("bakers-game", "QS KS / JS", home="KC KD KH TS")
    game = Game(Deal.from_position(start), autoplay=True).undo()
    assert game.position == start
    assert str(assert_wins(game).moves[0]) == "2h"


def test_the_player_may_cover_a_beak_that_autoplay_is_waiting_to_take():
    """The king of spades must wait on it until the queen of diamonds makes a space."""
    rules = variants.PENGUIN_CLASSIC.derive("tight", columns=2, cells=0)
    start = layout(
        rules, "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KD AS / QD KS", home="KC JD KH"
    )
    game = Game(Deal.from_position(start), autoplay=True)
    assert solve(game).verdict is Verdict.UNWINNABLE
    assert_wins(game.undo())
    assert solve(game.undo(), max_positions=1).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize(
    "columns", [["KH TC JC QC", "", "KC"], ["KD KS KH", "TH JH QH", ""]]
)
def test_a_card_is_taken_back_and_used_before_autoplay_can_snatch_it(columns):
    """These are lost if a move to a cell is put off, to set autoplay off later."""
    rules = variants.SOMERSET.derive(
        "greedy",
        columns=3,
        heights=(),
        cells=1,
        spaces=Spaces.NONE,
        autoplay=Autoplay.ALL,
    )
    game = Game(Deal.from_position(Position.from_piles(rules, columns)), autoplay=True)
    assert any(str(move).startswith("h") for move in assert_wins(game).moves)


def test_a_won_game_needs_no_moves():
    won = layout("freecell", "-", home="KC KD KH KS")
    assert solve(won, shorten=True) == Solution(Verdict.WINNABLE, (), 1)


@pytest.mark.parametrize("name", FIVE)
def test_the_same_input_gives_the_same_line(name):
    deal = Deal.from_number(name, 3)
    found = solve(deal)
    assert found == solve(deal.position) == solve(Game(deal))
    assert pickle.loads(pickle.dumps(found)) == found


@briefly
@given(positions())
def test_no_moves_in_a_line_cancel_out(start):
    moves = solve(start, max_positions=300).moves
    reached = list(itertools.accumulate(moves, type(start).play, initial=start))
    event(f"has a line: {bool(moves)}")
    assert len({(frozenset(p.columns), frozenset(p.cells)) for p in reached}) == len(
        reached
    )
    for before, after in zip(reached, reached[2:], strict=False):
        assert after not in map(before.play, before.legal_moves())


def test_shorten_finds_a_line_with_fewer_moves():
    start = Deal.from_number("freecell", 3).position
    plain, short = (
        sum(move.target != Foundation() for move in assert_wins(start, **options).moves)
        for options in ({}, {"shorten": True})
    )
    assert short < plain


@pytest.mark.parametrize("shorten", [False, True])
@pytest.mark.parametrize("number", [7, 22], ids=["won", "lost"])
def test_the_budget_is_exact_and_a_spent_one_proves_nothing(number, shorten):
    deal = Deal.from_number("bakers-game", number)
    found = solve(deal)
    needed = found.positions_searched
    assert solve(deal, max_positions=needed, shorten=shorten) == found
    spent = solve(deal, max_positions=needed - 1, shorten=shorten)
    assert spent == Solution(Verdict.UNKNOWN, (), needed - 1)


@pytest.mark.parametrize("number", [390390, 418949])
def test_a_search_that_sinks_into_a_lost_region_starts_again(number, backend):
    """Going on with the first weights takes millions of positions."""
    if backend == "python":
        pytest.skip("it takes seconds, and starting again is the same code for both")
    assert_wins(Game.new("freecell", number), max_positions=200_000)


def test_every_attempt_counts_against_the_budget_and_the_last_still_proves(monkeypatch):
    deal = Deal.from_number("seahaven", 21)
    brief = [(plan, 5) for plan, _ in _attempts.quick_attempts(deal.rules)]
    monkeypatch.setattr(_attempts, "quick_attempts", lambda rules: [])
    needed = solve(deal).positions_searched + 5 * len(brief)
    monkeypatch.setattr(_attempts, "quick_attempts", lambda rules: brief)
    assert solve(deal, max_positions=needed) == Solution(Verdict.UNWINNABLE, (), needed)
    for budget in (7, needed - 1):
        assert solve(deal, max_positions=budget) == Solution(
            Verdict.UNKNOWN, (), budget
        )


def test_first_tries_leave_room_for_the_search_that_proves(monkeypatch):
    deal = Deal.from_number("seahaven", 21)
    needed = solve(deal).positions_searched
    (plan, _), *_ = _attempts.quick_attempts(deal.rules)
    tries = [(plan, needed - 1)] * 5
    monkeypatch.setattr(_attempts, "quick_attempts", lambda rules: tries)
    assert solve(deal, max_positions=needed * 5 // 2 + 2).verdict is Verdict.UNWINNABLE


def test_a_timeout_in_mid_search_proves_nothing(monkeypatch):
    monkeypatch.setattr(_budget, "monotonic", itertools.count().__next__)
    found = solve(Deal.from_number("freecell", 11982), timeout=3)
    assert found.verdict is Verdict.UNKNOWN
    assert found.positions_searched > 0


@pytest.mark.parametrize(
    ("timeout", "verdict"),
    [(0, Verdict.UNKNOWN), (timedelta(hours=1), Verdict.WINNABLE)],
)
def test_a_timeout_is_seconds_or_a_timedelta(timeout, verdict):
    assert solve(Deal.from_number("eight-off", 1), timeout=timeout).verdict is verdict


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("max_positions", v) for v in (0, -1, 2**31, 1.5, "9", None, True)),
        *(("timeout", v) for v in (-1, math.nan, math.inf, "1", True)),
        ("shorten", "yes"),
    ],
)
def test_options_that_make_no_sense_are_refused(name, value):
    with pytest.raises(SetupError, match=name):
        solve(Deal.from_number("freecell", 1), **{name: value})


def test_only_a_position_deal_or_game_is_solved():
    with pytest.raises(SetupError, match="Position, Deal or Game"):
        solve("freecell")


@pytest.mark.parametrize("lost", [slice(0, 1), slice(-1, None)], ids=["first", "last"])
def test_a_line_that_does_not_win_is_never_returned(lost, monkeypatch):
    """This is the Python search's check. The kernel's has a test of its own."""

    def one_step_short(*arguments):
        steps = tidy(*arguments)
        del steps[lost]
        return steps

    tidy = search.tidy
    monkeypatch.setattr(search, "tidy", one_step_short)
    monkeypatch.setattr(_backend, "search", search.search)
    with pytest.raises(AssertionError, match="does not win"):
        solve(Deal.from_number("eight-off", 1))


@pytest.mark.parametrize(
    ("number", "verdict"), [(1, Verdict.WINNABLE), (11982, Verdict.UNWINNABLE)]
)
def test_a_game_that_only_looks_lost_is_still_decided_exactly(
    number, verdict, monkeypatch, backend
):
    """The quick attempt is rigged to find nothing, and the last look to give up."""
    if backend == "python":
        pytest.skip("it takes seconds, and the kernel's tests compare the two")
    real_search = _backend.search

    def rigged(position, autoplay, request):
        if request.plan.merges_runs:
            return Answer(Verdict.UNWINNABLE, 1, (), 0)
        return real_search(position, autoplay, request)

    monkeypatch.setattr(_backend, "search", rigged)
    monkeypatch.setattr(_attempts, "_LAST_LOOK", 2)
    deal = Deal.from_number("freecell", number)
    found = decide(deal.position, False, 10**6, Deadline(None), expects_loss=True)
    assert found.verdict is verdict
    assert played(deal.position, found.moves).is_won == (verdict is Verdict.WINNABLE)


def test_a_win_that_merging_runs_misses_is_still_found(backend):
    if backend == "python":
        pytest.skip("it takes seconds, and the kernel's tests compare the two")
    assert solve(Deal.from_number("streets-and-alleys", 122)).moves


def test_a_solution_is_plain_data():
    start = layout("bakers-game", "QS KS / JS", home="KC KD KH TS")
    found = solve(start)
    assert json.loads(json.dumps(found.to_dict())) == {
        "verdict": "winnable",
        "moves": ["2h", "1a", "1h", "ah"],
        "strokes": 1,
        "positions_searched": found.positions_searched,
    }
