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
from ._commands import Answer, OutputError, Status, write_output
from ._parser import parser

# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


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
        if error.errno in _CLOSED_PIPE:
            return Status.CLOSED_PIPE
        return _failed(error, error.strerror or error, Status.BAD_INPUT)


def _answer(options: Namespace) -> Status:
    """Do the work and print it. The only `OSError` that it raises is `OutputError`."""
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda warning, *place, **more: _say(warning)
            answer: Answer = options.run(options)
    except CellSolitaireError as error:
        return _failed(error, error, Status.BAD_INPUT)
    except MemoryError as error:
        return _failed(error, "out of memory; lower --max-positions", Status.UNKNOWN)
    except BrokenExecutor as error:
        cause = "a worker died; lower --jobs if memory ran out"
        return _failed(error, cause, Status.UNKNOWN)
    except OutputError:
        raise
    except OSError as error:
        return _failed(error, error.strerror or error, Status.BAD_INPUT)
    except KeyboardInterrupt as error:
        _say_notes(error)
        raise
    if answer.text is not None:
        text = json.dumps(answer.data) if options.json else answer.text.rstrip("\n")
        write_output(f"{text}\n")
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


def _failed(error: BaseException, cause: object, status: Status) -> Status:
    _say(cause)
    _say_notes(error)
    return status


def _say_notes(error: BaseException | None) -> None:
    """Print what a command added to an error, such as where a survey stopped."""
    while error is not None:
        for note in getattr(error, "__notes__", ()):
            _say(note)
        # A second Ctrl-C, while the workers stop, takes the place of the first.
        error = error.__context__
