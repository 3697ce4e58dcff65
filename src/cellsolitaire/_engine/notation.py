"""These now live in `_moves`."""

from .._moves import has_count, read_move, read_pile, spelled_move

__all__ = ["has_count", "read_move", "read_pile", "spelled_move"]
