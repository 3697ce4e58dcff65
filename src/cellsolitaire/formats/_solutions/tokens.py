"""Finding the moves in a solution's text, among its titles, labels and remarks."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..._cards import spelled_card
from ..._errors import ParseError
from ..._moves import (
    CELL_LETTERS,
    Cell,
    Column,
    Foundation,
    Move,
    Pile,
    has_count,
    spelled_move,
)
from ..._quoting import quoted
from ..._rules import Rules
from .._decoding import typed_lines, without_comment
from .card_moves import CARD_MOVE, CardMove, spelled_card_move
from .titles import possible_moves_in

# "stack 2" or "freecell 0". fc-solve counts its piles from 0.
_PILE = r"stack \d\d?|freecell \d\d?"
# "Move a card from stack 2 to freecell 0" or "Move 3 cards from stack 1 to stack 2".
_FC_SOLVE_MOVE = rf"move (a|\d\d?) cards? from ({_PILE}) to ({_PILE}|the foundations)"
# A move of several words, such as "5H to 6S", or else any one word, such as "3a".
_PIECE = re.compile(rf"(?ia:{_FC_SOLVE_MOVE}|{CARD_MOVE})(?![^ ,])|[^ ,]+")
# A move between two of fc-solve's boards: "Move: 3a", or one in words.
_FC_SOLVE_MOVE_LINE = re.compile(f"(?i)Move: |{_FC_SOLVE_MOVE}$")
# "H-0 C-A D-0 S-2", which each of fc-solve's boards has.
_FC_SOLVE_FOUNDATIONS = re.compile(r"H-\w+ C-\w+ D-\w+ S-\w+")
# "-=-=-=-", "=====" or "```", and fc-solve's last lines: "This game is solveable."
_BANNER = re.compile(
    r"[-=*_`~\s]+$|this game is solve?able|total number of states|this scan generated"
)
_GAVE_UP = ("i could not solve this game", "iterations count exceeded")
# "Solution:", "Moves:", or the "12. " of "12. AD out".
_LABEL = re.compile(r"(?i)^(?:(?:moves?|solution):|\d+[.)] )")
# A deal's number, and then more: "FreeCell #1: 3a 32", "#1 3a 32" or "Deal 1: 3a 32".
_DEAL_LABEL = re.compile(
    r"(?P<name>[^#:]{0,99}?)"  # "FreeCell ", or nothing
    r"(?P<hash>#|(?<=.)# |(?<!\d)(?=\d++:))"  # "#", or nothing if a colon follows
    r"\d++(?P<end>:| )(?P<rest>.*)"
)
# The start of a move by card whose rest cannot be read: "QS to tmep", "Move D♥ on".
_START_OF_CARD_MOVE = re.compile(
    r"(?:[Mm]ove (?:the )?)?(?:10|[0-9ATJQKVDRB])[CDHS♠-♧]"
    r"(?: (?:to|on|onto|into) | ?-?>| ?→)"
)
# Three letters in a row, as in "Deal" but not in a mistyped move such as "3z".
_PROSE_WORD = re.compile(r"[^\W\d]{3}")
# Moves that are also ordinary text: the "24" of "Deal 24", the "Ed" of "by Ed" (from
# cell e to cell d), and the "as home" of "played as home team" (the ace of spades).
_ALSO_PROSE = re.compile(r"(?i)\d+|[a-z]+|as .*")


class Token(NamedTuple):
    """One written move, before it is matched to a position."""

    text: str
    line: int
    move: Move | CardMove
    has_count: bool


def read_tokens(
    text: str, rules: Rules, could_be_first: Callable[[Token], bool]
) -> list[Token]:
    """Find the moves. `could_be_first` says whether a move is legal at the start."""
    tokens: list[Token] = []
    title_line, above_moves = None, []
    for number, whole in _lines(text):
        # FreeCell Pro's heading is "#4477 Att.:1 NumFcs=4", sometimes after an F.
        whole = whole[1:] if whole.startswith("F#") else whole
        line = _without_remarks(whole, is_at_top=not tokens)
        if line.lower().startswith(_GAVE_UP):
            raise ParseError(f"fc-solve found no solution: {quoted(line)}", number)
        pieces = [] if _BANNER.match(line.lower()) else _pieces(_LABEL.sub("", line))
        if not tokens and _is_title(pieces):
            title_line = title_line or number
        else:
            _refuse_board(pieces, number)
            tokens += (_token(piece, number, rules) for piece in pieces)
        if not tokens:
            above_moves.append((number, whole))
    if title_line and not tokens:
        raise ParseError("found no moves such as 3a, 85v3 or '5H to 6S'", title_line)
    _refuse_move_in_title(above_moves, rules, could_be_first)
    return tokens


def is_line_of_moves(line: str) -> bool:
    """Whether a line has only moves, as "2a 2h 25" and "Solution: 5H to 6S" have."""
    pieces = _pieces(_LABEL.sub("", " ".join(line.split())))
    return bool(pieces) and all(map(_move, pieces))


def _refuse_board(pieces: Sequence[str], number: int) -> None:
    """Refuse a line of cards such as ": QS TD 4S". But "2C 3H 4D" is three moves."""
    cards = pieces[1:] if pieces[:1] == [":"] else pieces
    if len(cards) > 2 and all(map(spelled_card, cards)) and not all(map(_move, pieces)):
        fault = "these are cards, not moves: remove the board from the solution"
        raise ParseError(fault, number)


def _refuse_move_in_title(
    lines: list[tuple[int, str]], rules: Rules, could_be_first: Callable[[Token], bool]
) -> None:
    """Refuse a line that would be ignored, such as "72 forced", if 72 can be played."""
    first_lines: dict[str, int] = {}
    for number, line in lines:
        title = without_comment(line)
        if (label := _DEAL_LABEL.fullmatch(line)) and label["hash"]:
            # Keep the "#", or the 72 of "FreeCell #1: 72 forced" would name a deal.
            title += "# " + without_comment(label["rest"])
        for piece in _pieces(possible_moves_in(title, rules)) if title else ():
            first_lines.setdefault(piece, number)
    for piece, number in first_lines.items():
        if _move(piece) and could_be_first(_token(piece, number, rules)):
            raise ParseError(
                f"{quoted(piece)} may be the first move, or part of a title: put moves "
                "on a line of their own, and start any other line with '# '",
                number,
            )


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines that may hold moves, numbered, with one blank between words."""
    words = enumerate(map(str.split, typed_lines(text)), 1)
    lines = [(number, " ".join(each)) for number, each in words if each]
    if any(line == "=" * 20 for _, line in lines):
        # That line is how fc-solve separates the boards that it prints. It may print
        # the moves between the boards, or no moves at all.
        moves = [x for x in lines if _FC_SOLVE_MOVE_LINE.match(x[1])]
        if not moves and (board := _FC_SOLVE_FOUNDATIONS.search(text)):
            fault = "fc-solve wrote its boards but not its moves: run it with -m"
            raise ParseError(fault, text.count("\n", 0, board.start()) + 1)
        lines = moves or lines
    return lines


def _without_remarks(line: str, is_at_top: bool) -> str:
    """Drop a comment, or a deal's number that has moves after it.

    Both may start with "#". "#1 3a 32" gives "3a 32", but "#1 by Ed" gives nothing.
    """
    label = _DEAL_LABEL.fullmatch(line)
    if label and _has_moves_after_it(label, is_at_top):
        return without_comment(label["rest"])
    return without_comment(line)


def _has_moves_after_it(label: re.Match[str], is_at_top: bool) -> bool:
    name, rest = label["name"], without_comment(label["rest"])
    has_colon = label["end"] == ":"
    if not (is_at_top or has_colon):
        return False  # Below the first move, "#12 2b" is a comment.
    if name and not _is_title(_pieces(name)):
        return False  # "1a #1 2b" is a move and a comment.
    pieces = _pieces(rest)
    moves = list(filter(_move, pieces))
    if label["hash"] or name.strip().lower() in ("deal", "game"):
        is_prose = not has_colon and "".join(moves).isalpha()  # "#1 Ed"
    else:
        is_prose = rest.strip().isdigit()  # "Time 12:45"
    return 2 * len(moves) > len(pieces) and not is_prose


def _pieces(line: str) -> list[str]:
    """Split a line into words, but keep a move such as "5H to 6S" in one piece."""
    return [piece[0] for piece in _PIECE.finditer(line)]


def _is_title(pieces: Sequence[str]) -> bool:
    """Whether a line is prose, like "Deal 24", and not mistyped moves, like "3z 32"."""
    if _START_OF_CARD_MOVE.match(" ".join(pieces[:5])):
        return False
    moves = set(filter(_move, set(pieces)))
    others = [piece for piece in pieces if piece not in moves]
    has_prose = any(map(_PROSE_WORD.search, others))
    has_sure_move = not all(map(_ALSO_PROSE.fullmatch, moves))
    return has_prose and not has_sure_move and 2 * len(others) >= len(pieces)


def _token(piece: str, line: int, rules: Rules) -> Token:
    move = _move(piece)
    if move is None:
        examples = "3a, a5, 2h, 85v3 or '5H to 6S'"
        raise ParseError(f"{quoted(piece)} is not a move, such as {examples}", line)
    if isinstance(move, CardMove):
        return Token(piece, line, move, False)
    if " " in piece:  # fc-solve's moves in words always say how many cards go.
        return Token(piece, line, move, True)
    # In a game with no cell f, the f of "2f" stands for "foundation".
    if str(move.target) == "f" and rules.cells <= CELL_LETTERS.index("f"):
        move = Move(move.source, Foundation(), move.count)
    return Token(piece, line, move, has_count(piece))


def _move(piece: str) -> Move | CardMove | None:
    # In notation, "move" would carry 14 cards from cell m to cell o.
    if piece.lower() != "move" and (move := spelled_move(piece)):
        return move
    if words := re.fullmatch(_FC_SOLVE_MOVE, piece.lower()):
        count, source, target = words.groups()
        return Move(_pile(source), _pile(target), 1 if count == "a" else int(count))
    return spelled_card_move(piece)


def _pile(name: str) -> Pile:
    kind, number = name.split()
    if kind == "the":
        return Foundation()
    return Column(int(number)) if kind == "stack" else Cell(int(number))
