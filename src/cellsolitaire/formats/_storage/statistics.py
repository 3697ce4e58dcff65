"""Saved statistics. docs/reference/saves.rst gives the format."""

from typing import Any

from ..._arguments import instance
from ..._errors import ParseError, SetupError
from ..._stats import Stats
from .._json import as_microseconds
from .documents import read_document, write_document
from .files import FilePath, file_content, replace_file
from .migrations import upgrade

_FORMAT = "cellsolitaire-stats"
_VERSION = 2
_COUNTS = (
    *("played", "won", "streak", "best_streak"),
    *("total_strokes", "wins_with_strokes", "total_microseconds", "wins_with_time"),
)
_FEWEST = ("fewest_moves", "fewest_strokes")


def write_stats(stats: Stats) -> str:
    """Write statistics as :doc:`versioned JSON </reference/saves>`."""
    time = instance(stats, Stats, "stats").best_time
    fields = {
        **{name: getattr(stats, name) for name in _COUNTS + _FEWEST},
        "best_time_microseconds": None if time is None else as_microseconds(time),
    }
    return write_document(_FORMAT, _VERSION, fields)


def read_stats(text: str | bytes) -> Stats:
    """Read what :func:`write_stats` wrote.

    :raises ParseError: if the save is damaged, in a newer format, or over 32 MB.
    """
    version, fields = read_document(text, _FORMAT, _VERSION)
    upgrade(fields, "stats", version)
    figures: dict[str, Any] = {name: fields.take(name, int) for name in _COUNTS}
    key = "best_time_microseconds"
    time = None if fields.take_null(key) else fields.take_time(key)
    figures |= {name: fields.take_optional(name, int) for name in _FEWEST}
    fields.finish()
    try:
        return Stats(**figures, best_time=time)
    except SetupError as error:
        raise ParseError(f"the saved statistics are impossible: {error}") from None


def save_stats(stats: Stats, path: FilePath) -> None:
    """Write statistics to a file atomically, like :func:`save_game`.

    :raises OSError: if the file cannot be written. Its folder must exist.
    """
    replace_file(path, write_stats(stats).encode())


def load_stats(path: FilePath) -> Stats:
    """Read statistics from a file.

    :raises OSError: if the file cannot be read.
    :raises ParseError: as :func:`read_stats` does.
    """
    return read_stats(file_content(path))
