"""Time ratings, deals by difficulty and reviews: python benchmarks/analysis.py"""

import math
import statistics
import time
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar
from unittest import mock

from yardsticks import Goals, chess_ply

from cellsolitaire import Deal, Game, solver
from cellsolitaire.solver import _review

GAMES = ("bakers-game", "penguin", "freecell", "eight-off", "seahaven")
NUMBERS = range(1, 201)
SEEDS = range(20)
LOST_GAMES = 30
# A second, where a ply takes 40 microseconds.
A_SECOND = 25_000
Given = TypeVar("Given")


def mean_plies(work: Callable[[Given], object], cases: Iterable[Given]) -> float:
    plies, times = [], []
    for case in cases:
        # Between the cases, so that both meet the same changes in the machine's speed.
        plies.append(chess_ply(games=3))
        began = time.perf_counter()
        work(case)
        times.append(time.perf_counter() - began)
    return statistics.mean(times) / statistics.mean(plies)


def time_ratings(name: str, goals: Goals) -> None:
    found: list[solver.Rating] = []
    deals = (Deal.from_number(name, number) for number in NUMBERS)
    plies = mean_plies(lambda deal: found.append(solver.rate(deal)), deals)
    goals.at_most("  rate, in plies", plies, 750 if name == "freecell" else 150)
    goals.at_most("  ratings not proved", sum(not each.is_proved for each in found), 0)


def time_deals(name: str, level: solver.Difficulty, goals: Goals) -> None:
    def find(seed: int) -> Deal:
        return solver.winnable_deal(name, Random(seed), difficulty=level)

    goals.at_most(f"  {level.value} deal, in plies", mean_plies(find, SEEDS), A_SECOND)


def thrown_away(name: str, rng: Random) -> Game:
    """A winnable deal, played well for a while and then at random until it is lost."""
    while True:
        game = Game(solver.winnable_deal(name, rng), autoplay=True)
        for move in solver.solve(game).moves[: rng.randrange(20)]:
            game = game.play(move)
        while game.legal_moves() and game.move_count < 200:
            game = game.play(rng.choice(game.legal_moves()))
        if solver.solve(game).verdict is solver.Verdict.UNWINNABLE:
            return game


def time_reviews(name: str, goals: Goals) -> None:
    rng = Random(1)
    games = [thrown_away(name, rng) for _ in range(LOST_GAMES)]
    turns = statistics.mean(len(game.turns) for game in games)
    plies = mean_plies(solver.review, games)
    print(f"  review of {turns:.0f} turns on average, in plies: {plies:.0f}")
    beyond = []
    for game in games:
        with mock.patch.object(_review, "decide", wraps=_review.decide) as search:
            assert solver.review(game).losing_turn
        beyond.append(search.call_count - math.ceil(math.log2(len(game.turns) + 1)))
    goals.at_most("  its most searches beyond log2 of the turns", max(beyond), 1)


if __name__ == "__main__":
    goals = Goals()
    print(f"{solver.BACKEND} search; a python-chess ply: {chess_ply() * 1e6:.0f} us")
    for name in GAMES:
        print(name)
        time_ratings(name, goals)
        for level in solver.Difficulty:
            time_deals(name, level, goals)
        time_reviews(name, goals)
    goals.exit()
