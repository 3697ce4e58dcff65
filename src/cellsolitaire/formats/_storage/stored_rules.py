"""Rules as plain data, as saves and codes store them."""

from typing import Any

import attrs

from ..._cards import Rank
from ..._rules import Rules
from .._json import Fields, as_pieces

# What a code or an older save means when it lacks a field. Never change an entry:
# stored data depends on these, even if the defaults of Rules change.
DEFAULTS: dict[str, object] = {
    "columns": 8,
    "cells": 4,
    "filled_cells": [],
    "cell_name": "cell",
    "build": "same-suit",
    "spaces": "any",
    "runs": "by-hand",
    "has_beak": False,
    "buried_ranks": [],
    "sunk_ranks": [],
    "heights": [],
    "dealt_home": "nothing",
    "cell_to_cell": False,
    "take_back": False,
    "autoplay": "safe",
}


def rules_for_save(rules: Rules) -> dict[str, object]:
    return {key: _as_data(getattr(rules, key)) for key in attrs.fields_dict(Rules)}


def rules_for_code(rules: Rules) -> dict[str, object]:
    """Only the fields that differ from their defaults."""
    data = rules_for_save(rules).items()
    return {key: value for key, value in data if value != DEFAULTS.get(key)}


def rules_from_save(fields: Fields) -> Rules:
    """Only each field's JSON type is checked here. `Rules` checks the values."""
    given: dict[str, Any] = {}
    for key in attrs.fields_dict(Rules):
        kind = type(DEFAULTS.get(key, ""))
        given[key] = fields.take_text(key) if kind is str else fields.take(key, kind)
    fields.finish()
    return Rules(**given)


def rules_from_code(fields: Fields) -> Rules:
    """Read rules that may leave out any field that has a default."""
    fields.assume(DEFAULTS)
    return rules_from_save(fields)


def _as_data(value: object) -> object:
    if isinstance(value, Rank):
        return value.symbol
    if isinstance(value, tuple):
        return list(map(_as_data, value))
    return as_pieces(value) if isinstance(value, str) else value
