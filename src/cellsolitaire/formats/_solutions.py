"""Solutions, and other lines of play, in standard notation."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from .._arguments import instance, items, shown
from .._engine.notation import has_count, read_move, spelled_move
from .._errors import ParseError
from .._moves import Move
from .._position import Position, as_move
from ._decoding import decoded, typed_lines, without_comment
from ._dialects import Dialect, Reading, Token, meanings, read_in

MAX_SOLUTION_SIZE = 2_000_000

_MOVES_PER_LINE = 10
_BANNER = re.compile(
    r"[-=*_\s]+$|this game is solve?able|total number of states|this scan generated"
)
_GAVE_UP = ("i could not solve this game", "iterations count exceeded")
_LABEL = re.compile(r"^\s*(?:moves?|solution):", re.IGNORECASE)
# Its # starts no comment, if moves follow.
_DEAL_LABEL = re.compile(r"\s*(?:(?:game|deal) ?#?|#)\d+:", re.IGNORECASE)


def read_moves(
    text: str | bytes, position: Position, *, dialect: Dialect | None = None
) -> tuple[Move, ...]:
    """Read moves in :ref:`standard notation <notation>`, to be played from a position.

    The result is explicit: ``position.play`` takes each move in turn. It need not
    win. A title above, comments after ``#`` and fc-solve's banner are passed over.

    :param dialect: left out, each is tried, and a reading that wins is preferred to
        one that is only legal. But a count on the last move says that the text is
        explicit, if it can be.
    :raises ParseError: if a word is not a move, no reading is legal throughout, or
        the text is over 2 MB.
    """
    instance(position, Position, "position")
    named = () if dialect is None else (instance(dialect, Dialect, "dialect"),)
    tokens = _tokens(decoded(text, "a solution", MAX_SOLUTION_SIZE))
    reading = _best_reading(tokens, position, named or Dialect)
    if reading.played == len(tokens):
        return reading.moves
    token, stuck = tokens[reading.played], reading.position
    move = meanings(reading.dialect, token, stuck)[0]
    why = "The game is already won." if stuck.is_won else stuck.why_not(move)
    fault = f"move {reading.played + 1}, {shown(token.text)}, is illegal. {why}"
    if not named:
        fault += f" No dialect gets further than {reading.dialect.value!r}."
    raise ParseError(fault, token.line)


def write_moves(moves: Iterable[Move | str], position: Position) -> str:
    """Moves from a position in explicit notation, ten to a line.

    :func:`read_moves` gives the same moves back. To that end, an unfinished line
    that another dialect would read as a win gets ``v1`` on its last move.

    :raises IllegalMoveError: if a move is illegal.
    :raises ParseError: if a move is given as text that is not one.
    """
    end = instance(position, Position, "position")
    tokens = []
    for given in items(moves.split() if isinstance(moves, str) else moves, "moves"):
        move = as_move(end, given)
        end = end.play(move)
        tokens.append(Token(str(move), 0, move, move.count > 1))
    words = [token.text for token in tokens]
    if _best_reading(tokens, position, Dialect).dialect is not Dialect.EXPLICIT:
        words[-1] += "v1"
    starts = range(0, len(words), _MOVES_PER_LINE)
    return "".join(" ".join(words[i : i + _MOVES_PER_LINE]) + "\n" for i in starts)


def _best_reading(
    tokens: Sequence[Token], start: Position, dialects: Iterable[Dialect]
) -> Reading:
    """The first that wins or is plainly explicit, or else that gets furthest."""
    readings = []
    for dialect in dialects:
        reading = read_in(dialect, tokens, start)
        if reading.played == len(tokens) and (
            reading.position.is_won
            or (dialect is Dialect.EXPLICIT and (not tokens or tokens[-1].has_count))
        ):
            return reading
        readings.append(reading)
    return max(readings, key=lambda reading: reading.played)


def _tokens(text: str) -> list[Token]:
    lines = list(enumerate(map(_without_remarks, typed_lines(text)), 1))
    if any(line == "=" * 20 for _, line in lines):
        # With -sam, fc-solve prints the whole board between its moves.
        lines = [each for each in lines if each[1].startswith("Move: ")] or lines
    tokens: list[Token] = []
    title = None
    for number, line in lines:
        lowered = line.strip().lower()
        if lowered.startswith(_GAVE_UP):
            raise ParseError(f"fc-solve found no solution: {shown(line)}", number)
        words = _LABEL.sub("", line).replace(",", " ").split()
        if _BANNER.match(lowered):
            continue
        if not tokens and _is_title(words):
            title = title or number
            continue
        try:
            tokens += (Token(w, number, read_move(w), has_count(w)) for w in words)
        except ParseError as error:
            raise ParseError(str(error), number) from None
    if title and not tokens:
        advice = "fc-solve writes them when given -m -snx"
        raise ParseError(f"found no moves such as 3a, a5 or 85v3; {advice}", title)
    return tokens


def _without_remarks(line: str) -> str:
    if label := _DEAL_LABEL.match(line):
        rest = without_comment(line[label.end() :])
        if all(map(spelled_move, rest.replace(",", " ").split())):
            return rest
    return without_comment(line)


def _is_title(words: Sequence[str]) -> bool:
    """Prose, rather than moves with a slip among them."""
    others = [word for word in words if spelled_move(word) is None]
    has_prose = any(re.search(r"[^\W\d]{3}", word) for word in others)
    # "Deal 24" and "by Ed" hold moves only by chance, but "3a" is surely one.
    has_move = any(not (w.isdigit() or w.isalpha()) for w in {*words} - {*others})
    return has_prose and not has_move and 2 * len(others) >= len(words)
