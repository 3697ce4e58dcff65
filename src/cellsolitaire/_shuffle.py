"""The shuffle that a deal number stands for, and the way back to the number."""

from collections.abc import Iterable, Iterator, Sequence
from typing import SupportsIndex

from ._arguments import integer_in
from ._cards import PACK, Card

LAST_DEAL = 2**33 - 1

# A linear congruential generator, whose 32-bit state starts as the deal number.
_MULTIPLIER, _INCREMENT, _STATES = 214013, 2531011, 2**32
# Each range of numbers draws in its own way: draw = (state >> 16 & mask) + offset.
_RANGES = (
    # first number, end, mask, offset
    (0, 2**31, 0x7FFF, 0),
    (2**31, 2**32, 0x7FFF, 0x8000),
    (2**32, 2**33, 0xFFFF, 1),
)


def deal_number(number: SupportsIndex) -> int:
    return integer_in(number, "a deal number", 1, LAST_DEAL)


def shuffled(number: SupportsIndex) -> tuple[Card, ...]:
    """The pack in dealing order: Microsoft's shuffle, as FreeCell Pro extends it.

    A number, from 1 to 2³³ - 1, gives the same order in every release.

    :raises SetupError: for any other number.
    """
    number = deal_number(number)
    mask, offset = next(each[2:] for each in _RANGES if number < each[1])
    state, left, dealt = number, list(PACK), []
    while left:
        state = (_MULTIPLIER * state + _INCREMENT) % _STATES
        index = ((state >> 16 & mask) + offset) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)


def number_of_shuffle(pack: Sequence[Card]) -> int | None:
    """The number that `shuffled` turns into this order of all 52 cards, if any does.

    It tries about 200,000 numbers instead of 2³³. The low 17 bits of every state
    depend only on the low 17 bits of the number. When an even count of cards is left,
    the index of the card drawn is odd or even as the draw is, which reveals bit 16 of
    that state. So those 26 draws settle the low 17 bits, and the others come after.
    """
    draws = list(_draws(pack))
    parities = [(a, c, 2, index % 2) for a, c, left, index in draws if left % 2 == 0]
    for low_bits in _matching(range(2**17), parities, mask=1, offset=0):
        for first, end, mask, offset in _RANGES:
            # An odd offset flips every parity, and so does flipping bit 16.
            lowest = first + (low_bits ^ offset % 2 << 16)
            for number in _matching(range(lowest, end, 2**17), draws, mask, offset):
                return number or None
    return None


def _draws(pack: Sequence[Card]) -> Iterator[tuple[int, int, int, int]]:
    """For each card: a and c, how many cards were left, and its index among them.

    The generator's state for that draw is a * number + c.
    """
    a, c, left = 1, 0, list(PACK)
    for card in pack:
        a, c = _MULTIPLIER * a % _STATES, (_MULTIPLIER * c + _INCREMENT) % _STATES
        index = left.index(card)
        yield a, c, len(left), index
        left[index] = left[-1]
        left.pop()


def _matching(
    numbers: Iterable[int],
    draws: Iterable[tuple[int, int, int, int]],
    mask: int,
    offset: int,
) -> Iterable[int]:
    """Those of the numbers that make every one of these draws."""
    for a, c, left, index in draws:
        numbers = [
            n for n in numbers if ((a * n + c >> 16 & mask) + offset) % left == index
        ]
    return numbers
