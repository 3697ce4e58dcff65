"""Where things lie in a picture, in pixels from its top left corner."""

from __future__ import annotations

import unicodedata
from typing import NamedTuple

from .._cards import SUITS, Card, Suit
from .._moves import Cell, Column, Foundation, Move, Pile
from .._position import Position
from ._captions import Captions

CARD_WIDTH = 56
CARD_HEIGHT = 78
CAPTION_SIZE = 14
_MARGIN = 18
_LINE = 22
_GAP = 8
_PITCH = CARD_WIDTH + _GAP  # From the left edge of one pile to that of the next.
_FAN = 26  # How much of a covered card shows.
_BEFORE_FOUNDATIONS = 20


class Box(NamedTuple):
    x: int
    y: int
    width: int = CARD_WIDTH
    height: int = CARD_HEIGHT

    def through(self, last: Box) -> Box:
        """The box from this one's top left corner to another's bottom right."""
        right, bottom = last.x + last.width, last.y + last.height
        return Box(self.x, self.y, right - self.x, bottom - self.y)


def letter_width(letter: str) -> float:
    """A letter's width in ems, guessed on the high side since the font is unknown."""
    is_wide = letter in "MWmw@%" or unicodedata.east_asian_width(letter) in "WF"
    return 1 if is_wide else 0.75 if letter.isupper() else 0.55


class Geometry:
    """Cells and foundations in one row, with the columns spread out beneath."""

    def __init__(self, position: Position, captions: Captions) -> None:
        self._position = position
        cells, columns = len(position.cells), len(position.columns)
        upper = (cells + len(SUITS)) * _PITCH + (_BEFORE_FOUNDATIONS if cells else 0)
        notes = int(CAPTION_SIZE * sum(map(letter_width, captions.notes))) + 1
        room = max(upper - _GAP, columns * _PITCH - _GAP, notes)
        self.width = room + 2 * _MARGIN

        self.title = Box(_MARGIN, _MARGIN - _GAP, room, _LINE)
        self.notes = self.title._replace(y=self.title.y + _LINE)
        names = self.notes.y + (_LINE if captions.notes else 0) + _GAP // 2
        home = _MARGIN + room + _GAP - len(SUITS) * _PITCH
        self.above_cells = Box(_MARGIN, names, home - _MARGIN - _GAP, _LINE)
        self.above_foundations = Box(home, names, len(SUITS) * _PITCH, _LINE)

        top = names + 2 * _LINE
        self.cells = [Box(_MARGIN + i * _PITCH, top) for i in range(cells)]
        self.foundations = {
            suit: Box(home + i * _PITCH, top) for i, suit in enumerate(SUITS)
        }
        pitch = min((room - CARD_WIDTH) // (columns - 1), _PITCH + 2 * _GAP)
        left = (self.width - CARD_WIDTH - (columns - 1) * pitch) // 2
        below = top + CARD_HEIGHT + _LINE + _GAP
        self.columns = [Box(left + i * pitch, below) for i in range(columns)]

        longest = max(1, *map(len, position.columns))
        bottom = below + (longest - 1) * _FAN + CARD_HEIGHT
        self.caption = Box(_MARGIN, bottom + _GAP // 2, room, _LINE)
        self.height = bottom + (_LINE if captions.move else 0) + _MARGIN

        self.cards: dict[Card, Box] = {}
        """The cards in view, each after those that it covers."""
        for card, box in zip(position.cells, self.cells, strict=True):
            if card:
                self.cards[card] = box
        for suit, box in self.foundations.items():
            self.cards |= dict.fromkeys(position.foundation(suit)[-1:], box)
        for column, box in zip(position.columns, self.columns, strict=True):
            for row, card in enumerate(column):
                self.cards[card] = Box(box.x, box.y + row * _FAN)

    def ends(self, move: Move) -> tuple[Box | None, Box | None]:
        """What a move lifts and where it lands; `None` for a pile that is not here."""
        cards = self._position.cards_for(move)
        target = self._end_of(move.target, cards[0].suit if cards else None)
        if cards and isinstance(move.source, Column):
            return self.cards[cards[0]].through(self.cards[cards[-1]]), target
        return self._end_of(move.source), target

    def _end_of(self, pile: Pile, suit: Suit | None = None) -> Box | None:
        if isinstance(pile, Column) and 0 <= pile.index < len(self.columns):
            cards = self._position.columns[pile.index]
            return self.cards[cards[-1]] if cards else self.columns[pile.index]
        if isinstance(pile, Cell) and 0 <= pile.index < len(self.cells):
            return self.cells[pile.index]
        if not isinstance(pile, Foundation):
            return None
        first, *_, last = self.foundations.values()
        suit = pile.suit or suit
        return self.foundations[suit] if suit else first.through(last)
