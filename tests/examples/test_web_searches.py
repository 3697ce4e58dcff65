"""What the web game's workers answer, here on the native search."""

import json
from datetime import date

import pytest
from web.python import bridge, searches

from cellsolitaire import (
    Deal,
    Game,
    NoDealFoundError,
    Position,
    Words,
    formats,
    solver,
    variants,
)

# One stroke wins: the king of spades must leave the queen.
ENDGAME = Game(
    Deal.from_position(
        Position.from_piles(variants.FREECELL, ["QS KS", "KH", *[""] * 6])
    )
)


def ask(name, *arguments):
    answer = bridge.connect("web.python.searches")(name, json.dumps(arguments))
    return json.loads(answer)["result"]


def test_a_hint_speaks_the_language():
    game = Game.new("freecell", 1)
    hint = solver.hint(game)
    answer = ask("hint", formats.write_game(game), "fr")
    assert answer["move"] == str(hint.move)
    assert answer["sentence"] == hint.describe(Words("fr")) != hint.describe()


@pytest.mark.parametrize(
    ("game", "is_deal_lost"),
    [
        (Game.new("bakers-game", 1).play("1a").play("1b").play("1c"), False),
        (Game.new("bakers-game", 10).play("1a"), True),
    ],
)
def test_a_hint_tells_a_lost_game_from_a_lost_deal(game, is_deal_lost):
    answer = ask("hint", formats.write_game(game), "en")
    assert (answer["move"], answer["isLost"]) == (None, True)
    assert answer["isDealLost"] == is_deal_lost


def test_a_link_is_a_puzzle_only_if_it_has_an_aim():
    puzzle = formats.read_code(ask("puzzle", "bakers-game", 4))
    assert ask("aim", formats.write_game(puzzle), "en")["strokes"] == 4
    begun = puzzle.play(ask("first_move", formats.write_game(puzzle)))
    lost = Game.new("bakers-game", 10, autoplay=True)
    for game in begun, lost, puzzle.with_autoplay(False):
        assert ask("aim", formats.write_game(game), "en") is None


@pytest.mark.parametrize("is_thorough", [False, True])
def test_a_wasteful_move_comes_with_a_better_one(is_thorough):
    game = ENDGAME.play("2a").play("13")
    answer = ask("grades", formats.write_game(game), "de", is_thorough)
    wasteful, best = answer["grades"]
    assert answer["accuracy"] == 0.5
    sentence = solver.grade_game(game)[0].describe(Words("de"))
    assert wasteful == {
        "grade": "wasteful",
        "wasted": 1,
        "better": "2h",
        "sentence": sentence,
        "isProved": True,
        "autoplay": False,
        "needed": 1,
        "neededWithMove": 2,
        "neededAfter": 1,
    }
    assert (best["grade"], best["wasted"], best["better"]) == ("best", 0, None)


def test_the_daily_deal_is_the_library_s_when_the_budget_decides_it():
    wanted = solver.daily_deal("bakers-game", date(2027, 3, 1))
    assert ask("daily_deal", "bakers-game", "2027-03-01") == wanted.number


def test_the_daily_deal_arrives_when_the_budget_cannot_decide_it(monkeypatch):
    monkeypatch.setattr(searches, "POSITIONS_FOR_A_DAILY_DEAL", 5000)
    name, day = "streets-and-alleys", date(2027, 1, 1)
    with pytest.raises(NoDealFoundError):
        solver.daily_deal(name, day, max_positions=5000)
    game = Game.new(name, ask("daily_deal", name, str(day)), autoplay=True)
    assert solver.solve(game).verdict is solver.Verdict.WINNABLE
