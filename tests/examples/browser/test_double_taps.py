"""The second half of a double tap presses nothing that the first half brought."""

import pytest
from player import ENDGAME, after
from playwright.sync_api import expect

from cellsolitaire import Game

DEAL = Game.new("freecell", 617)
GAPS = pytest.mark.parametrize("gap", [0.15, 0.3])


def shared_point(first, second):
    """A point that lies in both boxes."""
    point = []
    for start, length in ("x", "width"), ("y", "height"):
        low = max(box[start] for box in (first, second))
        high = min(box[start] + box[length] for box in (first, second))
        assert high - low > 2
        point.append((low + high) / 2)
    return point


def box(player, selector):
    return player.page.locator(selector).bounding_box()


@GAPS
def test_restart_does_not_also_give_the_game_up(phone, gap):
    phone.take_up(DEAL)
    phone.replay((game := after(DEAL, "1a 2b")).turns)
    phone.click("New")
    restart = box(phone, "#restart")
    phone.click("Restart this deal")
    point = shared_point(restart, box(phone, "#question-yes"))
    phone.click("Keep playing")

    phone.click("New")
    tap = phone.taps(point, gap)
    tap()
    expect(phone.question).to_be_visible()
    tap()
    expect(phone.question).to_be_visible()
    phone.sees(game)
    # A tap that comes after a moment's thought is meant.
    for _ in range(3):
        tap()
    phone.sees(DEAL)


@GAPS
def test_the_winning_hint_does_not_also_start_a_new_deal(phone, gap):
    game, offer = ENDGAME.with_autoplay(True), "#offers [data-text={}]".format
    phone.take_up(game)
    phone.drag("KS", "3")
    expect(phone.win).to_be_visible()
    phone.press("Escape")
    new_deal = box(phone, offer("newDeal"))

    # The offer comes at once, and the dialog only when the cards have swirled.
    phone.take_up(game)
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.click("Hint")
    tap = phone.taps(shared_point(box(phone, offer("playIt")), new_deal), gap)
    tap()
    expect(phone.message).to_have_text("You won!")
    tap()
    expect(phone.win).to_be_visible()
    expect(phone.page.locator("#moves")).to_have_text("1")


@GAPS
def test_choosing_a_game_does_not_also_play_a_card_in_it(phone, gap):
    phone.take_up(game := Game.new("bakers-game", 1))
    card = box(phone, '[data-card="6S"]')
    phone.take_up(DEAL)
    phone.page.locator("#games").click()
    choices = phone.page.locator("#games-dialog .choices button")
    # The dialog scrolls, so any choice can lie over any card.
    shift = card["y"] - choices.first.bounding_box()["y"]
    choices.first.evaluate("(it, y) => { it.style.translate = `0 ${y}px` }", shift)
    point = shared_point(choices.first.bounding_box(), card)
    tap = phone.taps(point, gap)
    tap()
    phone.sees(game)
    assert phone.is_under(point, '[data-card="6S"]')
    tap()
    phone.sees(game)


def test_today_s_deal_does_not_also_play_a_card(phone):
    phone.take_up(DEAL)
    phone.click("New")
    tap = phone.taps(point := phone.middle("#daily"), 0.3)
    tap()
    expect(phone.message).to_contain_text("today")
    assert phone.is_under(point, ".card")
    tap()
    expect(phone.message).to_contain_text("today")  # A buried card would be refused.
    expect(phone.page.locator("#moves")).to_have_text("0")


def test_a_button_that_opens_a_dialog_does_not_also_close_it(phone):
    tap = phone.taps(phone.middle("#new"), 0.2)
    tap()
    tap()
    expect(phone.page.locator("#new-dialog")).to_be_visible()


def test_a_finger_that_plays_on_does_not_answer_a_question(phone):
    phone.take_up(DEAL)
    phone.drag("JD", "a")
    phone.look_at(Game.new("freecell", 1))
    tap = phone.taps(phone.middle('[data-card="6S"]'), 0.3)
    tap()
    expect(phone.question).to_be_visible()
    tap(phone.middle("#question-yes"))
    phone.click("Keep my game")


def test_a_button_that_stays_takes_every_honest_tap(phone):
    phone.take_up(DEAL)
    hinted, moves = phone.page.locator(".hinted"), phone.page.locator("#moves")
    tap = phone.taps(phone.middle("#hint"), 0.3)
    for made in range(1, 5):
        tap()
        expect(hinted.first).to_be_visible()
        tap()
        expect(moves).to_have_text(str(made))
    tap = phone.taps(phone.middle("#undo"), 0.15)
    for _ in range(4):
        tap()
    phone.sees(DEAL)

    # A hasty second tap would play the hint before anyone had seen it.
    tap = phone.taps(phone.middle("#hint"), 0.15)
    tap()
    expect(hinted.first).to_be_visible()
    tap()
    phone.sees(DEAL)
