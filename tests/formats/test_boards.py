"""Boards are read as people type and save them, and never misread in silence."""

import re
import textwrap
from itertools import permutations

import attrs
import pytest
from board_texts import (
    FRESH,
    LATE,
    LATE_TEXT,
    PENGUIN,
    by_rows,
    read_surely,
    refusal,
    squeezed,
    stripped,
    without_colons,
    without_headers,
)
from hypothesis import given
from hypothesis import strategies as st
from strategies import BUILT_IN, briefly, games, positions, rngs, rules, spelled

from cellsolitaire import Deal, Game, Position, Rank, SetupError, variants
from cellsolitaire.formats import read_board, write_board


def test_a_board_is_written_as_fc_solve_writes_it():
    assert write_board(LATE) == LATE_TEXT


def test_a_deal_or_a_game_is_written_as_its_position():
    game = Game.new("freecell", 3).play("1a")
    assert write_board(game) == write_board(game.position)
    assert write_board(game.deal) == write_board(FRESH)
    with pytest.raises(SetupError, match="must be a Position, Deal or Game"):
        write_board(LATE_TEXT)


def test_a_beak_game_is_written_with_its_true_ranks():
    assert write_board(PENGUIN).startswith(
        "Beak: K\nFoundations: H-K C-0 D-K S-K\nFreecells: - - - - - - -\n: KC 4D 9C "
    )


@briefly
@given(positions())
def test_written_and_printed_positions_read_back(position):
    assert read_board(write_board(position), position.rules) == position
    assert read_board(str(position), position.rules) == position


@briefly
@given(games())
def test_a_printed_game_reads_back(game):
    assert read_board(str(game), game.rules) == game.position


AWKWARD_NAMES = st.text(min_size=1).filter(str.strip) | st.sampled_from(
    ["AS 2S", ": KS", "Beak: 7", "foundation", "Foundations: [AS]", "#", "a[", "--"]
)


@briefly
@given(st.sampled_from(BUILT_IN), AWKWARD_NAMES | st.just(" "), AWKWARD_NAMES)
def test_no_title_or_cell_name_confuses_a_printed_board(base, title, cell_name):
    odd = attrs.evolve(base, title=title, cell_name=cell_name)
    game = Game.new(odd, 5)
    for text in str(game), str(game.position):
        for form in text, stripped(text), squeezed(text):
            assert read_board(form, odd) == game.position


def with_symbols(text, selector=""):
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return re.sub(r"(?<=\b\w)[CDHS]\b", lambda m: symbols[m[0]] + selector, text)


HABITS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "tens": lambda text: re.sub(r"\bT", "10", text),
    "symbols": with_symbols,
    "emoji": lambda text: with_symbols(text, "\ufe0f"),
    "commas": lambda text: re.sub(r"(?<=\w) (?=\w)", ", ", text),
    "semicolons": lambda text: text.replace(" ", ";"),
    "quoted fields": lambda text: re.sub(r"[^ \n]+", r'"\g<0>"', text).replace(
        " ", ","
    ),
    "wide forms": lambda text: re.sub("[!-~]", lambda m: chr(ord(m[0]) + 0xFEE0), text),
    "tabs": lambda text: text.replace(" ", "\t"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "invisible marks": lambda text: "\u202a" + text.replace("H", "\xadH\u200d"),
    "a Markdown fence": lambda text: f"```text\n{text}```\n",
    "long dashes": lambda text: text.replace("-", "\u2013"),
    "indentation": lambda text: textwrap.indent(text, "    "),
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "a title": lambda text: "FreeCell: game 24, as dealt\n==========\n\n" + text,
    "comments": lambda text: "# KS QS\n" + text.replace("\n", "  # AS\n", 1),
    "a footer": lambda text: text + "\nSent from my phone\n",
    "blank lines around": lambda text: "\n\n" + text + "\n\n",
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "a BOM in text": lambda text: "\ufeff" + text,
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: with_symbols(text).encode("utf-16"),
    "UTF-16 with a big-endian BOM": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16LE": lambda text: with_symbols(text).encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "UTF-16 with a stray last byte": lambda text: text.encode("utf-16") + b"\x1a",
    "UTF-16BE": lambda text: text.encode("utf-16-be"),
    "a cp1252 title": lambda text: f"Donné \u2013 été\n{text}# é".encode("cp1252"),
}


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
def test_habits_of_typing_and_saving_change_nothing(habit):
    for position in (FRESH, LATE):
        text = write_board(position)
        for form in (text, without_colons(text), by_rows(position, gap="--")):
            assert read_board(habit(form), "freecell") == position
    for form in (write_board(FRESH), by_rows(FRESH)):
        bare = without_colons(without_headers(form))
        assert read_board(habit(bare), "freecell") == FRESH


@pytest.mark.parametrize("name", ["freecell", "eight-off", "seahaven", "forecell"])
def test_a_deal_is_known_by_its_shape_whatever_its_blank_lines(name):
    position = Deal.from_number(name, 9).position
    for text in (without_colons(write_board(position)), by_rows(position)):
        for blanks in range(8):
            assert read_board(text.replace("\n", "\n\n", blanks), name) == position
            assert read_board(text + "\n" * blanks, name) == position


@pytest.mark.parametrize(
    "line",
    [
        "Freecells:      8D      TS",
        "Freecells:      8D     10S    ",
        "Freecells: - 8D - TS - -",
        "FC: * 8d * ts",
        "Free cells: --, 8D, --, TS",
        "Cells: a[ ] b[8D] c[ ] d[TS]",
    ],
)
def test_cells_keep_their_places(line):
    assert (
        read_board(LATE_TEXT.replace("Freecells: - 8D - TS", line), "freecell") == LATE
    )


def test_cells_typed_without_gaps_are_the_first():
    position = read_board(LATE_TEXT.replace("- 8D - TS", "8D TS"), "freecell")
    assert position.to_dict()["cells"] == ["8D", "TS", None, None]


@pytest.mark.parametrize("tops", ["9H 8C 7D 9S", "s9 d7 c8 h9", "♥-9, ♣-8, ♦-7, ♠-9"])
def test_foundations_are_read_in_any_spelling(tops):
    assert read_board(LATE_TEXT.replace("H-9 C-8 D-7 S-9", tops), "freecell") == LATE


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (": JH", ": KH", "line 8: repeated: KH; missing: JH; KH is on lines 3 and 8"),
        ("KC QH JS", "KC KC 2S", "line 4: repeated: 2S KC; missing: JS QH; 2S is on"),
        ("H-9", "H-T", "line 4: repeated: TH; TH is on lines 1 and 4"),
        ("H-9 ", "", "missing: AH 2H 3H 4H 5H 6H 7H 8H 9H"),
        ("9D KD", "9D KX", "line 7: 'KX' is not a card; missing: KD"),
        (": JH", ": JH\nand so on", "line 9: 'and' is not a card"),
        (": JH", ": JH \x1b[2J", r"line 8: '\x1b[2J' is not a card"),
        ("H-9", "H-X", "line 1: 'H-X' is not a foundation"),
        ("H-9", "H-9 H-9", "line 1: 'H-9' repeats a suit"),
        ("- TS", "- - TS", "line 2: the rules have 4 cells, but this line needs 5"),
        ("- 8D - TS", "8D       TS", "line 2: it is unclear which cells are empty"),
        ("- 8D - TS", "b[8D] d[TS]", "line 2: list every cell"),
        (": TC", ": TC\nFC:", "line 11: a second line gives the cells"),
        (": TC", ": TC\n:", "line 11: the rules have 8 columns, but the board has 9"),
        ("Found", "Beak: 7\nFound", "line 1: 'freecell' has no beak"),
    ],
)
def test_a_wrong_board_is_refused_with_its_line_and_cards(old, new, message):
    assert str(refusal(LATE_TEXT.replace(old, new))).startswith(message)


@pytest.mark.parametrize(
    ("old", "new", "missing", "repeated"),
    [
        (": JH", ": KH", "JH", "KH"),
        ("KC QH JS", "KC KC 2S", "JS QH", "2S KC"),
        ("H-9", "H-T", "", "TH"),
        ("9D KD QS", "9D KX 9D", "QS KD", "9D"),
        ("9D KD QS", "9D (KD) QS", "", ""),
        (": TC", ": TC\n:", "", ""),
    ],
)
def test_an_error_lists_the_cards_at_fault(old, new, missing, repeated):
    error = refusal(LATE_TEXT.replace(old, new))
    assert (spelled(error.missing), spelled(error.repeated)) == (missing, repeated)


@pytest.mark.parametrize(
    ("old", "new", "encoding", "line"),
    [
        ("H-9", "H\u20139", "cp1252", 1),
        ("8D -", "8D \u2014", "cp1252", 2),
        ("KC QH", "KC\xa0QH", "cp1252", 4),
        (" ", "\xa0", "cp1252", 1),
        ("TH\n:", "TH\n\u2013", "cp1252", 5),
        (": JH", ": J★", "shift_jis", 8),
    ],
)
def test_an_undecodable_byte_among_the_cards_is_named(old, new, encoding, line):
    error = refusal(LATE_TEXT.replace(old, new).encode(encoding))
    assert (error.line, "save the text as UTF-8" in str(error)) == (line, True)


def test_an_undecodable_dash_for_the_first_column_is_not_passed_over():
    position = Position.from_piles("freecell", ["", *["KS", "QS JS"], *[""] * 5])
    text = write_board(position).replace("\n:\n", "\n\u2013\n", 1) + "\n"
    assert read_board(text, "freecell") == position
    assert "UTF-8" in str(refusal(text.encode("cp1252")))


def test_an_accent_in_a_title_is_not_blamed_for_another_fault():
    text = "Café\n" + LATE_TEXT.replace(" QS", "")
    assert str(refusal(text.encode("cp1252"))) == "missing: QS"


@pytest.mark.parametrize("between", ["    ", " ", "\t", " | ", " / ", ", ", "; "])
@pytest.mark.parametrize("label", ["Freecells:", "Free cells :", "FLIPPERS:"])
def test_headers_may_share_a_line_in_any_order(between, label):
    position = PENGUIN.play("1b").play("2d")
    *headers, columns = (
        write_board(position).replace("Freecells:", label).split("\n", 3)
    )
    for order in permutations(headers):
        assert read_board(f"{between.join(order)}\n{columns}", "penguin") == position


def test_a_variants_own_word_for_its_cells_is_a_label():
    rules = variants.FREECELL.derive("own", cell_name="pouch")
    text = LATE_TEXT.replace("\nFreecells", "  Pouches")
    assert read_board(text, rules).cells == LATE.cells


def test_without_foundations_absent_cards_are_missing():
    assert "missing: AC AD AH AS 2C" in str(refusal(LATE_TEXT.split("\n", 1)[1]))
    text = without_headers(write_board(FRESH)).replace(" AS", "")
    advice = "cards that are home need a line such as 'Foundations: H-2 S-A'"
    assert str(refusal(text)) == f"line {FRESH.find('AS')}: missing: AS; {advice}"
    text = without_headers(write_board(FRESH)).replace(" 5S", "")
    assert str(refusal(text)) == f"line {FRESH.find('5S')}: missing: 5S"


@pytest.mark.parametrize("label", ["{}:", "Column {}:", "col {} :"])
def test_columns_may_be_numbered(label):
    lines = LATE_TEXT.replace("Foundations", "Home").splitlines()
    lines[2:] = (label.format(n) + line[1:] for n, line in enumerate(lines[2:], 1))
    assert read_board("\n".join(lines), "freecell") == LATE


def test_bare_numbers_do_not_say_whether_lines_are_rows_or_columns():
    for position in (FRESH, PENGUIN):
        rows = enumerate(without_headers(by_rows(position)).splitlines(), 1)
        text = "\n".join(f"{number}: {row}" for number, row in rows)
        if position is FRESH:
            assert read_board(text, "freecell") == FRESH
        else:
            assert "ambiguous" in str(refusal(text, "penguin"))


@pytest.mark.parametrize(
    "cells", [" 8D, , TS", " , 8D, TS", ",,8D,TS", "\t\t8D\tTS", " -, 8D,, TS"]
)
def test_an_empty_field_among_the_cells_is_not_passed_over(cells):
    text = LATE_TEXT.replace(" - 8D - TS", cells)
    assert "unclear which cells are empty" in str(refusal(text))


def test_an_underline_is_no_row():
    underlined = str(FRESH).replace("7   8\n", "7   8\n" + "--  " * 8 + "\n")
    assert underlined != str(FRESH)
    assert read_board(underlined, "freecell") == FRESH
    assert read_board("- - - - -\n" + LATE_TEXT, "freecell") == LATE


def test_a_label_that_is_unknown_or_out_of_order_is_refused():
    for old, new in (("Freecells:", "Reserve:"), (": JH", "7: JH")):
        assert "is not a card, nor 'Cells:'" in str(
            refusal(LATE_TEXT.replace(old, new))
        )


@pytest.mark.parametrize("text", ["", "\n \n", "# only this", "Hello, world", b"\xff"])
def test_an_empty_file_is_no_board(text):
    assert "found no board" in str(refusal(text))


@briefly
@given(positions(st.just(variants.PENGUIN)))
def test_the_cards_that_are_home_show_the_beak(position):
    text = write_board(position).split("\n", 1)[1]
    if position.home_count:
        assert read_board(text, "penguin") == position
    else:
        assert "Beak: 7" in str(refusal(text, "penguin"))


def test_only_the_beaks_three_companions_go_without_saying():
    text = without_headers(write_board(PENGUIN))
    assert read_board("beak: k♣\n" + text, "penguin").base_rank is Rank.KING
    assert str(refusal(text.replace(" AD", ""), "penguin")) == "line 2: missing: AD"
    assert "missing: KC KD KH KS" in str(refusal(text.replace("KC ", ""), "penguin"))
    assert "missing: KD KH KS" in str(refusal("Beak: 7\n" + text, "penguin"))
    assert "'X' is not a rank" in str(refusal("Beak: X\n" + text, "penguin"))


def test_the_size_limit_is_100_kb():
    assert read_board(LATE_TEXT.ljust(100_000), "freecell") == LATE
    assert "too large" in str(refusal(LATE_TEXT.ljust(100_001)))


def test_what_is_not_text_is_refused(tmp_path):
    assert "str or bytes" in str(refusal(tmp_path))
    assert "binary" in str(refusal(LATE_TEXT.encode().replace(b"KH", b"KH\0")))
    assert "binary" in str(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\0\0\0\rIHDR"))


@briefly
@given(rules(), st.text() | st.binary())
def test_any_text_is_refused_cleanly(rules, text):
    refusal(text, rules)


@briefly
@given(positions(), st.sampled_from([write_board, str]), rngs())
def test_a_slip_of_the_finger_never_moves_a_card_in_silence(position, write, rng):
    """But for a dash among the cells, which fairly says that a card is in another."""
    text = write(position)
    assert read_surely(text, position.rules) == position
    for _ in range(10):
        start = rng.randrange(len(text))
        patch = rng.choice(["", *" \t,-[]#10KSH"])
        slipped = text[:start] + patch + text[start + rng.randint(0, 4) :]
        if found := read_surely(slipped, position.rules):
            assert found.columns == position.columns
            assert {*found.cells} == {*position.cells}


@pytest.mark.parametrize("name", ["beleaguered-castle", "siegecraft"])
def test_aces_that_every_deal_sends_home_go_without_saying(name):
    position = Deal.from_number(name, 1).position
    for text in write_board(position), by_rows(position):
        assert read_board(without_headers(text), name) == position


def test_what_citadel_deals_home_beyond_the_aces_must_be_given():
    text = without_headers(write_board(Deal.from_number("citadel", 1).position))
    assert "missing: 2" in str(refusal(text, "citadel"))


def test_long_rows_of_accents_and_wide_characters_are_passed_over():
    for padding in "\u0301\u0316" * 49_000, "\ufdfa" * 99_000:
        assert read_board(f"{LATE_TEXT}x{padding}", "freecell") == LATE
