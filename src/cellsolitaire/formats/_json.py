"""JSON from outside, read one checked field at a time."""

import json
import re
from collections import Counter
from collections.abc import Container, Mapping
from datetime import timedelta
from typing import Any, TypeVar

from .._errors import ParseError
from .._quoting import quoted

_T = TypeVar("_T")
_MAX_DIGITS = 30
# A line such as "```json" or "~~~".
_MARKDOWN_FENCE = re.compile(r"(?m)^[ \t]*+(```|~~~)")
_KINDS = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a whole number",
    float: "a decimal number",
    bool: "a boolean",
    type(None): "null",
}


def as_microseconds(time: timedelta) -> int:
    return time // timedelta.resolution


def as_pieces(text: str) -> str | list[str]:
    """Split text, if need be, so that JSON gives back exactly the same characters.

    A Python string may hold a high surrogate followed by a low one. JSON would read
    that pair back as one character. `Fields.take_text` joins the pieces again.
    """
    # The place between the two characters of "\ud83d\udc27".
    pieces = re.split("(?<=[\ud800-\udbff])(?=[\udc00-\udfff])", text)
    return text if len(pieces) == 1 else pieces


def read_json(text: str, what: str) -> object:
    """Parse JSON strictly. `what` names the text in errors, such as "the save"."""

    def integer(digits: str) -> int:
        if len(digits) > _MAX_DIGITS:
            raise ParseError(f"{what} holds a number of over {_MAX_DIGITS} digits")
        return int(digits)

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(members := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise ParseError(f"{what} gives {quoted(key)} twice")
        return members

    try:
        return json.loads(text, parse_int=integer, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        if fence := _MARKDOWN_FENCE.search(text):
            fault = f"it is inside a Markdown fence, so remove the {fence[1]} lines"
            line = text.count("\n", 0, fence.start()) + 1
            raise ParseError(f"{what} is not JSON: {fault}", line) from None
        fault = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise ParseError(f"{what} is not JSON: {fault}", error.lineno) from None
    except RecursionError:
        raise ParseError(f"{what} is nested too deeply") from None


def _checked(value: Any, kind: type[_T], what: str) -> _T:
    if type(value) is not kind:
        raise ParseError(f"{what} must be {_KINDS[kind]}, not {_KINDS[type(value)]}")
    return value


class Fields:
    """A JSON object that is being read.

    Each `take` method checks one field and removes it. `finish` then refuses any field
    that is left. `place` names the object in errors, such as "the rules".
    """

    def __init__(self, data: object, place: str) -> None:
        self._left: dict[str, object] = _checked(data, dict, place)
        self._place = place

    def assume(self, defaults: Mapping[str, object]) -> None:
        """Give default values to the fields that the object does not have."""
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

    def take_time(self, key: str) -> timedelta:
        count = self.take(key, int)
        if not 0 <= count <= as_microseconds(timedelta.max):
            raise ParseError(f"{key!r} in {self._place} cannot be {count}")
        return count * timedelta.resolution

    def finish(self) -> None:
        self.refuse(self._left)
