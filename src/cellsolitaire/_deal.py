"""Shuffling and dealing."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Never, SupportsIndex, final

import attrs

from . import variants
from ._arguments import instance, integer_in
from ._cards import PACK, SUITS, Card, Rank, as_cards, pack_faults
from ._errors import SetupError
from ._position import Position, laid_out
from ._rules import DealtHome, Rules

LAST_DEAL = 2**33 - 1


def deal_number(number: SupportsIndex) -> int:
    return integer_in(number, "a deal number", 1, LAST_DEAL)


def shuffled(number: SupportsIndex) -> tuple[Card, ...]:
    """The pack in dealing order: Microsoft's shuffle, as FreeCell Pro extends it.

    A number, from 1 to 2³³ - 1, gives the same order in every release.

    :raises SetupError: for any other number.
    """
    number = deal_number(number)
    state = number % 2**32
    left, dealt = list(PACK), []
    while left:
        state = (214013 * state + 2531011) % 2**32
        high = state >> 16
        if number < 2**31:
            draw = high % 32768
        elif number < 2**32:
            draw = high % 32768 + 32768
        else:
            draw = high + 1
        index = draw % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)


@final
@attrs.frozen(init=False, repr=False)
class Deal:
    """The start of a game. Make one with a class method.

    A variant's name will do for ``rules``; an unknown one raises
    :exc:`UnknownVariantError`.
    """

    position: Position
    """The cards as dealt, before any autoplay."""
    number: int | None
    """The number that deals these cards again, or ``None``."""
    beak: Card | None
    """The first card dealt; ``None`` without a beak, or from a position."""

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("get a Deal from Deal.from_number() or another class method")

    @classmethod
    def from_number(cls, rules: Rules | str, number: SupportsIndex) -> Deal:
        """Deal :func:`shuffled` cards. A number means one layout for ever.

        :raises SetupError: unless the number is from 1 to 2³³ - 1.
        """
        number = deal_number(number)
        return _dealt(variants.get(rules), shuffled(number), number)

    @classmethod
    def random(cls, rules: Rules | str, rng: Random | None = None) -> Deal:
        """Deal a random number, so that the game can be shared."""
        rng = Random() if rng is None else instance(rng, Random, "rng")
        return cls.from_number(rules, rng.randint(1, LAST_DEAL))

    @classmethod
    def from_cards(cls, rules: Rules | str, cards: Iterable[Card | str]) -> Deal:
        """Deal your own shuffle: cards, their names, or one string of names.

        :raises SetupError: if a card is repeated or missing.
        :raises ParseError: if a name is not a card.
        """
        pack = as_cards(cards)
        if faults := pack_faults(pack):
            raise SetupError(f"a deal needs each card once; {'; '.join(faults)}")
        return _dealt(variants.get(rules), pack, None)

    @classmethod
    def from_position(cls, position: Position) -> Deal:
        """Start from any position, such as a puzzle or a board read from a file."""
        return _new_deal(instance(position, Position, "position"), None, None)

    @property
    def rules(self) -> Rules:
        """The variant being played."""
        return self.position.rules

    def __str__(self) -> str:
        return str(self.position)

    def __repr__(self) -> str:
        number = "" if self.number is None else f" {self.number}"
        return f"<Deal {self.rules.name!r}{number}>"


def _new_deal(position: Position, number: int | None, beak: Card | None) -> Deal:
    deal = object.__new__(Deal)
    object.__setattr__(deal, "position", position)
    object.__setattr__(deal, "number", number)
    object.__setattr__(deal, "beak", beak)
    return deal


def _dealt(rules: Rules, pack: Sequence[Card], number: int | None) -> Deal:
    if rules.buried_ranks:
        pack = _to_the_front(pack, rules.buried_ranks)
    beak = pack[0] if rules.has_beak else None
    base_rank, home = beak.rank if beak else Rank.ACE, [0] * len(SUITS)
    if beak or rules.dealt_home is not DealtHome.NOTHING:
        pack = [card for card in pack if card is beak or card.rank is not base_rank]
        home = [int(Card(base_rank, suit) is not beak) for suit in SUITS]

    split = len(pack) - len(rules.filled_cells)
    held = dict(zip(rules.filled_cells, pack[split:], strict=True))
    columns: list[list[Card]] = [[] for _ in range(rules.columns)]
    sends_all_home = rules.dealt_home is DealtHome.ALL
    for card, column in zip(pack[:split], _dealing_order(rules), strict=False):
        if sends_all_home and card.rank == home[card.index % 4] + 1:
            home[card.index % 4] += 1
        else:
            columns[column].append(card)
    if rules.sunk_ranks:
        columns = [_to_the_front(column, rules.sunk_ranks) for column in columns]

    piles = tuple(map(tuple, columns)), tuple(map(held.get, range(rules.cells)))
    return _new_deal(laid_out(rules, base_rank, *piles, tuple(home)), number, beak)


def _dealing_order(rules: Rules) -> Iterator[int]:
    """The columns round after round, passing over each that has its height."""
    if not rules.heights:
        return itertools.cycle(range(rules.columns))
    rounds = itertools.product(range(max(rules.heights)), range(rules.columns))
    return (column for row, column in rounds if row < rules.heights[column])


def _to_the_front(cards: Sequence[Card], ranks: tuple[Rank, ...]) -> list[Card]:
    return sorted(cards, key=lambda card: card.rank not in ranks)
