"""A position as plain lists and strings."""

import functools
from collections.abc import Mapping
from typing import Any, TypedDict, get_type_hints

from . import variants
from ._cards import Rank, as_cards
from ._engine.piles import AnyBoard, Board, cards_in, rulebook_of
from ._engine.setup import checked_board
from ._errors import ParseError, SetupError
from ._moves import FIRST_FOUNDATION, NOWHERE
from ._quoting import quoted
from ._rules import Rules


class PositionDict(TypedDict):
    """What :meth:`Position.to_dict` returns. Cards are strings such as ``"TH"``.

    You can use it as a type in pydantic and FastAPI, even on Python 3.11.
    """

    rules: str
    """The variant's name."""
    columns: list[list[str]]
    """Each column, buried card first."""
    cells: list[str | None]
    """Each cell's card, or ``None``."""
    foundations: list[list[str]]
    """Each foundation, lowest card first, in :class:`Suit` order."""
    base_rank: str
    """The symbol of the rank that foundations start with."""
    space_rank: str | None
    """The symbol of the one rank that spaces take, or ``None``."""


@functools.cache
def _backported() -> object:
    """`PositionDict` rebuilt on `typing_extensions.TypedDict`, for pydantic.

    Before Python 3.12, pydantic refuses `typing.TypedDict`. The result is cached, or a
    schema with two positions would define the type twice.
    """
    from typing_extensions import TypedDict

    return TypedDict("PositionDict", get_type_hints(PositionDict))  # type: ignore[operator]


PositionDict.__get_pydantic_core_schema__ = lambda _, schema: schema(_backported())  # type: ignore[attr-defined]


def board_dict(board: Board) -> PositionDict:
    rulebook = rulebook_of(board)
    foundations = (cards_in(board, pile) for pile in range(FIRST_FOUNDATION, NOWHERE))
    return {
        "rules": rulebook.rules.name,
        "columns": [list(map(str, column)) for column in board.columns],
        "cells": [None if card is None else str(card) for card in board.cells],
        "foundations": [list(map(str, pile)) for pile in foundations],
        "base_rank": rulebook.base_rank.symbol,
        "space_rank": rulebook.space_rank.symbol if rulebook.space_rank else None,
    }


def board_from_dict(
    kind: type[AnyBoard], data: Mapping[str, Any], rules: Rules | str | None
) -> AnyBoard:
    if not isinstance(data, Mapping):
        raise ParseError(f"give a position as a dictionary, not {quoted(data)}")
    if missing := [key for key in PositionDict.__annotations__ if key not in data]:
        raise ParseError(f"the position lacks {', '.join(map(repr, missing))}")
    for key in ("columns", "cells", "foundations"):
        if not isinstance(data[key], list | tuple):
            raise ParseError(f"{key!r} must be a list, not {quoted(data[key])}")

    rules = variants.get(data["rules"] if rules is None else rules)
    # variants.get() ignores case and punctuation, so it may have found another variant.
    if rules.name != data["rules"]:
        names = f"{quoted(data['rules'])}, not {quoted(rules.name)}"
        raise SetupError(f"the position belongs to {names}")
    base_rank = Rank.parse(data["base_rank"])
    board = checked_board(kind, rules, data["columns"], data["cells"], base_rank)

    # These follow from the columns and cells. A mismatch means that a card was lost.
    found = board_dict(board)
    home = [list(map(str, as_cards(pile))) for pile in data["foundations"]]
    if home != found["foundations"]:
        raise SetupError("'foundations' does not fit the rest of the position")
    if data["space_rank"] != found["space_rank"]:
        raise SetupError("'space_rank' does not fit the rest of the position")
    if (cells := len(data["cells"])) != rules.cells:
        raise SetupError(f"the rules have {rules.cells} cells, not {cells}")
    return board
