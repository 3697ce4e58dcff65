"""Sentences about what the solver found: the better move, and what a hint leads to."""

from collections.abc import Sequence

from .._messages import phrases
from .._messages.translator import Translator
from .._moves import Cell, Column, Move
from .._position import Position
from .._turns import Turn, play_turn
from .words import Words, translator_of, words_or_english


def translator_for(words: Words | None) -> Translator:
    return translator_of(words_or_english(words))


def better_move_sentence(
    translator: Translator, position: Position, move: Move, is_proved: bool
) -> str:
    """Such as "It was better to move the 9 of clubs onto the 10 of clubs."."""
    card = translator.card(position.cards_for(move)[0], phrases.MOVED_CARD)
    if isinstance(move.target, Cell):
        advice = translator.cell_fragment(phrases.TO_PARK, position.rules, card=card)
    elif not isinstance(move.target, Column):
        advice = translator.fragment(phrases.TO_SEND_HOME, card=card)
    elif column := position.columns[move.target.index]:
        base = translator.card(column[-1], phrases.ON_CARD)
        advice = translator.fragment(phrases.TO_BUILD, card=card, base=base)
    else:
        advice = translator.fragment(phrases.TO_FILL_SPACE, card=card)
    phrase = phrases.WAS_BETTER if is_proved else phrases.SEEMS_BETTER
    return translator.say(phrase, advice=advice)


def gain_sentence(
    translator: Translator, position: Position, line: Sequence[Move], autoplay: bool
) -> str | None:
    """The first gain along a winning line: a card that goes home, or a new space.

    The card of the first move is not counted, as the hint has named it already. Hints
    may take another line once a card has gone home, so nothing later is promised.
    """
    for later, move in enumerate(line):
        turn = play_turn(position, move, autoplay)
        if not later and turn.after.is_won:
            return translator.say(phrases.WINS_NOW)
        if (sentence := _gain_of_turn(translator, turn, later)) or not move.is_stroke:
            return sentence
        position = turn.after
    return None


def _gain_of_turn(translator: Translator, turn: Turn, later: int) -> str | None:
    """What a turn gains, if anything. It comes `later` moves after the hinted one."""
    assert turn.move
    before, moved = turn.before, turn.before.play(turn.move)
    if later and not turn.move.is_stroke:
        sent = before.cards_for(turn.move)
    else:
        sent = moved.cards_for(turn.automatic[0]) if turn.automatic else ()
    if sent:
        phrase = phrases.HOME_LATER if later else phrases.HOME_NOW
        return translator.say(phrase, later, card=translator.card(sent[0]))
    source = turn.move.source
    if isinstance(source, Column) and not moved.columns[source.index]:
        phrase = phrases.SPACE_LATER if later else phrases.SPACE_NOW
        return translator.say(phrase, later, number=source)
    return None
