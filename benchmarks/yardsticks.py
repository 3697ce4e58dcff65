"""What the benchmarks share: a random playout, and python-chess to measure against."""

import random
import sys
import time
from collections.abc import Callable
from typing import TypeVar

import chess

PLIES = 50
State = TypeVar("State")


def seconds_per_ply(
    starts: list[State], playout: Callable[[State, random.Random], int]
) -> float:
    """Time `playout`, which returns how many plies it made, from every start."""
    rng = random.Random(1)
    began = time.perf_counter()
    plies = sum(playout(start, rng) for start in starts)
    return (time.perf_counter() - began) / plies


def chess_playout(board: chess.Board, rng: random.Random) -> int:
    for ply in range(PLIES):
        moves = list(board.legal_moves)
        if not moves:
            return ply
        board.push(rng.choice(moves))
    return PLIES


def chess_ply(games: int = 300) -> float:
    return seconds_per_ply([chess.Board() for _ in range(games)], chess_playout)


class Goals:
    """Prints each measured figure beside its goal, and fails if any is missed."""

    def __init__(self) -> None:
        self.missed = 0

    def at_most(self, what: str, measured: float, goal: float) -> None:
        self.missed += measured > goal
        outcome = "MISSED" if measured > goal else "ok"
        print(f"{what}: {measured:.4g} (goal: at most {goal:.4g}) {outcome}")

    def exit(self) -> None:
        sys.exit(bool(self.missed))
