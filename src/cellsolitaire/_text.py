"""A board as people read it, in ASCII so that any console can show it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import zip_longest

from ._board import Board
from ._cards import Card, Rank
from ._checks import plain
from ._moves import CELL_LETTERS
from ._rules import Rules, Spaces


def cells_label(rules: Rules) -> str:
    name = plain(rules.cell_name).strip()
    return f"{name[:1].upper()}{name[1:]}s"


def notes(board: Board, name: Callable[[Rank], str]) -> list[str]:
    """The rules that the cards do not show, with each rank written by `name`."""
    table = board._table
    found = [f"Beak: {name(table.base_rank)}"] if table.rules.has_beak else []
    if table.rules.spaces is not Spaces.ANY:
        taken = name(table.space_rank) if table.space_rank else "nothing"
        found.append(f"Spaces take: {taken}")
    return found


def board_text(board: Board, heading: str) -> str:
    table = board._table
    tops = (
        pile[height - 1] if height else None
        for pile, height in zip(table.foundations, board._home, strict=True)
    )
    cells = zip(CELL_LETTERS, board.cells, strict=False)

    lines = [plain(heading)]
    if unseen := notes(board, lambda rank: rank.symbol):
        lines.append("   ".join(unseen))
    lines.append("Foundations: " + " ".join(map(_slot, tops)))
    if board.cells:
        slots = " ".join(letter + _slot(card) for letter, card in cells)
        lines.append(f"{cells_label(table.rules)}: {slots}")
    lines.append("")
    columns = (
        [str(number), *(list(map(str, column)) or ["--"])]
        for number, column in enumerate(board.columns, 1)
    )
    for row in zip_longest(*columns, fillvalue=""):
        lines.append("  ".join(f"{entry:>2}" for entry in row).rstrip())
    return "\n".join(lines)


def _slot(card: Card | None) -> str:
    return f"[{card or '  '}]"
