"""What each command does. A docstring here is the command's line of help."""

from __future__ import annotations

import enum
import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from .. import formats, solver, svg, variants
from .._arguments import plain, shown
from .._deal import Deal, deal_number
from .._errors import ParseError, SetupError
from .._position import Position, play_all
from ..formats._solutions import MAX_SOLUTION_SIZE
from ._progress import Progress
from ._workers import job_count, workers

_T = TypeVar("_T")
_MOST_LISTED = 20


class Status(enum.IntEnum):
    SUCCESS = 0
    LOST = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    # As shells report the signals.
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def list_variants(options: Namespace) -> Status:
    """list the variants, plug-ins too"""
    known = [variants.get(name) for name in variants.names()]
    width = max(len(rules.name) for rules in known)
    text = "\n".join(plain(f"{rules.name:{width}}  {rules.title}") for rules in known)
    _write(options, text, [{"name": r.name, "title": r.title} for r in known])
    return Status.SUCCESS


def deal(options: Namespace) -> Status:
    """show a numbered deal"""
    position = Deal.from_number(options.rules, options.number).position
    draw = (
        svg.board if options.svg else formats.write_board if options.fc_solve else str
    )
    _write(options, draw(position), {"number": options.number, **position.to_dict()})
    return Status.SUCCESS


def solve(options: Namespace) -> Status:
    """find a win, or prove that there is none"""
    position = _start(options)
    with Progress("searching"):
        found = solver.solve(
            position,
            max_positions=options.max_positions,
            timeout=options.timeout,
            shorten=options.shorten,
        )
    searched, moves = found.positions_searched, list(map(str, found.moves))
    length = f"moves: {len(moves)}, " if moves else ""
    # A comment, so that `check` can read all of this.
    text = f"# {found.verdict.value} ({length}positions searched: {searched:,})\n"
    text += formats.write_moves(found.moves, position)
    data = {
        "verdict": found.verdict.value,
        "moves": moves,
        "positions_searched": searched,
    }
    _write(options, text, data)
    if found.verdict is solver.Verdict.UNKNOWN:
        return Status.UNKNOWN
    return Status.SUCCESS if found.verdict is solver.Verdict.WINNABLE else Status.LOST


def check(options: Namespace) -> Status:
    """replay a solution, and say whether it wins"""
    if options.start == options.moves == "-":
        raise SetupError("the board and the moves cannot both come from standard input")
    start = _start(options)
    dialect = options.dialect and formats.Dialect(options.dialect)
    moves = _read(
        options.moves, lambda text: formats.read_moves(text, start, dialect=dialect)
    )
    end = play_all(start, moves)
    outcome = "wins" if end.is_won else "does not win"
    text = f"The line {outcome} (moves: {len(moves)}, cards home: {end.home_count})."
    data = {
        "won": end.is_won,
        "home_count": end.home_count,
        "moves": list(map(str, moves)),
    }
    _write(options, text, data)
    return Status.SUCCESS if end.is_won else Status.LOST


def survey(options: Namespace) -> Status:
    """solve a range of deals, for a win rate"""
    rules = variants.get(options.rules)
    first, last = deal_number(options.first), deal_number(options.last)
    if last < first:
        raise SetupError(f"the last deal, {last}, comes before the first, {first}")
    jobs = min(job_count(options.jobs), last - first + 1)
    with workers(jobs) as pool, Progress("starting") as progress:
        found = solver.survey(
            rules,
            range(first, last + 1),
            max_positions=options.max_positions,
            executor=pool,
            progress=lambda done, total: progress.say(f"{done:,} of {total:,} deals"),
            max_in_flight=4 * jobs,
        )
    low, high = found.interval
    lines = (
        f"{plain(rules.title)}, deals {first} to {last}",
        f"winnable: {len(found.winnable)}",
        f"unwinnable: {_counted(found.unwinnable)}",
        f"unknown: {_counted(found.unknown)}",
        f"rate: {found.rate:.4%} (95% interval: {low:.4%} to {high:.4%})",
    )
    data = {
        "rules": rules.name,
        "winnable": found.winnable,
        "unwinnable": found.unwinnable,
        "unknown": found.unknown,
        "rate": found.rate,
        "interval": found.interval,
    }
    _write(options, "\n".join(lines), data)
    return Status.UNKNOWN if found.unknown else Status.SUCCESS


def _counted(numbers: Sequence[int]) -> str:
    if 0 < len(numbers) <= _MOST_LISTED:
        return f"{len(numbers)} ({', '.join(map(str, numbers))})"
    return str(len(numbers))


def _start(options: Namespace) -> Position:
    rules = variants.get(options.rules)
    if re.fullmatch(r"[-+]?[0-9]{1,100}", options.start):
        return Deal.from_number(rules, int(options.start)).position
    return _read(options.start, lambda text: formats.read_board(text, rules))


def _read(name: str, reader: Callable[[bytes], _T]) -> _T:
    # Enough for either reader to see that a file is too large, even an endless one.
    enough = MAX_SOLUTION_SIZE + 1
    try:
        if name == "-":
            return reader(sys.stdin.buffer.read(enough) if sys.stdin else b"")
        with open(name, "rb") as file:
            return reader(file.read(enough))
    except OSError as error:
        raise SetupError(f"cannot read {shown(name)}: {error.strerror}") from None
    except ParseError as error:
        raise ParseError(
            f"{'standard input' if name == '-' else name}: {error}"
        ) from None


def _write(
    options: Namespace, text: str, data: Mapping[str, object] | Sequence[object]
) -> None:
    print(json.dumps(data) if options.json else text.rstrip("\n"))
