"""Time ratings, hints, grades and puzzles: python benchmarks/analysis.py [GAME...]"""

import itertools
import math
import statistics
import sys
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
GRADED_GAMES, GRADING_BUDGET = 30, 200_000
HINTED_GAMES, PUZZLE_STROKES = 10, 5
# A second, where a ply takes 40 microseconds.
A_SECOND = 25_000
Given = TypeVar("Given")


def mean_plies(
    label: str, work: Callable[[Given], object], cases: Iterable[Given]
) -> float:
    """Print the mean time, and return it as a multiple of python-chess's ply."""
    plies, times = [], []
    for case in cases:
        # Between the cases, so that both meet the same changes in the machine's speed.
        plies.append(chess_ply(games=3))
        began = time.perf_counter()
        work(case)
        times.append(time.perf_counter() - began)
    print(f"  {label}: {statistics.mean(times) * 1e3:.2f} ms")
    return statistics.mean(times) / statistics.mean(plies)


def time_ratings(name: str, goals: Goals) -> None:
    found: list[solver.Rating] = []
    deals = (Deal.from_number(name, number) for number in NUMBERS)
    plies = mean_plies("rate", lambda deal: found.append(solver.rate(deal)), deals)
    goals.at_most("  rate, in plies", plies, 750 if name == "freecell" else 150)
    goals.at_most("  ratings not proved", sum(not each.is_proved for each in found), 0)


def time_deals(name: str, level: solver.Difficulty, goals: Goals) -> None:
    def find(seed: int) -> Deal:
        return solver.winnable_deal(name, Random(seed), difficulty=level)

    plies = mean_plies(f"{level.value} deal", find, SEEDS)
    goals.at_most(f"  {level.value} deal, in plies", plies, A_SECOND)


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
    mean_plies(f"review of {turns:.0f} turns on average", solver.review, games)
    beyond = []
    for game in games:
        with mock.patch.object(_review, "decide", wraps=_review.decide) as search:
            assert solver.review(game).losing_turn
        beyond.append(search.call_count - math.ceil(math.log2(len(game.turns) + 1)))
    goals.at_most("  its most searches beyond log2 of the turns", max(beyond), 1)


def time_grades(name: str, goals: Goals, *, autoplay: bool) -> None:
    """Race `grade_game` against a loop that finds par before every move."""
    starts = (Game.new(name, number, autoplay=autoplay) for number in NUMBERS)
    lines = ((game, moves) for game in starts if (moves := solver.solve(game).moves))
    loop_time = our_time = 0.0
    loop_proved = our_proved = move_count = 0
    for game, moves in itertools.islice(lines, GRADED_GAMES):
        began, proved = time.perf_counter(), []
        for move in moves:
            proved.append(solver.par(game, max_positions=GRADING_BUDGET).is_proved)
            game = game.play(move)
        between = time.perf_counter()
        grades = solver.grade_game(game, max_positions=GRADING_BUDGET)
        our_time += time.perf_counter() - between
        loop_time += between - began
        # The loop proves a move's waste when it proves par before and after it.
        loop_proved += sum(map(all, itertools.pairwise([*proved, True])))
        our_proved += sum(graded.is_proved for graded in grades)
        move_count += len(moves)
    ours, loop = (each / GRADED_GAMES * 1e3 for each in (our_time, loop_time))
    print(
        f"  grade_game, autoplay {'on' if autoplay else 'off'}: {ours:.0f} ms, proving "
        f"{our_proved} of {move_count} moves; the loop: {loop:.0f} ms, {loop_proved}"
    )
    # With autoplay on the loop has half as many moves, and there is no goal for time.
    if not autoplay:
        goals.at_most("  grade_game / the loop", our_time / loop_time, 1 / 2)
    goals.at_most("  moves that it proves fewer", loop_proved - our_proved, 0)


def time_hints(name: str, goals: Goals) -> None:
    """Follow default hints to the win, and compare their strokes with par."""
    starts = (Game.new(name, number, autoplay=True) for number in NUMBERS)
    winnable = (game for game in starts if solver.solve(game).moves)
    seconds, hints, over_par = 0.0, 0, []
    for start in itertools.islice(winnable, HINTED_GAMES):
        game, began = start, time.perf_counter()
        while move := solver.hint(game).move:
            game = game.play(move)
        seconds, hints = seconds + time.perf_counter() - began, hints + game.move_count
        best = solver.par(start, max_positions=GRADING_BUDGET)
        over_par.append(game.strokes - best.strokes)
    print(f"  hint: {seconds / hints * 1e3:.2f} ms")
    goals.at_most("  strokes over par, following hints", statistics.mean(over_par), 1)


def plain_puzzle(name: str, rng: Random) -> Game:
    """Find a deal's par, and grade the position near its end, deal after deal."""
    while True:
        game = Game(Deal.random(name, rng), autoplay=True)
        best = solver.par(game)
        for move in best.moves:
            if move.is_stroke and best.strokes - game.strokes == PUZZLE_STROKES:
                grades = [each.grade for each in solver.grade_moves(game)]
                if len(grades) >= 5 and grades.count(solver.Grade.BEST) == 1:
                    return game
            game = game.play(move)


def time_puzzles(name: str, goals: Goals) -> None:
    ours = plain = 0.0
    for seed in SEEDS:
        began = time.perf_counter()
        solver.find_puzzle(name, PUZZLE_STROKES, Random(seed))
        between = time.perf_counter()
        plain_puzzle(name, Random(seed))
        ours, plain = ours + between - began, plain + time.perf_counter() - between
    ours, plain = (each / len(SEEDS) * 1e3 for each in (ours, plain))
    print(f"  find_puzzle: {ours:.0f} ms; the plain way: {plain:.0f} ms")
    goal = 1 / 5 if name == "freecell" else 1
    goals.at_most("  find_puzzle / the plain way", ours / plain, goal)


if __name__ == "__main__":
    goals = Goals()
    print(f"{solver.BACKEND} search; a python-chess ply: {chess_ply() * 1e6:.0f} us")
    for name in sys.argv[1:] or GAMES:
        print(name)
        time_ratings(name, goals)
        for level in solver.Difficulty:
            time_deals(name, level, goals)
        time_reviews(name, goals)
        time_grades(name, goals, autoplay=False)
        time_grades(name, goals, autoplay=True)
        time_hints(name, goals)
        time_puzzles(name, goals)
    goals.exit()
