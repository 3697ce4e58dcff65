"""Checking that a board has each card once, and saying where to look if it does not."""

import re
from collections import Counter
from typing import NamedTuple

from ..._cards import PACK, Card, Rank, Suit, pack_faults, spell, spelled_card
from ..._errors import ParseError
from ..._quoting import quoted
from .._solutions.tokens import is_line_of_moves
from .headers import possible_homes, read_cells
from .lines import GAP_MARKS, BoardLines, Line

# What could be a card, even with punctuation attached: "KH" and "10C" in "[KH|10C]".
_CARD_LIKE = re.compile(r"(?i)(?<![a-z])(?:10|\w)\S(?![a-z])")


class CheckedBoard(NamedTuple):
    lines: BoardLines
    cells: list[Card | None]
    # More than one only if the game has a beak, and nothing shows its rank.
    base_ranks: list[Rank]


def check_cards(board: BoardLines) -> CheckedBoard:
    """Refuse the lines unless they account for exactly one pack."""
    cells = read_cells(board.headers.get("cells", Line(0, "")), board.rules)
    card_lines = [cells, *board.card_lines]
    cards = [card for line in card_lines for card in line.cards]
    homes = possible_homes(board, set(cards))
    base_rank, home = next(iter(homes.items()))
    counts = Counter(home + cards)
    missing = [card for card in PACK if not counts[card]]
    repeated = [card for card in PACK if counts[card] > 1]
    if repeated and not missing:
        _refuse_moves(board)
    _refuse_other_words(board, card_lines, missing, repeated)
    if not board.card_lines and not board.headers:
        raise ParseError("found no board: it has lines of cards, such as 'KS 10H 4D'")
    if not missing and not repeated:
        # PySolFC's export has no "Beak:" line, and its base rank is always the ace.
        board.is_pysolfc &= "beak" not in board.headers and list(homes) == [Rank.ACE]
        return CheckedBoard(board, cells.entries, list(homes))

    faults = pack_faults(home + cards)
    foundations = board.headers.get("foundations")
    if foundations:
        card_lines.insert(0, Line(foundations.number, spell(home)))
    repeats = _repeats(card_lines)
    faults += (f"{c} is on lines {a} and {b}" for c, (a, b) in repeats.items() if a < b)
    if not foundations and any(Card(base_rank, suit) in missing for suit in Suit):
        faults.append("cards that are home need a line such as 'Foundations: H-2 S-A'")
    repeating_lines = [second for _, second in repeats.values()]
    line = min(repeating_lines) if repeating_lines else _line_that_spoils_a_deal(board)
    raise ParseError("; ".join(faults), line, missing=missing, repeated=repeated)


def _repeats(lines: list[Line]) -> dict[Card, list[int]]:
    """For each repeated card, the line numbers of its first two appearances."""
    places: dict[Card, list[int]] = {}
    for line in lines:
        for card in line.cards:
            places.setdefault(card, []).append(line.number)
    return {card: sorted(at)[:2] for card, at in places.items() if len(at) > 1}


def _line_that_spoils_a_deal(board: BoardLines) -> int | None:
    """The number of the only line whose length is wrong for a fresh deal, if any.

    In FreeCell, lines of 7, 7, 6, 7, 6, 6, 6 and 6 cards lack a card in the third line.
    """
    for shape in board.dealt_column_lengths, board.dealt_row_lengths:
        if len(shape) == len(board.card_lines):
            pairs = zip(board.card_lines, shape, strict=True)
            wrong = [line.number for line, length in pairs if len(line.cards) != length]
            if len(wrong) == 1:
                return wrong[0]
    return None


def _refuse_moves(board: BoardLines) -> None:
    """Refuse a line such as "2a 2h 25", whose move 2h was taken for a second 2H."""
    for line in sorted(board.card_lines + board.prose):
        if None in line.entries and is_line_of_moves(line.text):
            fault = "these are moves, not cards: remove them from the board"
            raise ParseError(fault, line.number)


def _refuse_other_words(
    board: BoardLines, card_lines: list[Line], missing: list[Card], repeated: list[Card]
) -> None:
    """Refuse a word that is not a card, in any line where there should be only cards.

    Those are the card lines, prose between two card lines, and prose that mentions a
    missing card, such as "the first is KH". Other prose is a title or a footer.
    """
    with_missing_card, absent = [], missing
    for line in card_lines + board.prose if missing else ():
        mentioned = set(map(spelled_card, _CARD_LIKE.findall(line.text)))
        if not mentioned.isdisjoint(missing):
            with_missing_card.append(line)
            absent = [card for card in absent if card not in mentioned]
    first, last = board.card_lines[:1], board.card_lines[-1:]
    between_cards = [line for line in board.prose if first < [line] < last]
    for line in sorted({*card_lines, *between_cards, *with_missing_card}):
        for word, card in zip(line.words, line.entries, strict=True):
            if card or word in GAP_MARKS:
                continue
            fault = f"{quoted(word)} is not a card"
            if word.endswith(":"):
                fault += ", nor 'Cells:', 'Foundations:' or the next column's number"
            elif missing and not with_missing_card:
                fault += f"; missing: {spell(missing)}"
            raise ParseError(fault, line.number, missing=absent, repeated=repeated)
