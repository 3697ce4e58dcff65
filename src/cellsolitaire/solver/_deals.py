"""Deals that can be won: at random, by difficulty, or by the date."""

import hashlib
import itertools
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from random import Random
from typing import SupportsIndex

from .. import variants
from .._arguments import instance, member
from .._cards import Rank
from .._deal import Deal
from .._errors import NoDealFoundError, SetupError
from .._game import Game
from .._position import Position
from .._quoting import quoted
from .._rules import DealtHome, Rules
from .._shuffle import LAST_DEAL
from ._rate import BY_SPARE_CELLS, Difficulty, without_cells
from ._search.budget import MAX_POSITIONS, Deadline, limits
from ._solve import decide
from ._verdict import Verdict

MOST_DEALS = 10_000
_MOST_BUDGETS = 5


def positions_in_all(budget: int) -> int:
    """How many positions a search through many deals may take before it gives up."""
    return _MOST_BUDGETS * max(budget, MAX_POSITIONS)


class _NoSuchLevelError(NoDealFoundError, SetupError):
    """The rules have no deal of that difficulty, so asking again would be no use."""


def difficulties(rules: Rules | str) -> tuple[Difficulty, ...]:
    """The levels that a deal of these rules could have with autoplay on, easiest first.

    Use it to fill a menu. It makes no search: it counts the cells that can be empty
    when play begins, including any that autoplay can empty. So no deal has a level
    that is missing here, but a level that is here may be too rare to find.
    """
    rules = variants.get(rules)
    empty = rules.cells
    if not _autoplay_can_start(rules):
        empty -= len(rules.filled_cells)
    return tuple(sorted(BY_SPARE_CELLS[: empty + 1]))


def _autoplay_can_start(rules: Rules) -> bool:
    """False if the rules always cover the cards that must go home first."""
    first = Rank.ACE if rules.dealt_home is DealtHome.NOTHING else Rank.TWO
    if first not in rules.buried_ranks or rules.sunk_ranks:
        return True
    # The buried ranks fill the same places in every deal, so any deal will do.
    position = Deal.from_number(rules, 1).position
    exposed = [*position.cells, *(column[-1] for column in position.columns if column)]
    return any(card and card.rank in rules.buried_ranks for card in exposed)


def winnable_deal(
    rules: Rules | str,
    rng: Random | None = None,
    *,
    difficulty: Difficulty | str | None = None,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
) -> Deal:
    """A random numbered deal that can be won, with autoplay on or off.

    It skips any deal that the search cannot decide. So the same seed may give another
    deal in another release or on the other back end. For a deal that everyone shares,
    use :func:`daily_deal`.

    :param difficulty: the level that the deal must be proved to have with autoplay on,
        such as ``Difficulty.HARD`` or ``"hard"``.
    :param max_positions: the budget of each search. The default is large enough that
        deals which are slow to solve are seldom skipped.
    :param timeout: how many seconds all of its searches may take.
    :raises NoDealFoundError: when the time is up, after 10,000 deals, or when the
        searches have used five times ``max_positions`` (or five times the default, if
        that is more). For a level that is not among the :func:`difficulties` of the
        rules, the error comes at once and is also a :exc:`~cellsolitaire.SetupError`.
    """
    search = _DealSearch(rules, difficulty, max_positions, timeout)
    deals = (Deal.random(search.rules, rng) for _ in itertools.count())
    return search.first_among(deals, skip_unknown=True)


def daily_deal(
    rules: Rules | str,
    day: date,
    *,
    series: str = "",
    difficulty: Difficulty | str | None = None,
    skip_unknown: bool = False,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
) -> Deal:
    """The :ref:`deal of the day <daily-deal>`. It can be won, with autoplay on or off.

    The same rules, day, series and difficulty give everyone the same deal, in every
    release and on both back ends. A small budget can make this function fail, but it
    changes the deal only with ``skip_unknown``. A timeout never changes the deal.

    :param day: a date. A :class:`~datetime.datetime` is refused, because its day
        depends on the time zone.
    :param series: any text. Each series has its own deals, so a long, random, secret
        one keeps players from working out tomorrow's.
    :param difficulty: the level that the deal must have with autoplay on.
    :param skip_unknown: skip a deal that ``max_positions`` cannot decide, instead of
        raising an error. The result is then sure to be the same only for callers with
        the same release, back end and ``max_positions``.
    :param max_positions: the budget of each search.
    :param timeout: how many seconds all of its searches may take.
    :raises NoDealFoundError: for a deal that cannot be decided, unless it is skipped,
        and wherever :func:`winnable_deal` raises it.
    """
    search = _DealSearch(rules, difficulty, max_positions, timeout)
    if isinstance(instance(day, date, "day"), datetime):
        raise SetupError(
            "day must be a date, not a datetime; call its date() in the time zone "
            "that your players share"
        )
    instance(skip_unknown, bool, "skip_unknown")
    text = date.isoformat(day)
    numbers = _daily_numbers(text, _series_bytes(series))
    deals = (Deal.from_number(search.rules, number) for number in numbers)
    return search.first_among(deals, skip_unknown=skip_unknown, day=text)


def _series_bytes(series: str) -> bytes:
    try:
        return str.encode(series)
    except (TypeError, UnicodeEncodeError):
        # The series may be a secret, so the message does not quote it.
        raise SetupError("series must be a str that UTF-8 can encode") from None


def _daily_numbers(day: str, series: bytes) -> Iterator[int]:
    ending = b" " + series if series else b""
    for attempt in itertools.count():
        digest = hashlib.sha256(f"{day} {attempt}".encode() + ending).digest()
        yield 1 + int.from_bytes(digest[:8], "big") % LAST_DEAL


class _DealSearch:
    """A search for one deal of a level, with autoplay on, and when to give it up."""

    def __init__(
        self,
        rules: Rules | str,
        difficulty: Difficulty | str | None,
        max_positions: SupportsIndex,
        timeout: float | timedelta | Deadline | None,
    ) -> None:
        self.rules = variants.get(rules)
        self._budget, self._deadline = limits(max_positions, timeout)
        self._positions_left = positions_in_all(self._budget)
        self._level = None
        if difficulty is not None:
            self._level = member(difficulty, Difficulty, "difficulty")
            if self._level not in (levels := difficulties(self.rules)):
                raise _NoSuchLevelError(
                    f"{quoted(self.rules.name)} has no {self._level.value} deals, "
                    "because it starts with too few empty cells; choose "
                    + " or ".join(level.value for level in levels)
                )

    def first_among(
        self, deals: Iterable[Deal], *, skip_unknown: bool, day: str = ""
    ) -> Deal:
        tried, cause = 0, "these rules seldom or never give one"
        for deal in itertools.islice(deals, MOST_DEALS):
            # A deal is never skipped for lack of time: once the time is up, no later
            # deal is tried. So a timeout cannot change which deal is returned.
            if self._positions_left <= 0 or self._deadline.has_passed:
                break
            tried += 1
            fits = self._fits(Game(deal, autoplay=True).position)
            if fits:
                return deal
            if fits is None and not skip_unknown:
                cause = (
                    f"deal {deal.number} needs a larger max_positions to decide, "
                    "or skip_unknown=True to skip it"
                )
                break
        if self._deadline.has_passed:
            cause = "the time ran out"
        level = self._level.value if self._level else "winnable"
        wanted = f"{level} deal of {quoted(self.rules.name)}{day and f' for {day}'}"
        raise NoDealFoundError(f"found no {wanted} among {tried:,}: {cause}")

    def _fits(self, start: Position) -> bool | None:
        """Whether the deal is winnable and of the level; None if that is undecided.

        A medium deal, for example, is won with one cell shut and lost with two shut.
        """
        spare = BY_SPARE_CELLS.index(self._level) if self._level else 0
        if spare > start.empty_cell_count:
            return False
        easier = Verdict.UNWINNABLE
        has_easier_level = self._level not in (None, Difficulty.EASY)
        if has_easier_level and spare < start.empty_cell_count:
            # This search comes first because it rules out the most deals, and quickly.
            easier = self._verdict(without_cells(start, spare + 1))
            if easier is Verdict.WINNABLE:
                return False
        verdict = self._verdict(without_cells(start, spare))
        if verdict is Verdict.UNWINNABLE:
            return False
        return None if Verdict.UNKNOWN in (easier, verdict) else True

    def _verdict(self, start: Position) -> Verdict:
        found = decide(start, True, self._budget, self._deadline)
        self._positions_left -= found.positions_searched
        return found.verdict
