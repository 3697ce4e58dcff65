"""A board as bytes: `to_bytes` is exact, and `key` ignores the order of the piles."""

import functools
from operator import itemgetter

from .._cards import PACK, RANKS, Card, Rank
from .._errors import ParseError
from .._quoting import quoted
from .._rules import Rules
from .piles import AnyBoard, Board, new_board
from .rulebook import HomeCounts, finished_foundations, rulebook_for

_VERSION = 1
_COLUMN_END, _CELL_END = 255, 254
_COLUMN_BREAK, _CELL_BREAK = bytes([_COLUMN_END]), bytes([_CELL_END])
_PACK_BYTES = bytes(range(len(PACK)))
_CARD_AT = (*PACK, *[None] * (256 - len(PACK)))
_HELD = {b"": None, **{bytes([card.index]): card for card in PACK}}
_SUIT_AT = bytes(index % 4 for index in range(256))

# What a card lies on, when that is not another card.
ON_TABLE, IN_CELL, AT_HOME = range(len(PACK), len(PACK) + 3)


def beneath(board: Board) -> bytearray:
    """What each card lies on: a card, ON_TABLE, IN_CELL or AT_HOME."""
    places = bytearray([AT_HOME]) * len(PACK)
    for column in board.columns:
        base = ON_TABLE
        for card in column:
            places[card.index] = base
            base = card.index
    for held in filter(None, board.cells):
        places[held.index] = IN_CELL
    return places


def key(board: Board) -> bytes:
    places = beneath(board)
    places.append(board._rulebook.base_rank)
    return bytes(places)


def to_bytes(board: Board) -> bytes:
    base_rank = board._rulebook.base_rank
    numbers = [_VERSION, base_rank]
    for column in board.columns:
        for card in column:
            numbers.append(card.index)
        numbers.append(_COLUMN_END)
    for held in board.cells:
        if held:
            numbers.append(held.index)
        numbers.append(_CELL_END)
    return bytes(numbers) + _home_bytes(base_rank, board._home)


def from_bytes(kind: type[AnyBoard], rules: Rules, data: bytes) -> AnyBoard:
    try:
        data = memoryview(data).tobytes()
    except (TypeError, ValueError):
        raise ParseError(f"give a position as bytes, not {quoted(data)}") from None
    if data and data[0] != _VERSION:
        raise _refused(rules, f"this release reads version {_VERSION}, not {data[0]}")
    size = 2 + len(PACK) + rules.columns + rules.cells
    if len(data) != size:
        raise _refused(rules, f"it takes {size} bytes, not {len(data)}")
    if not 1 <= data[1] <= (len(RANKS) if rules.has_beak else 1):
        raise _refused(rules, f"its base rank cannot be {data[1]}")
    base_rank, body = RANKS[data[1] - 1], data[2:]
    # If no card is missing, none is repeated: the size leaves room for just 52 cards
    # beside the end marks, which are counted next.
    if _PACK_BYTES.translate(None, body):
        raise _refused(rules, "a card is missing")
    *columns, rest = body.split(_COLUMN_BREAK)
    *cells, at_home = rest.split(_CELL_BREAK)
    if len(columns) != rules.columns or len(cells) != rules.cells:
        raise _refused(rules, "the piles differ")
    try:
        held = tuple(map(_HELD.__getitem__, cells))
    except KeyError:
        raise _refused(rules, "a cell holds more than one card") from None
    count = at_home.translate(_SUIT_AT).count
    home = count(0), count(1), count(2), count(3)
    if at_home != _home_bytes(base_rank, home):
        raise _refused(rules, "a foundation is out of order")

    # One look-up for all the cards is quicker than one for each column.
    cards: tuple[Card, ...] = itemgetter(*body)(_CARD_AT)
    piles, start = [], 0
    for column in columns:
        end = start + len(column)
        piles.append(cards[start:end])
        start = end + 1
    return new_board(kind, tuple(piles), held, home, rulebook_for(rules, base_rank))


def _home_bytes(base_rank: Rank, home: HomeCounts) -> bytes:
    clubs, diamonds, hearts, spades = _foundations(base_rank)
    c, d, h, s = home
    return clubs[:c] + diamonds[:d] + hearts[:h] + spades[:s]


@functools.cache
def _foundations(base_rank: Rank) -> list[bytes]:
    piles = finished_foundations(base_rank)
    return [bytes(card.index for card in pile) for pile in piles]


def _refused(rules: Rules, cause: str) -> ParseError:
    return ParseError(f"these bytes are no position of {quoted(rules.name)}: {cause}")
