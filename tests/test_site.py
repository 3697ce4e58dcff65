"""The server of the manual's guide to running a site, driven as a page would."""

import asyncio
import json
import runpy
import time
from datetime import date, timedelta
from pathlib import Path

import attrs
import pytest
from strategies import played

from cellsolitaire import (
    Deal,
    Game,
    Position,
    PositionDict,
    Words,
    formats,
    solver,
    variants,
)
from cellsolitaire.solver._search import budget as _budget

fastapi = pytest.importorskip("fastapi")
pydantic = pytest.importorskip("pydantic")
testclient = pytest.importorskip("fastapi.testclient")

SERVER = Path(__file__).parent.parent / "docs" / "guides" / "server.py"
START = Game.new("freecell", 1, autoplay=True)
CODE = formats.write_code(START)
DAY = date(2027, 3, 2)


def serve(series):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DAILY_SERIES", series)
        names = runpy.run_path(str(SERVER))
    assert abs(names["today"]() - date.today()).days <= 1
    names["today"].__globals__["today"] = lambda: DAY
    return testclient.TestClient(names["app"])


@pytest.fixture(scope="module")
def client():
    with serve("secret") as client:
        yield client


def daily_deal(day):
    return solver.daily_deal("seahaven", day, series="secret", difficulty="medium")


def submit(client, day, game):
    return client.post(f"/daily/{day}/wins/{formats.write_code(game)}")


def drag(client, code, card, target, **options):
    params = {"card": str(card), "target": str(target)}
    return client.post(f"/games/{code}/moves", params=params, **options)


def won(deal):
    return played(Game(deal), solver.solve(deal).moves)


def test_the_daily_deal_is_won_and_scored_with_nothing_kept_on_the_server(client):
    game = Game(daily_deal(DAY), autoplay=True)
    day, par, state = client.get("/daily").json().values()
    assert (day, par) == (str(DAY), solver.par(game.deal).strokes)
    for move in solver.solve(game).moves:
        position = Position.from_dict(state["position"])
        card = position.cards_for(move)[0]
        state = drag(client, state["code"], card, move.target).json()
        game = game.play(move)
        assert state["announcement"] == Words().turn(game.last_turn)
    assert state["is_won"]
    assert client.post(f"/daily/{day}/wins/{state['code']}").json() == {
        "strokes": game.strokes,
        "over_par": game.strokes - par,
        "par_is_proved": True,
    }


@pytest.mark.parametrize(("days", "status"), [(-2, 404), (-1, 200), (0, 200), (1, 404)])
def test_only_todays_and_yesterdays_challenges_are_open(client, days, status):
    day = DAY + timedelta(days)
    assert submit(client, day, won(daily_deal(day))).status_code == status


def test_without_a_secret_the_server_warns_and_makes_one_up(caplog):
    with serve("") as one, serve("") as other:
        assert one.get("/daily").json() != other.get("/daily").json()
    assert "DAILY_SERIES is not set" in caplog.text


def test_any_numbered_deal_can_be_started(client):
    assert client.get("/deals/freecell/1").json()["code"] == CODE


def test_a_refusal_has_its_facts_and_a_sentence_in_the_players_language(client):
    answer = drag(client, CODE, "6S", "8", headers={"Accept-Language": "de"})
    assert (answer.status_code, answer.json()["detail"]) == (
        409,
        {
            "reason": "wrong-rank",
            "message": Words("de").refusal(START.position, "18"),
            "card": "6S",
            "needed_rank": "9",
            "limit": None,
        },
    )


@pytest.mark.parametrize(
    ("header", "language"),
    [("it, fr-CH;q=0.8,en;q=0.5", "fr"), ("es-419", "es"), ("*", "en"), ("", "en")],
)
def test_the_first_language_that_ships_is_spoken(client, header, language):
    answer = client.get(f"/games/{CODE}/rules", headers={"Accept-Language": header})
    assert answer.json() == Words(language).rules("freecell").splitlines()


def test_the_daily_challenge_gets_no_hints(client):
    code = client.get("/daily").json()["state"]["code"]
    assert client.get(f"/games/{code}/hint").status_code == 409


def test_a_hint_is_plain_data_and_a_sentence(client, monkeypatch):
    monkeypatch.setattr(_budget, "monotonic", lambda: 0)  # So a stall cannot change it.
    answer = client.get(f"/games/{CODE}/hint").json()
    assert answer["verdict"] == "winnable"
    found = solver.hint(START, max_positions=200_000)
    assert answer["sentence"] == found.describe()


def test_a_search_is_called_off_when_its_client_leaves(client, monkeypatch):
    real_hint, limits = solver.hint, []
    monkeypatch.setattr(_budget, "monotonic", lambda: 0)  # So only cancelling ends it.

    def slow_hint(game, *, timeout, **options):
        limits.append(timeout)
        for _ in range(3000):
            time.sleep(0 if timeout.has_passed else 0.01)
        return real_hint(game, timeout=timeout, **options)

    async def leave():
        while not limits:
            await asyncio.sleep(0.01)
        return {"type": "http.disconnect"}

    async def ignore(message):
        pass

    monkeypatch.setattr(solver, "hint", slow_hint)
    request = {"type": "http", "method": "GET", "path": f"/games/{CODE}/hint"}
    asyncio.run(
        client.app(request | {"headers": [], "query_string": b""}, leave, ignore)
    )
    assert [limit.has_passed for limit in limits] == [True]


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/deals/klondike/1", 400),
        ("GET", "/deals/freecell/0", 400),
        ("GET", f"/games/{CODE[:-1]}", 400),
        ("GET", f"/games/{CODE * 300}", 422),
        ("POST", f"/games/{CODE}/moves?card=1X&target=a", 400),
        ("POST", f"/games/{CODE}/moves?card=6S&target=zz", 400),
        ("POST", f"/daily/someday/wins/{CODE}", 422),
    ],
    ids=lambda value: str(value)[:50],
)
def test_bad_input_is_the_clients_fault(client, method, path, status):
    assert client.request(method, path).status_code == status


def test_only_a_win_of_the_days_own_deal_is_accepted(client):
    deal = daily_deal(DAY)
    for other in (
        Deal.from_number(attrs.evolve(variants.SEAHAVEN, cells=12), deal.number),
        Deal.from_number("seahaven", 3),
        Deal.from_position(Position.from_piles("seahaven", ["KS", *[""] * 9])),
    ):
        game = won(other)
        assert (game.rules.name, game.is_won) == ("seahaven", True)
        assert submit(client, DAY, game).status_code == 409
    assert submit(client, DAY, Game(deal)).status_code == 409


def test_a_route_returns_a_position_dict(client):
    game = Game.new("penguin", 1).play("1a")
    answer = client.get(f"/games/{formats.write_code(game)}")
    assert answer.json() == game.position.to_dict()


def test_the_openapi_schema_describes_a_position_once(client):
    document = client.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    assert [name for name in schemas if "Position" in name] == ["PositionDict"]
    assert json.dumps(document).count('"#/components/schemas/PositionDict"') == 2
    schema = schemas["PositionDict"]
    assert schema["required"] == list(START.position.to_dict())
    assert schema["properties"]["columns"]["items"]["items"] == {"type": "string"}
    assert {"type": "null"} in schema["properties"]["cells"]["items"]["anyOf"]


def test_a_route_takes_a_position_dict():
    app = fastapi.FastAPI()

    @app.post("/")
    def count(data: PositionDict) -> int:
        return len(Position.from_dict(data).legal_moves())

    data = START.position.to_dict()
    with testclient.TestClient(app) as client:
        assert client.post("/", json=data).json() == len(START.legal_moves())
        assert client.post("/", json=data | {"cells": 4}).status_code == 422


def test_a_model_may_hold_several_positions():
    class Change(pydantic.BaseModel):
        before: PositionDict
        after: list[PositionDict]

    assert list(Change.model_json_schema()["$defs"]) == ["PositionDict"]
