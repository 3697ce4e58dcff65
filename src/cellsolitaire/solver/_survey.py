"""Many deals solved, for a win rate."""

from __future__ import annotations

import functools
import itertools
import math
import os
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    InvalidStateError,
    wait,
)
from contextlib import closing, suppress
from typing import Any, SupportsIndex, TypeAlias, final

import attrs

from .. import variants
from .._arguments import integer_in, items
from .._deal import Deal, deal_number
from .._errors import SetupError
from .._quoting import quoted
from .._rules import Rules
from ._search.budget import MAX_POSITIONS, Deadline, position_budget
from ._solve import Verdict, solve

_LARGEST_BATCH = 500
# A batch that takes longer is handed back unfinished, so that progress shows, slow
# deals are shared out, and work that is called off ends soon.
_BATCH_SECONDS = 0.25
_Z_95 = 1.959964

_Results: TypeAlias = list[tuple[int, Verdict]]


@final
@attrs.frozen(repr=False)
class Survey:
    """What :func:`survey` returns: the deal numbers by verdict, in ascending order."""

    winnable: tuple[int, ...]
    """The deals that were won."""
    unwinnable: tuple[int, ...]
    """The deals that were proved lost."""
    unknown: tuple[int, ...]
    """The deals on which the budget ran out."""

    @property
    def total(self) -> int:
        """How many deals were searched."""
        return len(self.winnable) + len(self.unwinnable) + len(self.unknown)

    @property
    def rate(self) -> float:
        """The share of all the deals that were won, from 0 to 1."""
        return len(self.winnable) / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the variant's win rate.

        Its low end takes every unknown deal as lost, and its high end as won.
        """
        lost = _lowest_share(len(self.unwinnable), self.total)
        return _lowest_share(len(self.winnable), self.total), 1 - lost

    def to_dict(self) -> dict[str, Any]:
        """The deal numbers, ``rate`` and ``interval``, ready for :func:`json.dumps`."""
        return {
            "winnable": list(self.winnable),
            "unwinnable": list(self.unwinnable),
            "unknown": list(self.unknown),
            "rate": self.rate,
            "interval": list(self.interval),
        }

    def __repr__(self) -> str:
        counts = (
            f"{len(v)} {name}" for name, v in attrs.asdict(self, recurse=False).items()
        )
        return f"<Survey: {', '.join(counts)}>"


def _lowest_share(count: int, total: int) -> float:
    if not count:
        return 0.0
    spread = _Z_95 * math.sqrt(count * (total - count) / total + _Z_95**2 / 4)
    return (count + _Z_95**2 / 2 - spread) / (total + _Z_95**2)


def survey(
    rules: Rules | str,
    numbers: Iterable[SupportsIndex],
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    max_in_flight: SupportsIndex = 64,
) -> Survey:
    """Solve each numbered deal once, with autoplay off.

    An error in a worker is raised here. That, or Ctrl-C, calls off the waiting work.

    :param max_positions: the budget for each deal.
    :param executor: where to do the work, if not in this thread. It is left running.
    :param progress: called with the deals done and their total, as results come in.
    :param max_in_flight: how many batches to hand the executor at a time. Make it
        about twice the number of workers, if they are more than 32.
    :raises SetupError: if there are no numbers, or one is not a deal number.
    """
    rules, deals = variants.get(rules), _deal_numbers(numbers)
    budget = position_budget(max_positions)
    in_flight = integer_in(max_in_flight, "max_in_flight", 1, 1_000_000)
    if not (executor is None or hasattr(executor, "submit")):
        raise SetupError(f"executor must be an Executor, not {quoted(executor)}")
    if not (progress is None or callable(progress)):
        raise SetupError(f"progress must be a function, not {quoted(progress)}")

    found: dict[Verdict, list[int]] = {verdict: [] for verdict in Verdict}
    with closing(_results(rules, deals, budget, executor, in_flight)) as batches:
        for results in batches:
            for number, verdict in results:
                found[verdict].append(number)
            if progress is not None:
                progress(sum(map(len, found.values())), _count(deals))
    return Survey(**{v.value: tuple(sorted(found[v])) for v in Verdict})


def _deal_numbers(numbers: Iterable[SupportsIndex]) -> Sequence[int]:
    if isinstance(numbers, range) and numbers:
        deal_number(numbers[0])
        deal_number(numbers[-1])
        return numbers
    deals = sorted(set(map(deal_number, items(numbers, "numbers"))))
    if not deals:
        raise SetupError("a survey needs at least one deal number")
    return deals


def _count(deals: Sequence[int]) -> int:
    # On a 32-bit Python, len() overflows before the deal numbers end.
    if isinstance(deals, range):
        return (deals[-1] - deals[0]) // deals.step + 1
    return len(deals)


def _results(
    rules: Rules,
    deals: Sequence[int],
    budget: int,
    executor: Executor | None,
    in_flight: int,
) -> Generator[_Results, None, None]:
    size = max(1, min(_LARGEST_BATCH, _count(deals) // (4 * in_flight)))
    waiting = (deals[at : at + size] for at in range(0, _count(deals), size))
    if executor is None:
        for batch in waiting:
            while batch:
                results = _solve_some(rules, batch, budget)
                batch = batch[len(results) :]
                yield results
        return

    running: dict[Future[_Results], Sequence[int]] = {}
    # Dask merges equal calls, so stopping one survey would cancel another's batches.
    tag = os.urandom(16)

    def submit(batch: Sequence[int]) -> None:
        if batch:
            running[executor.submit(_solve_some, rules, batch, budget, tag)] = batch

    try:
        for batch in itertools.islice(waiting, in_flight):
            submit(batch)
        while running:
            # The timeout lets Ctrl-C through on Windows.
            for future in wait(running, 0.1, FIRST_COMPLETED).done:
                batch, results = running.pop(future), future.result()
                submit(batch[len(results) :] or next(waiting, ()))
                yield results
    except BrokenExecutor:
        # It is failing every future itself, and Python 3.11's trips on a cancelled one.
        running.clear()
        raise
    finally:
        for future in running:
            _call_off(future)


def _call_off(future: Future[_Results]) -> None:
    """Cancel a batch, and let an answer that is already on its way be dropped.

    Dask never marks a future as running. So one can be cancelled after its work has
    begun, and Dask then logs a traceback as it hands in the answer.
    """
    for name in ("set_result", "set_exception"):
        setattr(future, name, functools.partial(_unless_late, getattr(future, name)))
    future.cancel()


def _unless_late(hand_in: Callable[[object], None], answer: object) -> None:
    with suppress(InvalidStateError):
        hand_in(answer)


def _solve_some(
    rules: Rules, numbers: Sequence[int], budget: int, tag: bytes = b""
) -> _Results:
    """Solve the first deal, and as many more as there is time for."""
    deadline = Deadline(_BATCH_SECONDS)
    results = []
    for number in numbers:
        found = solve(Deal.from_number(rules, number), max_positions=budget)
        results.append((number, found.verdict))
        if deadline.has_passed():
            break
    return results
