"""A broken rule, put into words."""

from __future__ import annotations

from .._arguments import plain
from .._cards import Rank, rank_name
from .._engine.legality import run_limit
from .._engine.piles import Board, cards_in, carried, home_of, rulebook_of
from .._engine.rulebook import rank_below
from .._moves import Cell, Column, Move, Pile, source_of, target_of
from .._refusals import Reason, Refusal
from .._rules import Runs


def explain(board: Board, move: Move, reason: Reason) -> Refusal:
    cards = carried(board, move)
    if not cards:
        return Refusal(reason, _about_piles(board, move, reason))
    rulebook, card = rulebook_of(board), cards[0]
    needed = limit = None
    match reason:
        case Reason.NOT_A_RUN:
            message = f"The {card.name} and the cards on it are not a run."
        case Reason.ONE_CARD_ONLY:
            limit = 1
            pile = _cell(board) if isinstance(move.target, Cell) else "foundation"
            message = f"Each {pile} takes only 1 card at a time."
        case Reason.NOT_NEXT_HOME:
            suit = card.index % 4
            first = rulebook.foundations[suit][home_of(board)[suit]]
            needed = first.rank
            message = f"The {card.name} cannot go home before the {first.name}."
        case Reason.SPACE_RESTRICTED:
            needed = rulebook.space_rank
            what = f"Only {_a(needed)}" if needed else "No card"
            message = f"{what} may go into an empty column."
        case Reason.WRONG_RANK | Reason.WRONG_SUIT | Reason.WRONG_COLOR:
            base = board.columns[target_of(move)][-1]
            if reason is Reason.WRONG_RANK:
                needed = rank_below(rulebook.rules, base.rank)
                rule = f"only {_a(needed)} can" if needed else "nothing can"
            else:
                rule = f"build {rulebook.rules.build.label}"
            message = f"The {card.name} cannot go on the {base.name}: {rule}."
        case Reason.RUN_TOO_LONG:
            limit = run_limit(board, target_of(move))
            when = "at a time" if rulebook.rules.runs is Runs.ONE_CARD else "there now"
            message = f"That run has {move.count} cards, but only {limit} can move "
            message += f"{when}."
        case _:
            message = _about_piles(board, move, reason)
    return Refusal(reason, message, card, needed, limit)


def _about_piles(board: Board, move: Move, reason: Reason) -> str:
    source, target = (pile_name(board, pile) for pile in (move.source, move.target))
    match reason:
        case Reason.NO_SUCH_PILE:
            absent = target if rulebook_of(board).has_pile[source_of(move)] else source
            return f"There is no {absent} in this game."
        case Reason.FROM_FOUNDATION:
            return "A card never leaves its foundation."
        case Reason.SAME_PILE:
            return f"That move starts and ends in {source}."
        case Reason.EMPTY_SOURCE:
            return f"There is no card in {source}."
        case Reason.CELL_TO_CELL:
            return f"A card cannot move from one {_cell(board)} to another."
        case Reason.CELL_FULL:
            return f"There is already a card in {target}."
    held = len(cards_in(board, source_of(move)))
    if move.count < 1:
        return "A move must carry at least 1 card."
    return f"There {'is' if held == 1 else 'are'} only {_cards(held)} in {source}."


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _cell(board: Board) -> str:
    return plain(rulebook_of(board).rules.cell_name)


def pile_name(board: Board, pile: Pile) -> str:
    if not isinstance(pile, Column | Cell):
        return "its foundation"
    kind = "column" if isinstance(pile, Column) else _cell(board)
    return f"such {kind}" if str(pile) == "?" else f"{kind} {pile}"


def _a(rank: Rank) -> str:
    return f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {rank_name(rank)}"
