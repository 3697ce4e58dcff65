"""Rewriting what programs print as the plain lines that lines.py can classify."""

import re
import reprlib
import textwrap
from itertools import chain

from ..._errors import ParseError
from ..._quoting import printable
from ..._rules import Rules
from .._decoding import BAD_BYTE, as_typed, without_comment
from .._json import Fields, read_json

# Solvitaire's JSON: '{"tableau piles": [["7S", "10C"], ["7D"]]}'.
_SOLVITAIRE = re.compile(r'"tableau piles"\s*:')
# One of this library's saves: '{"format": "cellsolitaire-game", ...'.
_SAVE = re.compile(r'"format"\s*+:\s*+"cellsolitaire-game"')
# The line under the heading of a Markdown table: "|----|:--:|" or "--- | ---".
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:\s]*+")
# A list or tuple of single words: "['5C', 'TD', None]", "('KS',)" or "[]".
_LIST = r"[\[(]((?:\s*+[^][()\s,]*+\s*+,)*+\s*+[^][()\s,]*+\s*+)[\])]"
# A line of nothing but such lists: "['5C', 'TD']," or "rows = [['5C'], ['6S']]".
_LINE_OF_LISTS = re.compile(
    rf"\s*+(?:\w++\s*+=\s*+)?[\[(]?\s*+{_LIST}(?:\s*+,\s*+{_LIST})*+[\s,\])]*+"
)
# The line by which a printed position is known: "Foundations: [AC] [  ] [  ] [2S]".
_PRINTED_FOUNDATIONS = re.compile(r"Foundations: \[..?\]")
# The end of that line, and the label on the next: "Flippers: " in "Flippers: a[5H]".
_PRINTED_CELLS = re.compile(r"(\] *+\n[ \t]*+).*: (?=a\[)")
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


def plain_lines(text: str, rules: Rules) -> list[tuple[int, str]]:
    """The lines of a board, each with the number that it has in the given text."""
    if _SAVE.search(text):
        raise ParseError("this is a saved game, not a board: open it with read_game")
    if piles := _SOLVITAIRE.search(text):
        number = text.count("\n", 0, piles.start()) + 1
        return [(number, line) for line in _from_solvitaire(text)]
    text = as_typed(text.removesuffix(BAD_BYTE))  # Such as an old end-of-file mark.
    text = _without_variant_names("\n".join([*text.splitlines(), ""]), rules)
    text = _FC_SOLVE_DISPLAY.sub(_from_fc_solve_display, text)
    lines = textwrap.dedent(text).splitlines()
    if "|" in text and any(map(_TABLE_RULE.fullmatch, lines)):
        lines = [_from_markdown_table(line) for line in lines]
    numbered = enumerate(lines, 1)
    return [(n, each) for n, line in numbered for each in _from_python_lists(line)]


def _without_variant_names(text: str, rules: Rules) -> str:
    """Remove the variant's title and its name for the cells from a printed position.

    They can be any text, even "AS 2S" or "#", which would be read as part of the board.
    """
    if not _PRINTED_FOUNDATIONS.search(text):
        return text
    title = r"\s++".join(map(re.escape, as_typed(printable(rules.title)).split()))
    # "Penguin" or "Penguin, deal 3, 12 moves" becomes an empty comment.
    heading = rf"\A(\s*+){title} *+(, deal \d+)?(, \d+ moves?)? *+(?=\n)"
    return _PRINTED_CELLS.sub(r"\1Cells: ", re.sub(heading, r"\1#", text))


def _from_markdown_table(line: str) -> str:
    """Turn "| QS |    | 8D |" into "QS,,8D", which is how a spreadsheet saves a row."""
    if _TABLE_RULE.fullmatch(line):
        return "#"  # An empty comment, since a blank line could be an empty column.
    if "|" not in line:
        return line
    fields = line.strip().removeprefix("|").removesuffix("|").split("|")
    return ",".join(field.strip() for field in fields)


def _from_python_lists(line: str) -> list[str]:
    """Turn "[['QS', None, '8D'], []]" into the lines "QS,,8D" and ":".

    Any other line is left as it is. `as_typed` has removed double quotes already.
    """
    code = without_comment(line)
    if not _LINE_OF_LISTS.fullmatch(code):
        return [line]
    lines = []
    for items in re.findall(_LIST, code):
        words = (item.strip().strip("'") for item in items.split(","))
        cards = ("" if word in ("None", "null") else word for word in words)
        lines.append(",".join(cards) if items.strip() else ":")
    return lines


def _from_solvitaire(text: str) -> list[str]:
    """Read both the JSON that Solvitaire takes and the JSON that it writes.

    ::

        it takes   "cells": ["AD", ""],    "foundations": ["AC", "2C"]
        it writes  "cells": [["AD"], ""],  "foundations": [["AC", "2C"], ""]

    It also writes an empty column as "".
    """
    fields = Fields(read_json(text, "the board"), "the board")
    fields.assume({"cells": [], "foundations": []})
    lines = []
    for pile in fields.take("tableau piles", list):
        if pile != "" and not isinstance(pile, list):
            raise ParseError("each of 'tableau piles' in the board must be a list")
        lines.append(": " + " ".join(_json_cards(pile)))
    home = chain(*map(_json_cards, fields.take("foundations", list)))
    # Cards are listed from the lowest, so the last of each suit is its top card.
    if tops := {card[-1:].upper(): card for card in home}:
        lines.append("Home: " + " ".join(tops.values()))
    # A cell with two cards becomes one word, which is then refused.
    cells = ("+".join(_json_cards(cell)) or "-" for cell in fields.take("cells", list))
    return [*lines, "Cells: " + " ".join(cells)]


def _json_cards(pile: object) -> list[str]:
    """A word for one card, or for each in a list. An empty place becomes a dash."""
    cards = pile if isinstance(pile, list) else [pile]
    # reprlib stops at a fixed depth, however deeply a wrong value is nested.
    return [printable(reprlib.repr(card or "-")).strip("'") for card in cards]


def _from_fc_solve_display(display: re.Match[str]) -> str:
    """Rewrite the display as two headers, column numbers and rows."""
    first_cells, home, between, underline, rows = display.groups()
    # If the foundations are further in than usual, the whole display was indented.
    margin = max(len(first_cells) - _HOME_OFFSET, 0)
    cell_lines = first_cells.rjust(_HOME_OFFSET), *between.splitlines()[1::2]
    cells = "".join(x[margin:].rstrip().ljust(4 * _CARD_WIDTH) for x in cell_lines)
    if "  " not in underline:  # Runs of blanks were shortened, so they show nothing.
        cells = " ".join(cells.split())
    column_count = underline.count("--")
    if underline[margin:].startswith(" --  "):  # It is intact, so cut it into a table.
        lines = (x.ljust(len(underline))[margin:] for x in rows.splitlines()[1:])
        rows = "".join("\n" + ",".join(re.findall(".{1,4}", line)) for line in lines)
    numbers = " ".join(map(str, range(1, column_count + 1)))
    # The blank lines keep the rows at their own line numbers, for errors.
    return f"Home: {home}\nCells: {cells}" + "\n" * between.count("\n") + numbers + rows
