"""Rewriting what programs print as plain lines: labels, then cards."""

import re

from ..._messages.printed import cells_label
from ..._quoting import printable, quoted
from ..._rules import Rules
from .._decoding import typed_lines
from .._json import Fields, read_json
from .sheet import Line

# fc-solve's display: cells and foundations, any more cells, an underline, the rows.
_DISPLAY = re.compile(
    r"(?m)^([^:\n]{0,99}?)(H-\w+ C-\w+ D-\w+ S-\w+) *+\n((?:(?:.{0,99}\n)??"
    r" *+(?:--- *+){1,4}+\n){0,3}(?: *+\n){0,9})( *+(?:-- *+){2,13}+)$((?:\n *+\w.*)*+)"
)


def plain_lines(text: str, rules: Rules) -> list[Line]:
    if piles := re.search(r'"tableau piles"\s*:', text):
        number = text.count("\n", 0, piles.start()) + 1
        return [Line(number, line) for line in _from_solvitaire(text)]
    text = "\n".join([*typed_lines(_without_names(text, rules)), ""])
    lines = _DISPLAY.sub(_from_display, text).splitlines()
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def _without_names(text: str, rules: Rules) -> str:
    """Take a variant's own words, which could be anything, out of a printed board."""
    if not re.search(r"Foundations: \[..?\]", text):
        return text
    names = printable(rules.title), cells_label(rules)
    title, cells = (r"\s++".join(map(re.escape, name.split())) for name in names)
    heading = rf"\A(\s*+){title} *+(, deal \d+)?(, \d+ moves?)? *+(?=[\r\n])"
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


def _from_display(display: re.Match[str]) -> str:
    first, home, between, underline, below = display.groups()
    # The foundations start at the 25th character, which shows any change of margin.
    margin, width = max(len(first) - 24, 0), underline.count("--")
    held = first.rjust(24), *between.splitlines()[1::2]
    cells = "".join(row[margin:].rstrip().ljust(16) for row in held)
    cells = cells if "  " in underline else " ".join(cells.split())
    if underline[margin:].startswith(" --  "):  # Its spacing is whole: mark its gaps.
        rows = (row[margin:].ljust(4 * width) for row in below.splitlines()[1:])
        below = re.sub("    |(....)", lambda m: m[1] or " -- ", "\n".join(["", *rows]))
    ruler = "\n" * between.count("\n") + " ".join(map(str, range(1, width + 1)))
    return f"Home: {home}\nCells: {cells}{ruler}{below}"
