"""The `cellsolitaire` command."""

from collections.abc import Sequence

from ._status import Status


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        # Loading the rest takes long enough for Ctrl-C to come first.
        from ._running import run

        return run(arguments).value
    except KeyboardInterrupt:
        return Status.INTERRUPTED.value
