"""Saves hold everything, open for ever and trust nothing."""

import json
from datetime import timedelta
from pathlib import Path

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import FIVE, briefly, games, played

from cellsolitaire import (
    Autoplay,
    Deal,
    Game,
    ParseError,
    Position,
    Rank,
    Rules,
    SetupError,
    Stats,
    Win,
    formats,
    shuffled,
    variants,
)
from cellsolitaire.formats import read_game, read_stats, write_game, write_stats

KEPT = Path(__file__).parents[1] / "data" / "saves"
STATS = Stats(
    played=9,
    won=6,
    streak=2,
    best_streak=3,
    best_time=timedelta(seconds=95, microseconds=1),
    fewest_moves=71,
)


def sample(name):
    """Deal 20, after the first legal move three times over and one undo."""
    game = Game.new(name, 20, autoplay=True)
    for _ in range(3):
        game = game.play(game.legal_moves()[0])
    return game.undo().tick(61.25)


def endgame(*, autoplay=False):
    columns = ["KS QS", "KH QH", "QD KD", "KC", "", "", "", ""]
    position = Position.from_piles(variants.BAKERS_GAME, columns)
    return Game(Deal.from_position(position), autoplay=autoplay)


def edited(text, path, value):
    """A save with another value at a path such as "turns.0.move"."""
    data = parent = json.loads(text)
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in way:
        parent = parent[key]
    parent[last] = value
    return json.dumps(data)


def refusal(text, read=read_game):
    with pytest.raises(ParseError) as caught:
        read(text)
    return str(caught.value)


@briefly
@given(games())
def test_any_game_reads_back(game):
    loaded = read_game(write_game(game))
    assert loaded == game
    assert (loaded.undo_count, loaded.first_win) == (game.undo_count, game.first_win)
    assert [t.autoplay for t in loaded.turns] == [t.autoplay for t in game.turns]


@briefly
@given(st.lists(games(), max_size=2))
def test_any_record_reads_back(played):
    stats = Stats()
    for game in played:
        stats = stats.record(game)
    assert read_stats(write_stats(stats)) == stats


@pytest.mark.parametrize(
    "text", ['"\\\n\0</script>', "é🐧\u2028", "\ud83d", "\ud83d\udc27 \ud83d\udc27"]
)
def test_any_text_in_the_rules_reads_back(text):
    game = Game.new(Rules(name=text, title=text, cell_name=text), 1)
    assert read_game(write_game(game).encode("ascii")) == game


def test_the_clock_is_kept_to_the_microsecond_however_long():
    game = sample("penguin").restart().tick(timedelta.max)
    assert read_game(write_game(game)).elapsed == timedelta.max


def test_turns_without_a_players_move_read_back():
    finished = endgame().play("3a").finish()
    assert finished.is_won
    for game in (finished, finished.undo(), endgame(autoplay=True).undo()):
        assert read_game(write_game(game)) == game


def test_a_game_of_100_000_turns_loads():
    turns = [
        {"move": move, "automatic": [], "autoplay": False} for move in ("1a", "a1")
    ] * 50_000
    game = read_game(edited(write_game(endgame()), "turns", turns))
    assert (game.move_count, game.position) == (100_000, endgame().position)


def test_marks_in_a_title_are_not_counted_as_values():
    game = Game.new(Rules(name="marks", title='\\"[{,' * 200_000), 1)
    assert read_game(write_game(game)) == game


@pytest.mark.parametrize(
    ("name", "version"),
    [
        *((name, 1) for name in FIVE),
        ("citadel", 2),
        ("bakers-dozen", 2),
        ("somerset", 2),
        ("penguin", 3),
    ],
)
def test_kept_games_open_for_ever(name, version):
    game, expected = formats.load_game(KEPT / f"{name}-v{version}.json"), sample(name)
    assert (game.deal, game.position) == (expected.deal, expected.position)
    assert game.redo().position == expected.redo().position != game.position
    assert (game.move_count, game.autoplay) == (2, True)
    assert game.elapsed == timedelta(seconds=61.25)
    assert (game.undo_count, game.first_win) == (1, None)
    assert all(turn.autoplay for turn in game.turns)


def test_an_older_save_gets_the_win_and_the_autoplay_that_its_turns_show():
    game = read_game(edited((KEPT / "house-v2.json").read_text(), "undone", 2))
    assert (game.is_won, game.undo_count, game.first_win.strokes) == (False, 2, 3)
    settings = [turn.autoplay for turn in game.redo().redo().turns]
    assert settings == [False, False, True, True, True]


def undone_win():
    won = endgame().play("3b").undo().tick(4).play("3a").finish()
    return won.undo().undo().tick(5).play("3c")


def test_a_version_3_win_that_no_turn_shows_opens_for_ever():
    game = formats.load_game(KEPT / "undone-win-v3.json")
    assert (game, game.undo_count) == (undone_win(), 2)
    assert game.first_win == Win(1, 1, timedelta(seconds=4), 1)
    assert formats.load_stats(KEPT / "stats-v2.json") == STATS.record(game)


@pytest.mark.parametrize(
    ("name", "path", "value", "message"),
    [
        ("freecell-v1", "version", 2, "'sunk_ranks' is missing from the rules"),
        ("freecell-v1", "rules.take_back", False, "unknown field 'take_back'"),
        ("house-v2", "version", 3, "'undo_count' is missing"),
        ("house-v2", "turns.0.autoplay", True, "unknown field 'autoplay' in turn 1"),
        ("undone-win-v3", "undo_count", -1, "'undo_count' must be from 0"),
        ("undone-win-v3", "first_win.strokes", 2, "'strokes' must be from 0 to 1"),
        ("undone-win-v3", "turns.0.autoplay", True, "its automatic moves are not"),
    ],
)
def test_a_save_must_fit_its_version(name, path, value, message):
    assert message in refusal(edited((KEPT / f"{name}.json").read_text(), path, value))


def test_the_newest_version_holds_every_field_of_the_rules():
    stored = json.loads(write_game(Game.new("somerset", 1)))["rules"]
    assert stored.keys() == attrs.fields_dict(Rules).keys()


def test_a_version_1_puzzle_opens_without_its_variant_being_known():
    game = formats.load_game(KEPT / "puzzle-v1.json")
    changes = {"cells": 2, "buried_ranks": [Rank.ACE, Rank.TEN]}
    assert game.rules == variants.BAKERS_GAME.derive("puzzle", **changes)
    assert game.deal.position.columns == endgame().position.columns
    assert game.is_won


def test_a_version_2_game_with_house_rules_opens_for_ever():
    changes = {"cell_to_cell": True, "take_back": True, "autoplay": Autoplay.ALL}
    rules = variants.FREECELL.derive("house", **changes)
    position = Position.from_piles(rules, ["QS KS", "KH", *[""] * 6], ["KD"])
    game = played(Game(Deal.from_position(position)), "ab 2h").with_autoplay(True)
    assert formats.load_game(KEPT / "house-v2.json") == played(game, "hh3 1a")


def test_no_autoplay_may_follow_a_take_back():
    text = edited((KEPT / "house-v2.json").read_text(), "turns.3.automatic", ["3h"])
    assert "turn 4: its automatic moves are not" in refusal(text)


def test_version_1_statistics_open_for_ever():
    assert formats.load_stats(KEPT / "stats-v1.json") == STATS


def test_a_save_opens_after_an_editor_has_had_it():
    game = sample("seahaven")
    text = write_game(game).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        assert read_game(text.encode(encoding)) == game


@pytest.mark.parametrize(
    ("above", "line"), [("```json\n", 1), ("My game:\n\n  ```\n", 3), ("~~~\r\n", 1)]
)
def test_a_markdown_fence_is_named_as_the_cause(above, line):
    for text, read in (
        (write_game(endgame()), read_game),
        (write_stats(STATS), read_stats),
    ):
        cause = f"line {line}: the save is not JSON: it is inside a Markdown fence"
        assert refusal(f"{above}{text}```\n", read).startswith(cause)


def test_automatic_moves_may_come_in_any_legal_order():
    game = endgame(autoplay=True)
    moves = ["4h", "2h", "2h", "1h", "1h"]
    loaded = read_game(edited(write_game(game), "turns.0.automatic", moves))
    assert loaded.position == game.position
    assert list(map(str, loaded.line)) == moves != list(map(str, game.line))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("version", 4, "newer format, version 4"),
        ("version", 0, "no version 0"),
        ("version", True, "'version' in the save must be a whole number, not a bool"),
        ("format", "cellsolitaire-stats", "format is 'cellsolitaire-stats'"),
        ("score", 5, "unknown field 'score' in the save"),
        ("rules", {}, "'name' is missing from the rules"),
        ("rules.columns", 99, "columns must be from 2 to 13"),
        ("rules.columns", 8.0, "not a decimal number"),
        ("rules.build", "up", "must be a Build or one of 'same-suit', "),
        ("rules.buried_ranks", [1], "buried_ranks or sunk_ranks must be a Rank"),
        ("rules.title", ["a", None], "each of 'title'"),
        ("deal.number", 21, "its cards are not deal 21"),
        ("deal.number", 2**33, "a deal number must be from 1"),
        ("deal.beak", "KS", "its beak is not that of its deal"),
        ("deal.base_rank", "7", "the base rank is always the ace"),
        ("deal.columns.0", "KS", "missing: 2S 6H TH JC QC KD"),
        ("deal.columns.0", "KX", "the deal: 'KX' is not a card"),
        ("deal.columns.7", "8C 4S 9H TC 2D", "foundations and cells do not fit"),
        ("deal.cells", [""], "foundations and cells do not fit"),
        ("turns.1", 5, "turn 2 must be an object"),
        ("turns.1.move", "a1", "turn 2: a1 is illegal. There is no card in cell a."),
        ("turns.1.move", "zz", "turn 2: 'zz' is not a move"),
        ("turns.0.automatic", [], "turn 1: no card moves"),
        ("turns.0.automatic", ["2h"], "turn 1: its automatic moves are not"),
        ("turns.1.automatic", ["5d"], "turn 2: its automatic moves are not"),
        ("undone", 5, "'undone' must be from 0 to 4, not 5"),
        ("undone", -1, "'undone' must be from 0 to 4"),
        ("autoplay", 1, "must be a boolean"),
        ("elapsed_microseconds", -1, "cannot be -1"),
        ("elapsed_microseconds", 10**25, "cannot be 1000"),
        ("elapsed_microseconds", float("nan"), "not a decimal number"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(path, value, message):
    assert message in refusal(edited(write_game(sample("bakers-game")), path, value))


def test_a_beak_without_a_number_is_checked_against_the_cards():
    game = Game(Deal.from_cards("penguin", shuffled(3)))
    assert "its beak is not" in refusal(edited(write_game(game), "deal.beak", "KD"))
    moved = Game(Deal.from_position(game.play("1a").position))
    assert "fresh deal" in refusal(edited(write_game(moved), "deal.beak", "KC"))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("version", 3, "newer format"),
        ("won", 10, "impossible"),
        ("played", None, "must be a whole number, not null"),
        ("best_time_microseconds", 0, "impossible"),
    ],
)
def test_damaged_statistics_are_refused(path, value, message):
    assert message in refusal(edited(write_stats(STATS), path, value), read_stats)


JUNK = {
    "is empty": b"",
    "line 2: the save is not JSON": '{\n"format": "cells',
    "must be an object, not a list": "[]",
    # Python 3.14 parses some 50,000 levels. The keys make the reader expect enough
    # turns that it does not refuse a million brackets before it parses them.
    "nested too deeply": "[" * 1_000_000 + '"move" "automatic"'.ljust(28) * 200_000,
    "more values than its turns need": "[" + "[]," * 10_000_000 + "[]]",
    "over 30 digits": "9" * 100_000,
    "gives 'a' twice": '{"a": 1, "a": 2}',
    "saved by KPat": '<?xml version="1.0"?>\n<kpat-game game-type="freecell">',
    "binary": bytes(100),
    "str or bytes": None,
}


@pytest.mark.parametrize("message", JUNK)
def test_junk_is_refused(message):
    assert message in refusal(JUNK[message])
    assert message in refusal(JUNK[message], read_stats)


@pytest.mark.parametrize("depth", [900, 5_000, 50_000])
def test_deep_nesting_is_refused_whether_or_not_python_can_parse_it(depth):
    message = refusal("[" * depth + "]" * depth)
    assert "nested too deeply" in message or "must be an object, not a list" in message


def test_a_save_over_the_limit_is_neither_read_nor_written(tmp_path):
    path = tmp_path / "save.json"
    path.write_text(write_game(endgame()).ljust(32_000_001))
    assert "too large" in refusal(path, formats.load_game)
    with pytest.raises(SetupError, match="too large"):
        write_game(Game.new(Rules(name="long", title="é" * 6_000_000), 1))


@briefly
@given(st.text() | st.binary())
def test_any_text_is_refused_cleanly(text):
    refusal(text)
    refusal(text, read_stats)


def paths(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield str(key)
            yield from (f"{key}.{rest}" for rest in paths(data[key]))


@pytest.mark.parametrize(
    ("text", "read", "write"),
    [
        (write_game(sample("penguin")), read_game, write_game),
        (write_game(undone_win()), read_game, write_game),
        ((KEPT / "house-v2.json").read_text(), read_game, write_game),
        (write_stats(STATS), read_stats, write_stats),
    ],
    ids=["version 3", "a win", "version 2", "stats"],
)
def test_any_value_in_any_place_loads_or_is_refused(text, read, write):
    values = [None, True, -1, 0, 2**64, 0.5, "", "1h", "KS", [], [[]], ["a"], {}]
    for path in paths(json.loads(text)):
        for value in values:
            try:
                found = read(edited(text, path, value))
            except ParseError:
                continue
            assert read(write(found)) == found


@briefly
@given(games(), st.data())
def test_a_save_with_damaged_bytes_loads_or_is_refused(game, data):
    text = write_game(game).encode()
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.binary(max_size=2) | st.sampled_from([b"1", b"a", b"K"]))
    try:
        found = read_game(text[:start] + patch + text[start + 1 :])
    except ParseError:
        return
    assert read_game(write_game(found)) == found
