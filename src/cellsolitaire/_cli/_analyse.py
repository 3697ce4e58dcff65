"""The `analyse` command: a deal's rating and par, and the mistakes in a game of it."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from .. import solver
from .._deal import Deal, hides_pack_order
from .._game import Game
from .._quoting import printable
from ..solver import Grade, GradedMove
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
    dealt = start.deal if isinstance(start, Game) else start
    # Autoplay can cost a stroke or a win, so it counts only if it was always on.
    autoplay = bool(game and game.autoplay and all(t.autoplay for t in game.turns))
    deal = Game(dealt, autoplay=autoplay)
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

    if dealt.number is None and not hides_pack_order(dealt.rules):
        dealt = Deal.identify(dealt) or dealt  # A board may be a numbered deal.
    title = dealt.rules.title + (f", deal {dealt.number}" if dealt.number else "")
    verdict, accuracy = joint_verdict(rating, par), solver.accuracy(grades or ())
    lines = [printable(title), f"verdict: {verdict}"]
    if rating.difficulty:
        more = "" if rating.is_proved else " or more"
        lines.append(f"{rating.describe()} Spare cells: {rating.spare_cells}{more}.")
    if par.strokes is not None:
        lines.append(par.describe())
    if game and review:
        verdict = review.verdict
        score = f"moves: {game.move_count}, strokes: {game.strokes}"
        if accuracy is not None:
            doubt = "" if all(g.is_proved for g in grades or ()) else ", not proved"
            score += f", accuracy: {accuracy:.0%}{doubt}"
        lines.append(f"this game ({score}): {review.describe()}")
        lines += _mistakes(grades or ())
    data = {
        "number": dealt.number,
        "verdict": verdict,
        "rating": rating.to_dict(),
        "par": par.to_dict(),
        "review": review and review.to_dict(),
        "grades": None if grades is None else [each.to_dict() for each in grades],
        "accuracy": accuracy,
    }
    return Answer("\n".join(lines), data, STATUS_FOR[verdict])


def _mistakes(grades: Sequence[GradedMove]) -> Iterator[str]:
    for number, graded in enumerate(grades, 1):
        if graded.grade in (Grade.WASTEFUL, Grade.LOSING):
            better = f" (better: {graded.better_move})" if graded.better_move else ""
            yield f"move {number}, {graded.move}{better}: {graded.describe()}"
    if unknown := sum(graded.grade is Grade.UNKNOWN for graded in grades):
        yield f"moves that could not be graded: {unknown}"
