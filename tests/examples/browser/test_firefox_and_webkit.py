"""One visit that uses every part of the web game, in the engines besides Chromium's."""

from datetime import date

import pytest
import webdrivers
from player import STUBBORN
from web.python import searches

from cellsolitaire import Game, formats, solver


# Selenium's class for WebKitGTK calls a deprecated part of Selenium.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize("engine", [webdrivers.firefox, webdrivers.webkit])
def test_a_visit_on_a_phone_sized_screen(engine, host, game_files, tmp_path):
    """Pass --basetemp to keep its screenshots."""
    site = host.publish(game_files)
    with engine() as visitor:
        parts = playing, reviewing, puzzling, second_tab, offline, daily_deal, compiled
        for part in parts:
            try:
                part(visitor, site, host)
            finally:
                visitor.driver.save_screenshot(tmp_path / f"{part.__name__}.png")


START = Game.new("bakers-game", 1, autoplay=True)
DRAGGED = START.play("6a")
TAPPED = DRAGGED.play(DRAGGED.position.tap("8C", careful=True))


def playing(visitor, site, host):
    visitor.visit(f"{site}#{formats.write_code(START)}")
    visitor.sees(START.position)
    visitor.drag(START.position, DRAGGED.last_turn.move)
    visitor.sees(DRAGGED.position)
    visitor.touch('[data-card="8C"]')
    visitor.sees(TAPPED.position)
    visitor.reload()
    visitor.sees(TAPPED.position)
    visitor.touch("#hint")
    found = solver.hint(TAPPED, max_positions=searches.POSITIONS_FOR_A_HINT)
    visitor.reads("#message", found.describe())


def reviewing(visitor, site, host):
    visitor.touch("#menu")
    visitor.touch("#start-review")
    visitor.sees(START.position)
    visitor.reads(
        "#review-figures", f"{solver.accuracy(solver.grade_game(TAPPED)):.0%}"
    )


def puzzling(visitor, site, host):
    visitor.touch("#end-review")
    visitor.touch("#new")
    visitor.touch("#new-dialog .to-puzzles")
    visitor.touch("#lengths button")
    visitor.reads("#message", "Win in 3 strokes.")
    game = formats.read_code(visitor.driver.current_url.partition("#puzzle-")[2])
    visitor.sees(game.position)
    while not game.can_finish:
        move = solver.par(game).moves[0]
        visitor.drag(game.position, move)
        game = game.play(move)
        visitor.sees(game.finish().position)
        visitor.reads("#message", "Solved" if game.can_finish else "Right")


def second_tab(visitor, site, host):
    visitor.touch("#leave-puzzles")
    visitor.sees(TAPPED.position)
    driver = visitor.driver
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    visitor.visit(site)
    visitor.sees(TAPPED.position)
    driver.close()
    driver.switch_to.window(first)
    visitor.touch("#take-back")
    visitor.until(lambda: not visitor.find("#elsewhere").get_property("open"))
    visitor.wait()


def offline(visitor, site, host):
    visitor.reads("#offline", "Offline play is ready.")
    host.is_down = True
    visitor.driver.get("about:blank")
    visitor.visit(site)
    visitor.sees(TAPPED.position)
    assert visitor.ask("navigator.serviceWorker.controller !== null")


def daily_deal(visitor, site, host):
    before = date.today()
    visitor.touch("#new")
    visitor.touch("#daily")
    visitor.touch("#question-yes")
    days = {before.isoformat(), date.today().isoformat()}
    numbers = [str(searches.daily_deal("bakers-game", day)) for day in days]
    visitor.until(lambda: any(each in visitor.text("#number") for each in numbers))
    number = int(visitor.text("#number").split()[-1])
    visitor.sees(Game.new("bakers-game", number, autoplay=True).position)


def compiled(visitor, site, host):
    """Only the compiled search has the budget to prove this game lost."""
    visitor.visit(f"{site}#{formats.write_code(STUBBORN)}")
    visitor.sees(STUBBORN.position)
    visitor.touch("#hint")
    visitor.reads("#message", "cannot be won")
