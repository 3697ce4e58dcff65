"""Deals that can be won."""

from __future__ import annotations

from datetime import timedelta
from random import Random

from .. import variants
from .._arguments import shown
from .._deal import Deal
from .._errors import NoDealFoundError
from .._game import Game
from .._rules import Rules
from ._budget import MAX_POSITIONS, Deadline
from ._solve import Verdict, decide

_MOST_DEALS = 10_000
_MOST_POSITIONS = 5 * MAX_POSITIONS


def winnable_deal(
    rules: Rules | str,
    rng: Random | None = None,
    *,
    timeout: float | timedelta | None = None,
) -> Deal:
    """A random numbered deal that has just been won, with autoplay on.

    So it can be won with autoplay off, too. Each deal tried gets the whole default
    budget, so hard deals come up as often as they do by chance.

    :param timeout: how many seconds to look for one.
    :raises NoDealFoundError: when the time is up, or after 10,000 deals or ten
        million positions without a win.
    """
    rules, deadline = variants.get(rules), Deadline(timeout)
    tried = searched = 0
    while (
        tried < _MOST_DEALS and searched < _MOST_POSITIONS and not deadline.has_passed()
    ):
        deal = Deal.random(rules, rng)
        start = Game(deal, autoplay=True).position
        found = decide(start, True, MAX_POSITIONS, deadline)
        if found.verdict is Verdict.WINNABLE:
            return deal
        tried, searched = tried + 1, searched + found.positions_searched
    cause = (
        "the time ran out" if deadline.has_passed() else "these rules may be too hard"
    )
    raise NoDealFoundError(
        f"found no winnable deal of {shown(rules.name)} among {tried:,}: {cause}"
    )
