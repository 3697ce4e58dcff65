"""What a command answers with, and the commands that are too short for a file each.

A function's name is that of its command, and its docstring is its line in the help.
"""

import functools
from argparse import Namespace
from contextlib import suppress
from typing import NamedTuple

from .. import formats, solver, svg
from .._arguments import integer_in
from .._deal import Deal
from .._errors import NoDealFoundError, ParseError, SetupError
from .._game import Game
from .._quoting import printable
from ..variants import get, names
from ._ending import Status, report
from ._inputs import naming_file, read_file, read_rules, read_start
from ._progress import progress

STATUS_FOR = {
    solver.Verdict.WINNABLE: Status.SUCCESS,
    solver.Verdict.UNWINNABLE: Status.LOST,
    solver.Verdict.UNKNOWN: Status.UNKNOWN,
}


class Answer(NamedTuple):
    text: str | None  # None if there is nothing left to write.
    data: object  # For --json.
    status: Status = Status.SUCCESS


def variants(options: Namespace) -> Answer:
    """list the variants, including those from plug-ins"""
    known = [get(name) for name in names()]
    width = max(len(rules.name) for rules in known)
    text = "\n".join(
        printable(f"{rules.name:{width}}  {rules.title}") for rules in known
    )
    return Answer(text, [{"name": rules.name, "title": rules.title} for rules in known])


def deal(options: Namespace) -> Answer:
    """show a numbered deal"""
    position = Deal.from_number(read_rules(options), options.number).position
    draw = (
        svg.board if options.svg else formats.write_board if options.fc_solve else str
    )
    return Answer(draw(position), {"number": options.number, **position.to_dict()})


def solve(options: Namespace) -> Answer:
    """find a win, or prove that there is none"""
    start = read_start(options)
    with progress("searching"):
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


def puzzle(options: Namespace) -> Answer:
    """find an ending that only one first move wins in so many strokes"""
    rules, count = read_rules(options), integer_in(options.count, "--count", 1, 10**6)
    strokes, texts, data, status = options.strokes, [], [], Status.SUCCESS
    try:
        with progress("searching") as say:
            for done in range(1, count + 1):
                found = solver.find_puzzle(rules, strokes, timeout=options.timeout)
                board, code = found.game.position, formats.write_code(found.game)
                texts.append(f"{board}\n\n{found.describe()}\ncode: {code}")
                data.append(found.to_dict() | {"code": code})
                say(f"{done:,} of {count:,} puzzles")
    except (NoDealFoundError, KeyboardInterrupt) as error:
        status = report(error)  # Those found so far are still written.
    return Answer("\n\n".join(texts) or None, data, status)


def check(options: Namespace) -> Answer:
    """replay a solution, and say whether it wins"""
    if options.start == options.moves == "-":
        raise SetupError("the board and the moves cannot both come from standard input")
    start = read_start(options)
    game = start if isinstance(start, Game) else Game(start)
    content = read_file(options.moves)
    with naming_file(options.moves):
        moves = formats.read_moves(content, game, dialect=options.dialect)
    end = functools.reduce(Game.play, moves, game)
    added = end.is_won and not _wins_as_written(content, game)
    outcome = "wins" if end.is_won else "does not win"
    outcome += ", but only with automatic moves added" if added else ""
    home_count = end.position.home_count
    data = {"won": end.is_won, "needs_automatic_moves": added, "home_count": home_count}
    return Answer(
        f"The line {outcome} (moves: {len(moves)}, cards home: {home_count}).",
        data | {"moves": list(map(str, moves))},
        Status.SUCCESS if end.is_won else Status.LOST,
    )


def _wins_as_written(content: bytes, game: Game) -> bool:
    for dialect in formats.Dialect.EXPLICIT, formats.Dialect.FC_SOLVE:
        with suppress(ParseError):
            moves = formats.read_moves(content, game, dialect=dialect)
            if functools.reduce(Game.play, moves, game).is_won:
                return True
    return False
