"""Finding the moves in a solution's text, among its titles, labels and remarks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..._engine.notation import has_count, spelled_move
from ..._errors import ParseError
from ..._moves import CELL_LETTERS, Cell, Column, Foundation, Move, Pile
from ..._quoting import quoted
from ..._rules import Rules
from .._decoding import typed_lines, without_comment
from .card_moves import CARD_MOVE, CardMove, spelled_card_move

# fc-solve's moves in words. Its piles count from 0.
_PILE = r"stack \d\d?|freecell \d\d?"
_IN_WORDS = rf"move (a|\d\d?) cards? from ({_PILE}) to ({_PILE}|the foundations)"
_PIECE = re.compile(rf"(?ia:{_IN_WORDS}|{CARD_MOVE})(?![^ ,])|[^ ,]+")

_BANNER = re.compile(
    r"[-=*_\s]+$|this game is solve?able|total number of states|this scan generated"
)
_GAVE_UP = ("i could not solve this game", "iterations count exceeded")
_LABEL = re.compile(r"(?i)^(?:(?:moves?|solution):|\d+[.)] )")
# Such as "FreeCell #1:", "#1" or "Deal 1:", and then the rest of the line.
_DEAL_LABEL = re.compile(r"([^#:]{0,99}?)(#|(?<=.)# |(?<!\d)(?=\d++:))\d++(:| )(.*)")


class Token(NamedTuple):
    text: str
    line: int
    move: Move | CardMove
    has_count: bool


def read_tokens(text: str, rules: Rules) -> list[Token]:
    tokens: list[Token] = []
    title = None
    for number, whole in _lines(text):
        line = _without_remarks(whole, is_at_top=not tokens)
        if line.lower().startswith(_GAVE_UP):
            raise ParseError(f"fc-solve found no solution: {quoted(line)}", number)
        if _BANNER.match(line.lower()):
            continue
        pieces = _pieces(_LABEL.sub("", line))
        if not tokens and _is_title(pieces):
            title = title or number
        else:
            tokens += (_token(piece, number, rules) for piece in pieces)
    if title and not tokens:
        raise ParseError("found no moves such as 3a, 85v3 or '5H to 6S'", title)
    return tokens


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines that may hold moves, numbered, with their blanks run together."""
    words = enumerate(map(str.split, typed_lines(text)), 1)
    lines = [(number, " ".join(each)) for number, each in words if each]
    if any(line == "=" * 20 for _, line in lines):
        # fc-solve may print the whole board between its moves, or only the boards.
        moves = [x for x in lines if re.match(f"(?i)Move: |{_IN_WORDS}$", x[1])]
        if not moves and (board := re.search(r"H-\w+ C-\w+ D-\w+ S-\w+", text)):
            fault = "fc-solve wrote its boards but not its moves: run it with -m"
            raise ParseError(fault, text.count("\n", 0, board.start()) + 1)
        lines = moves or lines
    return lines


def _without_remarks(line: str, is_at_top: bool) -> str:
    """Drop a comment, but not the moves that follow a deal's number."""
    if label := _DEAL_LABEL.fullmatch(line):
        name, has_colon, rest = label[1], label[3] == ":", without_comment(label[4])
        is_label = (is_at_top or has_colon) and (not name or _is_title(_pieces(name)))
        pieces = _pieces(rest)
        moves = list(filter(_move, pieces))
        # "#1 Ed" and "Time 12:45" hold a move only by chance.
        is_chance = not has_colon and "".join(moves).isalpha()
        if not label[2] and name.strip().lower() not in ("deal", "game"):
            is_chance = rest.strip().isdigit()
        if is_label and 2 * len(moves) > len(pieces) and not is_chance:
            return rest
    return without_comment(line)


def _pieces(line: str) -> list[str]:
    """The words, but with each phrase that is a move kept whole."""
    return [piece[0] for piece in _PIECE.finditer(line)]


def _is_title(pieces: Sequence[str]) -> bool:
    """Prose, rather than moves with a slip among them."""
    moves = set(filter(_move, set(pieces)))
    others = [piece for piece in pieces if piece not in moves]
    has_prose = any(re.search(r"[^\W\d]{3}", word) for word in others)
    # "Deal 24", "by Ed" and "as home" are moves only by chance, but "3a" is surely one.
    has_move = any(not re.fullmatch(r"(?i)\d+|[a-z]+|as .*", move) for move in moves)
    return has_prose and not has_move and 2 * len(others) >= len(pieces)


def _token(piece: str, line: int, rules: Rules) -> Token:
    move = _move(piece)
    if move is None:
        examples = "3a, a5, 2h, 85v3 or '5H to 6S'"
        raise ParseError(f"{quoted(piece)} is not a move, such as {examples}", line)
    if isinstance(move, CardMove):
        return Token(piece, line, move, False)
    if " " in piece:
        return Token(piece, line, move, True)
    # Where it names no cell, f is for foundation.
    if str(move.target) == "f" and rules.cells <= CELL_LETTERS.index("f"):
        move = Move(move.source, Foundation(), move.count)
    return Token(piece, line, move, has_count(piece))


def _move(piece: str) -> Move | CardMove | None:
    # In notation, "move" would carry 14 cards from cell m to cell o.
    if piece.lower() != "move" and (move := spelled_move(piece)):
        return move
    if words := re.fullmatch(_IN_WORDS, piece.lower()):
        count, source, target = words.groups()
        return Move(_pile(source), _pile(target), 1 if count == "a" else int(count))
    return spelled_card_move(piece)


def _pile(name: str) -> Pile:
    kind, number = name.split()
    if kind == "the":
        return Foundation()
    return Column(int(number)) if kind == "stack" else Cell(int(number))
