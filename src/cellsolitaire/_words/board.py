"""A board's labels, and the whole of it read aloud."""

from __future__ import annotations

from collections.abc import Iterator

from .._engine.piles import Board, cards_in, foundation_tops, rulebook_of
from .._moves import Cell, Column, Foundation, Pile, pile_number
from .._rules import Spaces
from . import phrases
from .voice import Voice


def headings(voice: Voice, board: Board) -> dict[str, str]:
    found = {"foundations": voice.say(phrases.FOUNDATIONS)}
    if board.cells:
        found["cells"] = voice.say_cell(phrases.CELLS, rulebook_of(board).rules)
    return found


def notes(voice: Voice, board: Board) -> dict[str, str]:
    """The rules that the cards do not show."""
    rulebook, found = rulebook_of(board), {}
    if rulebook.rules.has_beak:
        rank = voice.name(phrases.RANK[rulebook.base_rank])
        found["beak"] = voice.say(phrases.BEAK, rank=rank)
    if rulebook.space_rank:
        rank = voice.name(phrases.RANK[rulebook.space_rank])
        found["spaces"] = voice.say(phrases.SPACES_TAKE, rank=rank)
    elif rulebook.rules.spaces is Spaces.NONE:
        found["spaces"] = voice.say(phrases.SPACES_TAKE_NOTHING)
    return found


def board_sentences(voice: Voice, board: Board) -> Iterator[str]:
    for note in notes(voice, board).values():
        yield voice.say(phrases.CAPTION, caption=note)
    yield pile_sentence(voice, board, Foundation())
    for index in range(len(board.cells)):
        yield pile_sentence(voice, board, Cell(index))
    yield voice.say(phrases.READING_ORDER)
    for index in range(len(board.columns)):
        yield pile_sentence(voice, board, Column(index))


def pile_sentence(voice: Voice, board: Board, pile: Pile) -> str:
    cards = cards_in(board, pile_number(pile))
    if isinstance(pile, Column):
        label = voice.say(phrases.COLUMN, number=pile)
    elif isinstance(pile, Cell):
        label = voice.say_cell(phrases.CELL, rulebook_of(board).rules, letter=pile)
    elif pile.suit:
        label = voice.say(phrases.FOUNDATION, suit=voice.name(phrases.SUIT[pile.suit]))
        cards = cards[-1:]
    else:
        label = voice.say(phrases.FOUNDATIONS)
        cards = tuple(card for _, card in foundation_tops(board))
    if not cards:
        return voice.say(phrases.PILE_IS_EMPTY, pile=label)
    names = voice.joined(phrases.COMMA, (voice.card(c, phrases.CARD) for c in cards))
    return voice.say(phrases.PILE_HOLDS, pile=label, cards=names)
