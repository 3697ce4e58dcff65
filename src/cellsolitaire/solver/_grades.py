"""How good each move is, by the strokes that it wastes."""

import enum
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from operator import attrgetter
from typing import Any, SupportsIndex, final

import attrs

from .._arguments import instance, items
from .._deal import Deal
from .._game import Game, as_game, games_before
from .._messages import phrases
from .._moves import Move, count_strokes
from .._position import Position, as_move
from .._words.analysis import better_move_sentence, translator_for
from .._words.words import Words
from ._results import plain_dict
from ._search.budget import Deadline, limits
from ._search.graph import Graph, KnownWin, Link, Node
from ._verdict import Verdict

POSITIONS_EACH = 200_000
_SAMPLE_STEP = 256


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


_MISTAKES = Grade.WASTEFUL, Grade.LOSING


@final
@attrs.frozen
class GradedMove:
    """One move and its grade, from :func:`grade_move` and its like."""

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
    _best: Iterable[Move] = attrs.field(eq=tuple, repr=False)
    is_proved: bool
    """Whether :attr:`grade` and :attr:`wasted` are facts.

    If not, they compare the shortest wins that were found, and a larger budget may
    change them.
    """
    game: Game = attrs.field(
        default=attrs.Factory(lambda self: Game(self.position), takes_self=True),
        eq=attrgetter("autoplay"),
        repr=False,
    )
    """The game before the move, with the autoplay under which the move is judged.

    :attr:`best` can be played in it. Equality looks only at its autoplay.
    """

    @property
    def best(self) -> tuple[Move, ...]:
        """The shortest win known from :attr:`game`. It is empty if no win is known."""
        return tuple(self._best)

    @property
    def strokes_to_win(self) -> int | None:
        """The strokes of :attr:`best`, or ``None`` if no win is known."""
        if isinstance(self._best, KnownWin):
            return self._best.strokes
        return count_strokes(self._best) if self._best else None

    @property
    def better_move(self) -> Move | None:
        """What to have played instead of a ``WASTEFUL`` or ``LOSING`` move.

        It is ``None`` for the other grades, and if no other move is known to be better.
        """
        first = next(iter(self._best), None)
        return first if self.grade in _MISTAKES and first != self.move else None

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
        """The grade as plain data for JSON. Of :attr:`game`, it has ``autoplay``."""
        names = "position", "move", "grade", "wasted", "best", "is_proved"
        return plain_dict(self, *names, "strokes_to_win") | {
            "autoplay": self.game.autoplay
        }


def accuracy(grades: Iterable[GradedMove]) -> float | None:
    """The share of a player's decisions that were graded best, from 0 to 1.

    A decision is a stroke that is graded ``BEST``, or any move that is graded
    ``WASTEFUL`` or ``LOSING``. If there are none, the result is ``None``.

    :param grades: what :func:`grade_game` returned, or any part of it.
    """
    checked = [
        instance(each, GradedMove, "a grade") for each in items(grades, "grades")
    ]
    best = sum(each.grade is Grade.BEST and each.move.is_stroke for each in checked)
    mistakes = sum(each.grade in _MISTAKES for each in checked)
    return best / (best + mistakes) if best + mistakes else None


def grade_move(
    start: Position | Deal | Game,
    move: Move | str,
    *,
    max_positions: SupportsIndex = POSITIONS_EACH,
    timeout: float | timedelta | Deadline | None = None,
) -> GradedMove:
    """Grade any one legal move. The other arguments are those of :func:`grade_moves`.

    :raises IllegalMoveError: if the move is illegal.
    :raises ParseError: if the text is not a move.
    """
    game = as_game(start, "start")
    moves = [as_move(game.position, move)]
    return _grade_choices(game, moves, *limits(max_positions, timeout))[0]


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
    game = as_game(start, "start")
    moves = () if game.is_won else game.position.distinct_moves()
    grades = _grade_choices(game, moves, *limits(max_positions, timeout))

    def order(graded: GradedMove) -> tuple[float, bool]:
        wasted = math.inf if graded.wasted is None else graded.wasted
        return wasted, graded.grade is Grade.LOSING

    return tuple(sorted(grades, key=order))


def grade_game(
    game: Game,
    *,
    max_positions: SupportsIndex = POSITIONS_EACH,
    timeout: float | timedelta | Deadline | None = None,
) -> tuple[GradedMove, ...]:
    """Grade each move that the player made, oldest first.

    Each move is judged under the autoplay with which it was played. Automatic moves
    and undone moves get no grade. If a won game never switched autoplay, the waste adds
    up to its strokes less the first move's :attr:`~GradedMove.strokes_to_win`.

    :param max_positions: how many positions to search from each position of the game.
    :param timeout: how many seconds to search in all. Every move still gets a grade.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    instance(game, Game, "game")
    budget, deadline = limits(max_positions, timeout)
    # Par depends on autoplay, so each setting that was used has a graph of its own.
    graphs = {
        autoplay: _graph_of(game, autoplay, budget, deadline)
        for autoplay in {turn.autoplay for turn in game.turns if turn.move}
    }
    to_grade: list[tuple[Game, Link]] = []
    links_in: dict[Graph, list[Link]] = {graph: [] for graph in graphs.values()}
    for before, turn in games_before(game):
        if turn.move:
            graph = graphs[turn.autoplay]
            link = graph.link(turn.before, turn.move)  # `_graph_of` has made it.
            to_grade.append((before, link))
            links_in[graph].append(link)

    for graph, links in links_in.items():
        nodes = [node for link in links for node in (link.before, link.after)]
        # A win from the last position is a win from all the others, so it goes first.
        # Next comes a sample from all over a long game, in case the time runs out.
        sample = nodes[::_SAMPLE_STEP]
        graph.find_wins([graph.node(game.position), *sample, *nodes])
    for graph, links in links_in.items():
        graph.prove(_in_order_of_proof(links))
    return tuple(itertools.starmap(_graded, to_grade))


def _grade_choices(
    game: Game, moves: Sequence[Move], budget: int, deadline: Deadline
) -> list[GradedMove]:
    """Grade some of the moves that could be made now."""
    graph = Graph(game.position, game.autoplay, budget, deadline)
    links = [graph.link(game.position, move) for move in moves]
    nodes = [graph.node(game.position), *(link.after for link in links)]
    graph.find_wins(nodes)
    graph.prove(nodes)
    return [_graded(game, link) for link in links]


def _graph_of(game: Game, autoplay: bool, budget: int, deadline: Deadline) -> Graph:
    """A graph for one autoplay setting, with a link for every move of the game.

    Turns made under the other setting are linked too, so wins can pass back over them.
    """
    graph = Graph(game.position, autoplay, budget, deadline)
    for turn in game.turns:
        position = turn.before
        moves = list(filter(None, (turn.move, *turn.automatic)))
        # With autoplay, one link covers a whole turn. Without it, each move needs one.
        for move in moves[:1] if autoplay else moves:
            position = graph.link(position, move).end
    return graph


def _in_order_of_proof(links: Iterable[Link]) -> Iterator[Node]:
    """The nodes of a game's moves, in the order that proves most for the least work.

    Along a stretch of moves that waste nothing, a proof of par at the first position is
    a proof for all the others. So each stretch is taken from its start. The last
    stretch comes first, because late positions are the quickest to prove.
    """
    stretches: list[list[Node]] = [[]]
    for link in links:
        stretches[-1].append(link.before)
        if link.wasted:
            stretches.append([])
        stretches[-1].append(link.after)
    return itertools.chain(*reversed(stretches))


def _graded(game: Game, link: Link) -> GradedMove:
    before, after, wasted = link.before, link.after, link.wasted
    is_winnable = before.verdict is Verdict.WINNABLE
    if wasted is not None:
        grade = Grade.WASTEFUL if wasted else Grade.BEST
        # A safe move home cannot change par, whatever par is. Nor can a move that only
        # reorders the piles, and so stays in the same node.
        keeps_par = (link.is_safe and not wasted) or after is before
        are_both_pars_proved = not (before.can_improve or after.can_improve)
        is_proved = keeps_par or are_both_pars_proved
    elif before.verdict is Verdict.UNWINNABLE:
        grade, is_proved = Grade.HOPELESS, True
    elif is_winnable and after.verdict is Verdict.UNWINNABLE:
        grade, is_proved = Grade.LOSING, True
    else:
        grade, is_proved = Grade.UNKNOWN, False
    best = KnownWin(before, link.start) if is_winnable else ()
    return GradedMove(link.start, link.move, grade, wasted, best, is_proved, game)
