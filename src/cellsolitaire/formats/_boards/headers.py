"""The lines of a board that give its beak, its foundations and its cells."""

import re

from ..._cards import RANK_SPELLINGS, RANKS, Card, Rank, spelled_card
from ..._engine.rulebook import rulebook_for
from ..._errors import ParseError
from ..._moves import CELL_LETTERS
from ..._quoting import quoted
from ..._rules import DealtHome, Rules
from .sheet import PLACEHOLDERS, Line, Sheet


def possible_homes(sheet: Sheet, present: set[Card]) -> dict[Rank, list[Card]]:
    """The base ranks that best fit the other cards, each with the cards then home."""
    rules, line, homes = sheet.rules, sheet.headers.get("foundations"), {}
    tops = _read_foundations(line) if line else []
    # What every deal sends home goes without saying: the beak's fellows, or the aces.
    dealt = 3 if rules.has_beak else 4 * (rules.dealt_home is not DealtHome.NOTHING)
    for rank in _read_beak(sheet.headers.get("beak"), rules):
        piles = rulebook_for(rules, rank).foundations
        absent = [pile[0] for pile in piles if pile[0] not in present]
        homes[rank] = absent if len(absent) == dealt and not line else []
        for top in tops:
            pile = piles[top.index % 4]
            homes[rank] += pile[: pile.index(top) + 1]
    fit = {rank: len(present.symmetric_difference(homes[rank])) for rank in homes}
    return {rank: homes[rank] for rank in homes if fit[rank] == max(fit.values())}


def _read_beak(line: Line | None, rules: Rules) -> tuple[Rank, ...]:
    if not line:
        return RANKS if rules.has_beak else (Rank.ACE,)
    if not rules.has_beak:
        raise ParseError(f"{quoted(rules.name)} has no beak", line.number)
    given = line.text.upper().partition("SPACES")[0].strip(", \t")
    if rank := RANK_SPELLINGS.get(given[:-1] if spelled_card(given) else given):
        return (rank,)
    raise ParseError(f"{quoted(given)} is not a rank, such as 7 or K", line.number)


def _read_foundations(line: Line) -> list[Card]:
    tops = {}
    for word in (w for w in _without_slots(line).words if w not in PLACEHOLDERS):
        rank = word[1:].lstrip("-:=")
        card = spelled_card(word) or spelled_card({"0": "A"}.get(rank, rank) + word[0])
        if not card or card.suit in tops:
            fault = "repeats a suit" if card else "is not a foundation"
            advice = "give each suit's top card, such as H-4, 4H or H-0"
            raise ParseError(f"{quoted(word)} {fault}: {advice}", line.number)
        tops[card.suit] = card if rank != "0" else None
    return list(filter(None, tops.values()))


def read_cells(line: Line, rules: Rules) -> Line:
    """The same line with a word for each cell, up to the last that holds a card."""
    line = _without_slots(line)
    words, text = line.words, line.text.rstrip(", \t")
    unclear = r"(^\s|,)\s*,"  # A comma that touches the label is no empty cell.
    if PLACEHOLDERS.isdisjoint(words):
        # fc-solve gives each cell four characters, and leaves an empty one blank.
        if re.fullmatch(r"(    |  [^\s,]{2}| [^\s,]{3})*+", text):
            words = [field.strip() or "-" for field in re.findall("....", text)]
        else:
            unclear += r"|\s{5}|\t *\t"
    if re.search(unclear, text):
        fault = "it is unclear which cells are empty: put a dash for each"
        raise ParseError(fault, line.number)
    used = max((n for n, w in enumerate(words, 1) if w not in PLACEHOLDERS), default=0)
    if used > rules.cells:
        fault = f"the rules have {rules.cells} cells, but this line needs {used}"
        raise ParseError(fault, line.number)
    return Line(line.number, " ".join(words[:used]))


def _without_slots(line: Line) -> Line:
    """Turn a printed board's ``a[5H] b[  ]`` into ``5H -``."""
    letters = "".join(re.findall(r"([a-z])\[", line.text.lower()))
    if not CELL_LETTERS.startswith(letters):
        raise ParseError("list every cell, in the order of their letters", line.number)
    slots = re.sub(r"\[\s*+]", "[-]", line.text)
    return Line(line.number, re.sub(r"(?i)[a-z]?\[([^][]*+)]", r" \1", slots))
