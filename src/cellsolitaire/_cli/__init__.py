"""The `cellsolitaire` command."""

from collections.abc import Sequence

from ._ending import report


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        # This import is slow, so it stands here, where Ctrl-C is caught.
        from ._running import run

        return run(arguments).value
    except (Exception, KeyboardInterrupt) as error:
        return report(error).value
