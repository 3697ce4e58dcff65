"""What the command accepts."""

from argparse import ArgumentParser
from typing import Any, NoReturn

from .. import __version__
from .._quoting import printable
from ..formats import Dialect, Layout
from ..solver import BACKEND, MAX_POSITIONS
from ._analyse import analyse
from ._commands import check, deal, puzzle, solve, variants
from ._inputs import read_deal_number
from ._survey import survey

_RULES, _LIMITS = "rules --cells --columns", "--timeout --max-positions"
# Each command's arguments. Of those that are joined by "|", only one may be given.
_COMMANDS = {
    variants: "--json",
    deal: f"{_RULES} number --svg|--fc-solve|--json",
    solve: f"{_RULES} start --layout --shorten {_LIMITS} --json",
    check: f"{_RULES} start --layout moves --dialect --json",
    analyse: f"{_RULES} start --layout {_LIMITS} --json",
    puzzle: f"{_RULES} --strokes --count --timeout --json",
    survey: f"{_RULES} first last --json|--csv --output --rating --par --autoplay "
    f"--jobs {_LIMITS}",
}
_HELP = {
    "rules": "a variant's name, such as freecell; the variants command lists them",
    "--cells": "play with N cells instead of the variant's own number",
    "--columns": "play with N columns instead of the variant's own number",
    "number": "a deal number, such as 617; ms617 is the same",
    "--svg": "write an SVG picture",
    "--fc-solve": "write a board that fc-solve can read",
    "--json": "write JSON",
    "start": "a deal number, a file with a board or a saved game, a game code from a "
    "link, or - for standard input",
    "--layout": "whether a board file has a line for each column, a line for each row, "
    "or the whole pack in dealing order (default: detect it)",
    "--shorten": "search longer, to find a shorter win",
    "--timeout": "give up after this many seconds; for several deals, on each",
    "--max-positions": "give up a search after N positions (default: %(default)s)",
    "moves": "a file with the solution, or - for standard input",
    "--dialect": "what the moves leave out: nothing (explicit), how many cards move "
    "(fc-solve), or the automatic moves (the two kinds of catalogue). By default, each "
    "is tried",
    "--strokes": "how many strokes the shortest win has",
    "--count": "how many puzzles to find (default: 1)",
    "first": "the first deal number",
    "last": "the last deal number",
    "--csv": "write a row for each deal as soon as it is ready, instead of a summary",
    "--output": "write those rows to a file; if it has some already, continue it",
    "--rating": "add to each row how many cells the deal can spare, and its level",
    "--par": "add to each row the fewest strokes found (slow)",
    "--autoplay": "judge the deals with autoplay on",
    "--jobs": "use N processes (default: one for each available core)",
}
_COUNT = {"metavar": "N", "type": int}
# The arguments that take a value. Every other is a switch.
_VALUES: dict[str, dict[str, Any]] = {
    "rules": {"metavar": "VARIANT"},
    "start": {"metavar": "NUMBER|FILE|CODE"},
    "moves": {"metavar": "MOVES_FILE"},
    "number": {"metavar": "NUMBER", "type": read_deal_number},
    "first": {"metavar": "FIRST", "type": read_deal_number},
    "last": {"metavar": "LAST", "type": read_deal_number},
    "--cells": _COUNT,
    "--columns": _COUNT,
    "--jobs": _COUNT,
    "--strokes": {**_COUNT, "required": True},
    "--count": {**_COUNT, "default": 1},
    "--max-positions": {**_COUNT, "default": MAX_POSITIONS},
    "--timeout": {"metavar": "SECONDS", "type": float},
    "--layout": {"choices": [layout.value for layout in Layout]},
    "--dialect": {"choices": [dialect.value for dialect in Dialect]},
    "--output": {"metavar": "FILE"},
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parser() -> ArgumentParser:
    top = _Parser(
        prog="cellsolitaire",
        description="Deal, solve, check and analyse FreeCell and related solitaires.",
        epilog="A stroke is any move but one to a foundation, and par is the fewest "
        "strokes that win. Exit status: 0 for success or a win, 1 for a lost game or a "
        "solution that does not win, 2 for bad input, 3 if a search gave up.",
    )
    version = f"cellsolitaire {__version__} ({BACKEND} search)"
    top.add_argument("--version", action="version", version=version)
    commands = top.add_subparsers(metavar="COMMAND", required=True)
    for run, arguments in _COMMANDS.items():
        about = run.__doc__
        command = commands.add_parser(run.__name__, help=about, description=about)
        command.set_defaults(run=run)
        for names in arguments.split():
            group = command.add_mutually_exclusive_group() if "|" in names else command
            for name in names.split("|"):
                kind = _VALUES.get(name, {"action": "store_true"})
                group.add_argument(name, help=_HELP[name], **kind)
    return top
