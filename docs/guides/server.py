"""The back end of a solitaire site, with a daily challenge. It stores nothing.

Run it with: DAILY_SERIES=your-long-random-secret uvicorn server:app
"""

import asyncio
import logging
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Annotated

from fastapi import Depends, FastAPI, Header, HTTPException, Path, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from cellsolitaire import (
    CellSolitaireError,
    Deal,
    Game,
    PositionDict,
    SetupError,
    Words,
    formats,
    solver,
)

app = FastAPI()

SERIES = os.environ.get("DAILY_SERIES", "")
if not SERIES:
    SERIES = secrets.token_hex()
    logging.warning("DAILY_SERIES is not set, so each process has its own daily deal")


@app.exception_handler(CellSolitaireError)
def bad_input(request: Request, error: CellSolitaireError) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, status_code=400)


def opened(code: Annotated[str, Path(max_length=4000)]) -> Game:
    return formats.read_code(code)


def spoken(accept_language: Annotated[str, Header()] = "") -> Words:
    # Browsers list their languages best first, as in "it,fr-CH;q=0.8,en;q=0.5".
    for choice in accept_language.split(","):
        with suppress(SetupError):
            return Words(choice.partition(";")[0].strip())
    return Words()


async def while_connected(request: Request) -> AsyncIterator[solver.Deadline]:
    """A limit for a search: two seconds, or less if the client leaves."""
    deadline = solver.Deadline(2)

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        deadline.cancel()

    watcher = asyncio.create_task(watch())
    try:
        yield deadline
    finally:
        watcher.cancel()


Limit = Annotated[solver.Deadline, Depends(while_connected)]
Opened = Annotated[Game, Depends(opened)]
Spoken = Annotated[Words, Depends(spoken)]


class State(BaseModel):
    code: str
    position: PositionDict
    is_won: bool
    announcement: str


def state(game: Game, announcement: str) -> State:
    return State(
        code=formats.write_code(game),
        position=game.position.to_dict(),
        is_won=game.is_won,
        announcement=announcement,
    )


@app.get("/deals/{name}/{number}")
def start(name: str, number: int, words: Spoken) -> State:
    game = Game.new(name, number, autoplay=True)
    return state(game, words.board(game.position))


@app.post("/games/{code}/moves")
def play(game: Opened, card: str, target: str, words: Spoken) -> State:
    move = game.position.move_for(card, target)
    if refusal := game.position.why_not(move):
        message = words.refusal(game.position, move)
        raise HTTPException(409, refusal.to_dict() | {"message": message})
    game = game.play(move)
    return state(game, words.turn(game.turns[-1]))


@app.get("/games/{code}")
def position(game: Opened) -> PositionDict:
    return game.position.to_dict()


@app.get("/games/{code}/rules")
def how_to_play(game: Opened, words: Spoken) -> list[str]:
    return words.rules(game.rules).splitlines()


@app.get("/games/{code}/hint")
def hint(game: Opened, words: Spoken, limit: Limit) -> dict[str, object]:
    if any(game.deal.position == challenge(day)[0].position for day in open_days()):
        raise HTTPException(409, "There are no hints in the daily challenge.")
    found = solver.hint(game, max_positions=200_000, timeout=limit)
    return {**found.to_dict(), "sentence": found.describe(words)}


def today() -> date:
    return datetime.now(UTC).date()


def open_days() -> tuple[date, date]:
    # Yesterday's stays open, for a game that was begun before midnight.
    return today(), today() - timedelta(days=1)


@lru_cache(maxsize=2)
def challenge(day: date) -> tuple[Deal, solver.Par]:
    deal = solver.daily_deal("seahaven", day, series=SERIES, difficulty="medium")
    return deal, solver.par(deal)


@app.get("/daily")
def daily(words: Spoken) -> dict[str, object]:
    day = today()
    deal, par = challenge(day)
    # In Seahaven Towers autoplay never costs a stroke, so the player can reach par.
    game = Game(deal, autoplay=True)
    # Send only the strokes. par.to_dict() would give the winning moves away.
    return {"day": day, "par": par.strokes, "state": state(game, words.board(game))}


@app.post("/daily/{day}/wins/{code}")
def submit(day: date, game: Opened) -> dict[str, object]:
    if day not in open_days():
        raise HTTPException(404, "That day's challenge is not open.")
    deal, par = challenge(day)
    if game.deal != deal or not game.is_won:
        raise HTTPException(409, "That is not a win of that day's deal.")
    return {
        "strokes": game.strokes,
        "over_par": None if par.strokes is None else game.strokes - par.strokes,
        "par_is_proved": par.is_proved,
    }
