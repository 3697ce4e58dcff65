"""`survey --csv`: its rows, and stopping and continuing it."""

import csv
import io
import os
import signal
import subprocess
import sys
import time

import pytest

from cellsolitaire import solver
from cellsolitaire._cli import _csv, _progress, main

HEADER = "number,verdict\n"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads the file back")


@pytest.fixture
def append(tmp_path, monkeypatch):
    """Run a survey as with `>> file`; give its status and the file's text."""

    def append(before, arguments):
        path = tmp_path / "deals.csv"
        path.write_text(before)
        with path.open("a") as file, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", file)
            status = main(f"survey seahaven {arguments} --csv --jobs 1".split())
        return status, path.read_text()

    return append


def test_each_deal_has_a_row_and_what_is_not_known_is_empty(run):
    assert run("survey seahaven 21 22 --csv --rating --par --jobs 1") == (
        0,
        "number,verdict,spare_cells,difficulty,rating_is_proved,strokes,par_is_proved\n"
        "21,unwinnable,,,True,,False\n"
        "22,winnable,0,hard,True,24,True\n",
        "",
    )


def test_a_continued_file_has_one_header(append):
    _, begun = append("", "19 20")
    assert begun.startswith(HEADER)
    assert append(begun, "21 22") == append("", "19 22")


@on_linux
def test_a_file_with_other_text_gets_a_header(append):
    assert append("a log\n", "20 20") == (0, f"a log\n{HEADER}20,winnable\n")


@on_linux
@pytest.mark.parametrize(
    ("before", "option", "cause"),
    [(HEADER, "--par", "other columns"), (f"{HEADER}20,win", "", "middle of a row")],
)
def test_a_file_that_more_rows_would_spoil_is_left_alone(
    append, capsys, before, option, cause
):
    assert append(before, f"20 22 {option}") == (2, before)
    assert cause in capsys.readouterr().err


@pytest.mark.usefixtures("ctrl_c")
@pytest.mark.parametrize("last", [20, 22])
def test_ctrl_c_just_after_a_row_names_the_next_deal_if_any(run, monkeypatch, last):
    def write_and_interrupt(text):
        print(text, end="")
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(_csv, "write_output", write_and_interrupt)
    status, output, errors = run(f"survey seahaven 20 {last} --csv --jobs 1")
    assert (status, output) == (130, f"{HEADER}20,winnable\n")
    assert ("stopped before deal 21." in errors) == bool(errors) == (last > 20)


def test_a_second_ctrl_c_does_not_hide_the_next_deal(run, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(_csv, "write_output", interrupt)
    monkeypatch.setattr(_progress.Progress, "__exit__", interrupt)
    status, _, errors = run("survey seahaven 20 22 --csv --jobs 1")
    assert (status, errors.count("stopped before deal 20.")) == (130, 1)


def test_a_failure_names_the_next_deal_too(run, monkeypatch):
    def fail_after_one(*arguments, real=solver.analyse_deals, **options):
        yield next(real(*arguments, **options))
        raise MemoryError

    monkeypatch.setattr(solver, "analyse_deals", fail_after_one)
    status, _, errors = run("survey seahaven 20 22 --csv --jobs 1")
    cause, advice = errors.splitlines()
    assert (status, "out of memory" in cause, "deal 21." in advice) == (3, True, True)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.usefixtures("ctrl_c")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_signal_leaves_only_whole_rows_in_order(name, tmp_path):
    path = tmp_path / "deals.csv"
    line = "-m cellsolitaire survey seahaven 5 99999999 --csv --jobs 2"
    with path.open("w") as file:
        process = subprocess.Popen(
            [sys.executable, *line.split()],
            stdout=file,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
    while path.stat().st_size < 200 and process.poll() is None:
        time.sleep(0.01)
    os.killpg(process.pid, getattr(signal, name))
    _, errors = process.communicate(timeout=60)
    text = path.read_text()
    numbers = [int(row["number"]) for row in csv.DictReader(text.splitlines())]
    assert text.endswith("winnable\n")
    assert numbers == list(range(5, numbers[-1] + 1))
    if name == "SIGINT":
        assert errors.count(b"\n") == 1
        assert f"before deal {numbers[-1] + 1}.".encode() in errors


def test_progress_is_wiped_before_a_row_goes_to_the_same_terminal(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(_progress, "_INTERVAL", 0.001)

    def rows():
        for row in solver.analyse_deals("seahaven", [20, 21]):
            while not terminal.getvalue().rstrip(" ").endswith(" s"):
                time.sleep(0.001)
            yield row

    with _progress.Progress("starting") as progress:
        _csv.write_csv(rows(), range(20, 22), progress)
    assert "1 of 2 deals" in terminal.getvalue()
    assert "  \r21,unwinnable\n" in terminal.getvalue()
