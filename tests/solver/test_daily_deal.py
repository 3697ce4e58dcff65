import hashlib
import itertools
from datetime import date, datetime, timedelta

import pytest
from strategies import FIVE, pinned

from cellsolitaire import (
    Deal,
    Game,
    NoDealFoundError,
    Rules,
    SetupError,
    Spaces,
    variants,
)
from cellsolitaire.solver import Difficulty, Verdict, _deals, daily_deal, rate, solve
from cellsolitaire.solver._search import budget

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def number_for(day, attempt, series=""):
    digest = hashlib.sha256(f"{day} {attempt} {series}".strip().encode()).hexdigest()
    return 1 + int(digest[:16], 16) % (2**33 - 1)


def test_a_date_means_one_number_for_ever():
    assert daily_deal("penguin", date(2027, 3, 1)) == Deal.from_number(
        "penguin", 285288902
    )


def test_a_deal_that_only_autoplay_loses_is_passed_over(monkeypatch):
    monkeypatch.setattr(_deals, "_daily_numbers", lambda *text: iter([399, 1]))
    assert solve(Deal.from_number("opus", 399)).verdict is Verdict.WINNABLE
    assert daily_deal(variants.OPUS, YEAR[0]).number == 1


def test_a_deal_that_is_undecided_is_never_passed_over():
    undecided = f"2027-01-01 among 1: deal {number_for(YEAR[0], 0)} needs a larger"
    with pytest.raises(NoDealFoundError, match=undecided):
        daily_deal("freecell", YEAR[0], max_positions=1)
    with pytest.raises(NoDealFoundError, match="time ran out"):
        daily_deal("freecell", YEAR[0], timeout=0)


@pytest.mark.parametrize("series", ["", "clé 2"])
@pytest.mark.parametrize("level", [None, *Difficulty])
def test_it_is_the_first_deal_of_its_series_that_has_the_level(series, level):
    for attempt in itertools.count():
        deal = Deal.from_number("seahaven", number_for(YEAR[0], attempt, series))
        found = rate(Game(deal, autoplay=True)).difficulty
        if found and level in (None, found):
            break
    for given in (level, level and level.value):
        assert daily_deal("seahaven", YEAR[0], series=series, difficulty=given) == deal


@pytest.mark.parametrize("level", Difficulty)
def test_a_budget_changes_the_deal_only_if_unknown_deals_may_be_skipped(level):
    def deals(**options):
        for day, most in itertools.product(YEAR[:5], (700, 100_000)):
            try:
                yield daily_deal(
                    "seahaven", day, difficulty=level, max_positions=most, **options
                )
            except NoDealFoundError:
                yield None

    strict, lenient = list(deals()), list(deals(skip_unknown=True))
    assert None in strict
    assert len(set(strict) - {None}) == 5 < len(set(lenient))
    for deal, other in zip(strict, lenient, strict=True):
        assert deal in (None, other)
        assert rate(Game(other, autoplay=True)).difficulty is level


def test_a_timeout_never_changes_the_deal(monkeypatch):
    """The clock ticks when it is read, so the time runs out at every possible step."""
    monkeypatch.setattr(budget, "monotonic", itertools.count().__next__)
    options = {"difficulty": "medium", "skip_unknown": True, "max_positions": 700}
    causes = []
    for timeout in itertools.count():
        try:
            deal = daily_deal("seahaven", YEAR[1], timeout=timeout, **options)
            break
        except NoDealFoundError as error:
            causes.append(str(error).split(": ")[-1])
    assert set(causes) == {"the time ran out"}
    assert deal == daily_deal("seahaven", YEAR[1], **options)


@pytest.mark.parametrize("series", ["secret", b"secret", "secret\ud800"])
def test_no_error_gives_the_series_away(series):
    with pytest.raises((NoDealFoundError, SetupError)) as raised:
        daily_deal("freecell", YEAR[0], series=series, max_positions=1)
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    "options", [{"series": None}, {"skip_unknown": "no"}, {"difficulty": 2}]
)
def test_bad_arguments_are_refused(options):
    with pytest.raises(SetupError, match=next(iter(options))):
        daily_deal("freecell", YEAR[0], **options)


def test_it_gives_up_on_rules_that_it_cannot_win(monkeypatch):
    monkeypatch.setattr(_deals, "MOST_DEALS", 20)
    hopeless = Rules(name="hopeless", columns=2, cells=0, spaces=Spaces.NONE)
    with pytest.raises(NoDealFoundError, match="among 20: these rules"):
        daily_deal(hopeless, YEAR[0])


@pytest.mark.parametrize(
    ("day", "cause"),
    [(datetime(2027, 1, 1), "time zone"), ("2027-01-01", "a date"), (None, "a date")],
)
def test_anything_but_a_date_is_refused(day, cause):
    with pytest.raises(SetupError, match=cause):
        daily_deal("freecell", day)


@pytest.mark.parametrize("name", FIVE)
def test_a_year_of_daily_deals_stays_as_it_is(name, backend):
    days = list(zip(YEAR, dict(pinned("daily"))[name], strict=True))
    for day, attempt in days if backend == "c" else days[4:5]:
        assert daily_deal(name, day).number == number_for(day, attempt)
