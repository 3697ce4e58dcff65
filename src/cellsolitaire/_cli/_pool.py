"""A process pool whose workers stop promptly and quietly when the command does."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from ._signals import ctrl_c_delayed

_T = TypeVar("_T")
_GRACE_SECONDS = 0.1


class Pool(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        with ctrl_c_delayed(), _quiet_clean_up():
            super().__init__(jobs, multiprocessing.get_context("spawn"), _start_worker)

    def submit(self, work: Callable[..., _T], /, *args: Any, **more: Any) -> Future[_T]:
        # This may start a worker, which would print a traceback if Ctrl-C reached it
        # before it had run _start_worker.
        with ctrl_c_delayed():
            return super().submit(work, *args, **more)

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        with ctrl_c_delayed():
            if error:
                # Give the pool time to drop its cancelled work. In Python 3.11, it
                # prints a traceback if a worker ends before that.
                threading.Timer(_GRACE_SECONDS, _end_workers).start()
            self.shutdown(cancel_futures=True)


def _end_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """Exit when the command does. If it is killed, it cannot stop its workers."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)


@contextmanager
def _quiet_clean_up() -> Iterator[None]:
    """Keep Python's resource tracker from warning of the locks of a killed pool."""
    given = os.environ.get("PYTHONWARNINGS", "")
    os.environ["PYTHONWARNINGS"] = f"{given},ignore:resource_tracker".lstrip(",")
    try:
        yield
    finally:
        del os.environ["PYTHONWARNINGS"]
        if given:
            os.environ["PYTHONWARNINGS"] = given
