"""`Words.rules`, held against what the engine does."""

import re

import pytest
from hypothesis import given
from strategies import BUILT_IN, briefly, positions, rules

from cellsolitaire import (
    Autoplay,
    Build,
    DealtHome,
    Rank,
    Rules,
    Runs,
    Spaces,
    Words,
    variants,
)

ENGLISH = Words()
FREECELL = variants.FREECELL


def sentences(rules):
    return set(re.split(r"(?<=\.)\s", ENGLISH.rules(rules)))


def test_a_help_page_has_a_paragraph_for_each_topic():
    assert ENGLISH.rules("penguin").splitlines() == [
        "To win, send every card home to the four foundations, building each up in "
        "suit from the rank of the beak, with an ace after a king. The beak is the "
        "first card dealt, and the other three of its rank start on the foundations. "
        "A card never leaves its foundation.",
        "The cards are dealt face up into 7 columns.",
        "There are 7 flippers, and each can hold any one card. A card cannot move from "
        "one flipper to another.",
        "In the columns, build down in the same suit, one rank at a time. Ranks wrap, "
        "so a king goes on the ace of its suit. The exposed card of a column can move, "
        "and so can a run: the cards at its end that are built that way. You can move "
        "one card at a time, plus one for each empty flipper. That limit doubles for "
        "each empty column, not counting the one that you move to. Only a card one "
        "rank below the beak may go into an empty column, alone or at the head of a "
        "run.",
        "With autoplay on, every card that can go home does so.",
        "Each move counts as one stroke, unless it is to a foundation. Par is the "
        "fewest strokes that can win the deal.",
    ]


@pytest.mark.parametrize("language", Words.languages())
def test_no_two_built_in_variants_read_alike(language):
    assert len(set(map(Words(language).rules, BUILT_IN))) == len(BUILT_IN)


@pytest.mark.parametrize(
    ("change", "gained"),
    [
        ({"columns": 9}, "into 9 columns"),
        ({"cells": 1}, "There is 1 cell,"),
        ({"cells": 0}, "There are no cells"),
        ({"filled_cells": [2]}, "The last card of the deal"),
        ({"filled_cells": [0, 2]}, "The last 2 cards of the deal"),
        ({"cell_name": "tower"}, "4 towers"),
        ({"build": Build.SAME_COLOR}, "in the same colour"),
        ({"spaces": Spaces.TOP_RANK}, "Only a king"),
        ({"spaces": Spaces.TOP_RANK}, "do not let you move more"),
        ({"spaces": Spaces.NONE}, "No card may"),
        ({"runs": Runs.ONE_CARD}, "never a run"),
        ({"runs": Runs.UNLIMITED}, "of any length"),
        ({"buried_ranks": [Rank.ACE, Rank.TWO]}, "The aces and the 2s are dealt first"),
        ({"sunk_ranks": [Rank.KING]}, "the kings sink"),
        ({"heights": [3, *[7] * 7]}, "get 3, 7, 7, 7, 7, 7, 7 and 7 cards"),
        ({"dealt_home": DealtHome.ACES}, "The aces start on the foundations."),
        ({"dealt_home": DealtHome.ALL}, "as it is dealt"),
        ({"cell_to_cell": True}, "may move from one cell"),
        ({"take_back": True}, "may be taken back"),
        ({"take_back": True}, "autoplay waits"),
        ({"autoplay": Autoplay.MICROSOFT}, "aces and 2s go home"),
        ({"autoplay": Autoplay.ALL}, "can lose a game"),
    ],
)
def test_each_field_of_the_rules_is_told(change, gained):
    new = sentences(FREECELL.derive("changed", **change)) - sentences(FREECELL)
    assert gained in " ".join(new)


@pytest.mark.parametrize(
    ("change", "absent"),
    [
        ({"cells": 0}, "empty cell"),
        ({"cells": 1}, "to another"),
        ({"columns": 2}, "doubles"),
        ({"cells": 0, "spaces": Spaces.TOP_RANK}, "head of a run"),
        ({"runs": Runs.ONE_CARD}, "or run"),
        ({"autoplay": Autoplay.ALL}, "lose"),
        ({"autoplay": Autoplay.MICROSOFT, "build": Build.ANY_SUIT}, "colour"),
    ],
)
def test_what_cannot_happen_is_not_told(change, absent):
    assert absent not in ENGLISH.rules(Rules(name="mine", **change))


@given(positions())
def test_a_player_who_believes_the_page_knows_the_run_limit(position):
    page = ENGLISH.rules(position.rules)
    for target, column in enumerate(position.columns):
        # A move needs a column to come from, too.
        others = position.empty_column_count - (not column)
        if others > position.rules.columns - 2:
            continue
        limit = 13 if "any length" in page else 1
        if "plus one for each empty" in page:
            limit += position.empty_cell_count
        if "doubles for each empty column" in page:
            limit *= 2**others
        assert min(limit, 13) == position.run_limit(target)


@briefly
@given(rules())
def test_every_language_tells_any_rules_with_no_english_left(rules):
    english = sentences(rules)
    for language in Words.languages()[1:]:
        page = Words(language).rules(rules)
        assert len(re.findall(r"\.(?:\s|$)", page)) == len(english)
        assert not any(sentence in page for sentence in english)


@pytest.mark.parametrize(
    "change", [{"sunk_ranks": [Rank.KING]}, {"dealt_home": DealtHome.ALL}]
)
def test_buried_ranks_are_said_to_lie_deepest_only_where_they_do(change):
    buried = FREECELL.derive("buried", buried_ranks=[Rank.TWO])
    assert "The 2s are dealt first, so they lie deepest." in sentences(buried)
    assert "The 2s are dealt first." in sentences(buried.derive("other", **change))


def test_only_the_ordinary_words_of_built_in_titles_are_translated():
    french, own = Words("fr"), FREECELL.derive("own", title="Relaxed {n}\x1bGame")
    assert [ENGLISH.title(rules) for rules in BUILT_IN] == [r.title for r in BUILT_IN]
    assert french.title("relaxed-freecell") == "FreeCell assoupli"
    assert french.title("kings-only-bakers-game") == "Baker's Game (rois seulement)"
    assert french.title(FREECELL) == "FreeCell"
    assert french.title(own) == "Relaxed {n} Game"
