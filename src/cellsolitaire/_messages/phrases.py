"""Every sentence for a player, in English, and the names that go into them.

This is the source of the catalogues: after any change, run tools/catalogues.py.
"""

import re
from typing import NamedTuple

from .._cards import RANKS, SUITS, Color, Rank, rank_name
from .._rules import Build, DealtHome
from ..variants import _BUILT_IN
from .plurals import english_plural


class Phrase(NamedTuple):
    """An entry of a gettext catalogue: its msgid, msgid_plural and msgctxt.

    In a phrase with a `plural`, ``{n}`` is the number that chooses the form.
    """

    text: str
    plural: str | None
    context: str | None


# Every phrase, with a note for its translator.
PHRASES: dict[Phrase, str] = {}
# The phrases with a ``{cell}`` in them, which stands for a variant's name for a cell.
CELL_PHRASES: list[Phrase] = []
BUILT_IN_CELL_NAMES = ("cell", "flipper")


def _phrase(
    text: str, plural: str | None = None, *, context: str | None = None, note: str = ""
) -> Phrase:
    """Make a phrase, and add it to the catalogues."""
    phrase = Phrase(text, plural, context)
    PHRASES[phrase] = note
    return phrase


def _cell_phrase(
    text: str, plural: str | None = None, *, context: str | None = None
) -> Phrase:
    """Make a phrase about cells, and a version of it for each built-in cell name.

    The versions let a translation make articles and adjectives agree with the noun.
    """
    phrase = Phrase(text, plural, context)
    for name in BUILT_IN_CELL_NAMES:
        PHRASES[with_cell_name(phrase, name)] = ""
    PHRASES[phrase] = "{cell} is a variant's own name for a cell, such as pouch."
    CELL_PHRASES.append(phrase)
    return phrase


def with_cell_name(phrase: Phrase, name: str) -> Phrase:
    """The version of a phrase for one cell name, as "There are {n} pouches"."""

    def named(text: str) -> str:
        return re.sub(
            r"\{cell\}(s?)", lambda m: english_plural(name) if m[1] else name, text
        )

    text, plural, context = phrase
    return Phrase(named(text), plural and named(plural), context)


def _by_rank(text: str, context: str) -> dict[Rank, Phrase]:
    """A phrase for each rank, since the article depends on the rank's gender."""

    def written(rank: Rank) -> str:
        named = text.replace("{rank}", rank_name(rank))
        return named.replace("a ace", "an ace").replace("a 8", "an 8")

    return {rank: _phrase(written(rank), context=context) for rank in RANKS}


# Names. In many languages a name changes with its grammatical role (German has "der
# Bube" but "auf den Buben"), so there is an entry for each role. The context names it.

SUIT = {suit: _phrase(suit.name.lower(), context="suit") for suit in SUITS}
RANK = _by_rank("{rank}", "label")
A_RANK = _by_rank("a {rank}", "subject")
A_RANK_OF = {color: _by_rank(f"a {color.value} {{rank}}", "subject") for color in Color}
ALL_OF_RANK = _by_rank("the {rank}s", "subject")
BELOW_THE_BEAK = _phrase("a card one rank below the beak", context="subject")
CARD = _by_rank("{rank} of {suit}", "label")
THE_CARD = _by_rank("the {rank} of {suit}", "subject")
ON_CARD = _by_rank("the {rank} of {suit}", "onto")
MOVED_CARD = _by_rank("the {rank} of {suit}", "object")
CARD_COUNT = _phrase("{n} card", "{n} cards", note="The length of a run.")

COLUMN = _phrase("Column {number}", context="label")
CELL = _cell_phrase("{cell} {letter}", context="label")
FOUNDATION = _phrase("Foundation of {suit}", context="label")
FOUNDATIONS = _phrase("Foundations", context="label")
CELLS = _cell_phrase("{cell}s", context="label")
IN_COLUMN = _phrase("column {number}", context="in")
IN_CELL = _cell_phrase("{cell} {letter}", context="in")
FROM_COLUMN = _phrase("column {number}", context="from")
FROM_CELL = _cell_phrase("{cell} {letter}", context="from")
FROM_HOME = _phrase("its foundation", context="from", note="Of a card taken back.")

TITLE = {
    rules.title: _phrase(
        rules.title, context="title", note="A game. Keep a proper name as it is."
    )
    for rules in _BUILT_IN
}

COMMA = _phrase("{first}, {second}", note="Joins the items of a list.")
AND = _phrase("{first} and {second}", note="Joins the last item of a list.")
SENTENCES = _phrase("{first} {second}", note="Joins two sentences.")

# The board.

BEAK = _phrase("Beak: {rank}", note="A caption. The beak is Penguin's first card.")
SPACES_TAKE = _phrase("Spaces take: {rank}", note="A caption, of the empty columns.")
SPACES_TAKE_NOTHING = _phrase("Spaces take: nothing")
CAPTION = _phrase("{caption}.", note="A caption, read aloud.")
PILE_HOLDS = _phrase("{pile}: {cards}.")
PILE_IS_EMPTY = _phrase("{pile}: empty.", note="Any pile, or all four foundations.")
READING_ORDER = _phrase("Columns are listed from the buried card to the exposed one.")
MARKED_MOVE = _phrase("Move {move}", note="A noun. The caption of a picture.")
MARKED_ILLEGAL_MOVE = _phrase("Illegal move {move}")

# Moves.

ONTO_CARD = _phrase("{card} moves from {source} onto {base} in column {number}.")
INTO_SPACE = _phrase("{card} moves from {source} into empty column {number}.")
INTO_CELL = _cell_phrase("{card} moves from {source} to {cell} {letter}.")
TO_HOME = _phrase("{card} moves from {source} to its foundation.")
RUN_ONTO_CARD = _phrase(
    "{card} and the card on it move from {source} onto {base} in column {number}.",
    "{card} and the {n} cards on it move from {source} onto {base} in column {number}.",
)
RUN_INTO_SPACE = _phrase(
    "{card} and the card on it move from {source} into empty column {number}.",
    "{card} and the {n} cards on it move from {source} into empty column {number}.",
)
GO_HOME = _phrase(
    "{cards} goes home.", "{cards} go home.", note="{cards} is a list of their names."
)
THEN_GO_HOME = _phrase(
    "Then {cards} goes home.",
    "Then {cards} go home.",
    note="By autoplay, after a move.",
)

# Refusals.

NO_COLUMN = _phrase("There is no column {number} in this game.")
NO_SUCH_COLUMN = _phrase("There is no such column in this game.")
NO_CELL = _cell_phrase("There is no {cell} {letter} in this game.")
NO_SUCH_CELL = _cell_phrase("There is no such {cell} in this game.")
STAYS_HOME = _phrase("A card never leaves its foundation.")
WHICH_FOUNDATION = _phrase("To take a card back, say which suit's foundation it is on.")
TOP_CARD_ONLY = _phrase("Only the top card of a foundation may be taken back.")
SAME_PILE = _phrase("That move starts and ends in {pile}.")
SAME_FOUNDATION = _phrase("That move starts and ends on the foundations.")
EMPTY_PILE = _phrase("There is no card in {pile}.")
EMPTY_FOUNDATION = _phrase("There is no card on the foundation of {suit}.")
NOT_BETWEEN_CELLS = _cell_phrase("A card cannot move from one {cell} to another.")
NO_CARDS = _phrase("A move must carry at least 1 card.")
TOO_FEW_CARDS = _phrase(
    "There is only {n} card in {pile}.", "There are only {n} cards in {pile}."
)
NOT_A_RUN = _phrase(
    "{card} and the card on it are not a run.",
    "{card} and the cards on it are not a run.",
    note="The number is that of the cards on it.",
)
ONE_TO_A_CELL = _cell_phrase("Each {cell} takes only 1 card at a time.")
ONE_TO_A_FOUNDATION = _phrase("Each foundation takes only 1 card at a time.")
CELL_FULL = _phrase("There is already a card in {pile}.")
NOT_NEXT_HOME = _phrase("{card} cannot go home before {needed}.")
SPACE_TAKES_NOTHING = _phrase("No card may go into an empty column.")
SPACE_TAKES_CARD = _phrase("Only {needed} may go into an empty column.")
SPACE_TAKES_RUN = _phrase(
    "Only {needed} may go into an empty column, alone or at the head of a run."
)
NOTHING_FITS = _phrase("{card} cannot go on {base}: nothing can.")
ONLY_THIS_FITS = _phrase("{card} cannot go on {base}: only {needed} can.")
ONLY_OTHER_SUITS_FIT = _phrase(
    "{card} cannot go on {base}: only {needed} of another suit can."
)
WRONG_SUIT: dict[Build, Phrase] = {
    build: _phrase(f"{{card}} cannot go on {{base}}: build {build.label}.")
    for build in Build
    if build is not Build.ANY_SUIT
}
RUN_NEVER_MOVES = _phrase("That run has {cards}, but only 1 can move at a time.")
RUN_TOO_LONG = _phrase(
    "That run has {cards}, but only {n} can move there now.",
    "That run has {cards}, but only {n} can move there now.",
)

# What the solver found. Each table is keyed by the values of one of the solver's enums.

VERDICT = {
    "winnable": _phrase("This game can be won."),
    "unwinnable": _phrase("This game cannot be won from here."),
    "unknown": _phrase("No win was found, but there may be one."),
}
WON = _phrase("This game is won.")
DIFFICULTY = {
    "easy": _phrase("This deal is easy: it can be won with room to spare."),
    "medium": _phrase(
        "This deal is of medium difficulty: it has little room to spare."
    ),
    "hard": _phrase("This deal is hard: it has no room to spare."),
}
MAY_BE_EASIER = _phrase(
    "It may be easier than that.", note="After a deal's difficulty."
)
PAR_IS = _phrase("Par is {n} stroke.", "Par is {n} strokes.")
PAR_IS_BETWEEN = _phrase(
    "Par is between {least} and {n} stroke.", "Par is between {least} and {n} strokes."
)
LOST_BY_MOVE = _phrase("Move {number} lost the game.")
LOST_BY_AUTOPLAY = _phrase("Autoplay lost the game.")
WINNABLE_AFTER = _phrase("It could still be won after move {number}.")
WINNABLE_AT_START = _phrase("It could be won at the start.")
PUZZLE_AIM = _phrase(
    "Win in {n} stroke.", "Win in {n} strokes.", note="A puzzle's aim."
)
GRADE = {
    "best": _phrase("No move was better."),
    "wasteful": _phrase("That wasted {n} stroke.", "That wasted {n} strokes."),
    "losing": _phrase("That move lost the game."),
    "hopeless": _phrase("The game was already lost."),
}
UNPROVED_GRADE = {
    "best": _phrase("No better move was found, but that is not proved."),
    "wasteful": _phrase(
        "That seems to have wasted {n} stroke, but this is not proved.",
        "That seems to have wasted {n} strokes, but this is not proved.",
    ),
    "unknown": _phrase("The search gave up before it could judge that move."),
}
WAS_BETTER = _phrase("It was better {advice}.")
SEEMS_BETTER = _phrase("It may have been better {advice}.")
TO_BUILD = _phrase("to move {card} onto {base}", context="advice")
TO_FILL_SPACE = _phrase("to move {card} into an empty column", context="advice")
TO_PARK = _cell_phrase("to move {card} to an empty {cell}", context="advice")
TO_SEND_HOME = _phrase("to move {card} to its foundation", context="advice")

_AFTER_A_HINT = "It follows the sentence that names the hinted move."
WINS_NOW = _phrase("That wins the game.", note=_AFTER_A_HINT)
HOME_NOW = _phrase("Then {card} goes home.", note=_AFTER_A_HINT)
HOME_LATER = _phrase(
    "Then {card} can go home with the next move.",
    "Then {card} can be home in {n} more moves.",
    note=_AFTER_A_HINT,
)
SPACE_NOW = _phrase("That empties column {number}.", note=_AFTER_A_HINT)
SPACE_LATER = _phrase(
    "Then column {number} can be emptied with the next move.",
    "Then column {number} can be emptied in {n} more moves.",
    note=_AFTER_A_HINT,
)

# How to play.

GOAL = _phrase(
    "To win, send every card home to the four foundations, "
    "building each up in suit from ace to king."
)
GOAL_WITH_BEAK = _phrase(
    "To win, send every card home to the four foundations, "
    "building each up in suit from the rank of the beak, with an ace after a king."
)
WHAT_THE_BEAK_IS = _phrase(
    "The beak is the first card dealt, "
    "and the other three of its rank start on the foundations."
)
TAKE_BACK = _phrase(
    "The top card of a foundation may be taken back, and played like any other."
)
DEAL = _phrase(
    "The cards are dealt face up into {n} column.",
    "The cards are dealt face up into {n} columns.",
)
HEIGHTS = _phrase("From left to right, the columns get {heights} cards.")
DEALT_HOME = {
    DealtHome.ACES: _phrase("The aces start on the foundations."),
    DealtHome.ALL: _phrase(
        "The aces start on the foundations, "
        "and any card that can go home as it is dealt does so."
    ),
}
BURIED = _phrase("{ranks} are dealt first, so they lie deepest.")
DEALT_FIRST = _phrase("{ranks} are dealt first.")
SUNK = _phrase("After the deal, {ranks} sink to the buried end of their own columns.")
NO_CELLS = _phrase("There are no cells.")
CELL_COUNT = _cell_phrase(
    "There is {n} {cell}, which can hold any one card.",
    "There are {n} {cell}s, and each can hold any one card.",
)
FILLED_CELLS = _cell_phrase(
    "The last card of the deal fills one {cell}.",
    "The last {n} cards of the deal fill {n} {cell}s.",
)
BETWEEN_CELLS = _cell_phrase("A card may move from one {cell} to another.")
BUILD = {
    build: _phrase(f"In the columns, build down {build.label}, one rank at a time.")
    for build in Build
}
RANKS_WRAP = _phrase("Ranks wrap, so a king goes on the ace of its suit.")
SPACE_TAKES_ANY_CARD = _phrase("Any card may go into an empty column.")
SPACE_TAKES_ANY_RUN = _phrase("Any card or run may go into an empty column.")
SINGLE_CARDS = _phrase("Only the exposed card of a column can move, never a run.")
RUNS = _phrase(
    "The exposed card of a column can move, "
    "and so can a run: the cards at its end that are built that way."
)
NO_LIMIT = _phrase("A run of any length can move.")
LIMIT = _cell_phrase("You can move one card at a time, plus one for each empty {cell}.")
LIMIT_DOUBLES = _phrase(
    "That limit doubles for each empty column, not counting the one that you move to."
)
LIMIT_STAYS = _phrase("Empty columns do not let you move more cards.")
LIMIT_WITHOUT_CELLS = _phrase("With no empty column, you can move one card at a time.")
AUTOPLAY_SAFE = _phrase(
    "With autoplay on, cards that the columns can no longer need go home by themselves."
)
AUTOPLAY_HORNE = _phrase(
    "With autoplay on, aces and 2s go home by themselves, and so does any other card "
    "once both cards of the other colour and the rank below are home."
)
AUTOPLAY_ALL = _phrase("With autoplay on, every card that can go home does so.")
AUTOPLAY_CAN_LOSE = _phrase("That can lose a game that could have been won.")
AUTOPLAY_WAITS = _phrase("After you take a card back, autoplay waits for one move.")
STROKES = _phrase("Each move counts as one stroke, unless it is to a foundation.")
PAR = _phrase("Par is the fewest strokes that can win the deal.")
