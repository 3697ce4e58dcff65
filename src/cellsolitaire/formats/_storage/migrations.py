"""How a save in an earlier version of its format is read as one in the newest."""

from ..._turns import Turn, with_inferred_autoplay
from .._json import Fields
from .stored_rules import DEFAULTS

_RULES_OF_VERSION_2 = "sunk_ranks heights dealt_home cell_to_cell take_back autoplay"
# For each part of a save: the fields that each version added, with the values that they
# have in an earlier save. Never change an entry.
_ADDED: dict[str, dict[int, dict[str, object]]] = {
    "rules": {2: {key: DEFAULTS[key] for key in _RULES_OF_VERSION_2.split()}},
    "turn": {3: {"autoplay": None}},
    "game": {3: {"undo_count": 0, "first_win": None}},
    "stats": {
        2: {
            "fewest_strokes": None,
            "total_strokes": 0,
            "wins_with_strokes": 0,
            "total_microseconds": 0,
            "wins_with_time": 0,
        }
    },
}


def upgrade(fields: Fields, part: str, version: int) -> Fields:
    """Add the fields that this part of a save did not yet have in that version."""
    for later_version, added in _ADDED[part].items():
        if version < later_version:
            fields.refuse(added)
            fields.assume(added)
    return fields


def upgrade_turns(turns: list[Turn], autoplay: bool, version: int) -> list[Turn]:
    """Before version 3, a save said only whether autoplay was on at the end."""
    return with_inferred_autoplay(turns, autoplay) if version < 3 else turns
