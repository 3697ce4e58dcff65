import itertools
import json
import pickle

import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st
from strategies import briefly, layout, pinned, played

from cellsolitaire import Deal, Game, SetupError, variants
from cellsolitaire.solver import Deadline, Par, Verdict, par, solve
from cellsolitaire.solver._search import backend as _backend
from cellsolitaire.solver._search import budget as _budget
from cellsolitaire.solver._search.attempts import Attempts
from cellsolitaire.solver._search.request import Answer

pytestmark = pytest.mark.usefixtures("backend")

PARS = {
    (name, int(number)): None if strokes == "-" else int(strokes)
    for name, row in pinned("par")
    for number, strokes in (pair.split(":") for pair in row.split())
}


def assert_true_of(found, game, fewest):
    end = played(game, found.moves)
    assert end.is_won
    assert found.at_least <= fewest <= found.strokes == end.strokes - game.strokes
    assert found.is_proved == (found.at_least == found.strokes)


@pytest.mark.parametrize("name", ["bakers-game", "penguin", "eight-off", "seahaven"])
def test_deals_have_the_par_that_another_program_proved(name, backend):
    if backend == "python":
        pytest.skip("it takes seconds, and the kernel's tests compare the two")
    for number in range(1, 13):
        found = par(Deal.from_number(name, number))
        assert found.strokes == PARS[name, number]
        assert found.is_proved or found.verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(("number", "moves"), [(2, 73), (3, 70)])
def test_freecell_has_paul_and_helmerts_shortest_wins(number, moves, backend):
    if backend == "python":
        pytest.skip("it takes seconds, and the kernel's tests compare the two")
    found = par(Deal.from_number("freecell", number))
    assert (len(found.moves), found.is_proved) == (moves, True)


@settings(briefly, max_examples=briefly.max_examples // 3)
@given(st.sampled_from([deal for deal in PARS if PARS[deal]]), st.integers(1, 3000))
def test_any_budget_gives_a_true_bound_and_the_best_win_so_far(deal, budget):
    game = Game.new(*deal)
    found = par(game, max_positions=budget)
    event(f"{found.verdict}, with a bound: {found.at_least > 0}")
    assert found.positions_searched <= budget
    if found.verdict is Verdict.UNKNOWN:
        assert found == Par(Verdict.UNKNOWN, (), 0, budget)
    else:
        assert_true_of(found, game, PARS[deal])


def test_so_does_a_timeout(monkeypatch, backend):
    monkeypatch.setattr(_budget, "monotonic", itertools.count().__next__)
    game = Game.new("freecell", 5)
    found = par(game, timeout={"c": 8, "python": 600}[backend])
    assert_true_of(found, game, PARS["freecell", 5])
    assert 0 < found.at_least < found.strokes


@pytest.mark.parametrize("limit", ["budget", "clock"])
def test_a_proof_that_is_cut_short_keeps_the_win_that_it_found(
    limit, monkeypatch, backend
):
    monkeypatch.setattr(_budget, "monotonic", itertools.count().__next__)
    game = Game.new("freecell", 8)
    ticks = {"c": 2, "python": 1000}[backend]
    limits = (2000, Deadline()) if limit == "budget" else (10**6, Deadline(ticks))
    proof = Attempts(game.position, False, *limits)
    verdict = proof.find_win_within(30)
    found = Par(verdict, proof.moves, proof.at_least, proof.spent)
    assert_true_of(found, game, PARS["freecell", 8])
    assert 0 < found.at_least < found.strokes


def test_a_win_is_kept_even_if_it_is_the_last_position_of_the_budget():
    rules = variants.BAKERS_GAME.derive("small", columns=3, cells=2)
    ending = layout(rules, "TS JH / TH JS KS / KH QH QS", home="KC KD 9H 9S")
    proofs = [Attempts(ending, False, budget, Deadline()) for budget in (2, 3)]
    verdicts = [proof.find_win_within(9) for proof in proofs]
    assert verdicts == [Verdict.UNKNOWN, Verdict.WINNABLE]


def test_a_shortened_line_is_close_to_par(backend):
    if backend == "python":
        pytest.skip("it takes seconds, and the kernel's tests compare the two")
    deals = [deal for deal in PARS if PARS[deal]]
    extra = [
        played(game, solve(game, shorten=True).moves).strokes - PARS[deal]
        for deal in deals
        for game in [Game.new(*deal)]
    ]
    assert min(extra) >= 0
    assert sum(extra) <= 1.5 * len(deals)


@pytest.mark.parametrize(("budget", "is_begun"), [(6_000_000, False), (10**8, True)])
def test_a_proof_that_cannot_fit_in_the_budget_is_not_begun(
    budget, is_begun, monkeypatch
):
    widths, search = [], _backend.search

    def with_vast_beams(position, autoplay, request):
        if not request.plan.beam_width:
            return search(position, autoplay, request)
        widths.append(request.plan.beam_width)
        return Answer(Verdict.UNWINNABLE, 600_000, (), 0)

    monkeypatch.setattr(_backend, "search", with_vast_beams)
    assert not par(Game.new("freecell", 5), max_positions=budget).is_proved
    assert (max(widths) > budget) == is_begun


def test_a_won_game_has_a_par_of_nothing():
    found = par(layout("freecell", "-", home="KC KD KH KS"))
    assert (found.strokes, found.is_proved, found.moves) == (0, True, ())


def test_it_is_plain_data_and_a_value():
    found = par(layout("bakers-game", "QS KS / JS", home="KC KD KH TS"))
    assert pickle.loads(pickle.dumps(found)) == found
    assert json.loads(json.dumps(found.to_dict())) == {
        "verdict": "winnable",
        "moves": ["2h", "1a", "1h", "ah"],
        "strokes": 1,
        "at_least": 1,
        "is_proved": True,
        "positions_searched": found.positions_searched,
    }


@pytest.mark.parametrize("options", [{"max_positions": 0}, {"timeout": -1}])
def test_options_that_make_no_sense_are_refused(options):
    with pytest.raises(SetupError, match=next(iter(options))):
        par(Deal.from_number("freecell", 1), **options)
