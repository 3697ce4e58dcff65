import attrs
import pytest
from strategies import BUILT_IN

from cellsolitaire import (
    Autoplay,
    Build,
    Deal,
    DealtHome,
    Game,
    Rank,
    Rules,
    Runs,
    SetupError,
    Spaces,
    UnknownVariantError,
    variants,
)

TABLE = """
bakers-game            Baker's_Game             8 4 -    same-suit any      by-hand
penguin                Penguin                  7 7 -    beak      top-rank every-space
freecell               FreeCell                 8 4 -    alternate any      by-hand
eight-off              Eight_Off                8 8 0246 same-suit top-rank one-card
seahaven               Seahaven_Towers         10 4 12   same-suit top-rank by-hand
penguin-classic        Penguin_Classic          7 7 -    beak      top-rank unlimited
opus                   Opus                     7 5 -    beak      top-rank unlimited
relaxed-freecell       Relaxed_FreeCell         8 4 -    alternate any      unlimited
relaxed-seahaven       Relaxed_Seahaven_Towers 10 4 12   same-suit top-rank unlimited
forecell               ForeCell                 8 4 0123 alternate top-rank by-hand
kings-only-bakers-game Kings-Only_Baker's_Game  8 4 -    same-suit top-rank by-hand
penguin-strict         Penguin_Strict           7 7 -    beak      top-rank by-hand
streets-and-alleys     Streets_and_Alleys       8 0 -    any-suit  any      one-card
stronghold             Stronghold               8 1 -    any-suit  any      one-card
beleaguered-castle     Beleaguered_Castle       8 0 -    any-suit  any      one-card
siegecraft             Siegecraft               8 1 -    any-suit  any      one-card
citadel                Citadel                  8 0 -    any-suit  any      one-card
bakers-dozen           Baker's_Dozen           13 0 -    any-suit  none     one-card
somerset               Somerset                10 0 -    alternate any      one-card
"""
BUILDS = {"beak": "same-suit", "alternate": "alternate-color"}
BESIDES = {
    "beleaguered-castle": {"dealt_home": DealtHome.ACES},
    "siegecraft": {"dealt_home": DealtHome.ACES},
    "citadel": {"dealt_home": DealtHome.ALL},
    "bakers-dozen": {"sunk_ranks": (Rank.KING,)},
    "somerset": {"heights": (1, 2, 3, 4, 5, 6, 7, 8, 8, 8), "take_back": True},
}
ROWS = {row.split()[0]: row.split()[1:] for row in TABLE.strip().splitlines()}


pytestmark = pytest.mark.usefixtures("own_registry")


@pytest.mark.parametrize("name", ROWS)
def test_each_built_in_variant_has_its_published_rules(name):
    title, columns, cells, filled, build, spaces, runs = ROWS[name]
    assert variants.get(name) is getattr(variants, name.upper().replace("-", "_"))
    assert attrs.asdict(variants.get(name)) == {
        "name": name,
        "title": title.replace("_", " "),
        "columns": int(columns),
        "cells": int(cells),
        "filled_cells": tuple(map(int, filled.strip("-"))),
        "cell_name": "flipper" if build == "beak" else "cell",
        "build": Build(BUILDS.get(build, build)),
        "spaces": Spaces(spaces),
        "runs": Runs(runs),
        "has_beak": build == "beak",
        "buried_ranks": (),
        "sunk_ranks": (),
        "heights": (),
        "dealt_home": DealtHome.NOTHING,
        "cell_to_cell": False,
        "take_back": False,
        "autoplay": Autoplay.SAFE,
        **BESIDES.get(name, {}),
    }


def test_names_list_the_built_in_variants_first():
    assert variants.names()[: len(BUILT_IN)] == tuple(ROWS)


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("Baker's Game", "bakers-game"),
        ("baker\u2019s game", "bakers-game"),
        ("BAKERS_GAME", "bakers-game"),
        (" Free Cell ", "freecell"),
        ("eightoff", "eight-off"),
        ("Seahaven Towers", "seahaven"),
        ("Baker's Dozen", "bakers-dozen"),
    ],
)
def test_get_forgives_case_spaces_and_apostrophes_and_takes_titles(spelling, name):
    assert variants.get(spelling).name == name


def test_an_exact_name_beats_a_loose_one_and_a_name_beats_a_title():
    exact, named = Rules(name="Free Cell"), Rules(name="seahaven-towers")
    variants.register(exact)
    variants.register(named)
    assert variants.get("Free Cell") is exact
    assert variants.get("FreeCell") is variants.FREECELL
    assert variants.get("Seahaven Towers") is named


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("pengiun", "no variant is named 'pengiun'; did you mean 'penguin'?"),
        ("sommerset", "did you mean 'somerset'?"),
        ("Sea Heaven Tower", "did you mean 'seahaven'?"),
        ("klondike", "choose from 'bakers-game', 'penguin', "),
        ("", "no variant is named ''"),
        (None, "None is neither Rules nor a name"),
        (["freecell"], "is neither Rules nor a name"),
    ],
)
def test_an_unknown_variant_is_named_with_advice(name, message):
    variants.register(Rules(name="***"))
    for find in (variants.get, Game.new, Deal.random):
        with pytest.raises(UnknownVariantError) as caught:
            find(name)
        assert message in str(caught.value)


def test_a_registered_variant_is_known_by_name_everywhere():
    mine = variants.FREECELL.derive("two-cell", cells=2)
    variants.register(mine)
    variants.register(variants.FREECELL.derive("two-cell", cells=2))
    assert variants.names().count("two-cell") == 1
    assert Game.new("Two Cell", 1).rules == mine


@pytest.mark.parametrize("name", ROWS)
def test_a_built_in_name_cannot_be_taken_over(name):
    built_in = variants.get(name)
    with pytest.raises(SetupError, match=f"already named '{name}'"):
        variants.register(Rules(name=name, cells=11))
    assert variants.get(name) is built_in


def test_only_rules_can_be_registered():
    with pytest.raises(SetupError, match="must be a Rules, not 'freecell'"):
        variants.register("freecell")


@pytest.mark.parametrize(
    "mine", [Rules(name="Bakers_Dozen"), Rules(name="mine", title="Baker's Dozen")]
)
def test_a_similar_variant_does_not_hide_a_built_in_one(mine):
    variants.register(mine)
    assert variants.get("Baker's Dozen") is variants.BAKERS_DOZEN
    assert variants.get(mine.name) is mine
