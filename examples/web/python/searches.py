"""The searches that a worker runs for the page. Games arrive as codes."""

from datetime import date
from typing import NamedTuple

import playing

from cellsolitaire import NoDealFoundError, formats, solver


class Budgets(NamedTuple):
    """How many positions a search may look at. This limits its time and its memory."""

    deal: int
    """For each random deal. Skipping a stubborn deal is quicker than deciding it."""
    daily_deal: int
    """For each deal that may be the day's. Changing this can change a day's deal."""
    hint: int
    par: int


# These suit a phone. The largest search takes under 200 MB with either back end.
BUDGETS = {
    "c": Budgets(deal=20_000, daily_deal=500_000, hint=1_000_000, par=2_000_000),
    "python": Budgets(deal=5_000, daily_deal=15_000, hint=100_000, par=200_000),
}[solver.BACKEND]
SECONDS_FOR_A_DEAL = 120


def deal(variant: str, kind: str) -> int | None:
    """The number of a random deal that can be won; `None` if none was found in time."""
    try:
        return solver.winnable_deal(
            variant,
            difficulty=playing.LEVELS.get(kind),
            max_positions=BUDGETS.deal,
            timeout=SECONDS_FOR_A_DEAL,
        ).number
    except NoDealFoundError:
        return None


def daily_deal(variant: str, day: str) -> int | None:
    """The number of the day's deal.

    There is no timeout, so a slow phone gets the same deal as a fast computer.
    """
    return solver.daily_deal(
        variant,
        date.fromisoformat(day),
        skip_unknown=True,
        max_positions=BUDGETS.daily_deal,
    ).number


def hint(code: str, language: str = "en") -> dict[str, object]:
    found = solver.hint(
        formats.read_code(code),
        shorten=True,
        max_positions=BUDGETS.hint,
        timeout=playing.SECONDS,
    )
    return found.to_dict()


def turns_to_undo(code: str) -> int | None:
    return playing.turns_to_undo(formats.read_code(code))


def best_line(code: str, seconds: float) -> playing.BestLine:
    return playing.best_line(formats.read_code(code), seconds)
