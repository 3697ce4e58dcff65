"""Rules as plain data, as saves and codes store them."""

from __future__ import annotations

import enum
from collections.abc import Callable, Mapping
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
    # What stored data means when it leaves the field out. None if it never may.
    default: object
    # The first version of the save format that has the field.
    version: int


# The fields of Rules, in the order that they are written. Never change a row: stored
# saves and codes depend on these defaults, even if the defaults of Rules change.
_FIELDS = {
    "name": _Field(_TEXT, None, 1),
    "title": _Field(_TEXT, None, 1),
    "columns": _Field(_NUMBER, 8, 1),
    "cells": _Field(_NUMBER, 4, 1),
    "filled_cells": _Field(_NUMBERS, [], 1),
    "cell_name": _Field(_TEXT, "cell", 1),
    "build": _Field(_one_of(Build), "same-suit", 1),
    "spaces": _Field(_one_of(Spaces), "any", 1),
    "runs": _Field(_one_of(Runs), "by-hand", 1),
    "has_beak": _Field(_BOOLEAN, False, 1),
    "buried_ranks": _Field(_RANKS, [], 1),
    "sunk_ranks": _Field(_RANKS, [], 2),
    "heights": _Field(_NUMBERS, [], 2),
    "dealt_home": _Field(_one_of(DealtHome), "nothing", 2),
    "cell_to_cell": _Field(_BOOLEAN, False, 2),
    "take_back": _Field(_BOOLEAN, False, 2),
    "autoplay": _Field(_one_of(Autoplay), "safe", 2),
}


def rules_for_save(rules: Rules) -> tuple[int, dict[str, object]]:
    """The earliest save version that can hold the rules, and that version's fields."""
    version = max(_FIELDS[key].version for key in rules_for_code(rules))
    keys = (key for key, field in _FIELDS.items() if field.version <= version)
    return version, {key: _as_data(getattr(rules, key)) for key in keys}


def rules_for_code(rules: Rules) -> dict[str, object]:
    """Only the fields that differ from their defaults."""
    data = {key: _as_data(getattr(rules, key)) for key in _FIELDS}
    return {key: value for key, value in data.items() if value != _FIELDS[key].default}


def rules_from_save(fields: Fields, version: int) -> Rules:
    """Read rules that must have exactly the fields of that version of a save."""
    later = {key: row.default for key, row in _FIELDS.items() if row.version > version}
    fields.refuse(later)
    return _read_rules(fields, later)


def rules_from_code(fields: Fields) -> Rules:
    """Read rules that may leave out any field that has a default."""
    rows = _FIELDS.items()
    return _read_rules(fields, {k: r.default for k, r in rows if r.default is not None})


def _read_rules(fields: Fields, defaults: Mapping[str, object]) -> Rules:
    fields.assume(defaults)
    rules = Rules(**{key: field.read(fields, key) for key, field in _FIELDS.items()})
    fields.finish()
    return rules


def _as_data(value: object) -> object:
    if isinstance(value, Rank):
        return value.symbol
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, tuple):
        return list(map(_as_data, value))
    return as_pieces(value) if isinstance(value, str) else value
