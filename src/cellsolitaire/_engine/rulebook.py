"""The rules of play, each stated once and worked out for every card in advance.

Legal moves, refusals, autoplay and the solver all read the same `Rulebook`.
"""

import functools
from collections.abc import Mapping
from typing import TypeAlias

import attrs

from .._cards import PACK, RANKS, SUITS, Card, Rank
from .._moves import FIRST_CELL, HOME, NOWHERE
from .._rules import Autoplay, Build, Rules, Spaces, longest_run

# How many cards are home in each suit, in the order of `Suit`.
HomeCounts: TypeAlias = tuple[int, ...]
# For each card, the conditions under which autoplay sends it home. Any one is enough.
# The condition (4, 0, 0, 4) needs 4 clubs and 4 spades to be home.
Thresholds: TypeAlias = tuple[tuple[HomeCounts, ...], ...]

_AT_ONCE = (0, 0, 0, 0)


@attrs.frozen(cache_hash=True)
class Rulebook:
    """Look-up tables for one variant at one base rank.

    A card is given by its `Card.index`, and a pile by its number (see `_moves`).
    """

    rules: Rules
    base_rank: Rank
    space_rank: Rank | None = attrs.field(eq=False)
    # For each pile number: whether this variant has that pile.
    has_pile: tuple[bool, ...] = attrs.field(eq=False)
    # For each suit: its 13 cards in the order that they go home.
    foundations: tuple[tuple[Card, ...], ...] = attrs.field(eq=False)
    # For each card: its place in that order, from 0. It is 0 for an ace and 12 for a
    # king, unless a beak changes the base rank.
    rung: tuple[int, ...] = attrs.field(eq=False)
    # For each card: the cards that may be built on it.
    takes: tuple[tuple[int, ...], ...] = attrs.field(eq=False)
    # For each card: whether it may enter a space, alone or heading a run.
    enters_space: tuple[bool, ...] = attrs.field(eq=False)
    # For each kind of autoplay: when it sends each card home.
    sent_at: Mapping[Autoplay, Thresholds] = attrs.field(eq=False)
    # The run limit is limits[empty cells][spaces other than the target].
    limits: tuple[tuple[int, ...], ...] = attrs.field(eq=False)


@functools.lru_cache(maxsize=256)
def rulebook_for(rules: Rules, base_rank: Rank) -> Rulebook:
    ranks = _ranks_from(base_rank)
    space_rank = ranks[-1] if rules.spaces is Spaces.TOP_RANK else None
    cells = range(FIRST_CELL, FIRST_CELL + rules.cells)
    piles = {*range(rules.columns), *cells, *range(HOME, NOWHERE)}
    return Rulebook(
        rules=rules,
        base_rank=base_rank,
        space_rank=space_rank,
        has_pile=tuple(pile in piles for pile in range(NOWHERE + 1)),
        foundations=finished_foundations(base_rank),
        rung=tuple(ranks.index(card.rank) for card in PACK),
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


def _ranks_from(base_rank: Rank) -> tuple[Rank, ...]:
    return RANKS[base_rank - 1 :] + RANKS[: base_rank - 1]


def finished_foundations(base_rank: Rank) -> tuple[tuple[Card, ...], ...]:
    ranks = _ranks_from(base_rank)
    return tuple(tuple(Card(rank, suit) for rank in ranks) for suit in SUITS)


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
    """The conditions under which autoplay sends this card home: see `Thresholds`."""
    # When building in suit, the only card that could need this one as a base is home
    # already. That is not true of the beak, but autoplay sends it home all the same.
    if autoplay is Autoplay.ALL or rules.build is Build.SAME_SUIT:
        return (_AT_ONCE,)
    needed = {other.suit: int(other.rank) for other in _built_on(rules, card)}
    all_home = tuple(needed.get(suit, 0) for suit in SUITS)
    if rules.build is not Build.ALTERNATE_COLOR:
        # A card is safe once all that could be built on it are home. With take_back,
        # those could come back and need it, so every suit must reach the rank below.
        return ((card.rank - 1,) * len(SUITS),) if rules.take_back else (all_home,)

    # Horne's rule: both cards that could be built on this one are home. A 2 is always
    # safe, because an ace can go home instead of being built on it.
    horne = _AT_ONCE if card.rank <= Rank.TWO else all_home
    # Raymond's rule: the cards that could be built on this one, and those that could be
    # built on them, can all go straight home instead.
    raymond = tuple(max(0, card.rank - (2 if s in needed else 3)) for s in SUITS)
    if autoplay is Autoplay.MICROSOFT:
        return (horne,)
    return (raymond,) if rules.take_back else (horne, raymond)
