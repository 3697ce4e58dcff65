"""What the command accepts."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NoReturn

from .. import __version__
from .._quoting import printable
from ..formats import Dialect, Layout
from ..solver import BACKEND, MAX_POSITIONS
from . import _analyse, _commands, _survey


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parser() -> ArgumentParser:
    top = _Parser(
        prog="cellsolitaire",
        description="Deal, solve, check and analyse the open cell solitaires.",
        epilog="Exit status: 0 for success or a win, 1 for a lost game or a line that "
        "does not win, 2 for bad input, 3 for an unknown verdict.",
    )
    version = f"cellsolitaire {__version__} ({BACKEND} search)"
    top.add_argument("--version", action="version", version=version)
    commands = top.add_subparsers(metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[Namespace], _commands.Answer]
    ) -> ArgumentParser:
        added = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        added.set_defaults(run=run)
        if name != "variants":
            added.add_argument("rules", metavar="RULES", help="a variant's name")
        return added

    variants = command("variants", _commands.list_variants)

    deal = command("deal", _commands.deal)
    deal.add_argument("number", metavar="NUMBER", type=int, help="a deal number")
    form = deal.add_mutually_exclusive_group()
    form.add_argument("--svg", action="store_true", help="write a picture")
    form.add_argument(
        "--fc-solve", action="store_true", help="write fc-solve's board text"
    )

    solve, check = command("solve", _commands.solve), command("check", _commands.check)
    analyse = command("analyse", _analyse.analyse)
    for each in (solve, check, analyse):
        about = "a deal number, a code, a board or save file, or - for standard input"
        each.add_argument("start", metavar="NUMBER|FILE|CODE", help=about)
        each.add_argument(
            "--layout",
            choices=[layout.value for layout in Layout],
            help="how a board file sets out its cards (default: whichever fits)",
        )
    solve.add_argument(
        "--shorten", action="store_true", help="spend a little longer, for fewer moves"
    )
    for each in (solve, analyse):
        each.add_argument(
            "--timeout", metavar="SECONDS", type=float, help="give up after so long"
        )
    check.add_argument(
        "moves", metavar="MOVES_FILE", help="a solution, or - for standard input"
    )
    dialects = [dialect.value for dialect in Dialect]
    check.add_argument("--dialect", choices=dialects, help="(default: try each)")

    survey = command("survey", _survey.survey)
    survey.add_argument(
        "first", metavar="FIRST", type=int, help="the first deal number"
    )
    survey.add_argument("last", metavar="LAST", type=int, help="the last deal number")
    survey.add_argument(
        "--jobs",
        metavar="N",
        type=int,
        help="processes to use (default: one for each core that it may use)",
    )

    for each in (solve, analyse, survey):
        each.add_argument(
            "--max-positions",
            metavar="N",
            type=int,
            default=MAX_POSITIONS,
            help="give up a search after so many positions (default: %(default)s)",
        )
    for takes_json in (variants, form, solve, check, analyse, survey):
        takes_json.add_argument("--json", action="store_true", help="write JSON")
    return top
