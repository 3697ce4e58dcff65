"""A survey as CSV, and the file of `--output`, which a later run continues."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from functools import partial
from typing import Any, TextIO
from urllib.parse import quote

from .. import solver
from .._errors import SetupError
from .._quoting import quoted
from .._rules import Rules
from ._ending import Status

_LONGEST_LINE = 10_000


def write_rows(
    options: Namespace, rules: Rules, shared: dict[str, Any], say: Callable[[str], None]
) -> Status:
    """Write each row as it comes. `shared` has arguments for `analyse_deals`."""
    first, last, has_unknown = options.first, options.last, False
    analyse = partial(
        solver.analyse_deals, rules, rating=options.rating, par=options.par
    )
    analyse([], **shared)  # Refuse bad arguments before anything is written.
    [sample] = analyse([first], timeout=0)  # For the names of the columns.
    game: dict[str, object] = {}
    with ExitStack() as stack:
        if options.output in (None, "-"):
            file = sys.stdout
            print(_line(sample.to_dict()), end="")
        else:
            file = stack.enter_context(open(options.output, "a+", newline=""))
            game = {"rules": quote(rules.name, errors="replace"), "cells": rules.cells}
            game |= {"columns": rules.columns, "autoplay": options.autoplay}
            header, ending = _line(sample.to_dict() | game), _line(game.values())
            first, has_unknown = _resume(file, header, first, ending)
        rows, shown_at = analyse(range(first, last + 1), **shared), 0.0
        for row in stack.enter_context(closing(rows)):
            # One write for each row, so that a kill leaves all of it or none.
            print(_line((row.to_dict() | game).values()), end="", file=file, flush=True)
            if time.monotonic() > shown_at + 0.1:  # A terminal is slow.
                shown_at = time.monotonic()
                say(f"deal {row.number:,} of {last:,}")
            has_unknown |= row.verdict is solver.Verdict.UNKNOWN
    return Status.UNKNOWN if has_unknown else Status.SUCCESS


def _line(values: Iterable[object]) -> str:
    # The values are numbers and plain words, so none needs quotation marks.
    return ",".join("" if value is None else str(value) for value in values) + "\n"


def _resume(file: TextIO, header: str, first: int, ending: str) -> tuple[int, bool]:
    """Check that a file is this survey's, and drop a last row that was cut short.

    The rows must count up from `first`, and each have the `ending` that names the game.
    It gives the first deal that has no row, and whether any row's verdict is unknown.
    """
    _lock(file)
    file.seek(0)
    rows, size, has_unknown = -1, 0, False  # The header does not count as a row.
    while data := file.buffer.readline(_LONGEST_LINE):
        # A spreadsheet may have added a BOM, ended lines with CRLF, or written "TRUE".
        line = data.decode("utf-8-sig", "replace").replace("\r", "").lower()
        start, end = (header, "") if rows < 0 else (f"{first + rows},", f",{ending}")
        is_cut = len(data) < _LONGEST_LINE and not line.endswith("\n")
        if is_cut and (start.startswith(line) or line.startswith(start)):
            file.truncate(size)
            break
        if not (line.startswith(start) and line.endswith(end.lower())):
            wanted = start + (end and f"...{end}")
            raise SetupError(
                f"{quoted(file.name)} is not from this survey: line {rows + 2} should "
                f"be {wanted.strip()}. Give the same arguments, or another file"
            )
        rows, size = rows + 1, size + len(data)
        has_unknown |= line.startswith(f"{start}unknown,")
    if rows < 0:
        file.write(header)
    return first + max(rows, 0), has_unknown


def _lock(file: TextIO) -> None:
    """Keep out a second survey, which would write each row again."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**30)  # Nobody else can read the locked byte.
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            os.lockf(file.fileno(), os.F_TLOCK, 0)
    except (BlockingIOError, PermissionError):
        raise SetupError(f"another survey is writing {quoted(file.name)}") from None
    except OSError:
        pass  # Some network mounts have no locks.
