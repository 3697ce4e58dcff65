"""Boards as text."""

from .board import read_board, write_board

__all__ = ["read_board", "write_board"]
