"""One board, and all that can be asked of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Never, SupportsIndex, final

from . import variants
from ._arguments import instance
from ._cards import PACK, SUITS, Card, Rank, Suit, as_card, as_suit, spell
from ._engine import autoplay, gestures, legality, packed
from ._engine.legality import fault
from ._engine.piles import (
    Board,
    carried,
    foundation_tops,
    locate,
    new_board,
    play_unchecked,
)
from ._engine.rulebook import HomeCounts, rulebook_for
from ._engine.setup import checked_board
from ._errors import SetupError
from ._messages.printed import board_text
from ._messages.refusals import explain
from ._moves import (
    FIRST_CELL,
    HOME,
    PILES,
    Cell,
    Column,
    Foundation,
    Move,
    Pile,
    as_pile,
    has_count,
    pile_number,
    read_move,
)
from ._position_dict import PositionDict, board_dict, board_from_dict
from ._quoting import quoted
from ._refusals import IllegalMoveError, Refusal
from ._rules import Rules, numbering_for


@final
class Position(Board):
    """A board and its rules. Get one from a :class:`Deal`, or :meth:`from_piles`.

    Two positions are equal when they have the same rules and base rank, and every card
    is in the same pile. ``str(position)`` is for people to read, and may change.

    You can give a card, a move or a pile as text, such as ``"TH"``, ``"3a"`` or
    ``"3"``. Text that cannot be read raises :exc:`ParseError`.
    """

    __slots__ = ()

    columns: tuple[tuple[Card, ...], ...]
    """Each column's cards, from the buried card to the exposed one."""
    cells: tuple[Card | None, ...]
    """Each cell's card, or ``None`` where it is empty."""

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("get a Position from a Deal, or from Position.from_piles()")

    @classmethod
    def from_piles(
        cls,
        rules: Rules | str,
        columns: Iterable[Iterable[Card | str]],
        cells: Iterable[Card | str | None] = (),
        *,
        base_rank: Rank | str | None = None,
    ) -> Position:
        """Make a position from its piles. The cards that you leave out are home.

        :param columns: every column, buried card first, as cards or as one string
            such as ``"KS QS"``. An empty column is ``""`` or ``()``.
        :param cells: the first cells, with ``None`` for an empty one.
        :param base_rank: the beak's rank, such as ``"7"``. It is needed only if it
            cannot be worked out from the cards that are home.
        :raises SetupError: if the piles do not fit the rules, a card is repeated, or
            a card is left out while a lower one of its suit is not.
        :raises UnknownVariantError: if no variant has that name.
        """
        return checked_board(cls, variants.get(rules), columns, cells, base_rank)

    @classmethod
    def from_dict(
        cls, data: Mapping[str, object], rules: Rules | str | None = None
    ) -> Position:
        """Read and check the result of :meth:`to_dict`. Extra keys are ignored.

        :param rules: the data's variant. It is needed only if that is not registered.
        :raises ParseError: if a key is missing, or holds the wrong kind of thing.
        :raises SetupError: if the position is impossible, or is not of this variant.
        :raises UnknownVariantError: if no variant has that name.
        """
        return board_from_dict(cls, data, rules)

    @classmethod
    def from_bytes(cls, rules: Rules | str, data: bytes) -> Position:
        """Read and check the result of :meth:`to_bytes`, from any bytes-like object.

        :raises ParseError: if the bytes are not a position of that variant.
        :raises UnknownVariantError: if no variant has that name.
        """
        return packed.from_bytes(cls, variants.get(rules), data)

    @property
    def rules(self) -> Rules:
        """The variant being played."""
        return self._rulebook.rules

    @property
    def foundations(self) -> tuple[tuple[Card, ...], ...]:
        """Each foundation's cards, lowest card first, in :class:`Suit` order."""
        return tuple(map(self.foundation, SUITS))

    def foundation(self, suit: Suit | str) -> tuple[Card, ...]:
        """The cards of one suit that are home, lowest card first."""
        index = SUITS.index(as_suit(suit, "a suit"))
        return self._rulebook.foundations[index][: self._home[index]]

    @property
    def base_rank(self) -> Rank:
        """The rank that foundations start with: the beak's, or the ace."""
        return self._rulebook.base_rank

    @property
    def space_rank(self) -> Rank | None:
        """The only rank that spaces take; ``None`` if they take any card or no card."""
        return self._rulebook.space_rank

    @property
    def home_count(self) -> int:
        """How many cards are on the foundations."""
        return sum(self._home)

    @property
    def empty_cell_count(self) -> int:
        """How many cells are empty."""
        return self.cells.count(None)

    @property
    def empty_column_count(self) -> int:
        """How many columns are empty."""
        return self.columns.count(())

    @property
    def is_won(self) -> bool:
        """Whether every card is home."""
        return sum(self._home) == len(PACK)

    @property
    def is_stuck(self) -> bool:
        """Whether the game is unfinished and no move is legal."""
        return not self.is_won and not self.legal_moves()

    @property
    def can_finish(self) -> bool:
        """Whether moves to the foundations alone would win. True once won, too."""
        return self.home_count + len(autoplay.finishing_moves(self)) == len(PACK)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, in the order of :meth:`Rules.all_moves`.

        Nothing is pruned: each empty cell and each space is a target of its own.
        """
        return legality.legal_moves(self)

    def distinct_moves(self) -> tuple[Move, ...]:
        """The legal moves without duplicates, for a search.

        Of the moves that lead to the same :meth:`key`, only the first is kept. Moves
        that leave the key unchanged are dropped.
        """
        return legality.distinct_moves(self)

    def action_mask(self) -> bytes:
        """A byte for each of :meth:`Rules.all_moves`: 1 if it is legal, else 0."""
        return numbering_for(self._rulebook.rules).mask(legality.legal_moves(self))

    def moves_for(self, card: Card | str) -> tuple[Move, ...]:
        """The legal moves that carry this card and those on it."""
        place = locate(self, as_card(card))
        return tuple(m for m in self.legal_moves() if (m._source, m.count) == place)

    def why_not(self, move: Move | str) -> Refusal | None:
        """Why a move is illegal, or ``None`` if it is legal."""
        move = as_move(self, move)
        reason = fault(self, move)
        return None if reason is None else explain(self, move, reason)

    def play(self, move: Move | str) -> Position:
        """The position after a move. This one is unchanged.

        :raises IllegalMoveError: if the move is illegal.
        """
        if type(move) is not Move:
            move = as_move(self, move)
        reason = fault(self, move)
        if reason is not None:
            raise IllegalMoveError(move, explain(self, move, reason))
        return play_unchecked(self, move)

    def parse_move(self, text: str) -> Move:
        """Read :ref:`notation <notation>` as a move. The move may be illegal.

        If the text gives no count, a move onto a card carries the run that fits there.
        A move into a space carries one card, unless spaces take only one rank: then it
        carries the run headed by that rank.

        :raises ParseError: if the text is not a move.
        """
        move = read_move(text)
        return move if has_count(text) else gestures.with_count(self, move)

    def run_limit(self, target: Pile | str | SupportsIndex) -> int:
        """The longest run that may be carried to a column now, 13 at most.

        :param target: the column, its name in notation, or its index. Names count from
            1 and indices from 0, so ``"3"``, ``2`` and ``Column(2)`` are the same.
            For a cell or a foundation, the limit is 1.
        :raises SetupError: if this board has no such pile.
        """
        if not isinstance(target, Column | Cell | Foundation | str):
            target = Column(target)
        pile = pile_number(target := as_pile(target))
        if not self._rulebook.has_pile[pile]:
            raise SetupError(f"this board has no {quoted(target)}")
        return legality.run_limit(self, pile) if pile < FIRST_CELL else 1

    def steps(self, move: Move | str) -> tuple[Move, ...]:
        """Split a move into legal single-card moves that reach the same position.

        :attr:`Runs.EVERY_SPACE` and :attr:`Runs.UNLIMITED` allow runs that cannot be
        moved card by card. Such a move is returned whole.

        :raises IllegalMoveError: if the move is illegal.
        """
        move = as_move(self, move)
        self.play(move)
        return gestures.by_hand(self, move)

    def find(self, card: Card | str) -> Pile:
        """The pile that holds a card; plain ``Foundation()`` for any that is home."""
        return PILES[min(locate(self, as_card(card))[0], HOME)]

    def cards_for(self, move: Move | str) -> tuple[Card, ...]:
        """The cards that a move carries, head first, whether or not it is legal.

        The result is empty if the source has too few cards, is not on this board, or
        is a foundation without a suit.
        """
        return carried(self, as_move(self, move))

    def movable_cards(self) -> tuple[Card, ...]:
        """The cards that a player can pick up, even if they have nowhere to go.

        That is each card that heads an exposed run, then each cell's card, then, with
        :attr:`Rules.take_back`, each foundation's top card.
        """
        cards: list[Card] = []
        for column in self.columns:
            cards += column[-legality.run_length(self._rulebook, column) :]
        cards += filter(None, self.cells)
        if self.rules.take_back:
            cards += (card for _, card in foundation_tops(self))
        return tuple(cards)

    def move_for(self, card: Card | str, target: Pile | str) -> Move:
        """The move meant by dragging a card, and those on it, to a pile.

        It may be illegal, so that :meth:`why_not` can explain it.

        :param target: the pile, or its name in notation, such as ``"3"``, ``"a"`` or
            ``"h"``, which is what ``str(pile)`` gives.
        """
        source, count = locate(self, as_card(card))
        return Move(PILES[source], target, count)

    def tap(self, card: Card | str, *, careful: bool = False) -> Move | None:
        """The legal move most likely meant by tapping a card; ``None`` if it has none.

        The order of preference is: home, onto another card, into a space (for a king,
        or the rank below the beak), into a cell, and into a space (for other ranks).

        :param careful: if the card may still be needed, so that :attr:`Autoplay.SAFE`
            would not send it home, prefer a move to a column.
        """
        card = as_card(card)
        instance(careful, bool, "careful")
        return gestures.tapped(self, card, self.moves_for(card), careful)

    def blocked_move(self, card: Card | str) -> Move | None:
        """The illegal move that best explains why :meth:`tap` cannot move a card.

        Pass it to :meth:`why_not` or :meth:`Words.refusal` for the sentence. The card
        may be home already, may not head a run, may head a run that fits but is too
        long, may be next to go home but covered, or may not be allowed in a space.

        The result is ``None`` if the card simply has nowhere to go, or if it can move.
        """
        return gestures.blocked_move(self, as_card(card))

    def autoplay_moves(self) -> tuple[Move, ...]:
        """The moves home that :ref:`autoplay <autoplay>` would make, in order."""
        return autoplay.autoplay_moves(self, self._rulebook.rules.autoplay)

    def to_dict(self) -> PositionDict:
        """The board as plain lists and strings, ready for :func:`json.dumps`."""
        return board_dict(self)

    def to_bytes(self) -> bytes:
        """The exact board, without its rules, for data sets and replay buffers.

        :ref:`The format <position-bytes>` is stable. All positions of one variant have
        the same length, which is at most 80 bytes.
        """
        return packed.to_bytes(self)

    def key(self) -> bytes:
        """A key for a search's table of visited positions.

        Within one variant, two positions have equal keys exactly when they differ only
        in the order of their columns and cells. A move names numbered piles, so it may
        not fit another position with the same key. Keys may change between releases:
        to store a position, use :meth:`to_bytes`.
        """
        return packed.key(self)

    def __str__(self) -> str:
        return board_text(self, self.rules.title)

    def __repr__(self) -> str:
        columns = " / ".join(spell(column) or "-" for column in self.columns)
        cells = " ".join(str(card or "-") for card in self.cells)
        return f"<Position {self.rules.name!r}: {columns} | {cells}>"

    def _repr_svg_(self) -> str:
        from . import svg

        return svg.board(self)

    def __reduce__(self) -> tuple[object, ...]:
        piles = self.columns, self.cells, self._home
        return laid_out, (self.rules, self.base_rank, *piles)


def laid_out(
    rules: Rules,
    base_rank: Rank,
    columns: tuple[tuple[Card, ...], ...],
    cells: tuple[Card | None, ...],
    home: HomeCounts,
) -> Position:
    """A position from piles that need no checking. Released pickles name this."""
    return new_board(Position, columns, cells, home, rulebook_for(rules, base_rank))


def as_move(position: Position, move: Move | str) -> Move:
    return move if isinstance(move, Move) else position.parse_move(move)


def play_all(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = position.play(move)
    return position
