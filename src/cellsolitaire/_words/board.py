"""A board's labels, and the whole of it read aloud."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .._cards import Card
from .._engine.piles import Board, foundation_tops, rulebook_of
from .._moves import Cell, Column, Pile
from .._rules import Spaces
from . import phrases
from .voice import Voice


def pile_label(voice: Voice, board: Board, pile: Pile) -> str:
    if isinstance(pile, Column):
        return voice.say(phrases.COLUMN, number=pile)
    if isinstance(pile, Cell):
        return voice.say_cell(phrases.CELL, rulebook_of(board).rules, letter=pile)
    if pile.suit is None:
        return voice.say(phrases.FOUNDATIONS)
    return voice.say(phrases.FOUNDATION, suit=voice.name(phrases.SUIT[pile.suit]))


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
    tops = [card for _, card in foundation_tops(board)]
    yield _contents(voice, voice.say(phrases.FOUNDATIONS), tops)
    for index, card in enumerate(board.cells):
        label = pile_label(voice, board, Cell(index))
        yield _contents(voice, label, [card] if card else [])
    yield voice.say(phrases.READING_ORDER)
    for index, column in enumerate(board.columns):
        yield _contents(voice, pile_label(voice, board, Column(index)), column)


def _contents(voice: Voice, pile: str, cards: Sequence[Card]) -> str:
    if not cards:
        return voice.say(phrases.PILE_IS_EMPTY, pile=pile)
    names = voice.joined(phrases.COMMA, (voice.card(c, phrases.CARD) for c in cards))
    return voice.say(phrases.PILE_HOLDS, pile=pile, cards=names)
