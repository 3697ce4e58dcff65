"""Checks on the arguments of public functions. `what` names the argument in errors."""

import enum
import math
import numbers
import operator
from collections.abc import Iterable
from datetime import timedelta
from typing import SupportsIndex, TypeVar

from ._errors import SetupError
from ._quoting import quoted

_T = TypeVar("_T")
_Member = TypeVar("_Member", bound=enum.Enum)


def _with_article(kind: type) -> str:
    return f"{'an' if kind.__name__[0] in 'AEIOU' else 'a'} {kind.__name__}"


def instance(value: object, kind: type[_T], what: str, advice: str = "") -> _T:
    if not isinstance(value, kind):
        wanted = _with_article(kind)
        if issubclass(kind, enum.Enum):
            wanted += f", such as {kind.__name__}.{next(iter(kind)).name}"
        fault = f"{what} must be {wanted}, not {quoted(value)}"
        raise SetupError(f"{fault}; {advice}" if advice else fault)
    return value


def member(value: _Member | str, kind: type[_Member], what: str) -> _Member:
    """Accept a member of an enum, or its value as text, such as "same-suit"."""
    if isinstance(value, kind):
        return value
    by_value = {each.value: each for each in kind}
    if isinstance(value, str) and value in by_value:
        return by_value[value]
    choices = ", ".join(map(repr, by_value))
    raise SetupError(
        f"{what} must be {_with_article(kind)} or one of {choices}, not {quoted(value)}"
    )


def integer(value: SupportsIndex, what: str) -> int:
    """Accept anything with ``__index__`` except a bool, which must be a mistake."""
    if not isinstance(value, bool):
        try:
            return int(operator.index(value))
        except TypeError:
            pass
    raise SetupError(f"{what} must be a whole number, not {quoted(value)}")


def integer_in(value: SupportsIndex, what: str, low: int, high: int) -> int:
    number = integer(value, what)
    if not low <= number <= high:
        raise SetupError(f"{what} must be from {low} to {high}, not {quoted(number)}")
    return number


def items(values: Iterable[_T], what: str) -> tuple[_T, ...]:
    try:
        iterator = iter(values)
    except TypeError:
        raise SetupError(f"{what} must be a sequence, not {quoted(values)}") from None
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
            raise SetupError(f"{what} is too long: {quoted(value)}") from None
    raise SetupError(f"{what} must be zero or more seconds, not {quoted(value)}")
