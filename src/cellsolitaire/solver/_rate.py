"""How hard a game is, by the cells that it could do without."""

import enum
import functools
from datetime import timedelta
from typing import Any, SupportsIndex, final

import attrs

from .._deal import Deal
from .._engine.piles import home_of
from .._game import Game, position_and_autoplay
from .._messages import phrases
from .._position import Position, laid_out
from .._quoting import quoted
from .._rules import Rules
from .._words.analysis import translator_for
from .._words.words import Words
from ._results import plain_dict
from ._search.budget import MAX_POSITIONS, Deadline, limits
from ._solve import decide
from ._verdict import Verdict


class Difficulty(enum.StrEnum):
    """How many of its empty cells a winnable game can spare. Easier ones sort first."""

    EASY = "easy"
    """It can be won without using two of them."""
    MEDIUM = "medium"
    """It can be won without using one of them, but not two."""
    HARD = "hard"
    """It needs every cell."""

    def describe(self, words: Words | None = None) -> str:
        """The level as a sentence for a player.

        :param words: the language. It is English if this is left out.
        """
        return translator_for(words).say(phrases.DIFFICULTY[self.value])

    # As text, "hard" would sort before "medium". `total_ordering` cannot help, since
    # it keeps the comparisons that are inherited from `str`.
    def __lt__(self, other: str) -> bool:
        return _hardness(self) < _hardness(other)

    def __le__(self, other: str) -> bool:
        return _hardness(self) <= _hardness(other)

    def __gt__(self, other: str) -> bool:
        return _hardness(self) > _hardness(other)

    def __ge__(self, other: str) -> bool:
        return _hardness(self) >= _hardness(other)


def _hardness(level: str) -> int:
    if level not in BY_SPARE_CELLS:
        raise TypeError(f"a Difficulty cannot be compared with {quoted(level)}")
    return -BY_SPARE_CELLS.index(level)


BY_SPARE_CELLS = (Difficulty.HARD, Difficulty.MEDIUM, Difficulty.EASY)


@final
@attrs.frozen
class Rating:
    """What :func:`rate` returns."""

    verdict: Verdict
    """Whether the game can be won with all of its cells."""
    spare_cells: int | None
    """The most empty cells that a win left unused, or ``None`` if no win was found."""
    is_proved: bool
    """Whether the rating is a fact, which no larger budget could change.

    If it is not, a search gave up, and the game may be easier than the rating says.
    """

    @property
    def difficulty(self) -> Difficulty | None:
        """The level that :attr:`spare_cells` gives, or ``None`` if no win was found."""
        if self.spare_cells is None:
            return None
        return BY_SPARE_CELLS[min(self.spare_cells, len(BY_SPARE_CELLS) - 1)]

    def describe(self, words: Words | None = None) -> str:
        """The difficulty as a player reads it, with any doubt, or else the verdict.

        :param words: the language. It is English if this is left out.
        """
        translator = translator_for(words)
        sentences = [(self.difficulty or self.verdict).describe(words)]
        if not self.is_proved and self.difficulty not in (None, Difficulty.EASY):
            sentences.append(translator.say(phrases.MAY_BE_EASIER))
        return translator.paragraph(sentences)

    def to_dict(self) -> dict[str, Any]:
        """Every attribute as plain data, ready for :func:`json.dumps`."""
        return plain_dict(self, "verdict", "spare_cells", "difficulty", "is_proved")


def rate(
    start: Position | Deal | Game,
    *,
    max_positions: SupportsIndex = MAX_POSITIONS,
    timeout: float | timedelta | Deadline | None = None,
) -> Rating:
    """Find how many empty cells could be taken away with the game still winnable.

    A game is judged as it stands, under its own autoplay. A rating that
    :attr:`~Rating.is_proved` is the same in every release and on both back ends.

    :param max_positions: the budget of each search. It searches with all the cells,
        then with one fewer each time, until a search finds no win.
    :param timeout: how many seconds all of its searches may take.
    :raises SetupError: for a budget below 1, or a negative timeout.
    """
    position, autoplay = position_and_autoplay(start, "start")
    budget, deadline = limits(max_positions, timeout)
    for shut in range(position.empty_cell_count + 1):
        tighter = without_cells(position, shut)
        # Nearly all the time goes into proving that one cell fewer loses.
        found = decide(tighter, autoplay, budget, deadline, expects_loss=shut > 0)
        verdict = found.verdict
        if verdict is not Verdict.WINNABLE:
            is_proved = verdict is Verdict.UNWINNABLE
            if not shut:
                return Rating(verdict, None, is_proved)
            return Rating(Verdict.WINNABLE, shut - 1, is_proved)
    return Rating(Verdict.WINNABLE, position.empty_cell_count, True)


def without_cells(position: Position, count: int) -> Position:
    """The same cards, with so many of the empty cells taken off the board."""
    if not count:
        return position
    rules = _with_cells(position.rules, position.rules.cells - count)
    cells = sorted(position.cells, key=lambda card: card is None)[: rules.cells]
    piles = position.columns, tuple(cells), home_of(position)
    return laid_out(rules, position.base_rank, *piles)


@functools.lru_cache(maxsize=64)
def _with_cells(rules: Rules, cells: int) -> Rules:
    # How the cards were dealt no longer matters, and may not fit so few cells.
    return attrs.evolve(rules, cells=cells, filled_cells=(), heights=())
