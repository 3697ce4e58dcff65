"""Deals that can be won: at random, by difficulty, or by the date."""

from __future__ import annotations

import hashlib
import itertools
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from random import Random
from typing import SupportsIndex

from .. import variants
from .._arguments import instance
from .._deal import LAST_DEAL, Deal
from .._errors import NoDealFoundError, SetupError
from .._game import Game
from .._position import Position
from .._quoting import quoted
from .._rules import Rules
from ._rate import BY_SPARE_CELLS, Difficulty, without_cells
from ._search.budget import MAX_POSITIONS, Deadline, position_budget
from ._solve import Verdict, decide

_MOST_DEALS = 10_000
_MOST_BUDGETS = 5


class _NoSuchLevelError(NoDealFoundError, SetupError):
    """No deal is found, and asking again would be no use."""


def winnable_deal(
    rules: Rules | str,
    rng: Random | None = None,
    *,
    difficulty: Difficulty | None = None,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
) -> Deal:
    """A random numbered deal that has just been won, with autoplay on.

    So it can be won with autoplay off, too. A deal that the search cannot decide is
    passed over, so a seed may give another deal in another release or on the other
    back end: for one that everyone shares, see :func:`daily_deal`.

    :param difficulty: the level that it must be proved to have, with autoplay on.
    :param max_positions: the budget of each search. With the default, hard deals come
        up about as often as they do by chance.
    :param timeout: how many seconds to look for one.
    :raises NoDealFoundError: when the time is up, or after 10,000 deals or five
        budgets without one, each counted as at least the default. If too few cells
        start empty for that level, it comes at once, and is a
        :exc:`~cellsolitaire.SetupError` too.
    """
    rules, hunt = variants.get(rules), _Hunt(max_positions, timeout)
    level = "winnable"
    if difficulty is not None:
        level = instance(difficulty, Difficulty, "difficulty").value
        empty = rules.cells - len(rules.filled_cells)
        if (spare := BY_SPARE_CELLS.index(difficulty)) > empty:
            raise _NoSuchLevelError(
                f"{quoted(rules.name)} has no {level} deals: that takes {spare} or "
                f"more empty cells to spare, and it starts with {empty}"
            )
    deals = (Deal.random(rules, rng) for _ in itertools.count())
    for deal, start in hunt.among(deals):
        if _is_of_level(start, difficulty, hunt):
            return deal
    raise hunt.failure(f"{level} deal of {quoted(rules.name)}")


def _is_of_level(start: Position, difficulty: Difficulty | None, hunt: _Hunt) -> bool:
    spare = 0 if difficulty is None else BY_SPARE_CELLS.index(difficulty)
    has_ceiling = difficulty in (Difficulty.HARD, Difficulty.MEDIUM)
    # The loss comes first: where a level is rare, it is the loss that most deals lack.
    if has_ceiling and spare < start.empty_cell_count:
        tighter = without_cells(start, spare + 1)
        if hunt.verdict(tighter) is not Verdict.UNWINNABLE:
            return False
    return hunt.verdict(without_cells(start, spare)) is Verdict.WINNABLE


def daily_deal(
    rules: Rules | str,
    day: date,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
) -> Deal:
    """The :ref:`deal of the day <daily-deal>`. It can be won, with autoplay on too.

    It is the same for everyone, in every release and on both back ends. A budget or a
    timeout can make this fail, but never makes it give another deal.

    :param day: a date. A :class:`~datetime.datetime` is refused, because its day
        depends on the time zone.
    :param max_positions: the budget of each search.
    :param timeout: how many seconds all of its searches may take.
    :raises NoDealFoundError: if a search gives up, or at the limits of
        :func:`winnable_deal`.
    """
    rules, hunt = variants.get(rules), _Hunt(max_positions, timeout)
    if isinstance(instance(day, date, "day"), datetime):
        raise SetupError(
            "day must be a date, not a datetime; call its date() in the time zone "
            "that your players share"
        )
    text = date.isoformat(day)
    wanted = f"daily deal of {quoted(rules.name)} for {text}"
    deals = (Deal.from_number(rules, number) for number in _daily_numbers(text))
    for deal, start in hunt.among(deals):
        verdict = hunt.verdict(start)
        if verdict is Verdict.WINNABLE:
            return deal
        if verdict is Verdict.UNKNOWN:
            cause = f"deal {deal.number} needs a larger max_positions to decide"
            raise hunt.failure(wanted, cause)
    raise hunt.failure(wanted)


def _daily_numbers(day: str) -> Iterator[int]:
    for attempt in itertools.count():
        digest = hashlib.sha256(f"{day} {attempt}".encode()).digest()
        yield 1 + int.from_bytes(digest[:8], "big") % LAST_DEAL


class _Hunt:
    """The searches for one deal, all with autoplay on, and when to give them up."""

    def __init__(
        self, max_positions: SupportsIndex, timeout: float | timedelta | None
    ) -> None:
        self._budget, self._deadline = position_budget(max_positions), Deadline(timeout)
        self._positions_left = _MOST_BUDGETS * max(self._budget, MAX_POSITIONS)
        self._tried = 0

    def among(self, deals: Iterable[Deal]) -> Iterator[tuple[Deal, Position]]:
        """Each deal that there is time for, with the position that autoplay leaves."""
        for deal in itertools.islice(deals, _MOST_DEALS):
            if self._positions_left <= 0 or self._deadline.has_passed():
                return
            self._tried += 1
            yield deal, Game(deal, autoplay=True).position

    def verdict(self, start: Position) -> Verdict:
        found = decide(start, True, self._budget, self._deadline)
        self._positions_left -= found.positions_searched
        return found.verdict

    def failure(
        self, wanted: str, cause: str = "these rules seldom or never give one"
    ) -> NoDealFoundError:
        if self._deadline.has_passed():
            cause = "the time ran out"
        return NoDealFoundError(f"found no {wanted} among {self._tried:,}: {cause}")
