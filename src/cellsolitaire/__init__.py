"""Rules for Baker's Game, Penguin, FreeCell, Eight Off and Seahaven Towers."""

from . import variants
from ._cards import Card, Color, Rank, Suit
from ._deal import Deal, shuffled
from ._errors import (
    CellSolitaireError,
    NoDealFoundError,
    ParseError,
    SetupError,
    UnknownVariantError,
)
from ._game import Game
from ._moves import Cell, Column, Foundation, Move, Pile
from ._position import Position, PositionDict
from ._refusals import IllegalMoveError, Reason, Refusal
from ._rules import Build, Rules, Runs, Spaces
from ._stats import Stats
from ._turns import Turn

__version__ = "0.1.0"

__all__ = [
    "Build",
    "Card",
    "Cell",
    "CellSolitaireError",
    "Color",
    "Column",
    "Deal",
    "Foundation",
    "Game",
    "IllegalMoveError",
    "Move",
    "NoDealFoundError",
    "ParseError",
    "Pile",
    "Position",
    "PositionDict",
    "Rank",
    "Reason",
    "Refusal",
    "Rules",
    "Runs",
    "SetupError",
    "Spaces",
    "Stats",
    "Suit",
    "Turn",
    "UnknownVariantError",
    "shuffled",
    "variants",
]
