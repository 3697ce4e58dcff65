"""The 52 cards."""

from __future__ import annotations

import enum
from collections import Counter
from collections.abc import Iterable
from typing import SupportsIndex, final

import attrs

from ._arguments import instance, integer_in, items
from ._errors import ParseError
from ._quoting import quoted


class Color(enum.StrEnum):
    """The colour of a suit."""

    BLACK = "black"
    RED = "red"


class Suit(enum.StrEnum):
    """A suit. Its value is its letter."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @classmethod
    def parse(cls, text: str) -> Suit:
        """Read a :attr:`symbol` or a letter, such as ``"♥"`` or ``"h"``.

        :raises ParseError: if the text is not a suit.
        """
        suit = SUIT_SPELLINGS.get(_spelling(text))
        if suit is None:
            raise ParseError(f"{quoted(text)} is not a suit, such as C, d or ♥")
        return suit

    @property
    def color(self) -> Color:
        """Red for diamonds and hearts, black for clubs and spades."""
        return Color.RED if self.value in "DH" else Color.BLACK

    @property
    def symbol(self) -> str:
        """One of ``♣ ♦ ♥ ♠``."""
        return "♣♦♥♠"[SUITS.index(self)]


class Rank(enum.IntEnum):
    """A rank. It is also a number, from 1 for an ace to 13 for a king."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read a :attr:`symbol` or a :attr:`label`, such as ``"T"`` or ``"10"``.

        :raises ParseError: if the text is not a rank.
        """
        rank = RANK_SPELLINGS.get(_spelling(text))
        if rank is None:
            raise ParseError(f"{quoted(text)} is not a rank, such as A, 7 or 10")
        return rank

    @property
    def symbol(self) -> str:
        """One character: ``"A"``, ``"2"`` … ``"T"``, ``"J"``, ``"Q"``, ``"K"``."""
        return "A23456789TJQK"[self - 1]

    @property
    def label(self) -> str:
        """What a card's corner shows: :attr:`symbol`, but ``"10"`` for a ten."""
        return "10" if self is Rank.TEN else self.symbol


SUITS = tuple(Suit)
RANKS = tuple(Rank)
RANK_SPELLINGS = {text: rank for rank in RANKS for text in (rank.symbol, rank.label)}
SUIT_SPELLINGS = {
    text: suit
    for suit, outline in zip(SUITS, "♧♢♡♤", strict=True)
    for text in (suit.value, suit.symbol, outline)
}
# Phones add one of these to a suit symbol, to choose its text or emoji form.
EMOJI_SELECTORS = "\ufe0e\ufe0f"


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Card:
    """A playing card. ``str(card)`` is two characters, such as ``"TH"``.

    The rank and the suit may be given as text: ``Card("T", "H")``.

    :raises SetupError: if the arguments are not a rank and a suit.
    """

    rank: Rank
    """Its rank."""
    suit: Suit
    """Its suit."""
    index: int = attrs.field(init=False)
    """Its index, from 0 to 51, in the order A♣ A♦ A♥ A♠ 2♣ … K♠."""

    # There is only one object for each card. So cards can compare and hash by identity,
    # which Python does in C, and that makes tuples of cards fast to compare too.
    def __new__(cls, rank: Rank | str, suit: Suit | str) -> Card:
        rank, suit = as_rank(rank, "a card's rank"), as_suit(suit, "a card's suit")
        return PACK[4 * (rank - 1) + SUITS.index(suit)]

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card such as ``"TH"``, ``"10h"`` or ``"10♥"``.

        :raises ParseError: if the text is not a card.
        """
        card = spelled_card(text)
        if card is None:
            raise ParseError(f"{quoted(text)} is not a card, such as AS, 7d or 10H")
        return card

    @classmethod
    def from_index(cls, index: SupportsIndex) -> Card:
        """The card with that :attr:`index`.

        :raises SetupError: unless the index is from 0 to 51.
        """
        return PACK[integer_in(index, "a card's index", 0, len(PACK) - 1)]

    @property
    def color(self) -> Color:
        """The colour of its suit."""
        return self.suit.color

    @property
    def name(self) -> str:
        """Its name in English: ``"10 of hearts"``, or ``"ace of clubs"``."""
        return f"{rank_name(self.rank)} of {self.suit.name.lower()}"

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.value

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __reduce__(self) -> tuple[type[Card], tuple[Rank, Suit]]:
        return Card, (self.rank, self.suit)


def _new_card(index: int) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "rank", RANKS[index // 4])
    object.__setattr__(card, "suit", SUITS[index % 4])
    object.__setattr__(card, "index", index)
    return card


PACK = tuple(_new_card(index) for index in range(52))


def rank_name(rank: Rank) -> str:
    return rank.label if rank.label.isdigit() else rank.name.lower()


def _spelling(text: object) -> str:
    return text.strip().rstrip(EMOJI_SELECTORS).upper() if isinstance(text, str) else ""


def spelled_card(text: str) -> Card | None:
    text = _spelling(text)
    rank, suit = RANK_SPELLINGS.get(text[:-1]), SUIT_SPELLINGS.get(text[-1:])
    return Card(rank, suit) if rank and suit else None


def as_rank(rank: Rank | str, what: str) -> Rank:
    """Accept a rank, or text such as "K" or "10". `what` names the argument."""
    return instance(RANK_SPELLINGS.get(_spelling(rank), rank), Rank, what)


def as_suit(suit: Suit | str, what: str) -> Suit:
    """Accept a suit, or text such as "H" or "♥". `what` names the argument."""
    return instance(SUIT_SPELLINGS.get(_spelling(suit), suit), Suit, what)


def as_card(card: Card | str) -> Card:
    return Card.parse(card) if isinstance(card, str) else instance(card, Card, "a card")


def as_cards(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    """Accept cards, their names, or one string of names with blanks between."""
    names = cards.split() if isinstance(cards, str) else items(cards, "cards")
    return tuple(map(as_card, names))


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def pack_faults(cards: Iterable[Card]) -> list[str]:
    """List the cards that are repeated or missing, if these are not one whole pack."""
    counts = Counter(cards)
    faults = {
        "repeated": [card for card in PACK if counts[card] > 1],
        "missing": [card for card in PACK if not counts[card]],
    }
    return [f"{fault}: {spell(found)}" for fault, found in faults.items() if found]
