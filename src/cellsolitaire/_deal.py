"""Laying out a pack for the start of a game."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, Never, SupportsIndex, final

import attrs

from . import variants
from ._arguments import instance
from ._cards import PACK, SUITS, Card, Rank, as_cards, pack_faults
from ._errors import SetupError
from ._position import Position, laid_out
from ._quoting import quoted
from ._rules import DealtHome, Rules
from ._shuffle import LAST_DEAL, deal_number, number_of_shuffle, shuffled

if TYPE_CHECKING:
    from ._game import Game


@final
@attrs.frozen(init=False, repr=False)
class Deal:
    """The start of a game. Make one with a class method.

    ``rules`` may be a :class:`Rules` or a variant's name. An unknown name raises
    :exc:`UnknownVariantError`.

    Deals are equal when all three attributes are. So a numbered deal is not equal to
    the same cards read from a board, which have no number. To compare only the rules
    and the cards, compare their :attr:`position`.
    """

    position: Position
    """The cards as dealt, before any autoplay."""
    number: int | None
    """The deal number, or ``None`` if the deal was made from cards or a position."""
    beak: Card | None
    """The first card dealt, if the rules have a beak. Otherwise ``None``.

    It is also ``None`` for a deal that was made from a position.
    """

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("get a Deal from Deal.from_number() or another class method")

    @classmethod
    def from_number(cls, rules: Rules | str, number: SupportsIndex) -> Deal:
        """Deal the :func:`shuffled` pack. A number gives one layout in every release.

        :raises SetupError: unless the number is from 1 to 2³³ - 1.
        """
        number = deal_number(number)
        return _dealt(variants.get(rules), shuffled(number), number)

    @classmethod
    def random(cls, rules: Rules | str, rng: Random | None = None) -> Deal:
        """Pick a deal number at random, and deal it. The number can then be shared."""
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
    def from_position(cls, position: Position | Deal | Game) -> Deal:
        """Start from any position, such as a puzzle or a board read from a file.

        Given a deal or a game, it takes the cards as they lie now. The new deal has no
        number.
        """
        return _new_deal(as_position(position), None, None)

    @classmethod
    def identify(cls, position: Position | Deal | Game) -> Deal | None:
        """The numbered deal that begins with exactly this position, or ``None``.

        No card may have moved, not even by autoplay. A game is taken as it stands now,
        so pass ``game.deal`` to ask how it began.

        :raises SetupError: if the rules move cards during the deal, which hides the
            order of the pack. Those are rules with a beak, ``dealt_home``,
            ``buried_ranks`` or ``sunk_ranks``.
        """
        position = as_position(position)
        rules = position.rules
        if hides_pack_order(rules):
            raise SetupError(
                f"cannot identify a deal of {quoted(rules.name)}: its rules move cards "
                "during the deal, which hides the order of the pack"
            )
        pack = _gathered(position)
        number = None if pack is None else number_of_shuffle(pack)
        return None if number is None else cls.from_number(rules, number)

    @property
    def rules(self) -> Rules:
        """The variant being played."""
        return self.position.rules

    def __str__(self) -> str:
        return str(self.position)

    def __repr__(self) -> str:
        number = "" if self.number is None else f" {self.number}"
        return f"<Deal {self.rules.name!r}{number}>"


def hides_pack_order(rules: Rules) -> bool:
    """Whether packs in different orders can give the same layout."""
    sends_home = rules.has_beak or rules.dealt_home is not DealtHome.NOTHING
    return sends_home or bool(rules.buried_ranks or rules.sunk_ranks)


def as_position(board: Position | Deal | Game, what: str = "position") -> Position:
    """Accept a position, or that of a deal or a game. `what` names the argument."""
    # Game is built on Deal, so this module knows a game only by its having a deal.
    has_deal = isinstance(getattr(board, "deal", board), Deal)
    position = getattr(board, "position", None) if has_deal else board
    if not isinstance(position, Position):
        raise SetupError(
            f"{what} must be a Position, Deal or Game, not {quoted(board)}"
        )
    return position


def _new_deal(position: Position, number: int | None, beak: Card | None) -> Deal:
    deal = object.__new__(Deal)
    deal.__attrs_init__(position, number, beak)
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


def _gathered(position: Position) -> list[Card] | None:
    """Undo a deal: the pack that gives this position, or None if no pack does."""
    rules, columns = position.rules, list(map(iter, position.columns))
    order = itertools.islice(_dealing_order(rules), len(PACK) - len(rules.filled_cells))
    cards = [next(columns[column], None) for column in order]
    cards += [position.cells[cell] for cell in rules.filled_cells]
    # If every place that the deal fills has a card, then no card lies anywhere else.
    pack = [card for card in cards if card is not None]
    return pack if len(pack) == len(PACK) else None


def _dealing_order(rules: Rules) -> Iterator[int]:
    """The column that gets each card: round after round, skipping any that is full."""
    if not rules.heights:
        return itertools.cycle(range(rules.columns))
    rounds = itertools.product(range(max(rules.heights)), range(rules.columns))
    return (column for row, column in rounds if row < rules.heights[column])


def _to_the_front(cards: Sequence[Card], ranks: tuple[Rank, ...]) -> list[Card]:
    return sorted(cards, key=lambda card: card.rank not in ranks)
