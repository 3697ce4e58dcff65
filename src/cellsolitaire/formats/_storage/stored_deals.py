"""A deal as plain data, and how to recover its beak from its position."""

from itertools import chain, zip_longest

from ..._cards import as_cards, as_rank, spell
from ..._deal import Deal
from ..._errors import ParseError, SetupError
from ..._position import Position
from ..._rules import Rules
from .._json import Fields


def deal_for_save(deal: Deal) -> dict[str, object]:
    position = deal.position
    return {
        "number": deal.number,
        "beak": deal.beak and str(deal.beak),
        "base_rank": position.base_rank.symbol,
        "foundations": list(map(spell, position.foundations)),
        "cells": [str(card or "") for card in position.cells],
        "columns": list(map(spell, position.columns)),
    }


def deal_from_save(fields: Fields, rules: Rules) -> Deal:
    number = fields.take_optional("number", int)
    beak = fields.take_optional("beak", str)
    base_rank = as_rank(fields.take("base_rank", str), "its base rank")
    foundations = fields.take_list("foundations", str)
    cells = [name or None for name in fields.take_list("cells", str)]
    columns = fields.take_list("columns", str)
    fields.finish()
    try:
        position = Position.from_piles(rules, columns, cells, base_rank=base_rank)
        home = tuple(map(as_cards, foundations))
    except ParseError as error:
        raise ParseError(f"the deal: {error}") from None
    if home != position.foundations or len(cells) != rules.cells:
        raise SetupError("its foundations and cells do not fit its columns and rules")
    if number is not None:
        deal = Deal.from_number(rules, number)
    elif beak is not None:
        deal = dealt_again(position)
    else:
        deal = Deal.from_position(position)
    if deal.position != position:
        what = "a fresh deal, as its beak says" if number is None else f"deal {number}"
        raise SetupError(f"its cards are not {what}")
    if (deal.beak and str(deal.beak)) != beak:
        raise SetupError("its beak is not that of its deal")
    return deal


def dealt_again(position: Position) -> Deal:
    """Pick the cards up row by row, and deal them again.

    A position alone has no `Deal.beak`. If the position is a fresh deal, the result
    has the same position and also the beak. The caller must check that it does.
    """
    piles = *zip_longest(*position.columns), position.cells, *position.foundations
    return Deal.from_cards(position.rules, filter(None, chain(*piles)))
