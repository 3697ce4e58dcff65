import json
import pickle
from random import Random

import pytest
from endgames import careless_game, history, with_autoplay_of
from hypothesis import event, given
from strategies import briefly, played, rngs

from cellsolitaire import Foundation, Game, SetupError, variants
from cellsolitaire.solver import Review, Solution, Verdict, _review, review, solve


def can_win(game):
    return solve(game).verdict is Verdict.WINNABLE


def give_up(patch, gives_up):
    decide = _review.decide

    def rigged(position, *options):
        if gives_up(position):
            return Solution(Verdict.UNKNOWN, (), 1)
        return decide(position, *options)

    patch.setattr(_review, "decide", rigged)


@pytest.mark.usefixtures("backend")
@briefly
@given(rngs())
def test_a_review_agrees_with_solving_at_every_turn(rng):
    game = careless_game(rng)
    found, games = review(game), history(game)
    assert found.verdict is solve(game).verdict
    event(f"a losing turn: {found.losing_turn is not None}")
    if found.verdict is Verdict.WINNABLE:
        assert found == Review(Verdict.WINNABLE, game, None)
        return
    # Each position, under the autoplay with which the player came to it or moved on.
    moments = [(at + 1, turn) for at, turn in enumerate(game.turns)]
    moments += [(at, turn) for at, turn in enumerate(game.turns) if turn.move or not at]
    won = [at for at, turn in moments if can_win(with_autoplay_of(turn, games[at]))]
    if not won:
        assert found == Review(Verdict.UNWINNABLE, None, None)
        return
    earlier = games[max(won)]
    assert found.last_winnable.turns == earlier.turns
    assert can_win(found.last_winnable)
    assert (found.last_winnable == earlier) == can_win(earlier)
    if turn := found.losing_turn:
        assert turn is game.turns[max(won)]
        assert not can_win(with_autoplay_of(turn, earlier.redo()))
    else:
        # No move lost it, but switching autoplay on did.
        assert not found.last_winnable.autoplay
        assert not can_win(found.last_winnable.with_autoplay(True))


@briefly
@given(rngs())
def test_where_searches_give_up_it_says_only_what_is_true(rng):
    game = careless_game(rng)
    with pytest.MonkeyPatch.context() as patch:
        give_up(patch, lambda position: rng.random() < 0.4)
        found = review(game)
    assert found.verdict in (solve(game).verdict, Verdict.UNKNOWN)
    if found.last_winnable:
        assert found.last_winnable.turns in [each.turns for each in history(game)]
        assert solve(found.last_winnable).verdict is Verdict.WINNABLE
    if found.losing_turn:
        assert found.losing_turn is game.turns[len(found.last_winnable.turns)]
        after = history(game)[len(found.last_winnable.turns) + 1]
        assert not can_win(with_autoplay_of(found.losing_turn, after))


def lost_late():
    """Seahaven 1, along a win for a while, then thrown away, then played on."""
    start = Game.new("seahaven", 1)
    for good in history(played(start, solve(start).moves[:12]))[::-1]:
        for move in good.legal_moves():
            bad = good.play(move)
            if bad.legal_moves() and solve(bad).verdict is Verdict.UNWINNABLE:
                return good, bad.play(bad.legal_moves()[0])
    raise AssertionError("no move loses")


def test_searches_that_give_up_before_the_loss_or_after_it_do_not_hide_it(monkeypatch):
    good, game = lost_late()
    turn = game.undo().last_turn
    give_up(monkeypatch, lambda position: position not in (turn.before, turn.after))
    found = review(game)
    assert (found.verdict, found.losing_turn) == (Verdict.UNWINNABLE, turn)
    assert found.last_winnable.turns == good.turns
    assert found.last_winnable.redo().redo() == game


def test_a_turn_is_not_blamed_unless_what_follows_it_is_proved_lost(monkeypatch):
    good, game = lost_late()
    give_up(monkeypatch, lambda position: position == game.undo().position)
    found = review(game)
    assert (found.verdict, found.losing_turn) == (Verdict.UNWINNABLE, None)
    assert found.last_winnable.turns == good.turns


def test_a_win_after_turns_that_autoplay_would_have_lost_is_found():
    """Opus 399 is lost with autoplay on, until its beak has served as a base."""
    game = Game.new("opus", 399)
    for move in solve(game).moves:
        game = game.play(move)
        if solve(lost := game.with_autoplay(True)).verdict is Verdict.WINNABLE:
            break
    rng = Random(1)
    while solve(lost).verdict is Verdict.WINNABLE:
        lost = lost.play(rng.choice(lost.legal_moves()))
    assert solve(lost.restart()).verdict is Verdict.UNWINNABLE
    assert review(lost) == Review(Verdict.UNWINNABLE, lost.undo(), lost.last_turn)


@pytest.mark.parametrize("is_switched", [False, True])
@pytest.mark.parametrize(
    ("early", "most"), [(Verdict.WINNABLE, 14), (Verdict.UNKNOWN, 32)]
)
def test_the_searches_grow_with_the_logarithm(early, most, is_switched, monkeypatch):
    """The search is rigged: of 500 turns, each to somewhere new, the 301st loses."""
    game = Game.new(variants.FREECELL.derive("roomy", columns=13, cells=12), 1)
    order, searches = {game.position.key(): 0}, []
    while game.move_count < 500:
        moves = (move for move in game.legal_moves() if move.target != Foundation())
        game = next(g for g in map(game.play, moves) if g.position.key() not in order)
        order[game.position.key()] = game.move_count

    def rigged(position, *options):
        searches.append(position)
        is_lost = order.get(position.key(), 501) > 300
        return Solution(Verdict.UNWINNABLE if is_lost else early, (), 1)

    monkeypatch.setattr(_review, "decide", rigged)
    found = review(game.with_autoplay(is_switched))
    assert found.losing_turn == (game.turns[300] if early is Verdict.WINNABLE else None)
    assert len(searches) <= most


def test_a_move_is_not_blamed_when_switching_autoplay_on_lost_the_game():
    start = Game.new("opus", 399)
    good = start.play(solve(start).moves[0])
    found = review(good.with_autoplay(True))
    assert found == Review(Verdict.UNWINNABLE, good, None)
    assert found.describe().endswith("Autoplay lost the game.")
    later = (switched := good.with_autoplay(True)).play(switched.legal_moves()[0])
    assert review(later).describe().endswith("It could still be won after move 1.")


def test_a_review_in_words():
    good, game = lost_late()
    number = good.move_count + 1
    assert review(game).describe() == (
        f"This game cannot be won from here. Move {number} lost the game."
    )
    assert review(good).describe() == "This game can be won."
    assert review(played(good, solve(good).moves)).describe() == "This game is won."


def test_a_game_with_no_win_to_go_back_to():
    lost = played(Game.new("seahaven", 21), "1a")
    assert review(lost) == Review(Verdict.UNWINNABLE, None, None)
    unknown = Review(Verdict.UNKNOWN, None, None)
    assert review(lost, timeout=0) == review(lost, max_positions=1) == unknown
    assert list(unknown.to_dict().values()) == ["unknown", None, None]


def test_a_review_is_a_value_and_plain_data():
    good, game = lost_late()
    found = review(game)
    assert {pickle.loads(pickle.dumps(found))} == {found}
    assert json.loads(json.dumps(found.to_dict())) == {
        "verdict": "unwinnable",
        "last_winnable": {
            "turns": good.move_count,
            "move_count": good.move_count,
            "position": good.position.to_dict(),
        },
        "losing_turn": {"move": str(game.turns[-2].move), "automatic": []},
    }


def test_bad_arguments_are_refused():
    with pytest.raises(SetupError, match="must be a Game"):
        review(Game.new("freecell", 1).deal)
    with pytest.raises(SetupError, match="timeout"):
        review(Game.new("freecell", 1), timeout=-1)
