"""Telling what a solution's title says from a move that is written in it.

"72" is a move from column 7 to column 2. It is also the number in "Deal 72". A title is
ignored, so a line such as "72 forced" must never be taken for one.
"""

import re

from ..._rules import Rules
from .._spellings import with_short_names

# "may" is not a month in "72 may be forced".
_MONTHS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! [a-z])|june?|july?"
    "|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
# Words that show that the number after them is not a move: "Deal 72", "Solved in 72".
_BEFORE_A_NUMBER = (
    r"deal|game|hand|board|layout|puzzle|level|challenge|number|n[or]\.?|seed"
    "|partie|donne|spiel|partida|ms|microsoft|free ?cell|solitaire"
    "|attempt|score|time|par|length|day|week|page|version"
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
_PUNCTUATION = re.compile(r"[][(){}!?*_`'\u2018-\u201d:=]|(?<!\d)\.|\.(?!\d)")
# A move by piles, in words: "7 to 2", "column 7 -> cell a" or "7 to home".
_PILE_TO_PILE = re.compile(
    r"(?i)\b(\d\d?|[a-o]) ?(?:to|onto|-?>|→) ?(?:column |cell )?(\d\d?|[a-o])(?:ome)?\b"
)


def possible_moves_in(title: str, rules: Rules) -> str:
    """A title without its punctuation, and without numbers that are surely not moves.

    "Deal 24: first (72)!" gives "first 72". Moves in words get their usual spelling.
    """
    names = (re.escape(word) for word in rules.title.split()[-1:])  # "Penguin 72"
    before = "|".join([_BEFORE_A_NUMBER, *names])
    explained = (
        rf"(?i)\b(?:{before}) \d++\b"  # "FreeCell 72", "Game no. 72"
        # "Deal: 72", but not the end of "First move of the deal: 72".
        rf"|(?:^(?:{before})|\battempt): ?\d++\b"
        rf"|\b\d++ (?:{_AFTER_A_NUMBER})\b"  # "72 moves"
    )
    text = _PUNCTUATION.sub(" ", re.sub(explained, " ", _TIME.sub(" ", title)))
    return _PILE_TO_PILE.sub(r"\1-\2", " ".join(with_short_names(text).split()))
