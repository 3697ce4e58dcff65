"""Versioned JSON documents, read one checked field at a time."""

from __future__ import annotations

import json
import re
from collections.abc import Container, Mapping
from datetime import timedelta
from typing import Any, TypeVar

from .._errors import ParseError, SetupError
from .._quoting import quoted
from ._decoding import decoded

MAX_SAVE_SIZE = 32_000_000

_T = TypeVar("_T")
_MICROSECOND = timedelta(microseconds=1)
_MAX_DIGITS = 30
# JSON up to the next mark, outside any string, that starts a value.
_UP_TO_A_VALUE = r'(?:[^"[{,]++|"(?:[^"\\]++|\\.)*+")*+[{[,]'
_SHORTEST_TURN = len('{"move":"1a","automatic":[]}')
_VALUES_PER_TURN = 5
_OTHER_VALUES = 100_000
_KINDS = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a whole number",
    float: "a decimal number",
    bool: "a boolean",
    type(None): "null",
}


def write_document(name: str, version: int, fields: Mapping[str, object]) -> str:
    """ASCII JSON, with a line for each field and for each of a field's members."""
    fields = {"format": name, "version": version, **fields}
    lines = (f'  "{key}": {_spread(value)}' for key, value in fields.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text) > MAX_SAVE_SIZE:
        raise SetupError(f"too large to save: the limit is {MAX_SAVE_SIZE:,} bytes")
    return text


def _spread(value: object) -> str:
    if isinstance(value, dict):
        members = (f'"{key}": {json.dumps(member)}' for key, member in value.items())
        return "{\n    " + ",\n    ".join(members) + "\n  }"
    if isinstance(value, list) and value:
        return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
    return json.dumps(value)


def as_microseconds(time: timedelta) -> int:
    return time // _MICROSECOND


def as_pieces(text: str) -> str | list[str]:
    """Keep apart two lone surrogates, which JSON would read back as one character."""
    pieces = re.split("(?<=[\ud800-\udbff])(?=[\udc00-\udfff])", text)
    return text if len(pieces) == 1 else pieces


def read_document(content: str | bytes, name: str, newest: int) -> tuple[int, Fields]:
    """A document's version, and its other fields."""
    text = decoded(content, "a save", MAX_SAVE_SIZE)
    if not text or text.isspace():
        raise ParseError("the save is empty")
    _refuse_padding(text)
    fields = Fields(read_json(text, "the save"), "the save")
    if (found := fields.take("format", str)) != name:
        raise ParseError(f"the save's format is {quoted(found)}, not {name!r}")
    version = fields.take("version", int)
    if version > newest:
        raise ParseError(
            f"the save is in a newer format, version {version}, and this release "
            f"reads up to version {newest}: upgrade cellsolitaire to open it"
        )
    if version < 1:
        raise ParseError(f"the save format has no version {version}")
    return version, fields


def _refuse_padding(text: str) -> None:
    """Count the values first: parsed, each "[]," would take twenty times its size."""
    keys = text.count('"move"'), text.count('"automatic"')
    turns = min(*keys, len(text) // _SHORTEST_TURN)
    most = _OTHER_VALUES + _VALUES_PER_TURN * turns
    may_be_padded = sum(map(text.count, "[{,")) > most
    if may_be_padded and re.match(f"(?:{_UP_TO_A_VALUE}){{{most}}}+", text, re.DOTALL):
        raise ParseError("the save holds far more values than its turns need")


def read_json(text: str, what: str) -> object:
    def integer(digits: str) -> int:
        if len(digits) > _MAX_DIGITS:
            raise ParseError(f"{what} holds a number of over {_MAX_DIGITS} digits")
        return int(digits)

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        members: dict[str, object] = {}
        for key, value in pairs:
            if key in members:
                raise ParseError(f"{what} gives {quoted(key)} twice")
            members[key] = value
        return members

    try:
        return json.loads(text, parse_int=integer, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise ParseError(f"{what} is not JSON: {fault}", error.lineno) from None
    except RecursionError:
        raise ParseError(f"{what} is nested too deeply") from None


def _checked(value: Any, kind: type[_T], what: str) -> _T:
    if type(value) is not kind:
        raise ParseError(f"{what} must be {_KINDS[kind]}, not {_KINDS[type(value)]}")
    return value


class Fields:
    """A JSON object, whose fields must each be taken once, leaving none over."""

    def __init__(self, data: object, place: str) -> None:
        self._left: dict[str, object] = _checked(data, dict, place)
        self._place = place

    def assume(self, defaults: Mapping[str, object]) -> None:
        """Supply the fields that were left out."""
        self._left = {**defaults, **self._left}

    def refuse(self, keys: Container[str]) -> None:
        if unknown := [key for key in self._left if key in keys]:
            raise ParseError(f"unknown field {quoted(unknown[0])} in {self._place}")

    def take(self, key: str, kind: type[_T]) -> _T:
        if key not in self._left:
            raise ParseError(f"{key!r} is missing from {self._place}")
        return _checked(self._left.pop(key), kind, f"{key!r} in {self._place}")

    def take_null(self, key: str) -> bool:
        """Take the field only if it is null, and say whether it was."""
        if is_null := self._left.get(key, False) is None:
            del self._left[key]
        return is_null

    def take_optional(self, key: str, kind: type[_T]) -> _T | None:
        return None if self.take_null(key) else self.take(key, kind)

    def take_list(self, key: str, kind: type[_T]) -> list[_T]:
        what = f"each of {key!r} in {self._place}"
        return [_checked(value, kind, what) for value in self.take(key, list)]

    def take_text(self, key: str) -> str:
        in_pieces = isinstance(self._left.get(key), list)
        return "".join(self.take_list(key, str)) if in_pieces else self.take(key, str)

    def take_choice(self, key: str, choices: Mapping[str, _T]) -> _T:
        return self.chosen(key, self.take(key, str), choices)

    def chosen(self, key: str, name: str, choices: Mapping[str, _T]) -> _T:
        if name not in choices:
            raise ParseError(f"{key!r} in {self._place} cannot be {quoted(name)}")
        return choices[name]

    def take_time(self, key: str) -> timedelta:
        count = self.take(key, int)
        if not 0 <= count <= as_microseconds(timedelta.max):
            raise ParseError(f"{key!r} in {self._place} cannot be {count}")
        return count * _MICROSECOND

    def finish(self) -> None:
        self.refuse(self._left)
