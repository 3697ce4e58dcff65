"""The processes that share a survey."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from .._arguments import integer_in

# As many as a process pool may have.
_MOST_JOBS = 61 if sys.platform == "win32" else 1024
_GRACE_SECONDS = 0.1


def job_count(asked: int | None) -> int:
    if asked is None:
        return min(os.cpu_count() or 1, _MOST_JOBS)
    return integer_in(asked, "--jobs", 1, _MOST_JOBS)


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """A pool whose workers are ended in mid-search by an error here, or by Ctrl-C."""
    if jobs == 1:
        yield None
        return
    context = multiprocessing.get_context("spawn")
    ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
    pool = ProcessPoolExecutor(jobs, context, signal.signal, ignore_ctrl_c)
    try:
        yield pool
    except BaseException:
        # The pool must drop its cancelled work first: in Python 3.11, it prints a
        # traceback if a worker ends while it still holds any.
        threading.Timer(_GRACE_SECONDS, _end_workers).start()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _end_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.terminate()
