"""Boards to test the reader with, and ways of typing them."""

import re
from itertools import zip_longest

import pytest

from cellsolitaire import Deal, ParseError, Position, variants
from cellsolitaire.formats import read_board, write_board

FRESH = Deal.from_number("freecell", 3).position
PENGUIN = Deal.from_number("penguin", 3).position
LATE = Position.from_piles(
    variants.FREECELL,
    ["KH QC JD", "KC QH JS TH", "", "KS QD JC TD 9C", "9D KD QS", "JH", "", "TC"],
    [None, "8D", None, "TS"],
)
LATE_TEXT = """\
Foundations: H-9 C-8 D-7 S-9
Freecells: - 8D - TS
: KH QC JD
: KC QH JS TH
:
: KS QD JC TD 9C
: 9D KD QS
: JH
:
: TC
"""


def without_colons(text):
    return re.sub("(?m)^: ?", "", text)


def without_headers(text):
    return re.sub(r"(?m)^\w+:.*\n", "", text)


def stripped(text):
    return "\n".join(map(str.strip, text.splitlines()))


def squeezed(text):
    return re.sub("[ \t]+", " ", text)


def pretty(card):
    return card.rank.label + card.suit.symbol


def by_rows(position, *, name=str, gap="  ", between=" ", field="{}", ruler=False):
    """The header lines, then the cards as they lie. A gap of None is closed up."""
    rows = [range(1, len(position.columns) + 1)] if ruler else []
    for row in zip_longest(*position.columns):
        rows.append([name(c) if c else gap for c in row if c or gap is not None])
    lines = (between.join(map(field.format, row)).rstrip() + "\n" for row in rows)
    return re.sub("(?m)^:.*\n", "", write_board(position)) + "".join(lines)


def refusal(text, rules="freecell"):
    with pytest.raises(ParseError) as caught:
        read_board(text, rules)
    return caught.value


def read_surely(text, rules):
    """The board, or None if the reader refuses it."""
    try:
        return read_board(text, rules)
    except ParseError:
        return None
