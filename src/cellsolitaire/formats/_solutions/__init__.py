"""Solutions, and other lines of play, as text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..._arguments import items, member
from ..._deal import Deal
from ..._errors import ParseError
from ..._game import Game, position_and_autoplay
from ..._moves import Foundation, Move
from ..._position import Position, as_move
from ..._quoting import quoted
from ..._rules import Rules
from ..._turns import play_turn
from .._decoding import blaming_bad_bytes, decoded
from .interpretations import Dialect, Interpretation, Replay, replay
from .tokens import FROM_ZERO, read_tokens
from .written_moves import Token

MAX_SOLUTION_SIZE = 2_000_000

_MOVES_PER_LINE = 10
# The number of cells in FreeCell Pro's heading: "#7 Att.:1 NumFcs=1".
_HEADING_CELLS = re.compile(r"\bNumFcs=([0-9]{1,2})\b")


def read_moves(
    text: str | bytes,
    position: Position | Deal | Game,
    *,
    dialect: Dialect | str | None = None,
) -> tuple[Move, ...]:
    """Read :ref:`a solution <notation>`, or any other list of moves. It need not win.

    The moves may be in standard notation, named by card, or as fc-solve prints them. A
    title and comments after ``#`` are ignored. The result is ready for ``play``.

    :param position: where the moves start. For a game, that is its current position.
        If its autoplay is on, the result leaves out the moves that autoplay makes.
    :param dialect: a :class:`Dialect`, or its value, such as ``"fc-solve"``. By default
        each is tried, and one in which the moves win is preferred. But if the last move
        has a count and every move is legal as written, the text is read as explicit.
    :raises ParseError: if a word is not a move, a move is illegal in every dialect, a
        title may contain the first move, or the text holds several solutions or is
        over 2 MB.
    """
    start, autoplay = position_and_autoplay(position, "position")
    named = () if dialect is None else (member(dialect, Dialect, "dialect"),)
    text = decoded(text, "a solution", MAX_SOLUTION_SIZE)
    interpretations = _interpretations(position, named or [*Dialect])

    def could_be_first(token: Token) -> bool:
        return any(replay(each, [token]).tokens_played for each in interpretations)

    with blaming_bad_bytes(text):
        tokens = read_tokens(text, start.rules, could_be_first)
    best = _best_replay(tokens, interpretations)
    if best.tokens_played < len(tokens) or not best.end.is_won:
        _refuse_other_cell_count(text, start.rules)
    if best.tokens_played < len(tokens):
        number, token = best.tokens_played + 1, tokens[best.tokens_played]
        move = token.as_written(best.end)
        why = move if isinstance(move, str) else best.end.why_not(move)
        fault = f"move {number}, {quoted(token.text)}, is illegal. "
        fault += "The game is already won." if best.end.is_won else str(why)
        if _counts_from_zero(tokens, start):
            fault += f" But all are legal in another numbering: {FROM_ZERO}."
        elif not named:
            fault += f" No dialect gets further than '{best.interpretation.dialect}'."
        raise ParseError(fault, token.line)
    if autoplay and not best.interpretation.autoplay:
        return tuple(_without_automatic_moves(best, start))
    return best.moves


def write_moves(moves: Iterable[Move | str], position: Position | Deal | Game) -> str:
    """Write moves in standard notation, ten to a line.

    :func:`read_moves` gives the same moves back from the same start. To make sure of
    that, ``v1`` is added to the last move if the moves do not win, but another dialect
    would read them as a win.

    :param position: where the moves start, as for :func:`read_moves`. If it is a game
        with autoplay on, give only the player's moves, as the solver does.
    :raises IllegalMoveError: if a move is illegal.
    :raises ParseError: if a move is given as text that is not one.
    """
    end, autoplay = position_and_autoplay(position, "position")
    literal, tokens = Interpretation(Dialect.EXPLICIT, end, autoplay), []
    for given in items(moves.split() if isinstance(moves, str) else moves, "moves"):
        move = as_move(end, given)
        end = play_turn(end, move, autoplay).after
        tokens.append(Token(str(move), 0, move, move.count > 1))
    words = [token.text for token in tokens]
    best = _best_replay(tokens, _interpretations(position, [*Dialect]))
    if best.interpretation != literal:
        words[-1] += "v1"
    starts = range(0, len(words), _MOVES_PER_LINE)
    return "".join(" ".join(words[i : i + _MOVES_PER_LINE]) + "\n" for i in starts)


def _refuse_other_cell_count(text: str, rules: Rules) -> None:
    """The number of cells decides how many cards a move with no count carries."""
    if (heading := _HEADING_CELLS.search(text)) and int(heading[1]) != rules.cells:
        raise ParseError(
            f"the heading says {heading[0]}, but the rules have cells={rules.cells}, "
            f"and these moves do not win: use rules with cells={int(heading[1])} "
            f"(--cells {int(heading[1])} in the command)",
            len(text[: heading.end()].splitlines()),
        )


def _counts_from_zero(tokens: Sequence[Token], start: Position) -> bool:
    """Whether the moves are legal one column to the right. Two may be so by chance."""
    columns, rank = (*start.columns[1:], start.columns[0]), start.base_rank
    moved = Position.from_piles(start.rules, columns, start.cells, base_rank=rank)
    best = _best_replay(tokens, _interpretations(moved, [*Dialect]))
    return best.tokens_played == len(tokens) > 2


def _interpretations(
    given: Position | Deal | Game, dialects: Sequence[Dialect]
) -> list[Interpretation]:
    """The interpretations to try, in order of preference."""
    start, autoplay = position_and_autoplay(given, "position")
    found = [Interpretation(each, start) for each in dialects]
    if autoplay and Dialect.EXPLICIT in dialects:
        found.insert(0, Interpretation(Dialect.EXPLICIT, start, autoplay))
    if autoplay and isinstance(given, Game) and not given.move_count:
        # A published line starts at the deal, before autoplay has sent any card home.
        found += (Interpretation(each, given.deal.position) for each in dialects)
    return list(dict.fromkeys(found))


def _best_replay(
    tokens: Sequence[Token], interpretations: Iterable[Interpretation]
) -> Replay:
    """The first replay that plays every token and wins, or else the longest.

    An explicit replay need not win if the last move has a count, as "1av1" has. That is
    how `write_moves` says that nothing was left out.
    """
    replays, ends_with_count = [], not tokens or tokens[-1].has_count
    for interpretation in interpretations:
        tried = replay(interpretation, tokens)
        is_marked = interpretation.dialect is Dialect.EXPLICIT and ends_with_count
        if tried.tokens_played == len(tokens) and (tried.end.is_won or is_marked):
            return tried
        replays.append(tried)
    return max(replays, key=lambda tried: tried.tokens_played)


def _without_automatic_moves(line: Replay, game: Position) -> Iterator[Move]:
    """Convert a line that lists every move into one for a game with autoplay on.

    The two are played side by side. A move is dropped if the game's autoplay has
    already sent its card home. Otherwise the same card goes to the same pile.
    """
    written = line.interpretation.start
    for move in line.moves:
        card = written.cards_for(move)[0]
        written = written.play(move)
        if game.find(card) == Foundation() and not isinstance(move.source, Foundation):
            continue
        converted = game.move_for(card, move.target)
        if refusal := game.why_not(converted):
            raise ParseError(
                f"{move} cannot be played after the game's autoplay: switch that off. "
                f"{refusal}"
            )
        game = play_turn(game, converted, autoplay=True).after
        yield converted
