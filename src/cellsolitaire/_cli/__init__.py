"""The `cellsolitaire` command."""

from collections.abc import Sequence

# The exit status that a shell reports for a program that Ctrl-C ended.
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        # This import is slow, so it stands here, where Ctrl-C is caught.
        from ._running import run

        return run(arguments).value
    except KeyboardInterrupt:
        return _INTERRUPTED
