"""The `survey` command: a win rate for a range of deals, or a row for each."""

from __future__ import annotations

import os
import sys
import warnings
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, closing, nullcontext
from typing import Any

from .. import solver, variants
from .._arguments import integer_in
from .._errors import SetupError
from .._quoting import printable
from .._rules import Rules
from .._shuffle import deal_number
from ._commands import Answer, Status
from ._csv import write_csv
from ._progress import Progress

_MOST_LISTED = 20
# The most workers that a process pool may have.
_MOST_JOBS = 61 if sys.platform == "win32" else 1024


def survey(options: Namespace) -> Answer:
    """solve a range of deals, for a win rate or a CSV row for each deal"""
    rules = _resized(variants.get(options.rules), options.cells, options.columns)
    first, last = deal_number(options.first), deal_number(options.last)
    if last < first:
        raise SetupError(f"the last deal, {last}, comes before the first, {first}")
    if (options.rating or options.par) and not options.csv:
        raise SetupError("--rating and --par need --csv")
    jobs = min(_job_count(options.jobs), last - first + 1)
    with (
        _workers(jobs, were_asked_for=options.jobs is not None) as pool,
        Progress("starting") as progress,
    ):
        numbers = range(first, last + 1)
        shared: dict[str, Any] = {
            "autoplay": options.autoplay,
            "max_positions": options.max_positions,
            "timeout": options.timeout,
            "executor": pool,
            "max_in_flight": 4 * jobs,
        }
        if options.csv:
            rows = solver.analyse_deals(
                rules, numbers, rating=options.rating, par=options.par, **shared
            )
            with closing(rows):
                return Answer(None, None, write_csv(rows, numbers, progress))
        found = solver.survey(rules, numbers, progress=progress.count_deals, **shared)
    return _summary(found, rules, numbers)


def _resized(rules: Rules, cells: int | None, columns: int | None) -> Rules:
    """The rules with --cells and --columns applied, and a title that says so."""
    given = {"cells": cells, "columns": columns}
    sizes = {name: count for name, count in given.items() if count is not None}
    if not sizes:
        return rules
    cells = sizes.get("cells", rules.cells)
    columns = sizes.get("columns", rules.columns)
    filled = rules.filled_cells
    if any(index >= cells for index in filled):
        filled = tuple(range(min(len(filled), cells)))
    heights_fit = (columns, len(filled)) == (rules.columns, len(rules.filled_cells))
    note = ", ".join(f"{name}: {count}" for name, count in sizes.items())
    return rules.derive(
        rules.name,
        title=f"{rules.title} ({note})",
        cells=cells,
        columns=columns,
        filled_cells=filled,
        heights=rules.heights if heights_fit else (),
    )


def _summary(found: solver.Survey, rules: Rules, numbers: range) -> Answer:
    low, high = found.interval
    lines = (
        f"{printable(rules.title)}, deals {numbers[0]} to {numbers[-1]}",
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
