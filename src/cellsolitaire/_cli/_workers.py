"""The processes that share a survey."""

from __future__ import annotations

import os
import sys
import warnings
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext

from .._arguments import integer_in

# As many as a process pool may have.
_MOST_JOBS = 61 if sys.platform == "win32" else 1024


def job_count(asked: int | None) -> int:
    if asked is not None:
        return integer_in(asked, "--jobs", 1, _MOST_JOBS)
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), _MOST_JOBS)
    return min(os.cpu_count() or 1, _MOST_JOBS)


def workers(
    jobs: int, *, were_asked_for: bool
) -> AbstractContextManager[Executor | None]:
    """A pool of processes, or none for one job or where there can be no others."""
    if jobs > 1:
        try:
            # A browser's or a phone's Python cannot even import this.
            from ._pool import Pool

            return Pool(jobs)
        except (ImportError, NotImplementedError, OSError) as error:
            if were_asked_for:
                warnings.warn(f"using one process: {error}", stacklevel=1)
    return nullcontext()
