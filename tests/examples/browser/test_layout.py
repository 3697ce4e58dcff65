"""How the web game fits on screens of each size."""

import pytest
from player import won
from playwright.sync_api import expect

from cellsolitaire import Deal, Game, Position, Rank, variants

UPRIGHT, SIDEWAYS = (360, 740), (667, 320)
OUTSIDE = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  }).map((each) => each.outerHTML.slice(0, 60))"""


def box(player, selector):
    return player.page.locator(selector).bounding_box()


@pytest.mark.parametrize("size", [(320, 568), (390, 750), SIDEWAYS, (1920, 1000)])
def test_the_widest_and_tallest_games_fit_the_screen(player, size):
    player.resize(*size)
    player.set_autoplay(False)
    wide = variants.FREECELL.derive("wide", columns=13, cells=12, title="W" * 200)
    tall = variants.FREECELL.derive("tall", columns=2, cells=0)
    for rules in ("penguin", "eight-off", "bakers-dozen", "somerset", wide, tall):
        player.look_at(Game.new(rules, 2**33 - 1))
        assert player.page.evaluate(OUTSIDE, ".card, .slot, nav *, header *") == []


def test_an_upright_phone_spreads_the_cards_and_numbers_the_columns(player):
    player.resize(*UPRIGHT)
    player.look_at(Game.new("freecell", 1))
    last, table = box(player, '[data-card="6S"]'), box(player, "#table")
    assert last["y"] + last["height"] > table["y"] + 0.65 * table["height"]
    number = "(slot) => getComputedStyle(slot, '::before').content"
    for size in (UPRIGHT, SIDEWAYS):
        player.resize(*size)
        assert player.page.locator('[data-pile="3"]').evaluate(number) == '"3"'


def test_a_phone_on_its_side_shows_every_rank_of_a_long_column(player):
    player.resize(*SIDEWAYS)
    column = [f"{rank.label}S" for rank in Rank] + ["8H", "9H", "10H", "JH", "QH", "KH"]
    position = Position.from_piles("freecell", [" ".join(column), *[""] * 7])
    player.look_at(Game(Deal.from_position(position)))
    player.tap("AS")
    expect(player.message).to_contain_text("ace of spades")
    table = box(player, "#table")
    assert box(player, "#message")["x"] >= table["x"] + table["width"]
    baseline = """(rank) => rank.getStartPositionOfChar(0)
      .matrixTransform(rank.getScreenCTM()).y"""
    tops = [box(player, f'[data-card="{card}"]')["y"] for card in position.columns[0]]
    for card, top, covered in zip(position.columns[0], tops, tops[1:], strict=False):
        rank = player.page.locator(f'[data-card="{card}"] .rank')
        assert top + 9 < rank.evaluate(baseline) <= covered


def test_the_win_dialog_shows_whole_on_a_phone(player):
    game = won(Game.new("bakers-game", 1, autoplay=True))
    player.take_up(game.restart())
    player.replay(game.turns)
    expect(player.win).to_contain_text("Best time")
    time = player.page.locator("#score dd").nth(1)
    expect(player.page.locator("#score dt").last).to_have_text("Par")
    time.evaluate("(time) => { time.textContent = '123:45' }")
    for size in (UPRIGHT, SIDEWAYS):
        player.resize(*size)
        assert player.win.evaluate("(it) => it.scrollHeight <= it.clientHeight")
        assert player.page.evaluate(OUTSIDE, "#win-dialog *") == []
        assert (
            time.bounding_box()["height"] == box(player, "#score dd >> nth=0")["height"]
        )
