"""What a command answers with, and the commands that are too short for a file each.

The docstring of a command's function is its line in the help.
"""

from __future__ import annotations

import enum
from argparse import Namespace
from typing import NamedTuple

from .. import formats, solver, svg, variants
from .._deal import Deal
from .._errors import SetupError
from .._game import Game
from .._quoting import printable
from ._inputs import read_file, read_start
from ._progress import Progress


class Status(enum.IntEnum):
    """The command's exit status."""

    SUCCESS = 0
    LOST = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    CLOSED_PIPE = 141  # What a shell reports for a program that SIGPIPE ended.


STATUS_FOR = {
    solver.Verdict.WINNABLE: Status.SUCCESS,
    solver.Verdict.UNWINNABLE: Status.LOST,
    solver.Verdict.UNKNOWN: Status.UNKNOWN,
}


class Answer(NamedTuple):
    text: str | None  # None if the command has written its own output.
    data: object  # For --json.
    status: Status = Status.SUCCESS


class OutputError(OSError):
    """Standard output could not be written."""


def write_output(text: str) -> None:
    """Write the text in one piece, so that a kill leaves all of it or none."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        raise OutputError(*error.args) from None


def list_variants(options: Namespace) -> Answer:
    """list the variants, including those from plug-ins"""
    known = [variants.get(name) for name in variants.names()]
    width = max(len(rules.name) for rules in known)
    text = "\n".join(
        printable(f"{rules.name:{width}}  {rules.title}") for rules in known
    )
    return Answer(text, [{"name": rules.name, "title": rules.title} for rules in known])


def deal(options: Namespace) -> Answer:
    """show a numbered deal"""
    position = Deal.from_number(options.rules, options.number).position
    draw = (
        svg.board if options.svg else formats.write_board if options.fc_solve else str
    )
    return Answer(draw(position), {"number": options.number, **position.to_dict()})


def solve(options: Namespace) -> Answer:
    """find a win, or prove that there is none"""
    start = read_start(options)
    with Progress("searching"):
        found = solver.solve(
            start,
            max_positions=options.max_positions,
            timeout=options.timeout,
            shorten=options.shorten,
        )
    length = f"moves: {len(found.moves)}, " if found.moves else ""
    work = f"{length}positions searched: {found.positions_searched:,}"
    # A comment, so that the `check` command can read this output as it is.
    text = f"# {found.verdict.value} ({work})\n"
    text += formats.write_moves(found.moves, start)
    return Answer(text, found.to_dict(), STATUS_FOR[found.verdict])


def check(options: Namespace) -> Answer:
    """replay a solution, and say whether it wins"""
    if options.start == options.moves == "-":
        raise SetupError("the board and the moves cannot both come from standard input")
    start = read_start(options)
    dialect = options.dialect and formats.Dialect(options.dialect)
    moves = read_file(
        options.moves,
        lambda text: formats.read_moves(text, start, dialect=dialect),
    )
    game = start if isinstance(start, Game) else Game(start)
    for move in moves:
        game = game.play(move)
    home_count = game.position.home_count
    outcome = "wins" if game.is_won else "does not win"
    return Answer(
        f"The line {outcome} (moves: {len(moves)}, cards home: {home_count}).",
        {"won": game.is_won, "home_count": home_count, "moves": list(map(str, moves))},
        Status.SUCCESS if game.is_won else Status.LOST,
    )
