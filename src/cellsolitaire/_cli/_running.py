"""Running a command, writing its answer, and ending without a traceback."""

from __future__ import annotations

import contextlib
import errno
import io
import json
import os
import sys
import warnings
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from typing import TextIO

from .._errors import CellSolitaireError
from .._quoting import printable
from ._commands import Answer, Status
from ._parser import parser


def run(arguments: Sequence[str] | None) -> Status:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A plug-in's title may have characters that the console cannot encode.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            return _answer(parser().parse_args(arguments))
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:
            return Status.CLOSED_PIPE
        return _failed(error.strerror or error, Status.BAD_INPUT)


def _answer(options: Namespace) -> Status:
    """Do the work and print it. Only the printing raises `OSError`."""
    try:
        with warnings.catch_warnings():
            # Warn of an ambiguous board even if PYTHONWARNINGS hides warnings.
            warnings.simplefilter("default", UserWarning)
            warnings.showwarning = lambda warning, *place, **more: _say(warning)
            answer: Answer = options.run(options)
    except CellSolitaireError as error:
        return _failed(error, Status.BAD_INPUT)
    except MemoryError:
        return _failed("out of memory; lower --max-positions", Status.UNKNOWN)
    except BrokenExecutor:
        return _failed("a worker died; lower --jobs if memory ran out", Status.UNKNOWN)
    except OSError as error:
        return _failed(error.strerror or error, Status.BAD_INPUT)
    print(json.dumps(answer.data) if options.json else answer.text.rstrip("\n"))
    return answer.status


def _say(message: object) -> None:
    try:
        if sys.stderr is not None:
            print(
                f"cellsolitaire: {printable(str(message))}", file=sys.stderr, flush=True
            )
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Point a broken stream at nothing, or Python prints an error when it exits."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _failed(message: object, status: Status) -> Status:
    _say(message)
    return status
