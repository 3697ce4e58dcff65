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
from .readings import Reading, Way, read_in, why_stuck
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
    own = _own_way(position)
    named = () if dialect is None else (instance(dialect, Dialect, "dialect"),)
    text = decoded(text, "a solution", MAX_SOLUTION_SIZE)
    tokens = read_tokens(text, own.start.rules)
    reading = _best_reading(tokens, _ways(position, own, named or [*Dialect]))
    if reading.played < len(tokens):
        token = tokens[reading.played]
        why = why_stuck(reading, token)
        fault = f"move {reading.played + 1}, {quoted(token.text)}, is illegal. {why}"
        if not named:
            fault += f" No dialect gets further than {reading.way.dialect.value!r}."
        raise ParseError(fault, token.line)
    if own.autoplay and reading.way != own:
        return tuple(_left_to_the_player(reading, own.start))
    return reading.moves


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
    own = _own_way(position)
    end, tokens = own.start, []
    for given in items(moves.split() if isinstance(moves, str) else moves, "moves"):
        move = as_move(end, given)
        end = play_turn(end, move, own.autoplay).after
        tokens.append(Token(str(move), 0, move, move.count > 1))
    words = [token.text for token in tokens]
    if _best_reading(tokens, _ways(position, own, [*Dialect])).way != own:
        words[-1] += "v1"
    starts = range(0, len(words), _MOVES_PER_LINE)
    return "".join(" ".join(words[i : i + _MOVES_PER_LINE]) + "\n" for i in starts)


def _own_way(given: Position | Deal | Game) -> Way:
    """The way that `play` takes moves."""
    return Way(Dialect.EXPLICIT, *position_and_autoplay(given, "position"))


def _ways(
    given: Position | Deal | Game, own: Way, dialects: Sequence[Dialect]
) -> list[Way]:
    starts = [own.start]
    if own.autoplay and isinstance(given, Game) and not given.move_count:
        # A published line starts at the deal, before autoplay has sent any card home.
        starts.append(given.deal.position)
    ways = [Way(dialect, start) for start in starts for dialect in dialects]
    return list(dict.fromkeys([own, *ways] if own.dialect in dialects else ways))


def _best_reading(tokens: Sequence[Token], ways: Iterable[Way]) -> Reading:
    """The first that wins or is plainly explicit, or else that gets furthest."""
    readings, has_count = [], not tokens or tokens[-1].has_count
    for way in ways:
        reading = read_in(way, tokens)
        is_marked = way.dialect is Dialect.EXPLICIT and has_count
        if reading.played == len(tokens) and (reading.position.is_won or is_marked):
            return reading
        readings.append(reading)
    return max(readings, key=lambda reading: reading.played)


def _left_to_the_player(reading: Reading, game: Position) -> Iterator[Move]:
    """Follow a line that has no autoplay, card by card, in a game that has."""
    written = reading.way.start
    for move in reading.moves:
        card = written.cards_for(move)[0]
        written = written.play(move)
        if game.find(card) == Foundation() and not isinstance(move.source, Foundation):
            continue
        own = game.move_for(card, move.target)
        if refusal := game.why_not(own):
            raise ParseError(
                f"{move} cannot be played after the game's autoplay: switch that off. "
                f"{refusal}"
            )
        game = play_turn(game, own, autoplay=True).after
        yield own
