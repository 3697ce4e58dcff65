"""What makes a position look near to a win. It orders the search, and prunes nothing.

`benchmarks/tune.py` finds the numbers, on deals that no reported figure uses.
"""

from __future__ import annotations

from typing import NamedTuple

from ..._rules import Build, Rules, Runs, Spaces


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
_IN_SUIT = Family(
    Weights(46, 0, 110, 77, 88, 1, 42, 1, 64, 5, 26, 14, 25, 4, 15, 0, 28, 150, 22, 466),
    Weights(0, 118, 0, 10, 116, 4, 30, 3, 6, 7, 33, 1, 4, 7, 11, 2, 7, 17, 2, 8),
)
# Many deals are lost, and proving that takes every edge anyway.
_IN_SUIT_FEW_CELLS = Family(_IN_SUIT.any_win._replace(indirect=0), _IN_SUIT.short_win)
_ACROSS_SUITS = Family(
    Weights(65, 0, 500, 52, 72, 4, 165, 8, 275, 34, 142, 9, 11, 11, 7, 1, 65, 560, 210, 480),
    Weights(0, 33, 0, 22, 63, 3, 63, 6, 3, 6, 35, 10, 0, 2, 17, 2, 3, 36, 0, 4),
)
_ACROSS_SUITS_RESTRICTED = Family(
    Weights(103, 0, 456, 80, 121, 23, 45, 9, 182, 14, 88, 6, 7, 23, 21, 0, 34, 537, 114, 380),
    _ACROSS_SUITS.short_win,
)
_CARD_BY_CARD = Family(
    Weights(10, 0, 900, 410, 4, 0, 320, 18, 230, 4, 35, 20, 1, 3, 5, 7, 50, 2, 1, 1050),
    _ACROSS_SUITS.short_win,
)
_NO_SPACES = Family(
    Weights(70, 0, 200, 450, 20, 1, 0, 0, 0, 0, 80, 16, 42, 13, 0, 2, 130, 2, 0, 1400),
    Weights(0, 55, 0, 28, 50, 10, 0, 0, 5, 3, 15, 2, 1, 12, 1, 1, 40, 60, 2, 24),
)
# fmt: on


def family_of(rules: Rules) -> Family:
    if rules.build is Build.SAME_SUIT:
        return _IN_SUIT if rules.cells > 5 else _IN_SUIT_FEW_CELLS
    if rules.spaces is Spaces.NONE:
        return _NO_SPACES
    if rules.spaces is not Spaces.ANY:
        return _ACROSS_SUITS_RESTRICTED
    return _CARD_BY_CARD if rules.runs is Runs.ONE_CARD else _ACROSS_SUITS
