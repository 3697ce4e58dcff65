"""A line on the terminal that shows long work going on."""

from __future__ import annotations

import contextlib
import sys
import threading
import time
from typing import Self

_INTERVAL = 0.5


class Progress:
    """Shows its latest message and the time taken, if standard error is a terminal."""

    def __init__(self, message: str) -> None:
        self._message = message
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True)

    def say(self, message: str) -> None:
        self._message = message

    def __enter__(self) -> Self:
        if sys.stderr and sys.stderr.isatty():
            # Where Python has no threads, do the work without showing progress.
            with contextlib.suppress(RuntimeError):
                self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        if self._thread.is_alive():
            self._thread.join()

    def _show(self) -> None:
        began, line = time.monotonic(), ""
        while not self._done.wait(_INTERVAL):
            line = f"{self._message}, {time.monotonic() - began:.0f} s".ljust(len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
