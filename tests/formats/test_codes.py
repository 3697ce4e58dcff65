"""A code is short, means one game for ever, and never opens as another."""

import base64
import binascii
import json
import re
import string
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import BUILT_IN, briefly, games, played, random_game

from cellsolitaire import (
    Deal,
    Game,
    ParseError,
    Position,
    Rules,
    SetupError,
    shuffled,
    variants,
)
from cellsolitaire.formats import read_code, read_game, write_code, write_game

DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
# Each line has a code, and the same game as a save. Never change one.
KEPT = Path(__file__).parents[1] / "data" / "codes" / "version-a.jsonl"
SAMPLES = {
    row["code"]: read_game(json.dumps(row["save"]))
    for row in map(json.loads, KEPT.read_text().splitlines())
}
CODE = write_code(played(Game.new("freecell", 1, autoplay=True), "6a 6b 6c 3d"))


def essence(game):
    return game.deal, game.turns, game.autoplay


def sealed(body):
    """A code with a right checksum, worked out as the manual says."""
    crc = binascii.crc32(body.encode())
    return body + "".join(DIGITS[crc >> shift & 31] for shift in range(30, -1, -5))


def own_rules(data):
    text = base64.urlsafe_b64encode(data).decode().rstrip("=")
    return f"A9A{DIGITS[len(text) // 64]}{DIGITS[len(text) % 64]}{text}AAAAAAB"


def refusal(text):
    with pytest.raises(ParseError) as caught:
        read_code(text)
    return str(caught.value)


@given(games())
def test_any_game_reads_back_without_its_clock_or_redo(game):
    code = write_code(game)
    assert re.fullmatch(r"[A-Z][\w-]*[A-Za-z]", code, re.ASCII)
    found = read_code(code)
    assert essence(found) == essence(game)
    assert (found.move_count, found.strokes) == (game.move_count, game.strokes)
    assert (found.can_redo, found.elapsed.total_seconds()) == (False, 0)


@pytest.mark.parametrize("rules", BUILT_IN, ids=lambda rules: rules.name)
def test_a_built_in_variant_keeps_to_the_promised_size(rules):
    played_at_random = (random_game(Random(seed), rules) for seed in range(3))
    by_cards = Game(Deal.from_cards(rules, shuffled(1)))
    for game in Game.new(rules, 2**33 - 1), by_cards, *played_at_random:
        start = 16 if game.deal.number else 80
        assert len(write_code(game)) <= start + 2 * len(game.turns)


def test_a_deal_or_a_position_is_stored_as_a_new_game():
    deal = Deal.from_number("penguin", 1)
    for write, read in (write_code, read_code), (write_game, read_game):
        assert read(write(deal)) == Game(deal)
        assert read(write(deal.position)) == Game(Deal.from_position(deal.position))


def test_kept_codes_open_for_ever_and_are_still_what_is_written():
    assert {game.rules for game in SAMPLES.values()} > set(BUILT_IN)
    for code, game in SAMPLES.items():
        assert read_code(code) == game
        assert write_code(game) == code


@pytest.mark.usefixtures("own_registry")
def test_what_is_registered_makes_no_difference():
    own = variants.FREECELL.derive("own")
    games = Game.new(variants.SOMERSET.derive("own"), 7), Game.new(own, 7)
    codes = list(map(write_code, games))
    variants.register(own)
    assert list(map(write_code, games)) == codes
    assert tuple(map(read_code, codes)) == games


@pytest.mark.parametrize("text", ['"\\\n\0</script>', "é🐧", "\ud83d\udc27"])
def test_any_text_in_the_rules_reads_back(text):
    game = Game.new(Rules(name=text, title=text, cell_name=text), 1)
    assert read_code(write_code(game)) == game


def test_automatic_moves_in_another_order_reach_the_same_position():
    position = Position.from_piles("freecell", ["KS", "KH", *[""] * 6])
    save = json.loads(write_game(Game(Deal.from_position(position), autoplay=True)))
    save["turns"][0]["automatic"].reverse()
    assert read_code(write_code(read_game(json.dumps(save)))).is_won


def test_a_code_survives_mail_and_editors():
    wrapped = f"  {CODE[:10]}\r\n{CODE[10:]}\n"
    for text in wrapped, wrapped.encode("utf-8-sig"), wrapped.encode("utf-16"):
        assert read_code(text) == read_code(CODE)


@pytest.mark.parametrize(
    "form",
    [
        *("{}.", "{},", "{}?!", "{}\u2026", "{}\u3002", "<{}>", "(<{}>).", "[{}]"),
        *('"{}"', "'{}'", "\u201c{}\u201d", "\xab\xa0{}\xa0\xbb", "#{}", "> {}"),
        *("`{}`", "**{}**", "```\n{}\n```\n", "\u202a{}\u202c"),
    ],
)
def test_punctuation_around_a_code_is_ignored(form):
    assert read_code(form.format(CODE)) == read_code(CODE)
    assert "cut short" in refusal(form.format(CODE[:-1]))


@pytest.mark.parametrize(
    "unseen", "\xad\u200b\u200c\u200d\u200e\u2060\u2069\ufe0f\ufeff"
)
def test_an_invisible_character_is_ignored_anywhere(unseen):
    assert read_code(unseen + unseen.join(CODE) + unseen) == read_code(CODE)


def test_every_cut_slip_and_swap_is_noticed():
    damaged = set()
    for at in range(len(CODE)):
        before, here, after = CODE[:at], CODE[at], CODE[at + 1 :]
        damaged |= {before + here, here + after, before + after}
        damaged.add(before + after[:1] + here + after[1:])
        damaged |= {before + d + rest for d in DIGITS for rest in (after, here + after)}
    for code in damaged - {CODE}:
        assert "cut short or mistyped" in refusal(code)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("BCAAAAAAB", "newer release"),
        ("AzAAAAAAB", "newer release"),
        ("ACGAAAAAB", "newer release"),
        ("ACAAAA", "ends too soon"),
        ("ACAAAAAABA", "ends too soon"),
        ("ACAAAAAAA", "a deal number must be from 1"),
        ("ACC" + "B" * 66, "no position of 'freecell'"),
        ("ACAAAAAABAQAQ", "turn 2 of the code cannot be played"),
        ("ACAAAAAAB__", "turn 1 of the code cannot be played"),
        ("ACAAAAAABAR", "turn 1 of the code cannot be played"),
        ("ACAAAAAABAA", "turn 1 of the code cannot be played"),
        ("ACAAAAAABAB", "turn 1 of the code cannot be played"),
        ("A9AABA", "not ASCII in base 64"),
        (own_rules(b"\xff"), "not ASCII in base 64"),
        (own_rules(b"{"), "the code's variant is not JSON"),
        (own_rules(b"{}"), "'name' is missing from the code's variant"),
        (own_rules(b'{"name":"x","title":"X","cells":99}'), "cells must be from 0"),
        (own_rules(b'{"name":"x","title":"X","packs":2}'), "unknown field 'packs'"),
    ],
)
def test_a_right_checksum_does_not_excuse_a_wrong_game(body, message):
    assert message in refusal(sealed(body))


def test_a_beak_needs_a_fresh_deal_that_has_one():
    for position in (
        Game.new("penguin", 1).play("1a").position,
        read_code(CODE).position,
    ):
        body = write_code(Game(Deal.from_position(position)))[:-7]
        assert "not a fresh deal" in refusal(sealed(f"{body[:2]}E{body[3:]}"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the code is empty"),
        (f"https://example.org/#{CODE}", "only letters, digits, - and _, not ':'"),
        ("<>", "only letters, digits, - and _, not '<'"),
        (None, "str or bytes"),
        ("A" * 100_001, "the limit is 100,000"),
    ],
    ids=range(5),
)
def test_junk_is_refused(text, message):
    assert message in refusal(text)


def test_a_code_that_could_not_be_read_is_not_written():
    with pytest.raises(SetupError, match="too large for a code"):
        write_code(Game.new(Rules(name="long", title="x" * 300_000), 1))
    with pytest.raises(SetupError, match="game must be a Position, Deal or Game"):
        write_code(CODE)


@briefly
@given(st.sampled_from(list(SAMPLES)), st.data())
def test_any_digits_under_a_right_checksum_open_or_are_refused(code, data):
    at = data.draw(st.integers(0, len(code) - 8))
    patch = data.draw(st.text(DIGITS, max_size=2))
    try:
        found = read_code(sealed(code[:at] + patch + code[at + 1 : -7]))
    except ParseError:
        return
    assert read_code(write_code(found)) == found
