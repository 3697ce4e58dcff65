"""Checking that a board has each card once, and saying where to look if it does not."""

import re
from collections import Counter

from ..._cards import PACK, RANKS, Card, Rank, Suit, pack_faults, spell, spelled_card
from ..._errors import ParseError
from ..._quoting import quoted
from .._decoding import BAD_BYTE
from .._solutions.written_moves import is_line_of_moves
from .headers import possible_homes, read_beak, read_cells
from .lines import GAP_MARKS, BoardLines, Line

# What could be a card, even with punctuation attached: "KH" and "10C" in "[KH|10C]".
_CARD_LIKE = re.compile(r"(?i)(?<![a-z])(?:10|\w)\S(?![a-z])")


def check_cards(board: BoardLines) -> tuple[list[Card | None], Rank | None]:
    """Refuse the lines unless they account for exactly one pack.

    Return the cells, and the base rank, which is None if nothing shows the beak's.
    """
    cells = read_cells(board.headers.get("cells", Line(0, "")), board.rules)
    card_lines = [cells, *board.card_lines]
    cards = [card for line in card_lines for card in line.cards]
    present, beaks = set(cards), read_beak(board)
    if board.is_pysolfc and board.rules.has_beak:
        # PySolFC renames the ranks, so that its foundations start with an ace.
        board.is_pysolfc = [*possible_homes(board, present, RANKS)] == [Rank.ACE]
    homes = possible_homes(board, present, [Rank.ACE] if board.is_pysolfc else beaks)
    base_rank, home = next(iter(homes.items()))
    counts = Counter(home + cards)
    missing = [card for card in PACK if not counts[card]]
    repeated = [card for card in PACK if counts[card] > 1]
    _refuse_other_words(board, card_lines, missing, repeated)
    if not missing and not repeated:
        rank, *other_ranks = beaks if board.is_pysolfc else homes
        return cells.entries, None if other_ranks else rank
    if not board.card_lines and not board.headers:
        fault = "found no board: it has lines of cards, such as 'KS 10H 4D'"
        undecoded = (line.number for line in board.prose if BAD_BYTE in line.text)
        raise ParseError(fault, next(undecoded, None))

    faults = pack_faults(home + cards)
    if foundations := board.headers.get("foundations"):
        card_lines.append(Line(foundations.number, spell(home)))
    elif any(Card(base_rank, suit) in missing for suit in Suit):
        faults.append("cards that are home need a line such as 'Foundations: H-2 S-A'")
    found_on: dict[Card, list[int]] = {}
    for line in sorted(card_lines, key=lambda line: line.number):
        for card in line.cards:
            found_on.setdefault(card, []).append(line.number)
    twice = [(card, at[0], at[1]) for card, at in found_on.items() if len(at) > 1]
    faults += (f"{card} is on lines {a} and {b}" for card, a, b in twice if a != b)
    number = min((b for _, _, b in twice), default=_line_that_spoils_a_deal(board))
    raise ParseError("; ".join(faults), number, missing=missing, repeated=repeated)


def _line_that_spoils_a_deal(board: BoardLines) -> int | None:
    """The number of the only line whose length is wrong for a fresh deal, if any."""
    for shape in board.dealt_column_lengths, board.dealt_row_lengths:
        pairs = zip(board.card_lines, shape, strict=False)
        wrong = [line.number for line, length in pairs if len(line.cards) != length]
        if len(wrong) == 1 and len(shape) == len(board.card_lines):
            return wrong[0]
    return None


def _refuse_other_words(
    board: BoardLines, card_lines: list[Line], missing: list[Card], repeated: list[Card]
) -> None:
    """Refuse a word that is not a card, in any line where there should be only cards.

    Those are the card lines, prose between two card lines, and prose that mentions a
    missing card, such as "the first is KH". Other prose is a title or a footer.
    """
    lines = sorted(card_lines + board.prose, key=lambda line: line.number)
    for line in lines if repeated and not missing else ():
        if None in line.entries and is_line_of_moves(line.text):  # "2a 2h" has a 2H.
            fault = "these are moves, not cards: remove them from the board"
            raise ParseError(fault, line.number)
    numbers = [line.number for line in board.card_lines] or [0]
    suspects = {*card_lines, *(x for x in lines if numbers[0] < x.number < numbers[-1])}
    absent = missing
    for line in lines if missing else ():
        mentioned = set(map(spelled_card, _CARD_LIKE.findall(line.text)))
        if not mentioned.isdisjoint(missing):
            suspects.add(line)
            absent = [card for card in absent if card not in mentioned]
    for line in filter(suspects.__contains__, lines):
        for word, card in zip(line.words, line.entries, strict=True):
            if card or word in GAP_MARKS:
                continue
            fault = f"{quoted(word)} is not a card"
            if word.endswith(":"):
                fault += ", nor 'Cells:', 'Foundations:' or the next column's number"
            elif missing and absent == missing:
                fault += f"; missing: {spell(missing)}"
            raise ParseError(fault, line.number, missing=absent, repeated=repeated)
