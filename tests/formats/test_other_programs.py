"""Boards and solutions as other programs, and their players, write them."""

import json
import re
import textwrap
from pathlib import Path
from random import Random

import pytest
from board_texts import LATE, LATE_TEXT, read_surely, refusal, squeezed, stripped
from strategies import BUILT_IN, played, spelled, wander

from cellsolitaire import Deal, Game, ParseError
from cellsolitaire.formats import AmbiguousBoardWarning, read_board, read_moves

TYPED = Path(__file__).parents[1] / "data" / "typed"
BOARDS = json.loads((TYPED / "boards.json").read_text())
TOLD = {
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
        with pytest.raises((ParseError, AmbiguousBoardWarning), match=TOLD[name]):
            read_board(typed(name), rules)
    else:
        assert read_board(typed(name), rules) == read_board(
            BOARDS[name]["board"], rules
        )


@pytest.mark.parametrize(
    "name",
    [
        "f-for-foundation-246",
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


@pytest.mark.parametrize(
    "rules", [r for r in BUILT_IN if r.cells and not r.has_beak], ids=lambda r: r.name
)
def test_pysolfcs_export_is_columns(rules):
    for number in range(1, 6):
        position = wander(
            Random(number), Deal.from_number(rules, number).position, number**2
        )
        tops = [
            f"{p[-1].suit.value}-{p[-1].rank.symbol}" for p in position.foundations if p
        ]
        lines = [f"Founds: {spelled(tops)}"] * bool(tops)
        lines.append("FC: " + spelled(card or "-" for card in position.cells))
        lines += map(spelled, position.columns)
        assert read_board("\n".join(lines) + "\n", rules) == position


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
