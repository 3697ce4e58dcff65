"""What an argument stands for: rules, a deal number, a code, or a file's content."""

import os
import re
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from .. import formats, variants
from .._deal import Deal
from .._errors import ParseError, SetupError
from .._game import Game
from .._quoting import quoted
from .._rules import Rules
from ..formats._decoding import decoded
from ..formats._storage.codes import MAX_CODE_SIZE, bare_code
from ..formats._storage.documents import MAX_SAVE_SIZE
from ..formats._storage.files import file_content

# "617", "ms617" as PySolFC writes it, or "#617" as KPat and Microsoft do. A number
# that is out of range, such as "-1", is refused later, with the range.
_NUMBER = r"(?i)(?:(ms|#) ?(?=[0-9]))?([-+]?[0-9]{1,100})"
# "ACAAAAAABAQDBUDMLa". A whole code has at least 16 characters, but 8 are enough
# here, so that a code that was cut short is reported as one.
_CODE = r"[A-Z][A-Za-z0-9_-]{7,}"
# '{"format": "cellsolitaire-game", ...', with the fields in any order. A line such as
# "```json" may come first, and read_game then explains what is wrong with it.
_SAVE = r'(?s)(?>\s*+\{|.*?(?:```|~~~)\w{0,9}\s*+\{).*"format"\s*+:'


def read_deal_number(text: str) -> int:
    """Read "617", "ms617" or "#617". This is a `type` for an argparse argument."""
    if number := re.fullmatch(_NUMBER, text):
        return int(number[2])
    fault = f"{quoted(text)} is not a deal number, such as 617, ms617 or '#617'"
    raise ArgumentTypeError(fault)


def read_rules(options: Namespace, own: Rules | None = None) -> Rules:
    """The variant, with --cells and --columns. A game's `own` need not be known."""
    is_own = own and own.name == options.rules and own.name not in variants.names()
    rules = own if own and is_own else variants.get(options.rules)
    cells = rules.cells if options.cells is None else options.cells
    columns = rules.columns if options.columns is None else options.columns
    if (cells, columns) == (rules.cells, rules.columns):
        return rules
    filled = rules.filled_cells
    if any(index >= cells for index in filled):
        filled = tuple(range(min(len(filled), cells)))
    heights_fit = (columns, len(filled)) == (rules.columns, len(rules.filled_cells))
    return rules.derive(
        rules.name,
        title=f"{rules.title} (cells: {cells}, columns: {columns})",
        cells=cells,
        columns=columns,
        filled_cells=filled,
        heights=rules.heights if heights_fit else (),
    )


def read_start(options: Namespace) -> Game | Deal:
    """The game in a save or a code, or the deal that a number or a board gives."""
    name = options.start
    # A file may be named "ms617", or have a name that looks like a code.
    is_file = os.path.exists(name)
    if (number := re.fullmatch(_NUMBER, name)) and not (number[1] and is_file):
        return Deal.from_number(read_rules(options), int(number[2]))
    if _looks_like_code(name) and not is_file:
        try:
            return _checked_rules(formats.read_code(name), options)
        except ParseError as error:
            raise ParseError(f"there is no file {quoted(name)}, and {error}") from None
    content = read_file(name)
    with naming_file(name):
        text = decoded(content, "a board or a save", MAX_SAVE_SIZE)
        if re.match(_SAVE, text):
            return _checked_rules(formats.read_game(content), options)
        try:
            return _checked_rules(formats.read_code(content), options)
        except ParseError:
            if _looks_like_code(text):
                raise
        board = formats.read_board(content, read_rules(options), layout=options.layout)
        return Deal.from_position(board)


def _looks_like_code(text: str) -> bool:
    """Whether the text is one word that was meant as a code, perhaps a damaged one."""
    is_one_word = len(text) <= MAX_CODE_SIZE and len(text.split()) == 1
    is_path = "/" in text or "\\" in text
    return is_one_word and not is_path and bool(re.fullmatch(_CODE, bare_code(text)))


def _checked_rules(game: Game, options: Namespace) -> Game:
    """Refuse a save or a code whose own rules are not those that the options name."""
    own, named = game.rules, read_rules(options, game.rules)
    if own.name != named.name:
        raise SetupError(f"the game is {quoted(own.name)}, not {quoted(named.name)}")
    if own != named.derive(own.name, title=own.title):
        size = f"--cells {own.cells} --columns {own.columns}"
        raise SetupError(f"the game has other rules than these; its size is {size}")
    return game


def read_file(name: str) -> bytes:
    try:
        if name != "-":
            return file_content(name)
        return sys.stdin.buffer.read(MAX_SAVE_SIZE + 1) if sys.stdin else b""
    except OSError as error:
        raise SetupError(f"cannot read {quoted(name)}: {error.strerror}") from None


@contextmanager
def naming_file(name: str) -> Iterator[None]:
    """Add a file's name to an error in its content."""
    try:
        yield
    except ParseError as error:
        place = "standard input" if name == "-" else name
        raise ParseError(f"{place}: {error}") from None
