"""Writing a survey as CSV, so that it can be stopped and then continued."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable

from .._errors import SetupError
from ..solver import DealAnalysis, Verdict
from ._commands import Status, write_output
from ._progress import Progress
from ._signals import ctrl_c_delayed


def write_csv(
    rows: Iterable[DealAnalysis], numbers: range, progress: Progress
) -> Status:
    """Write each row as it comes. If anything stops that, say where to continue."""
    status, first, next_deal = Status.SUCCESS, numbers.start, numbers.start
    try:
        for row in rows:
            fields = row.to_dict()
            text = _line(fields.values())
            if row.number == first and not _has_header(header := _line(fields)):
                text = header + text
            # Ctrl-C between these two steps would name a deal that is already written.
            with ctrl_c_delayed(), progress.out_of_the_way():
                write_output(text)
                next_deal += 1
            progress.count_deals(next_deal - first, numbers.stop - first)
            if row.verdict is Verdict.UNKNOWN:
                status = Status.UNKNOWN
    except BaseException as error:
        if next_deal in numbers and not isinstance(error, SetupError):
            error.add_note(
                f"stopped before deal {next_deal}. To continue, give that number as "
                "FIRST, and append to the same file with >>"
            )
        raise
    return status


def _line(values: Iterable[object]) -> str:
    # The values are numbers and fixed words, so none needs quoting.
    return ",".join("" if value is None else str(value) for value in values) + "\n"


def _has_header(header: str) -> bool:
    """Whether standard output is the file of an earlier survey, which this continues.

    It raises `SetupError` if more rows would spoil that file.
    """
    try:
        descriptor = sys.stdout.fileno()
        details = os.fstat(descriptor)
    except (AttributeError, OSError):  # It is closed, or is an object such as StringIO.
        return False
    if not (stat.S_ISREG(details.st_mode) and details.st_size):
        return False
    try:
        with open(f"/proc/self/fd/{descriptor}", "rb") as file:
            first_line = file.readline(200).decode("latin-1").strip()
            file.seek(-1, os.SEEK_END)
            ends_a_line = file.read(1) == b"\n"
    except OSError:
        return True  # Only Linux can read the file back. Elsewhere, trust the user.
    if not first_line.startswith("number,verdict"):
        return False  # It is some other text, such as the log of a script.
    if first_line != header.strip():
        raise SetupError(
            f"the output file has other columns, {first_line}; to continue it, give "
            "--rating and --par as before"
        )
    if not ends_a_line:
        raise SetupError("the output file ends in the middle of a row; delete that row")
    return True
