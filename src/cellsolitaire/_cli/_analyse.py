"""The `analyse` command: a deal's rating and par, and the mistakes in a game of it."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Sequence

from .. import solver
from .._deal import Deal, hides_pack_order
from .._game import Game
from .._quoting import printable
from ..solver import Grade, GradedMove, Par, Rating, Review, Verdict
from ..solver._deal_analysis import joint_verdict
from ..solver._grades import POSITIONS_EACH
from ..solver._search.budget import time_shares
from ._commands import STATUS_FOR, Answer
from ._inputs import read_start
from ._progress import progress


def analyse(options: Namespace) -> Answer:
    """give a deal's difficulty and par, and the mistakes in a saved game or a code"""
    start = read_start(options)
    game = start if isinstance(start, Game) else None
    deal = game.restart() if game else start
    most, shares = options.max_positions, time_shares(options.timeout, 4 if game else 2)
    with progress("reviewing") as say:
        review = game and solver.review(game, max_positions=most, timeout=next(shares))
        say("rating")
        rating = solver.rate(deal, max_positions=most, timeout=next(shares))
        say("looking for par")
        par = solver.par(deal, max_positions=most, timeout=next(shares))
        say("grading")
        # This budget is spent on every position of the game, so it is kept small.
        most = min(most, POSITIONS_EACH)
        grades = game and solver.grade_game(
            game, max_positions=most, timeout=next(shares)
        )

    dealt = joint_verdict(rating, par)
    number = _number_of(start.deal if isinstance(start, Game) else start)
    title = printable(start.rules.title) + (f", deal {number}" if number else "")
    lines = [title, f"verdict: {dealt.value}", *_difficulty(rating), *_par(par)]
    if game and review:
        lines += [*_outcome(game, review), *_mistakes(grades or ())]
    verdict = review.verdict if review else dealt
    data = {
        "number": number,
        "verdict": verdict.value,
        "rating": rating.to_dict(),
        "par": par.to_dict(),
        "review": review and review.to_dict(),
        "grades": None if grades is None else [each.to_dict() for each in grades],
    }
    return Answer("\n".join(lines), data, STATUS_FOR[verdict])


def _number_of(deal: Deal) -> int | None:
    """A deal's number, even if the deal was read from a board."""
    if deal.number is None and not hides_pack_order(deal.rules):
        deal = Deal.identify(deal) or deal
    return deal.number


def _mistakes(grades: Sequence[GradedMove]) -> Iterator[str]:
    for number, graded in enumerate(grades, 1):
        if graded.grade in (Grade.WASTEFUL, Grade.LOSING):
            better = f" (better: {graded.better_move})" if graded.better_move else ""
            yield f"move {number}, {graded.move}{better}: {graded.describe()}"
    if unknown := sum(graded.grade is Grade.UNKNOWN for graded in grades):
        yield f"moves that could not be graded: {unknown}"


def _difficulty(rating: Rating) -> Iterator[str]:
    if rating.difficulty:
        more = "" if rating.is_proved else " or more"
        is_settled = rating.is_proved or rating.difficulty is solver.Difficulty.EASY
        level = rating.difficulty.value + ("" if is_settled else " or easier")
        yield f"difficulty: {level} (spare cells: {rating.spare_cells}{more})"


def _par(par: Par) -> Iterator[str]:
    if par.strokes is not None:
        doubt = "" if par.is_proved else f"from {par.at_least} to "
        yield f"par: {doubt}{par.strokes}"


def _outcome(game: Game, review: Review) -> Iterator[str]:
    now = "won" if game.is_won else review.verdict.value
    yield f"this game: {now} (moves: {game.move_count}, strokes: {game.strokes})"
    last, turn = review.last_winnable, review.losing_turn
    if last is None or review.verdict is Verdict.WINNABLE:
        return
    if turn is None:
        yield f"last win found: after move {last.move_count}"
    elif turn.move is None:
        yield f"lost by: autoplay, after move {last.move_count}"
    else:
        yield f"lost by: move {last.move_count + 1}, {turn.move}"
