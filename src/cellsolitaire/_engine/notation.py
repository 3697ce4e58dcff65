"""Standard notation, read without a position."""

import functools
import re

from .._cards import Suit
from .._errors import ParseError
from .._moves import CELL_LETTERS, Cell, Column, Foundation, Move, Pile
from .._quoting import quoted

_COLUMN = "[1-9][0-9]?"
_LETTER = f"[h{CELL_LETTERS}]"
_FOUNDATION = "h[cdhs]"
_PAIRS = (
    "(10|[1-9])(10|[1-9])",
    f"({_COLUMN})-({_COLUMN})",
    f"({_COLUMN})-?({_LETTER})",
    f"({_FOUNDATION}|{_LETTER})-?({_COLUMN}|{_LETTER})",
)
_MOVE = f"(?:{'|'.join(_PAIRS)})(?:v([1-9a-f]))?"


def _pile(name: str) -> Pile:
    if name.isdigit():
        return Column(int(name) - 1)
    if name.startswith("h"):
        return Foundation(Suit.parse(name[1:]) if name[1:] else None)
    return Cell(CELL_LETTERS.index(name))


@functools.lru_cache(maxsize=4096)
def _spelled(text: str) -> Move | None:
    match = re.fullmatch(_MOVE, text)
    if match is None:
        return None
    source, target, *count = filter(None, match.groups())
    return Move(_pile(source), _pile(target), int(count[0], 16) if count else 1)


def spelled_move(text: str) -> Move | None:
    """The move as written, of one card unless the text gives a count."""
    text = text.strip().lower()
    return _spelled(text) if len(text) <= len("13-12vd") else None


def read_move(text: str) -> Move:
    move = spelled_move(text) if isinstance(text, str) else None
    if move is None:
        raise ParseError(f"{quoted(text)} is not a move, such as 3a, a5, 2h or 85v3")
    return move


def read_pile(text: str) -> Pile:
    name = text.strip().lower()
    if not re.fullmatch(f"{_COLUMN}|{_LETTER}|{_FOUNDATION}", name):
        raise ParseError(f"{quoted(text)} is not a pile, such as 3, a or h")
    return _pile(name)


def has_count(text: str) -> bool:
    return "v" in text.lower()
