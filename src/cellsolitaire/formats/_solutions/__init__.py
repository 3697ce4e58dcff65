"""Solutions, and other lines of play, as text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..._arguments import instance, items
from ..._deal import Deal
from ..._errors import ParseError
from ..._game import Game, position_and_autoplay
from ..._moves import Foundation, Move
from ..._position import Position, as_move
from ..._quoting import quoted
from ..._turns import play_turn
from .._decoding import decoded
from .._dialects import Dialect
from .interpretations import Interpretation, Replay, replay, why_stuck
from .tokens import Token, read_tokens

MAX_SOLUTION_SIZE = 2_000_000

_MOVES_PER_LINE = 10


def read_moves(
    text: str | bytes,
    position: Position | Deal | Game,
    *,
    dialect: Dialect | None = None,
) -> tuple[Move, ...]:
    """Read :ref:`a line of play <notation>`: in notation, by card, or from fc-solve.

    ``play`` takes each move of the result in turn. It need not win. A title above,
    comments after ``#`` and fc-solve's banner and boards are passed over.

    :param position: where the line starts. A game is taken as it stands and under its
        own autoplay, whose moves are left out of the result.
    :param dialect: left out, each is tried, and a reading that wins is preferred to
        one that is only legal. But a count on the last move says that the text is
        explicit, if it can be.
    :raises ParseError: if a word is not a move, no reading is legal throughout, or
        the text is over 2 MB.
    """
    literal = _literal_interpretation(position)
    named = () if dialect is None else (instance(dialect, Dialect, "dialect"),)
    text = decoded(text, "a solution", MAX_SOLUTION_SIZE)
    tokens = read_tokens(text, literal.start.rules)
    best = _best_replay(tokens, _interpretations(position, named or [*Dialect]))
    if best.tokens_played < len(tokens):
        number, token = best.tokens_played + 1, tokens[best.tokens_played]
        fault = (
            f"move {number}, {quoted(token.text)}, is illegal. {why_stuck(best, token)}"
        )
        if not named:
            furthest = best.interpretation.dialect.value
            fault += f" No dialect gets further than {furthest!r}."
        raise ParseError(fault, token.line)
    if literal.autoplay and best.interpretation != literal:
        return tuple(_without_automatic_moves(best, literal.start))
    return best.moves


def write_moves(moves: Iterable[Move | str], position: Position | Deal | Game) -> str:
    """Moves in explicit notation, ten to a line.

    :func:`read_moves` gives the same moves back from the same start. To that end, an
    unfinished line that another dialect would read as a win gets ``v1`` on its last
    move.

    :param position: where the line starts, as for :func:`read_moves`. A game's
        autoplay acts between the moves, as it does between the solver's.
    :raises IllegalMoveError: if a move is illegal.
    :raises ParseError: if a move is given as text that is not one.
    """
    literal = _literal_interpretation(position)
    end, tokens = literal.start, []
    for given in items(moves.split() if isinstance(moves, str) else moves, "moves"):
        move = as_move(end, given)
        end = play_turn(end, move, literal.autoplay).after
        tokens.append(Token(str(move), 0, move, move.count > 1))
    words = [token.text for token in tokens]
    best = _best_replay(tokens, _interpretations(position, [*Dialect]))
    if best.interpretation != literal:
        words[-1] += "v1"
    starts = range(0, len(words), _MOVES_PER_LINE)
    return "".join(" ".join(words[i : i + _MOVES_PER_LINE]) + "\n" for i in starts)


def _literal_interpretation(given: Position | Deal | Game) -> Interpretation:
    """Each written move means just what it would if it were given to `play`."""
    return Interpretation(Dialect.EXPLICIT, *position_and_autoplay(given, "position"))


def _interpretations(
    given: Position | Deal | Game, dialects: Sequence[Dialect]
) -> list[Interpretation]:
    """The interpretations to try, in order of preference."""
    literal = _literal_interpretation(given)
    starts = [literal.start]
    if literal.autoplay and isinstance(given, Game) and not given.move_count:
        # A published line starts at the deal, before autoplay has sent any card home.
        starts.append(given.deal.position)
    found = [literal] if Dialect.EXPLICIT in dialects else []
    found += (Interpretation(each, start) for start in starts for each in dialects)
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
