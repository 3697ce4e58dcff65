"""What `Words` says of cards, piles, moves and turns."""

# ruff: noqa: E501, RUF001

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import PACK, briefly, games, layout, moves, positions

from cellsolitaire import (
    Cell,
    Column,
    Deal,
    Foundation,
    Game,
    IllegalMoveError,
    ParseError,
    Position,
    Rank,
    SetupError,
    Suit,
    Turn,
    UnknownVariantError,
    Words,
    variants,
)

ENGLISH = Words()
ALL_WORDS = [Words(language) for language in Words.languages()]
HOUSE = variants.FREECELL.derive("house", take_back=True, cell_to_cell=True)
BOARD = layout(HOUSE, "TS 9H 8C / JD / - / 6D 4S / TC / 7H", "7D - - -", home="3S 3H")


def is_finished(text):
    """Whether it is whole sentences, with every placeholder filled."""
    return text[0].isupper() and text.endswith(".") and not re.search("[{}]|None", text)


@pytest.mark.parametrize("words", ALL_WORDS, ids=repr)
def test_each_card_has_a_name_of_its_own(words):
    assert len({words.card(card) for card in PACK}) == len(PACK)


def test_in_english_a_card_has_the_name_that_it_gives_itself():
    assert [ENGLISH.card(card) for card in PACK] == [card.name for card in PACK]


def test_a_card_may_be_text():
    assert [words.card("js") for words in ALL_WORDS] == [
        "jack of spades",
        "Pik-Bube",
        "jota de picas",
        "valet de pique",
    ]


MOVES = """
a1   The 7 of diamonds moves from cell a onto the 8 of clubs in column 1.
ab   The 7 of diamonds moves from cell a to cell b.
13   The 8 of clubs moves from column 1 into empty column 3.
4h   The 4 of spades moves from column 4 to its foundation.
hh4  The 3 of hearts moves from its foundation onto the 4 of spades in column 4.
13v2 The 9 of hearts and the card on it move from column 1 into empty column 3.
12   The 10 of spades and the 2 cards on it move from column 1 onto the jack of diamonds in column 2.
"""


@pytest.mark.parametrize("row", MOVES.strip().splitlines(), ids=lambda row: row[:4])
def test_a_move_says_what_moves_from_where_and_onto_what(row):
    move, sentence = row.split(maxsplit=1)
    assert ENGLISH.move(BOARD, move) == sentence


def test_an_illegal_move_is_never_announced():
    with pytest.raises(IllegalMoveError, match="already a card"):
        ENGLISH.move(BOARD, "1a")
    with pytest.raises(IllegalMoveError, match="already a card"):
        ENGLISH.turn(Turn(BOARD, BOARD.parse_move("1a"), (), BOARD))


def test_a_turn_names_each_card_that_went_home():
    game = Game.new("freecell", 1, autoplay=True).play("6a").play("6b")
    assert [ENGLISH.turn(turn) for turn in game.turns] == [
        "The 3 of diamonds moves from column 6 to cell a.",
        "The 2 of clubs moves from column 6 to cell b. "
        "Then the ace of clubs, the ace of spades and the 2 of clubs go home.",
    ]


@pytest.mark.parametrize(
    ("column", "sentence"),
    [
        ("KS", "The king of spades goes home."),
        ("KS KH", "The king of hearts and the king of spades go home."),
    ],
)
def test_a_turn_with_no_move_of_the_players_is_a_sentence_too(column, sentence):
    ending = Position.from_piles("freecell", [column, *[""] * 7])
    assert ENGLISH.turn(Game(Deal.from_position(ending)).finish().last_turn) == sentence


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "Das Herz-Ass passt nicht auf den Pik-Buben: Dorthin passt nur eine rote 10."),
        ("es", "El as de corazones no puede ir sobre la jota de picas: ahí solo puede ir un 10 rojo."),
        ("fr", "L’as de cœur ne peut pas aller sur le valet de pique\xa0: il faut un 10 rouge."),
    ],
)  # fmt: skip
def test_names_take_the_article_and_case_of_their_place(language, sentence):
    assert Words(language).refusal(layout("freecell", "AH / JS"), "12") == sentence


@pytest.mark.parametrize(
    ("pile", "sentence"),
    [
        (Column(3), "Column 4: 6 of diamonds, 4 of spades."),
        ("3", "Column 3: empty."),
        (Cell(0), "Cell a: 7 of diamonds."),
        ("b", "Cell b: empty."),
        (Foundation(Suit.SPADES), "Foundation of spades: 3 of spades."),
        ("hc", "Foundation of clubs: empty."),
        (Foundation(), "Foundations: 3 of hearts, 3 of spades."),
    ],
)
def test_a_pile_is_read_with_its_cards(pile, sentence):
    assert ENGLISH.pile(BOARD, pile) == sentence


def test_captions_are_those_that_the_variant_needs():
    def captions(rules):
        return ENGLISH.captions(Deal.from_number(rules, 12).position)

    home = {"foundations": "Foundations"}
    assert captions("freecell") == home | {"cells": "Cells"}
    assert captions("bakers-dozen") == home | {"spaces": "Spaces take: nothing"}
    assert captions("penguin") == home | {
        "cells": "Flippers",
        "beak": "Beak: 7",
        "spaces": "Spaces take: 6",
    }


@pytest.mark.parametrize("words", ALL_WORDS, ids=repr)
def test_a_variants_own_word_for_a_cell_is_kept_and_stays_text(words):
    rules = variants.PENGUIN.derive("odd", cell_name="{n}\x1b{x.y}")
    position = Position.from_piles(rules, ["6S", *[""] * 6], base_rank=Rank.SEVEN)
    said = [
        words.rules(rules),
        words.board(position),
        words.move(position, "1a"),
        words.refusal(position, "ab"),
        words.captions(position)["cells"],
    ]
    assert all("{n} {x.y}" in text and "\x1b" not in text for text in said)


@briefly
@given(positions(), st.lists(moves(), max_size=8))
def test_every_language_refuses_just_the_illegal_moves(position, absurd):
    for move in (*absurd, *position.rules.all_moves()[::41]):
        refusal = position.why_not(move)
        english, *others = (words.refusal(position, move) for words in ALL_WORDS)
        if refusal is None:
            assert {english, *others} == {None}
        else:
            assert english == refusal.message
            assert len({english, *others}) == len(ALL_WORDS)
            assert all(map(is_finished, (english, *others)))


@briefly
@given(positions(), st.sampled_from(ALL_WORDS))
def test_no_two_legal_moves_sound_alike(position, words):
    said = {words.move(position, move): move for move in position.legal_moves()}
    assert len(said) == len(position.legal_moves())
    for sentence, move in said.items():
        assert is_finished(sentence)
        assert words.card(position.cards_for(move)[0]) in sentence


@briefly
@given(games(), st.sampled_from(ALL_WORDS))
def test_a_turn_leaves_out_nothing_that_moved(game, words):
    for turn in game.turns:
        text = words.turn(turn)
        moved = turn.before.play(turn.move) if turn.move else turn.before
        assert is_finished(text)
        assert text.startswith(words.move(turn.before, turn.move) if turn.move else "")
        for before, after in zip(
            moved.foundations, turn.after.foundations, strict=True
        ):
            assert all(words.card(card) in text for card in after[len(before) :])


@briefly
@given(positions(), st.sampled_from(ALL_WORDS))
def test_a_board_is_each_card_in_view_in_order(position, words):
    tops = [pile[-1] for pile in position.foundations if pile]
    piles = tops, filter(None, position.cells), *position.columns
    text = words.board(position)
    assert is_finished(text)
    assert re.findall("|".join(map(words.card, PACK)), text) == [
        words.card(card) for pile in piles for card in pile
    ]


@pytest.mark.parametrize(
    ("error", "method", "arguments"),
    [
        (ParseError, "card", ["1X"]),
        (SetupError, "card", [3]),
        (ParseError, "refusal", [BOARD, "zz"]),
        (SetupError, "refusal", [None, "1a"]),
        (ParseError, "move", [BOARD, None]),
        (SetupError, "move", [HOUSE, "1a"]),
        (SetupError, "turn", [None]),
        (SetupError, "board", ["freecell"]),
        (SetupError, "captions", [HOUSE]),
        (SetupError, "pile", [BOARD, "e"]),
        (SetupError, "pile", [BOARD, Column(-1)]),
        (SetupError, "pile", [BOARD, 3]),
        (ParseError, "pile", [BOARD, "?"]),
        (UnknownVariantError, "rules", ["klondike"]),
    ],
)
def test_bad_arguments_get_the_librarys_own_errors(error, method, arguments):
    with pytest.raises(error):
        getattr(ENGLISH, method)(*arguments)
