"""Cards as other programs spell them: 1S, 0H, 13C, HK or H13."""

import re

from .._cards import EMOJI_SELECTORS, RANKS, SUIT_SPELLINGS

RANK_PATTERN, SUIT_PATTERN = "1[0-3]|[0-9ATJQK]", f"[{''.join(SUIT_SPELLINGS)}]"
# "KH", "1S" or "13C".
_RANK_FIRST = f"({RANK_PATTERN})({SUIT_PATTERN})"
# "HK" or "H13". With a dash, only "H-1" and "H-10" to "H-13": the other foundations,
# such as "H-4", need no change, and "H-0" is an empty one and not a ten.
_SUIT_FIRST = f"({SUIT_PATTERN})(?:-(?=1)|[{EMOJI_SELECTORS}])?({RANK_PATTERN})"
# Either of those as a whole word, but not a label such as "C1:".
_CARD = re.compile(rf"(?i)(?<![\w-])(?:{_RANK_FIRST}|{_SUIT_FIRST})(?![\w:-])")


def respelled(text: str) -> str:
    """Rewrite "1S 0H H13" as "AS TH  KH". Widths are kept, so rows still line up."""
    ranks = {card[1] or card[4] for card in _CARD.finditer(text)}
    # Some programs number the ranks from 0 to 12. In the others, 0 is short for 10.
    ace = 0 if {"0", "12"} <= ranks and "13" not in ranks else 1
    symbols = {str(number): rank.symbol for number, rank in enumerate(RANKS, ace)}
    if ace == 1:
        symbols |= {"0": "T", "10": "10"}

    def our_way(card: re.Match[str]) -> str:
        rank, suit = card[1] or card[4], card[2] or card[3]
        return symbols.get(rank, rank).rjust(len(rank)) + suit

    return _CARD.sub(our_way, text)
