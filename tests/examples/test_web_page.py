"""What can be checked of the web game's page without a browser."""

import json
import re
from random import Random

import pytest
from builder import WEB
from web.python import bridge

from cellsolitaire import Game, Words, formats, variants

SITE = WEB / "site"


def strings(language):
    return json.loads((SITE / "text" / f"{language}.json").read_bytes())


@pytest.fixture
def session(monkeypatch):
    monkeypatch.syspath_prepend(WEB / "python")
    answer = bridge.connect("session:session")
    answer("speak", '["en"]')

    def call(name, *arguments):
        [value] = json.loads(answer(name, json.dumps(arguments))).values()
        return value

    return call


@pytest.mark.parametrize("language", Words.languages()[1:])
def test_each_language_has_every_string_with_its_blanks(language):
    def blanks(texts):
        return {key: sorted(re.findall(r"{\w+}", text)) for key, text in texts.items()}

    assert blanks(strings(language)) == blanks(strings("en"))
    assert all(strings(language).values())


def test_every_string_that_the_page_names_exists():
    paths = [SITE / "index.html", *SITE.rglob("*.js")]
    page = "".join(path.read_text(encoding="utf-8") for path in paths)
    named = re.findall(r'(?:data-text=|data-label=|\btext\()"(\w+)"', page)
    assert len(named) > 40
    assert set(named) <= strings("en").keys()


@pytest.mark.parametrize("name", variants.names())
def test_each_legal_move_is_offered_and_made_by_dropping_its_card(session, name):
    game, rng = Game.new(name, 2, autoplay=True), Random(1)
    view = session("open", formats.write_game(game))
    for _ in range(8):
        offered = sum(len(hand["targets"]) for hand in view["hands"].values())
        assert offered == len(game.legal_moves())
        if game.is_stuck:
            break
        move = rng.choice(game.legal_moves())
        meaning = session("explain", str(move))
        view = session("drop", meaning["cards"][0], [meaning["pile"]], False)
        game = game.play(move)
        assert formats.read_game(view["save"]) == game
        assert len(view["frames"]) == len(game.last_turn.steps())


def test_each_step_of_a_review_is_the_board_before_a_move(session):
    """Switching autoplay on makes a turn with no move in it, which is no step."""
    second = Game.new("freecell", 1).play("6a").play("6b").with_autoplay(True)
    game = second.play("1c")
    session("open", formats.write_game(game))
    steps = [session("look_back", moves, None) for moves in range(4)]
    assert [step["turnsBack"] for step in steps] == [4, 3, 1, 0]
    assert steps[2]["board"] == Words().board(second.position)
    assert steps[2]["played"]["cards"] == ["6S"]
    assert steps[3]["played"] is None
    assert formats.read_game(session("summary")["save"]) == game


def test_a_link_cannot_pass_its_own_rules_off_as_a_variant(session):
    lenient = variants.FREECELL.derive("freecell", cells=12)
    assert session("linked", formats.write_code(Game.new(lenient)))["variant"] is None


@pytest.mark.parametrize("language", ["fr", "es", "de"])
def test_no_word_has_to_agree_with_a_title(language):
    """French would need "d'Eight Off" but "de FreeCell", so a title stands apart."""
    for text in strings(language).values():
        assert text.count("{title}") == text.count("({title})")
