"""A variant as the tables that either search is handed.

Here a card is numbered by its rung and its suit, as `4 * rung + suit`, so that a beak
is just an ace. A set of cards is a number with a bit for each.

Each short cut of the search has a condition, which is worked out here from the tables.
"""

from __future__ import annotations

import functools
from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..._engine.rulebook import HomeCounts, Rulebook
from ..._moves import MAX_CELLS, MAX_COLUMNS

CARDS = range(52)
SUIT_COUNT = 4
PACK = (1 << len(CARDS)) - 1
FIRST_SUIT = sum(1 << card for card in CARDS[::SUIT_COUNT])
# A card has two ways to be sent home, each a set of cards that must be home first.
WAYS = 2
_NEVER = PACK


class Problem(NamedTuple):
    """One variant at one base rank, with autoplay on or off."""

    columns: int
    cells: int
    take_back: bool
    # By card: the cards that it may be built on.
    bases: Sequence[int]
    enters_space: int
    # MAX_COLUMNS + 1 run limits, by other spaces, for each count of empty cells.
    limits: bytes
    # WAYS for each card: when the game's autoplay sends it.
    autoplay_needs: Sequence[int]

    # The rest are the search's own. WAYS for each card: when the search sends it.
    sending_needs: Sequence[int]
    # Whether autoplay sends cards that are not safe. Then the search sends just what
    # autoplay does, since even a safe card might set off one that is still needed. That
    # is so in Penguin under any autoplay, because of the beak.
    is_forced: bool
    # Whether a move to a cell can be put off, and can always undo a move from one. Not
    # so if it could set off autoplay, to snatch a card that was taken back.
    lifts_can_wait: bool


@functools.lru_cache(maxsize=256)
def problem_for(rulebook: Rulebook, autoplay: bool) -> Problem:
    rules, number = rulebook.rules, numbering(rulebook)
    takes, autoplay_needs = [0] * len(CARDS), [[_NEVER]] * len(CARDS)
    for index in CARDS:
        card = number[index]
        takes[card] = as_set(number[other] for other in rulebook.takes[index])
        if autoplay:
            thresholds = rulebook.sent_at[rules.autoplay][index]
            autoplay_needs[card] = [_home_at(at) | _below(card) for at in thresholds]
    safe_needs = [_safe_needs(card, takes, rules.take_back) for card in CARDS]
    is_forced = any(
        all(safe & ~needs for safe in safe_needs[card])
        for card in CARDS
        for needs in autoplay_needs[card]
    )
    return Problem(
        columns=rules.columns,
        cells=rules.cells,
        take_back=rules.take_back,
        bases=array(
            "Q", (as_set(b for b in CARDS if takes[b] >> c & 1) for c in CARDS)
        ),
        enters_space=as_set(number[i] for i in CARDS if rulebook.enters_space[i]),
        limits=bytes(
            rulebook.limits[min(cells, rules.cells)][min(spaces, rules.columns)]
            for cells in range(MAX_CELLS + 1)
            for spaces in range(MAX_COLUMNS + 1)
        ),
        autoplay_needs=_table(autoplay_needs),
        sending_needs=_table(autoplay_needs if is_forced else safe_needs),
        is_forced=is_forced,
        lifts_can_wait=not (is_forced and rules.take_back),
    )


def _safe_needs(card: int, takes: Sequence[int], take_back: bool) -> list[int]:
    """What must be home for this card to go without costing a win, or a stroke.

    Take the card, and again and again add what goes home before any of these, or could
    be built on one. If each is home or next to go, none needs a column: whenever a line
    would move one, it can go home instead. That is Raymond's rule in alternate colours,
    and Blake and Gent's in any suit. With a beak the set wraps round to the whole suit.

    If no card comes back, it is also enough that all that could be built on it is home.
    """
    spare, before = 1 << card, 0
    while spare != before:
        before = spare
        for other in members(before):
            spare |= takes[other] | _below(other)
    one_rung_below = spare >> SUIT_COUNT
    return [one_rung_below] + ([] if take_back else [takes[card]])


def _below(card: int) -> int:
    return FIRST_SUIT << card % SUIT_COUNT & (1 << card) - 1


def _home_at(counts: HomeCounts) -> int:
    return sum(_below(SUIT_COUNT * count + suit) for suit, count in enumerate(counts))


def _table(needs: Iterable[list[int]]) -> Sequence[int]:
    return array("Q", (way for ways in needs for way in [*ways, _NEVER][:WAYS]))


def as_set(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


@functools.lru_cache(maxsize=2**14)
def members(cards: int) -> tuple[int, ...]:
    """The cards of a set, lowest first."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return tuple(found)


@functools.lru_cache(maxsize=256)
def numbering(rulebook: Rulebook) -> bytes:
    """A table for `bytes.translate`, from each `Card.index` to its number here."""
    cards = (SUIT_COUNT * rulebook.rung[index] + index % SUIT_COUNT for index in CARDS)
    return bytes([*cards, *range(len(CARDS), 256)])
