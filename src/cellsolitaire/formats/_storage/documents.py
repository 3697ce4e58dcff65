"""What every save has: JSON with a format name and a version, and a size limit."""

import json
import re
from collections.abc import Mapping

from ..._errors import ParseError, SetupError
from ..._quoting import quoted
from .._decoding import decoded
from .._json import Fields, read_json

MAX_SAVE_SIZE = 32_000_000

# JSON up to and including the next "{", "[" or "," that is not inside a string. A value
# follows each of those. In '"title": "a, b", "cells": 4' it matches '"title": "a, b",'.
_UP_TO_A_VALUE = r'(?:[^"[{,]++|"(?:[^"\\]++|\\.)*+")*+[{[,]'
_SHORTEST_TURN = len('{"move":"1a","automatic":[]}')
_VALUES_PER_TURN = 6
_OTHER_VALUES = 100_000


def write_document(name: str, version: int, fields: Mapping[str, object]) -> str:
    """ASCII JSON, with a line for each field and for each of a field's members."""
    fields = {"format": name, "version": version, **fields}
    lines = (
        f'  "{key}": {_one_member_per_line(value)}' for key, value in fields.items()
    )
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text) > MAX_SAVE_SIZE:
        raise SetupError(f"too large to save: the limit is {MAX_SAVE_SIZE:,} bytes")
    return text


def _one_member_per_line(value: object) -> str:
    if isinstance(value, dict):
        members = (f'"{key}": {json.dumps(member)}' for key, member in value.items())
        return "{\n    " + ",\n    ".join(members) + "\n  }"
    if isinstance(value, list) and value:
        return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
    return json.dumps(value)


def read_document(content: str | bytes, name: str, newest: int) -> tuple[int, Fields]:
    """Check a document's format name. Return its version and its other fields."""
    text = decoded(content, "a save", MAX_SAVE_SIZE, strict=True)
    if not text or text.isspace():
        raise ParseError("the save is empty")
    _refuse_too_many_values(text)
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


def _refuse_too_many_values(text: str) -> None:
    """Refuse junk such as "[[],[],[],...]" before it is parsed.

    Once parsed, that would take twenty times as much memory as its text. A real save
    has only a few values for each turn.
    """
    keys = text.count('"move"'), text.count('"automatic"')
    turns = min(*keys, len(text) // _SHORTEST_TURN)
    most = _OTHER_VALUES + _VALUES_PER_TURN * turns
    # This count is quick, but it includes the marks inside strings.
    may_have_more = sum(map(text.count, "[{,")) > most
    if may_have_more and re.match(f"(?:{_UP_TO_A_VALUE}){{{most}}}+", text, re.DOTALL):
        raise ParseError("the save holds far more values than its turns need")
