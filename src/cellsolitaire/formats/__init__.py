"""Read and write boards, solutions, saves and codes.

Each ``read_`` function takes a file's content, as ``str`` or ``bytes``. Each ``write_``
function returns a ``str``.
"""

from ._boards import read_board, write_board
from ._boards.layouts import Layout
from ._solutions import read_moves, write_moves
from ._solutions.interpretations import Dialect
from ._storage.codes import read_code, write_code
from ._storage.games import load_game, read_game, save_game, write_game
from ._storage.statistics import load_stats, read_stats, save_stats, write_stats

__all__ = [
    "Dialect",
    "Layout",
    "load_game",
    "load_stats",
    "read_board",
    "read_code",
    "read_game",
    "read_moves",
    "read_stats",
    "save_game",
    "save_stats",
    "write_board",
    "write_code",
    "write_game",
    "write_moves",
    "write_stats",
]
