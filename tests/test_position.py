import json
from xml.etree import ElementTree

import oracle
import pytest
from hypothesis import given
from strategies import PACK, layout, positions, spelled

from cellsolitaire import (
    Card,
    Deal,
    Game,
    ParseError,
    Position,
    Rank,
    Rules,
    SetupError,
    Spaces,
    Suit,
    svg,
    variants,
)

SMALL = Rules(name="small", columns=3, cells=2)
BEAKED = variants.PENGUIN.derive("beaked", columns=3, cells=2)


def test_the_cards_left_out_are_home():
    position = Position.from_piles(SMALL, ["KS qs", (), [PACK[-2], "J♠"]], [None, "KD"])
    assert list(map(spelled, position.columns)) == ["KS QS", "", "KH JS"]
    assert position.cells == (None, Card.parse("KD"))
    assert [str(pile[-1]) for pile in position.foundations] == ["KC", "QD", "QH", "TS"]
    assert position.foundation(Suit.SPADES) == PACK[3:40:4]


@pytest.mark.parametrize("cells", ["KD", ["KD"], iter(["KD", None])])
def test_cells_that_are_not_given_are_empty(cells):
    assert Position.from_piles(SMALL, [""] * 3, cells).cells == (Card.parse("KD"), None)


@pytest.mark.parametrize(
    ("rules", "columns", "more", "cause"),
    [
        (SMALL, ["KS", ""], {}, "^the rules have 3 columns, not 2$"),
        (SMALL, [""] * 4, {}, "^the rules have 3 columns, not 4$"),
        (SMALL, [""] * 3, {"cells": [None] * 3}, "^the rules have 2 cells, not 3$"),
        (SMALL, ["KS", "KS", ""], {}, "^repeated: KS$"),
        (SMALL, ["KS", "", ""], {"cells": ["KS"]}, "^repeated: KS$"),
        (SMALL, ["KS TS", "", ""], {}, "^missing: JS QS; a card left out"),
        (SMALL, ["QS QS"], {}, "3 columns, not 1; repeated: QS; missing: KS"),
        (SMALL, "KS QS JS", {}, "not one string"),
        (SMALL, None, {}, "columns must be a sequence"),
        (SMALL, [[None], "", ""], {}, "must be a Card, not None"),
        (SMALL, [""] * 3, {"cells": None}, "cells must be a sequence"),
        (SMALL, [""] * 3, {"base_rank": Rank.TWO}, "without a beak"),
        (BEAKED, [""] * 3, {"base_rank": "X"}, "base_rank must be a Rank"),
        (BEAKED, [""] * 3, {}, "do not show the beak: give base_rank"),
        (BEAKED, ["6S 5S 3S", "6H", "6D"], {}, "^missing: 4S; a card left out"),
        (
            BEAKED,
            ["6S", "", ""],
            {"base_rank": Rank.EIGHT},
            "^missing: 7S; a card left out",
        ),
    ],
)
def test_impossible_piles_are_refused_with_every_cause(rules, columns, more, cause):
    with pytest.raises(SetupError, match=cause):
        Position.from_piles(rules, columns, **more)


def test_other_bad_arguments_are_named():
    with pytest.raises(ParseError, match="'KX' is not a card"):
        Position.from_piles(SMALL, ["KX", "", ""])
    with pytest.raises(SetupError, match=r"must be a Suit, such as Suit\.CLUBS, not 0"):
        layout(SMALL, "AS").foundation(0)
    with pytest.raises(TypeError, match="from_piles"):
        Position(SMALL)


def test_the_base_rank_is_inferred_where_the_cards_show_it():
    assert Position.from_piles(BEAKED, ["6S 5S", "6H", ""]).base_rank is Rank.SEVEN


@given(positions())
def test_a_position_is_rebuilt_from_its_plain_data(position):
    data = json.loads(json.dumps(position.to_dict()))
    assert data == position.to_dict()
    base_rank = Card.parse(data["base_rank"] + "S").rank
    rebuilt = Position.from_piles(
        position.rules, data["columns"], data["cells"], base_rank=base_rank
    )
    assert rebuilt == position
    assert hash(rebuilt) == hash(position)


def test_to_dict_is_plain_lists_and_strings():
    position = layout(BEAKED, "7H 6S / -", "- KH", home="8C 7S", beak=Rank.SEVEN)
    assert position.to_dict() == {
        "rules": "beaked",
        "columns": [["7H", "6S"], [], spelled(position.columns[2]).split()],
        "cells": [None, "KH"],
        "foundations": [["7C", "8C"], [], [], ["7S"]],
        "base_rank": "7",
        "space_rank": "6",
    }
    assert layout(SMALL, "AS").to_dict()["space_rank"] is None


@given(positions())
def test_the_counts_and_ranks_describe_the_piles(position):
    assert position.home_count == 52 - sum(map(len, oracle.piles(position).values()))
    assert position.empty_cell_count == sum(not card for card in position.cells)
    assert position.empty_column_count == sum(not cards for cards in position.columns)
    ranks = oracle.space_takes(position)
    assert position.space_rank == (ranks[0] if len(ranks) == 1 else None)


def test_equality_minds_the_rules_the_base_rank_and_which_pile_is_which():
    different = [
        Position.from_piles(SMALL, ["KS", "", ""]),
        Position.from_piles(SMALL, ["", "KS", ""]),
        Position.from_piles(SMALL.derive("other"), ["KS", "", ""]),
        Position.from_piles(SMALL, [""] * 3, ["KS"]),
        Position.from_piles(SMALL, [""] * 3, [None, "KS"]),
        Position.from_piles(BEAKED, [""] * 3, base_rank=Rank.ACE),
        Position.from_piles(BEAKED, [""] * 3, base_rank=Rank.TWO),
    ]
    assert [different.count(position) for position in different] == [1] * 7


@pytest.mark.parametrize(
    ("columns", "cells", "answers"),
    [
        (["", "", ""], "", "is_won can_finish"),
        (["KS", "", ""], "", "can_finish"),
        (["KS QS", "KH", "KD"], "JS QH", "can_finish"),
        (["KH QS", "KS JH", "KD"], "QH KC", "can_finish"),
        (["QS KS", "", ""], "", ""),
        (["TS QS KS", "JC QC KC", "TH JH KH"], "QH JS", ""),
        (["TS QS KS", "JC QC KC", "TH JS QH KH JH"], "", ""),
        (["TS QS KS", "JC QC KC", "TH QH KH"], "JH JS", "is_stuck"),
    ],
)
def test_won_stuck_and_able_to_finish_are_separate_answers(columns, cells, answers):
    position = Position.from_piles(SMALL, columns, cells)
    questions = ("is_won", "can_finish", "is_stuck")
    assert spelled(name for name in questions if getattr(position, name)) == answers


def test_finishing_sends_home_cards_that_autoplay_would_keep():
    mine = variants.FREECELL.derive("mine", columns=2)
    position = Position.from_piles(mine, ["KS QS JS TS KH", ""])
    assert (position.autoplay_moves(), position.can_finish) == ((), True)
    assert Game(Deal.from_position(position)).finish().is_won


@given(positions())
def test_can_finish_means_that_moves_home_alone_win(position):
    end = position
    while ready := oracle.ready_for_home(end):
        end = end.play(ready.popitem()[0])
    assert position.can_finish == (not any(oracle.piles(end).values()))


def test_a_beak_game_prints_its_flippers_its_beak_and_what_spaces_take():
    columns = ["6S 5S 4S", "", "6H"]
    assert str(Position.from_piles(BEAKED, columns, [None, "5H"])).splitlines() == [
        "Beaked",
        "Beak: 7   Spaces take: 6",
        "Foundations: [6C] [6D] [4H] [3S]",
        "Flippers: a[  ] b[5H]",
        "",
        " 1   2   3",
        "6S  --  6H",
        "5S   .   .",
        "4S   .   .",
    ]


def test_a_board_prints_only_the_lines_that_its_rules_need():
    assert str(Deal.from_number("freecell", 1).position).splitlines()[:6] == [
        "FreeCell",
        "Foundations: [  ] [  ] [  ] [  ]",
        "Cells: a[  ] b[  ] c[  ] d[  ]",
        "",
        " 1   2   3   4   5   6   7   8",
        "JD  2D  9H  JC  5D  7H  7C  5H",
    ]
    bare = Rules(name="bare", columns=2, cells=0, spaces=Spaces.NONE)
    assert str(Position.from_piles(bare, ["", "KS"])).splitlines()[1:4] == [
        "Spaces take: nothing",
        "Foundations: [KC] [KD] [KH] [QS]",
        "",
    ]


def test_names_in_the_rules_cannot_steer_a_terminal():
    position = layout(Rules(name="\x1b[2J\r", cell_name="\x07a\x9b"), "AS")
    assert f"{position}{position!r}".replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "title", ["\u0645\u06cc\u200c\u0631\u0648\u0645", "\U0001f469\u200d\U0001f680 Game"]
)
def test_a_title_keeps_the_joiners_that_hold_a_word_or_an_emoji_together(title):
    game = Game.new(Rules(name="mine", title=title, cell_name=title), 1)
    assert str(game.position).splitlines()[0] == title
    assert str(game).startswith(f"{title}, deal 1")
    assert title in game.position.why_not("a1").message
    assert title in "".join(ElementTree.fromstring(svg.board(game.position)).itertext())


@pytest.mark.parametrize(
    "mark", "\n\x85\u061c\u200f\u2028\u202e\u2066\ud800\uffff", ids=ord
)
def test_a_title_loses_what_would_break_or_turn_round_its_line(mark):
    position = layout(Rules(name="mine", title=f"a\u200d{mark}b"), "AS")
    assert str(position).split("\n")[0] == "a\u200d b"


def test_repr_is_one_line_that_shows_every_pile():
    position = Position.from_piles(SMALL, ["KS QS", "", "KH"], [None, "KD"])
    assert repr(position) == "<Position 'small': KS QS / - / KH | - KD>"


def test_a_variants_name_will_do_for_its_rules():
    position = Position.from_piles("Baker's Game", ["KS", *[""] * 7])
    assert position.rules == variants.BAKERS_GAME
