"""Which moves are legal: `fault` checks one move, and `legal_moves` lists them all.

Bots call both in their inner loop, so both use local names and table look-ups instead
of helper functions. The tests check that the two agree.
"""

import functools

from .._cards import Card
from .._moves import FIRST_CELL, HOME, MAX_RUN, NOWHERE, Move, shared_move
from .._refusals import Reason
from .._rules import Build
from .piles import Board, foundation_tops, only_reorders
from .rulebook import Rulebook, rank_below


def fault(board: Board, move: Move) -> Reason | None:
    """The first rule that a move breaks, if any."""
    rulebook = board._rulebook
    source, target, count = move._source, move._target, move.count
    if not (rulebook.has_pile[source] and rulebook.has_pile[target]):
        return Reason.NO_SUCH_PILE
    if source >= HOME:
        if source == HOME or not rulebook.rules.take_back:
            return Reason.FROM_FOUNDATION
        if target == HOME:
            return Reason.SAME_PILE
    if source == target:
        return Reason.SAME_PILE

    if source < FIRST_CELL:
        column = board.columns[source]
        if not column:
            return Reason.EMPTY_SOURCE
        if count != 1 and not 1 < count <= run_length(rulebook, column):
            return Reason.NOT_A_RUN
        card = column[-count]
    else:
        if source < HOME:
            held = board.cells[source - FIRST_CELL]
        else:
            held = dict(foundation_tops(board)).get(source)
        if held is None:
            return Reason.EMPTY_SOURCE
        is_between_cells = source < HOME and FIRST_CELL <= target < HOME
        if is_between_cells and not rulebook.rules.cell_to_cell:
            return Reason.CELL_TO_CELL
        if count != 1:
            return Reason.NOT_A_RUN
        card = held

    if target >= FIRST_CELL:
        if count > 1:
            return Reason.ONE_CARD_ONLY
        if target == HOME:
            is_next = rulebook.rung[card.index] == board._home[card.index % 4]
            return None if is_next else Reason.NOT_NEXT_HOME
        return None if board.cells[target - FIRST_CELL] is None else Reason.CELL_FULL

    column = board.columns[target]
    if not column:
        if not rulebook.enters_space[card.index]:
            return Reason.SPACE_RESTRICTED
    elif card.index not in rulebook.takes[column[-1].index]:
        return _why_it_does_not_fit(rulebook, card, column[-1])
    if count > 1 and count > run_limit(board, target):
        return Reason.RUN_TOO_LONG
    return None


def _why_it_does_not_fit(rulebook: Rulebook, card: Card, base: Card) -> Reason:
    if card.rank is not rank_below(rulebook.rules, base.rank):
        return Reason.WRONG_RANK
    by_color = rulebook.rules.build in (Build.ALTERNATE_COLOR, Build.SAME_COLOR)
    return Reason.WRONG_COLOR if by_color else Reason.WRONG_SUIT


def run_length(rulebook: Rulebook, column: tuple[Card, ...]) -> int:
    """How many cards at the exposed end of a column are properly built."""
    takes = rulebook.takes
    for count in range(1, len(column)):
        if column[-count].index not in takes[column[-count - 1].index]:
            return count
    return len(column)


def run_limit(board: Board, target: int) -> int:
    """The longest run that may move to a column now."""
    other_spaces = board.columns.count(()) - (not board.columns[target])
    return board._rulebook.limits[board.cells.count(None)][other_spaces]


class _MovesTo(dict[int, tuple[Move, ...]]):
    """A cache of the moves that carry `count` cards from `source` to a set of piles.

    The key is a bit mask of pile numbers: 0b101 gives the moves to columns 0 and 2.
    """

    def __init__(self, source: int, count: int) -> None:
        self.source, self.count = source, count

    def __missing__(self, piles: int) -> tuple[Move, ...]:
        targets = [t for t in range(HOME) if piles >> t & 1 and t != self.source]
        self[piles] = tuple(shared_move(self.source, t, self.count) for t in targets)
        return self[piles]


# Indexed by source, then by count, then by the mask of targets.
_MOVES = [
    [_MovesTo(pile, count) for count in range(MAX_RUN + 1)] for pile in range(NOWHERE)
]
_SINGLES = [by_count[1] for by_count in _MOVES]
_HOMEWARD = [shared_move(pile, HOME, 1) for pile in range(HOME)]


@functools.cache
def _into_cells(empty_cells: int) -> list[tuple[Move, ...]]:
    """For each source, its moves into the cells of a bit mask."""
    return [singles[empty_cells] for singles in _SINGLES]


def legal_moves(board: Board) -> tuple[Move, ...]:
    """Every move without a `fault`, in the order of `Rules.all_moves`."""
    rulebook, columns, home = board._rulebook, board.columns, board._home
    takes, rung, enters_space = rulebook.takes, rulebook.rung, rulebook.enters_space

    bases = [0] * 52  # For each card, a bit mask of the columns that it fits on.
    spaces = empty_cells = 0
    bit = 1
    for column in columns:
        if column:
            for card in takes[column[-1].index]:
                bases[card] |= bit
        else:
            spaces |= bit
        bit *= 2
    bit = 1 << FIRST_CELL
    for held in board.cells:
        if held is None:
            empty_cells |= bit
        bit *= 2
    into_cells = _into_cells(empty_cells)
    limits, space_count = rulebook.limits[empty_cells.bit_count()], spaces.bit_count()
    limit = limits[space_count]
    limit_into_space = limits[space_count - 1] if spaces else 0

    moves: list[Move] = []
    for source, column in enumerate(columns):
        if not column:
            continue
        card = column[-1].index
        if spaces and enters_space[card]:
            moves += _SINGLES[source][bases[card] | spaces]
        elif bases[card]:
            moves += _SINGLES[source][bases[card]]
        moves += into_cells[source]
        if rung[card] == home[card % 4]:
            moves.append(_HOMEWARD[source])
        count = 2
        while count <= limit and count <= len(column):
            head = column[-count].index
            if card not in takes[head]:
                break
            if count <= limit_into_space and enters_space[head]:
                moves += _MOVES[source][count][bases[head] | spaces]
            elif bases[head]:
                moves += _MOVES[source][count][bases[head]]
            card = head
            count += 1
    rules = rulebook.rules
    for source, held in enumerate(board.cells, FIRST_CELL):
        if held is None:
            continue
        card = held.index
        if spaces and enters_space[card]:
            moves += _SINGLES[source][bases[card] | spaces]
        elif bases[card]:
            moves += _SINGLES[source][bases[card]]
        if rules.cell_to_cell:
            moves += into_cells[source]
        if rung[card] == home[card % 4]:
            moves.append(_HOMEWARD[source])
    if rules.take_back:
        for source, top in foundation_tops(board):
            its_spaces = spaces if enters_space[top.index] else 0
            moves += _SINGLES[source][bases[top.index] | its_spaces]
            moves += into_cells[source]
    return tuple(moves)


def distinct_moves(board: Board) -> tuple[Move, ...]:
    """The legal moves that lead to different positions, ignoring the order of piles.

    So only the first empty cell and the first space are targets, and moves that merely
    reorder the piles are left out.
    """
    targets = {HOME, *(pile for pile, column in enumerate(board.columns) if column)}
    if () in board.columns:
        targets.add(board.columns.index(()))
    if None in board.cells:
        targets.add(FIRST_CELL + board.cells.index(None))
    return tuple(
        move
        for move in legal_moves(board)
        if move._target in targets and not only_reorders(board, move)
    )
