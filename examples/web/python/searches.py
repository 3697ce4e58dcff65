"""The searches that a worker runs for the page. Games arrive as codes."""

from datetime import date

import playing

from cellsolitaire import NoDealFoundError, Words, formats, solver

IS_COMPILED = solver.BACKEND == "c"

# How many positions a search may look at. They keep its memory within a phone's.
POSITIONS_FOR_A_HINT = 1_000_000 if IS_COMPILED else 100_000
POSITIONS_FOR_PAR = 2_000_000 if IS_COMPILED else 200_000
POSITIONS_FOR_A_QUICK_GRADE = 5_000 if IS_COMPILED else 2_000
POSITIONS_FOR_A_THOROUGH_GRADE = 500_000 if IS_COMPILED else 20_000
# Skipping a stubborn random deal is quicker than deciding it.
POSITIONS_FOR_A_DEAL = 20_000 if IS_COMPILED else 5_000
# A deal that this cannot decide is skipped, so changing it can change a day's deal.
POSITIONS_FOR_A_DAILY_DEAL = 500_000 if IS_COMPILED else 15_000

SECONDS_FOR_A_DEAL = 120
SECONDS_FOR_QUICK_GRADES = 2
SECONDS_FOR_THOROUGH_GRADES = 30


def deal(variant: str, kind: str) -> int | None:
    """The number of a random deal that can be won; `None` if none was found in time."""
    try:
        return solver.winnable_deal(
            variant,
            difficulty=playing.LEVELS.get(kind),
            max_positions=POSITIONS_FOR_A_DEAL,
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
        max_positions=POSITIONS_FOR_A_DAILY_DEAL,
    ).number


def hint(code: str, language: str) -> dict[str, object]:
    """The next move of a short win, and a sentence that says what it leads to."""
    found = solver.hint(
        formats.read_code(code),
        shorten=True,
        max_positions=POSITIONS_FOR_A_HINT,
        timeout=playing.SECONDS,
    )
    return found.to_dict() | {"sentence": found.describe(Words(language))}


def grades(code: str, language: str, is_thorough: bool) -> list[dict[str, object]]:
    """The grade of each of the player's moves, oldest first."""
    game, words = formats.read_code(code), Words(language)
    budget, seconds = POSITIONS_FOR_A_QUICK_GRADE, SECONDS_FOR_QUICK_GRADES
    if is_thorough:
        budget, seconds = POSITIONS_FOR_A_THOROUGH_GRADE, SECONDS_FOR_THOROUGH_GRADES
    return [
        {
            "grade": graded.grade.value,
            "wasted": graded.wasted,
            "better": graded.better_move and str(graded.better_move),
            "sentence": graded.describe(words),
            "isProved": graded.is_proved,
        }
        for graded in solver.grade_game(game, max_positions=budget, timeout=seconds)
    ]


def turns_to_undo(code: str) -> int | None:
    game = formats.read_code(code)
    return playing.turns_to_undo(game, max_positions=POSITIONS_FOR_A_HINT)


def best_line(code: str, seconds: float) -> playing.BestLine:
    game = formats.read_code(code)
    return playing.best_line(game, seconds, max_positions=POSITIONS_FOR_PAR)
