"""What a player means by a tap or a move with no count, and a run's single steps."""

import enum
from collections.abc import Iterator, Sequence

from .._cards import Card
from .._moves import FIRST_CELL, HOME, MAX_RUN, Move, shared_move
from .._refusals import Reason
from .._rules import Autoplay, Runs, Spaces, longest_run
from .autoplay import is_sent
from .legality import fault, run_length
from .piles import Board, cards_in, carried, locate, only_reorders


def with_count(board: Board, move: Move) -> Move:
    """What a move means when it is written with no count."""
    rulebook, source, target = board._rulebook, move._source, move._target
    if target >= len(board.columns):
        return move
    cards, onto = cards_in(board, source), board.columns[target]
    takes = rulebook.takes
    for count in range(1, run_length(rulebook, cards) + 1):
        head = cards[-count].index
        fits = head in takes[onto[-1].index] if onto else rulebook.enters_space[head]
        if fits:
            return shared_move(source, target, count)
    return move


class Preference(enum.IntEnum):
    """What a player is likely to mean by a tap, the likeliest first."""

    HOME = enum.auto()
    ONTO_A_CARD = enum.auto()
    # A space is worth more than a cell, so only the top rank goes there by choice.
    TOP_RANK_INTO_A_SPACE = enum.auto()
    INTO_A_CELL = enum.auto()
    INTO_A_SPACE = enum.auto()
    ONLY_REORDERS = enum.auto()


def preference(board: Board, move: Move) -> Preference:
    """What kind of move a legal one is."""
    if move._target == HOME:
        return Preference.HOME
    if only_reorders(board, move):
        return Preference.ONLY_REORDERS
    if move._target >= FIRST_CELL:
        return Preference.INTO_A_CELL
    if board.columns[move._target]:
        return Preference.ONTO_A_CARD
    if board._rulebook.rung[carried(board, move)[0].index] == MAX_RUN - 1:
        return Preference.TOP_RANK_INTO_A_SPACE
    return Preference.INTO_A_SPACE


def tapped(
    board: Board, card: Card, moves: Sequence[Move], careful: bool
) -> Move | None:
    """The likeliest of a card's legal moves."""
    ranked = sorted(moves, key=lambda move: preference(board, move))
    if not ranked:
        return None
    goes_home = ranked[0]._target == HOME
    if careful and goes_home and not is_sent(board, card, Autoplay.SAFE):
        for move in ranked:
            if move._target < FIRST_CELL and not only_reorders(board, move):
                return move
    return ranked[0]


def blocked_move(board: Board, card: Card) -> Move | None:
    """The illegal move that best explains why a card cannot move, if there is one."""
    source, count = locate(board, card)
    cells = range(FIRST_CELL, FIRST_CELL + len(board.cells))
    targets = [*range(len(board.columns)), *cells, HOME]
    moves = [shared_move(source, t, count) for t in targets if t != source]
    # Moves onto cards come first, because a run may be longer there than in a space.
    moves.sort(key=lambda move: not cards_in(board, move._target))
    faults = {move: fault(board, move) for move in moves}
    if None in faults.values():
        return None
    for move, reason in faults.items():
        if reason in (Reason.FROM_FOUNDATION, Reason.NOT_A_RUN, Reason.RUN_TOO_LONG):
            return move
    if board._rulebook.rung[card.index] == board._home[card.index % 4]:
        return shared_move(source, HOME, count)  # It could go home, but is covered.
    return next((m for m in moves if faults[m] is Reason.SPACE_RESTRICTED), None)


def by_hand(board: Board, move: Move) -> tuple[Move, ...]:
    """Split a move into single-card moves. With too little room, it stays whole."""
    if move.count == 1:
        return (move,)
    cells = [pile for pile, card in enumerate(board.cells, FIRST_CELL) if card is None]
    spaces = [
        pile
        for pile, column in enumerate(board.columns)
        if not column and pile != move._target
    ]
    restriction = board._rulebook.rules.spaces
    if move.count > longest_run(Runs.BY_HAND, restriction, len(cells), len(spaces)):
        return (move,)
    return tuple(_carry(move.count, move._source, move._target, cells, spaces))


def _carry(
    count: int, source: int, target: int, cells: Sequence[int], spaces: Sequence[int]
) -> Iterator[Move]:
    """Move a run through the empty cells. If they are too few, park part of it in a
    space, move the rest, and then fetch the parked part, as in the Towers of Hanoi.
    """
    if count <= len(cells) + 1:
        used = cells[: count - 1]
        yield from (shared_move(source, cell, 1) for cell in used)
        yield shared_move(source, target, 1)
        yield from (shared_move(cell, target, 1) for cell in reversed(used))
        return
    space, *others = spaces
    room = longest_run(Runs.BY_HAND, Spaces.ANY, len(cells), len(others))
    parked = max(1, count - room)
    yield from _carry(parked, source, space, cells, others)
    yield from _carry(count - parked, source, target, cells, others)
    yield from _carry(parked, space, target, cells, others)
