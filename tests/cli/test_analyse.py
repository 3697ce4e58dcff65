import json
import re

import pytest
from strategies import played

from cellsolitaire import Game, formats, solver

LOST = played(Game.new("bakers-game", 1), "8d 8c 8b 8a")
CODE = formats.write_code(LOST)


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("analyse seahaven 2", 0, " Spare cells: 1.\nPar is 9 strokes.\n"),
        ("analyse seahaven 21", 1, "deal 21\nverdict: unwinnable\n"),
        ("analyse seahaven 2 --timeout 0", 3, "verdict: unknown\n"),
    ],
)
def test_the_status_gives_the_verdict(run, line, status, words):
    found, output, errors = run(line)
    assert (found, errors) == (status, "")
    assert words in output


def test_a_negative_timeout_is_refused(run):
    status, output, errors = run("analyse freecell 1 --timeout -1")
    assert (status, output, "timeout" in errors) == (2, "", True)


def test_analyse_says_where_a_game_was_lost(run):
    line = f"analyse bakers-game {CODE} --max-positions 5000"
    status, output, _ = run(line)
    assert status == 1
    assert re.search(r"\nthis game \(moves: 4, .* Move 3 lost the game.\n", output)
    assert re.search(
        r"\nmove 3, 8b \(better: \w+\): That move lost the game. It", output
    )
    grades = solver.grade_game(LOST, max_positions=5000)
    doubt = "" if all(graded.is_proved for graded in grades) else ", not proved"
    assert f"accuracy: {solver.accuracy(grades):.0%}{doubt})" in output
    assert json.loads(run(f"{line} --json")[1]) == {
        "number": 1,
        "verdict": "unwinnable",
        "grades": [graded.to_dict() for graded in grades],
        "accuracy": solver.accuracy(grades),
        "rating": solver.rate(LOST.deal, max_positions=5000).to_dict(),
        "par": solver.par(LOST.deal, max_positions=5000).to_dict(),
        "review": solver.review(LOST, max_positions=5000).to_dict(),
    }


def test_analyse_does_not_state_what_is_not_proved(run, monkeypatch):
    won, moves = solver.Verdict.WINNABLE, LOST.line
    doubts = {
        "rate": solver.Rating(won, 1, False),
        "par": solver.Par(won, moves, 3, 0),
        "review": solver.Review(solver.Verdict.UNKNOWN, LOST.undo(), None),
        "grade_game": solver.grade_game(LOST, timeout=0),
    }
    for name, found in doubts.items():
        monkeypatch.setattr(solver, name, lambda *given, found=found, **limits: found)
    status, output, _ = run(f"analyse bakers-game {CODE}")
    assert status == 3
    assert output.splitlines()[2:] == [
        f"{doubts['rate'].describe()} Spare cells: 1 or more.",
        "Par is between 3 and 4 strokes.",
        f"this game (moves: 4, strokes: 4): {doubts['review'].describe()}",
        "moves that could not be graded: 4",
    ]


def test_analyse_lists_only_the_moves_that_wasted_strokes(run):
    start = Game.new("eight-off", 1, autoplay=True)
    detour = played(start, "c8 8c")
    won = played(detour, solver.par(detour).moves)
    output = run(f"analyse eight-off {formats.write_code(won)}")[1]
    *_, outcome, mistake = output.splitlines()
    assert outcome.endswith(solver.review(won).describe())
    assert mistake.startswith("move 1, c8 (better: ")
    assert "That wasted 2 strokes. It was better to move" in mistake


@pytest.mark.parametrize(
    ("name", "title"), [("seahaven", "Seahaven Towers, deal 2"), ("penguin", "Penguin")]
)
def test_analyse_finds_the_number_of_a_board(run, tmp_path, name, title):
    board = tmp_path / "board.txt"
    board.write_text(formats.write_board(Game.new(name, 2).position))
    assert run(f"analyse {name} {board}")[1].splitlines()[0] == title


def test_autoplay_that_was_switched_on_after_a_win_does_not_make_the_deal_lost(run):
    start = Game.new("opus", 399)
    won = played(start, solver.solve(start).moves).with_autoplay(True)
    output = run(f"analyse opus {formats.write_code(won)} --max-positions 5000")[1]
    assert "verdict: winnable\n" in output
    always_on = formats.write_code(start.with_autoplay(True))
    assert "verdict: unwinnable\n" in run(f"analyse opus {always_on}")[1]


def test_an_accuracy_that_rests_on_no_search_says_so(run):
    start = Game.new("seahaven", 1)
    won = formats.write_code(played(start, solver.solve(start).moves))
    assert "accuracy: 100%, not proved" in run(f"analyse seahaven {won} --timeout 0")[1]
