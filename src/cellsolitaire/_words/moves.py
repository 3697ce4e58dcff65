"""The sentences that announce a legal move or a turn."""

from collections.abc import Iterator

from .._engine.piles import Board, carried, play_unchecked, rulebook_of
from .._messages import phrases
from .._messages.translator import Translator
from .._moves import Cell, Column, Move
from .._turns import Turn


def move_sentence(translator: Translator, board: Board, move: Move) -> str:
    rules, target = rulebook_of(board).rules, move.target
    head, *cards_on_it = carried(board, move)
    values = {
        "card": translator.card(head),
        "source": _from_pile(translator, board, move),
    }
    if isinstance(target, Cell):
        return translator.say_cell(phrases.INTO_CELL, rules, letter=target, **values)
    if not isinstance(target, Column):
        return translator.say(phrases.TO_HOME, **values)
    if column := board.columns[target.index]:
        values["base"] = translator.card(column[-1], phrases.ON_CARD)
        phrase = phrases.RUN_ONTO_CARD if cards_on_it else phrases.ONTO_CARD
    else:
        phrase = phrases.RUN_INTO_SPACE if cards_on_it else phrases.INTO_SPACE
    return translator.say(phrase, len(cards_on_it), number=target, **values)


def turn_sentences(translator: Translator, turn: Turn) -> Iterator[str]:
    board, gone_home = turn.before, []
    if turn.move:
        yield move_sentence(translator, board, turn.move)
        board = play_unchecked(board, turn.move)
    for move in turn.automatic:
        gone_home += [translator.card(card) for card in carried(board, move)]
        board = play_unchecked(board, move)
    if gone_home:
        phrase = phrases.THEN_GO_HOME if turn.move else phrases.GO_HOME
        yield translator.say(phrase, len(gone_home), cards=translator.listed(gone_home))


def _from_pile(translator: Translator, board: Board, move: Move) -> str:
    match move.source:
        case Column():
            return translator.fragment(phrases.FROM_COLUMN, number=move.source)
        case Cell():
            rules = rulebook_of(board).rules
            return translator.cell_fragment(
                phrases.FROM_CELL, rules, letter=move.source
            )
    return translator.fragment(phrases.FROM_HOME)
