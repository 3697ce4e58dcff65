"""The page before Python has started: the kept view, and a first visit's deal."""

import json

import pytest
from player import after
from playwright.sync_api import expect

from cellsolitaire import Game, formats, solver

FREECELL = Game.new("freecell", 1)
MINE = FREECELL.play("1a")
VIEW, GAME = "cellsolitaire:view", "cellsolitaire:game:freecell"


@pytest.fixture
def returning(player):
    player.take_up(FREECELL)
    player.drag("6S", "a")
    return player


def test_the_cards_show_at_once_and_what_is_done_meanwhile_is_done_once(returning):
    player = returning
    with player.python_held():
        player.sees(MINE)
        expect(player.message).to_have_text("The game is starting…")
        tap = player.taps(player.spot('[data-card="9C"]'), 1)
        tap()
        tap()  # An impatient player taps again.
        player.drag("2H", "d")
        player.click("Hint")
        expect(player.page.locator(".card.noted")).to_have_count(2)
        player.sees(MINE)
    player.wait().sees(after(MINE, "2b 3d"))
    expect(player.page.locator(".noted")).to_have_count(0)
    expect(player.page.locator("#offers button").first).to_be_visible()


def test_a_card_that_is_in_hand_as_python_starts_stays_in_hand(returning):
    player = returning
    with player.python_held():
        player.sees(MINE)
        player.page.mouse.move(*player.spot('[data-card="9C"]'))
        player.page.mouse.down()
        player.page.mouse.move(*player.spot('[data-pile="d"]'))
    player.wait().page.mouse.up()
    player.sees(MINE.play("2d"))


def test_a_tap_is_dropped_if_another_game_was_saved_meanwhile(returning):
    player, other = returning, after(FREECELL, "3a")
    saved = json.dumps({"tag": {}, "save": formats.write_game(other)})
    with player.python_held():
        player.sees(MINE)
        player.tap("9C")
        player.page.evaluate("([key, it]) => { localStorage[key] = it }", [GAME, saved])
    player.wait().sees(other)


@pytest.mark.parametrize("fault", ["stale", "damaged"])
def test_a_kept_view_that_is_not_sound_is_not_shown_and_changes_nothing(
    returning, fault
):
    player = returning
    view = player.stored()[VIEW]
    if fault == "stale":
        player.drag("9C", "b")
    game = player.game()
    player.store({})  # Leaving the page keeps its view once more.
    if fault == "damaged":
        view = player.stored()[VIEW].replace("JD", "XX")
    player.store({VIEW: view})
    with player.python_held():
        expect(player.page.locator("#progress")).to_have_text("Loading the game…")
        player.next_frame()
        expect(player.page.locator(".card")).to_have_count(0)
    player.wait().sees(game)
    expect(player.question).to_be_hidden()


def test_if_python_does_not_start_the_cards_give_way_to_a_message(returning):
    page = returning.page
    returning.come_back(lambda route: route.abort())
    expect(page.get_by_text("The game could not start.")).to_be_visible()
    expect(page.locator("#table")).to_be_hidden()
    returning.reload().sees(MINE)


def test_a_first_visit_waits_for_no_search(visitor):
    player = visitor()
    player.page.add_init_script("window.Worker = class {}")
    expect(player.visit().message).to_have_text("This deal can be won.")
    assert solver.solve(player.game()).verdict is solver.Verdict.WINNABLE
