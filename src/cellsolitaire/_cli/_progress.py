"""A line on the terminal that shows long work going on."""

from __future__ import annotations

import contextlib
import sys
import threading
import time
from collections.abc import Iterator
from typing import Self

_INTERVAL = 0.5


class Progress:
    """Shows its latest message and the time taken, if standard error is a terminal."""

    def __init__(self, message: str) -> None:
        self._message = message
        self._line = ""  # What the terminal shows now.
        self._lock = threading.Lock()
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True)

    def say(self, message: str) -> None:
        self._message = message

    def count_deals(self, done: int, total: int) -> None:
        self.say(f"{done:,} of {total:,} deals")

    @contextlib.contextmanager
    def out_of_the_way(self) -> Iterator[None]:
        """Keep the line from mixing with output that goes to the same terminal."""
        with self._lock:
            if self._line and sys.stdout and sys.stdout.isatty():
                self._wipe()
            yield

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
        began = time.monotonic()
        while not self._done.wait(_INTERVAL):
            with self._lock:
                line = f"{self._message}, {time.monotonic() - began:.0f} s"
                self._line = line.ljust(len(self._line))
                print(f"\r{self._line}", end="", file=sys.stderr, flush=True)
        with self._lock:
            self._wipe()

    def _wipe(self) -> None:
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)
            self._line = ""
