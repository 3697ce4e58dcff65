"""The built-in variants, and the registry that finds any variant by name."""

from __future__ import annotations

import sys
import threading
import warnings
from typing import TYPE_CHECKING

from ._arguments import instance, shown
from ._errors import SetupError, UnknownVariantError
from ._rules import Build, Rules, Runs, Spaces

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

__all__ = [
    "BAKERS_GAME",
    "EIGHT_OFF",
    "FORECELL",
    "FREECELL",
    "KINGS_ONLY_BAKERS_GAME",
    "OPUS",
    "PENGUIN",
    "PENGUIN_CLASSIC",
    "RELAXED_FREECELL",
    "RELAXED_SEAHAVEN",
    "SEAHAVEN",
    "get",
    "names",
    "register",
]

BAKERS_GAME: Rules = Rules(name="bakers-game", title="Baker's Game")
"""Eight columns built in suit, and four cells."""

PENGUIN: Rules = Rules(
    name="penguin",
    columns=7,
    cells=7,
    cell_name="flipper",
    spaces=Spaces.TOP_RANK,
    runs=Runs.EVERY_SPACE,
    has_beak=True,
)
"""Seven columns and seven flippers; the first card dealt sets the base rank."""

FREECELL: Rules = Rules(name="freecell", title="FreeCell", build=Build.ALTERNATE_COLOR)
"""Eight columns built in alternate colours, and four cells."""

EIGHT_OFF: Rules = Rules(
    name="eight-off",
    cells=8,
    filled_cells=(0, 2, 4, 6),
    spaces=Spaces.TOP_RANK,
    runs=Runs.ONE_CARD,
)
"""Eight columns and eight cells; one card moves at a time."""

SEAHAVEN: Rules = Rules(
    name="seahaven",
    title="Seahaven Towers",
    columns=10,
    filled_cells=(1, 2),
    spaces=Spaces.TOP_RANK,
)
"""Ten columns and four cells; spaces take kings."""

PENGUIN_CLASSIC: Rules = PENGUIN.derive("penguin-classic", runs=Runs.UNLIMITED)
"""Penguin with unlimited runs, as David Parlett invented it."""

OPUS: Rules = PENGUIN_CLASSIC.derive("opus", cells=5)
"""Classic Penguin with five flippers."""

RELAXED_FREECELL: Rules = FREECELL.derive(
    "relaxed-freecell", title="Relaxed FreeCell", runs=Runs.UNLIMITED
)
"""FreeCell with unlimited runs."""

RELAXED_SEAHAVEN: Rules = SEAHAVEN.derive(
    "relaxed-seahaven", title="Relaxed Seahaven Towers", runs=Runs.UNLIMITED
)
"""Seahaven Towers with unlimited runs."""

FORECELL: Rules = FREECELL.derive(
    "forecell", title="ForeCell", filled_cells=range(4), spaces=Spaces.TOP_RANK
)
"""FreeCell with every cell filled at the deal; spaces take kings."""

KINGS_ONLY_BAKERS_GAME: Rules = BAKERS_GAME.derive(
    "kings-only-bakers-game", title="Kings-Only Baker's Game", spaces=Spaces.TOP_RANK
)
"""Baker's Game where spaces take kings."""

_known = {
    rules.name: rules
    for rules in (
        BAKERS_GAME,
        PENGUIN,
        FREECELL,
        EIGHT_OFF,
        SEAHAVEN,
        PENGUIN_CLASSIC,
        OPUS,
        RELAXED_FREECELL,
        RELAXED_SEAHAVEN,
        FORECELL,
        KINGS_ONLY_BAKERS_GAME,
    )
}
# Re-entrant, because a plug-in may look up a variant while it loads.
_loading = threading.RLock()
# The plug-ins still to be loaded, once they have been looked for.
_waiting: list[EntryPoint] | None = None


def get(name: str | Rules) -> Rules:
    """Find a variant by its name or title; :class:`.Rules` come back as they are.

    An exact name wins. Otherwise case, spaces and punctuation do not matter.

    :raises UnknownVariantError: if there is no such variant.
    """
    if isinstance(name, Rules):
        return name
    if not isinstance(name, str):
        raise UnknownVariantError(f"{shown(name)} is neither Rules nor a name")
    if name not in _known:
        _load_plug_ins()
    return _known.get(name) or _loose_match(name)


def names() -> tuple[str, ...]:
    """The name of every variant, plug-ins too. The built-in ones come first."""
    _load_plug_ins()
    return tuple(_known)


def register(rules: Rules) -> None:
    """Make a variant known by name in this process. Doing so again is harmless.

    :raises SetupError: if different rules have that name already.
    """
    instance(rules, Rules, "a variant")
    if _known.setdefault(rules.name, rules) != rules:
        raise SetupError(f"another variant is already named {shown(rules.name)}")


def _loose(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _loose_match(name: str) -> Rules:
    known = tuple(_known.values())
    spellings: dict[str, Rules] = {}
    for rules in known:
        spellings.setdefault(_loose(rules.name), rules)
    for rules in known:
        spellings.setdefault(_loose(rules.title), rules)
    spellings.pop("", None)
    if _loose(name) in spellings:
        return spellings[_loose(name)]

    import difflib

    if nearest := difflib.get_close_matches(_loose(name), spellings, n=1):
        advice = f"did you mean {shown(spellings[nearest[0]].name)}?"
    else:
        advice = f"choose from {', '.join(shown(rules.name) for rules in known)}"
    raise UnknownVariantError(f"no variant is named {shown(name)}; {advice}")


def _load_plug_ins() -> None:
    global _waiting
    faults = []
    with _loading:
        if _waiting is None:
            # Importing this takes longer than importing the whole library.
            from importlib.metadata import entry_points

            _waiting = sorted(entry_points(group=__name__), key=lambda e: e.name)
        not_ready: list[EntryPoint] = []
        # One at a time, so that a plug-in that builds on a later one can load it.
        while _waiting:
            entry = _waiting.pop(0)
            try:
                register(entry.load())
            except Exception as error:
                others = *_waiting, *not_ready
                if any(_is_half_imported(each.module) for each in (entry, *others)):
                    not_ready.append(entry)
                else:
                    faults.append(f"skipped the plug-in {shown(entry.name)}: {error!r}")
        _waiting += not_ready
    # Only now, so that the others are loaded even where warnings are errors.
    for fault in faults:
        warnings.warn(fault, RuntimeWarning, stacklevel=3)


def _is_half_imported(module: str) -> bool:
    """Whether a plug-in's own import led here, so that its rules must be waited for."""
    names = module, module.partition(".")[0]
    specs = (getattr(sys.modules.get(name), "__spec__", None) for name in names)
    return any(getattr(spec, "_initializing", False) for spec in specs)
