"""What one function takes, its neighbours take too."""

import typing

import attrs
import pytest
from hypothesis import given
from strategies import rules

from cellsolitaire import (
    Card,
    Cell,
    Column,
    Deal,
    Foundation,
    Game,
    Move,
    ParseError,
    Position,
    Rank,
    Refusal,
    Rules,
    Suit,
    Words,
    svg,
    variants,
)

GAME = Game.new("penguin", 12).play("1a")
POSITION = GAME.position


@pytest.mark.parametrize(
    "read",
    [
        svg.board,
        lambda start: svg.board(start, "1b"),
        Words().board,
        Words().captions,
        lambda start: Words().pile(start, "1"),
        lambda start: Words().move(start, "1b"),
        lambda start: Words().refusal(start, "11"),
    ],
)
def test_a_deal_or_a_game_will_do_for_a_position(read):
    assert read(GAME) == read(POSITION)
    assert read(GAME.deal) == read(GAME.deal.position)


def test_a_game_can_start_from_a_position():
    assert Game(POSITION) == Game(Deal.from_position(POSITION))


@given(rules())
def test_rules_take_their_enums_and_ranks_as_text(rules):
    enums = "build", "spaces", "runs", "dealt_home", "autoplay"
    text = {name: getattr(rules, name).value for name in enums}
    text["buried_ranks"] = [rank.symbol for rank in rules.buried_ranks]
    text["sunk_ranks"] = " ".join(rank.label for rank in rules.sunk_ranks)
    assert Rules(**attrs.asdict(rules) | text) == rules
    assert rules.derive("other", **text) == rules.derive("other")


def test_the_types_of_derive_cover_every_field():
    [changes] = typing.get_args(typing.get_type_hints(Rules.derive)["changes"])
    assert ["name", *changes.__annotations__] == list(attrs.fields_dict(Rules))


def test_a_rank_or_a_suit_may_be_text():
    assert Card("T", "H") is Card("10", "♥") is Card(Rank.TEN, Suit.HEARTS)
    assert Foundation("S").suit is Suit.SPADES
    assert POSITION.foundation("S") == POSITION.foundation(Suit.SPADES) != ()
    ending = Position.from_piles("penguin", ["6S", *[""] * 6], base_rank="7")
    assert ending.base_rank is Rank.SEVEN


def test_a_pile_may_be_text():
    assert Move("3", "a") == Move(Column(2), Cell(0))
    assert Move("hs", "12", 1) == Move(Foundation(Suit.SPADES), Column(11))
    assert [*map(POSITION.run_limit, "3ah")] == [POSITION.run_limit(2), 1, 1]
    with pytest.raises(ParseError, match="'0' is not a pile"):
        POSITION.run_limit("0")


def test_a_move_may_be_text_without_a_position():
    for variant in variants.SOMERSET, variants.FREECELL:
        moves = variant.all_moves()
        assert [variant.move_index(str(m)) for m in moves] == [*range(len(moves))]
    with pytest.raises(ParseError, match="is not a move"):
        variants.FREECELL.move_index("3")


@pytest.mark.parametrize("move", ["11", "23", "2h", "2av2"])
def test_a_refusal_takes_what_its_dictionary_holds(move):
    refusal = POSITION.why_not(move)
    assert Refusal(**refusal.to_dict()) == refusal
