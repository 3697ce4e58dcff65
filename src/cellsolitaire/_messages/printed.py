"""A board as people read it, in ASCII so that any console can show it."""

from __future__ import annotations

from itertools import zip_longest

from .._cards import Card
from .._engine.piles import Board, home_of, rulebook_of
from .._moves import CELL_LETTERS
from .._quoting import printable
from .._rules import Rules, Spaces


def cells_label(rules: Rules) -> str:
    name = printable(rules.cell_name).strip()
    return f"{name[:1].upper()}{name[1:]}s"


def _notes(board: Board) -> list[str]:
    """The rules that the cards do not show."""
    rulebook = rulebook_of(board)
    found = [f"Beak: {rulebook.base_rank.symbol}"] if rulebook.rules.has_beak else []
    if rulebook.rules.spaces is not Spaces.ANY:
        taken = rulebook.space_rank.symbol if rulebook.space_rank else "nothing"
        found.append(f"Spaces take: {taken}")
    return found


def board_text(board: Board, heading: str) -> str:
    rulebook = rulebook_of(board)
    tops = (
        pile[height - 1] if height else None
        for pile, height in zip(rulebook.foundations, home_of(board), strict=True)
    )
    cells = zip(CELL_LETTERS, board.cells, strict=False)

    lines = [printable(heading)]
    if unseen := _notes(board):
        lines.append("   ".join(unseen))
    lines.append("Foundations: " + " ".join(map(_slot, tops)))
    if board.cells:
        slots = " ".join(letter + _slot(card) for letter, card in cells)
        lines.append(f"{cells_label(rulebook.rules)}: {slots}")
    lines.append("")
    columns = (
        [str(number), *(list(map(str, column)) or ["--"])]
        for number, column in enumerate(board.columns, 1)
    )
    # Every gap is marked, so that the board survives losing its blanks in a chat.
    for row in zip_longest(*columns, fillvalue="."):
        lines.append("  ".join(f"{entry:>2}" for entry in row))
    return "\n".join(lines)


def _slot(card: Card | None) -> str:
    return f"[{card or '  '}]"
