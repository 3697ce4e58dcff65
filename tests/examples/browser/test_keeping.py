"""What the web game keeps, and what links, damage and other tabs can do to it."""

import json
import re
from pathlib import Path

from player import ENDGAME, after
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
    player.page.locator("#games").click()
    player.click("FreeCell")
    player.reload().sees(after(FREECELL, "1a"))
    assert time.inner_text() != "0:00"
    player.click("Redo")
    player.sees(after(FREECELL, "1a 2b"))


def test_a_link_opens_the_game_as_it_stands_but_drops_none_unasked(visitor):
    mine, theirs = after(FREECELL, "1a"), after(Game.new("freecell", 2), "1a 2b")
    player = visitor().visit(FREECELL)
    player.drag("6S", "a")
    assert player.game() == mine
    player.page.goto("about:blank")
    player.visit(theirs)
    player.click("Keep playing")
    player.sees(mine)

    player.follow(formats.write_code(theirs)[:-1])
    expect(player.question).to_contain_text("This link is damaged")
    player.click("Close")
    player.sees(mine)

    player.take_up(theirs)
    player.take_up(FREECELL)
    assert player.record() == (1, 0)


def test_a_linked_game_counts_once_played_but_sets_no_time(visitor):
    player = visitor().visit(after(ENDGAME, "13").finish())
    player.take_up(after(ENDGAME, "2a"))
    expect(player.page.locator("#time")).not_to_have_text("0:00")
    player.win_the_endgame()
    record = player.figures("record")
    assert (record["Played"], record["Best time"]) == ("1", "\N{EN DASH}")


def test_a_link_with_its_own_rules_stays_text_and_apart(visitor):
    markup = "<img src=x onerror=alert(1)>"
    rules = variants.FREECELL.derive("freecell", title=markup, cell_name=markup)
    player = visitor().visit(mine := after(FREECELL, "1a"))
    player.take_up(Game.new(rules, 1))
    expect(player.page.locator("#title")).to_have_text(markup)
    player.press("1 1 ?")
    expect(player.page.locator("#rules")).to_contain_text(markup)
    expect(player.page.locator("img")).to_have_count(0)
    player.press("Escape")
    player.page.locator("#games").click()
    player.click("FreeCell")
    player.sees(mine)


def test_damage_is_reported_and_set_aside_and_spares_the_rest(visitor):
    player = visitor().visit(mine := after(Game.new("penguin", 7), "1a"))
    player.take_up(FREECELL)
    player.page.goto(f"{player.site}icon.svg")
    damage = {"game:freecell": '{"save": "{}"}', "stats:freecell": "[", "settings": "7"}
    store = "([key, value]) => { localStorage['cellsolitaire:' + key] = value }"
    for entry in damage.items():
        player.page.evaluate(store, list(entry))
    player.visit()
    for _ in range(2):
        expect(player.question).to_contain_text("is damaged")
        player.click("Close")
    player.page.locator("#menu").click()
    player.click("Close")
    player.press("Escape")
    stored = player.page.evaluate("({ ...localStorage })")
    assert {key: stored[f"cellsolitaire:damaged:{key}"] for key in damage} == damage
    player.page.locator("#games").click()
    player.click("Penguin")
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
    assert second.seconds() >= first.seconds() >= 2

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
    player.switch_to("Baker's Game")
    expect(player.message).to_have_text("This is an easy deal.")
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
    player.visit(ENDGAME)
    expect(player.question).to_contain_text("You can still play")
    player.click("Close")
    player.another_tab().visit(FREECELL).page.close()
    player.win_the_endgame()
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
