"""The terminal and desktop games' searches, each answered with a sentence."""

import playing

from cellsolitaire import Deal, Game, NoDealFoundError, Rules, Words, solver

WORDS = Words()
SECONDS_FOR_PAR = 4  # Nobody asked for it, so it should not keep them long.

OUTLOOKS = {
    solver.Verdict.WINNABLE: "This game can be won.",
    solver.Verdict.UNWINNABLE: "This game cannot be won from here.",
    solver.Verdict.UNKNOWN: "No win was found in time, but there may be one.",
}


def new_deal(rules: Rules, kind: str) -> tuple[Deal, str]:
    """A deal of one of `playing.DEAL_KINDS`, or else the nearest that can be had."""
    if kind == "random":
        return Deal.random(rules), "This deal was left to chance."
    level = playing.LEVELS.get(kind)
    try:
        deal = solver.winnable_deal(rules, difficulty=level, timeout=playing.SECONDS)
    except NoDealFoundError:
        if level is None:
            warning = "No winnable deal turned up, so this one may be lost."
            return Deal.random(rules), warning
        deal, news = new_deal(rules, "winnable")
        return deal, f"No {kind} deal turned up. {news}"
    return deal, f"This deal is {kind}." if level else "This deal can be won."


def hint(game: Game) -> tuple[solver.Hint, str]:
    found = solver.hint(game, timeout=playing.SECONDS)
    return found, OUTLOOKS[found.verdict]


def way_back(game: Game) -> tuple[int, str]:
    """How many turns to undo, for a game that can still be won."""
    turns = playing.turns_to_undo(game)
    if turns is None:
        return 0, "No win was found from any earlier turn."
    return turns, "From here the game can still be won."


def against_par(won: Game) -> str:
    best = playing.best_line(won, SECONDS_FOR_PAR)
    name = "Par" if best.is_par else "The best line known"
    return f"Strokes: {won.strokes}. {name}: {best.strokes}."
