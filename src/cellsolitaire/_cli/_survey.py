"""The `survey` command: a win rate for a range of deals."""

from __future__ import annotations

import os
import sys
import warnings
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext

from .. import solver, variants
from .._arguments import integer_in
from .._errors import SetupError
from .._quoting import printable
from .._shuffle import deal_number
from ._commands import Answer, Status
from ._progress import Progress

_MOST_LISTED = 20
# The most workers that a process pool may have.
_MOST_JOBS = 61 if sys.platform == "win32" else 1024


def survey(options: Namespace) -> Answer:
    """solve a range of deals, for a win rate"""
    rules = variants.get(options.rules)
    first, last = deal_number(options.first), deal_number(options.last)
    if last < first:
        raise SetupError(f"the last deal, {last}, comes before the first, {first}")
    jobs = min(_job_count(options.jobs), last - first + 1)
    with (
        _workers(jobs, were_asked_for=options.jobs is not None) as pool,
        Progress("starting") as progress,
    ):
        found = solver.survey(
            rules,
            range(first, last + 1),
            max_positions=options.max_positions,
            executor=pool,
            progress=lambda done, total: progress.say(f"{done:,} of {total:,} deals"),
            max_in_flight=4 * jobs,
        )
    low, high = found.interval
    lines = (
        f"{printable(rules.title)}, deals {first} to {last}",
        f"winnable: {len(found.winnable)}",
        f"unwinnable: {_counted(found.unwinnable)}",
        f"unknown: {_counted(found.unknown)}",
        f"rate: {found.rate:.4%} (95% interval: {low:.4%} to {high:.4%})",
    )
    status = Status.UNKNOWN if found.unknown else Status.SUCCESS
    return Answer("\n".join(lines), {"rules": rules.name, **found.to_dict()}, status)


def _counted(numbers: Sequence[int]) -> str:
    if 0 < len(numbers) <= _MOST_LISTED:
        return f"{len(numbers)} ({', '.join(map(str, numbers))})"
    return str(len(numbers))


def _job_count(asked: int | None) -> int:
    if asked is not None:
        return integer_in(asked, "--jobs", 1, _MOST_JOBS)
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), _MOST_JOBS)
    return min(os.cpu_count() or 1, _MOST_JOBS)


def _workers(
    jobs: int, *, were_asked_for: bool
) -> AbstractContextManager[Executor | None]:
    """A pool of processes. It is None for one job, or if Python cannot start any."""
    if jobs > 1:
        try:
            # Python in a browser or on a phone cannot even import this module.
            from ._pool import Pool

            return Pool(jobs)
        except (ImportError, NotImplementedError, OSError) as error:
            if were_asked_for:
                warnings.warn(f"using one process: {error}", stacklevel=1)
    return nullcontext()
