"""The `cellsolitaire` command: running it, and ending it without a traceback."""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from typing import TextIO

from .._arguments import plain
from .._errors import CellSolitaireError
from ._commands import Status
from ._parser import parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A plug-in's title may hold letters that the console lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            options = parser().parse_args(arguments)
            with warnings.catch_warnings():
                warnings.showwarning = lambda warning, *place, **more: _say(warning)
                return Status(options.run(options)).value
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except CellSolitaireError as error:
        return _failed(str(error), Status.BAD_INPUT)
    except MemoryError:
        return _failed("out of memory; lower --max-positions", Status.UNKNOWN)
    except BrokenExecutor:
        return _failed("a worker died; lower --jobs if memory ran out", Status.UNKNOWN)
    except OSError as error:
        _discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return Status.CLOSED_PIPE
        return _failed(error.strerror or str(error), Status.BAD_INPUT)


def _say(message: object) -> None:
    try:
        if sys.stderr is not None:
            print(f"cellsolitaire: {plain(str(message))}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Python flushes a broken stream once more as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _failed(message: str, status: Status) -> Status:
    _say(message)
    return status
