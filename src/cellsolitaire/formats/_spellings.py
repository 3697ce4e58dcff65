"""Cards as other programs spell them: 1S, 0H, 13C, HK or H13."""

import functools
import re
from collections.abc import Callable

from .._cards import RANKS, SUIT_SPELLINGS

_RANK, _SUIT = "1[0-3]|[0-9ATJQK]", f"[{''.join(SUIT_SPELLINGS)}]"
# "H-1" is a foundation's ace, but "C1:" is a label.
_CARD = re.compile(
    rf"(?i)(?<![\w-])(?:({_RANK})({_SUIT})|({_SUIT})(?:-(?=1))?({_RANK}))(?![\w:-])"
)


def respelling(text: str) -> Callable[[str], str]:
    """What writes the cards in any part of this text our way, each in its old width."""
    ranks = {card[1] or card[4] for card in _CARD.finditer(text)}
    first = 0 if {"0", "12"} <= ranks and "13" not in ranks else 1
    symbols = {str(number): rank.symbol for number, rank in enumerate(RANKS, first)}
    if first == 1:
        symbols |= {"0": "T", "10": "10"}

    def respelled(card: re.Match[str]) -> str:
        rank, suit = card[1] or card[4], card[2] or card[3]
        return symbols.get(rank, rank).rjust(len(rank)) + suit

    return functools.partial(_CARD.sub, respelled)
