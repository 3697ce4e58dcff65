"""The rules of play, each stated once and worked out for every card in advance.

Legal moves, refusals, autoplay and the solver all read the same `Rulebook`.
"""

from __future__ import annotations

import functools
from typing import TypeAlias

import attrs

from .._cards import PACK, RANKS, SUITS, Card, Rank
from .._moves import FIRST_CELL, HOME, NOWHERE
from .._rules import Build, Rules, Spaces, longest_run

# How many cards are home in each suit, in the order of `Suit`.
HomeCounts: TypeAlias = tuple[int, ...]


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
    # By card: autoplay sends it home once the foundations reach any one of these.
    safe_at: tuple[tuple[HomeCounts, ...], ...] = attrs.field(eq=False)
    # By empty cells, then by spaces other than the target: the run limit.
    limits: tuple[tuple[int, ...], ...] = attrs.field(eq=False)


@functools.lru_cache(maxsize=256)
def rulebook_for(rules: Rules, base_rank: Rank) -> Rulebook:
    climb = RANKS[base_rank - 1 :] + RANKS[: base_rank - 1]
    space_rank = climb[-1] if rules.spaces is Spaces.TOP_RANK else None
    piles = {*range(rules.columns), *range(FIRST_CELL, FIRST_CELL + rules.cells), HOME}
    built_on = [_built_on(rules, card) for card in PACK]
    return Rulebook(
        rules=rules,
        base_rank=base_rank,
        space_rank=space_rank,
        has_pile=tuple(pile in piles for pile in range(NOWHERE + 1)),
        foundations=tuple(tuple(Card(rank, suit) for rank in climb) for suit in SUITS),
        rung=tuple(climb.index(card.rank) for card in PACK),
        takes=tuple(tuple(card.index for card in cards) for cards in built_on),
        enters_space=tuple(
            rules.spaces is Spaces.ANY or card.rank is space_rank for card in PACK
        ),
        safe_at=tuple(_safe_at(rules, card, built_on[card.index]) for card in PACK),
        limits=tuple(
            tuple(
                longest_run(rules.runs, rules.spaces, cells, spaces)
                for spaces in range(rules.columns + 1)
            )
            for cells in range(rules.cells + 1)
        ),
    )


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


def _safe_at(rules: Rules, card: Card, built_on: list[Card]) -> tuple[HomeCounts, ...]:
    """When no card can still need this one as a base. The plainest rule is first."""
    alternates = rules.build is Build.ALTERNATE_COLOR
    # In suit, the one card that is built on this one went home just before it. (The
    # beak is the exception, and goes all the same.) An ace never needs a two.
    if rules.build is Build.SAME_SUIT or (alternates and card.rank <= Rank.TWO):
        return ((0, 0, 0, 0),)
    needed = {other.suit: int(other.rank) for other in built_on}
    all_home = tuple(needed.get(suit, 0) for suit in SUITS)
    if not alternates:
        return (all_home,)
    # Horne's rule, then Raymond's: the cards that could be built on this one, and
    # those that could be built on them, can all go straight home instead.
    nearly = tuple(card.rank - (2 if suit in needed else 3) for suit in SUITS)
    return all_home, nearly
