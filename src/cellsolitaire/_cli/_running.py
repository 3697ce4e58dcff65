"""Running a command, writing its answer, and ending without a traceback."""

import errno
import io
import json
import os
import sys
import warnings
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import TextIO

from .._errors import CellSolitaireError
from .._quoting import printable
from ._commands import Answer, Status
from ._parser import parser

# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EPIPE)


def run(arguments: Sequence[str] | None) -> Status:
    try:
        return _answer(arguments)
    except CellSolitaireError as error:
        _say(error)
    except (MemoryError, BrokenExecutor):
        _say("out of memory, or a worker was killed; lower --max-positions or --jobs")
        return Status.UNKNOWN
    except OSError as error:
        _discard(sys.stdout)
        if error.errno in _CLOSED_PIPE and not error.filename:
            return Status.CLOSED_PIPE
        _say(error)
    return Status.BAD_INPUT


def _answer(arguments: Sequence[str] | None) -> Status:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # With PYTHONUNBUFFERED there is no buffer, and then a short write is no error.
        if isinstance(sys.stdout.buffer, io.FileIO):
            buffered = open(sys.stdout.fileno(), "wb", closefd=False)  # noqa: SIM115
            sys.stdout = io.TextIOWrapper(buffered, sys.stdout.encoding)
        # A plug-in's title may have characters that the console cannot encode.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parser().parse_args(arguments)
        with warnings.catch_warnings(action="default", category=UserWarning):
            warnings.showwarning = lambda warning, *place, **more: _say(warning)
            answer: Answer = options.run(options)
        if answer.text is not None:
            print(json.dumps(answer.data) if options.json else answer.text.rstrip("\n"))
        return answer.status
    finally:
        print(end="", flush=True)


def _say(message: object) -> None:
    try:
        if sys.stderr is not None:
            print("cellsolitaire:", printable(str(message)), file=sys.stderr)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Point a broken stream at nothing, or Python prints an error when it exits."""
    with suppress(OSError, AttributeError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
