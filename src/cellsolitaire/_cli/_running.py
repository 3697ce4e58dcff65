"""Running a command, and writing its answer."""

import io
import json
import sys
import warnings
from collections.abc import Sequence

from ._commands import Answer
from ._ending import Status, tell
from ._parser import parser


def run(arguments: Sequence[str] | None) -> Status:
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
            warnings.showwarning = lambda warning, *place, **more: tell(warning)
            answer: Answer = options.run(options)
        if answer.text is not None:
            print(json.dumps(answer.data) if options.json else answer.text.rstrip("\n"))
        return answer.status
    finally:
        print(end="", flush=True)
