"""Games that come in links: looking is free, and only the player's own play counts."""

from urllib.parse import quote

import pytest
from player import ENDGAME, after, won
from playwright.sync_api import expect

from cellsolitaire import Game, formats, variants

FREECELL = Game.new("freecell", 1)
MINE = after(FREECELL, "1a")
THEIRS = after(Game.new("freecell", 2), "1a 2b")


def test_looking_at_a_link_costs_nothing_until_the_player_moves_in_it(player):
    player.take_up(FREECELL)
    player.drag("6S", "a")
    record = player.record()

    player.look_at(won(Game.new("freecell", 3)))
    expect(player.message).to_contain_text("It has been won.")
    player.click("Back to my game")
    player.sees(MINE)

    player.look_at(THEIRS)
    player.click("Undo")
    player.set_autoplay(True)
    player.set_autoplay(False)
    player.switch_to("FreeCell")
    player.sees(MINE)

    player.follow(formats.write_code(THEIRS)[:-1])
    expect(player.question).to_contain_text("This link is damaged")
    player.click("Close")
    player.sees(MINE)

    player.look_at(THEIRS)
    player.press("3 3")
    player.click("Keep my game")
    player.sees(THEIRS)
    player.reload().sees(THEIRS)
    assert player.record() == record

    player.press("3 3")
    expect(player.question).to_contain_text("It will count as a loss.")
    player.click("Give it up")
    expect(player.message).to_have_text("This game will not change your statistics.")
    assert "#" not in player.page.url
    player.sees(THEIRS.play("3c"))
    player.take_up(FREECELL)
    assert player.record() == (record[0] + 1, record[1])


def test_a_win_that_a_link_prepared_sets_no_record(player):
    nearly = won(Game.new("eight-off", 1, autoplay=True)).undo()
    last = nearly.redo().last_turn.move
    player.take_up(nearly)
    for _ in range(2):
        player.look_at(nearly)
        player.make(nearly.position, last)
        expect(player.win).to_be_visible()
    player.look_at(THEIRS)
    expect(player.win).to_be_hidden()
    player.look_at(nearly)
    assert player.record() == (0, 0)

    player.take_up(ENDGAME)
    record = player.record()
    player.win_the_endgame()
    expect(player.page.locator("#not-counted")).to_be_visible()
    player.press("Escape")
    assert player.record() == record


def test_the_autoplay_setting_follows_the_player_to_other_games(player):
    waiting = after(FREECELL, "6a 6b")
    player.take_up(FREECELL)
    for card, cell in ("3D", "a"), ("2C", "b"), ("6S", "c"):
        player.drag(card, cell)
    player.click("Undo")
    player.take_up(Game.new("penguin", 7))
    player.set_autoplay(True)
    player.switch_to("FreeCell")
    player.sees(waiting)
    expect(player.page.locator("#redo")).to_be_enabled()
    player.drag("6S", "c")
    assert player.game().last_turn.automatic

    player.take_up(FREECELL)
    player.look_at(after(Game.new("freecell", 1, autoplay=True), "6a"))
    player.drag("2C", "b")
    player.sees(waiting)


def test_a_link_with_its_own_rules_stays_text_and_apart(player):
    markup = "<img src=x onerror=alert(1)>"
    rules = variants.FREECELL.derive("freecell", title=markup, cell_name=markup)
    player.take_up(MINE)
    player.drag("9C", "b")
    player.look_at(Game.new(rules, 1))
    expect(player.page.locator("#title")).to_have_text(markup)
    player.press("1 1 ?")
    expect(player.page.locator("#rules")).to_contain_text(markup)
    expect(player.page.locator("img")).to_have_count(0)
    player.press("Escape")
    player.switch_to("FreeCell")
    player.sees(MINE.play("2b"))


def test_a_question_names_the_game_that_is_at_stake(player):
    player.take_up(FREECELL)
    player.drag("6S", "a")
    player.deal(3)
    expect(player.question).to_contain_text("Leave this game?")
    expect(player.question).to_contain_text("(FreeCell, deal 1, 1 move)")
    player.click("Keep playing")
    player.drag("9C", "b")

    house = Game.new(variants.FREECELL.derive("house", cells=6), 3)
    for link, choice in (THEIRS, "Restart this deal"), (house, "At random"):
        player.look_at(link)
        player.click("New")
        player.click(choice)
        expect(player.question).to_contain_text("Give up your saved game?")
        expect(player.question).to_contain_text("(FreeCell, deal 1, 2 moves)")
        player.click("Keep my game")
    player.click("Back to my game")
    player.sees(MINE.play("2b"))


def test_an_unstarted_deal_looks_the_same_whatever_the_autoplay_setting(player):
    plain, tidied = (Game.new("freecell", 14, autoplay=on) for on in (False, True))
    assert plain.position != tidied.position
    player.set_autoplay(True)
    player.look_at(plain)
    player.take_up(tidied)
    player.set_autoplay(False)
    player.reload().sees(tidied)


@pytest.mark.parametrize("stray", [">", " ", '"', "\N{RIGHT DOUBLE QUOTATION MARK}."])
def test_a_link_may_end_in_what_was_copied_with_it(player, stray):
    player.take_up(FREECELL)
    player.follow(formats.write_code(THEIRS) + quote(stray))
    player.sees(THEIRS)
    expect(player.question).to_be_hidden()
