"""What a worker does. Games arrive as codes, and the budgets suit the Python search."""

from datetime import date

import playing

from cellsolitaire import NoDealFoundError, formats, solver

# Passing over a stubborn deal is quicker than settling it.
POSITIONS_A_DEAL = 20_000
SECONDS_FOR_A_DEAL = 120


def deal(variant: str, kind: str) -> int | None:
    try:
        return solver.winnable_deal(
            variant,
            difficulty=playing.LEVELS.get(kind),
            max_positions=POSITIONS_A_DEAL,
            timeout=SECONDS_FOR_A_DEAL,
        ).number
    except NoDealFoundError:
        return None


def daily_deal(variant: str, day: str) -> int | None:
    try:
        today = date.fromisoformat(day)
        return solver.daily_deal(variant, today, timeout=SECONDS_FOR_A_DEAL).number
    except NoDealFoundError:
        return None


def hint(code: str) -> dict[str, object]:
    return dict(solver.hint(formats.read_code(code), timeout=playing.SECONDS).to_dict())


def turns_to_undo(code: str) -> int | None:
    return playing.turns_to_undo(formats.read_code(code))


def best_line(code: str, seconds: float) -> playing.BestLine:
    return playing.best_line(formats.read_code(code), seconds)
