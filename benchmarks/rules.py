"""Time a ply, what bots call, the import and a long game.

    python benchmarks/rules.py [FOLDER]

Given a folder that holds the source of release 0.1.0, it also times that release's ply
and its Gymnasium example, beside today's.
"""

import importlib
import os
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from unittest import mock

from soliterm.engine import Solitaire, new_solitaire
from yardsticks import PLIES, Goals, chess_ply, seconds_per_ply

from cellsolitaire import Deal, Game, Move, Position, solver

ROOT = Path(__file__).resolve().parent.parent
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


# Some work, which returns how many things it did.
Job = Callable[[], int]


def microseconds(*jobs: Job) -> list[float]:
    """The least processor time that each job takes for one thing. They take turns."""

    def timed(job: Job) -> float:
        began = time.process_time()
        things = job()
        return (time.process_time() - began) / things * 1e6

    rounds = [list(map(timed, jobs)) for _ in range(4 * ROUNDS)]
    return list(map(min, zip(*rounds, strict=True)))


def calls(function: Callable[..., object], arguments: Sequence[tuple]) -> Job:
    def job() -> int:
        for each in arguments:
            function(*each)
        return len(arguments)

    return job


def ply(position: Position, move: Move) -> None:
    position.legal_moves()
    position.play(move)


def winning_line(position: Position) -> Sequence[Move]:
    return solver.solve(position).moves


def random_line(position: Position) -> Sequence[Move]:
    rng, line = random.Random(position.to_bytes()), []
    while len(line) < PLIES and (moves := position.legal_moves()):
        line.append(rng.choice(moves))
        position = position.play(line[-1])
    return line


# Positions are more open along a win, and have more moves.
LINES = {"in random play": random_line, "along winning lines": winning_line}


def along(
    line_from: Callable[[Position], Sequence[Move]], kind: type[Deal] = Deal
) -> list[tuple[Position, Move]]:
    """Each position of a line from each deal, with its move, in any release's types."""
    pairs = []
    for number in NUMBERS[:30]:
        position = kind.from_number("freecell", number).position
        for move in line_from(Deal.from_number("freecell", number).position):
            [same] = (m for m in position.legal_moves() if str(m) == str(move))
            pairs.append((position, same))
            position = position.play(same)
    return pairs


def bots(goals: Goals) -> None:
    for where, line_from in LINES.items():
        pairs = along(line_from)
        alone = [(position,) for position, _ in pairs]
        whole, moves, mask, piles, packed = microseconds(
            calls(ply, pairs),
            calls(Position.legal_moves, alone),
            calls(Position.action_mask, alone),
            calls(
                Position.from_piles, [(p.rules, p.columns, p.cells) for (p,) in alone]
            ),
            calls(Position.from_bytes, [(p.rules, p.to_bytes()) for (p,) in alone]),
        )
        print(
            f"us {where}: a ply {whole:.1f}, legal_moves {moves:.1f}, action_mask "
            f"{mask:.1f}, from_piles {piles:.1f}, from_bytes {packed:.1f}"
        )
        goals.at_most(f"action_mask / legal_moves {where}", mask / moves, 1.5)
        goals.at_most(f"from_bytes / from_piles {where}", packed / piles, 1 / 3)


def gym_example(folder: Path) -> ModuleType:
    """The Gymnasium example in a folder of source, on that folder's own library."""
    path = [str(folder / "src"), str(folder / "examples"), *sys.path]
    importlib.import_module("gymnasium")  # Both share this and NumPy.
    with mock.patch.dict(sys.modules), mock.patch.object(sys, "path", path):
        for name in [name for name in sys.modules if name.startswith("cellsolitaire")]:
            del sys.modules[name]
        with warnings.catch_warnings(action="ignore"):  # Both register one name.
            example = importlib.import_module("gym_env")
        for module in (example, sys.modules["cellsolitaire"]):
            if not Path(str(module.__file__)).is_relative_to(folder):
                sys.exit(f"{folder} holds no source of {module.__name__}")
    return example


def gym_steps(example: ModuleType) -> Job:
    """Episodes with their resets. The random legal actions are chosen beforehand."""
    env = example.SolitaireEnv("freecell", max_steps=PLIES)
    rng, episodes = random.Random(1), {number: [] for number in NUMBERS[:40]}
    for number, actions in episodes.items():
        env.reset(options={"deal": number})
        is_over = False
        while not is_over:
            actions.append(rng.choice(env.action_masks().nonzero()[0]))
            is_over = any(env.step(actions[-1])[2:4])

    def job() -> int:
        for number, actions in episodes.items():
            env.reset(options={"deal": number})
            for action in actions:
                env.step(action)
        return sum(map(len, episodes.values()))

    return job


def beside_release(folder: Path, goals: Goals) -> None:
    examples = gym_example(ROOT), gym_example(folder.resolve())
    for where, line_from in LINES.items():
        jobs = (calls(ply, along(line_from, each.Deal)) for each in examples)
        now, then = microseconds(*jobs)
        print(f"us a ply {where}: now {now:.1f}, in 0.1.0 {then:.1f}")
        goals.at_most(f"ply / 0.1.0's {where}", now / then, 1)
    now, then = microseconds(*map(gym_steps, examples))
    print(f"Gymnasium steps a second: now {1e6 / now:,.0f}, in 0.1.0 {1e6 / then:,.0f}")
    goals.at_most("Gymnasium step / 0.1.0's", now / then, 1 / 2)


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
    for measure in (plies, bots, imports, long_game):
        measure(goals)
    if sys.argv[1:]:
        beside_release(Path(sys.argv[1]), goals)
    goals.exit()
