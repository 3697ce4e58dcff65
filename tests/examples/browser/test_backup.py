"""Downloading the games and statistics as one file, and loading that again."""

import json

import pytest
from player import after
from playwright.sync_api import expect

from cellsolitaire import Game, Stats, formats

FREECELL = after(Game.new("freecell", 1), "1a 2b")
PENGUIN = after(Game.new("penguin", 7), "1a")


def entry(game):
    return {"tag": {"isCounted": False}, "save": formats.write_game(game)}


def backup(entries, **fields):
    return json.dumps(
        {"format": "cellsolitaire-web", "version": 1, "entries": entries} | fields
    )


def load(player, text):
    if not player.page.locator("#menu-dialog").is_visible():
        player.click("Menu")
    with player.page.expect_file_chooser() as chooser:
        player.click("Load a copy")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
    chooser.value.set_files(file)


def play(player, game):
    player.take_up(game.restart())
    player.replay(game.turns)


def test_a_copy_takes_games_statistics_and_puzzles_to_another_device(visitor):
    asked = "window.asked = 0; navigator.storage.persist = async () => window.asked++"
    here = visitor()
    here.page.add_init_script(asked)
    here.visit()
    assert here.page.evaluate("asked") == 0  # There is nothing to lose yet.
    for game in FREECELL, PENGUIN, FREECELL:
        play(here, game)
    assert here.page.evaluate("asked") == 1
    here.switch_to("Penguin")
    here.choose_puzzle(3)
    here.click("Answer")
    here.click("Menu")
    with here.page.expect_download() as download:
        here.click("Download a copy")

    there = visitor().visit()
    load(there, download.value.path().read_text(encoding="utf-8"))
    expect(there.message).to_have_text("The copy is loaded.")
    there.sees(FREECELL)
    assert there.record() == (1, 0)
    there.switch_to("Penguin")
    there.sees(PENGUIN)
    assert json.loads(there.stored()["cellsolitaire:puzzles"])["tried"] == 1


def test_nothing_on_this_device_is_replaced_unasked(player):
    for game in FREECELL, FREECELL:
        play(player, game)
    record = player.record()
    theirs = after(Game.new("freecell", 2), "1a")
    text = backup(
        {
            "game:freecell": entry(theirs),
            "stats:freecell": formats.write_stats(Stats(played=30, won=20)),
            "game:penguin": entry(PENGUIN),
        }
    )
    load(player, text)
    expect(player.question).to_contain_text("Here: FreeCell, deal 1, 2 moves")
    expect(player.question).to_contain_text("file: Statistics (FreeCell), 30 games")
    player.press("Escape")
    assert "cellsolitaire:game:penguin" not in player.stored()

    load(player, text)
    player.click("Keep what is here")
    player.sees(FREECELL)
    assert player.record() == record
    assert "cellsolitaire:game:penguin" in player.stored()

    load(player, text)
    player.click("Replace it")
    player.sees(theirs)
    assert player.record() == (30, 20)
    # A deal with no moves is not worth a question.
    load(player, backup({"game:freecell": entry(FREECELL.restart())}))
    expect(player.page.locator("#menu-dialog")).to_be_hidden()
    player.sees(theirs)


SOUND = {"game:seahaven": entry(after(Game.new("seahaven", 1), "1a"))}
DAMAGED = {
    "empty": "",
    "cut short": backup(SOUND)[:-20],
    "null": "null",
    "a save": formats.write_game(PENGUIN),
    "newer": backup(SOUND, version=2),
    "a list": backup([]),
    "bad game": backup(SOUND | {"game:penguin": entry(FREECELL)}),
    "bad statistics": backup(SOUND | {"stats:penguin": "{}"}),
    "bad count": backup(SOUND | {"puzzles": {"tried": -1}}),
    "another key": backup(SOUND | {"tab:owner": "me"}),
}


@pytest.mark.parametrize("fault", DAMAGED)
def test_a_damaged_file_changes_nothing(player, fault):
    def kept():
        """All but the clock of the game on the table, and the deals in hand."""
        changing = ("game:freecell", "view", "next:")
        return {
            k: v for k, v in player.stored().items() if not k[14:].startswith(changing)
        }

    before, game = kept(), player.game()
    load(player, DAMAGED[fault])
    expect(player.question).to_contain_text("Nothing was changed.")
    player.click("Close")
    player.press("Escape")
    assert (kept(), player.game()) == (before, game)
