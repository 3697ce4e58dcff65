"""What makes a position look near to a win. It orders the search, and prunes nothing.

`benchmarks/tune.py` finds the numbers, on deals that no reported figure uses.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .._rules import Build, Rules, Spaces


class Weights(NamedTuple):
    """What each thing adds to a position's score, from 0 to 255. Lowest goes first."""

    move: int  # Each move so far, but those that go home.
    card: int  # Each card in a column.
    held: int  # Each card in a cell.
    column: int  # Each column that is not a space.
    low_foot: int  # Each rank by which a column's buried card falls short of the top.
    unbuilt: int  # Each card that is not built on the one beneath it, and then also:
    blocks: int  # for each lower card beneath it,
    traps: int  # and if there is one, and all its bases are beneath it too.
    blocks_suit: int  # Each card above a lower card of its suit.
    covers: int  # Each card above one that could go home.
    cramped: int  # Having at most one empty cell or space.
    # These two grow with the search, to draw it out of a dead end.
    same_work: int  # Each 16 earlier positions with the same cards unbuilt.
    familiar: int  # Each 64 times that the least seen exposed card was exposed before.


_ACROSS_SUITS = Weights(22, 60, 121, 48, 5, 45, 1, 13, 0, 16, 11, 19, 32)
_IN_SUIT = Weights(16, 18, 77, 42, 1, 36, 2, 6, 0, 15, 5, 8, 10)
_IN_SUIT_RESTRICTED = Weights(8, 38, 76, 43, 2, 23, 2, 4, 15, 13, 17, 8, 79)


def weights_for(rules: Rules) -> Weights:
    if rules.build is not Build.SAME_SUIT:
        return _ACROSS_SUITS
    return _IN_SUIT if rules.spaces is Spaces.ANY else _IN_SUIT_RESTRICTED


def patient(weights: Weights) -> list[Weights]:
    """Weights that care more and more for the length of the line."""
    moves = (50, 70, 90, 110, 130)
    return [weights._replace(move=move, same_work=3, familiar=3) for move in moves]


def attempts(rules: Rules) -> Iterator[tuple[Weights, int | None]]:
    """The searches to try in turn, each with its most positions; the last has no cap.

    A search can sink into a vast lost region that one with other weights never enters,
    so starting again finds a late win far sooner than going on does.
    """
    weights = weights_for(rules)
    restless = weights._replace(same_work=255, familiar=0)
    yield weights, 100_000
    yield patient(weights)[0], 50_000
    yield restless._replace(move=0), 50_000
    yield restless, None
