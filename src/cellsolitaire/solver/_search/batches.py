"""Running one function on many deal numbers, in batches, on any executor."""

from __future__ import annotations

import functools
import itertools
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    InvalidStateError,
    wait,
)
from contextlib import suppress
from typing import Any, Generic, NamedTuple, SupportsIndex, TypeVar

from ..._arguments import integer_in
from ..._errors import SetupError
from ..._quoting import quoted

_T = TypeVar("_T")

# Batches are sized to take about this long, which hides the cost of sending them.
_USUAL_SECONDS = 0.1
# After this long, a worker hands back the rest of its batch. So slow deals are shared
# among the workers, and work that is cancelled ends soon.
_MOST_SECONDS = 0.25
_LARGEST_BATCH = 500
# While one deal is slow, the other workers go on, and their results wait for it. They
# may get this many deals ahead for each batch that is allowed in flight.
_MOST_AHEAD = 1000


def results_in_order(
    work: Callable[[int], _T],
    numbers: Iterable[int],
    executor: Executor | None,
    max_in_flight: SupportsIndex,
    progress: Callable[[int], object] = lambda done: None,
) -> Generator[_T, None, None]:
    """Like `map(work, numbers)`, but on the executor if there is one.

    `Executor.map` will not do: it reads all of its input at once, and keeps every
    result. `progress` is told how many results have come in, in any order. Closing the
    generator cancels the batches that have not begun.
    """
    in_flight = integer_in(max_in_flight, "max_in_flight", 1, 1_000_000)
    if executor is None:
        return _in_this_thread(work, numbers, progress)
    if not hasattr(executor, "submit"):
        raise SetupError(f"executor must be an Executor, not {quoted(executor)}")
    return _Scheduler(work, numbers, executor, in_flight).results(progress)


def _in_this_thread(
    work: Callable[[int], _T], numbers: Iterable[int], progress: Callable[[int], object]
) -> Generator[_T, None, None]:
    for done, number in enumerate(numbers, 1):
        result = work(number)
        progress(done)
        yield result


class _Batch(NamedTuple):
    start: int  # How many numbers come before these in the input.
    numbers: tuple[int, ...]


class _Scheduler(Generic[_T]):
    """Keeps an executor supplied with batches, and puts their results in order."""

    def __init__(
        self,
        work: Callable[[int], _T],
        numbers: Iterable[int],
        executor: Executor,
        in_flight: int,
    ) -> None:
        self._work, self._numbers = work, iter(numbers)
        self._executor, self._in_flight = executor, in_flight
        self._running: dict[Future[tuple[list[_T], float]], _Batch] = {}
        self._handed_back: deque[_Batch] = deque()
        self._waiting: dict[int, list[_T]] = {}  # Results, by the start of their batch.
        # How many numbers were read, have a result, and were passed on to the caller.
        self._read = self._done = self._passed_on = 0
        self._seconds = 0.0

    def results(self, progress: Callable[[int], object]) -> Generator[_T, None, None]:
        try:
            self._submit_more()
            while self._running:
                # The timeout lets Ctrl-C through on Windows.
                for future in wait(self._running, 0.1, FIRST_COMPLETED).done:
                    self._collect(future)
                    ready = self._take_ready()
                    self._submit_more()
                    progress(self._done)
                    yield from ready
        except BrokenExecutor:
            # A broken pool fails every future itself. In Python 3.11, it prints a
            # traceback if it meets one that was cancelled.
            self._running.clear()
            raise
        finally:
            for future in self._running:
                _cancel(future)

    def _submit_more(self) -> None:
        while len(self._running) < self._in_flight and (batch := self._next_batch()):
            # Dask merges equal calls, so cancelling one could cancel another caller's.
            tag = os.urandom(16)
            future = self._executor.submit(_run_batch, self._work, batch.numbers, tag)
            self._running[future] = batch

    def _next_batch(self) -> _Batch | None:
        if self._handed_back:
            return self._handed_back.popleft()
        room = _MOST_AHEAD * self._in_flight - (self._read - self._passed_on)
        numbers = tuple(itertools.islice(self._numbers, min(self._batch_size(), room)))
        start, self._read = self._read, self._read + len(numbers)
        return _Batch(start, numbers) if numbers else None

    def _batch_size(self) -> int:
        """One at first. It grows as the results show how long a deal takes."""
        fitting = int(_USUAL_SECONDS * self._done / max(self._seconds, 1e-9))
        return max(1, min(fitting, self._done, _LARGEST_BATCH))

    def _collect(self, future: Future[tuple[list[_T], float]]) -> None:
        start, numbers = self._running.pop(future)
        results, seconds = future.result()
        self._waiting[start] = results
        self._done += len(results)
        self._seconds += seconds
        # What is left may be slow too, so cut it into pieces as large as the part done.
        size = len(results)
        for at in range(size, len(numbers), size):
            self._handed_back.append(_Batch(start + at, numbers[at : at + size]))

    def _take_ready(self) -> list[_T]:
        ready: list[_T] = []
        while results := self._waiting.pop(self._passed_on, None):
            ready += results
            self._passed_on += len(results)
        return ready


def _run_batch(
    work: Callable[[int], _T], numbers: Iterable[int], tag: bytes
) -> tuple[list[_T], float]:
    """Do the first number and as many more as there is time for, and time that."""
    began, results = time.perf_counter(), []
    for number in numbers:
        results.append(work(number))
        if time.perf_counter() - began >= _MOST_SECONDS:
            break
    return results, time.perf_counter() - began


def _cancel(future: Future[Any]) -> None:
    """Cancel a batch, and ignore its answer if that is already on its way.

    Dask never marks a future as running. So one can be cancelled after its work has
    begun, and Dask would then log a traceback as it sets the result.
    """
    for name in ("set_result", "set_exception"):
        setattr(future, name, functools.partial(_unless_late, getattr(future, name)))
    future.cancel()


def _unless_late(set_answer: Callable[[object], None], answer: object) -> None:
    with suppress(InvalidStateError):
        set_answer(answer)
