"""Rules for Baker's Game, Penguin, FreeCell, Eight Off and Seahaven Towers."""

from . import variants
from ._cards import Card, Color, Rank, Suit
from ._deal import Deal
from ._errors import (
    CellSolitaireError,
    NoDealFoundError,
    ParseError,
    SetupError,
    UnknownVariantError,
)
from ._game import Game
from ._moves import Cell, Column, Foundation, Move, Pile
from ._position import Position
from ._position_dict import PositionDict
from ._refusals import IllegalMoveError, Reason, Refusal
from ._rules import Autoplay, Build, DealtHome, Rules, Runs, Spaces
from ._shuffle import shuffled
from ._stats import Stats
from ._turns import Turn
from ._win import Win
from ._words.words import Words

__version__ = "0.4.0"

__all__ = [
    "Autoplay",
    "Build",
    "Card",
    "Cell",
    "CellSolitaireError",
    "Color",
    "Column",
    "Deal",
    "DealtHome",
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
    "Win",
    "Words",
    "shuffled",
    "variants",
]
