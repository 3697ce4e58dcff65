"""What an argument stands for: a deal number, a code, or a file's content."""

from __future__ import annotations

import functools
import os
import re
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import TypeVar

from .. import formats, variants
from .._deal import Deal
from .._errors import ParseError, SetupError, UnknownVariantError
from .._game import Game
from .._quoting import quoted
from .._rules import Rules
from ..formats._decoding import decoded
from ..formats._storage.codes import MAX_CODE_SIZE, bare_code
from ..formats._storage.documents import MAX_SAVE_SIZE

_T = TypeVar("_T")
# "617" or "-1". A number that is out of range is refused later, with the range.
_NUMBER = r"[-+]?[0-9]{1,100}"
# "ms617", as PySolFC writes a deal number, or "#617", as KPat and Microsoft do.
_PREFIXED_NUMBER = r"(?i)(?:ms|#) ?([0-9]{1,100})"
# "ACAAAAAABAQDBUDMLa". A whole code has at least 16 characters, but 8 are enough
# here, so that a code that was cut short is reported as one.
_CODE = r"[A-Z][A-Za-z0-9_-]{7,}"
# '{"format": "cellsolitaire-game", ...', with the fields in any order. A line such as
# "```json" may come first, and read_game then explains what is wrong with it.
_SAVE = r'(?s)(?>\s*+\{|.*?(?:```|~~~)\w{0,9}\s*+\{).*"format"\s*+:'


def read_deal_number(text: str) -> int:
    """Read "617", "ms617" or "#617". This is a `type` for an argparse argument."""
    prefixed = re.fullmatch(_PREFIXED_NUMBER, text)
    try:
        return int(prefixed[1] if prefixed else text)
    except ValueError:
        fault = f"{quoted(text)} is not a deal number, such as 617, ms617 or '#617'"
        raise ArgumentTypeError(fault) from None


def read_start(options: Namespace) -> Game | Deal:
    """The game in a save or a code, or the deal that a number or a board gives."""
    name = options.start
    # A file may be named "ms617", or have a name that looks like a code.
    is_file = os.path.exists(name)
    is_prefixed = re.fullmatch(_PREFIXED_NUMBER, name) and not is_file
    if is_prefixed or re.fullmatch(_NUMBER, name):
        return Deal.from_number(options.rules, read_deal_number(name))
    if _looks_like_code(name) and not is_file:
        try:
            return _checked_rules(formats.read_code(name), options.rules)
        except ParseError as error:
            raise ParseError(f"there is no file {quoted(name)}, and {error}") from None
    return read_file(name, functools.partial(_read_content, options))


def _read_content(options: Namespace, content: bytes) -> Game | Deal:
    text = decoded(content, "a board or a save", MAX_SAVE_SIZE)
    if re.match(_SAVE, text):
        return _checked_rules(formats.read_game(content), options.rules)
    try:
        return _checked_rules(formats.read_code(content), options.rules)
    except ParseError:
        if _looks_like_code(text):
            raise
    board = formats.read_board(content, options.rules, layout=options.layout)
    return Deal.from_position(board)


def _looks_like_code(text: str) -> bool:
    """Whether the text is one word that was meant as a code, perhaps a damaged one."""
    is_one_word = len(text) <= MAX_CODE_SIZE and len(text.split()) == 1
    is_path = "/" in text or "\\" in text
    return is_one_word and not is_path and bool(re.fullmatch(_CODE, bare_code(text)))


def _checked_rules(game: Game, name: str) -> Game:
    """Refuse a save or a code whose own rules are not those of the named variant."""
    try:
        named: Rules = variants.get(name)
    except UnknownVariantError:
        if name == game.rules.name:
            return game
        raise
    if game.rules.name != named.name:
        raise SetupError(f"the game is {quoted(game.rules.name)}, not {quoted(name)}")
    if game.rules != named:
        raise SetupError(f"the game is called {quoted(name)}, but has other rules")
    return game


def read_file(name: str, reader: Callable[[bytes], _T]) -> _T:
    """Give a file's content to a reader, and add the file's name to any error."""
    # Enough for any reader to see that a file is too large, even an endless one.
    enough = MAX_SAVE_SIZE + 1
    try:
        if name == "-":
            return reader(sys.stdin.buffer.read(enough) if sys.stdin else b"")
        with open(name, "rb") as file:
            return reader(file.read(enough))
    except OSError as error:
        raise SetupError(f"cannot read {quoted(name)}: {error.strerror}") from None
    except ParseError as error:
        place = "standard input" if name == "-" else name
        raise ParseError(
            f"{place}: {error}", missing=error.missing, repeated=error.repeated
        ) from None
