"""The lines of a board that give its beak, its foundations and its cells."""

from __future__ import annotations

import re

from ..._arguments import shown
from ..._cards import RANK_SPELLINGS, SUIT_SPELLINGS, Card, Rank, Suit, spelled_card
from ..._errors import ParseError
from ..._moves import CELL_LETTERS
from ..._rules import Rules
from .lines import PLACEHOLDERS, Line

# fc-solve ends each cell's card at a multiple of this many characters.
_FIELD = 4
_SLOT = re.compile(r"[a-z]?\[([^][]*)]", re.IGNORECASE)


def read_beak(line: Line, rules: Rules) -> Rank:
    if not rules.has_beak:
        raise ParseError(f"{shown(rules.name)} has no beak", line.number)
    given = line.text.upper().partition("SPACES")[0].strip(", \t")
    card = spelled_card(given)
    rank = card.rank if card else RANK_SPELLINGS.get(given)
    if rank is None:
        raise ParseError(f"{shown(given)} is not a rank, such as 7 or K", line.number)
    return rank


def read_foundations(line: Line) -> list[Card]:
    """The top card of each foundation that has one."""
    tops: dict[Suit, Rank | None] = {}
    for word in _without_slots(line).words:
        if word in PLACEHOLDERS:
            continue
        card, rank = spelled_card(word), word[1:].lstrip("-:=").upper()
        suit = card.suit if card else SUIT_SPELLINGS.get(word[0].upper())
        if suit is None or not (card or rank in RANK_SPELLINGS or rank == "0"):
            fault = f"{shown(word)} is not a foundation, such as H-4, 4H or H-0"
            raise ParseError(fault, line.number)
        if suit in tops:
            fault = f"the foundation of {suit.name.lower()} is given twice"
            fault += ": give only its top card"
            raise ParseError(fault, line.number)
        tops[suit] = card.rank if card else RANK_SPELLINGS.get(rank)
    return [Card(rank, suit) for suit, rank in tops.items() if rank]


def read_cells(line: Line, rules: Rules) -> Line:
    """The same line with a word for each cell, up to the last that holds a card."""
    line = _without_slots(line)
    # A comma that touches the label only parts it from the first cell.
    _refuse_gaps(line, r"(^\s|,)\s*,")
    words = line.words
    if PLACEHOLDERS.isdisjoint(words):
        words = _with_dashes(line)
    while words and words[-1] in PLACEHOLDERS:
        words.pop()
    if len(words) > rules.cells:
        fault = f"the rules have {rules.cells} cells, but this line needs {len(words)}"
        raise ParseError(fault, line.number)
    return Line(line.number, " ".join(words))


def _without_slots(line: Line) -> Line:
    """Turn a printed board's ``a[5H] b[  ]`` into ``5H -``."""
    letters = "".join(re.findall(r"([a-z])\[", line.text.lower()))
    if not CELL_LETTERS.startswith(letters):
        raise ParseError("list every cell, in the order of their letters", line.number)
    text = _SLOT.sub(lambda slot: f" {slot[1].strip() or '-'}", line.text)
    return Line(line.number, text)


def _with_dashes(line: Line) -> list[str]:
    """Put a dash for each empty cell that only fc-solve's blanks stand for."""
    cards = {word.end(): word[0] for word in re.finditer(r"[^ ]+", line.text.rstrip())}
    if not {",", "\t"} & {*line.text.rstrip()} and all(e % _FIELD == 0 for e in cards):
        ends = range(_FIELD, max(cards, default=0) + 1, _FIELD)
        return [cards.get(end, "-") for end in ends]
    _refuse_gaps(line, r"\s{5}|\t *\t")
    return line.words


def _refuse_gaps(line: Line, pattern: str) -> None:
    if re.search(pattern, line.text.rstrip(", \t")):
        fault = "it is unclear which cells are empty: put a dash for each"
        raise ParseError(fault, line.number)
