"""Each reader's time and memory grow in proportion to what it reads."""

import contextlib
import gc
import json
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from yardsticks import Goals

from cellsolitaire import Deal, Game, ParseError, Position, Runs, formats, variants

# Ten times the text may cost this many times as much, which allows for noise.
GOAL = 15
DEAL = Deal.from_number("freecell", 1).position
# Four whole suits and nine spaces leave fc-solve's counts in the greatest doubt.
DOUBTFUL = Position.from_piles(
    variants.BAKERS_GAME.derive("doubtful", columns=13, runs=Runs.UNLIMITED),
    [[rank + suit for rank in "KQJT98765432A"] for suit in "CDHS"] + [[]] * 9,
)


def save(turns: int) -> str:
    """A game in which one card goes to a cell and back."""
    game = Game(Deal.from_position(DOUBTFUL)).play("1a").play("a1")
    data = json.loads(formats.write_game(game))
    return json.dumps({**data, "turns": data["turns"] * (turns // 2)})


def code(turns: int) -> str:
    return formats.write_code(formats.read_game(save(turns)))


def board(times: int) -> str:
    """A board, with comments above it to make it so many times as long."""
    text = formats.write_board(DEAL)
    return "# a comment\n" * ((times - 1) * len(text) // 12) + text


class Cost(NamedTuple):
    seconds: float
    # Python's collector begins its full passes only once many objects are alive. That
    # is a step in the cost of each turn, which would be mistaken for growth.
    seconds_uncollected: float
    peak_bytes: int


def cost(read: Callable[[str], object], text: str) -> Cost:
    """The least processor time of three runs, and the most memory held at once."""

    def run() -> float:
        gc.collect()
        began = time.process_time()
        with contextlib.suppress(ParseError):
            read(text)
        return time.process_time() - began

    seconds = min(run() for _ in range(3))
    gc.disable()
    uncollected = min(run() for _ in range(3))
    gc.enable()
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return Cost(seconds, uncollected, peak)


def main() -> None:
    read_board = partial(formats.read_board, rules="freecell")
    read_moves = partial(formats.read_moves, position=DOUBTFUL)
    cases: dict[str, tuple[Callable[[str], object], Callable[[int], str]]] = {
        "a board": (read_board, board),
        "400 repeated columns": (
            read_board,
            lambda n: ": KS QS JS TS 9S 8S 7S\n" * 400 * n,
        ),
        "100 moves": (read_moves, lambda n: "1a a1 " * 50 * n),
        "10,000 moves": (read_moves, lambda n: "1a a1 " * 5000 * n),
        "10,000 moves in doubt": (
            read_moves,
            lambda n: "15 26 37 " + "4a a4 " * 5000 * n,
        ),
        "a board and 4,000 pairs of accents": (
            read_board,
            lambda n: board(1) + "\u0301\u0316" * 4000 * n,
        ),
        "200,000 wide characters": (read_moves, lambda n: "\ufdfa" * 200_000 * n),
        "a million empty lists": (formats.read_game, lambda n: "[" + "[]," * 10**6 * n),
        "a code of 3,000 turns": (formats.read_code, lambda n: code(3000 * n)),
        "a save of 100 turns": (formats.read_game, lambda n: save(100 * n)),
        "a save of 10,000 turns": (formats.read_game, lambda n: save(10_000 * n)),
    }
    goals = Goals()
    for name, (read, text) in cases.items():
        usual, tenfold = (cost(read, text(n)) for n in (1, 10))
        for label, each in {name: usual, "ten times that": tenfold}.items():
            memory = f"{each.peak_bytes / 1000:,.0f} kB"
            print(f"{label}: {each.seconds * 1000:,.1f} ms, {memory}")
        growth = tenfold.seconds_uncollected / usual.seconds_uncollected
        goals.at_most("  growth of time, with the collector paused", growth, GOAL)
        goals.at_most("  growth of memory", tenfold.peak_bytes / usual.peak_bytes, GOAL)
    goals.exit()


if __name__ == "__main__":
    main()
