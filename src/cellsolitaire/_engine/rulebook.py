"""The rules of play, each stated once and worked out for every card in advance.

Legal moves, refusals, autoplay and the solver all read the same `Rulebook`.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import TypeAlias

import attrs

from .._cards import PACK, RANKS, SUITS, Card, Rank
from .._moves import FIRST_CELL, HOME, NOWHERE
from .._rules import Autoplay, Build, Rules, Spaces, longest_run

# How many cards are home in each suit, in the order of `Suit`.
HomeCounts: TypeAlias = tuple[int, ...]
# By card: it goes home once the foundations reach any one of these.
Thresholds: TypeAlias = tuple[tuple[HomeCounts, ...], ...]

_AT_ONCE = (0, 0, 0, 0)


@attrs.frozen(cache_hash=True)
class Rulebook:
    """One variant at one base rank. Cards are indices, and piles are numbers."""

    rules: Rules
    base_rank: Rank
    space_rank: Rank | None = attrs.field(eq=False)
    has_pile: tuple[bool, ...] = attrs.field(eq=False)
    # By suit: the finished foundation.
    foundations: tuple[tuple[Card, ...], ...] = attrs.field(eq=False)
    # By card: how many of its suit go home before it.
    rung: tuple[int, ...] = attrs.field(eq=False)
    # By card: the cards that may be built on it.
    takes: tuple[tuple[int, ...], ...] = attrs.field(eq=False)
    # By card: whether it may enter a space, alone or heading a run.
    enters_space: tuple[bool, ...] = attrs.field(eq=False)
    # By kind of autoplay: when it sends each card home.
    sent_at: Mapping[Autoplay, Thresholds] = attrs.field(eq=False)
    # By empty cells, then by spaces other than the target: the run limit.
    limits: tuple[tuple[int, ...], ...] = attrs.field(eq=False)


@functools.lru_cache(maxsize=256)
def rulebook_for(rules: Rules, base_rank: Rank) -> Rulebook:
    climb = _climb(base_rank)
    space_rank = climb[-1] if rules.spaces is Spaces.TOP_RANK else None
    cells = range(FIRST_CELL, FIRST_CELL + rules.cells)
    piles = {*range(rules.columns), *cells, *range(HOME, NOWHERE)}
    return Rulebook(
        rules=rules,
        base_rank=base_rank,
        space_rank=space_rank,
        has_pile=tuple(pile in piles for pile in range(NOWHERE + 1)),
        foundations=finished_foundations(base_rank),
        rung=tuple(climb.index(card.rank) for card in PACK),
        takes=tuple(tuple(card.index for card in _built_on(rules, b)) for b in PACK),
        enters_space=tuple(
            rules.spaces is Spaces.ANY or card.rank is space_rank for card in PACK
        ),
        sent_at={
            kind: tuple(_sent_at(rules, kind, card) for card in PACK)
            for kind in Autoplay
        },
        limits=tuple(
            tuple(
                longest_run(rules.runs, rules.spaces, cells, spaces)
                for spaces in range(rules.columns + 1)
            )
            for cells in range(rules.cells + 1)
        ),
    )


def _climb(base_rank: Rank) -> tuple[Rank, ...]:
    return RANKS[base_rank - 1 :] + RANKS[: base_rank - 1]


def finished_foundations(base_rank: Rank) -> tuple[tuple[Card, ...], ...]:
    climb = _climb(base_rank)
    return tuple(tuple(Card(rank, suit) for rank in climb) for suit in SUITS)


def rank_below(rules: Rules, rank: Rank) -> Rank | None:
    """The rank that is built on this one. Only a beak makes ranks wrap."""
    if rank is Rank.ACE:
        return Rank.KING if rules.has_beak else None
    return Rank(rank - 1)


def _built_on(rules: Rules, base: Card) -> list[Card]:
    rank = rank_below(rules, base.rank)
    cards = [Card(rank, suit) for suit in SUITS] if rank else []
    return [card for card in cards if _suits_fit(rules.build, card, base)]


def _suits_fit(build: Build, card: Card, base: Card) -> bool:
    match build:
        case Build.SAME_SUIT:
            return card.suit is base.suit
        case Build.ALTERNATE_COLOR:
            return card.color is not base.color
        case Build.SAME_COLOR:
            return card.color is base.color
        case Build.OTHER_SUIT:
            return card.suit is not base.suit
        case Build.ANY_SUIT:
            return True


def _sent_at(rules: Rules, autoplay: Autoplay, card: Card) -> tuple[HomeCounts, ...]:
    # In suit, the one card that is built on this one went home just before it. (The
    # beak is the exception, and goes all the same.)
    if autoplay is Autoplay.ALL or rules.build is Build.SAME_SUIT:
        return (_AT_ONCE,)
    needed = {other.suit: int(other.rank) for other in _built_on(rules, card)}
    all_home = tuple(needed.get(suit, 0) for suit in SUITS)
    if rules.build is not Build.ALTERNATE_COLOR:
        # A card that is taken back needs a base too, and so may those built on it.
        return ((card.rank - 1,) * len(SUITS),) if rules.take_back else (all_home,)

    # An ace never needs a two.
    horne = _AT_ONCE if card.rank <= Rank.TWO else all_home
    # The cards that could be built on this one, and those that could be built on them,
    # can all go straight home instead.
    raymond = tuple(max(0, card.rank - (2 if s in needed else 3)) for s in SUITS)
    if autoplay is Autoplay.MICROSOFT:
        return (horne,)
    return (raymond,) if rules.take_back else (horne, raymond)
