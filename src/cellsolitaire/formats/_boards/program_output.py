"""Rewriting what programs print as the plain lines that lines.py can sort."""

import re

from ..._messages.printed import cells_label
from ..._quoting import printable, quoted
from ..._rules import Rules
from .._decoding import typed_lines
from .._json import Fields, read_json
from .lines import Line

# Solvitaire's JSON: '{"tableau piles": [["7S", "10C"], ["7D"]]}'.
_SOLVITAIRE = re.compile(r'"tableau piles"\s*:')
# The line by which a printed position is known: "Foundations: [AC] [  ] [  ] [2S]".
_PRINTED_FOUNDATIONS = re.compile(r"Foundations: \[..?\]")
# What fc-solve shows by default. The names of the groups are on the right.
#
#      AD      3D             H-0 C-A D-0 S-0      first_cells, home
#     --- --- --- ---                              between: any more cells go here,
#                                                  four to a line
#      --  --  --  --  --  --  --  --              underline
#      QS  JS  6D 10D  KS  6C 10S  4H              rows
#      2H  QC      7D
_FC_SOLVE_DISPLAY = re.compile(
    r"(?m)^(?P<first_cells>[^:\n]{0,99}?)(?P<home>H-\w+ C-\w+ D-\w+ S-\w+) *+\n"
    r"(?P<between>(?:(?:.{0,99}\n)?? *+(?:--- *+){1,4}+\n){0,3}(?: *+\n){0,9})"
    r"(?P<underline> *+(?:-- *+){2,13}+)$"
    r"(?P<rows>(?:\n *+\w.*)*+)"
)
# In that display, the width of a card, and how far into their line the foundations are.
_CARD_WIDTH, _HOME_OFFSET = 4, 24


def plain_lines(text: str, rules: Rules) -> list[Line]:
    """The lines of a board, each with the number that it has in the given text."""
    if piles := _SOLVITAIRE.search(text):
        number = text.count("\n", 0, piles.start()) + 1
        return [Line(number, line) for line in _from_solvitaire(text)]
    text = "\n".join([*typed_lines(_without_variant_names(text, rules)), ""])
    lines = _FC_SOLVE_DISPLAY.sub(_from_fc_solve_display, text).splitlines()
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def _without_variant_names(text: str, rules: Rules) -> str:
    """Remove the variant's title and its name for the cells from a printed position.

    They can be any text, even "AS 2S" or "#", which would be read as part of the board.
    """
    if not _PRINTED_FOUNDATIONS.search(text):
        return text
    names = printable(rules.title), cells_label(rules)
    title, cells = (r"\s++".join(map(re.escape, name.split())) for name in names)
    # "Penguin" or "Penguin, deal 3, 12 moves" becomes an empty comment.
    heading = rf"\A(\s*+){title} *+(, deal \d+)?(, \d+ moves?)? *+(?=[\r\n])"
    # "Flippers: a[" becomes "Cells: a[".
    return re.sub(rf"{cells}: a\[", "Cells: a[", re.sub(heading, r"\1#", text))


def _from_solvitaire(text: str) -> list[str]:
    def words(cards: list[object]) -> str:
        return " ".join(quoted(card or "-").strip("'") for card in cards)

    fields = Fields(read_json(text, "the board"), "the board")
    fields.assume({"cells": [], "foundations": []})
    lines = [f": {words(pile)}" for pile in fields.take_list("tableau piles", list)]
    tops = {card[-1:].upper(): card for card in fields.take_list("foundations", str)}
    lines += [f"Home: {words([*tops.values()])}"] if tops else []
    return [*lines, f"Cells: {words(fields.take('cells', list))}"]


def _from_fc_solve_display(display: re.Match[str]) -> str:
    """Rewrite the display as two headers, column numbers and rows."""
    first_cells, home, between, underline, rows = display.groups()
    column_count = underline.count("--")
    # If the foundations are further in than usual, the whole display was indented.
    margin = max(len(first_cells) - _HOME_OFFSET, 0)
    cell_lines = first_cells.rjust(_HOME_OFFSET), *between.splitlines()[1::2]
    cells = "".join(x[margin:].rstrip().ljust(4 * _CARD_WIDTH) for x in cell_lines)
    if "  " not in underline:  # Runs of blanks were shortened, so they show nothing.
        cells = " ".join(cells.split())
    if underline[margin:].startswith(" --  "):  # The blanks are as fc-solve wrote them.
        lines = (row[margin:] for row in rows.splitlines()[1:])
        rows = "".join("\n" + _with_gap_marks(line, column_count) for line in lines)
    # The blank lines keep the rows at their own line numbers, for errors.
    numbers = "\n" * between.count("\n") + " ".join(
        map(str, range(1, column_count + 1))
    )
    return f"Home: {home}\nCells: {cells}{numbers}{rows}"


def _with_gap_marks(row: str, column_count: int) -> str:
    """Turn " 2H      7D" into " 2H  --  7D  -- ", with a field for every column."""
    row = row.ljust(_CARD_WIDTH * column_count)
    fields = (row[at : at + _CARD_WIDTH] for at in range(0, len(row), _CARD_WIDTH))
    return "".join(" -- " if field == " " * _CARD_WIDTH else field for field in fields)
