"""Finding the moves in a solution's text, below its titles."""

import re
from collections.abc import Callable

from ..._cards import spelled_card
from ..._errors import ParseError
from ..._moves import CELL_LETTERS, Cell, Foundation, Move, has_count
from ..._quoting import quoted
from ..._rules import Rules
from .._decoding import as_typed, without_comment
from . import titles
from .written_moves import FC_SOLVE_MOVE, CardMove, Token, pieces_of, written_move

FROM_ZERO = "if these moves count the columns from 0, add 1 to each"
_SEVERAL_SOLUTIONS = (
    "a second solution starts here: give only the one for this deal; or, if this line "
    "is a comment, start it with '# '"
)
_MOVE_IN_TITLE = (
    "may be the first move, or part of a title: put moves on a line of their own, and "
    "start any other line with '# '"
)
# A move between two of fc-solve's boards: "Move: 3a", or one in words.
_FC_SOLVE_MOVE_LINE = re.compile(f"(?i)Move: |{FC_SOLVE_MOVE}$")
# "H-0 C-A D-0 S-2", which each of fc-solve's boards has.
_FC_SOLVE_FOUNDATIONS = re.compile(r"H-\w+ C-\w+ D-\w+ S-\w+")
# "-=-=-=-", "=====" or "```", and fc-solve's last lines.
_BANNER = re.compile(
    r"(?i)[-=*_`~ ]++$|this game is solve?able\.?$"
    "|total number of states|this scan generated"
)
_CELL_F = Cell(CELL_LETTERS.index("f"))
_GAVE_UP = ("i could not solve this game", "iterations count exceeded")


def read_tokens(
    text: str, rules: Rules, could_be_first: Callable[[Token], bool]
) -> list[Token]:
    """Find the moves. `could_be_first` says whether a move is legal at the start."""
    lines = _lines(text)
    first = next(
        (at for at, (_, line) in enumerate(lines) if titles.moves_unless_title(line)),
        len(lines),
    )
    title_lines, move_lines = lines[:first], lines[first:]
    has_heading = any(titles.names_a_deal(line) for _, line in lines[: first + 1])
    tokens: list[Token] = []
    for number, line in move_lines:
        if tokens and titles.names_a_deal(line):
            if not has_heading and re.match(r"#\d++[^:]", line):
                continue  # In a text with no headings, "#12 is forced" is a comment.
            raise ParseError(_SEVERAL_SOLUTIONS, number)
        # The first line may start with a heading, and any with a label: "Part 2: 3a".
        may_have_prefix = not tokens or ":" in line
        after_prefix = titles.moves_unless_title(line) if may_have_prefix else []
        pieces = after_prefix or pieces_of(without_comment(line))
        _refuse_board(pieces, number)
        tokens += (_token(piece, number, rules) for piece in pieces)

    # If no move was found, any line but a comment is an error.
    for number, line in title_lines:
        if not tokens and pieces_of(without_comment(line)):
            raise ParseError("found no moves such as 3a, 85v3 or '5H to 6S'", number)
    _refuse_move_in_titles(title_lines, rules, could_be_first)
    return tokens


def _refuse_move_in_titles(
    lines: list[tuple[int, str]], rules: Rules, could_be_first: Callable[[Token], bool]
) -> None:
    """A title is ignored, so it must not hold what could be the first move."""
    # A long text may repeat itself, so each line and each piece is looked at once.
    distinct: dict[str, int] = {}
    pieces: dict[str, int] = {}
    for number, line in lines:
        if distinct.setdefault(line, number) == number:
            for piece in titles.possible_moves_in(line, rules):
                pieces.setdefault(piece, number)
    for piece, number in pieces.items():
        if written_move(piece) and could_be_first(_token(piece, number, rules)):
            raise ParseError(f"{quoted(piece)} {_MOVE_IN_TITLE}", number)


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines that may hold moves, numbered, with one blank between words."""
    # FreeCell Pro's heading is "#4477 Att.:1 NumFcs=4", which may begin "F#".
    typed = re.sub(r"F#(?<!\SF#)", "#", as_typed(text))
    words = enumerate(map(str.split, typed.splitlines()), 1)
    lines = [(number, " ".join(each)) for number, each in words if each]
    for number, line in lines:
        if line.lower().startswith(_GAVE_UP):
            raise ParseError(f"fc-solve found no solution: {quoted(line)}", number)
    if any(line == "=" * 20 for _, line in lines):
        # That line is how fc-solve separates the boards that it prints. It may print
        # the moves between the boards, or no moves at all.
        moves = [x for x in lines if _FC_SOLVE_MOVE_LINE.match(x[1])]
        if not moves and (board := _FC_SOLVE_FOUNDATIONS.search(text)):
            fault = "fc-solve wrote its boards but not its moves: run it with -m"
            raise ParseError(fault, text.count("\n", 0, board.start()) + 1)
        lines = moves or lines
    return [x for x in lines if not _BANNER.match(without_comment(x[1]).rstrip())]


def _refuse_board(pieces: list[str], number: int) -> None:
    """Refuse a line of cards such as ": QS TD 4S". But "2C 3H 4D" is three moves."""
    cards = pieces[1:] if pieces[:1] == [":"] else pieces
    is_cards = len(cards) > 2 and all(map(spelled_card, cards))
    if is_cards and not all(map(written_move, pieces)):
        fault = "these are cards, not moves: remove the board from the solution"
        raise ParseError(fault, number)


def _token(piece: str, line: int, rules: Rules) -> Token:
    move = written_move(piece)
    if move is None:
        fault = f"{quoted(piece)} is not a move"
        if written_move(piece.replace("0", "1")):
            raise ParseError(f"{fault}, as there is no column 0: {FROM_ZERO}", line)
        raise ParseError(f"{fault}, such as 3a, a5, 2h, 85v3 or '5H to 6S'", line)
    if isinstance(move, CardMove):
        return Token(piece, line, move, has_count=False)
    if " " in piece:  # fc-solve's moves in words always say how many cards go.
        return Token(piece, line, move, has_count=True)
    # In a game with no cell f, the f of "2f" stands for "foundation".
    if move.target == _CELL_F and rules.cells <= _CELL_F.index:
        move = Move(move.source, Foundation(), move.count)
    return Token(piece, line, move, has_count(piece))
