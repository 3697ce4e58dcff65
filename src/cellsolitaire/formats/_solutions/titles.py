"""Telling a solution's headings and titles from its moves.

"72" is a move from column 7 to column 2. It is also the number in "Deal 72". A title is
ignored, so a line such as "72 forced" must never be taken for one.
"""

import re

from ..._rules import Rules
from .._decoding import BAD_BYTE, without_comment
from .._spellings import with_short_names
from .written_moves import pieces_of, written_move

# Words for a deal, as in "Deal 72" or "Game no. 72".
_DEAL = (
    r"deal|game|hand|board|layout|puzzle|level|challenge|number|n[or]\.?|seed"
    "|partie|donne|spiel|partida|ms|microsoft|free ?cell|solitaire"
)
# A line that starts with a deal's number: "FreeCell #1: 3a", "#1 by Ed", "Deal 1: 3a".
_HEADING = re.compile(
    r"(?P<name>[^#:]{0,99}?)"  # "FreeCell ", "Deal " or nothing
    r"(?:(?P<hash>#|(?<=.)# )\d++\b:?|(?<!\d)\d++:)"  # "#1", "# 1" after a name, "1:"
    r"(?P<rest>.*)"
)
# "Deal 617", "Baker's Game 617" or "Solution for 617".
_NAMED_DEAL = re.compile(rf"(?i)(?:[a-z']{{3,}}+ )?(?:{_DEAL}|solution(?: for)?):? \d")
# The start of a move by card whose rest cannot be read: "QS to tmep", "Move D♥ on".
_START_OF_CARD_MOVE = re.compile(
    rf"(?:[Mm]ove (?:the )?)?(?:10|[0-9ATJQKVDRB])(?:[CDHS♠-♧]|{BAD_BYTE}++)"
    r"(?: (?:to|on|onto|into) | ?-?>| ?→)"
)
# Three letters in a row, as in "Deal" but not in a mistyped move such as "3z".
_PROSE_WORD = re.compile(r"[^\W\d]{3}")
# Moves that are also ordinary text: the "24" of "Deal 24", the "Ed" of "by Ed" (from
# cell e to cell d), and the "as home" of "played as home team" (the ace of spades).
_ALSO_PROSE = re.compile(r"(?i)\d+|[a-z]+|as .*")

# "may" is not a month in "72 may be forced".
_MONTHS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! [a-z])|june?|july?"
    "|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
# Words that show that the number after them is not a move: "Deal 72", "Solved in 72".
_BEFORE_A_NUMBER = (
    f"{_DEAL}|attempt|score|time|par|length|day|week|page|version"
    f"|solution (?:for|to|of)|(?:solved|won) in|{_MONTHS}"
)
# Words that show the same of the number before them: "72 moves", "25 December".
_AFTER_A_NUMBER = (
    "moves|steps|strokes|cards|states|positions|tries|attempts"
    f"|seconds|secs?|minutes|mins?|hours|days|{_MONTHS}"
)
# "12:45" or "1:02:30", but not the end of "Deal 1:72".
_TIME = re.compile(r"(?i)(?<!deal )(?<!game )\b\d++(?::\d\d)++")
# What may touch a move in a sentence: "(72)", "72!", "**72**", "move:72" or "72.", but
# not the point of "1.25".
_PUNCTUATION = re.compile(r"[][(){}!?*_`'\u2018-\u201d:=\ufffd]|(?<!\d)\.|\.(?!\d)")
# A move by piles, in words: "7 to 2", "column 7 -> cell a" or "7 to home".
_PILE_TO_PILE = re.compile(
    r"(?i)\b(\d\d?|[a-o]) ?(?:to|onto|-?>|→) ?(?:column |cell )?(\d\d?|[a-o])(?:ome)?\b"
)


def moves_unless_title(line: str) -> list[str]:
    """The pieces of a line that are meant as moves. A title or a comment has none."""
    # What follows a heading is moves if most of its words are: "#1 3a 32", but not
    # "#1 in 69 moves". A name, "#1 Ed", and a time, "Time 12:45", only look like moves.
    if heading := _heading(line):
        rest = without_comment(heading["rest"]).strip()
        pieces = pieces_of(rest)
        is_name_or_time = rest.isalpha() or (rest.isdigit() and not names_a_deal(line))
        is_mostly_moves = 2 * len([*filter(written_move, pieces)]) > len(pieces)
        if is_mostly_moves and not is_name_or_time:
            return pieces
    pieces = pieces_of(without_comment(line))
    return [] if _is_prose(pieces) else pieces


def names_a_deal(line: str) -> bool:
    """Whether a line is like "#617", "FreeCell #617: 3a 32" or "Deal 617"."""
    heading = "#" in line and _heading(line)
    return bool((heading and heading["hash"]) or _NAMED_DEAL.match(line))


def _heading(line: str) -> re.Match[str] | None:
    """Match `_HEADING`, but not in "1a #1 2b", which is a move and a comment."""
    heading = _HEADING.fullmatch(line) if "#" in line or ":" in line else None
    name = heading and heading["name"]
    return heading if not name or _is_prose(pieces_of(name)) else None


def _is_prose(pieces: list[str]) -> bool:
    """Whether a line is like "Deal 24", and not mistyped moves, like "3z 32"."""
    if _START_OF_CARD_MOVE.match(" ".join(pieces[:5])):
        return False
    moves = set(filter(written_move, set(pieces)))
    others = [piece for piece in pieces if piece not in moves]
    has_prose = any(map(_PROSE_WORD.search, others))
    has_sure_move = not all(map(_ALSO_PROSE.fullmatch, moves))
    return has_prose and not has_sure_move and 2 * len(others) >= len(pieces)


def possible_moves_in(line: str, rules: Rules) -> list[str]:
    """A title's pieces, without punctuation or numbers that are surely not moves.

    "Deal 24: first (72)!" gives "first" and "72". Moves in words are respelled.
    """
    title, heading = without_comment(line), "#" in line and _heading(line)
    if heading and heading["hash"]:
        # `without_comment` cut the heading at its "#", so put the rest back. Keep the
        # "#", or the 72 of "FreeCell #1: 72 forced" would name a deal.
        title += "# " + without_comment(heading["rest"])
    if not title:
        return []
    names = (re.escape(word) for word in rules.title.split()[-1:])  # "Penguin 72"
    before = "|".join([_BEFORE_A_NUMBER, *names])
    explained = (
        rf"(?i)\b(?:{before}) \d++\b"  # "FreeCell 72", "Game no. 72"
        # "Deal: 72", but not the end of "First move of the deal: 72".
        rf"|(?:^(?:{before})|\battempt): ?\d++\b"
        rf"|\b\d++ (?:{_AFTER_A_NUMBER})\b"  # "72 moves"
    )
    text = _PUNCTUATION.sub(" ", re.sub(explained, " ", _TIME.sub(" ", title)))
    text = " ".join(with_short_names(text).split())
    return pieces_of(_PILE_TO_PILE.sub(r"\1-\2", text))
