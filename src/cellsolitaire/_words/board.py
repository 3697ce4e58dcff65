"""A board in sentences, for a screen reader."""

from collections.abc import Iterator

from .._engine.piles import Board, cards_in, foundation_tops, rulebook_of
from .._messages import phrases
from .._messages.captions import notes
from .._messages.translator import Translator
from .._moves import Cell, Column, Foundation, Pile, pile_number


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
            phrases.FOUNDATION, suit=translator.fragment(phrases.SUIT[pile.suit])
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
