"""The `cellsolitaire` command."""

from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    # Both imports are slow. At the top of the file, Ctrl-C would give a traceback.
    try:
        from ._running import run

        return run(arguments).value
    except (Exception, KeyboardInterrupt) as error:
        from ._ending import report

        return report(error).value
