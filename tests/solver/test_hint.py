import itertools
from random import Random

import attrs
import pytest
from endgames import endgames
from hypothesis import given
from strategies import FIVE, layout, played

from cellsolitaire import Deal, Game, Move, SetupError, formats, variants
from cellsolitaire.solver import Hint, Verdict, _backend, _hint, hint, solve

pytestmark = pytest.mark.usefixtures("backend")


def assert_hints_win(game, **options):
    seen = set()
    while not game.is_won:
        assert game.position not in seen
        seen.add(game.position)
        found = hint(game, **options)
        assert found.verdict is Verdict.WINNABLE
        assert found.move == found.moves[0]
        assert played(game, found.moves).is_won
        game = game.play(found.move)


def mid_game(name, number, autoplay, moves=22):
    game = Game.new(name, number, autoplay=autoplay)
    return played(game, solve(game).moves[:moves])


def with_detours(game, rng, turns):
    """Wander and undo at random, but keep the game winnable."""
    for _ in range(turns):
        after = (
            game.undo()
            if rng.random() < 0.2
            else game.play(rng.choice(game.legal_moves()))
        )
        if solve(after, max_positions=500).moves:
            game = after
    return game


@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("name", FIVE)
def test_hints_win_from_mid_game_after_detours_and_undos(name, autoplay):
    assert_hints_win(with_detours(mid_game(name, 1, autoplay), Random(name), 8))


@given(endgames())
def test_hints_win_whatever_can_be_won(game):
    if solve(game).verdict is Verdict.WINNABLE:
        assert_hints_win(game)
    else:
        found = hint(game)
        assert (found.verdict, found.moves) == (Verdict.UNWINNABLE, ())
        assert found.move in (game.legal_moves() or [None])


def test_hints_win_where_solving_afresh_would_go_round_in_circles(monkeypatch):
    """The search is rigged: after one move, its line starts by taking that back."""
    here = layout("eight-off", "JS KS QS", home="KC KD KH TS")
    out, *onward = solve(here).moves
    there, back = here.play(out), Move(out.target, out.source, out.count)
    assert there.play(back) == here
    rigged, decide = {there: (back, out, *onward)}, _hint.decide

    def solved(position, *options):
        found = decide(position, *options)
        return attrs.evolve(found, moves=rigged.get(position, found.moves))

    monkeypatch.setattr(_hint, "decide", solved)
    assert_hints_win(Game(Deal.from_position(here)))


def test_hints_win_where_the_budget_is_too_small_to_solve_afresh():
    game = Game.new("eight-off", 26, autoplay=True)
    budget = solve(game).positions_searched
    later = itertools.accumulate(solve(game).moves, Game.play, initial=game)
    assert any(
        solve(each, max_positions=budget).verdict is Verdict.UNKNOWN for each in later
    )
    assert_hints_win(game, max_positions=budget)


def test_a_hint_is_the_same_after_a_save_and_a_load():
    game = mid_game("freecell", 2, autoplay=True)
    assert hint(formats.read_game(formats.write_game(game))) == hint(game)


def test_hints_win_after_autoplay_is_switched_on_and_its_turn_is_undone():
    game = mid_game("freecell", 1, autoplay=False, moves=2).with_autoplay(True).undo()
    assert game.position.autoplay_moves()
    assert played(game, hint(game).moves).is_won


def test_a_long_history_does_not_mean_more_searches(monkeypatch):
    game = played(Game.new("eight-off", 1), "c8" + " 8b b8" * 1000)
    searches, search = [], _backend.search
    monkeypatch.setattr(
        _backend, "search", lambda *given: searches.append(1) or search(*given)
    )
    assert hint(game).verdict is Verdict.WINNABLE
    assert len(searches) == 2


def test_an_undecided_game_still_gets_a_sensible_move():
    game = played(Game.new("freecell", 1), "6a 6b")
    found = hint(game, max_positions=1)
    assert (str(found.move), found.verdict, found.moves) == ("6h", Verdict.UNKNOWN, ())
    assert hint(game, timeout=0) == found


def test_a_lost_game_is_not_told_to_take_its_last_move_back():
    game = Game.new("bakers-game", 22)
    for _ in range(4):
        found = hint(game)
        assert found.verdict is Verdict.UNWINNABLE
        game = game.play(found.move)
    assert len({turn.after for turn in game.turns} | {game.deal.position}) == 5


def test_with_no_legal_move_there_is_no_hint():
    rules = variants.FREECELL.derive("tight", columns=2, cells=0)
    stuck = layout(rules, "QS KS / QC KC", home="JC KD KH JS")
    won = layout(rules, "-", home="KC KD KH KS")
    assert hint(Game(Deal.from_position(stuck))) == Hint(None, Verdict.UNWINNABLE, ())
    assert hint(Game(Deal.from_position(won))) == Hint(None, Verdict.WINNABLE, ())


def test_bad_arguments_are_refused():
    game = Game.new("freecell", 1)
    with pytest.raises(SetupError, match="must be a Game"):
        hint(game.position)
    with pytest.raises(SetupError, match="max_positions"):
        hint(game, max_positions=0)
    with pytest.raises(SetupError, match="timeout"):
        hint(game, timeout=-1)
