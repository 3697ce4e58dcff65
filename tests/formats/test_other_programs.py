"""Boards and solutions as other programs, and their players, write them."""

import json
import re
import textwrap
import unicodedata
from itertools import zip_longest
from pathlib import Path
from random import Random

import pytest
from board_texts import (
    FRESH,
    LATE,
    LATE_TEXT,
    by_rows,
    read_surely,
    refusal,
    squeezed,
    stripped,
    without_colons,
    without_headers,
)
from strategies import BUILT_IN, played, spelled, wander

from cellsolitaire import Card, Deal, Game, ParseError, Position, Rank, variants
from cellsolitaire.formats import (
    read_board,
    read_moves,
    write_board,
    write_game,
)

TYPED = Path(__file__).parents[1] / "data" / "typed"
BOARDS = json.loads((TYPED / "boards.json").read_text())
TOLD = {
    "board-then-moves-6006.txt": "^line 14: these are moves, not cards",
    "cells-above-numbers-below-4201.txt": "^line 3: .*start their line with 'Cells:'",
    "one-column-left-1.txt": "^line 4: .*columns or rows",
    "pysolfc-renamed-4310.txt": "PySolFC's export renames every rank.*'Beak: 7'",
    "french-letters-3807.txt": "^line 1: 'VC' is not a card",
    "kpat-save-48151623.txt": "saved by KPat",
    "pysolfc-penguin-212.txt": "PySolFC's export renames every rank",
    "numbered-piles-606.txt": "^line 1: 'F1:' is not a card, nor 'Cells:'[^;]*$",
    "patsolve-cells-line-42.txt": "^line 11: .*start their line with 'Cells:'",
    "top-row-cells-3141.txt": "start their line with 'Cells:'",
    "top-row-home-4410.txt": "^missing: AD; cards that are home need a line",
}


def typed(name):
    return (TYPED / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_is_read_or_the_cause_is_named(name):
    rules = BOARDS[name]["rules"]
    if name in TOLD:
        with pytest.raises(ParseError, match=TOLD[name]):
            read_board(typed(name), rules)
    else:
        assert read_board(typed(name), rules) == read_board(
            BOARDS[name]["board"], rules
        )


@pytest.mark.parametrize(
    "name",
    [
        "f-for-foundation-246",
        "fcpro-f-header-4477",
        "fcsolve-words-28527",
        "hash-label-77",
        "hash-one-line-77",
        "patsolve-words-321",
    ],
)
@pytest.mark.parametrize("autoplay", [False, True])
def test_a_solution_wins_with_or_without_autoplay(name, autoplay):
    game = Game.new("freecell", int(name.rpartition("-")[2]), autoplay=autoplay)
    assert played(game, read_moves(typed(f"{name}.txt"), game)).is_won


def renamed(card, position):
    """PySolFC shifts every rank, so that the foundations start with an ace."""
    return Card(Rank((card.rank - position.base_rank) % 13 + 1), card.suit)


def as_pysolfc_exports(position):
    def names(cards):
        return spelled(renamed(card, position) if card else "-" for card in cards)

    tops = [renamed(pile[-1], position) for pile in position.foundations if pile]
    home = spelled(f"{top.suit.value}-{top.rank.symbol}" for top in tops)
    lines = [f"Founds: {home}"] * bool(tops) + [f"FC: {names(position.cells)}"]
    return "\n".join([*lines, *map(names, position.columns)]) + "\n"


@pytest.mark.parametrize(
    "rules", [r for r in BUILT_IN if r.cells and not r.has_beak], ids=lambda r: r.name
)
def test_pysolfcs_export_is_columns(rules):
    for number in range(1, 6):
        position = wander(
            Random(number), Deal.from_number(rules, number).position, number**2
        )
        assert read_board(as_pysolfc_exports(position), rules) == position


@pytest.mark.parametrize("rules", ["penguin", "opus"])
def test_pysolfcs_penguin_needs_its_beak_and_then_has_its_true_ranks(rules):
    for number in range(1, 30):
        start = Deal.from_number(rules, number).position
        position = wander(Random(number), start, number % 5 * 6)
        text = as_pysolfc_exports(position)
        beak = f"Beak: {position.base_rank.symbol}\n"
        for layout in None, "columns":
            with pytest.raises(ParseError, match=r"renames every rank.*'Beak: 7'"):
                read_board(text, rules, layout=layout)
            assert read_board(beak + text, rules, layout=layout) == position
        assert read_board(text + beak, rules) == position


def test_true_ranks_under_pysolfcs_labels_are_not_renamed():
    position = Deal.from_number("penguin", 3).position.play("1a")
    text = write_board(position).replace("Foundations", "Founds")
    assert read_board(text.replace("Freecells", "FC"), "penguin") == position


def test_pysolfcs_labels_with_another_beak_are_not_its_export():
    position = Deal.from_number("penguin", 3).position
    text = write_board(position).split("\n", 1)[1].replace("Foundations", "Founds")
    assert read_board(text, "penguin") == position
    assert "columns or rows" in str(refusal(without_colons(text), "penguin"))


def test_solvitaires_own_output_has_a_pile_for_each_cell_and_foundation():
    def pile(cards):
        return [card.rank.label + card.suit.value for card in cards if card] or ""

    data = {
        "tableau piles": [*map(pile, LATE.columns)],
        "cells": [pile([card]) for card in LATE.cells],
        "foundations": [*map(pile, LATE.foundations)],
    }
    assert read_board(json.dumps(data, indent=4), "freecell") == LATE
    data["cells"] = [["8D", "10S"], "", "", ""]
    assert "'8D+10S' is not a card" in str(refusal(json.dumps(data)))


@pytest.mark.parametrize("depth", [500, 900, 40_000])
def test_deep_nesting_in_solvitaires_json_is_refused(depth):
    message = str(refusal('{"tableau piles": ' + "[" * depth + "]" * depth + "}"))
    assert "is not a card" in message or "nested too deeply" in message


def test_solvitaires_json_may_give_cells_foundations_and_numbers_for_ranks():
    def spell(cards):
        return [
            f"{card.rank:d}{card.suit.value.lower()}" if card else "" for card in cards
        ]

    data = {
        "cells": spell(LATE.cells),
        "tableau piles": [*map(spell, LATE.columns)],
        "foundations": spell(card for pile in LATE.foundations for card in pile),
    }
    text = json.dumps(data, indent=1)
    assert read_board(text, "freecell") == LATE
    assert "line 8: '13x' is not a card" in str(refusal(text.replace("13h", "13x")))
    assert "'[1]' is not a card" in str(refusal(text.replace('"13h"', "[1]")))
    assert "not JSON" in str(refusal(text[:-1]))
    assert "line 1: the board is not JSON" in str(refusal(f"```\n{text}\n```"))
    assert "must be a list" in str(refusal('{"tableau piles": ["KS"]}'))


def test_fc_solves_display_is_doubted_once_its_spacing_is_lost():
    name = "fcsolve-display-5150.txt"
    position = read_board(BOARDS[name]["board"], "freecell")
    trimmed = re.sub("(?m) +$", "", typed(name))
    for text in trimmed, trimmed.strip(), textwrap.indent(trimmed, "    "):
        assert read_board(text, "freecell") == position
    for paste in stripped, squeezed:
        assert read_surely(paste(typed(name)), "freecell") is None


@pytest.mark.parametrize(
    "spell",
    [lambda m: m[2] + m[1], lambda m: {"T": "0", "K": "13"}.get(m[1], m[1]) + m[2]],
)
def test_other_spellings_are_read_in_the_middle_of_a_game(spell):
    assert read_board(re.sub(r"\b(\w)([CDHS])\b", spell, LATE_TEXT), "freecell") == LATE


def test_a_title_is_not_respelled_into_cards():
    assert read_board("Time 1h\nha\n" + LATE_TEXT, "freecell") == LATE


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("[KH QC JD]", "[KH"),
        ("KH|QC|JD", "KH|QC|JD"),
        ("the first is KH, QC and JD", "the"),
    ],
)
def test_cards_that_are_there_are_not_called_missing(line, word):
    error = refusal(LATE_TEXT.replace(": KH QC JD", line))
    assert str(error) == f"line 3: {word!r} is not a card"


def as_picture(card):
    return unicodedata.lookup(f"PLAYING CARD {card.rank.name} OF {card.suit.name}")


def with_ranks(letters):
    ranks = dict(zip("JQK", letters, strict=True))
    return lambda card: ranks.get(card.rank.label, card.rank.label) + card.suit.symbol


SPELLINGS = {
    "pictures": as_picture,
    "emoji pictures": lambda card: as_picture(card) + "\ufe0f",
    "words": lambda card: card.name,
    "capital words": lambda card: f"{card.rank.name}\xa0OF {card.suit.name}",
    "French": with_ranks("VDR"),
    "French, small": with_ranks("vdr"),
    "German": with_ranks("BDK"),
    "German, suit first": lambda card: card.suit.symbol + with_ranks("BDK")(card)[:-1],
}


@pytest.mark.parametrize("name", SPELLINGS.values(), ids=SPELLINGS)
def test_cards_are_read_as_pictures_words_and_foreign_ranks(name):
    def respell(text):
        return re.sub(r"\b\w[CDHS]\b", lambda card: name(Card.parse(card[0])), text)

    nearly_won = Position.from_piles("freecell", ["KS", *[""] * 7])
    printed = (
        re.sub(r"[][]", " ", str(nearly_won).split("\n")[1]) + "\n: KS" + "\n:" * 7
    )
    assert read_board(respell(printed), "freecell") == nearly_won
    for position in FRESH, LATE:
        for text in write_board(position), by_rows(position, gap="--"):
            assert read_board(respell(text), "freecell") == position


@pytest.mark.parametrize("name", SPELLINGS.values(), ids=SPELLINGS)
@pytest.mark.parametrize("field", ["{:<1}", "{:<3}", "{:<18}", "{:>18}"])
def test_blank_gaps_between_such_cards_are_never_misread(name, field):
    for number in range(1, 9):
        start = Deal.from_number("freecell", number).position
        position = wander(Random(number), start, 4 * number)
        text = by_rows(position, name=name, gap="", field=field)
        assert read_surely(text, "freecell") in (position, None)


def test_pictures_need_no_blanks_between_them():
    text = "\n".join("".join(map(as_picture, pile)) for pile in FRESH.columns)
    assert read_board(text, "freecell") == FRESH
    knight = unicodedata.lookup("PLAYING CARD KNIGHT OF SPADES")
    error = refusal(text.replace(as_picture(Card.parse("QS")), f" {knight} "))
    assert f"{knight!r} is not a card; missing: QS" in str(error)


HEADERS = LATE_TEXT[: LATE_TEXT.index("\n:") + 1]


def rows_of(position, gap):
    return [
        [str(c) if c else gap for c in row] for row in zip_longest(*position.columns)
    ]


@pytest.mark.parametrize("form", ["| {} |", "  |{}|  "])
@pytest.mark.parametrize("rule", ["---", ":-:"])
@pytest.mark.parametrize("heading", ["{}", "Column {}", ""])
def test_a_markdown_table_is_rows_with_its_empty_fields_as_gaps(form, rule, heading):
    top = [[heading.format(n) for n in range(1, 9)], [rule] * 8]
    table = (form.format(" | ".join(row)) for row in top + rows_of(LATE, ""))
    assert read_board(HEADERS + "\n".join(table), "freecell") == LATE


def test_a_markdown_table_may_have_cards_in_its_heading_and_no_outer_bars():
    top, *rest = rows_of(FRESH, "")
    text = "\n".join(map(" | ".join, [top, ["---"] * 8, *rest]))
    assert read_board(text, "freecell") == FRESH
    assert refusal(text.replace(rest[0][0], "XX")).line == 3


@pytest.mark.parametrize(
    "show",
    [
        str,
        json.dumps,
        lambda piles: str(tuple(map(tuple, piles))),
        lambda piles: "board = " + str(piles).replace("], ", "],  # next\n "),
        lambda piles: "\n".join(map(str, piles)),
    ],
)
def test_a_printed_list_of_rows_or_columns_is_read(show):
    for position, above in (FRESH, ""), (LATE, HEADERS):
        columns = position.to_dict()["columns"]
        for piles in columns, rows_of(position, None), rows_of(position, ""):
            assert read_board(above + show(piles), "freecell") == position


def test_a_printed_list_of_52_cards_is_a_pack():
    pack = [card for row in rows_of(FRESH, "") for card in row if card]
    assert read_board(str(pack), "freecell") == FRESH


def test_too_few_lists_on_one_line_lose_no_card():
    columns = [pile for pile in LATE.to_dict()["columns"] if pile]
    assert "but the board has 6" in str(refusal(f"{HEADERS}{columns}"))
    found = read_board(f"{HEADERS}{columns}" + "\n" * 9, "freecell")
    assert found.to_dict()["columns"] == [*columns, [], []]


@pytest.mark.parametrize(
    "moves", ["2a 2b 2h 1h\n8h 8d 3h", "Solution: 2h 3c 4a", "5H to 6S\nAD out"]
)
def test_a_board_with_moves_after_it_is_refused_for_that_by_both_readers(moves):
    text = without_headers(write_board(FRESH)) + moves
    assert str(refusal(text)).startswith("line 9: these are moves, not cards")
    with pytest.raises(ParseError, match="line 1: these are cards, not moves"):
        read_moves(text, FRESH)


def test_a_save_is_not_taken_for_a_board():
    assert "this is a saved game" in str(refusal(write_game(FRESH)))


@pytest.mark.parametrize(
    "heading",
    [
        *("#{}\n", "#{} by Ed\n", "#{} ", "#{}: ", "F#{} Att.:1 NumFcs=4\n"),
        *("FreeCell #{}: ", "Deal {}\n", "Game {}: ", "Solution for {}\n"),
    ],
)
@pytest.mark.parametrize("number", [4256, 4257])
def test_a_file_of_several_solutions_is_refused_at_the_second(heading, number):
    text = re.sub(
        r"#(\d+)\n", lambda m: heading.format(m[1]), typed("several-solutions-4257.txt")
    )
    with pytest.raises(ParseError, match="a second solution starts here") as caught:
        read_moves(text, Deal.from_number("freecell", number))
    assert "4257" in text.splitlines()[caught.value.line - 1]
    start = Deal.from_number("freecell", 4257)
    assert played(start.position, read_moves(text.split("\n\n")[1], start)).is_won


def test_a_second_solution_is_noticed_when_the_first_has_no_heading():
    with pytest.raises(ParseError, match="line 2: a second solution"):
        read_moves("1a\n#2\n2b", FRESH)


@pytest.mark.parametrize(
    "text", ["0a", "5a 07v2", "5a a0", "5a 5b 5h", "3D to cell, 5b, 5h"]
)
def test_columns_that_count_from_zero_are_named_as_the_cause(text):
    with pytest.raises(ParseError, match="count the columns from 0"):
        read_moves(text, Deal.from_number("freecell", 1))


def test_a_whole_solution_that_counts_from_zero_is_refused_for_that():
    with pytest.raises(ParseError, match=r"line 2: '30' .* count the columns from 0"):
        read_moves(typed("columns-from-zero-4283.txt"), FRESH)


def test_a_heading_with_another_number_of_cells_is_named_unless_the_moves_win():
    text = typed("fcpro-f-header-4477.txt")
    start = Deal.from_number("freecell", 4477)
    one_cell = Deal.from_number(variants.FREECELL.derive("one", cells=1), 4477)
    with pytest.raises(ParseError, match=r"^line 1: .*NumFcs=4, but .* cells=1"):
        read_moves(text, one_cell)
    other = text.replace("NumFcs=4", "NumFcs=1")
    assert read_moves(other, start) == read_moves(text, start)
    with pytest.raises(ParseError, match=r"^line 2: .*use rules with cells=1"):
        read_moves("\n" + other.removeprefix("F")[:66], start)
