"""A position as plain data, and back."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import briefly, positions

from cellsolitaire import (
    CellSolitaireError,
    Deal,
    ParseError,
    Position,
    SetupError,
    UnknownVariantError,
    variants,
)

PENGUIN = Deal.from_number("penguin", 12).position.play("4h").play("1a")
DATA = PENGUIN.to_dict()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "7", "7D", "x y"]),
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(st.just("7D"), inner),
    max_leaves=10,
)


@briefly
@given(positions())
def test_any_position_comes_back_from_json(position):
    data = json.loads(json.dumps(position.to_dict()))
    assert Position.from_dict(data, position.rules) == position


def test_a_registered_variant_is_found_by_name_and_other_keys_are_passed_over():
    assert Position.from_dict(DATA | {"score": 3}) == PENGUIN


@pytest.mark.parametrize(
    ("change", "error", "cause"),
    [
        ({"rules": "klondike"}, UnknownVariantError, "klondike"),
        ({"columns": None}, ParseError, "'columns' must be a list"),
        ({"columns": DATA["columns"][1:]}, SetupError, "7 columns, not 6"),
        ({"cells": DATA["cells"][:-1]}, SetupError, "7 cells, not 6"),
        ({"cells": ["1X"] * 7}, ParseError, "not a card"),
        ({"foundations": [[]] * 4}, SetupError, "'foundations' does not fit"),
        ({"base_rank": 7}, ParseError, "not a rank"),
        ({"space_rank": "K"}, SetupError, "'space_rank' does not fit"),
    ],
)
def test_bad_data_is_refused_with_its_cause(change, error, cause):
    with pytest.raises(error, match=cause):
        Position.from_dict(DATA | change)


def test_an_unregistered_variant_is_not_taken_for_one_that_is_spelt_alike():
    mine = variants.FREECELL.derive("Free Cell", take_back=True)
    position = Deal.from_number(mine, 1).position
    with pytest.raises(SetupError, match="belongs to 'Free Cell', not 'freecell'"):
        Position.from_dict(position.to_dict())
    assert Position.from_dict(position.to_dict(), mine) == position


def test_a_card_lost_on_the_way_is_not_taken_to_be_home():
    data = Deal.from_number("freecell", 1).position.to_dict()
    data["columns"][5].remove("AS")
    with pytest.raises(SetupError, match="'foundations' does not fit"):
        Position.from_dict(data)


def test_what_is_no_dictionary_of_a_position_is_refused():
    with pytest.raises(ParseError, match="as a dictionary"):
        Position.from_dict(json.dumps(DATA))
    with pytest.raises(ParseError, match="lacks 'rules', 'columns'"):
        Position.from_dict({})
    with pytest.raises(SetupError, match="belongs to 'penguin', not 'opus'"):
        Position.from_dict(DATA, variants.OPUS)


@given(st.sampled_from(list(DATA)), JSON)
def test_any_other_value_is_refused_with_the_librarys_own_error(key, value):
    if value != DATA[key]:
        with pytest.raises(CellSolitaireError):
            Position.from_dict(DATA | {key: value})
