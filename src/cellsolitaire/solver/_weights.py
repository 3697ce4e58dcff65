"""What makes a position look near to a win. It orders the search, and prunes nothing.

`benchmarks/tune.py` finds the numbers, on deals that no reported figure uses.
"""

from __future__ import annotations

from typing import NamedTuple

from .._rules import Build, Rules, Spaces


class Weights(NamedTuple):
    """What each thing adds to a position's score, from 0 to 65,535."""

    stroke: int  # Each stroke so far.
    bound: int  # In a sweep, each stroke that is sure to come.
    indirect: int  # Having had its direct edges tried. At 0, all are tried at once.

    card: int  # Each card that is not home.
    held: int  # Each card in a cell,
    high_held: int  # and each rung of it.
    column: int  # Each column that is not a space,
    low_foot: int  # and each rung by which its foot falls short of the top.
    cramped: int  # Having at most one empty cell or space,
    full: int  # and having none.

    unbuilt: int  # Each card that is not built on the one beneath it, and then also:
    blocks: int  # for each lower card beneath it,
    blocks_suit: int  # if one of those is of its suit,
    traps: int  # if there is one, and all its bases are beneath it too,
    covers: int  # if a card beneath it could go home,
    covers_later: int  # and if one could go home after that.
    stranded: int  # Each column that does not end in an unbuilt card with a base ready.

    # These grow with the search, to draw it out of a dead end. They count in 256ths.
    same_work: int  # Each earlier position with the same cards unbuilt.
    same_home: int  # Each earlier position with the same cards home.
    familiar: int  # Each time that the least seen exposed card was exposed before.


class Family(NamedTuple):
    """The weights for games that play alike."""

    any_win: Weights
    short_win: Weights


# fmt: off
# ruff: noqa: E501
_ACROSS_SUITS = Family(
    Weights(38, 0, 255, 36, 67, 10, 164, 4, 174, 35, 80, 7, 7, 7, 11, 4, 51, 736, 162, 384),
    Weights(0, 33, 0, 22, 63, 3, 63, 6, 3, 6, 35, 10, 0, 2, 17, 2, 3, 36, 0, 4),
)
_IN_SUIT = Family(
    Weights(15, 0, 115, 27, 86, 4, 74, 3, 47, 6, 29, 2, 14, 8, 16, 2, 21, 220, 38, 108),
    Weights(0, 118, 0, 10, 116, 4, 30, 3, 6, 7, 33, 1, 4, 7, 11, 2, 7, 17, 2, 8),
)
_IN_SUIT_RESTRICTED = Family(
    Weights(46, 0, 110, 77, 88, 1, 42, 1, 64, 5, 26, 14, 25, 4, 15, 0, 28, 150, 22, 466),
    _IN_SUIT.short_win,
)
# fmt: on


def family_of(rules: Rules) -> Family:
    if rules.build is not Build.SAME_SUIT:
        return _ACROSS_SUITS
    return _IN_SUIT if rules.spaces is Spaces.ANY else _IN_SUIT_RESTRICTED
