"""The weights that score a position. The search expands the lowest score first.

They decide only the order of the search, so bad weights make it slow but never wrong.
`benchmarks/tune.py` finds the numbers, on deals that no reported figure uses.
"""

from typing import NamedTuple

from ..._rules import Build, Rules, Runs, Spaces


class Weights(NamedTuple):
    """What each thing adds to a position's score, from 0 to 65,535."""

    stroke: int  # For each stroke made so far. In a `short_win` it is set by hand.
    bound: int  # In a beam search, for each stroke of the lower bound.
    # A position is expanded twice: first by its direct edges, and then, with this added
    # to its score, by all of them. If this is 0, all are tried the first time.
    indirect_delay: int

    card: int  # For each card that is not home.
    cell_card: int  # For each card in a cell.
    cell_card_rung: int  # For each rung of a card in a cell, as high cards stay longer.
    column: int  # For each column that is not empty.
    low_bottom_card: int  # For each rung by which a bottom card is below the top rung.
    little_room: int  # If at most one cell or column is empty.
    no_room: int  # Also, if none is.

    unbuilt: int  # For each unbuilt card. The next five are added for such a card too:
    blocks: int  # for each lower card beneath it;
    blocks_suit: int  # if one of those lower cards is of its suit;
    trapped: int  # if it is above a lower card, and above all of its own bases;
    covers_next: int  # if it is above a card that a foundation takes next;
    covers_second: int  # if it is above a card that a foundation takes after that.
    # For each column, unless its exposed card is unbuilt and fits on an exposed card.
    stranded: int

    # These grow as the search meets similar positions, which draws it out of a dead
    # end. They are in 256ths of a point.
    seen_unbuilt: int  # For each earlier position with the same unbuilt cards.
    seen_home: int  # For each earlier position with the same cards home.
    seen_exposed: int  # For each earlier time that its rarest exposed card was exposed.


NO_WEIGHTS = Weights(*[0] * len(Weights._fields))


class Family(NamedTuple):
    """The weights for games that play alike."""

    any_win: Weights
    short_win: Weights


# fmt: off
# ruff: noqa: E501
_IN_SUIT = Family(
    Weights(77, 0, 423, 447, 141, 4, 45, 28, 58, 6, 4, 32, 149, 13, 71, 0, 1, 242, 106, 1568),
    Weights(140, 118, 0, 10, 116, 4, 30, 3, 6, 7, 33, 1, 4, 7, 11, 2, 7, 17, 2, 8),
)
# With few cells many deals are lost. Proving a loss tries every edge, so none is delayed.
_IN_SUIT_FEW_CELLS = Family(
    Weights(46, 0, 0, 77, 88, 1, 42, 1, 64, 5, 26, 14, 25, 4, 15, 0, 28, 150, 22, 466),
    _IN_SUIT.short_win,
)
_ACROSS_SUITS = Family(
    Weights(65, 0, 500, 52, 72, 4, 165, 8, 275, 34, 142, 9, 11, 11, 7, 1, 65, 560, 210, 480),
    Weights(110, 33, 0, 22, 63, 3, 63, 6, 3, 6, 35, 10, 0, 2, 17, 2, 3, 36, 0, 4),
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
    Weights(90, 55, 0, 28, 50, 10, 0, 0, 5, 3, 15, 2, 1, 12, 1, 1, 40, 60, 2, 24),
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
