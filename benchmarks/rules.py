"""Time a ply, the import and a long game: python benchmarks/rules.py"""

import os
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc

from soliterm.engine import Solitaire, new_solitaire
from yardsticks import PLIES, Goals, chess_ply, seconds_per_ply

from cellsolitaire import Deal, Game, Position

NUMBERS = range(1, 401)
ROUNDS = 5


def our_playout(position: Position, rng: random.Random) -> int:
    for ply in range(PLIES):
        moves = position.legal_moves()
        if not moves:
            return ply
        position = position.play(rng.choice(moves))
    return PLIES


def soliterm_playout(game: Solitaire, rng: random.Random) -> int:
    for ply in range(PLIES):
        moves = game.legal_moves()
        if not moves:
            return ply
        game.attempt_move(*rng.choice(moves))
    return PLIES


def plies(goals: Goals) -> None:
    deals = [Deal.from_number("freecell", number).position for number in NUMBERS]
    rounds = [
        (
            seconds_per_ply(deals, our_playout),
            chess_ply(len(NUMBERS)),
            seconds_per_ply(
                [new_solitaire("freecell", number) for number in NUMBERS],
                soliterm_playout,
            ),
        )
        for _ in range(ROUNDS)
    ]
    ours, chess, soliterm = (min(times) * 1e6 for times in zip(*rounds, strict=True))
    print(
        f"us a ply: ours {ours:.1f}, python-chess {chess:.1f}, soliterm {soliterm:.0f}"
    )
    goals.at_most("ply / python-chess's", ours / chess, 1 / 3)
    goals.at_most("ply / soliterm's", ours / soliterm, 1 / 40)


def import_time(module: str) -> float:
    """The quickest import in milliseconds, from bytecode as after an install."""
    code = (
        f"from time import perf_counter as now; began = now(); import {module}; "
        "print(now() - began)"
    )
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"PYTHONPYCACHEPREFIX": cache}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-c", code]
        runs = (subprocess.check_output(command, env=env) for _ in range(20))
        return min(map(float, runs)) * 1e3


def imports(goals: Goals) -> None:
    ours, attrs = import_time("cellsolitaire"), import_time("attrs")
    print(f"ms to import: ours {ours:.1f}, attrs {attrs:.1f}")
    goals.at_most("import / attrs's", ours / attrs, 2)


def shuffle(game: Game, turns: int) -> Game:
    """Carry the exposed card of column 2 to a cell and back, again and again."""
    there, back = map(game.position.parse_move, ("2a", "a2"))
    for _ in range(turns // 2):
        game = game.play(there).play(back)
    return game


def turn_time(game: Game) -> float:
    times = []
    for _ in range(200):
        began = time.perf_counter()
        shuffle(game, 100)
        times.append(time.perf_counter() - began)
    return min(times) / 100 * 1e6


def long_game(goals: Goals) -> None:
    early = shuffle(Game.new("bakers-game", 1).play("72"), 10)
    tracemalloc.start()
    late = shuffle(early, 100_000)
    memory = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    first, last = turn_time(early), turn_time(late)
    print(f"us a turn: {first:.1f} at turn 10, {last:.1f} at turn 100,000")
    goals.at_most("late turn / early turn", last / first, 1.1)
    goals.at_most("bytes a turn", memory / 100_000, 1000)


if __name__ == "__main__":
    goals = Goals()
    for measure in (plies, imports, long_game):
        measure(goals)
    goals.exit()
