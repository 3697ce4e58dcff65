import json
import pickle
from random import Random

import pytest
from endgames import fewest_strokes, random_endgame
from hypothesis import event, given
from hypothesis import strategies as st
from strategies import FIVE, briefly, played, rngs

from cellsolitaire import (
    Deal,
    NoDealFoundError,
    Rules,
    SetupError,
    Words,
    formats,
)
from cellsolitaire.solver import (
    Deadline,
    Grade,
    Par,
    Rating,
    Verdict,
    _puzzles,
    find_puzzle,
    grade_moves,
)


def assert_is_fresh_and_solved(puzzle, strokes):
    game = puzzle.game
    assert (game.autoplay, game.turns, game.position.autoplay_moves()) == (True, (), ())
    assert len(game.position.distinct_moves()) >= 5
    assert puzzle.moves[0].is_stroke
    end = played(game, puzzle.moves)
    assert (end.is_won, end.strokes, puzzle.strokes) == (True, strokes, strokes)


@pytest.mark.parametrize("name", [*FIVE, "somerset"])
def test_a_puzzle_is_an_ordinary_game_in_which_one_move_is_best(name):
    puzzle = find_puzzle(name, 4, Random(1))
    assert_is_fresh_and_solved(puzzle, 4)
    assert formats.read_code(formats.write_code(puzzle.game)) == puzzle.game
    best = [each for each in grade_moves(puzzle.game) if each.grade is Grade.BEST]
    assert [(each.move, each.strokes_to_win) for each in best] == [(puzzle.moves[0], 4)]


def test_a_puzzle_is_a_value_that_its_seed_decides():
    puzzle, twin, other = (find_puzzle("seahaven", 3, Random(n)) for n in (1, 1, 2))
    assert {puzzle, pickle.loads(pickle.dumps(puzzle))} == {twin} != {other}
    assert json.loads(json.dumps(puzzle.to_dict())) == {
        "position": puzzle.game.position.to_dict(),
        "strokes": 3,
        "moves": list(map(str, puzzle.moves)),
    }


def test_each_result_has_its_sentence_in_each_language():
    puzzle = find_puzzle("seahaven", 3, Random(1))
    in_english = {
        puzzle: "Win in 3 strokes.",
        Par(Verdict.WINNABLE, puzzle.moves, 3, 1): "Par is 3 strokes.",
        Par(Verdict.WINNABLE, puzzle.moves, 2, 1): "Par is between 2 and 3 strokes.",
        Par(Verdict.UNWINNABLE, (), 0, 1): "This game cannot be won from here.",
        Rating(Verdict.UNKNOWN, None, False): "No win was found, but there may be one.",
        Rating(
            Verdict.WINNABLE, 0, True
        ): "This deal is hard: it has no room to spare.",
        Rating(Verdict.WINNABLE, 0, False): (
            "This deal is hard: it has no room to spare. It may be easier than that."
        ),
    }
    for result, sentence in in_english.items():
        assert result.describe() == sentence
        assert len({result.describe(Words(each)) for each in Words.languages()}) == 4


def test_it_gives_up_in_bounded_work(monkeypatch):
    monkeypatch.setattr(_puzzles, "MOST_DEALS", 20)
    hopeless = Rules(name="hopeless", columns=2, cells=0)
    for rules, strokes in (hopeless, 3), ("seahaven", 1000):
        with pytest.raises(NoDealFoundError, match="seldom or never"):
            find_puzzle(rules, strokes, max_positions=100)
    with pytest.raises(NoDealFoundError, match="time ran out"):
        find_puzzle("freecell", 3, timeout=Deadline(0))


@pytest.mark.parametrize("strokes", [0, -1, 2.5, "3", True, 1024])
def test_a_length_that_makes_no_sense_is_refused(strokes):
    with pytest.raises(SetupError, match="strokes"):
        find_puzzle("freecell", strokes)


@pytest.mark.usefixtures("backend")
@briefly
@given(rngs(), st.integers(1, 3))
def test_a_plain_search_finds_the_same_single_answer_under_any_rules(rng, strokes):
    """The deals are rigged to be endings, which a plain search can cover."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_puzzles, "MOST_DEALS", 25)
        patch.setattr(Deal, "random", lambda *_: random_endgame(rng).deal)
        try:
            puzzle = find_puzzle("freecell", strokes, max_positions=200)
        except NoDealFoundError:
            event("no puzzle")
            return
    game = puzzle.game
    event(f"a puzzle, with take-backs: {game.rules.take_back}")
    assert_is_fresh_and_solved(puzzle, strokes)
    assert fewest_strokes(game) == strokes
    answers = {
        game.position.play(move).key()
        for move in game.legal_moves()
        if fewest_strokes(game.play(move), strokes - move.is_stroke) is not None
    }
    assert answers == {game.position.play(puzzle.moves[0]).key()}
