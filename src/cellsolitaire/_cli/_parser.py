"""What the command accepts."""

from __future__ import annotations

from argparse import ArgumentParser
from typing import TYPE_CHECKING, NoReturn

from .. import __version__
from .._quoting import printable
from ..formats import Dialect, Layout
from ..solver import BACKEND, MAX_POSITIONS
from . import _analyse, _commands, _survey
from ._inputs import read_deal_number

if TYPE_CHECKING:
    from argparse import _ActionsContainer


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
    for name, run, add_arguments in (
        ("variants", _commands.list_variants, _add_json),
        ("deal", _commands.deal, _for_deal),
        ("solve", _commands.solve, _for_solve),
        ("check", _commands.check, _for_check),
        ("analyse", _analyse.analyse, _for_analyse),
        ("survey", _survey.survey, _for_survey),
    ):
        command = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        add_arguments(command)
    return top


def _for_deal(command: ArgumentParser) -> None:
    _add_rules(command)
    _add_number(command, "number", "a deal number, such as 617; ms617 is the same")
    form = command.add_mutually_exclusive_group()
    form.add_argument("--svg", action="store_true", help="write an SVG picture")
    form.add_argument(
        "--fc-solve", action="store_true", help="write a board that fc-solve can read"
    )
    _add_json(form)


def _for_solve(command: ArgumentParser) -> None:
    _add_start(command)
    command.add_argument(
        "--shorten", action="store_true", help="search longer, to find a shorter win"
    )
    _add_limits(command, "give up after this many seconds")
    _add_json(command)


def _for_check(command: ArgumentParser) -> None:
    _add_start(command)
    command.add_argument(
        "moves",
        metavar="MOVES_FILE",
        help="a file with the solution, or - for standard input",
    )
    command.add_argument(
        "--dialect",
        choices=[dialect.value for dialect in Dialect],
        help="what the moves leave out: nothing (explicit), how many cards move "
        "(fc-solve), or the automatic moves (the two kinds of catalogue). By default, "
        "each is tried",
    )
    _add_json(command)


def _for_analyse(command: ArgumentParser) -> None:
    _add_start(command)
    _add_limits(command, "give up after this many seconds in all")
    _add_json(command)


def _for_survey(command: ArgumentParser) -> None:
    _add_rules(command)
    _add_number(command, "first", "the first deal number")
    _add_number(command, "last", "the last deal number")
    form = command.add_mutually_exclusive_group()
    _add_json(form)
    form.add_argument(
        "--csv",
        action="store_true",
        help="write a row for each deal as soon as it is ready, instead of a summary",
    )
    for flag, about in {
        "--rating": "with --csv, add how many cells each deal can spare, and its level",
        "--par": "with --csv, add the fewest strokes found for each deal (slow)",
        "--autoplay": "judge the deals with autoplay on",
    }.items():
        command.add_argument(flag, action="store_true", help=about)
    for flag, about in {
        "--cells": "play with N cells instead of the variant's own number",
        "--columns": "play with N columns instead of the variant's own number",
        "--jobs": "use N processes (default: one for each available core)",
    }.items():
        command.add_argument(flag, metavar="N", type=int, help=about)
    _add_limits(command, "give up on a deal after this many seconds")


def _add_rules(command: ArgumentParser) -> None:
    about = "a variant's name, such as freecell; the variants command lists them"
    command.add_argument("rules", metavar="VARIANT", help=about)


def _add_number(command: ArgumentParser, name: str, about: str) -> None:
    command.add_argument(name, metavar=name.upper(), type=read_deal_number, help=about)


def _add_start(command: ArgumentParser) -> None:
    _add_rules(command)
    command.add_argument(
        "start",
        metavar="NUMBER|FILE|CODE",
        help="a deal number, a file with a board or a saved game, a game code "
        "from a link, or - for standard input",
    )
    command.add_argument(
        "--layout",
        choices=[layout.value for layout in Layout],
        help="whether a board file has a line for each column, a line for each row, "
        "or the whole pack in dealing order (default: detect it)",
    )


def _add_limits(command: ArgumentParser, about_timeout: str) -> None:
    command.add_argument("--timeout", metavar="SECONDS", type=float, help=about_timeout)
    command.add_argument(
        "--max-positions",
        metavar="N",
        type=int,
        default=MAX_POSITIONS,
        help="give up a search after N positions (default: %(default)s)",
    )


def _add_json(command: _ActionsContainer) -> None:
    command.add_argument("--json", action="store_true", help="write JSON")
