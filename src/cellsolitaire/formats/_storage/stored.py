"""What saves and codes have in common: rules as plain data, and a deal's beak."""

from __future__ import annotations

import enum
from collections.abc import Mapping
from itertools import chain, zip_longest
from typing import TypeVar

from ..._cards import RANK_SPELLINGS, Rank
from ..._deal import Deal
from ..._position import Position
from ..._rules import Autoplay, Build, DealtHome, Rules, Runs, Spaces
from .._documents import Fields, as_pieces

_Choice = TypeVar("_Choice", bound=enum.Enum)

# Stored data depends on these two tables, so they do not follow the defaults of Rules.
# The fields that version 2 of a save added, as they stand in every game of version 1.
NO_HOUSE_RULES: Mapping[str, object] = {
    "sunk_ranks": [],
    "heights": [],
    "dealt_home": "nothing",
    "cell_to_cell": False,
    "take_back": False,
    "autoplay": "safe",
}
# What a code means by leaving a field out.
USUAL_RULES: Mapping[str, object] = {
    "columns": 8,
    "cells": 4,
    "filled_cells": [],
    "cell_name": "cell",
    "build": "same-suit",
    "spaces": "any",
    "runs": "by-hand",
    "has_beak": False,
    "buried_ranks": [],
    **NO_HOUSE_RULES,
}


def rules_data(rules: Rules) -> dict[str, object]:
    return {
        "name": as_pieces(rules.name),
        "title": as_pieces(rules.title),
        "columns": rules.columns,
        "cells": rules.cells,
        "filled_cells": list(rules.filled_cells),
        "cell_name": as_pieces(rules.cell_name),
        "build": rules.build.value,
        "spaces": rules.spaces.value,
        "runs": rules.runs.value,
        "has_beak": rules.has_beak,
        "buried_ranks": [rank.symbol for rank in rules.buried_ranks],
        "sunk_ranks": [rank.symbol for rank in rules.sunk_ranks],
        "heights": list(rules.heights),
        "dealt_home": rules.dealt_home.value,
        "cell_to_cell": rules.cell_to_cell,
        "take_back": rules.take_back,
        "autoplay": rules.autoplay.value,
    }


def read_rules(fields: Fields) -> Rules:
    rules = Rules(
        name=fields.take_text("name"),
        title=fields.take_text("title"),
        columns=fields.take("columns", int),
        cells=fields.take("cells", int),
        filled_cells=fields.take_list("filled_cells", int),
        cell_name=fields.take_text("cell_name"),
        build=_member(fields, "build", Build),
        spaces=_member(fields, "spaces", Spaces),
        runs=_member(fields, "runs", Runs),
        has_beak=fields.take("has_beak", bool),
        buried_ranks=_ranks(fields, "buried_ranks"),
        sunk_ranks=_ranks(fields, "sunk_ranks"),
        heights=fields.take_list("heights", int),
        dealt_home=_member(fields, "dealt_home", DealtHome),
        cell_to_cell=fields.take("cell_to_cell", bool),
        take_back=fields.take("take_back", bool),
        autoplay=_member(fields, "autoplay", Autoplay),
    )
    fields.finish()
    return rules


def _member(fields: Fields, key: str, kind: type[_Choice]) -> _Choice:
    return fields.take_choice(key, {each.value: each for each in kind})


def _ranks(fields: Fields, key: str) -> list[Rank]:
    names = fields.take_list(key, str)
    return [fields.chosen(key, name, RANK_SPELLINGS) for name in names]


def dealt_again(position: Position) -> Deal:
    """Gather the cards and deal them: a fresh deal comes back, with its beak."""
    piles = *zip_longest(*position.columns), position.cells, *position.foundations
    return Deal.from_cards(position.rules, filter(None, chain(*piles)))
