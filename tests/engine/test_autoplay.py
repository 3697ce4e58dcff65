from random import Random

import oracle
import pytest
from hypothesis import given
from strategies import PACK, layout, played, positions, spelled

from cellsolitaire import Autoplay, Build, Position, Rank, Rules, Spaces, Suit, variants


@given(positions())
def test_autoplay_sends_every_card_of_its_kind_home_and_no_other(position):
    for move in position.autoplay_moves():
        assert oracle.is_sent(position, oracle.ready_for_home(position)[move])
        position = position.play(move)
    left = oracle.ready_for_home(position).values()
    assert not any(oracle.is_sent(position, card) for card in left)


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.parametrize("kind", Autoplay)
@pytest.mark.parametrize("build", Build)
def test_safety_is_judged_rightly_at_every_height_nearby(build, kind, take_back):
    """One card lies ready on a column of all the others, which a king blocks."""
    house = {"autoplay": kind, "take_back": take_back}
    rules = Rules(name="mine", columns=2, cells=0, build=build, **house)
    rng = Random(1)
    for card in PACK[:-4] * (1 if kind is Autoplay.ALL else 6):
        home = {suit: min(11, card.rank + rng.randint(-4, 0)) for suit in Suit}
        home[card.suit] = card.rank
        rest = [other for other in PACK if other.rank > home[other.suit]]
        position = Position.from_piles(rules, [[card], rest])
        goes = spelled(position.autoplay_moves()).startswith("1h")
        assert goes == oracle.is_sent(position, card), position


@pytest.mark.parametrize(
    ("build", "card", "home", "goes"),
    [
        (Build.SAME_SUIT, "9H", "8H", True),
        (Build.ALTERNATE_COLOR, "AH", "", True),
        (Build.ALTERNATE_COLOR, "2H", "AH", True),
        (Build.ALTERNATE_COLOR, "3H", "2H AC", False),
        (Build.ALTERNATE_COLOR, "3H", "2H AC AS", True),
        (Build.ALTERNATE_COLOR, "7H", "6H 6C 6S", True),
        (Build.ALTERNATE_COLOR, "7H", "6H 6C 5S 3D", False),
        (Build.ALTERNATE_COLOR, "7H", "6H 5C 5S 4D", True),
        (Build.ALTERNATE_COLOR, "7H", "6H 4C 6S 6D", False),
        (Build.SAME_COLOR, "7H", "6H 6D", True),
        (Build.SAME_COLOR, "7H", "6H 5D 6C 6S", False),
        (Build.OTHER_SUIT, "7H", "6H 6D 6C 6S", True),
        (Build.OTHER_SUIT, "7H", "6H 5D 6C 6S", False),
        (Build.ANY_SUIT, "AH", "", True),
        (Build.ANY_SUIT, "2H", "AH AC AD", False),
    ],
)
def test_a_card_goes_home_once_nothing_can_need_it(build, card, home, goes):
    position = layout(Rules(name="mine", columns=2, build=build), card, home=home)
    assert spelled(position.autoplay_moves()) == ("1h" if goes else "")


@pytest.mark.parametrize(
    ("build", "card", "home", "sent_by", "with_take_back"),
    [
        (Build.ALTERNATE_COLOR, "2H", "AH", "SAFE MICROSOFT ALL", "SAFE MICROSOFT ALL"),
        (Build.ALTERNATE_COLOR, "3H", "2H", "ALL", "ALL"),
        (
            Build.ALTERNATE_COLOR,
            "7H",
            "6H 6C 6S",
            "SAFE MICROSOFT ALL",
            "MICROSOFT ALL",
        ),
        (Build.ALTERNATE_COLOR, "7H", "6H 5C 5S 4D", "SAFE ALL", "SAFE ALL"),
        (Build.SAME_COLOR, "7H", "6H 6D", "SAFE MICROSOFT ALL", "ALL"),
        (Build.ANY_SUIT, "7H", "6H 6D 6C 5S", "ALL", "ALL"),
        (Build.SAME_SUIT, "7H", "6H", "SAFE MICROSOFT ALL", "SAFE MICROSOFT ALL"),
    ],
)
def test_each_kind_of_autoplay_has_its_own_test(
    build, card, home, sent_by, with_take_back
):
    def sends(kind, take_back):
        house = {"autoplay": kind, "take_back": take_back}
        rules = Rules(name="mine", columns=2, build=build, **house)
        return layout(rules, card, home=home).autoplay_moves()

    assert spelled(kind.name for kind in Autoplay if sends(kind, False)) == sent_by
    assert (
        spelled(kind.name for kind in Autoplay if sends(kind, True)) == with_take_back
    )


def test_the_beak_goes_home_at_once_though_the_last_card_could_use_it():
    position = layout("penguin", "7H / 6H", home="7C 7D 7S", beak=Rank.SEVEN)
    assert position.why_not("21") is None
    assert "1h" in spelled(position.autoplay_moves())


def test_autoplay_follows_what_it_uncovers_lowest_card_first():
    position = layout("bakers-game", "3H 2H / 9C AS / 2S / 3C", "- AH", home="2C")
    assert spelled(position.autoplay_moves()) == "2h bh 1h 3h 1h 4h"


def can_win(position):
    seen, waiting = {position}, [position]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return True
        following = set(map(position.play, position.legal_moves())) - seen
        seen |= following
        waiting += following
    return False


def test_autoplay_keeps_a_card_whose_going_would_lose():
    narrow = variants.FREECELL.derive("narrow", columns=3, cells=0)
    position = Position.from_piles(narrow, ["KS QS QD", "QH KD KC", "JD KH"])
    assert can_win(position)
    assert not can_win(position.play("2h"))
    assert position.autoplay_moves() == ()
    greedy = Position.from_piles(
        narrow.derive("greedy", autoplay=Autoplay.ALL), position.columns
    )
    assert not can_win(played(greedy, greedy.autoplay_moves()))


@pytest.mark.parametrize("spaces", Spaces)
@pytest.mark.parametrize("build", Build)
def test_autoplay_never_loses_a_winnable_endgame(build, spaces):
    rules = Rules(name="narrow", columns=3, cells=0, build=build, spaces=spaces)
    rng, tried = Random(1), 0
    for _ in range(60):
        home = {suit: rng.randint(9, 12) for suit in Suit}
        left = [card for card in PACK if card.rank > home[card.suit]]
        rng.shuffle(left)
        position = Position.from_piles(rules, [left[0::3], left[1::3], left[2::3]])
        if moves := position.autoplay_moves():
            assert can_win(played(position, moves)) or not can_win(position)
            tried += 1
    assert tried
