"""The sentence that tells a player why a move is illegal."""

from .._cards import PACK, Card, Rank
from .._engine.legality import run_limit
from .._engine.piles import Board, cards_in, carried, home_of, rulebook_of
from .._engine.rulebook import rank_below
from .._moves import Cell, Column, Foundation, Move, Pile, source_of, target_of
from .._refusals import Reason, Refusal
from .._rules import Rules, moves_runs
from . import phrases
from .phrases import Phrase
from .translator import ENGLISH, Translator


def explain(
    board: Board, move: Move, reason: Reason, translator: Translator = ENGLISH
) -> Refusal:
    """Put into words the `reason` that `legality.fault` found for this move."""
    cards = carried(board, move)
    if not cards:
        return Refusal(reason, _pile_message(translator, board, move, reason))
    rulebook, card = rulebook_of(board), cards[0]
    rules = rulebook.rules
    needed: Rank | None = None
    limit = None
    match reason:
        case Reason.NOT_A_RUN if isinstance(move.source, Column):
            cards_on_it = move.count - 1
            message = translator.say(
                phrases.NOT_A_RUN, cards_on_it, card=translator.card(card)
            )
        case Reason.ONE_CARD_ONLY if isinstance(move.target, Cell):
            limit, message = 1, translator.say_cell(phrases.ONE_TO_A_CELL, rules)
        case Reason.ONE_CARD_ONLY:
            limit, message = 1, translator.say(phrases.ONE_TO_A_FOUNDATION)
        case Reason.NOT_NEXT_HOME:
            suit = card.index % 4
            first = rulebook.foundations[suit][home_of(board)[suit]]
            needed = first.rank
            message = translator.say(
                phrases.NOT_NEXT_HOME,
                card=translator.card(card),
                needed=translator.card(first),
            )
        case Reason.SPACE_RESTRICTED:
            needed = rulebook.space_rank
            taken = phrases.A_RANK[needed] if needed else None
            message = what_spaces_take(translator, rules, taken)
        case Reason.WRONG_RANK:
            base = board.columns[target_of(move)][-1]
            needed = rank_below(rules, base.rank)
            fitting = [PACK[index] for index in rulebook.takes[base.index]]
            message = _wrong_rank_message(
                translator, fitting, _card_names(translator, card, base)
            )
        case Reason.WRONG_SUIT | Reason.WRONG_COLOR:
            names = _card_names(translator, card, board.columns[target_of(move)][-1])
            message = translator.say(phrases.WRONG_SUIT[rules.build], **names)
        case Reason.RUN_TOO_LONG:
            limit = run_limit(board, target_of(move))
            length = translator.fragment(phrases.CARD_COUNT, move.count)
            if moves_runs(rules):
                message = translator.say(phrases.RUN_TOO_LONG, limit, cards=length)
            else:
                message = translator.say(phrases.RUN_NEVER_MOVES, cards=length)
        case _:
            message = _pile_message(translator, board, move, reason)
    return Refusal(reason, message, card, needed, limit)


def what_spaces_take(translator: Translator, rules: Rules, taken: Phrase | None) -> str:
    """The rule for restricted spaces. `taken` is "a king", say, or None for no card."""
    if taken is None:
        return translator.say(phrases.SPACE_TAKES_NOTHING)
    phrase = phrases.SPACE_TAKES_RUN if moves_runs(rules) else phrases.SPACE_TAKES_CARD
    return translator.say(phrase, needed=translator.fragment(taken))


def _card_names(translator: Translator, card: Card, base: Card) -> dict[str, str]:
    return {
        "card": translator.card(card),
        "base": translator.card(base, phrases.ON_CARD),
    }


def _wrong_rank_message(
    translator: Translator, fitting: list[Card], names: dict[str, str]
) -> str:
    """Say which cards would fit. How many there are shows how to describe them.

    One is "the 9 of clubs", two "a red 9", three "a 9 of another suit", four "a 9".
    """
    match fitting:
        case []:
            return translator.say(phrases.NOTHING_FITS, **names)
        case [card]:
            needed = translator.card(card)
        case [card, _]:
            needed = translator.fragment(phrases.A_RANK_OF[card.color][card.rank])
        case _:
            needed = translator.fragment(phrases.A_RANK[fitting[0].rank])
    only = phrases.ONLY_OTHER_SUITS_FIT if len(fitting) == 3 else phrases.ONLY_THIS_FITS
    return translator.say(only, needed=needed, **names)


def _pile_message(
    translator: Translator, board: Board, move: Move, reason: Reason
) -> str:
    """The message for a fault of the piles, which needs no card to be named."""
    rulebook = rulebook_of(board)
    rules, source = rulebook.rules, move.source
    at_fault = move.target if reason is Reason.CELL_FULL else source
    pile = _in_pile(translator, rules, at_fault)
    match reason:
        case Reason.NO_SUCH_PILE:
            absent = move.target if rulebook.has_pile[source_of(move)] else source
            return _no_such_pile_message(translator, rules, absent)
        case Reason.CELL_TO_CELL:
            return translator.say_cell(phrases.NOT_BETWEEN_CELLS, rules)
        case Reason.CELL_FULL:
            return translator.say(phrases.CELL_FULL, pile=pile)
        case Reason.NOT_A_RUN if move.count < 1:
            return translator.say(phrases.NO_CARDS)
        case _ if isinstance(source, Foundation):
            return _take_back_message(translator, rules, source, reason)
        case Reason.SAME_PILE:
            return translator.say(phrases.SAME_PILE, pile=pile)
        case Reason.EMPTY_SOURCE:
            return translator.say(phrases.EMPTY_PILE, pile=pile)
    held = len(cards_in(board, source_of(move)))
    return translator.say(phrases.TOO_FEW_CARDS, held, pile=pile)


def _take_back_message(
    translator: Translator, rules: Rules, source: Foundation, reason: Reason
) -> str:
    if not rules.take_back:
        return translator.say(phrases.STAYS_HOME)
    if source.suit is None:
        return translator.say(phrases.WHICH_FOUNDATION)
    if reason is Reason.SAME_PILE:
        return translator.say(phrases.SAME_FOUNDATION)
    if reason is Reason.EMPTY_SOURCE:
        suit = translator.fragment(phrases.SUIT[source.suit])
        return translator.say(phrases.EMPTY_FOUNDATION, suit=suit)
    return translator.say(phrases.TOP_CARD_ONLY)


def _no_such_pile_message(translator: Translator, rules: Rules, pile: Pile) -> str:
    # Notation has no name for a pile such as Column(-1).
    has_name = str(pile) != "?"
    if isinstance(pile, Cell):
        phrase = phrases.NO_CELL if has_name else phrases.NO_SUCH_CELL
        return translator.say_cell(phrase, rules, letter=pile)
    phrase = phrases.NO_COLUMN if has_name else phrases.NO_SUCH_COLUMN
    return translator.say(phrase, number=pile)


def _in_pile(translator: Translator, rules: Rules, pile: Pile) -> str:
    """A pile's name in the form that follows "in", such as "column 3"."""
    if isinstance(pile, Cell):
        return translator.cell_fragment(phrases.IN_CELL, rules, letter=pile)
    return translator.fragment(phrases.IN_COLUMN, number=pile)
