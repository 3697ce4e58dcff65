"""Time a ply, what bots call, the Gymnasium example, the import and a long game.

A ply is listing the legal moves and playing one of them.
"""

import os
import random
import runpy
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from pathlib import Path

from soliterm.engine import Solitaire, new_solitaire
from yardsticks import PLIES, Goals, chess_ply, seconds_per_ply

from cellsolitaire import Deal, Game, Move, Position, solver

GYM_EXAMPLE = Path(__file__).resolve().parents[1] / "examples" / "gym_env.py"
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


# A job does some work, and returns how many calls or steps that was.
Job = Callable[[], int]


def microseconds(*jobs: Job) -> list[float]:
    """Each job's best processor time per call. They run in turn, to share any noise."""

    def timed(job: Job) -> float:
        began = time.process_time()
        count = job()
        return (time.process_time() - began) / count * 1e6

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
    line_from: Callable[[Position], Sequence[Move]],
) -> list[tuple[Position, Move]]:
    """Each position of a line from each deal, with the move that is played there."""
    pairs = []
    for number in NUMBERS[:30]:
        position = Deal.from_number("freecell", number).position
        for move in line_from(position):
            pairs.append((position, move))
            position = position.play(move)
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


def gym_steps() -> Job:
    """Episodes with their resets. The random legal actions are chosen beforehand."""
    env = runpy.run_path(str(GYM_EXAMPLE))["SolitaireEnv"]("freecell", max_steps=PLIES)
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


def gymnasium(goals: Goals) -> None:
    step, one_ply = microseconds(gym_steps(), calls(ply, along(random_line)))
    print(f"Gymnasium steps a second: {1e6 / step:,.0f}")
    goals.at_most("Gymnasium step / ply", step / one_ply, 5)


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
    for measure in (plies, bots, gymnasium, imports, long_game):
        measure(goals)
    goals.exit()
