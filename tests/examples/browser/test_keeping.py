"""What the web game keeps, and what damage and other tabs can do to it."""

import json
import re
from pathlib import Path

from player import ENDGAME, after, won
from playwright.sync_api import expect

from cellsolitaire import Game, formats, variants

FREECELL = Game.new("freecell", 1)


def test_a_reload_resumes_the_game_with_its_clock_and_redo(visitor):
    player = visitor(has_touch=True).visit(FREECELL)
    player.tap("6S")
    player.tap("9C")
    player.click("Undo")
    time = player.page.locator("#time")
    expect(time).not_to_have_text("0:00")
    player.take_up(Game.new("penguin", 7))
    player.switch_to("FreeCell")
    player.reload().sees(after(FREECELL, "1a"))
    assert time.inner_text() != "0:00"
    player.click("Redo")
    player.sees(after(FREECELL, "1a 2b"))


def test_damage_is_named_and_set_aside_and_spares_the_rest(visitor):
    mine = after(Game.new("penguin", 7), "1a")
    saved = {"tag": {"isCounted": False}, "save": formats.write_game(mine)}
    damage = {
        "settings": "7",
        "game:freecell": '{"save": "{}"}',
        "stats:freecell": "[",
        "next:freecell:winnable": "1e30",
        "next:seahaven:winnable": "1.5",
    }
    entries = damage | {"game:penguin": json.dumps(saved)}
    player = visitor().store({f"cellsolitaire:{k}": v for k, v in entries.items()})
    player.visit()
    for loss in ("Your settings could not", "Your saved game (FreeCell) could not"):
        expect(player.question).to_contain_text(loss)
        player.click("Close")
    player.click("Menu")
    expect(player.question).to_contain_text("Your statistics for one game (FreeCell)")
    player.click("Close")
    player.press("Escape")
    player.switch_to("Seahaven Towers")
    expect(player.page).to_have_title(re.compile("Seahaven"))
    stored = player.stored()
    assert {key: stored[f"cellsolitaire:damaged:{key}"] for key in damage} == damage
    player.switch_to("Penguin")
    player.sees(mine)


def test_the_newest_tab_plays_and_another_can_take_the_game_back(visitor):
    first = visitor()
    # A page on plain http has no Web Locks.
    first.page.context.add_init_script("delete Navigator.prototype.locks")
    first.visit(FREECELL).drag("6S", "a")
    expect(first.page.locator("#time")).not_to_have_text(re.compile("0:0[01]"))
    second = first.another_tab().visit()
    expect(first.elsewhere).to_be_visible()
    second.sees(after(FREECELL, "1a"))
    # The second tab's clock runs on, so compare what was saved as it opened.
    save = json.loads(second.stored()["cellsolitaire:game:freecell"])["save"]
    assert formats.read_game(save).elapsed.total_seconds() >= first.seconds() >= 2

    first.press("Escape Escape 2 2")
    expect(first.elsewhere).to_be_visible()
    first.sees(after(FREECELL, "1a"))
    second.click("New")
    second.page.get_by_label("A deal by its number").fill("2")
    second.press("Enter")
    second.click("Give it up")
    second.press("1 1")
    latest = second.game()
    assert (latest.deal.number, latest.move_count) == (2, 1)

    # The first tab saves as it unloads, which must not bring its old game back.
    first.click("Play here")
    expect(second.elsewhere).to_be_visible()
    second.page.close()
    first.wait().sees(latest)
    assert first.record() == (1, 0)


def assert_freecell_goes_on(player, stored):
    """Its undone move, its record, its level and the deal in hand were all kept."""
    player.click("Redo")
    player.sees(after(FREECELL, "1a 2b"))
    assert player.record() == (1, 0)
    player.click("New")
    expect(player.page.locator("#kinds [aria-current=true]")).to_have_text("Easy")
    player.click("Easy")
    player.click("Give it up")
    player.sees(Game.new("freecell", int(stored["cellsolitaire:next:freecell:easy"])))
    assert player.record() == (2, 0)


def test_all_that_release_0_2_0_stored_still_opens(visitor):
    """The file is a copy of the storage, after some play on that release's page."""
    stored = json.loads(Path(__file__).with_name("storage-0.2.0.json").read_bytes())
    player = visitor().store(stored).visit()
    expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    player.sees(after(FREECELL, "1a"))
    assert player.seconds() >= 7
    player.page.locator("#menu").click()
    expect(player.page.locator("#autoplay")).not_to_be_checked()
    player.page.locator("#language").select_option("en")
    player.click("Close")
    assert_freecell_goes_on(player, stored)

    player.switch_to("Penguin")
    player.sees(after(Game.new("penguin", 7), "1a"))
    house = Game.new(variants.FREECELL.derive("house", cells=5), 3)
    player.look_at(house.play(house.position.tap(house.position.columns[0][-1])))
    expect(player.message).to_have_text("Your game is as you left it.")
    player.switch_to("Baker's Game")
    expect(player.message).to_have_text("This deal can be won.")
    player.click("Menu")
    figures = player.figures("figures")
    assert list(figures.values()) == one_old_win("0:15", "31")
    assert not [key for key in player.stored() if "damaged" in key]


def test_all_that_release_0_3_0_stored_still_opens(visitor):
    """The file is a copy of the storage, after some play on that release's page."""
    stored = json.loads(Path(__file__).with_name("storage-0.3.0.json").read_bytes())
    player = visitor().store(stored).visit()
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    player.sees(after(FREECELL, "1a"))
    assert player.seconds() >= 7
    player.speak("en")
    assert_freecell_goes_on(player, stored)

    player.switch_to("With rules from a link (House)")
    player.sees(Game.new(variants.FREECELL.derive("house", cells=6), 3).play("1a"))
    player.switch_to("Seahaven Towers")
    player.sees(Game.new("seahaven", 5, autoplay=True))
    # This one came in a link, so leaving it counts nothing.
    player.switch_to("Penguin")
    player.sees(after(Game.new("penguin", 7), "1a 2b"))
    player.take_up(Game.new("penguin", 1))
    assert player.record() == (0, 0)

    # This one was won and counted, and then its last move was undone.
    player.switch_to("Baker's Game")
    player.click("Redo")
    expect(player.win).to_contain_text("will not change your statistics")
    player.press("Escape")
    player.click("Menu")
    assert list(player.figures("figures").values()) == one_old_win("0:05", "37")
    assert not [key for key in player.stored() if "damaged" in key]


def one_old_win(time, moves):
    """The statistics of one win, from before the means and strokes were kept."""
    return ["1", "1", "100%", "1", "1", time, *["\N{EN DASH}"] * 3, moves]


def test_a_game_with_its_own_rules_is_among_the_games_unless_it_is_damaged(visitor):
    house = Game.new(variants.FREECELL.derive("house", cells=6), 3)
    player = visitor().visit(FREECELL)
    player.drag("6S", "a")
    player.look_at(house)
    player.drag("8C", "a")
    player.switch_to("FreeCell")
    player.sees(FREECELL.play("1a"))
    player.switch_to("With rules from a link (House)")
    player.sees(house.play("1a"))

    player.store({"cellsolitaire:game:": "{"}).visit()
    expect(player.question).to_contain_text("(with rules from a link) could not be")
    player.click("Close")
    player.sees(FREECELL.play("1a"))
    expect(player.question).to_be_hidden()


def test_switching_autoplay_on_keeps_redo_the_clock_and_the_loss(visitor):
    game = Game.new("freecell", 14)  # An ace is waiting to go home.
    player = visitor().visit(game)
    player.press("1 1")
    moved = player.game()
    expect(player.page.locator("#time")).not_to_have_text("0:00")
    player.click("Undo")
    player.set_autoplay(True)
    player.reload().sees(game)
    assert player.seconds() >= 1
    player.click("Redo")
    player.sees(moved)
    player.click("Undo")
    player.deal(1)
    player.click("Give it up")
    assert player.record() == (1, 0)


def test_no_dialog_covers_the_notice_that_another_tab_has_the_game(visitor):
    player = visitor(reduced_motion="no-preference").visit(ENDGAME)
    player.drag("KS", "3")
    # Another tab opens just as the game is won, before the cards have swirled.
    player.page.evaluate("""() => {
      document.getElementById("finish").click();
      localStorage["cellsolitaire:tab:newest"] = "another";
      dispatchEvent(new Event("storage"));
    }""")
    expect(player.page.locator("#score")).to_contain_text("Strokes")
    expect(player.page.locator("dialog[open]")).to_have_id("elsewhere")


def test_it_plays_with_storage_refused(visitor):
    player = visitor()
    refuse = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Refused", "SecurityError") },
    })"""
    player.page.context.add_init_script(refuse)
    whole = won(Game.new("bakers-game", 1, autoplay=True))
    player.visit(game := whole.restart())
    player.replay(whole.turns[:1])
    expect(player.question).to_contain_text("You can still play")
    player.click("Close")
    player.another_tab().visit(game).page.close()
    player.replay(whole.turns[1:])
    expect(player.win).to_be_visible()
    assert player.figures("record")["Won"] == "1"


def test_it_helps_while_it_loads_from_a_host_that_mistypes_webassembly(visitor):
    player, held, is_held = visitor(locale="fr-CA"), [], True
    context = player.page.context
    context.route(
        "**/*.wasm", lambda r: r.fulfill(response=r.fetch(), content_type="a/b")
    )
    context.route(
        "**/python.zip", lambda r: held.append(r) if is_held else r.continue_()
    )
    player.page.goto(player.site, wait_until="commit")
    expect(player.page.locator("#loading")).to_contain_text("Faites glisser une carte")
    is_held = False
    for route in held:
        route.continue_()
    expect(player.wait().message).to_have_text("Cette donne est gagnable.")
