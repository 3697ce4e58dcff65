"""Checks on outside data, made once on the way in."""

import enum
import math
import numbers
import operator
import re
from collections.abc import Iterable
from datetime import timedelta
from typing import SupportsIndex, TypeVar

from ._errors import SetupError

_T = TypeVar("_T")
_LONGEST_SHOWN = 60
# Controls, line breaks, changes of direction, and what is no character at all. The
# invisible letters that hold a word or an emoji together are not among them.
_UNSAFE = (
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)


def shown(value: object) -> str:
    """Quote a value for a message: short, and with no control characters."""
    try:
        text = plain(repr(value))
    except ValueError:  # Python refuses to write out an enormous integer.
        return "an enormous number"
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "..."


def plain(text: str) -> str:
    """Blank out what a terminal would obey, or XML refuse, rather than show."""
    return text if text.isprintable() else re.sub(_UNSAFE, " ", text)


def instance(value: object, kind: type[_T], what: str, advice: str = "") -> _T:
    if not isinstance(value, kind):
        wanted = f"{'an' if kind.__name__[0] in 'AEIOU' else 'a'} {kind.__name__}"
        if issubclass(kind, enum.Enum):
            wanted += f", such as {kind.__name__}.{next(iter(kind)).name}"
        fault = f"{what} must be {wanted}, not {shown(value)}"
        raise SetupError(f"{fault}; {advice}" if advice else fault)
    return value


def integer(value: SupportsIndex, what: str) -> int:
    """Accept anything with ``__index__`` but a bool, which is always a slip."""
    if not isinstance(value, bool):
        try:
            return int(operator.index(value))
        except TypeError:
            pass
    raise SetupError(f"{what} must be a whole number, not {shown(value)}")


def integer_in(value: SupportsIndex, what: str, low: int, high: int) -> int:
    number = integer(value, what)
    if not low <= number <= high:
        raise SetupError(f"{what} must be from {low} to {high}, not {shown(number)}")
    return number


def items(values: Iterable[_T], what: str) -> tuple[_T, ...]:
    try:
        iterator = iter(values)
    except TypeError:
        raise SetupError(f"{what} must be a sequence, not {shown(values)}") from None
    return tuple(iterator)


def duration(value: float | timedelta, what: str) -> timedelta:
    """Accept a length of time that is finite and not negative."""
    given: object = value
    if isinstance(given, timedelta) and given >= timedelta(0):
        return given
    is_number = isinstance(given, numbers.Real) and not isinstance(given, bool)
    if is_number and not isinstance(value, timedelta) and 0 <= value < math.inf:
        try:
            return timedelta(seconds=float(value))
        except OverflowError:
            raise SetupError(f"{what} is too long: {shown(value)}") from None
    raise SetupError(f"{what} must be zero or more seconds, not {shown(value)}")
