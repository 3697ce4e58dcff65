import zlib

import attrs
import pytest
from hypothesis import given, settings
from strategies import layout, rules, spelled

from cellsolitaire import (
    Autoplay,
    Build,
    Cell,
    Column,
    DealtHome,
    Foundation,
    Move,
    Rank,
    Rules,
    Runs,
    SetupError,
    Spaces,
    Suit,
    variants,
)
from cellsolitaire._rules import _Changes

HALVES = {"columns": 2, "heights": [26, 26]}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " "}, "name must not be blank"),
        ({"name": None}, "name must be a str, not None"),
        ({"title": 1}, "title must be a str"),
        ({"cell_name": ""}, "cell_name must not be blank"),
        ({"cell_name": b"cell"}, "cell_name must be a str"),
        ({"columns": 1}, "columns must be from 2 to 13, not 1"),
        ({"columns": 14}, "columns must be from 2 to 13, not 14"),
        ({"columns": 8.0}, "columns must be a whole number"),
        ({"cells": -1}, "cells must be from 0 to 12, not -1"),
        ({"cells": 13}, "cells must be from 0 to 12, not 13"),
        ({"cells": True}, "cells must be a whole number"),
        ({"filled_cells": 2}, "filled_cells must be a sequence"),
        ({"filled_cells": "a"}, "filled_cells must be a whole number"),
        ({"filled_cells": [-1]}, "filled_cells must be among the 4 cells"),
        ({"filled_cells": [0, 4]}, "filled_cells must be among the 4 cells"),
        ({"filled_cells": [1, 1]}, "filled_cells must hold nothing twice"),
        ({"build": "sideways"}, "must be a Build or one of 'same-suit', "),
        ({"spaces": None}, "must be a Spaces"),
        ({"runs": Spaces.ANY}, "must be a Runs"),
        ({"has_beak": "no"}, "has_beak must be a bool"),
        ({"buried_ranks": ["X"]}, "buried_ranks or sunk_ranks must be a Rank"),
        ({"buried_ranks": [Rank.ACE] * 2}, "buried_ranks must hold nothing twice"),
        ({"has_beak": True, "buried_ranks": [Rank.ACE]}, "beak cannot go with buried"),
        *(
            ({"has_beak": True, "build": build}, "beak needs building in suit")
            for build in Build
            if build is not Build.SAME_SUIT
        ),
        ({"cell_to_cell": 1}, "cell_to_cell must be a bool"),
        ({"take_back": "yes"}, "take_back must be a bool"),
        ({"autoplay": True}, "must be an Autoplay or one of 'safe'"),
        ({"dealt_home": "twos"}, "must be a DealtHome"),
        ({"sunk_ranks": Rank.KING}, "sunk_ranks must be a sequence"),
        ({"sunk_ranks": [13]}, "sunk_ranks must be a Rank"),
        ({"sunk_ranks": [Rank.KING] * 2}, "sunk_ranks must hold nothing twice"),
        ({"has_beak": True, "sunk_ranks": [Rank.KING]}, "beak cannot go with sunk"),
        ({"heights": 7}, "heights must be a sequence"),
        ({"heights": [6.5] * 8}, "each of heights must be a whole number"),
        ({"columns": 2, "heights": [-1, 53]}, "must be from 0 to 52, not -1"),
        ({"columns": 2, "heights": [53, -1]}, "must be from 0 to 52, not 53"),
        ({"heights": [13] * 4}, "^heights must .* each of the 8 columns, not 4$"),
        ({"heights": [4] * 13}, "^heights must .* each of the 8 columns, not 13$"),
        ({"heights": [6] * 8}, "^heights must add up to the 52 cards .* not 48$"),
        ({"heights": [7] * 8}, "^heights must add up to the 52 cards .* not 56$"),
        ({"heights": [1]}, "8 columns, not 1; heights must add up"),
        ({**HALVES, "filled_cells": [0, 1]}, "add up to the 50 cards"),
        ({**HALVES, "has_beak": True}, "add up to the 49 cards"),
        ({**HALVES, "dealt_home": DealtHome.ACES}, "add up to the 48 cards"),
        ({**HALVES, "dealt_home": DealtHome.ALL}, "^heights cannot go with .*turns$"),
        ({"filled_cells": [0], "dealt_home": DealtHome.ALL}, "filled_cells cannot go"),
        ({"columns": 2, "heights": [0, 49], "has_beak": True}, "room for the beak"),
        *(
            ({"dealt_home": dealt_home, field: value}, cause)
            for dealt_home in (DealtHome.ACES, DealtHome.ALL)
            for field, value, cause in [
                ("has_beak", True, "beak cannot go with dealt_home"),
                ("buried_ranks", [Rank.ACE], "buried_ranks cannot hold the ace"),
                ("sunk_ranks", [Rank.ACE], "sunk_ranks cannot hold the ace"),
            ]
        ),
        ({"name": "", "filled_cells": [9]}, "name must not be blank; filled_cells"),
    ],
)
def test_impossible_rules_are_refused_with_the_cause(fields, cause):
    with pytest.raises(SetupError, match=cause):
        Rules(**{"name": "mine"} | fields)


@pytest.mark.parametrize(
    "fields",
    [
        {"columns": 2, "heights": (0, 52)},
        {"columns": 2, "heights": (49, 0), "has_beak": True},
        {"buried_ranks": (Rank.ACE,), "sunk_ranks": (Rank.ACE,)},
        {"buried_ranks": (Rank.THREE,), "dealt_home": DealtHome.ALL},
        {"cells": 0, "cell_to_cell": True},
    ],
)
def test_odd_rules_that_make_sense_are_accepted(fields):
    rules = Rules(name="mine", **fields)
    assert {field: getattr(rules, field) for field in fields} == fields


def test_rules_are_keyword_only():
    with pytest.raises(TypeError):
        Rules("mine")


def test_rules_keep_their_own_sorted_copy_of_a_list():
    filled = [3, 0]
    mine = Rules(name="mine", filled_cells=filled, buried_ranks=[Rank.TWO, Rank.ACE])
    filled.clear()
    assert (mine.filled_cells, mine.buried_ranks) == ((0, 3), (Rank.ACE, Rank.TWO))


def test_derive_changes_only_what_it_is_told_to_and_the_title():
    assert variants.FREECELL.derive("two-cell", cells=2) == Rules(
        name="two-cell", title="Two Cell", cells=2, build=Build.ALTERNATE_COLOR
    )
    assert variants.FREECELL.derive("mine", title="Mine!").title == "Mine!"


@pytest.mark.parametrize(
    ("name", "title"), [("my_oWn-game", "My OWn Game"), ("-", "-")]
)
def test_a_title_is_made_from_the_name(name, title):
    assert Rules(name=name).title == title


def test_derive_refuses_unknown_fields_and_impossible_results():
    with pytest.raises(SetupError, match="no field 'cels'"):
        variants.FREECELL.derive("mine", cels=2)
    with pytest.raises(SetupError, match="filled_cells must be among the 2 cells"):
        variants.SEAHAVEN.derive("mine", cells=2)


def test_all_moves_go_by_source_then_count_then_target():
    assert spelled(Rules(name="tiny", columns=3, cells=1).all_moves()) == (
        "12 13 1a 1h 12v2 13v2 12v3 13v3 12v4 13v4 "
        "21 23 2a 2h 21v2 23v2 21v3 23v3 21v4 23v4 "
        "31 32 3a 3h 31v2 32v2 31v3 32v3 31v4 32v4 "
        "a1 a2 a3 ah"
    )


def test_house_rules_add_moves_between_cells_and_last_those_that_take_back():
    tiny = Rules(name="tiny", columns=2, cells=2, runs=Runs.ONE_CARD)
    plain = "12 1a 1b 1h 21 2a 2b 2h a1 a2 ah b1 b2 bh"
    assert spelled(tiny.all_moves()) == plain
    assert spelled(tiny.derive("tidy", cell_to_cell=True).all_moves()) == (
        "12 1a 1b 1h 21 2a 2b 2h a1 a2 ab ah b1 b2 ba bh"
    )
    assert spelled(tiny.derive("lenient", take_back=True).all_moves()) == (
        f"{plain} hc1 hc2 hca hcb hd1 hd2 hda hdb hh1 hh2 hha hhb hs1 hs2 hsa hsb"
    )


@pytest.mark.parametrize(
    ("name", "count", "checksum"),
    [
        ("bakers-game", 804, 0x1B4CF584),
        ("penguin", 658, 0x241A48EA),
        ("freecell", 804, 0x1B4CF584),
        ("eight-off", 200, 0x02ACD878),
        ("seahaven", 544, 0xAF4FEE27),
        ("penguin-strict", 448, 0x675083A3),
        ("beleaguered-castle", 64, 0x848D2F0A),
        ("stronghold", 81, 0xB6C5E24F),
        ("bakers-dozen", 169, 0x3A219389),
        ("somerset", 140, 0x349DBD25),
    ],
)
def test_action_numbers_never_change(name, count, checksum):
    """Trained agents depend on them."""
    moves = variants.get(name).all_moves()
    assert (len(moves), zlib.crc32(spelled(moves).encode())) == (count, checksum)


def test_all_moves_hold_the_longest_run_that_the_layout_allows():
    tiny = Rules(name="tiny", columns=4, cells=0)
    position = layout(tiny, "5H 4H 3H 2H AH / - / -")
    assert position.run_limit(3) == max(move.count for move in tiny.all_moves()) == 4


@settings(max_examples=settings().max_examples // 5)
@given(rules())
def test_move_index_is_the_place_in_all_moves(rules):
    moves = rules.all_moves()
    assert list(map(rules.move_index, moves)) == list(range(len(moves)))


@pytest.mark.parametrize(
    "move",
    [
        Move(Column(0), Column(1), 2),
        Move(Column(0), Column(0)),
        Move(Column(-1), Foundation()),
        Move(Cell(0), Cell(1)),
        Move(Foundation(), Column(0)),
        Move(Foundation(Suit.CLUBS), Column(0)),
        Move(Column(1), Column(99)),
        Move(Column(99), Column(1), 0),
    ],
)
def test_a_move_that_is_never_allowed_has_no_index(move):
    with pytest.raises(SetupError, match="'mine' never allows Move"):
        Rules(name="mine", runs=Runs.ONE_CARD).move_index(move)


def test_only_a_move_has_an_index():
    with pytest.raises(SetupError, match="must be a Move, not 7"):
        variants.FREECELL.move_index(7)


def test_each_way_of_building_has_words_for_a_player():
    assert [f"build {build.label}" for build in Build] == [
        "build in the same suit",
        "build in alternate colours",
        "build in the same colour",
        "build on a different suit",
        "build in any suit",
    ]


@pytest.mark.parametrize("kind", [Autoplay, Build, DealtHome, Runs, Spaces])
def test_each_choice_of_rule_equals_its_text(kind):
    for choice in kind:
        assert choice == str(choice) == f"{choice}" == choice.value


def test_derive_has_a_type_for_every_field():
    assert ["name", *_Changes.__annotations__] == list(attrs.fields_dict(Rules))
