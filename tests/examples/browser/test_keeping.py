"""What the web game keeps, and what damage and other tabs can do to it."""

import json
import re
from pathlib import Path

from player import after, won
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
    player.click("Redo")
    player.sees(after(FREECELL, "1a 2b"))
    assert player.record() == (1, 0)

    player.click("New")
    expect(player.page.locator("#kinds [aria-current=true]")).to_have_text("Easy")
    player.click("Easy")
    player.click("Give it up")
    player.sees(Game.new("freecell", int(stored["cellsolitaire:next:freecell:easy"])))
    assert player.record() == (2, 0)

    player.switch_to("Penguin")
    player.sees(after(Game.new("penguin", 7), "1a"))
    house = Game.new(variants.FREECELL.derive("house", cells=5), 3)
    player.look_at(house.play(house.position.tap(house.position.columns[0][-1])))
    expect(player.message).to_have_text("Your game is as you left it.")
    player.switch_to("Baker's Game")
    expect(player.message).to_have_text("This deal can be won.")
    player.click("Menu")
    figures = player.figures("figures")
    assert list(figures.values()) == ["1", "1", "1", "1", "0:15", "31"]
    assert not [key for key in player.stored() if "damaged" in key]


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
