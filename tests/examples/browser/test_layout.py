"""How the web game fits on screens of each size."""

import pytest
from player import after, won
from playwright.sync_api import expect

from cellsolitaire import Deal, Game, Position, Rank, Words, variants

UPRIGHT, SIDEWAYS = (360, 740), (667, 320)
OUTSIDE = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  }).map((each) => each.outerHTML.slice(0, 60))"""
LOWEST = """(selector) => Math.max(...[...document.querySelectorAll(selector)]
  .map((each) => each.getBoundingClientRect().bottom))"""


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


@pytest.mark.parametrize("language", Words.languages())
def test_no_title_is_cut_off_and_no_hint_covers_a_card(player, language):
    player.speak(language)
    is_whole = """(it) =>
      it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight + 3"""
    player.resize(320, 568)
    titles = {name: len(Words(language).title(name)) for name in variants.names()}
    for name in sorted(titles, key=titles.get)[-3:]:
        player.look_at(Game.new(name, 1))
        for size in (390, 750), SIDEWAYS, (320, 568):
            player.resize(*size)
            assert player.page.locator("#title").evaluate(is_whole)

    for name, size in ("bakers-dozen", (320, 568)), ("freecell", (360, 640)):
        player.resize(*size)
        player.look_at(Game.new(name, 1))
        player.page.locator("#hint").click()
        expect(player.page.locator(".hinted").first).to_be_visible()
        player.next_frame()
        assert player.page.evaluate(LOWEST, ".card") <= box(player, "#message")["y"]
    player.speak("en")


def test_a_long_hint_leaves_two_rows_of_columns_as_two(player):
    def is_folded():
        player.next_frame()
        return (
            box(player, '[data-pile="13"]')["y"] > box(player, '[data-pile="1"]')["y"]
        )

    player.speak("fr")
    player.take_up(Game.new("bakers-dozen", 1))
    player.resize(320, 568)
    assert is_folded()
    player.press("h")
    expect(player.page.locator(".hinted").first).to_be_visible()
    assert is_folded()
    assert player.page.evaluate(LOWEST, ".card") <= box(player, "#message")["y"]
    player.speak("en")


@pytest.mark.parametrize("size", [(320, 568), SIDEWAYS])
def test_the_review_and_the_puzzles_fit_a_phone_and_a_finger(player, size):
    player.resize(*size)
    player.speak("fr")
    player.look_at(after(Game.new("bakers-game", 1, autoplay=True), "72 1a 1b"))
    player.press("v")
    expect(player.page.locator("#lost-at button")).to_be_visible()
    for key in "Home", "m", "t":
        player.press(key)
        assert player.page.evaluate(OUTSIDE, "#review-buttons *, #graph, .card") == []
        for each in player.page.locator("#steps button, #review-buttons button").all():
            if shape := each.bounding_box():
                assert min(shape["width"], shape["height"]) >= 44
    player.click("Fermer l\N{RIGHT SINGLE QUOTATION MARK}analyse")
    player.choose_puzzle(3)
    assert player.page.evaluate(OUTSIDE, ".card, nav *, header *, #message") == []
    player.click("Ma partie")
    player.speak("en")
