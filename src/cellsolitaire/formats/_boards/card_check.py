"""Counting a board's cards: each is there once, or the error says where to look."""

import re

from ..._cards import PACK, Card, Rank, Suit, pack_faults, spell, spelled_card
from ..._errors import ParseError
from ..._quoting import quoted
from ..._rules import Rules
from .headers import possible_homes, read_cells
from .sheet import PLACEHOLDERS, Line, Sheet, sort_lines

_CARD_LIKE = re.compile(r"(?i)(?<![a-z])(?:10|\w)\S(?![a-z])")


def counted(lines: list[Line], rules: Rules) -> tuple[Sheet, Line, list[Rank]]:
    """The lines sorted, the cells, and the base ranks that make a whole pack."""
    sheet = sort_lines(lines, rules)
    cells = read_cells(sheet.headers.get("cells", Line(0, "")), rules)
    lines = [cells, *sheet.body]
    cards = [card for line in lines for card in line.cards]
    homes = possible_homes(sheet, set(cards))
    base, home = next(iter(homes.items()))
    faults, missing = pack_faults(home + cards), set(PACK).difference(home, cards)
    _refuse_slips(sheet, lines, missing)
    if not sheet.body and not sheet.headers:
        raise ParseError("found no board: it has lines of cards, such as 'KS 10H 4D'")
    if not faults:
        return sheet, cells, list(homes)

    foundations = sheet.headers.get("foundations")
    places = {card: [foundations.number] for card in home if foundations}
    for card, number in ((card, line.number) for line in lines for card in line.cards):
        places.setdefault(card, []).append(number)
    repeats = {card: sorted(at)[:2] for card, at in places.items() if len(at) > 1}
    faults += (f"{c} is on lines {a} and {b}" for c, (a, b) in repeats.items() if a < b)
    if not foundations and any(Card(base, suit) in missing for suit in Suit):
        faults.append("cards that are home need a line such as 'Foundations: H-2 S-A'")
    # The line at fault repeats a card, or alone spoils the shape of a deal.
    odd = [at[1] for at in repeats.values()]
    for shape in sheet.dealt_columns, sheet.dealt_rows:
        differs = [a != b for a, b in zip(shape, sheet.lengths, strict=False)]
        if len(shape) == len(sheet.body) and sum(differs) == 1 and not odd:
            odd = [sheet.body[differs.index(True)].number]
    raise ParseError("; ".join(faults), min(odd, default=None))


def _refuse_slips(sheet: Sheet, lines: list[Line], missing: set[Card]) -> None:
    """Refuse a word that is no card, and prose that is among the cards or hides one."""
    named = {line: _CARD_LIKE.findall(line.text) for line in lines + sheet.prose}
    hiding = [x for x in named if missing.intersection(map(spelled_card, named[x]))]
    among = [line for line in sheet.prose if sheet.body[:1] < [line] < sheet.body[-1:]]
    for line in sorted({*lines, *among, *hiding}):
        for word, card in zip(line.words, line.entries, strict=True):
            if not card and word not in PLACEHOLDERS:
                slip = f"{quoted(word)} is not a card"
                if word.endswith(":"):
                    slip += ", nor 'Cells:', 'Foundations:' or the next column's number"
                elif missing and not hiding:
                    slip += f"; missing: {spell(c for c in PACK if c in missing)}"
                raise ParseError(slip, line.number)
