"""How the command ends: its exit status, and a line in place of a traceback."""

import enum
import errno
import os
import sys
import traceback
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import TextIO

from .._errors import CellSolitaireError, NoDealFoundError
from .._quoting import printable

# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EPIPE)


class Status(enum.IntEnum):
    SUCCESS = 0
    LOST = CRASHED = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    # What a shell reports for a program that SIGINT or SIGPIPE ended.
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def report(error: BaseException) -> Status:
    """Say what went wrong, if the user needs to be told, and give the exit status."""
    if isinstance(error, KeyboardInterrupt):
        return Status.INTERRUPTED
    if isinstance(error, MemoryError | BrokenExecutor):
        tell("out of memory, or a worker was killed; lower --max-positions or --jobs")
        return Status.UNKNOWN
    if isinstance(error, OSError):
        _discard(sys.stdout)
        if error.errno in _CLOSED_PIPE and not error.filename:
            return Status.CLOSED_PIPE
    elif not isinstance(error, CellSolitaireError):
        traceback.print_exception(error)
        return Status.CRASHED
    tell(error)
    return Status.UNKNOWN if isinstance(error, NoDealFoundError) else Status.BAD_INPUT


def tell(message: object) -> None:
    try:
        if sys.stderr is not None:
            print("cellsolitaire:", printable(str(message)), file=sys.stderr)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Point a broken stream at nothing, or Python prints an error when it exits."""
    with suppress(OSError, AttributeError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
