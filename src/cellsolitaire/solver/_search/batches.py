"""Running one function on many deal numbers, in batches, on any executor."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Generic, SupportsIndex, TypeAlias, TypeVar

from ..._arguments import instance, integer_in

_T = TypeVar("_T")
# Deal numbers, each paired with its place in the input: (place, number).
_Batch: TypeAlias = list[tuple[int, int]]
# A batch's results by their place, and the seconds that they took.
_Results: TypeAlias = tuple[dict[int, _T], float]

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
    instance(executor, Executor, "executor", "a Dask Client has get_executor()")
    return _Scheduler(work, numbers, executor, in_flight).results(progress)


def _in_this_thread(
    work: Callable[[int], _T], numbers: Iterable[int], progress: Callable[[int], object]
) -> Generator[_T, None, None]:
    for done, result in enumerate(map(work, numbers), 1):
        progress(done)
        yield result


class _Scheduler(Generic[_T]):
    """Keeps an executor supplied with batches, and puts their results in order."""

    def __init__(
        self,
        work: Callable[[int], _T],
        numbers: Iterable[int],
        executor: Executor,
        in_flight: int,
    ) -> None:
        self._work, self._numbers = work, enumerate(numbers)
        self._executor, self._in_flight = executor, in_flight
        self._running: dict[Future[_Results[_T]], _Batch] = {}
        # `concurrent.futures.wait` will not do. It overlooks cancelled futures, and
        # Ctrl-C can leave it holding their locks, which stops the executor for good.
        self._finished: SimpleQueue[Future[_Results[_T]]] = SimpleQueue()
        self._handed_back: deque[_Batch] = deque()
        self._waiting: dict[int, _T] = {}  # Results, by their place.
        # How many numbers were read, have a result, and were passed on to the caller.
        self._read = self._done = self._passed_on = 0
        self._seconds = 0.0

    def results(self, progress: Callable[[int], object]) -> Generator[_T, None, None]:
        try:
            while self._submit_more():
                try:  # The timeout lets Ctrl-C through on Windows.
                    future = self._finished.get(timeout=0.1)
                except Empty:
                    continue
                self._collect(self._running.pop(future), *future.result())
                self._submit_more()
                progress(self._done)
                while self._passed_on in self._waiting:
                    yield self._waiting.pop(self._passed_on)
                    self._passed_on += 1
        except BrokenExecutor:
            # A broken pool fails every future itself. In Python 3.11, it prints a
            # traceback if it meets one that was cancelled.
            self._running.clear()
            raise
        finally:
            for future in self._running:
                future.cancel()

    def _submit_more(self) -> bool:
        """Fill the executor, and say whether it has any work."""
        while len(self._running) < self._in_flight and (batch := self._next_batch()):
            # Dask merges equal calls, so cancelling one could cancel another caller's.
            tag = os.urandom(16)
            future = self._executor.submit(_run_batch, self._work, batch, tag)
            self._running[future] = batch
            future.add_done_callback(self._finished.put)
        return bool(self._running)

    def _next_batch(self) -> _Batch:
        if self._handed_back:
            return self._handed_back.popleft()
        # One deal at first. Batches grow as the results show how long a deal takes.
        fitting = int(_USUAL_SECONDS * self._done / max(self._seconds, 1e-9))
        size = max(1, min(fitting, self._done, _LARGEST_BATCH))
        room = _MOST_AHEAD * self._in_flight - (self._read - self._passed_on)
        batch = list(islice(self._numbers, min(size, room)))
        self._read += len(batch)
        return batch

    def _collect(self, batch: _Batch, results: dict[int, _T], seconds: float) -> None:
        self._waiting |= results
        self._done += len(results)
        self._seconds += seconds
        # What is left may be slow too, so cut it into pieces as large as the part done.
        size = len(results)
        for start in range(size, len(batch), size):
            self._handed_back.append(batch[start : start + size])


def _run_batch(work: Callable[[int], _T], batch: _Batch, tag: bytes) -> _Results[_T]:
    """Do the first number and as many more as there is time for, and time that."""
    began, results = time.perf_counter(), {}
    for place, number in batch:
        results[place] = work(number)
        if time.perf_counter() - began >= _MOST_SECONDS:
            break
    return results, time.perf_counter() - began
