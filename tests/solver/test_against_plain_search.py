"""Both searches, held to one that tries every legal move, on generated endings."""

from unittest.mock import patch

from endgames import can_be_won, endgames, fewest_strokes, turned_by_a_house_rule
from hypothesis import event, given, settings
from strategies import briefly, played

from cellsolitaire.solver import Deadline, Par, Verdict, par, solve
from cellsolitaire.solver._search import backend as _backend
from cellsolitaire.solver._search.attempts import Attempts
from cellsolitaire.solver._search.python.search import search


def by_each_search(function, game):
    """One test asks both, since the plain search takes most of the time."""
    with patch.object(_backend, "search", search):
        in_python = function(game)
    return in_python, function(game)


def assert_verdict(game, is_winnable):
    for found in by_each_search(solve, game):
        if is_winnable:
            assert found.verdict is Verdict.WINNABLE
            assert played(game, found.moves).is_won
        else:
            assert (found.verdict, found.moves) == (Verdict.UNWINNABLE, ())


@settings(max_examples=3 * settings.default.max_examples)
@given(endgames())
def test_the_verdict_is_the_same(game):
    is_winnable = can_be_won(game)
    event(f"winnable: {is_winnable}, autoplay: {game.autoplay}")
    assert_verdict(game, is_winnable)


@briefly
@given(turned_by_a_house_rule())
def test_so_it_is_where_a_house_rule_changes_the_verdict(games):
    rule, *games = games
    verdicts = list(map(can_be_won, games))
    event(f"{rule} changes the verdict: {verdicts[0] != verdicts[1]}")
    for game, is_winnable in zip(games, verdicts, strict=True):
        assert_verdict(game, is_winnable)


def par_by_proof_alone(game):
    """With no win to beat, a proof must find each shorter one by itself."""
    proof = Attempts(game.position, game.autoplay, 10**6, Deadline())
    verdict = proof.find_win_within(200)
    return Par(verdict, proof.moves, proof.at_least, proof.spent)


@settings(max_examples=2 * settings.default.max_examples)
@given(endgames())
def test_par_is_the_same(game):
    fewest = fewest_strokes(game)
    event(f"winnable: {fewest is not None}, take-backs: {game.rules.take_back}")
    for found in *by_each_search(par, game), *by_each_search(par_by_proof_alone, game):
        if fewest is None:
            assert found == Par(Verdict.UNWINNABLE, (), 0, found.positions_searched)
            assert (found.strokes, found.is_proved) == (None, False)
        else:
            end = played(game, found.moves)
            assert end.is_won
            assert found.is_proved
            assert found.strokes == end.strokes - game.strokes == fewest
