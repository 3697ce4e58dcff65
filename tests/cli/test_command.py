import errno
import io
import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from endgames import endgames
from hypothesis import assume, given
from strategies import BUILT_IN, briefly, played

from cellsolitaire import Deal, Game, Position, formats, solver, variants
from cellsolitaire._cli import main

COMMAND = [sys.executable, "-m", "cellsolitaire"]
START = Deal.from_number("eight-off", 1).position


def test_variants_lists_names_and_titles(run):
    assert run("variants")[1].splitlines()[0].split(None, 1) == [
        "bakers-game",
        "Baker's Game",
    ]
    assert (
        tuple(each["name"] for each in json.loads(run("variants --json")[1]))
        == variants.names()
    )


def test_deal_writes_each_form(run):
    assert run("deal eight-off 1") == (0, f"{START}\n", "")
    assert (
        run("deal eight-off ms1") == run("deal eight-off #1") == run("deal eight-off 1")
    )
    assert run("deal eight-off 1 --fc-solve")[1] == formats.write_board(START)
    assert json.loads(run("deal eight-off 1 --json")[1]) == {
        "number": 1,
        **START.to_dict(),
    }
    assert ElementTree.fromstring(run("deal eight-off 1 --svg")[1]).tag.endswith("svg")


def test_check_accepts_what_solve_writes_for_what_deal_writes(run, tmp_path):
    board = run("deal penguin 1")[1]
    status, moves, _ = run("solve penguin -", board)
    (tmp_path / "board").write_text(board, encoding="utf-16")
    assert (status, moves.split()[:2]) == (0, ["#", "winnable"])
    status, output, _ = run("check penguin board -", moves)
    assert (status, output.split()[:3]) == (0, ["The", "line", "wins"])


def test_a_layout_says_how_a_board_is_read(run):
    position = played(Deal.from_number("freecell", 1).position, "8a 8b")
    board = formats.write_board(position).replace("\n: ", "\n")
    status, moves, errors = run("solve freecell - --layout columns", board)
    assert (status, errors) == (0, "")
    assert played(position, formats.read_moves(moves, position)).is_won


def test_solve_writes_json(run):
    found = json.loads(run("solve eight-off 1 --json")[1])
    assert found["verdict"] == "winnable"
    assert found["positions_searched"] == solver.solve(START).positions_searched
    assert played(START, found["moves"]).is_won


@pytest.mark.parametrize("name", [rules.name for rules in BUILT_IN])
def test_every_variant_is_dealt_solved_and_checked(run, name, tmp_path):
    number = next(n for n in range(1, 99) if solves_soon(Deal.from_number(name, n)))
    (tmp_path / "board").write_text(run(f"deal {name} {number}")[1], encoding="utf-8")
    status, moves, errors = run(f"solve {name} board")
    assert (status, errors) == (0, "")
    assert run(f"check {name} {number} -", moves)[0] == 0


def solves_soon(start):
    return bool(solver.solve(start, max_positions=3000).moves)


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("solve seahaven 21", 1, "# unwinnable"),
        ("solve seahaven 21 --max-positions 5", 3, "# unknown (positions searched: 5)"),
        ("solve seahaven 21 --timeout 0", 3, "# unknown"),
        ("check freecell 1 -", 1, "does not win (moves: 2, cards home: 0)"),
        ("check freecell 1 - --dialect catalogue --json", 1, '"home_count": 3'),
        (
            "survey seahaven 20 22 --jobs 1",
            0,
            "unwinnable: 1 (21)\nunknown: 0\nrate: 66.6667%",
        ),
        (
            "survey seahaven 20 22 --jobs 2 --json",
            0,
            '"winnable": [20, 22], "unwinnable": [21]',
        ),
        ("survey seahaven 1 30 --jobs 1 --max-positions 1", 3, "unknown: 30\n"),
        ("survey seahaven ms20 #22 --jobs 1 --timeout 0", 3, "unknown: 3 (20, 21, 22)"),
        ("survey opus 399 399 --autoplay", 0, "unwinnable: 1 (399)"),
        ("survey opus 399 399 --autoplay --csv", 0, "399,unwinnable"),
        ("survey seahaven 20 20 --csv --timeout 0", 3, "number,verdict\n20,unknown\n"),
        ("survey freecell 1 1 --cells 0", 0, "(cells: 0, columns: 8), deals 1 to"),
    ],
)
def test_the_status_gives_the_outcome(run, line, status, words):
    found, output, errors = run(line, "6a 6b")
    assert (found, errors) == (status, "")
    assert words in output


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "COMMAND"),
        ("deal frecell 1", "did you mean 'freecell'"),
        ("deal freecell one", "is not a deal number"),
        ("deal freecell 1 --svg --json", "not allowed with"),
        ("deal freecell 1 \x1b[2J", "unrecognized"),
        ("solve freecell -5", "deal number"),
        ("solve freecell absent", "cannot read 'absent'"),
        ("solve freecell .", "cannot read '.'"),
        ("solve freecell -", "standard input"),
        ("solve freecell 1 --timeout nan", "timeout"),
        ("solve freecell 1 --max-positions 0", "max_positions"),
        ("check freecell 1 -", "standard input: line 1: move 2, '7a', is illegal"),
        ("check freecell - -", "both"),
        ("survey freecell 9 1", "comes before"),
        ("survey freecell 0 1", "deal number"),
        ("survey freecell 1 9 --jobs 0", "--jobs"),
        ("survey freecell 1 1 --par", "need --csv"),
        ("survey freecell 1 1 --csv --json", "not allowed with"),
        ("survey freecell 1 1 --csv --timeout -1", "timeout"),
        ("survey eight-off 1 1 --cells -1", "cells must be from 0 to 12"),
        ("survey freecell 1 1 --columns 0", "columns must be from 2 to 13"),
    ],
)
def test_bad_input_gets_its_cause_and_status_2(run, line, cause):
    status, output, errors = run(line, "6a 7a")
    assert (status, output) == (2, "")
    assert cause in errors
    assert "\x1b" not in errors


@pytest.mark.parametrize(
    ("name", "options", "changes"),
    [
        ("bakers-game", "--cells 3 --columns 9", {"cells": 3, "columns": 9}),
        ("eight-off", "--cells 7", {"cells": 7}),
        ("eight-off", "--cells 5", {"cells": 5, "filled_cells": range(4)}),
        ("forecell", "--cells 3", {"cells": 3, "filled_cells": range(3)}),
        ("somerset", "--cells 1", {"cells": 1}),
        ("somerset", "--columns 12", {"columns": 12, "heights": ()}),
    ],
)
def test_a_survey_may_change_the_cells_and_columns(run, name, options, changes):
    rules = variants.get(name).derive("own", **changes)
    line = f"survey {name} 1 12 {options} --json --jobs 1 --max-positions 2000"
    assert json.loads(run(line)[1]) == {
        "rules": name,
        "cells": rules.cells,
        "columns": rules.columns,
        **solver.survey(rules, range(1, 13), max_positions=2000).to_dict(),
    }


@pytest.mark.parametrize("name", ["freecell", "penguin", "seahaven"])
@pytest.mark.parametrize("form", ["", "--fc-solve"])
def test_every_command_may_change_the_cells_and_columns(run, name, form, tmp_path):
    game = f"{name} --cells 6 --columns 9"
    dealt = json.loads(run(f"deal {game} 2 --json")[1])
    assert (len(dealt["cells"]), len(dealt["columns"])) == (6, 9)
    (tmp_path / "board").write_text(run(f"deal {game} 2 {form}")[1])
    status, moves, errors = run(f"solve {game} board")
    assert (status, errors) == (0, "")
    assert run(f"check {game} 2 -", moves)[0] == 0
    assert run(f"check {name} 2 -", moves)[0] == 2
    assert "(cells: 6, columns: 9)" in run(f"analyse {game} 2 --max-positions 99")[1]


def test_a_code_of_a_resized_game_needs_the_same_options(run):
    code = formats.write_code(
        Game.new(variants.FREECELL.derive("freecell", cells=5), 1)
    )
    assert run(f"solve freecell {code} --cells 5")[0] == 0
    status, _, errors = run(f"solve freecell {code}")
    assert (status, "--cells 5" in errors) == (2, True)
    assert run(f"solve bakers-game {CODE} --cells 5")[0] == 2


@pytest.mark.parametrize(
    ("moves", "option", "won", "added"),
    [
        ("1a", "", True, True),
        ("1a", "--dialect catalogue", True, True),
        ("1a", "--dialect explicit", False, False),
        ("1a 1h ah 2h 3h", "", True, False),
        ("1a 1h", "", False, False),
    ],
)
def test_check_says_when_a_line_needs_automatic_moves(
    run, tmp_path, moves, option, won, added
):
    ending = Position.from_piles("freecell", ["QS KS", "KH", "KD", *[""] * 5])
    (tmp_path / "board").write_text(formats.write_board(ending))
    line = f"check freecell board - {option}"
    assert ("only with automatic moves added" in run(line, moves)[1]) == added
    found = json.loads(run(f"{line} --json", moves)[1])
    assert (found["won"], found["needs_automatic_moves"]) == (won, added)


def test_a_title_stays_text_on_a_console_that_lacks_its_letters(monkeypatch):
    odd = variants.FREECELL.derive("odd", title="\N{BLACK SPADE SUIT}\x1b[2J")
    monkeypatch.setitem(variants._known, "odd", odd)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main(["variants"]) == main(["deal", "odd", "1"]) == 0
    assert sys.stdout.buffer.getvalue().count(b"\\u2660 [2J") == 2


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("survey seahaven 20 22 --jobs 1", "3 of 3 deals"),
        ("survey seahaven 20 22 --jobs 1 --output deals.csv", "deal 20 of 22"),
        ("solve seahaven 20", "searching"),
    ],
)
def test_progress_shows_on_a_terminal_and_is_wiped(run, monkeypatch, line, shown):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    assert run(line)[0] == 0
    *lines, wipe = filter(None, terminal.getvalue().split("\r"))
    assert shown in map(str.strip, lines)
    assert wipe == " " * max(map(len, lines))


@pytest.mark.parametrize("line", ["variants", "survey seahaven 1 99999 --csv --jobs 1"])
def test_a_closed_pipe_ends_it_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run(
        [*COMMAND, *line.split()], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("number", "status"),
    [
        (errno.EINVAL, 141 if os.name == "nt" else 2),
        (errno.EPIPE, 141),
        (errno.ENOSPC, 2),
    ],
)
def test_a_failed_write_is_a_closed_pipe_as_any_system_reports_one(
    run, number, status, monkeypatch
):
    class Failing(io.StringIO):
        def write(self, text):
            raise OSError(number, "the cause")

    monkeypatch.setattr(sys, "stdout", Failing())
    found, _, errors = run("variants")
    assert (found, "the cause" in errors) == (status, status == 2)


def test_an_invalid_file_name_is_not_taken_for_a_closed_pipe(run):
    status, _, errors = run("survey freecell 1 1 --output what?/deals.csv")
    assert (status, "'what?/deals.csv'" in errors) == (2, True)


@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "line",
    ["deal freecell 1 --svg", "survey --help", "survey opus 1 9 --csv --jobs 1"],
)
def test_output_that_a_full_disk_cuts_short_is_a_failure(
    run, line, unbuffered, tmp_path
):
    room = len(run(line)[1]) - 3  # So that the last write is only short.
    program = f"""
import resource, runpy
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
runpy.run_module("cellsolitaire", run_name="__main__")
"""
    with (tmp_path / "output").open("w") as file:
        ended = subprocess.run(
            [sys.executable, "-B", "-c", program, *line.split()],
            stdout=file,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    assert (ended.returncode, ended.stderr.count(b"\n")) == (2, 1)
    assert os.strerror(errno.EFBIG).encode() in ended.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_bad_input_keeps_its_status_with_nowhere_to_say_so(redirection):
    line = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, "deal", "frecell", "1"]
    ended = subprocess.run(line, stdout=subprocess.PIPE)
    assert (ended.returncode, ended.stdout) == (2, b"")


LOST = played(Game.new("bakers-game", 1), "8d 8c 8b 8a")
CODE = formats.write_code(LOST)


@pytest.mark.parametrize(
    ("argument", "content"),
    [
        (CODE, ""),
        ("-", CODE + "\n"),
        ("file", f"{CODE[:9]}\r\n{CODE[9:]}\r\n"),
        ("file", formats.write_game(LOST)),
        ("-", json.dumps(json.loads(formats.write_game(LOST)), sort_keys=True)),
    ],
    ids=["code", "piped code", "wrapped code", "save", "rewritten save"],
)
def test_a_game_is_read_from_a_code_or_a_save(run, argument, content, tmp_path):
    (tmp_path / "file").write_text(content, encoding="utf-16")
    status, output, _ = run(f"solve bakers-game {argument}", content)
    assert (status, output.split()[1]) == (1, "unwinnable")


def test_a_file_comes_before_a_code_of_the_same_name(run, tmp_path):
    (tmp_path / CODE).write_text(formats.write_board(START), encoding="utf-8")
    assert run(f"solve eight-off {CODE}")[0] == 0


def test_a_code_is_refused_if_it_is_damaged_or_of_other_rules(run):
    roomy = variants.BAKERS_GAME.derive("bakers-game", cells=12)
    for line, cause in {
        f"solve bakers-game {CODE[:-1]}": "cut short",
        "solve bakers-game -": "standard input: the code is cut short",
        f"solve freecell {CODE}": "'bakers-game', not 'freecell'",
        f"solve frecell {CODE}": "did you mean",
        f"check bakers-game {formats.write_code(Game.new(roomy, 1))} -": "other rules",
    }.items():
        status, output, errors = run(line, CODE[:-1])
        assert (status, output, cause in errors) == (2, "", True), errors


@briefly
@given(endgames())
def test_a_code_brings_any_house_rule_and_its_autoplay(game):
    assume(solves_soon(game))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", io.StringIO())
        assert main(["solve", "endgame", formats.write_code(game)]) == 0
        moves = io.BytesIO(sys.stdout.getvalue().encode())
        patch.setattr(sys, "stdin", io.TextIOWrapper(moves))
        assert main(["check", "endgame", formats.write_code(game), "-"]) == 0
