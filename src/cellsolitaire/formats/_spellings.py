"""Cards as other programs spell them: 1S, 0H, 13C, HK or H13."""

import re

from .._cards import EMOJI_SELECTORS, RANKS, SUIT_SPELLINGS

RANK_PATTERN, SUIT_PATTERN = "1[0-3]|[0-9ATJQK]", f"[{''.join(SUIT_SPELLINGS)}]"
_RANK_FIRST = f"({RANK_PATTERN})({SUIT_PATTERN})"
# "H-1" is a foundation's ace, but "H-0" is an empty one, and "C1:" is a label.
_SUIT_FIRST = f"({SUIT_PATTERN})(?:-(?=1)|[{EMOJI_SELECTORS}])?({RANK_PATTERN})"
_CARD = re.compile(rf"(?i)(?<![\w-])(?:{_RANK_FIRST}|{_SUIT_FIRST})(?![\w:-])")


def respelled(text: str) -> str:
    """The text with its cards spelled our way, and still lined up."""
    ranks = {card[1] or card[4] for card in _CARD.finditer(text)}
    ace = 0 if {"0", "12"} <= ranks and "13" not in ranks else 1
    symbols = {str(number): rank.symbol for number, rank in enumerate(RANKS, ace)}
    if ace == 1:
        symbols |= {"0": "T", "10": "10"}

    def our_way(card: re.Match[str]) -> str:
        rank, suit = card[1] or card[4], card[2] or card[3]
        return symbols.get(rank, rank).rjust(len(rank)) + suit

    return _CARD.sub(our_way, text)
