"""A survey's rows, and the file that it continues."""

import codecs
import csv
import subprocess
import sys
import time

import pytest

SURVEY = "survey seahaven 20 22 --jobs 1 --output deals.csv"
WHOLE = b"""\
number,verdict,rules,cells,columns,autoplay
20,winnable,seahaven,4,10,False
21,unwinnable,seahaven,4,10,False
22,winnable,seahaven,4,10,False
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deals.csv"


def test_each_deal_has_a_row_and_what_is_not_known_is_empty(run):
    assert run("survey seahaven 21 22 --csv --rating --par --jobs 1") == (
        0,
        "number,verdict,spare_cells,difficulty,rating_is_proved,strokes,par_is_proved\n"
        "21,unwinnable,,,True,,False\n"
        "22,winnable,0,hard,True,24,True\n",
        "",
    )


def test_a_dash_is_standard_output(run):
    assert run("survey opus 1 1 --output -") == run("survey opus 1 1 --csv")


def test_a_file_is_written_and_then_has_nothing_to_add(run, path):
    for _ in range(2):
        assert (run(SURVEY), path.read_bytes()) == ((0, "", ""), WHOLE)


def test_a_file_that_was_cut_anywhere_is_completed(run, path):
    for size in range(len(WHOLE)):
        path.write_bytes(WHOLE[:size])
        assert (run(SURVEY), path.read_bytes()) == ((0, "", ""), WHOLE), size


def test_the_last_deal_may_change_and_no_row_is_lost(run, path):
    for last in (21, 22, 20):
        assert run(f"{SURVEY} --csv".replace("22", str(last)))[0] == 0
    assert path.read_bytes() == WHOLE


def test_a_file_is_continued_after_a_spreadsheet_has_had_it(run, path):
    *begun, last = WHOLE.splitlines(keepends=True)
    edited = codecs.BOM_UTF8 + b"".join(begun).replace(b"False", b"FALSE")
    edited = edited.replace(b"\n", b"\r\n")
    path.write_bytes(edited)
    assert (run(SURVEY)[0], path.read_bytes()) == (0, edited + last)


def test_the_status_covers_the_rows_of_an_earlier_run(run):
    assert run(f"{SURVEY} --timeout 0".replace("22", "20"))[0] == run(SURVEY)[0] == 3


@pytest.mark.parametrize(
    "line",
    [
        SURVEY.replace("seahaven", "relaxed-seahaven"),
        SURVEY.replace("20", "19"),
        SURVEY.replace("20", "21"),
        *(f"{SURVEY} {each}" for each in ("--cells 5", "--autoplay", "--rating")),
    ],
)
def test_the_file_of_another_survey_is_left_alone(run, path, line):
    path.write_bytes(WHOLE[:-5])
    status, _, errors = run(line)
    assert (status, path.read_bytes()) == (2, WHOLE[:-5])
    assert "'deals.csv' is not from this survey" in errors


@pytest.mark.parametrize(
    "content",
    [
        b"my notes",
        bytes(100_000),
        WHOLE + b"my notes",
        WHOLE + WHOLE,
        WHOLE.replace(b"21,unwinnable,seahaven,4,10,False\n", b""),
        WHOLE.decode().encode("utf-16"),
    ],
    ids=["text", "binary", "more text", "doubled", "gap", "utf-16"],
)
def test_any_other_file_is_left_alone(run, path, content):
    path.write_bytes(content)
    assert (run(SURVEY)[0], path.read_bytes()) == (2, content)


def test_bad_arguments_make_no_file(run, path):
    assert (run(f"{SURVEY} --timeout -1")[0], path.exists()) == (2, False)


def test_a_running_survey_keeps_others_out_and_is_continued_after_a_kill(run, path):
    line = "survey seahaven 5 {} --output deals.csv --timeout 0 --jobs {}"
    endless = [sys.executable, "-m", "cellsolitaire", *line.format(10**8, 2).split()]
    with subprocess.Popen(endless, stderr=subprocess.PIPE) as process:
        try:
            while not (path.exists() and path.read_bytes().count(b"\n") > 9):
                assert process.poll() is None
                time.sleep(0.01)
            status, _, errors = run(line.format(9, 1))
        finally:
            process.kill()
        # The pipe closes only when the workers have ended too.
        _, complaints = process.communicate(timeout=60)
    # On Windows, a worker that is still starting fails when it finds the command gone.
    assert not complaints or sys.platform == "win32"
    assert (status, "another survey is writing" in errors) == (2, True)
    last = path.read_bytes().count(b"\n") + 20
    assert run(line.format(last, 1))[0] == 3
    rows = csv.DictReader(path.read_text().splitlines())
    assert [int(row["number"]) for row in rows] == list(range(5, last + 1))
