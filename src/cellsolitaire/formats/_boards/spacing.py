"""Finding the gaps in rows of cards by measuring their blanks.

Cards line up if they all start a whole number of column widths apart. Here the width is
3 characters. 8D starts 6 characters after QS, so there is one gap between them::

    KS QH 4D 9C        in columns 0, 1, 2, 3
    QS    8D           in columns 0, 2
"""

import math
import re
from itertools import chain, pairwise

from .lines import BoardLines, Line, Places

_CARD = re.compile(r"[^\W_]\S")  # "KS" or "K♠", but not the gap mark "__".
_COLUMN_WIDTHS = range(len("KS "), 33)
# "10H" is wider than other cards. It may push the rest of its row along, or use the
# blank after it, or use the blank before it. Each of these undoes one of those habits.
_SHORTER_TENS = r"T\1", r"T\1 ", r" T\1"


def measured_places(board: BoardLines, is_undamaged: bool) -> list[Places] | None:
    """The column of each card in each row, or None if the blanks do not settle it."""
    for ten in _SHORTER_TENS:
        texts = (re.sub(r"10(\S)", ten, _with_blanks_only(x).text) for x in board.rows)
        starts = [[card.start() for card in _CARD.finditer(x)] for x in texts]
        if places := _on_a_grid(board, starts, is_undamaged):
            return places
    return None


def has_blank_gap(board: BoardLines) -> bool:
    """Whether a short row has spare blanks, enough for a card, before one of its words.

    This is true of "QS    8D" and of "   8D", whether or not they line up.
    """
    top, *others = rows = list(map(_with_blanks_only, board.rows))
    usual_blanks = min(map(len, re.findall(" +", top.text.strip())), default=1)
    margin = max(row.indent for row in [top, *filter(board.is_full, others)])
    room = _COLUMN_WIDTHS[0]
    return any(
        row.indent >= margin + room or " " * (usual_blanks + room) in row.text.strip()
        for row in rows
        if not board.is_full(row)
    )


def _on_a_grid(
    board: BoardLines, starts: list[list[int]], is_undamaged: bool
) -> list[Places] | None:
    """Turn where each card starts into its column, if all are whole columns apart."""
    top, left, last_column = board.rows[0], starts[0][0], board.rules.columns - 1
    span, common = starts[0][-1] - left, math.gcd(*(x - left for x in chain(*starts)))
    widths = [w for w in _COLUMN_WIDTHS if common % w == 0 and span <= last_column * w]
    numbers = _with_blanks_only(board.column_numbers or Line(0, ""))
    one_to_two = numbers.text.find("2") - numbers.indent
    # If one line starts further in than another, the lines have not been stripped.
    margin = numbers.indent if one_to_two in widths else left
    is_intact = is_undamaged or any(row[0] != margin for row in starts)
    is_at_edge = is_undamaged or (is_intact and board.headers and left == 0)

    # Find the width, and the column of the top row's first card.
    if board.is_full(top) and span:  # "-- QH -- 9C"
        width, first = span // (top.places[-1] - top.places[0]), top.places[0]
    elif is_intact and one_to_two in widths and (left + 1 - margin) % one_to_two <= 1:
        # A column's number stands over either character of its cards.
        width, first = one_to_two, (left + 1 - margin) // one_to_two
    elif span / last_column in widths:  # The row reaches from edge to edge.
        width, first = span // last_column, 0
    elif len(widths) == 1 and is_at_edge:
        width, first = widths[0], 0
    else:
        return None  # An empty first column looks just like indentation.
    if width not in widths or not (is_intact or _cannot_have_moved(board, starts)):
        return None
    places = [[first + (start - left) // width for start in row] for row in starts]
    return None if board.is_full(top) and places[0] != top.places else places


def _cannot_have_moved(board: BoardLines, starts: list[list[int]]) -> bool:
    """Whether gaps were kept, and no row would also fit further to the right."""
    return has_blank_gap(board) and not any(
        {start - row[0] + other for start in row} <= set(above)
        for above, row in pairwise(starts)
        for other in above[1:]
    )


def _with_blanks_only(line: Line) -> Line:
    """Turn "KS,,4D" and "KS<tab><tab>4D" into "KS      4D", which can be measured."""
    text = line.text[: line.indent] + "\t".join(map(str.strip, line.text.split(",")))
    margin = len(text) - len(text.lstrip(" "))  # Tab stops are counted from here.
    return Line(line.number, text[:margin] + text[margin:].expandtabs(4))
