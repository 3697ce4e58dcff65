"""The terminal and desktop games' searches, with their answers in words."""

import math

import playing

from cellsolitaire import Deal, Game, NoDealFoundError, Rules, Words, solver

WORDS = Words()
SECONDS_FOR_PAR = 4  # The player did not ask for par, so keep the wait short.
# Trying another deal is quicker than settling one that needs more than this.
POSITIONS_A_DEAL = 100_000


def new_deal(rules: Rules, kind: str) -> tuple[Deal, str]:
    """A deal of one of `playing.DEAL_KINDS`, or else the nearest that can be had."""
    if kind == "random":
        return Deal.random(rules), "This deal was left to chance."
    level = playing.LEVELS.get(kind)
    try:
        deal = solver.winnable_deal(
            rules,
            difficulty=level,
            max_positions=POSITIONS_A_DEAL,
            timeout=playing.SECONDS,
        )
    except NoDealFoundError:
        if level is None:
            warning = "No winnable deal turned up, so this one may be lost."
            return Deal.random(rules), warning
        deal, news = new_deal(rules, "winnable")
        return deal, f"No {kind} deal turned up. {news}"
    return deal, f"This deal is {kind}." if level else "This deal can be won."


def mistakes(
    game: Game, deadline: solver.Deadline, most: int | None = None
) -> list[str]:
    """A line for each move that wasted strokes or lost the game, in the order played.

    If there are more than `most`, the worst are chosen.
    """
    grades = solver.grade_game(game, timeout=deadline)
    found = [
        (number, graded)
        for number, graded in enumerate(grades, 1)
        if graded.grade in (solver.Grade.WASTEFUL, solver.Grade.LOSING)
    ]
    # A losing move has no number of wasted strokes, and is the worst of all.
    worst = sorted(found, key=lambda pair: -(pair[1].wasted or math.inf))[:most]
    lines = []
    for number, graded in sorted(worst):
        card = WORDS.card(graded.position.cards_for(graded.move)[0])
        lines.append(f"Move {number} ({graded.move}, {card}): {graded.describe(WORDS)}")
    if len(found) > len(worst):
        lines.append(f"Those are the worst {len(worst)} of {len(found)} mistakes.")
    if not found:
        lines.append("No mistake was found.")
    if grades and grades[0].grade is solver.Grade.HOPELESS:
        lines.append("This deal could not be won from the start.")
    if unjudged := sum(graded.grade is solver.Grade.UNKNOWN for graded in grades):
        lines.append(f"Moves that could not be judged in time: {unjudged}.")
    return lines


def gone_back(game: Game, way: playing.WayBack | None) -> tuple[Game, str]:
    """The game after `playing.way_back`'s answer, and what to tell the player."""
    if way is None:
        return game, "No win was found from any earlier turn."
    condition = "" if way.autoplay == game.autoplay else ", with autoplay off"
    news = f"From here the game can still be won{condition}."
    return playing.go_back(game, way), news


def against_par(won: Game, deadline: solver.Deadline) -> str:
    best = playing.best_line(won, deadline)
    name = "Par" if best.is_par else "The best line known"
    return f"Strokes: {won.strokes}. {name}: {best.strokes}."
