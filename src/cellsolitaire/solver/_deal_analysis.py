"""A stream of deals, each with its verdict and perhaps its rating and its par."""

from collections.abc import Collection, Generator, Iterable
from concurrent.futures import Executor
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .. import variants
from .._arguments import duration, instance, items
from .._errors import SetupError
from .._game import Game
from .._rules import Rules
from .._shuffle import deal_number
from ._par import Par, par
from ._rate import Rating, rate
from ._search.batches import results_in_order
from ._search.budget import MAX_POSITIONS, Deadline, position_budget, time_shares
from ._solve import solve
from ._verdict import Verdict


@final
@attrs.frozen
class DealAnalysis:
    """What :func:`analyse_deals` found out about one deal."""

    number: int
    """The deal's number."""
    verdict: Verdict
    """Whether the deal can be won."""
    rating: Rating | None
    """The result of :func:`rate`, or ``None`` if it was not asked for."""
    par: Par | None
    """The result of :func:`par`, or ``None`` if it was not asked for."""

    def to_dict(self) -> dict[str, Any]:
        """One flat row for JSON, :class:`csv.DictWriter` or a pandas ``DataFrame``.

        It has ``number`` and ``verdict``. A rating adds ``spare_cells``, ``difficulty``
        and ``rating_is_proved``. A par adds ``strokes`` and ``par_is_proved``. Where no
        win was found, ``spare_cells``, ``difficulty`` and ``strokes`` are ``None``.
        """
        row: dict[str, Any] = {"number": self.number, "verdict": self.verdict.value}
        if rating := self.rating:
            row["spare_cells"] = rating.spare_cells
            row["difficulty"] = rating.difficulty and rating.difficulty.value
            row["rating_is_proved"] = rating.is_proved
        if self.par:
            row["strokes"] = self.par.strokes
            row["par_is_proved"] = self.par.is_proved
        return row


def analyse_deals(
    rules: Rules | str,
    numbers: Iterable[SupportsIndex],
    *,
    rating: bool = False,
    par: bool = False,
    autoplay: bool = False,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
    executor: Executor | None = None,
    max_in_flight: SupportsIndex = 64,
) -> Generator[DealAnalysis, None, None]:
    """Analyse numbered deals, and yield each result in the order of ``numbers``.

    It reads the numbers as it needs them, so they may be endless, and its memory does
    not grow with their count. An error in a worker is raised here. An error, Ctrl-C or
    closing the generator cancels the work that has not begun.

    :param rating: also :func:`rate` each deal.
    :param par: also look for each deal's :func:`par`, which takes much longer.
    :param autoplay: judge the deals with autoplay on.
    :param max_positions: the budget that :func:`solve`, :func:`rate` and :func:`par`
        each get for one deal.
    :param timeout: how many seconds one deal may take in all. If both a rating and a
        par are asked for, the rating may use half.
    :param executor: where to do the work, if not in this thread. It is left running.
        If it is shut down meanwhile, its own error is raised here.
    :param max_in_flight: how many batches to give the executor at a time. With more
        than 32 workers, make it about twice their number. While one deal is slow, the
        other workers go on for up to 1,000 times this many deals.
    :raises SetupError: for a bad argument, at once. A bad number from an iterator is
        found only when it is read.
    """
    analyser = Analyser(rules, rating, par, autoplay, max_positions, timeout)
    return results_in_order(analyser, deal_numbers(numbers), executor, max_in_flight)


def deal_numbers(numbers: Iterable[SupportsIndex]) -> Iterable[int]:
    """Check the numbers now if that is cheap, and otherwise as they are read."""
    if isinstance(numbers, range):
        for end in (*numbers[:1], *numbers[-1:]):
            deal_number(end)
        return numbers
    if isinstance(numbers, Iterable) and not isinstance(numbers, Collection):
        return map(deal_number, numbers)
    return tuple(map(deal_number, items(numbers, "numbers")))


class Analyser:
    """The work for one deal. It is pickled and sent to the workers, with its rules."""

    def __init__(
        self,
        rules: Rules | str,
        rating: bool,
        par: bool,
        autoplay: bool,
        max_positions: SupportsIndex,
        timeout: float | timedelta | None,
    ) -> None:
        self._rules = variants.get(rules)
        self._wants_rating = instance(rating, bool, "rating")
        self._wants_par = instance(par, bool, "par")
        self._autoplay = instance(autoplay, bool, "autoplay")
        self._budget = position_budget(max_positions)
        if isinstance(timeout, Deadline):
            raise SetupError("this timeout is for each deal, so give it in seconds")
        self._timeout = None if timeout is None else duration(timeout, "timeout")

    def __call__(self, number: int) -> DealAnalysis:
        game = Game.new(self._rules, number, autoplay=self._autoplay)
        if not (self._wants_rating or self._wants_par):
            found = solve(game, max_positions=self._budget, timeout=self._timeout)
            return DealAnalysis(number, found.verdict, None, None)
        shares = time_shares(self._timeout, self._wants_rating + self._wants_par)
        rating = best = None
        if self._wants_rating:
            rating = rate(game, max_positions=self._budget, timeout=next(shares))
        if self._wants_par:
            best = par(game, max_positions=self._budget, timeout=next(shares))
        return DealAnalysis(number, joint_verdict(rating, best), rating, best)


def joint_verdict(*results: Rating | Par | None) -> Verdict:
    """One verdict from several results, of which only some may be decided."""
    verdicts = (result.verdict for result in results if result)
    return next((v for v in verdicts if v is not Verdict.UNKNOWN), Verdict.UNKNOWN)
