"""The searches that a worker runs for the page. Games arrive as saves."""

from datetime import date
from typing import TypeAlias

import playing

from cellsolitaire import Deal, Game, NoDealFoundError, Words, formats, solver

Data: TypeAlias = dict[str, object]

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
SECONDS_FOR_A_QUICK_ANSWER = 2
SECONDS_FOR_A_TRY = 4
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


def hint(save: str, language: str) -> Data:
    """The next move of a short win, and a sentence that says what it leads to."""
    game = formats.read_game(save)
    found = solver.hint(
        game, max_positions=POSITIONS_FOR_A_HINT, timeout=playing.SECONDS
    )
    is_lost = found.verdict is solver.Verdict.UNWINNABLE
    return {
        "move": found.move and str(found.move),
        "sentence": found.describe(Words(language)),
        "isLost": is_lost,
        "isDealLost": is_lost and _is_lost(game.deal),
    }


def _is_lost(deal: Deal) -> bool:
    found = solver.solve(
        deal, max_positions=POSITIONS_FOR_A_HINT, timeout=SECONDS_FOR_A_QUICK_ANSWER
    )
    return found.verdict is solver.Verdict.UNWINNABLE


def grades(save: str, language: str, is_thorough: bool) -> Data:
    """The grade of each of the player's moves, oldest first, and their accuracy."""
    game, words = formats.read_game(save), Words(language)
    budget, seconds = POSITIONS_FOR_A_QUICK_GRADE, SECONDS_FOR_A_QUICK_ANSWER
    if is_thorough:
        budget, seconds = POSITIONS_FOR_A_THOROUGH_GRADE, SECONDS_FOR_THOROUGH_GRADES
    found = solver.grade_game(game, max_positions=budget, timeout=seconds)
    return {
        "grades": [_grade(graded, words) for graded in found],
        "accuracy": solver.accuracy(found),
    }


def _grade(graded: solver.GradedMove, words: Words) -> Data:
    with_move = _strokes_with(graded)
    return {
        "grade": graded.grade.value,
        "wasted": graded.wasted,
        "better": graded.better_move and str(graded.better_move),
        "sentence": graded.describe(words),
        "isProved": graded.is_proved,
        "autoplay": graded.game.autoplay,
        "needed": graded.strokes_to_win,
        "neededWithMove": with_move,
        "neededAfter": with_move and with_move - graded.move.is_stroke,
    }


def _strokes_with(graded: solver.GradedMove) -> int | None:
    """The strokes of the shortest win known that begins with the graded move."""
    if graded.strokes_to_win is None or graded.wasted is None:
        return None
    return graded.strokes_to_win + graded.wasted


def judge(save: str, move: str, fewest: int, to_beat: int | None = 0) -> str:
    """A try at a win in `fewest` strokes: "best", or the key of what the page says.

    A second try has `to_beat`: the strokes with the first, or `None` if that one lost.
    """
    graded = solver.grade_move(
        formats.read_game(save),
        move,
        max_positions=POSITIONS_FOR_A_THOROUGH_GRADE,
        timeout=SECONDS_FOR_A_TRY,
    )
    strokes = _strokes_with(graded)
    if strokes is None:
        return "tryLosing" if graded.is_proved else "tryUnproved"
    if strokes <= fewest:
        return "best"
    if to_beat is None or strokes < to_beat:
        return "tryBetter"
    return "tryLonger" if graded.is_proved else "tryUnproved"


def puzzle(variant: str, strokes: int) -> str | None:
    """The code of a random puzzle; `None` if none was found in time."""
    try:
        found = solver.find_puzzle(variant, strokes, timeout=SECONDS_FOR_A_DEAL)
    except NoDealFoundError:
        return None
    return formats.write_code(found.game)


def aim(save: str, language: str) -> Data | None:
    """What a puzzle asks of the player; `None` if a link holds some other game."""
    game = formats.read_game(save)
    par = _par(game, playing.SECONDS)
    if game.turns or not game.autoplay or not par.is_proved or not par.strokes:
        return None
    sentence = solver.Puzzle(game, par.moves).describe(Words(language))
    return {"strokes": par.strokes, "sentence": sentence}


def first_move(save: str) -> str | None:
    """The first move of a shortest win."""
    return next(map(str, _par(formats.read_game(save), playing.SECONDS).moves), None)


def way_back(save: str) -> playing.WayBack | None:
    game = formats.read_game(save)
    return playing.way_back(game, max_positions=POSITIONS_FOR_A_HINT)


def best_line(save: str, seconds: float) -> Data:
    """The fewest strokes known to win a game's deal, and whether they are its par."""
    game = formats.read_game(save)
    if game.is_won:
        best = playing.best_line(game, seconds, max_positions=POSITIONS_FOR_PAR)
        return {"strokes": best.strokes, "isPar": best.is_par}
    par = _par(game.deal, seconds)
    return {"strokes": par.strokes, "isPar": par.is_proved}


def _par(start: Game | Deal, seconds: float) -> solver.Par:
    return solver.par(start, max_positions=POSITIONS_FOR_PAR, timeout=seconds)
