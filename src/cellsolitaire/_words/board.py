"""A board's labels, and the whole of it read aloud."""

from __future__ import annotations

from collections.abc import Iterator

from .._engine.piles import Board, cards_in, foundation_tops, rulebook_of
from .._messages import phrases
from .._messages.translator import Translator
from .._moves import Cell, Column, Foundation, Pile, pile_number
from .._rules import Spaces


def headings(translator: Translator, board: Board) -> dict[str, str]:
    found = {"foundations": translator.say(phrases.FOUNDATIONS)}
    if board.cells:
        found["cells"] = translator.say_cell(phrases.CELLS, rulebook_of(board).rules)
    return found


def notes(translator: Translator, board: Board) -> dict[str, str]:
    """The rules that the cards do not show."""
    rulebook, found = rulebook_of(board), {}
    if rulebook.rules.has_beak:
        rank = translator.name(phrases.RANK[rulebook.base_rank])
        found["beak"] = translator.say(phrases.BEAK, rank=rank)
    if rulebook.space_rank:
        rank = translator.name(phrases.RANK[rulebook.space_rank])
        found["spaces"] = translator.say(phrases.SPACES_TAKE, rank=rank)
    elif rulebook.rules.spaces is Spaces.NONE:
        found["spaces"] = translator.say(phrases.SPACES_TAKE_NOTHING)
    return found


def board_sentences(translator: Translator, board: Board) -> Iterator[str]:
    for note in notes(translator, board).values():
        yield translator.say(phrases.CAPTION, caption=note)
    yield pile_sentence(translator, board, Foundation())
    for index in range(len(board.cells)):
        yield pile_sentence(translator, board, Cell(index))
    yield translator.say(phrases.READING_ORDER)
    for index in range(len(board.columns)):
        yield pile_sentence(translator, board, Column(index))


def pile_sentence(translator: Translator, board: Board, pile: Pile) -> str:
    cards = cards_in(board, pile_number(pile))
    if isinstance(pile, Column):
        label = translator.say(phrases.COLUMN, number=pile)
    elif isinstance(pile, Cell):
        label = translator.say_cell(phrases.CELL, rulebook_of(board).rules, letter=pile)
    elif pile.suit:
        label = translator.say(
            phrases.FOUNDATION, suit=translator.name(phrases.SUIT[pile.suit])
        )
        cards = cards[-1:]
    else:
        label = translator.say(phrases.FOUNDATIONS)
        cards = tuple(card for _, card in foundation_tops(board))
    if not cards:
        return translator.say(phrases.PILE_IS_EMPTY, pile=label)
    names = translator.joined(
        phrases.COMMA, (translator.card(c, phrases.CARD) for c in cards)
    )
    return translator.say(phrases.PILE_HOLDS, pile=label, cards=names)
