import json

import pytest
from strategies import played

from cellsolitaire import NoDealFoundError, formats, solver


def test_a_puzzle_is_printed_with_its_aim_and_a_code_that_other_commands_take(run):
    status, output, _ = run("puzzle seahaven --strokes 3 --cells 5")
    board, _, code = output.partition("\n\nWin in 3 strokes.\ncode: ")
    assert (status, board) == (0, str(formats.read_code(code).position))
    assert "Par is 3 strokes." in run(f"analyse seahaven --cells 5 {code}")[1]


def test_a_stock_of_puzzles_is_written_as_json(run):
    stock = json.loads(run("puzzle eight-off --strokes 2 --count 3 --json")[1])
    assert len({each["code"] for each in stock}) == 3
    for each in stock:
        game = formats.read_code(each["code"])
        assert game.position.to_dict() == each["position"]
        won = played(game, each["moves"])
        assert (won.is_won, won.strokes, each["strokes"]) == (True, 2, 2)


@pytest.mark.parametrize(
    ("error", "ending"),
    [
        (NoDealFoundError("the cause"), (3, "cellsolitaire: the cause\n")),
        (KeyboardInterrupt(), (130, "")),
    ],
    ids=["giving up", "Ctrl-C"],
)
def test_the_puzzles_so_far_are_kept_if_a_search_stops(run, monkeypatch, error, ending):
    found = [solver.find_puzzle("eight-off", 2)]

    def find_one(*arguments, **options):
        if not found:
            raise error
        return found.pop()

    monkeypatch.setattr(solver, "find_puzzle", find_one)
    status, output, errors = run("puzzle eight-off --strokes 2 --count 3 --json")
    assert (status, errors) == ending
    assert len(json.loads(output)) == 1


def test_nothing_is_written_if_no_puzzle_is_found(run):
    status, output, errors = run("puzzle freecell --strokes 9 --timeout 0")
    assert (status, output, "the time ran out" in errors) == (3, "", True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--strokes"),
        ("--strokes 0", "strokes"),
        ("--strokes 3 --count 0", "--count"),
    ],
)
def test_bad_options_are_refused(run, options, cause):
    status, output, errors = run(f"puzzle freecell {options}")
    assert (status, output, cause in errors) == (2, "", True)
