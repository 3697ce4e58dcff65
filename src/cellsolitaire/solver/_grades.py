"""How good each move is, by the strokes that it wastes."""

from __future__ import annotations

import enum
import itertools
import math
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._arguments import instance
from .._deal import Deal
from .._game import Game, position_and_autoplay
from .._messages import phrases
from .._moves import Foundation, Move
from .._position import Position
from .._turns import Turn
from .._words.analysis import better_move_sentence, translator_for
from .._words.words import Words
from ._search.budget import Deadline, limits
from ._search.graph import Graph, Link, Node
from ._verdict import Verdict

POSITIONS_EACH = 200_000


class Grade(enum.StrEnum):
    """How good a move is."""

    BEST = "best"
    """No other move is known to win in fewer strokes."""
    WASTEFUL = "wasteful"
    """The game can still be won, but it takes more strokes."""
    LOSING = "losing"
    """The game could be won before the move, and is proved lost after it."""
    HOPELESS = "hopeless"
    """The game was proved lost before the move."""
    UNKNOWN = "unknown"
    """A search gave up, so it is not known whether the move wins."""


@final
@attrs.frozen
class GradedMove:
    """One move and its grade, from :func:`grade_moves` or :func:`grade_game`."""

    position: Position
    """The position before the move."""
    move: Move
    """The move."""
    grade: Grade
    """How good it is."""
    wasted: int | None
    """How many more strokes the best win takes because of this move.

    It is never negative. It is ``None`` unless the grade is ``BEST`` or ``WASTEFUL``.
    """
    best: tuple[Move, ...]
    """The shortest win known from :attr:`position`, as :func:`solve` would give it.

    It is empty if no win is known.
    """
    is_proved: bool
    """Whether :attr:`grade` and :attr:`wasted` are facts.

    If not, they compare the shortest wins that were found, and a larger budget may
    change them.
    """

    @property
    def better_move(self) -> Move | None:
        """What to have played instead of a ``WASTEFUL`` or ``LOSING`` move.

        It is ``None`` for the other grades, and if no other move is known to be better.
        """
        is_mistake = self.grade in (Grade.WASTEFUL, Grade.LOSING)
        if is_mistake and self.best and self.best[0] != self.move:
            return self.best[0]
        return None

    def describe(self, words: Words | None = None) -> str:
        """The grade as a player reads it, with the better move if there is one.

        For example: "That wasted 2 strokes. It was better to move the 9 of clubs onto
        the 10 of clubs." A grade that is not proved says so.

        :param words: the language. It is English if this is left out.
        """
        translator = translator_for(words)
        by_grade = phrases.GRADE if self.is_proved else phrases.UNPROVED_GRADE
        sentences = [translator.say(by_grade[self.grade.value], self.wasted or 0)]
        if move := self.better_move:
            better = self.position, move, self.is_proved
            sentences.append(better_move_sentence(translator, *better))
        return translator.paragraph(sentences)

    def to_dict(self) -> dict[str, Any]:
        """The six fields as plain data, ready for :func:`json.dumps`."""
        return {
            "position": self.position.to_dict(),
            "move": str(self.move),
            "grade": self.grade.value,
            "wasted": self.wasted,
            "best": list(map(str, self.best)),
            "is_proved": self.is_proved,
        }


def grade_moves(
    start: Position | Deal | Game,
    *,
    max_positions: SupportsIndex = POSITIONS_EACH,
    timeout: float | timedelta | Deadline | None = None,
) -> tuple[GradedMove, ...]:
    """Grade each of a position's :meth:`~.Position.distinct_moves`, least waste first.

    Moves after which no win is known come last. A won position has no grades. A game
    is judged as it stands, under its own autoplay.

    :param max_positions: how many positions to search from ``start``, and again after
        each move.
    :param timeout: how many seconds to search in all. Every move still gets a grade.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    position, autoplay = position_and_autoplay(start, "start")
    graph = Graph(position, autoplay, *limits(max_positions, timeout))
    moves = () if position.is_won else position.distinct_moves()
    links = [graph.link(position, move) for move in moves]
    nodes = [graph.node(position), *(link.after for link in links)]
    _find_wins(graph, nodes)
    _prove(graph, nodes)

    def order(graded: GradedMove) -> tuple[float, bool]:
        wasted = math.inf if graded.wasted is None else graded.wasted
        return wasted, graded.grade is Grade.LOSING

    return tuple(sorted((_graded(link, link.after) for link in links), key=order))


def grade_game(
    game: Game,
    *,
    max_positions: SupportsIndex = POSITIONS_EACH,
    timeout: float | timedelta | Deadline | None = None,
) -> tuple[GradedMove, ...]:
    """Grade each move that the player made, oldest first.

    Automatic moves and undone moves get no grade. If a won game never switched
    autoplay, the waste adds up to its strokes less those of the first move's
    :attr:`~GradedMove.best`.

    Like :func:`review`, this judges every position under the autoplay that the game has
    now. Some positions can be won only with autoplay off. If the player has passed
    through one and then switched autoplay on, a move can be ``LOSING`` in a won game.

    :param max_positions: how many positions to search from each position of the game.
    :param timeout: how many seconds to search in all. Every move still gets a grade.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    instance(game, Game, "game")
    graph = Graph(game.position, game.autoplay, *limits(max_positions, timeout))
    turns = (_link_turn(graph, turn) for turn in game.turns)
    played = [(link, after) for link, after in turns if link]
    nodes = [
        node for link, after in played for node in (link.before, link.after, after)
    ]
    # A win from the last position is a win from all the others, so it goes first.
    _find_wins(graph, [graph.node(game.position), *nodes] if nodes else [])
    _prove(graph, _in_order_of_proof(played))
    return tuple(_graded(link, after) for link, after in played)


def _link_turn(graph: Graph, turn: Turn) -> tuple[Link | None, Node]:
    """Add a turn to the graph. Return its move's link, and the node that it ended in.

    The link ends elsewhere if the turn was made under other autoplay than the game has
    now. More links then join the two, by sending home the cards in which they differ.
    """
    link = turn.move and graph.link(turn.before, turn.move)
    position = link.end if link else turn.before
    while position.home_count < turn.after.home_count:
        moves_home = (move for move in position.legal_moves() if not move.is_stroke)
        move = next(
            move
            for move in moves_home
            if turn.after.find(position.cards_for(move)[0]) == Foundation()
        )
        position = graph.link(position, move).end
    if position != turn.after and (waiting := turn.after.autoplay_moves()):
        graph.link(turn.after, waiting[0])
    return link, graph.node(turn.after)


def _find_wins(graph: Graph, nodes: Iterable[Node]) -> None:
    """Decide each node, and then shorten each win a little.

    This is quick, and comes before any proof, so that a timeout leaves useful grades.
    """
    distinct = dict.fromkeys(nodes)
    for node in distinct:
        if node.verdict is Verdict.UNKNOWN:
            node.find_win()
        graph.share(node)
    for node in distinct:
        if node.needs_search:
            node.shorten(most_beams=1)
            graph.share(node)


def _prove(graph: Graph, nodes: Iterable[Node]) -> None:
    """Prove par for as many of the nodes as the budget allows.

    Neighbouring positions are about equally hard. So once a proof has failed, the other
    nodes get only the quick searches, unless their own proofs look within reach.
    """
    has_failed = False
    for node in dict.fromkeys(nodes):
        if node.needs_search:
            if has_failed:
                node.shorten()
            if node.is_proof_in_reach or not has_failed:
                node.prove()
            graph.share(node)
            has_failed = has_failed or node.can_improve


def _in_order_of_proof(played: Iterable[tuple[Link, Node]]) -> Iterator[Node]:
    """A game's nodes, in the order that proves most for the least work.

    The moves that seem to waste strokes cut the game into stretches. A proof at the
    start of a stretch can settle all of it, so each is taken from its start. The last
    stretch comes first, because late positions are the quickest to prove.
    """
    stretches: list[list[Node]] = [[]]
    for link, after in played:
        stretches[-1].append(link.before)
        if _waste(link, after):
            stretches.append([])
        stretches[-1] += link.after, after
    return itertools.chain(*reversed(stretches))


def _waste(link: Link, after: Node) -> int | None:
    if not link.before.verdict == after.verdict is Verdict.WINNABLE:
        return None
    # It would be negative only for a turn that the game's present autoplay rules out.
    return max(0, link.move.is_stroke + after.strokes - link.before.strokes)


def _graded(link: Link, after: Node) -> GradedMove:
    before, wasted = link.before, _waste(link, after)
    if wasted is not None:
        grade = Grade.WASTEFUL if wasted else Grade.BEST
        # These two kinds of move cannot change par, whatever par is.
        is_safe = link.is_safe and after is link.after and not wasted
        only_reorders = after is before
        are_pars_proved = not (before.can_improve or after.can_improve)
        is_proved = is_safe or only_reorders or are_pars_proved
    elif before.verdict is Verdict.UNWINNABLE:
        grade, is_proved = Grade.HOPELESS, True
    elif (before.verdict, after.verdict) == (Verdict.WINNABLE, Verdict.UNWINNABLE):
        grade, is_proved = Grade.LOSING, True
    else:
        grade, is_proved = Grade.UNKNOWN, False
    best = before.win_from(link.start)
    return GradedMove(link.start, link.move, grade, wasted, best, is_proved)
