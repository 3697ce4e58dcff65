"""What a game remembers of its first win."""

from datetime import timedelta
from typing import final

import attrs


@final
@attrs.frozen
class Win:
    """A game's figures at the moment that its last card went home."""

    move_count: int
    """How many moves the player had made."""
    strokes: int
    """How many of those moves were not to a foundation."""
    elapsed: timedelta
    """The time played."""
    undo_count: int
    """How many of the player's moves had been undone."""
