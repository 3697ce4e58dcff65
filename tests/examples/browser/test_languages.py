"""The web game in each of its languages."""

from player import STUBBORN
from playwright.sync_api import expect

from cellsolitaire import Game, Words, variants

FREECELL = Game.new("freecell", 1)


def test_each_language_gives_the_rules_titles_and_refusals(player):
    player.take_up(FREECELL)
    for language in reversed(Words.languages()):
        words = Words(language)
        player.speak(language)
        player.press("?")
        rules = words.rules("freecell").splitlines()
        expect(player.page.locator("#rules p")).to_have_text(rules)
        player.press("Escape 1 2")
        expect(player.message).to_have_text(words.refusal(FREECELL.position, "12"))
        player.page.locator("#games").click()
        titles = list(map(words.title, variants.names()))
        expect(player.page.locator("#games-dialog .choices *")).to_have_text(titles)
        player.press("Escape")


def test_no_english_is_left_after_a_change_of_language(player):
    player.take_up(STUBBORN)
    with player.searches_held():
        player.click("New")
        player.click("Today\N{RIGHT SINGLE QUOTATION MARK}s deal")
        player.speak("fr")
        search = player.page.locator("#searches p > *")
        expect(search).to_have_text(["Recherche d\u2019une donne…", "Arrêter"])
        player.click("Arrêter")
    player.look_at(game := Game.new("kings-only-bakers-game", 1))
    expect(player.page.locator("#title")).to_have_text(Words("fr").title(game.rules))
    player.follow("AAAA")
    expect(player.question).to_contain_text("Ce lien est endommagé")
    expect(player.question).not_to_contain_text("the code")
    player.click("Fermer")
    player.speak("en")


def test_a_language_that_does_not_load_gives_way_to_english(visitor):
    player = visitor(locale="de-DE")
    player.page.route("**/text/*.json", lambda route: route.abort())
    player.page.goto(player.site)
    expect(player.page.get_by_text("The game could not start.")).to_be_visible()

    player.page.route("**/text/en.json", lambda route: route.continue_())
    player.reload().click("Menu")
    player.page.locator("#language").select_option("es")
    expect(player.question).to_contain_text("That language could not be loaded.")
    expect(player.page.locator("#language")).to_have_value("en")
