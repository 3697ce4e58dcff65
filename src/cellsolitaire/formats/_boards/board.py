"""Boards: fc-solve's text, and whatever else people type or paste."""

from __future__ import annotations

from collections.abc import Sequence

from ... import variants
from ..._arguments import instance, shown
from ..._cards import RANKS, Card, Rank, Suit, pack_faults, spell
from ..._deal import Deal
from ..._engine.rulebook import rulebook_for
from ..._errors import ParseError
from ..._position import Position
from ..._rules import Rules
from .._decoding import decoded
from .arrangement import columns_of, shapes
from .headers import read_beak, read_cells, read_foundations
from .lines import PLACEHOLDERS, Line, Sheet, sort_lines

MAX_BOARD_SIZE = 100_000

_FC_SOLVE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)


def write_board(position: Position) -> str:
    """A position as fc-solve's board text, with a line for each column.

    A game with a beak keeps its true ranks and gets a ``Beak:`` line, which is this
    library's own extension.
    """
    rules = instance(position, Position, "position").rules
    piles = {suit.value: position.foundation(suit) for suit in _FC_SOLVE_SUITS}
    tops = (f"{s}-{pile[-1].rank.symbol if pile else 0}" for s, pile in piles.items())
    lines = [f"Beak: {position.base_rank.symbol}"] if rules.has_beak else []
    lines.append("Foundations: " + " ".join(tops))
    if position.cells:
        lines.append("Freecells: " + " ".join(str(c or "-") for c in position.cells))
    lines += (f": {spell(column)}".rstrip() for column in position.columns)
    return "\n".join(lines) + "\n"


def read_board(text: str | bytes, rules: Rules | str) -> Position:
    """Read a :ref:`board <boards>`: fc-solve's text, rows as on a screen, or a print.

    Every card must be there once. With no ``Foundations:`` line, none is home but
    the beak's three companions.

    :raises ParseError: if the board is wrong or ambiguous, or the text is over 100 kB.
    :raises UnknownVariantError: if no variant has that name.
    """
    rules = variants.get(rules)
    sheet = sort_lines(decoded(text, "a board", MAX_BOARD_SIZE), rules)
    if not sheet.body and not sheet.headers:
        raise ParseError("found no board: it has lines of cards, such as 'KS 10H 4D'")
    cells = read_cells(sheet.headers.get("cells", Line(0, "")), rules)
    lines = sorted([cells, *sheet.body])
    homes = _possible_homes(sheet, rules, _cards(lines))
    _check_cards(sheet, rules, lines, *homes[0])
    if len(homes) > 1:
        raise ParseError(
            "no card is home to show the beak: add a line such as 'Beak: 7'"
        )
    columns = columns_of(sheet, rules)
    return Position.from_piles(rules, columns, cells.entries, base_rank=homes[0][0])


def _cards(lines: Sequence[Line]) -> list[Card]:
    return [card for line in lines for card in line.cards]


def _possible_homes(
    sheet: Sheet, rules: Rules, cards: list[Card]
) -> list[tuple[Rank, list[Card]]]:
    """The base ranks that best fit the other cards, each with the cards then home."""
    ranks = RANKS if rules.has_beak else (Rank.ACE,)
    if beak := sheet.headers.get("beak"):
        ranks = (read_beak(beak, rules),)
    line = sheet.headers.get("foundations")
    tops, present = read_foundations(line) if line else None, set(cards)

    homes, faults = {}, {}
    for rank in ranks:
        piles = rulebook_for(rules, rank).foundations
        if tops is None:
            absent = [pile[0] for pile in piles if pile[0] not in present]
            home = absent if rules.has_beak and len(absent) == len(piles) - 1 else []
        else:
            home = [
                c for p in piles for t in tops if t in p for c in p[: p.index(t) + 1]
            ]
        homes[rank] = home
        faults[rank] = len(present.intersection(home)) - len(present.union(home))
    return [
        (rank, homes[rank]) for rank in ranks if faults[rank] == min(faults.values())
    ]


def _check_words(sheet: Sheet, lines: list[Line], faults: list[str]) -> None:
    """Refuse a word that is no card, and prose that stands among the cards."""
    top, bottom = (sheet.body[end].number if sheet.body else 0 for end in (0, -1))
    among = [line for line in sheet.prose if top < line.number < bottom]
    for line in sorted(lines + among):
        for word, card in zip(line.words, line.entries, strict=True):
            if not card and word not in PLACEHOLDERS:
                slip = f"{shown(word)} is not a card"
                if word.endswith(":"):
                    slip += ", nor 'Cells:', 'Foundations:' or the next column's number"
                raise ParseError("; ".join([slip, *faults]), line.number)


def _check_cards(
    sheet: Sheet, rules: Rules, lines: list[Line], base_rank: Rank, home: list[Card]
) -> None:
    """Name every card that is repeated or missing, and the lines to look at."""
    faults = pack_faults(home + _cards(lines))
    _check_words(sheet, lines, faults)
    if not faults:
        return
    foundations = sheet.headers.get("foundations")
    places = {card: [foundations.number] for card in home if foundations}
    for line in lines:
        for card in line.cards:
            places.setdefault(card, []).append(line.number)
    repeats = {card: sorted(at)[:2] for card, at in places.items() if len(at) > 1}
    for card, (first, second) in repeats.items():
        if first != second:
            faults.append(f"{card} is on lines {first} and {second}")
    if repeats:
        raise ParseError("; ".join(faults), min(at[1] for at in repeats.values()))

    short = _short_line(sheet, rules)
    found = {*home, *places}
    if not foundations and any(Card(base_rank, suit) not in found for suit in Suit):
        faults.append("cards that are home need a line such as 'Foundations: H-2 S-A'")
    if sheet.prose and not short:
        faults.append(f"line {sheet.prose[-1].number} was passed over as a title")
    raise ParseError("; ".join(faults), short)


def _short_line(sheet: Sheet, rules: Rules) -> int | None:
    """The one line that keeps the board from having the shape of a deal."""
    for shape in shapes(Deal.from_number(rules, 1).position):
        pairs = zip(sheet.body, shape, strict=False)
        odd = [line.number for line, length in pairs if len(line.cards) != length]
        if len(odd) == 1 and len(shape) == len(sheet.body):
            return odd[0]
    return None
