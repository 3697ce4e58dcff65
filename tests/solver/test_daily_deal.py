import hashlib
from datetime import date, datetime, timedelta

import pytest
from strategies import FIVE, pinned

from cellsolitaire import Deal, NoDealFoundError, Rules, SetupError, Spaces, variants
from cellsolitaire.solver import Verdict, _deals, daily_deal, solve

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def number_for(day, attempt):
    digest = hashlib.sha256(f"{day} {attempt}".encode()).hexdigest()
    return 1 + int(digest[:16], 16) % (2**33 - 1)


def test_a_date_means_one_number_for_ever():
    assert daily_deal("penguin", date(2027, 3, 1)) == Deal.from_number(
        "penguin", 285288902
    )


@pytest.mark.parametrize("name", FIVE)
def test_a_year_of_daily_deals_stays_as_it_is(name, backend):
    days = list(zip(YEAR, dict(pinned("daily"))[name], strict=True))
    for day, attempt in days if backend == "c" else days[4:5]:
        assert daily_deal(name, day).number == number_for(day, attempt)


def test_a_deal_that_only_autoplay_loses_is_passed_over(monkeypatch):
    monkeypatch.setattr(_deals, "_daily_numbers", lambda day: iter([399, 1]))
    assert solve(Deal.from_number("opus", 399)).verdict is Verdict.WINNABLE
    assert daily_deal(variants.OPUS, YEAR[0]).number == 1


def test_a_deal_that_is_undecided_is_never_passed_over():
    undecided = f"2027-01-01 among 1: deal {number_for(YEAR[0], 0)} needs a larger"
    with pytest.raises(NoDealFoundError, match=undecided):
        daily_deal("freecell", YEAR[0], max_positions=1)
    with pytest.raises(NoDealFoundError, match="time ran out"):
        daily_deal("freecell", YEAR[0], timeout=0)


def test_it_gives_up_on_rules_that_it_cannot_win(monkeypatch):
    monkeypatch.setattr(_deals, "_MOST_DEALS", 20)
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
