"""A variant, as data."""

from __future__ import annotations

import enum
import functools
from collections.abc import Iterable
from typing import Any, Self, SupportsIndex, TypedDict, Unpack, cast, final

import attrs

from ._arguments import instance, integer, integer_in, items, member
from ._cards import PACK, SUITS, Rank, as_rank
from ._errors import SetupError
from ._moves import MAX_CELLS, MAX_COLUMNS, MAX_RUN, Move, read_move
from ._numbering import Numbering
from ._quoting import quoted


class _Choice(enum.StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self:
        """Make `Build("sideways")` raise a `SetupError` that lists the choices."""
        return member(cast(str, value), cls, "the rule")


class Build(_Choice):
    """Which suits may be built on a card in a column. The rank is always one lower."""

    SAME_SUIT = "same-suit"
    """The same suit."""
    ALTERNATE_COLOR = "alternate-color"
    """Red on black, and black on red."""
    SAME_COLOR = "same-color"
    """Either suit of the same colour."""
    OTHER_SUIT = "other-suit"
    """Any of the other three suits."""
    ANY_SUIT = "any-suit"
    """Any suit."""

    @property
    def label(self) -> str:
        """The English words that follow "build", such as ``"in the same suit"``."""
        return {
            Build.SAME_SUIT: "in the same suit",
            Build.ALTERNATE_COLOR: "in alternate colours",
            Build.SAME_COLOR: "in the same colour",
            Build.OTHER_SUIT: "on a different suit",
            Build.ANY_SUIT: "in any suit",
        }[self]


class Spaces(_Choice):
    """What an empty column takes."""

    ANY = "any"
    """Any card or run."""
    TOP_RANK = "top-rank"
    """A king (with a beak, the rank below the beak's), alone or heading a run."""
    NONE = "none"
    """Nothing."""


class Runs(_Choice):
    """How long a run may move, given *n* empty cells and *m* other spaces."""

    ONE_CARD = "one-card"
    """One card at a time."""
    BY_HAND = "by-hand"
    """What could move card by card: (n+1)·2^m if spaces take any card, or else n+1."""
    EVERY_SPACE = "every-space"
    """(n+1)·2^m, even where spaces are restricted."""
    UNLIMITED = "unlimited"
    """Any run."""


class Autoplay(_Choice):
    """Which cards go home by themselves, in a game whose :ref:`autoplay` is on."""

    SAFE = "safe"
    """Those that no other card can still need as a base."""
    MICROSOFT = "microsoft"
    """Only Horne's rule if colours alternate. In other games it equals :attr:`SAFE`."""
    ALL = "all"
    """Every card that can go, which can lose a game."""


class DealtHome(_Choice):
    """Which cards go to the foundations during the deal."""

    NOTHING = "nothing"
    """None."""
    ACES = "aces"
    """The aces. The other 48 cards are dealt in their order."""
    ALL = "all"
    """The aces, then any card that can go home as it is dealt.

    The column that would have had that card gets none in that round.
    """


def longest_run(runs: Runs, spaces: Spaces, cells: int, other_spaces: int) -> int:
    """The run limit, given the empty cells and the spaces besides the target."""
    if runs is Runs.ONE_CARD:
        return 1
    if runs is Runs.UNLIMITED:
        return MAX_RUN
    spaces_help = runs is Runs.EVERY_SPACE or spaces is Spaces.ANY
    return min(MAX_RUN, (cells + 1) * 2 ** (other_spaces if spaces_help else 0))


def moves_runs(rules: Rules) -> bool:
    """Whether more than one card can ever move at once."""
    return longest_run(rules.runs, rules.spaces, rules.cells, rules.columns - 2) > 1


# The converters of the fields. Type checkers take the types that `Rules()` accepts from
# their annotations, and mypy wants each to be a named function or a class.


def _columns(value: SupportsIndex) -> int:
    return integer_in(value, "columns", 2, MAX_COLUMNS)


def _cells(value: SupportsIndex) -> int:
    return integer_in(value, "cells", 0, MAX_CELLS)


def _filled_cells(values: Iterable[SupportsIndex]) -> tuple[int, ...]:
    given = items(values, "filled_cells")
    return tuple(sorted(integer(index, "each of filled_cells") for index in given))


def _ranks(values: Iterable[Rank | str]) -> tuple[Rank, ...]:
    what = "buried_ranks or sunk_ranks"
    given = values.split() if isinstance(values, str) else items(values, what)
    return tuple(sorted(as_rank(rank, f"each of {what}") for rank in given))


def _heights(values: Iterable[SupportsIndex]) -> tuple[int, ...]:
    given = items(values, "heights")
    return tuple(integer_in(each, "each of heights", 0, len(PACK)) for each in given)


def _is_text(_: Rules, field: attrs.Attribute[str], value: object) -> None:
    instance(value, str, field.name)


def _is_bool(_: Rules, field: attrs.Attribute[bool], value: object) -> None:
    instance(value, bool, field.name)


class _Changes(TypedDict, total=False):
    """The fields again, because only a TypedDict can give types to `derive`."""

    title: str
    columns: SupportsIndex
    cells: SupportsIndex
    filled_cells: Iterable[SupportsIndex]
    cell_name: str
    build: Build | str
    spaces: Spaces | str
    runs: Runs | str
    has_beak: bool
    buried_ranks: Iterable[Rank | str]
    sunk_ranks: Iterable[Rank | str]
    heights: Iterable[SupportsIndex]
    dealt_home: DealtHome | str
    cell_to_cell: bool
    take_back: bool
    autoplay: Autoplay | str


@final
@attrs.frozen(kw_only=True, cache_hash=True, getstate_setstate=False)
class Rules:
    """A variant. The defaults are those of Baker's Game.

    For an enum you can give its value as text, as in ``build="alternate-color"``, and
    for a rank its symbol, as in ``sunk_ranks=["K"]``.

    :raises SetupError: if the rules are impossible.
    """

    name: str = attrs.field(validator=_is_text)
    """What programs call it, such as ``"bakers-game"``."""
    title: str = attrs.field(default="", validator=_is_text)
    """What players call it. If you leave it out, it is made from the name."""
    columns: int = attrs.field(default=8, converter=_columns)
    """How many columns, 2 to 13."""
    cells: int = attrs.field(default=4, converter=_cells)
    """How many cells, 0 to 12."""
    filled_cells: tuple[int, ...] = attrs.field(default=(), converter=_filled_cells)
    """The indices of the cells that get the last cards of the deal, left to right."""
    cell_name: str = attrs.field(default="cell", validator=_is_text)
    """What messages and boards call a cell, in the singular, such as ``"flipper"``."""
    build: Build = attrs.field(default=Build.SAME_SUIT, converter=Build)
    """Which suits may be built on a card in a column."""
    spaces: Spaces = attrs.field(default=Spaces.ANY, converter=Spaces)
    """What an empty column takes."""
    runs: Runs = attrs.field(default=Runs.BY_HAND, converter=Runs)
    """How many cards may move together."""
    has_beak: bool = attrs.field(default=False, validator=_is_bool)
    """Whether the first card dealt sets the base rank, and ranks wrap, as in Penguin.

    It needs building in suit, and no ranks buried, sunk or dealt home.
    """
    buried_ranks: tuple[Rank, ...] = attrs.field(default=(), converter=_ranks)
    """Ranks that are dealt first, so that the other cards are dealt on top of them."""
    sunk_ranks: tuple[Rank, ...] = attrs.field(default=(), converter=_ranks)
    """Ranks that move to the buried end of their own column after the deal."""
    heights: tuple[int, ...] = attrs.field(default=(), converter=_heights)
    """How many cards each column is dealt. If empty, they are shared out evenly."""
    dealt_home: DealtHome = attrs.field(default=DealtHome.NOTHING, converter=DealtHome)
    """Which cards go to the foundations during the deal."""
    cell_to_cell: bool = attrs.field(default=False, validator=_is_bool)
    """Whether a cell's card may go to another empty cell."""
    take_back: bool = attrs.field(default=False, validator=_is_bool)
    """Whether a foundation's top card may go to an empty cell or a column it fits."""
    autoplay: Autoplay = attrs.field(default=Autoplay.SAFE, converter=Autoplay)
    """Which cards go home by themselves when :attr:`Game.autoplay` is on."""

    def __attrs_post_init__(self) -> None:
        if faults := [*self._faults(), *self._deal_faults()]:
            raise SetupError("; ".join(faults))
        if not self.title:
            words = self.name.replace("-", " ").replace("_", " ").split()
            title = " ".join(word[0].upper() + word[1:] for word in words)
            object.__setattr__(self, "title", title or self.name)

    def _faults(self) -> Iterable[str]:
        for field in ("name", "cell_name"):
            if not getattr(self, field).strip():
                yield f"{field} must not be blank"
        for field in ("filled_cells", "buried_ranks", "sunk_ranks"):
            if len(set(getattr(self, field))) < len(getattr(self, field)):
                yield f"{field} must hold nothing twice"
        if any(not 0 <= index < self.cells for index in self.filled_cells):
            yield (
                f"filled_cells must be among the {self.cells} cells, counted from 0, "
                f"not {quoted(self.filled_cells)}"
            )
        if self.has_beak and self.build is not Build.SAME_SUIT:
            yield "a beak needs building in suit (Build.SAME_SUIT)"

    def _deal_faults(self) -> Iterable[str]:
        deals_aces_home = self.dealt_home is not DealtHome.NOTHING
        if self.has_beak and deals_aces_home:
            yield "a beak cannot go with dealt_home, since its own rank goes home first"
        for field in ("buried_ranks", "sunk_ranks"):
            if self.has_beak and getattr(self, field):
                yield f"a beak cannot go with {field}"
            if deals_aces_home and Rank.ACE in getattr(self, field):
                yield f"{field} cannot hold the ace, which dealt_home sends home"
        if self.dealt_home is DealtHome.ALL:
            for field in ("heights", "filled_cells"):
                if getattr(self, field):
                    yield f"{field} cannot go with DealtHome.ALL, which skips turns"
        elif self.heights:
            home = len(SUITS) - 1 if self.has_beak else len(SUITS) * deals_aces_home
            cards = len(PACK) - home - len(self.filled_cells)
            if len(self.heights) != self.columns:
                yield (
                    f"heights must give one height for each of the {self.columns} "
                    f"columns, not {len(self.heights)}"
                )
            if sum(self.heights) != cards:
                yield (
                    f"heights must add up to the {cards} cards that are dealt to the "
                    f"columns, not {sum(self.heights)}"
                )
            if self.has_beak and not self.heights[0]:
                yield "heights must leave room for the beak in the first column"

    def __getstate__(self) -> dict[str, Any]:
        return attrs.asdict(self, recurse=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Through __init__, so that a field added since the pickle gets its default.
        type(self).__init__(self, **state)

    def derive(self, name: str, **changes: Unpack[_Changes]) -> Rules:
        """Make a variant like this one, with a new name and any fields changed.

        Its title comes from the new name, unless ``title`` is among the changes.

        :raises SetupError: for an unknown field, or if the result is impossible.
        """
        if unknown := sorted(changes.keys() - attrs.fields_dict(Rules).keys()):
            raise SetupError(
                f"Rules has no field {', '.join(map(quoted, unknown))}; "
                f"choose from {', '.join(_Changes.__annotations__)}"
            )
        changes.setdefault("title", "")
        return attrs.evolve(self, name=name, **changes)

    def all_moves(self) -> tuple[Move, ...]:
        """Every move that these rules could ever allow, such as an agent's actions.

        The order never changes: by source (columns, cells, then foundations in
        :class:`Suit` order), then by count, then by target (columns, cells, home).
        """
        return numbering_for(self).moves

    def move_index(self, move: Move | str) -> int:
        """The index of a move in :meth:`all_moves`.

        :param move: a move or its notation. There is no position to read it against,
            so text without a count means one card, as ``str(move)`` writes it.
        :raises SetupError: if these rules never allow the move.
        :raises ParseError: if the text is not a move.
        """
        move = read_move(move) if isinstance(move, str) else move
        instance(move, Move, "a move")
        index = numbering_for(self).index_by_key.get(move._key)
        if index is None:
            raise SetupError(f"{quoted(self.name)} never allows {quoted(move)}")
        return index


@functools.lru_cache(maxsize=64)
def numbering_for(rules: Rules) -> Numbering:
    longest = longest_run(rules.runs, rules.spaces, rules.cells, rules.columns - 2)
    return Numbering(rules, longest)
