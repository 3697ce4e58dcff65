"""The words on a board besides its cards: headings, and notes on its rules."""

from .._cards import Rank
from .._engine.piles import Board, rulebook_of
from .._rules import Rules, Spaces
from . import phrases
from .translator import Translator


def headings(translator: Translator, rules: Rules) -> dict[str, str]:
    """The headings of the foundations and the cells, such as "Flippers"."""
    found = {"foundations": translator.say(phrases.FOUNDATIONS)}
    if rules.cells:
        found["cells"] = translator.say_cell(phrases.CELLS, rules)
    return found


def notes(
    translator: Translator, board: Board, *, as_symbols: bool = False
) -> dict[str, str]:
    """The rules that cannot be seen from the cards, such as "Beak: king".

    With `as_symbols`, ranks are written as they are on cards: "Beak: K".
    """

    def written(rank: Rank) -> str:
        return rank.symbol if as_symbols else translator.fragment(phrases.RANK[rank])

    rulebook, found = rulebook_of(board), {}
    if rulebook.rules.has_beak:
        found["beak"] = translator.say(phrases.BEAK, rank=written(rulebook.base_rank))
    if rank := rulebook.space_rank:
        found["spaces"] = translator.say(phrases.SPACES_TAKE, rank=written(rank))
    elif rulebook.rules.spaces is Spaces.NONE:
        found["spaces"] = translator.say(phrases.SPACES_TAKE_NOTHING)
    return found
