from random import Random

import pytest
from strategies import played

from cellsolitaire import (
    Deal,
    DealtHome,
    Game,
    NoDealFoundError,
    Rank,
    Rules,
    SetupError,
    Spaces,
    variants,
)
from cellsolitaire.solver import (
    Difficulty,
    Solution,
    Verdict,
    _deals,
    difficulties,
    rate,
    solve,
    winnable_deal,
)

pytestmark = pytest.mark.usefixtures("backend")

EASY, MEDIUM, HARD = sorted(Difficulty)
BURIED_ACES = variants.FORECELL.derive("buried", buried_ranks=[Rank.ACE])


class Rigged(Random):
    def __init__(self, numbers):
        self.numbers = iter(numbers)

    def randint(self, low, high):
        return next(self.numbers)


def test_a_seed_gives_one_numbered_deal_that_can_be_won_either_way():
    deal = winnable_deal("eight-off", Random(1))
    assert deal == Deal.from_number("eight-off", deal.number)
    assert deal == winnable_deal("eight-off", Random(1)) != winnable_deal("eight-off")
    for game in (Game(deal), Game(deal, autoplay=True)):
        assert played(game, solve(game).moves).is_won


def test_lost_deals_are_passed_over_and_hard_ones_are_not():
    assert winnable_deal("bakers-game", Rigged([22, 26, 276, 1])).number == 276


def test_deals_that_autoplay_loses_are_never_offered():
    assert winnable_deal("opus", Rigged([399, 1069, 1])).number == 1


@pytest.mark.parametrize(
    ("difficulty", "number"),
    [(Difficulty.EASY, 3), (Difficulty.MEDIUM, 2), (Difficulty.HARD, 1)],
)
def test_deals_of_other_levels_are_passed_over(difficulty, number):
    others = [each for each in (21, 1, 2, 3) if each != number]
    deal = winnable_deal("seahaven", Rigged([*others, number]), difficulty=difficulty)
    assert deal.number == number
    assert rate(Game(deal, autoplay=True)).difficulty is difficulty


def test_a_deal_is_not_called_hard_because_a_search_gave_up(monkeypatch):
    decide = _deals.decide
    verdicts = [Solution(Verdict.UNKNOWN, (), 1)]
    monkeypatch.setattr(
        _deals, "decide", lambda *given: verdicts.pop() if verdicts else decide(*given)
    )
    hard = winnable_deal("seahaven", Rigged([3, 1]), difficulty=Difficulty.HARD)
    assert hard.number == 1


@pytest.mark.parametrize(
    ("name", "difficulty"),
    [
        (BURIED_ACES, Difficulty.MEDIUM),
        ("citadel", Difficulty.MEDIUM),
        ("stronghold", Difficulty.EASY),
    ],
)
def test_a_level_that_cannot_occur_is_refused_before_any_deal(name, difficulty):
    with pytest.raises(
        NoDealFoundError, match=f"no {difficulty.value} deals"
    ) as raised:
        winnable_deal(name, Rigged([]), difficulty=difficulty)
    assert isinstance(raised.value, SetupError)


@pytest.mark.parametrize(
    ("rules", "levels"),
    [
        ("freecell", (EASY, MEDIUM, HARD)),
        ("stronghold", (MEDIUM, HARD)),
        ("citadel", (HARD,)),
        ("forecell", (EASY, MEDIUM, HARD)),
        (Rules(name="one full cell", cells=1, filled_cells=[0]), (MEDIUM, HARD)),
        (BURIED_ACES, (HARD,)),
        (BURIED_ACES.derive("one empty cell", cells=5), (MEDIUM, HARD)),
        (BURIED_ACES.derive("twos", buried_ranks=[Rank.TWO]), (EASY, MEDIUM, HARD)),
        (
            BURIED_ACES.derive(
                "2s", buried_ranks=[Rank.TWO], dealt_home=DealtHome.ACES
            ),
            (HARD,),
        ),
        (
            BURIED_ACES.derive("bare aces", heights=[1, 1, 1, 1, 11, 11, 11, 11]),
            (EASY, MEDIUM, HARD),
        ),
    ],
)
def test_the_levels_depend_on_the_cells_that_autoplay_can_leave_empty(rules, levels):
    assert difficulties(rules) == levels
    games = (Game.new(rules, number, autoplay=True) for number in range(1, 200))
    most = max(game.position.empty_cell_count for game in games)
    assert len(levels) == 1 + min(most, 2)


def test_a_deal_is_easy_if_autoplay_empties_enough_cells():
    assert (
        winnable_deal("forecell", Rigged([1, 2, 155]), difficulty="easy").number == 155
    )
    assert rate(Game.new("forecell", 155, autoplay=True)).difficulty is EASY


def test_with_no_empty_cell_every_winnable_deal_is_hard():
    hard = winnable_deal("forecell", Rigged([1, 2]), difficulty=Difficulty.HARD)
    assert rate(hard).difficulty is Difficulty.HARD


@pytest.mark.parametrize("limit", ["MOST_DEALS", "_MOST_BUDGETS"])
def test_it_gives_up_on_rules_that_it_cannot_win(limit, monkeypatch):
    monkeypatch.setattr(_deals, limit, 50 if limit == "MOST_DEALS" else 1)
    monkeypatch.setattr(_deals, "MAX_POSITIONS", 50)
    hopeless = Rules(name="hopeless", columns=2, cells=0, spaces=Spaces.NONE)
    with pytest.raises(NoDealFoundError, match=r"'hopeless' among \d\d: these rules"):
        winnable_deal(hopeless, Random(1), max_positions=50)


def test_it_gives_up_when_the_time_runs_out():
    with pytest.raises(NoDealFoundError, match="time ran out"):
        winnable_deal("freecell", timeout=0)


@pytest.mark.parametrize(
    "options",
    [{"rng": 1}, {"timeout": -1}, {"difficulty": "tough"}, {"max_positions": 0}],
)
def test_bad_arguments_are_refused(options):
    with pytest.raises(SetupError, match=next(iter(options))):
        winnable_deal("freecell", **options)
