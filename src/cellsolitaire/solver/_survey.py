"""Many deals solved, for a win rate."""

import math
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._errors import SetupError
from .._quoting import quoted
from .._rules import Rules
from ._deal_analysis import Analyser, deal_numbers
from ._results import plain_dict
from ._search.batches import results_in_order
from ._search.budget import MAX_POSITIONS, Deadline
from ._verdict import Verdict

_Z_95 = 1.959964
# The caller's `progress` may be slow, as printing is, so it is not told of every deal.
# It is told after so many seconds, or after each of so many equal parts of the survey.
_PROGRESS_SECONDS = 0.25
_PROGRESS_PARTS = 256


@final
@attrs.frozen(repr=False)
class Survey:
    """What :func:`survey` returns: the deal numbers by verdict, in ascending order."""

    winnable: tuple[int, ...]
    """The deals that were won."""
    unwinnable: tuple[int, ...]
    """The deals that were proved lost."""
    unknown: tuple[int, ...]
    """The deals on which the budget or the time ran out."""

    @property
    def total(self) -> int:
        """How many deals were searched."""
        return len(self.winnable) + len(self.unwinnable) + len(self.unknown)

    @property
    def rate(self) -> float:
        """The share of all the deals that were won, from 0 to 1."""
        return len(self.winnable) / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval (Wilson's) for the variant's win rate.

        Its low end counts every unknown deal as lost, and its high end as won.
        """
        lost = _lowest_share(len(self.unwinnable), self.total)
        return _lowest_share(len(self.winnable), self.total), 1 - lost

    def to_dict(self) -> dict[str, Any]:
        """The deal numbers, ``rate`` and ``interval``, ready for :func:`json.dumps`."""
        return plain_dict(self, "winnable", "unwinnable", "unknown", "rate", "interval")

    def __repr__(self) -> str:
        counts = (
            f"{len(v)} {name}" for name, v in attrs.asdict(self, recurse=False).items()
        )
        return f"<Survey: {', '.join(counts)}>"


def _lowest_share(count: int, total: int) -> float:
    if not count:
        return 0.0
    spread = _Z_95 * math.sqrt(count * (total - count) / total + _Z_95**2 / 4)
    return (count + _Z_95**2 / 2 - spread) / (total + _Z_95**2)


def survey(
    rules: Rules | str,
    numbers: Iterable[SupportsIndex],
    *,
    autoplay: bool = False,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    max_in_flight: SupportsIndex = 64,
) -> Survey:
    """Solve many numbered deals, for a win rate. A repeated number counts once.

    It is a summary of what :func:`analyse_deals` yields, and the arguments that they
    share mean the same. So ``max_positions`` and ``timeout`` are for each deal.

    :param progress: called as results come in, with how many deals are done and how
        many there are.
    :raises SetupError: if there are no numbers, or one is not a deal number.
    """
    analyser = Analyser(rules, False, False, autoplay, max_positions, timeout)
    checked = deal_numbers(numbers)
    deals = checked if isinstance(checked, range) else sorted(set(checked))
    if not deals:
        raise SetupError("a survey needs at least one deal number")
    if not (progress is None or callable(progress)):
        raise SetupError(f"progress must be a function, not {quoted(progress)}")

    # The total is len(deals), but on a 32-bit Python len() can overflow.
    report = _reporter(progress, total=deals.index(deals[-1]) + 1)
    rows = results_in_order(analyser, deals, executor, max_in_flight, report)
    found: dict[Verdict, list[int]] = {verdict: [] for verdict in Verdict}
    with closing(rows):
        for row in rows:
            found[row.verdict].append(row.number)
    return Survey(**{v.value: tuple(sorted(found[v])) for v in Verdict})


def _reporter(
    progress: Callable[[int, int], object] | None, total: int
) -> Callable[[int], None]:
    next_count, next_time = 1, Deadline()

    def report(done: int) -> None:
        nonlocal next_count, next_time
        if progress is not None and (done >= next_count or next_time.has_passed):
            next_count = min(done + total // _PROGRESS_PARTS, total)
            next_time = Deadline(_PROGRESS_SECONDS)
            progress(done, total)

    return report
