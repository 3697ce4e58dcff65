"""The `cellsolitaire` command."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor

from .._errors import CellSolitaireError
from ._ending import report

_EXPECTED = CellSolitaireError, OSError, MemoryError, BrokenExecutor, KeyboardInterrupt


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        # This import is slow, so it stands here, where Ctrl-C is caught.
        from ._running import run

        return run(arguments).value
    except _EXPECTED as error:
        return report(error).value
