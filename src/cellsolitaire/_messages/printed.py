"""What `str(position)` prints. It is ASCII, so that any console can show it."""

from itertools import zip_longest

from .._cards import Card
from .._engine.piles import Board, home_of, rulebook_of
from .._moves import CELL_LETTERS
from .._quoting import printable
from .._rules import Rules
from . import phrases
from .captions import notes
from .translator import ENGLISH


def cells_label(rules: Rules) -> str:
    """The heading of the row of cells, such as "Flippers"."""
    return ENGLISH.say_cell(phrases.CELLS, rules)


def board_text(board: Board, heading: str) -> str:
    rulebook = rulebook_of(board)
    tops = (
        pile[height - 1] if height else None
        for pile, height in zip(rulebook.foundations, home_of(board), strict=True)
    )
    cells = zip(CELL_LETTERS, board.cells, strict=False)

    lines = [printable(heading)]
    if captions := notes(ENGLISH, board, as_symbols=True):
        lines.append("   ".join(captions.values()))
    lines.append("Foundations: " + " ".join(map(_slot, tops)))
    if board.cells:
        slots = " ".join(letter + _slot(card) for letter, card in cells)
        lines.append(f"{cells_label(rulebook.rules)}: {slots}")
    lines.append("")
    columns = (
        [str(number), *(list(map(str, column)) or ["--"])]
        for number, column in enumerate(board.columns, 1)
    )
    # Each gap gets a dot, so the board can still be read if a chat removes the blanks.
    for row in zip_longest(*columns, fillvalue="."):
        lines.append("  ".join(f"{entry:>2}" for entry in row))
    return "\n".join(lines)


def _slot(card: Card | None) -> str:
    return f"[{card or '  '}]"
