"""What a picture says: its captions, and its text alternative."""

from __future__ import annotations

from collections.abc import Iterable

from .._cards import Card, rank_name
from .._moves import Cell, Move
from .._position import Position
from .._words import printed
from .._words.refusals import pile_name


def notes(position: Position) -> list[str]:
    return printed.notes(position, rank_name)


def caption(position: Position, move: Move) -> str:
    return f"{'Illegal move' if position.why_not(move) else 'Move'} {move}"


def description(position: Position, highlight: Move | None) -> str:
    """The whole board in sentences, for a reader who cannot see it."""
    tops = (pile[-1] for pile in position.foundations if pile)
    sentences = [*notes(position), f"Foundations: {_listed(tops)}"]
    for index, card in enumerate(position.cells):
        name = pile_name(position, Cell(index))
        held = card.name if card else "empty"
        sentences.append(f"{name[0].upper()}{name[1:]}: {held}")
    sentences.append("Columns are listed from the buried card to the exposed one")
    for number, column in enumerate(position.columns, 1):
        sentences.append(f"Column {number}: {_listed(column)}")
    if highlight:
        sentences.append(
            f"{caption(position, highlight)}: {_told(position, highlight)}"
        )
    return ". ".join(sentences) + "."


def _listed(cards: Iterable[Card]) -> str:
    return ", ".join(card.name for card in cards) or "empty"


def _told(position: Position, move: Move) -> str:
    if refusal := position.why_not(move):
        return refusal.message.removesuffix(".")
    source, target = (pile_name(position, pile) for pile in (move.source, move.target))
    return f"{_listed(position.cards_for(move))} from {source} to {target}"
