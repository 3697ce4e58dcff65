"""A survey's processes, with real signals."""

import contextlib
import os
import signal
import subprocess
import sys

import pytest

from cellsolitaire._cli import _survey

COMMAND = [sys.executable, "-m", "cellsolitaire"]
ENDLESS = ["survey", "eight-off", "1", "99999999", "--jobs", "2"]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def run_after(preparation, arguments):
    program = f"""
import os, signal, sys
{preparation}
from cellsolitaire._cli import main
sys.exit(main())
"""
    line = [sys.executable, "-c", program, *arguments]
    return subprocess.run(line, capture_output=True, start_new_session=True, timeout=60)


@on_posix
@pytest.mark.usefixtures("ctrl_c")
@pytest.mark.parametrize(
    ("name", "status"), [("SIGINT", 130), ("SIGTERM", -15), ("SIGKILL", -9)]
)
def test_a_signal_ends_a_survey_and_its_workers_quietly(name, status):
    ours, theirs = os.openpty()
    line = [*COMMAND, *ENDLESS]
    with subprocess.Popen(line, stderr=theirs, start_new_session=True) as process:
        os.close(theirs)
        shown = b""
        while b" deals" not in shown:
            shown += os.read(ours, 999)
        # A terminal sends Ctrl-C to the workers too.
        (os.killpg if name == "SIGINT" else os.kill)(process.pid, getattr(signal, name))
        # The terminal closes only when every worker has ended.
        with contextlib.suppress(OSError):
            while more := os.read(ours, 999):
                shown += more
    os.close(ours)
    assert process.returncode == status
    assert b"\n" not in shown


WHILE_LOADING = """
class Finder:
    def find_spec(name, *more):
        if name == "cellsolitaire.solver":
            os.killpg(0, signal.SIGINT)
sys.meta_path.insert(0, Finder)
"""
WHILE_LOADING_THE_POOL = """
class Finder:
    def find_spec(name, *more):
        if name == "concurrent.futures":
            sys.meta_path.remove(Finder)
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Finder)
"""
WHILE_A_WORKER_STARTS = """
import multiprocessing.util, time
spawn = multiprocessing.util.spawnv_passfds
def interrupted(path, arguments, files):
    pid = spawn(path, arguments, files)
    if "--multiprocessing-fork" in arguments:
        time.sleep(0.1)
        os.killpg(0, signal.SIGINT)
    return pid
multiprocessing.util.spawnv_passfds = interrupted
"""


@on_posix
@pytest.mark.usefixtures("ctrl_c")
@pytest.mark.parametrize(
    "moment",
    [WHILE_LOADING, WHILE_LOADING_THE_POOL, WHILE_A_WORKER_STARTS],
    ids=["loading", "loading the pool", "starting"],
)
def test_an_early_ctrl_c_is_quiet_too(moment):
    ended = run_after(moment, ENDLESS)
    assert (ended.returncode, ended.stdout, ended.stderr) == (130, b"", b"")


CTRL_C_WITH_A_LOCK_HELD = """
from concurrent.futures import Future
def add_done_callback(future, callback):
    future._condition.acquire()
    signal.raise_signal(signal.SIGINT)
Future.add_done_callback = add_done_callback
"""
# The pool's thread waits for the rest of a result, as if its worker was killed midway.
AN_ERROR_WITH_HALF_A_RESULT_SENT = """
import threading
from multiprocessing.connection import Connection
from cellsolitaire import SetupError, solver
is_reading = threading.Event()
Connection.recv = lambda pipe: is_reading.set() or threading.Event().wait()
def survey(*arguments, **options):
    is_reading.wait()
    raise SetupError("why")
solver.survey = survey
"""


@on_posix
@pytest.mark.usefixtures("ctrl_c")
@pytest.mark.parametrize(
    ("mishap", "status", "said"),
    [
        (CTRL_C_WITH_A_LOCK_HELD, 130, b""),
        (AN_ERROR_WITH_HALF_A_RESULT_SENT, 2, b"cellsolitaire: why\n"),
    ],
    ids=["lock", "half a result"],
)
def test_a_survey_that_is_cut_short_ends_even_if_its_pool_is_stuck(
    mishap, status, said
):
    ended = run_after(mishap, ENDLESS)
    assert (ended.returncode, ended.stdout, ended.stderr) == (status, b"", said)


@on_posix
def test_a_bug_keeps_its_traceback_even_if_the_pool_is_stuck():
    bug = AN_ERROR_WITH_HALF_A_RESULT_SENT.replace("raise SetupError", "raise KeyError")
    ended = run_after(bug, ENDLESS)
    assert (ended.returncode, ended.stderr[:9]) == (1, b"Traceback")
    assert ended.stderr.endswith(b"KeyError: 'why'\n")


@pytest.mark.parametrize("jobs", [[], ["--jobs", "2"]])
def test_a_python_with_no_other_processes_surveys_in_its_own(jobs):
    missing = (
        "sys.modules['_multiprocessing'] = None; os.sched_getaffinity = lambda _: 'ab'"
    )
    ended = run_after(missing, ["survey", "seahaven", "20", "22", *jobs])
    assert (ended.returncode, b"unwinnable: 1 (21)" in ended.stdout) == (0, True)
    assert ended.stderr.startswith(b"cellsolitaire: using one process")


def test_the_default_is_a_job_for_each_core_that_it_may_use(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 48)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 5, 6}, raising=False)
    assert _survey._job_count(None) == 3
    monkeypatch.delattr(os, "sched_getaffinity")
    assert _survey._job_count(None) == 48
