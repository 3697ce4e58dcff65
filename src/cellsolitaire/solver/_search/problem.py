"""A variant as the tables that either search is handed.

Here a card is the number `4 * rung + suit`. Its *rung* is how many cards of its suit go
home before it: 0 for an ace, or for a card of the beak's rank. So the search needs no
special case for Penguin. A set of cards is an integer with one bit for each card.

A short cut of the search is sound only under some rules. This module works out whether
each may be used, from the tables alone.
"""

import functools
from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..._cards import Card
from ..._engine.piles import Board, home_of, rulebook_of
from ..._engine.rulebook import HomeCounts, Rulebook
from ..._moves import MAX_CELLS, MAX_COLUMNS

CARDS = range(52)
SUIT_COUNT = 4
PACK = (1 << len(CARDS)) - 1
# The 13 clubs. Shifted left by a card, it is that card and the higher ones of its suit.
FIRST_SUIT = sum(1 << card for card in CARDS[::SUIT_COUNT])
# Autoplay sends a card if either of two conditions holds. Each condition is a set of
# cards that must all be home.
CONDITIONS = 2
_NEVER = PACK


class Problem(NamedTuple):
    """One variant at one base rank, with autoplay on or off."""

    columns: int
    cells: int
    take_back: bool
    has_autoplay: bool
    numbers: dict[Card, int]
    # By card: the cards that it may be built on.
    bases: Sequence[int]
    # By card: the cards that may be built on it.
    takes: Sequence[int]
    # The cards that may enter a space.
    enters_space: int
    # The run limit is `limits[empty_cells * (MAX_COLUMNS + 1) + other_spaces]`.
    limits: bytes
    # The same, but the first number is the *room*: the empty cells and spaces together.
    # The second is the most spaces that there may be among them.
    limits_by_room: bytes
    # For each card in turn: the two conditions on which the game's autoplay sends it.
    autoplay_needs: Sequence[int]

    # The same, for the cards that the search sends home of its own accord.
    search_autoplay_needs: Sequence[int]
    # Whether the game's autoplay can send a card that a win still needs. That is so
    # with `Autoplay.ALL` in FreeCell, and for the beak in Penguin. The search must then
    # copy the game's autoplay exactly. If it sent one more card, even a safe one, that
    # could make autoplay take a needed card too soon.
    autoplay_is_unsafe: bool
    # Whether a move to a cell can always be put off until another move needs it. It
    # cannot if autoplay is unsafe and cards may be taken back. A card that was taken
    # back goes home again after the next move, unless that move covers it. So there it
    # matters whether a card is parked before the take-back or after it.
    parking_can_wait: bool


@functools.lru_cache(maxsize=256)
def problem_for(rulebook: Rulebook, autoplay: bool) -> Problem:
    rules = rulebook.rules
    number = [SUIT_COUNT * rulebook.rung[i] + i % SUIT_COUNT for i in CARDS]
    takes, autoplay_needs = [0] * len(CARDS), [[_NEVER]] * len(CARDS)
    for index in CARDS:
        card = number[index]
        takes[card] = as_set(number[other] for other in rulebook.takes[index])
        if autoplay:
            thresholds = rulebook.sent_at[rules.autoplay][index]
            autoplay_needs[card] = [_home_at(at) | _below(card) for at in thresholds]
    safe_needs = [_safe_needs(card, takes, rules.take_back) for card in CARDS]
    # Unsafe: one of autoplay's conditions can hold while no safe condition does.
    autoplay_is_unsafe = any(
        all(safe & ~needs for safe in safe_needs[card])
        for card in CARDS
        for needs in autoplay_needs[card]
    )

    def limit(cells: int, spaces: int) -> int:
        return rulebook.limits[min(cells, rules.cells)][min(spaces, rules.columns)]

    return Problem(
        columns=rules.columns,
        cells=rules.cells,
        take_back=rules.take_back,
        has_autoplay=autoplay,
        numbers={
            card: number[card.index] for pile in rulebook.foundations for card in pile
        },
        bases=array(
            "Q", (as_set(b for b in CARDS if takes[b] >> c & 1) for c in CARDS)
        ),
        takes=array("Q", takes),
        enters_space=as_set(number[i] for i in CARDS if rulebook.enters_space[i]),
        limits=bytes(
            limit(cells, spaces)
            for cells in range(MAX_CELLS + 1)
            for spaces in range(MAX_COLUMNS + 1)
        ),
        limits_by_room=bytes(
            max(limit(room - some, some) for some in range(min(room, spaces) + 1))
            for room in range(MAX_CELLS + MAX_COLUMNS + 1)
            for spaces in range(MAX_COLUMNS + 1)
        ),
        autoplay_needs=_table(autoplay_needs),
        search_autoplay_needs=_table(
            autoplay_needs if autoplay_is_unsafe else safe_needs
        ),
        autoplay_is_unsafe=autoplay_is_unsafe,
        parking_can_wait=not (autoplay_is_unsafe and rules.take_back),
    )


def is_safe_to_send(board: Board, card: Card, autoplay: bool) -> bool:
    """Whether sending this card home now is sure to cost neither a win nor a stroke."""
    problem, home = problem_for(rulebook_of(board), autoplay), _home_at(home_of(board))
    is_sent = is_met(problem.search_autoplay_needs, problem.numbers[card], home)
    return is_sent and not problem.autoplay_is_unsafe


def is_met(needs: Sequence[int], card: int, home: int) -> bool:
    """Whether either of a card's two conditions in a table of needs holds."""
    conditions = needs[CONDITIONS * card : CONDITIONS * (card + 1)]
    return any(not condition & ~home for condition in conditions)


def _safe_needs(card: int, takes: Sequence[int], take_back: bool) -> list[int]:
    """The conditions on which this card can go home without costing a win or a stroke.

    The first condition: start with the card, and keep adding every card that could be
    built on one of the set, or that goes home before one. If each card of the set is
    home or next to go, then none of them needs a column: where a line would move one,
    it can go home instead. This is Raymond's rule in alternate colours, and Blake and
    Gent's in any suit. For a beak the set grows to the whole suit, as ranks wrap.

    The second condition holds only if no card can be taken back: every card that could
    be built on this one is home. That is Horne's rule.
    """
    group, before = 1 << card, 0
    while group != before:
        before = group
        for other in members(before):
            group |= takes[other] | _below(other)
    one_rung_below = group >> SUIT_COUNT
    return [one_rung_below] + ([] if take_back else [takes[card]])


def _below(card: int) -> int:
    """The lower cards of this card's suit."""
    return (FIRST_SUIT << card % SUIT_COUNT) & ((1 << card) - 1)


@functools.lru_cache(maxsize=4096)
def _home_at(counts: HomeCounts) -> int:
    """The cards that are home when the foundations have these heights."""
    return sum(_below(SUIT_COUNT * count + suit) for suit, count in enumerate(counts))


def _table(needs: Iterable[list[int]]) -> Sequence[int]:
    return array("Q", (each for card in needs for each in [*card, _NEVER][:CONDITIONS]))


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
