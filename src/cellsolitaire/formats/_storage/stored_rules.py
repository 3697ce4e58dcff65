"""Rules as plain data, as saves and codes store them."""

from __future__ import annotations

import enum
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from ..._cards import RANK_SPELLINGS, Rank
from ..._rules import Autoplay, Build, DealtHome, Rules, Runs, Spaces
from .._json import Fields, as_pieces

# Takes the field with a given name out of a JSON object, and checks it.
_Reader: TypeAlias = Callable[[Fields, str], Any]

_TEXT: _Reader = Fields.take_text
_NUMBER: _Reader = partial(Fields.take, kind=int)
_BOOLEAN: _Reader = partial(Fields.take, kind=bool)
_NUMBERS: _Reader = partial(Fields.take_list, kind=int)
_RANKS: _Reader = partial(Fields.take_choices, choices=RANK_SPELLINGS)


def _one_of(kind: type[enum.Enum]) -> _Reader:
    return partial(Fields.take_choice, choices={each.value: each for each in kind})


class _Field(NamedTuple):
    read: _Reader
    # What a code means when it leaves the field out. None if it never may.
    default: object


# The fields of Rules, in the order that they are written. Never change a row: stored
# codes depend on these defaults, even if the defaults of Rules change.
_FIELDS = {
    "name": _Field(_TEXT, None),
    "title": _Field(_TEXT, None),
    "columns": _Field(_NUMBER, 8),
    "cells": _Field(_NUMBER, 4),
    "filled_cells": _Field(_NUMBERS, []),
    "cell_name": _Field(_TEXT, "cell"),
    "build": _Field(_one_of(Build), "same-suit"),
    "spaces": _Field(_one_of(Spaces), "any"),
    "runs": _Field(_one_of(Runs), "by-hand"),
    "has_beak": _Field(_BOOLEAN, False),
    "buried_ranks": _Field(_RANKS, []),
    "sunk_ranks": _Field(_RANKS, []),
    "heights": _Field(_NUMBERS, []),
    "dealt_home": _Field(_one_of(DealtHome), "nothing"),
    "cell_to_cell": _Field(_BOOLEAN, False),
    "take_back": _Field(_BOOLEAN, False),
    "autoplay": _Field(_one_of(Autoplay), "safe"),
}


def rules_for_save(rules: Rules) -> dict[str, object]:
    return {key: _as_data(getattr(rules, key)) for key in _FIELDS}


def rules_for_code(rules: Rules) -> dict[str, object]:
    """Only the fields that differ from their defaults."""
    data = rules_for_save(rules).items()
    return {key: value for key, value in data if value != _FIELDS[key].default}


def rules_from_save(fields: Fields) -> Rules:
    rules = Rules(**{key: field.read(fields, key) for key, field in _FIELDS.items()})
    fields.finish()
    return rules


def rules_from_code(fields: Fields) -> Rules:
    """Read rules that may leave out any field that has a default."""
    rows = _FIELDS.items()
    fields.assume({key: row.default for key, row in rows if row.default is not None})
    return rules_from_save(fields)


def _as_data(value: object) -> object:
    if isinstance(value, Rank):
        return value.symbol
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, tuple):
        return list(map(_as_data, value))
    return as_pieces(value) if isinstance(value, str) else value
