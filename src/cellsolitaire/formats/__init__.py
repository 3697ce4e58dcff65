"""Boards, solutions and saves, as text.

Readers take the content, as ``str`` or ``bytes``, and writers return ``str``.
"""

from ._saves import (
    load_game,
    load_stats,
    read_game,
    read_stats,
    save_game,
    save_stats,
    write_game,
    write_stats,
)

__all__ = [
    "load_game",
    "load_stats",
    "read_game",
    "read_stats",
    "save_game",
    "save_stats",
    "write_game",
    "write_stats",
]
