import random
from random import Random

import oracle
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from strategies import PACK, layout, pinned, rules, spelled

from cellsolitaire import (
    Deal,
    Game,
    ParseError,
    Position,
    Rank,
    SetupError,
    shuffled,
    variants,
)

LAST = 2**33 - 1


@pytest.mark.parametrize("row", pinned("deals"), ids=lambda row: "-".join(row[:2]))
def test_a_number_means_one_layout_for_ever(row):
    name, number, *expected = row
    position = Deal.from_number(name, int(number)).position
    assert expected == [
        position.base_rank.symbol,
        spelled(card or "-" for card in position.cells),
        " / ".join(map(spelled, position.columns)),
    ]


@given(rules(), st.integers(1, LAST))
@example(variants.PENGUIN, 2**31)
@example(variants.EIGHT_OFF, 2**32)
def test_any_number_under_any_rules_is_dealt_as_by_hand(rules, number):
    pack, deal = shuffled(number), Deal.from_number(rules, number)
    assert list(pack) == oracle.shuffled(number)
    piles, home = oracle.deal(rules, pack)
    assert oracle.piles(deal.position) == piles
    assert set(sum(deal.position.foundations, ())) == set(home)
    assert (deal.rules, deal.number) == (rules, number)
    assert deal.beak == (pack[0] if rules.has_beak else None)
    assert deal.position.base_rank == (pack[0].rank if rules.has_beak else Rank.ACE)


def test_buried_ranks_are_dealt_first_in_their_shuffled_order():
    mine = variants.FREECELL.derive("challenge", buried_ranks=[Rank.ACE, Rank.TWO])
    columns = Deal.from_number(mine, 1).position.columns
    assert spelled(column[0] for column in columns) == "2D AD 2S AS AH AC 2C 2H"
    assert spelled(column[1] for column in columns) == "JD 9H JC 5D 7H 7C 5H KD"


@pytest.mark.parametrize("spell", [tuple, iter, spelled, lambda pack: map(str, pack)])
def test_your_own_shuffle_is_dealt_like_a_numbered_one(spell):
    own, numbered = (
        Deal.from_cards("penguin", spell(shuffled(7))),
        Game.new("penguin", 7),
    )
    assert (own.position, own.beak) == (numbered.position, numbered.deal.beak)
    assert own.number is None


def test_a_deal_from_a_position_has_no_number_and_no_beak():
    position = layout("penguin", "7H", beak=Rank.SEVEN)
    deal = Deal.from_position(position)
    assert (deal.position, deal.number, deal.beak) == (position, None, None)
    assert str(deal) == str(position)


def test_a_deal_or_a_game_stands_for_its_present_position():
    game = Game.new("freecell", 1)
    assert Deal.identify(game) == Deal.identify(game.deal) == game.deal
    assert Deal.from_position(game.deal) == Deal.from_position(game) != game.deal
    assert Deal.identify(game.play("1a")) is None
    assert Deal.from_position(game.play("1a")).position == game.position.play("1a")


@pytest.mark.parametrize(
    ("rules", "number"),
    [
        ("freecell", 1),
        ("eight-off", 2**31 - 1),
        ("seahaven", 2**31),
        ("somerset", 2**32 - 1),
        ("forecell", 2**32),
        ("streets-and-alleys", LAST),
        ("bakers-game", 3_141_592_653),
        (variants.SEAHAVEN.derive("own", columns=3, heights=[41, 0, 9]), 7_000_065_536),
    ],
)
def test_a_layout_gives_its_number_back(rules, number):
    deal = Deal.from_number(rules, number)
    assert Deal.identify(Deal.from_cards(rules, shuffled(number)).position) == deal


def test_a_layout_that_no_number_deals_is_not_identified():
    *others, last_but_one, last = shuffled(1)
    for pack in (PACK, [*others, last, last_but_one], oracle.shuffled(0)):
        assert Deal.identify(Deal.from_cards("freecell", pack)) is None
    dealt = Deal.from_number("seahaven", 1).position
    for columns, cells in [
        (dealt.columns[::-1], dealt.cells),
        (dealt.columns, dealt.cells[1:] + dealt.cells[:1]),
    ]:
        assert Deal.identify(Position.from_piles("seahaven", columns, cells)) is None


@pytest.mark.parametrize(
    "rules",
    [
        "penguin",
        "beleaguered-castle",
        "citadel",
        "bakers-dozen",
        variants.FREECELL.derive("own", buried_ranks=[Rank.ACE]),
    ],
)
def test_rules_that_hide_the_order_of_the_pack_cannot_be_identified(rules):
    with pytest.raises(SetupError, match="hides the order of the pack"):
        Deal.identify(Deal.from_number(rules, 1))


def test_a_random_deal_is_numbered_and_follows_the_given_generator():
    deal = Deal.random("seahaven", Random(1))
    assert (
        deal == Deal.random("seahaven", Random(1)) != Deal.random("seahaven", Random(2))
    )
    assert deal == Deal.from_number("seahaven", deal.number)


@pytest.mark.parametrize(("pick", "number"), [(min, 1), (max, LAST)])
def test_a_random_deal_may_have_any_number(pick, number):
    rng = Random()
    rng.randint = pick
    assert Deal.random("freecell", rng).number == number


def test_a_random_deal_neither_reads_nor_moves_the_global_generator():
    state = random.getstate()
    assert len({Game.new("freecell").deal.number for _ in range(3)}) > 1
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (0, "from 1 to 8589934591, not 0"),
        (-1, "from 1 to 8589934591, not -1"),
        (LAST + 1, "from 1 to 8589934591, not 8589934592"),
        pytest.param(10**5000, "not an enormous number", id="enormous"),
        (1.0, "a whole number, not 1.0"),
        ("1", "a whole number, not '1'"),
        (True, "a whole number, not True"),
    ],
)
def test_a_bad_deal_number_is_named(number, cause):
    for deal in (Deal.from_number, Game.new, lambda _, number: shuffled(number)):
        with pytest.raises(SetupError, match=f"a deal number must be .*{cause}"):
            deal("freecell", number)


@pytest.mark.parametrize(
    ("cards", "error", "cause"),
    [
        (PACK[1:], SetupError, "each card once; missing: AC$"),
        ((*PACK, "KS"), SetupError, "each card once; repeated: KS$"),
        (("KS", "KH", *PACK[2:]), SetupError, "repeated: KH KS; missing: AC AD$"),
        ((), SetupError, "missing: AC AD AH AS 2C"),
        (None, SetupError, "cards must be a sequence"),
        (range(52), SetupError, "must be a Card, not 0"),
        ("AC 1D", ParseError, "'1D' is not a card"),
    ],
)
def test_a_bad_pack_is_refused_with_the_cards_at_fault(cards, error, cause):
    with pytest.raises(error, match=cause):
        Deal.from_cards("freecell", cards)


def test_other_bad_arguments_are_named():
    with pytest.raises(SetupError, match="rng must be a Random, not 7"):
        Deal.random("freecell", 7)
    for method in (Deal.from_position, Deal.identify):
        with pytest.raises(SetupError, match="must be a Position, Deal or Game, not 1"):
            method(1)
    with pytest.raises(TypeError, match="from_number"):
        Deal("freecell", 1)
