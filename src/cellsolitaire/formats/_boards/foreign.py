"""Rewriting what programs print as plain lines: labels, then cards."""

import re

from ..._arguments import plain, shown
from ..._rules import Rules
from ..._words.printed import cells_label
from .._decoding import typed_lines
from .._documents import Fields, read_json
from .sheet import Line

# fc-solve's display: four cells and the foundations, any more cells, and underlines.
_DISPLAY = re.compile(
    r"(?m)^([^:\n]{0,99}?)(H-\w+ C-\w+ D-\w+ S-\w+) *+\n"
    r"((?:(?:.{0,99}\n)?? *+(?:--- *+){1,4}+\n){0,3}(?: *+\n){0,9})( *+(?:-- *+){2,}+)$"
)


def plain_lines(text: str, rules: Rules) -> list[Line]:
    if text.lstrip().startswith("{") and '"tableau piles"' in text:
        number = text.partition('"tableau piles"')[0].count("\n") + 1
        return [Line(number, line) for line in _from_solvitaire(text)]
    text = "\n".join([*typed_lines(_without_names(text, rules)), ""])
    lines = _DISPLAY.sub(_from_display, text).splitlines()
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def _without_names(text: str, rules: Rules) -> str:
    """Take a variant's own words, which could be anything, out of a printed board."""
    if not re.search(r"Foundations: \[..?\]", text):
        return text
    names = plain(rules.title), cells_label(rules)
    title, cells = (r"\s++".join(map(re.escape, name.split())) for name in names)
    heading = rf"\A(\s*+){title} *+(, deal \d+)?(, \d+ moves?)? *+(?=[\r\n])"
    return re.sub(rf"{cells}: a\[", "Cells: a[", re.sub(heading, r"\1#", text))


def _from_solvitaire(text: str) -> list[str]:
    def words(cards: list[object]) -> str:
        return " ".join(shown(card or "-").strip("'") for card in cards)

    fields = Fields(read_json(text, "the board"), "the board")
    fields.assume({"cells": [], "foundations": []})
    lines = [f": {words(pile)}" for pile in fields.take_list("tableau piles", list)]
    tops = {card[-1:].upper(): card for card in fields.take_list("foundations", str)}
    lines += [f"Home: {words([*tops.values()])}"] if tops else []
    return [*lines, f"Cells: {words(fields.take('cells', list))}"]


def _from_display(display: re.Match[str]) -> str:
    first, home, between, underline = display.groups()
    # The foundations start at the 25th character, which shows any lost indentation.
    rows = first.rjust(24), *between.splitlines()[1::2]
    cells = "".join(row.rstrip().ljust(16) for row in rows)
    cells = cells if "  " in underline else " ".join(cells.split())
    # The ruler is spaced as a print's only if the display has kept its own spacing.
    gap = "   " if underline.startswith(" --  ") else " "
    ruler = "  " + gap.join(map(str, range(1, underline.count("--") + 1)))
    return f"Home: {home}\nCells: {cells}" + "\n" * between.count("\n") + ruler
