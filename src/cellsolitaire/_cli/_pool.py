"""A process pool whose workers stop promptly and quietly when the command does."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

from ._ending import report

_GRACE_SECONDS = 0.1
_SHUTDOWN_SECONDS = 2


class Pool(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        # Keep Python's resource tracker from warning of the locks of a killed pool.
        os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
        super().__init__(jobs, multiprocessing.get_context("spawn"), _start_worker)
        if sys.platform != "win32":
            # A worker that is still importing would print a traceback on Ctrl-C. So
            # start them all now, each with a trifling job, to inherit a blocked signal.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                self.map(int, range(jobs))
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> None:
        if error is None:
            self.shutdown()
            return
        # Give the pool time to drop its cancelled work. In Python 3.11, it prints a
        # traceback if a worker ends before that.
        for worker in multiprocessing.active_children():
            threading.Timer(_GRACE_SECONDS, worker.kill).start()
        # The pool may never shut down: Ctrl-C can leave one of its locks held, and a
        # killed worker can leave it waiting for the rest of a result.
        watchdog = threading.Timer(_SHUTDOWN_SECONDS, lambda: os._exit(report(error)))
        watchdog.daemon = True
        watchdog.start()
        self.shutdown(cancel_futures=True)
        watchdog.cancel()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """Exit when the command does. If it is killed, it cannot stop its workers."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
