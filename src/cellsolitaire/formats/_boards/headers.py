"""The lines of a board that give its beak, its foundations and its cells."""

import re
from collections.abc import Sequence

from ..._cards import RANK_SPELLINGS, RANKS, Card, Rank, spelled_card
from ..._engine.rulebook import rulebook_for
from ..._errors import ParseError
from ..._moves import CELL_LETTERS
from ..._quoting import quoted
from ..._rules import DealtHome, Rules
from .lines import GAP_MARKS, BoardLines, Line

# fc-solve gives each cell four characters, and leaves an empty cell blank. This is an
# empty cell, 8D, an empty cell and a ten: "      8D     10S".
_FIXED_WIDTH_CELLS = re.compile(r"(    |  [^\s,]{2}| [^\s,]{3})*+")
# An empty field: " 8D, , TS" or " , 8D". But "Cells:,8D" is a spreadsheet's row, in
# which the first comma only ends the label.
_EMPTY_FIELD = re.compile(r"(^\s|,)\s*,")
# Room for a card, as five blanks or two tabs: "8D     TS".
_WIDE_GAP = re.compile(r"\s{5}|\t *\t")
# In a printed board's "a[5H] b[  ]": a cell's letter, and a slot.
_SLOT_LETTER = re.compile(r"([a-z])\[")
_SLOT = re.compile(r"(?i)[a-z]?\[([^][]*+)]")


def possible_homes(
    board: BoardLines, present: set[Card], base_ranks: Sequence[Rank]
) -> dict[Rank, list[Card]]:
    """The cards that are home, for each base rank that best fits the cards present.

    Without a beak, the only base rank is the ace. With one, "Foundations: H-9" means
    7H 8H 9H if the beak is a 7, but 9H alone if it is a 9. The best fit leaves the
    fewest cards missing or repeated.
    """
    rules, line, homes = board.rules, board.headers.get("foundations"), {}
    tops = _read_foundations(line) if line else []
    # A text with no foundations line may leave out the cards that every deal sends
    # home: the other three cards of the beak's rank, or the four aces.
    dealt = 3 if rules.has_beak else 4 * (rules.dealt_home is not DealtHome.NOTHING)
    for rank in base_ranks:
        piles = rulebook_for(rules, rank).foundations
        absent = [pile[0] for pile in piles if pile[0] not in present]
        homes[rank] = absent if len(absent) == dealt and not line else []
        for top in tops:
            pile = piles[top.index % 4]
            homes[rank] += pile[: pile.index(top) + 1]
    fit = {rank: len(present.symmetric_difference(homes[rank])) for rank in homes}
    return {rank: homes[rank] for rank in homes if fit[rank] == max(fit.values())}


def read_beak(board: BoardLines) -> tuple[Rank, ...]:
    """The possible base ranks. Reads "Beak: 7", "Beak: 7H", "Beak: 7  Spaces ..."."""
    line, rules = board.headers.get("beak"), board.rules
    if not line:
        return RANKS if rules.has_beak else (Rank.ACE,)
    if not rules.has_beak:
        raise ParseError(f"{quoted(rules.name)} has no beak", line.number)
    given = line.text.upper().partition("SPACES")[0].strip(", \t")
    if rank := RANK_SPELLINGS.get(given[:-1] if spelled_card(given) else given):
        return (rank,)
    raise ParseError(f"{quoted(given)} is not a rank, such as 7 or K", line.number)


def _read_foundations(line: Line) -> list[Card]:
    """The top cards, written as "4H", "H4", "H-4", "H:4" or "H=4". "H-0" is empty."""
    tops = {}
    for word in (w for w in _without_slots(line).words if w not in GAP_MARKS):
        rank = word[1:].lstrip("-:=")
        card = spelled_card(word) or spelled_card({"0": "A"}.get(rank, rank) + word[0])
        if not card or card.suit in tops:
            fault = "repeats a suit" if card else "is not a foundation"
            advice = "give each suit's top card, such as H-4, 4H or H-0"
            raise ParseError(f"{quoted(word)} {fault}: {advice}", line.number)
        tops[card.suit] = card if rank != "0" else None
    return list(filter(None, tops.values()))


def read_cells(line: Line, rules: Rules) -> Line:
    """Rewrite the cells as "- 8D - TS": a word for each, up to the last card."""
    line = _without_slots(line)
    words, text = line.words, line.text.rstrip(", \t")
    is_unclear = _EMPTY_FIELD.search(text)
    if GAP_MARKS.isdisjoint(words):
        if _FIXED_WIDTH_CELLS.fullmatch(text):
            words = [text[at : at + 4].strip() or "-" for at in range(0, len(text), 4)]
        else:
            is_unclear = is_unclear or _WIDE_GAP.search(text)
    if is_unclear:
        fault = "it is unclear which cells are empty: put a dash for each"
        raise ParseError(fault, line.number)
    used = max((n for n, w in enumerate(words, 1) if w not in GAP_MARKS), default=0)
    if used > rules.cells:
        fault = f"the rules have {rules.cells} cells, but this line needs {used}"
        raise ParseError(fault, line.number)
    return Line(line.number, " ".join(words[:used]))


def _without_slots(line: Line) -> Line:
    """Turn a printed board's ``a[5H] b[  ]`` into ``5H -``."""
    letters = "".join(_SLOT_LETTER.findall(line.text.lower()))
    if not CELL_LETTERS.startswith(letters):
        raise ParseError("list every cell, in the order of their letters", line.number)
    return Line(line.number, _SLOT.sub(lambda x: f" {x[1].strip() or '-'}", line.text))
