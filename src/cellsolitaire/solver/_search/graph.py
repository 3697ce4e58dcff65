"""Positions that are joined by moves, and share what their searches find.

Four facts carry a result across a move:

- A win after the move is a win before it.
- A win that can be made to begin with the move leaves a win after it.
- A lower bound before the move, less the move's stroke, holds after it.
- If the position before the move is lost, so is the one after it.

So one proof of par often settles many positions, and a loss is proved only once.

A win that is carried back across a move is not copied. The node only notes the move, so
a long game takes memory in proportion to its length.
"""

from __future__ import annotations

import itertools
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..._engine.piles import cards_in
from ..._moves import (
    FIRST_CELL,
    NOWHERE,
    Move,
    count_strokes,
    shared_move,
    source_of,
    target_of,
)
from ..._position import Position
from ..._turns import play_turn
from .._verdict import Verdict
from .attempts import Attempts
from .budget import Deadline
from .problem import is_safe_to_send
from .python.referee import Referee

Line = tuple[Move, ...]
# Wider beam searches often bring a proof of up to so many budgets within reach.
_NEARLY_IN_REACH = 2.5


class Node(Attempts):
    """A position, and every other that differs only in the order of its piles."""

    def __init__(
        self, position: Position, autoplay: bool, budget: int, deadline: Deadline
    ) -> None:
        super().__init__(position, autoplay, budget, deadline)
        # The moves that lead here, and those that leave.
        self.links: list[Link] = []
        # If set, the best win is not `moves`, but this link and then the win after it.
        self.onward: Link | None = None

    def keep_win(self, moves: Line, strokes: int | None = None) -> None:
        super().keep_win(moves, strokes)
        self.onward = None

    def after_safe_moves(self) -> Node:
        """Where to search in place of here, since a safe move does not change par."""
        safe = (link for link in self.links if link.is_safe and link.before is self)
        return link.after.after_safe_moves() if (link := next(safe, None)) else self

    def win_from(self, position: Position) -> Iterator[Move]:
        """The best win known, for one of this node's orders of the piles."""
        node = self
        while link := node.onward:
            [move] = _renumbered((link.move,), link.start, position)
            yield move
            if position is link.start:
                position = link.end
            else:
                position = play_turn(position, move, self._autoplay).after
            node = link.after
        yield from _renumbered(node.moves, node.position, position)

    def would_gain_from(self, strokes: int) -> bool:
        return self.verdict is not Verdict.WINNABLE or strokes < self.strokes


class Link(NamedTuple):
    """A move that leads from `start`, in the node `before`, to `end`, in `after`."""

    before: Node
    start: Position
    move: Move
    end: Position
    after: Node
    # Whether it sends home a card that no line needs, which never changes par.
    is_safe: bool

    @property
    def wasted(self) -> int | None:
        """The strokes that the move wastes, if a win is known after it."""
        if self.after.verdict is not Verdict.WINNABLE:
            return None
        return self.move.is_stroke + self.after.strokes - self.before.strokes


class Graph:
    """Every node has its own budget, and all share one deadline."""

    def __init__(
        self, first: Position, autoplay: bool, budget: int, deadline: Deadline
    ) -> None:
        self._referee = Referee(first, autoplay)
        # By the id of a link: the win that was last offered across it, and its strokes.
        self._last_tried: dict[int, tuple[Line, int]] = {}
        self._autoplay, self._budget, self._deadline = autoplay, budget, deadline
        self._nodes: dict[bytes, Node] = {}
        self._links: dict[tuple[Position, Move], Link] = {}

    def node(self, position: Position) -> Node:
        key = position.key()
        if key not in self._nodes:
            limits = self._budget, self._deadline
            self._nodes[key] = Node(position, self._autoplay, *limits)
        return self._nodes[key]

    def link(self, start: Position, move: Move) -> Link:
        """Join two nodes. Make every link before the first search."""
        if (start, move) not in self._links:
            end = play_turn(start, move, self._autoplay).after
            is_safe = not move.is_stroke and is_safe_to_send(
                start, start.cards_for(move)[0], self._autoplay
            )
            link = Link(self.node(start), start, move, end, self.node(end), is_safe)
            self._links[start, move] = link
            link.before.links.append(link)
            link.after.links.append(link)
        return self._links[start, move]

    def find_wins(self, nodes: Iterable[Node]) -> None:
        """Decide each node, once however often it is given, and shorten its win a bit.

        This is quick, and comes before any proof, so a timeout leaves useful results.
        """
        distinct = dict.fromkeys(nodes)
        for node in distinct:
            if node.verdict is Verdict.UNKNOWN and not self._deadline.has_passed:
                node.find_win()
            self._share(node)
        for node in _worth_searching(distinct):
            node.shorten(most_beams=1)
            self._share(node)

    def prove(self, nodes: Iterable[Node]) -> None:
        """Prove par for as many of the nodes as the budget allows.

        Neighbouring positions are about equally hard. So once a proof has failed, the
        other nodes get only the quick searches, unless a proof is nearly in reach.
        """
        has_failed = False
        for node in _worth_searching(nodes):
            if has_failed:
                node.shorten()
            if node.proof_share < _NEARLY_IN_REACH or not has_failed:
                node.prove()
            self._share(node)
            has_failed = has_failed or node.can_improve

    def _share(self, node: Node) -> None:
        """Pass what is known about a node to every other that can gain from it."""
        changed = deque([node])
        while changed:
            for link in changed.popleft().links:
                if self._share_forward(link):
                    changed.append(link.after)
                if self._share_back(link):
                    changed.append(link.before)

    def _share_forward(self, link: Link) -> bool:
        before, after, cost = link.before, link.after, link.move.is_stroke
        has_changed = _share_limits(before, after, cost)
        is_won = before.verdict is Verdict.WINNABLE
        offer = before.moves, before.strokes
        may_gain = is_won and after.would_gain_from(before.strokes - cost)
        if may_gain and self._last_tried.get(id(link)) != offer:
            self._last_tried[id(link)] = offer
            line = self._win_after(link)
            if line is not None and after.would_gain_from(
                strokes := count_strokes(line)
            ):
                after.keep_win(_renumbered(line, link.end, after.position), strokes)
                has_changed = True
        return has_changed

    def _share_back(self, link: Link) -> bool:
        before, after, cost = link.before, link.after, link.move.is_stroke
        has_changed = link.is_safe and _share_limits(after, before, 0)
        strokes = after.strokes + cost
        if after.verdict is Verdict.WINNABLE and before.would_gain_from(strokes):
            before.keep_win((), strokes)
            before.onward = link
            has_changed = True
        return has_changed

    def _win_after(self, link: Link) -> Line | None:
        """The best win before a move, adapted to the position after it, if it can be.

        The win may make the same move later, or use another empty cell for it. So it is
        replayed card by card from both positions, until the two games meet.
        """
        line, referee = link.before.win_from(link.start), self._referee
        old, new, adapted = link.start, link.end, []
        moved_card, _ = referee.step_of(link.start, link.move)
        # Replaying is slow, so most wins are tried only for their first move.
        is_worth_replaying = link.is_safe or not link.before.can_improve
        # A win that follows a long game could take far too long to replay.
        if link.before.onward and self._deadline.has_passed:
            is_worth_replaying = False
        replayed = line if is_worth_replaying else itertools.islice(line, 1)
        for count, move in enumerate(replayed, 1):
            step = referee.step_of(old, move)
            old = play_turn(old, move, self._autoplay).after
            if not (link.is_safe and step[0] == moved_card):
                same_move, after = referee.play(new, step)
                if after is None:
                    return None
                adapted += [same_move] if same_move else []
                new = after
            if len(adapted) < count and old.key() == new.key():
                return (*adapted, *_renumbered(tuple(line), old, new))
        return None


class KnownWin:
    """The best win from a position. Its moves are worked out when they are read."""

    def __init__(self, node: Node, start: Position) -> None:
        self._node, self._start, self.strokes = node, start, node.strokes

    def __iter__(self) -> Iterator[Move]:
        return self._node.win_from(self._start)

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (tuple(self),)


def _worth_searching(nodes: Iterable[Node]) -> Iterator[Node]:
    """Where to look for shorter wins. It skips what earlier searches have settled."""
    distinct = dict.fromkeys(node.after_safe_moves() for node in dict.fromkeys(nodes))
    return (node for node in distinct if node.can_improve)


def _share_limits(source: Node, target: Node, cost: int) -> bool:
    """Pass on a loss or a lower bound, and say whether that was news."""
    if source.verdict is Verdict.UNWINNABLE is not target.verdict:
        target.verdict = Verdict.UNWINNABLE
        return True
    if source.at_least - cost > target.at_least:
        target.at_least = source.at_least - cost
        return True
    return False


def _renumbered(line: Line, old: Position, new: Position) -> Line:
    """A line from `old`, as it is played from the same piles in another order."""
    if old is new or old == new:
        return line
    pile = list(range(NOWHERE))
    for first, count in (0, len(old.columns)), (FIRST_CELL, len(old.cells)):
        numbers = range(first, first + count)
        for was, now in zip(_sorted(old, numbers), _sorted(new, numbers), strict=True):
            pile[was] = now
    return tuple(
        shared_move(pile[source_of(move)], pile[target_of(move)], move.count)
        for move in line
    )


def _sorted(position: Position, piles: Iterable[int]) -> list[int]:
    """Some piles' numbers, in the order of their first cards."""
    return sorted(piles, key=lambda at: [c.index for c in cards_in(position, at)[:1]])
