"""Why a move is illegal, for the player and for the program."""

import enum
from typing import final

import attrs

from ._arguments import member
from ._cards import Card, Rank, as_card, as_rank
from ._errors import CellSolitaireError
from ._moves import Move


class Reason(enum.StrEnum):
    """Why a move is illegal. A refusal gives the first of these that holds."""

    NO_SUCH_PILE = "no-such-pile"
    """The source or the target is not on this board."""
    FROM_FOUNDATION = "from-foundation"
    """Taking a card back needs :attr:`Rules.take_back`, and the foundation's suit."""
    SAME_PILE = "same-pile"
    """The source is the target."""
    EMPTY_SOURCE = "empty-source"
    """The source holds no card."""
    CELL_TO_CELL = "cell-to-cell"
    """A move between cells needs :attr:`Rules.cell_to_cell`."""
    NOT_A_RUN = "not-a-run"
    """The source does not end in a run of that many cards."""
    ONE_CARD_ONLY = "one-card-only"
    """A cell or a foundation takes one card at a time."""
    CELL_FULL = "cell-full"
    """The cell holds a card already."""
    NOT_NEXT_HOME = "not-next-home"
    """The foundation needs another rank first."""
    SPACE_RESTRICTED = "space-restricted"
    """An empty column does not take this card."""
    WRONG_RANK = "wrong-rank"
    """The card is not one rank below the target's."""
    WRONG_SUIT = "wrong-suit"
    """The suits do not fit."""
    WRONG_COLOR = "wrong-color"
    """The colours do not fit."""
    RUN_TOO_LONG = "run-too-long"
    """The run fits, but is longer than the run limit."""


def _reason(value: Reason | str) -> Reason:
    return member(value, Reason, "reason")


def _card(value: Card | str | None) -> Card | None:
    return None if value is None else as_card(value)


def _rank(value: Rank | str | None) -> Rank | None:
    return None if value is None else as_rank(value, "needed_rank")


@final
@attrs.frozen
class Refusal:
    """Why a move is illegal: a sentence, and the facts to write your own."""

    reason: Reason = attrs.field(converter=_reason)
    """The first rule that the move breaks."""
    message: str
    """A sentence for the player, in English. Its wording may change.

    :meth:`Words.refusal` gives it in other languages.
    """
    card: Card | None = attrs.field(default=None, converter=_card)
    """The first card that the move would carry, if the source has enough cards."""
    needed_rank: Rank | None = attrs.field(default=None, converter=_rank)
    """The rank that the target needs, if the rank is wrong and another would fit."""
    limit: int | None = None
    """How many cards fit, if there were too many."""

    def to_dict(self) -> dict[str, str | int | None]:
        """Each field by its name, ready for :func:`json.dumps`.

        The reason is its value, the card is as in ``"TH"``, and the rank is its symbol.
        """
        return {
            "reason": self.reason.value,
            "message": self.message,
            "card": None if self.card is None else str(self.card),
            "needed_rank": self.needed_rank.symbol if self.needed_rank else None,
            "limit": self.limit,
        }

    def __str__(self) -> str:
        return self.message


class IllegalMoveError(CellSolitaireError, ValueError):
    """An illegal move was played. Its message is the refusal's sentence."""

    move: Move
    """The move."""
    refusal: Refusal
    """Why it is illegal."""

    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.move = move
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.message
