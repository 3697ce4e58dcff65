"""Checking that piles from outside make a possible position."""

from collections.abc import Iterable

from .._arguments import items
from .._cards import PACK, RANKS, Card, Rank, as_card, as_cards, as_rank, pack_faults
from .._errors import SetupError
from .._rules import Rules
from .piles import AnyBoard, new_board
from .rulebook import HomeCounts, rulebook_for


def checked_board(
    kind: type[AnyBoard],
    rules: Rules,
    columns: Iterable[Iterable[Card | str]],
    cells: Iterable[Card | str | None],
    base_rank: Rank | str | None,
) -> AnyBoard:
    if isinstance(columns, str):
        raise SetupError("columns must be a sequence of columns, not one string")
    piles = tuple(map(as_cards, items(columns, "columns")))
    given = cells.split() if isinstance(cells, str) else items(cells, "cells")
    held = tuple(None if card is None else as_card(card) for card in given)
    cards = [card for pile in (*piles, held) for card in pile if card is not None]

    faults = []
    if len(piles) != rules.columns:
        faults.append(f"the rules have {rules.columns} columns, not {len(piles)}")
    if len(held) > rules.cells:
        faults.append(f"the rules have {rules.cells} cells, not {len(held)}")
    if base_rank is None:
        base_rank = _infer_base_rank(rules, cards) if rules.has_beak else Rank.ACE
    base_rank = as_rank(base_rank, "base_rank")
    if base_rank is not Rank.ACE and not rules.has_beak:
        raise SetupError("without a beak, the base rank is always the ace")
    home, card_faults = _cards_home(rules, base_rank, cards)
    if len(set(cards)) + sum(home) < len(PACK):
        card_faults.append("a card left out is home only if all below it in suit are")
    if faults := faults + card_faults:
        raise SetupError("; ".join(faults))
    held += (None,) * (rules.cells - len(held))
    return new_board(kind, piles, held, home, rulebook_for(rules, base_rank))


def _cards_home(
    rules: Rules, base_rank: Rank, cards: list[Card]
) -> tuple[HomeCounts, list[str]]:
    """Count the cards that are home, and list any that are repeated or missing.

    In each suit, the cards below the lowest one present are taken to be home.
    """
    present = set(cards)
    foundations = rulebook_for(rules, base_rank).foundations
    home = tuple(
        next((rung for rung, card in enumerate(pile) if card in present), len(pile))
        for pile in foundations
    )
    piles = zip(foundations, home, strict=True)
    at_home = [card for pile, rung in piles for card in pile[:rung]]
    return home, pack_faults(cards + at_home)


def _infer_base_rank(rules: Rules, cards: list[Card]) -> Rank:
    homes = {rank: _cards_home(rules, rank, cards) for rank in RANKS}
    if sum(not faults for _, faults in homes.values()) > 1:
        raise SetupError("the cards left out do not show the beak: give base_rank")
    return max(RANKS, key=lambda rank: sum(homes[rank][0]))
