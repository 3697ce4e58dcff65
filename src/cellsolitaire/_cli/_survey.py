"""The `survey` command: a win rate for a range of deals, or a row for each."""

import os
import sys
import warnings
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from .. import solver
from .._arguments import integer_in
from .._errors import SetupError
from .._quoting import printable
from .._shuffle import deal_number
from ._commands import Answer
from ._csv import write_rows
from ._ending import Status
from ._inputs import read_rules
from ._progress import progress

_MOST_LISTED = 20
# The most workers that a process pool may have.
_MOST_JOBS = 61 if sys.platform == "win32" else 1024


def survey(options: Namespace) -> Answer:
    """solve a range of deals, for a win rate or a CSV row for each deal"""
    rules = read_rules(options)
    first, last = deal_number(options.first), deal_number(options.last)
    if last < first:
        raise SetupError(f"the last deal, {last}, comes before the first, {first}")
    wants_rows = options.csv or options.output is not None
    if wants_rows and options.json:
        raise SetupError("--json is not allowed with --csv or --output")
    if not wants_rows and (options.rating or options.par):
        raise SetupError("--rating and --par need --csv or --output")
    jobs = min(_job_count(options.jobs), last - first + 1)
    # Rows that go to the terminal show the progress themselves.
    is_printing = wants_rows and options.output in (None, "-") and os.isatty(1)
    with (
        _workers(jobs) as pool,
        progress("starting", is_wanted=not is_printing) as say,
    ):
        shared: dict[str, Any] = {
            "autoplay": options.autoplay,
            "max_positions": options.max_positions,
            "timeout": options.timeout,
            "executor": pool,
            "max_in_flight": 4 * jobs,
        }
        if wants_rows:
            return Answer(None, None, write_rows(options, rules, shared, say))
        shared["progress"] = lambda done, total: say(f"{done:,} of {total:,} deals")
        found = solver.survey(rules, range(first, last + 1), **shared)
    low, high = found.interval
    lines = (
        f"{printable(rules.title)}, deals {first} to {last}",
        f"winnable: {len(found.winnable)}",
        f"unwinnable: {_counted(found.unwinnable)}",
        f"unknown: {_counted(found.unknown)}",
        f"rate: {found.rate:.4%} (95% interval: {low:.4%} to {high:.4%})",
    )
    game = {"rules": rules.name, "cells": rules.cells, "columns": rules.columns}
    status = Status.UNKNOWN if found.unknown else Status.SUCCESS
    return Answer("\n".join(lines), game | found.to_dict(), status)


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


def _workers(jobs: int) -> AbstractContextManager[Executor | None]:
    """A pool of processes. It is None for one job, or if Python cannot start any."""
    if jobs > 1:
        try:
            # Python in a browser or on a phone cannot even import this module.
            from ._pool import Pool

            return Pool(jobs)
        except (ImportError, NotImplementedError, OSError) as error:
            warnings.warn(f"using one process: {error}", stacklevel=1)
    return nullcontext()
