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


def test_hints_follow_a_short_line_and_speak_the_language():
    game = Game.new("freecell", 1)
    short = solver.hint(game, shorten=True)
    answer = ask("hint", formats.write_code(game), "fr")
    assert len(answer["moves"]) == len(short.moves) < len(solver.hint(game).moves)
    assert answer["sentence"] == short.describe(Words("fr")) != short.describe()


@pytest.mark.parametrize("is_thorough", [False, True])
def test_a_wasteful_move_comes_with_a_better_one(is_thorough):
    game = ENDGAME.play("2a").play("13")
    wasteful, best = ask("grades", formats.write_code(game), "de", is_thorough)
    sentence = solver.grade_game(game)[0].describe(Words("de"))
    assert wasteful == {
        "grade": "wasteful",
        "wasted": 1,
        "better": "2h",
        "sentence": sentence,
        "isProved": True,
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
