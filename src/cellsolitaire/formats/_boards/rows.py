"""Boards that are typed row by row, as the cards lie on a screen.

A row has a gap wherever a column is too short to reach it. The difficulty is to find
the gaps, because they decide which column each card is in. These three texts all give
the columns KS / QH 8D / 4D / 9C 5S::

    gap marks          a table          blanks
    KS QH 4D 9C        KS,QH,4D,9C      KS QH 4D 9C
    -- 8D -- 5S        ,8D,,5S             8D    5S

Marks and tables are reliable. Blanks are not, since chat programs and web pages strip
indentation, shorten runs of blanks, or centre lines. So blanks are believed only if the
cards line up, and stripping cannot have moved a row.
"""

from ..._errors import ParseError
from .columns import could_arise_in_play
from .lines import BoardLines, Columns, Line, Places
from .spacing import has_blank_gap, measured_places

FILL_GAPS = "put -- in every gap, at the end of a row too"
_GAPS_DOUBT = (
    "it is unclear which columns are empty, since the cards do not line up or pasting "
    f"may have lost their indentation: {FILL_GAPS}"
)
_NAME_ROWS = "; or, if the cards are in their places, name the layout 'rows'"


def read_rows(board: BoardLines, *, is_undamaged: bool = False) -> Columns:
    """Read each card line as a row, by the first of four methods that applies.

    `is_undamaged` is the caller's promise that the cards are in their places.
    """
    places = (
        _from_table(board)
        or _from_fresh_deal(board)
        or _from_blanks(board, is_undamaged)
        or _from_word_counts(board, is_undamaged)
    )
    return _stacked(board, places)


def _from_table(board: BoardLines) -> list[Places] | None:
    """Commas or tabs give every row one field for each column: "QS,,8D,"."""
    # If every line starts with a tab and none ends with one, that tab may be only
    # indentation. Counting it as an empty field would move every card to the right.
    texts = [row.text for row in board.rows]
    is_indented = all(x.startswith("\t") and not x.endswith("\t") for x in texts)
    for separator in [","] if is_indented else [",", "\t"]:
        table = [text.split(separator) for text in texts]
        rows = [Line(0, " ".join(x.strip() or "-" for x in fields)) for fields in table]
        # Each row needs a field for each column, each one word. A gap is now a "-".
        counts = [*map(len, table), *(len(row.words) for row in rows)]
        if all(count == board.rules.columns for count in counts):
            return [row.places for row in rows]
    return None


def _from_fresh_deal(board: BoardLines) -> list[Places] | None:
    """The rows are as long as a deal's and show no gap, so the cards are dealt out."""
    is_deal = board.lengths == board.dealt_row_lengths
    if not is_deal or board.has_gap_marks or has_blank_gap(board):
        return None
    heights, depths = board.dealt_column_lengths, range(len(board.rows))
    return [[at for at, h in enumerate(heights) if h > depth] for depth in depths]


def _from_blanks(board: BoardLines, is_undamaged: bool) -> list[Places] | None:
    """The gaps are blank, and the cards line up."""
    # Gap marks rule this method out, except in a top row with a word for every column,
    # since some people mark only the empty columns.
    unmarked = board.rows[1:] if board.is_full(board.rows[0]) else board.rows
    if any(None in row.entries for row in unmarked):
        return None
    places = measured_places(board, is_undamaged)
    if not places or is_undamaged:
        return places
    # Rows that a paste has centred may line up. So if they look centred, they must
    # reach both edges, and make a game that could have been played.
    heading_row = [[0, board.rules.columns - 1]] if board.column_numbers else []
    middles = [(row[0] + row[-1]) / 2 for row in heading_row + places]
    last_row_is_indented = places[-1][0] != places[0][0]
    looks_centred = max(middles) - min(middles) < 1 and last_row_is_indented
    if not looks_centred:
        return places
    columns = _stacked(board, places)
    is_real = columns[0] and columns[-1] and could_arise_in_play(board, columns)
    return places if is_real else None


def _from_word_counts(board: BoardLines, is_undamaged: bool) -> list[Places]:
    """Ignore the blanks, and refuse any row that could then lie in several ways.

    ::

        KS QH 4D 9C
        QS -- 8D 5S      one way: it has a word for every column
        JS 7D 4S         one way: it has a card for each card above it
        TS 6D            three ways, unless we know that it starts in the first column
    """
    # Someone who marks gaps, but ends no row with a mark, starts each row at the left.
    lower = [row.entries for row in board.rows[1:]]
    omits_last_marks = any(None in x for x in lower) and all(x[-1] for x in lower)
    starts_at_left = (omits_last_marks or is_undamaged) and not has_blank_gap(board)
    places: list[Places] = []
    for row in board.rows:
        if starts_at_left or board.is_full(row):
            places.append(row.places)
        elif places and len(row.cards) == len(places[-1]):
            places.append(places[-1])
        else:
            advice = "" if is_undamaged else _NAME_ROWS
            raise ParseError(_GAPS_DOUBT + advice, row.number)
    return places


def _stacked(board: BoardLines, rows: list[Places]) -> Columns:
    """Turn rows into columns. Below the top row, each card needs a card above it."""
    columns: Columns = [[] for _ in range(board.rules.columns)]
    for depth, (line, places) in enumerate(zip(board.rows, rows, strict=True)):
        if len(line.words) > len(columns):
            raise ParseError("this row goes beyond the last column", line.number)
        for card, at in zip(line.cards, places, strict=True):
            if at not in range(len(columns)) or len(columns[at]) != depth:
                advice = "" if board.is_full(line) else f": {FILL_GAPS}"
                raise ParseError(f"{card} lies beneath a gap{advice}", line.number)
            columns[at].append(card)
    return columns
