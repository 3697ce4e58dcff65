"""A line on the terminal that shows long work going on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WIDTH = 50  # More than any message has.


@contextmanager
def progress(first: str, *, is_wanted: bool = True) -> Iterator[Callable[[str], None]]:
    """Show a message, and wipe it at the end. It gives a function to show another."""
    is_shown = is_wanted and sys.stderr and sys.stderr.isatty()

    def say(message: str) -> None:
        if is_shown:
            print(f"\r{message:{_WIDTH}}", end="\r", file=sys.stderr, flush=True)

    try:
        say(first)
        yield say
    finally:
        say("")
