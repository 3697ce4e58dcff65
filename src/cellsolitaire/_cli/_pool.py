"""A process pool that ends at once and in silence, however the command is ended."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

_T = TypeVar("_T")
_GRACE_SECONDS = 0.1


class Pool(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        with _ctrl_c_held(), _quiet_clean_up():
            super().__init__(jobs, multiprocessing.get_context("spawn"), _start_worker)

    def submit(self, work: Callable[..., _T], /, *args: Any, **more: Any) -> Future[_T]:
        # This is what starts a worker, which cannot ignore Ctrl-C until it has loaded.
        with _ctrl_c_held():
            return super().submit(work, *args, **more)

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        with _ctrl_c_held():
            if error:
                # The pool must drop its cancelled work first: in Python 3.11, it prints
                # a traceback if a worker ends while it still holds any.
                threading.Timer(_GRACE_SECONDS, _end_workers).start()
            self.shutdown(cancel_futures=True)


def _end_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """A command that is killed cannot end its workers, so each watches for that."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C until the end, and keep it from any process started meanwhile."""
    with ExitStack() as afterwards, ExitStack() as undo:

        def put_off(*details: object) -> None:
            afterwards.callback(signal.raise_signal, signal.SIGINT)

        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, put_off)
            undo.callback(signal.signal, signal.SIGINT, handler)
        # A new process inherits the mask, but not the handler.
        if hasattr(signal, "pthread_sigmask"):
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


@contextmanager
def _quiet_clean_up() -> Iterator[None]:
    """Python starts a process to free a killed pool's locks. It need not say so."""
    given = os.environ.get("PYTHONWARNINGS", "")
    os.environ["PYTHONWARNINGS"] = f"{given},ignore:resource_tracker".lstrip(",")
    try:
        yield
    finally:
        del os.environ["PYTHONWARNINGS"]
        if given:
            os.environ["PYTHONWARNINGS"] = given
