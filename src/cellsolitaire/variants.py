"""The built-in variants, and the registry that finds any variant by name."""

import warnings

from ._arguments import instance
from ._cards import Rank
from ._errors import SetupError, UnknownVariantError
from ._plug_ins import load_plug_ins
from ._quoting import quoted
from ._rules import Build, DealtHome, Rules, Runs, Spaces

__all__ = [
    "BAKERS_DOZEN",
    "BAKERS_GAME",
    "BELEAGUERED_CASTLE",
    "CITADEL",
    "EIGHT_OFF",
    "FORECELL",
    "FREECELL",
    "KINGS_ONLY_BAKERS_GAME",
    "OPUS",
    "PENGUIN",
    "PENGUIN_CLASSIC",
    "PENGUIN_STRICT",
    "RELAXED_FREECELL",
    "RELAXED_SEAHAVEN",
    "SEAHAVEN",
    "SIEGECRAFT",
    "SOMERSET",
    "STREETS_AND_ALLEYS",
    "STRONGHOLD",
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

PENGUIN_STRICT: Rules = PENGUIN.derive("penguin-strict", runs=Runs.BY_HAND)
"""Penguin where spaces do not lengthen a run."""

STREETS_AND_ALLEYS: Rules = Rules(
    name="streets-and-alleys",
    title="Streets and Alleys",
    cells=0,
    build=Build.ANY_SUIT,
    runs=Runs.ONE_CARD,
)
"""Eight columns built in any suit, one card at a time, and no cells."""

STRONGHOLD: Rules = STREETS_AND_ALLEYS.derive("stronghold", cells=1)
"""Streets and Alleys with one cell."""

BELEAGUERED_CASTLE: Rules = STREETS_AND_ALLEYS.derive(
    "beleaguered-castle", dealt_home=DealtHome.ACES
)
"""Streets and Alleys with the aces home at the deal."""

SIEGECRAFT: Rules = BELEAGUERED_CASTLE.derive("siegecraft", cells=1)
"""Beleaguered Castle with one cell."""

CITADEL: Rules = STREETS_AND_ALLEYS.derive("citadel", dealt_home=DealtHome.ALL)
"""Beleaguered Castle where any card that can go home as it is dealt does so."""

BAKERS_DOZEN: Rules = STREETS_AND_ALLEYS.derive(
    "bakers-dozen",
    title="Baker's Dozen",
    columns=13,
    spaces=Spaces.NONE,
    sunk_ranks=[Rank.KING],
)
"""Thirteen columns with the kings sunk; a space is never filled."""

SOMERSET: Rules = STREETS_AND_ALLEYS.derive(
    "somerset",
    columns=10,
    heights=(1, 2, 3, 4, 5, 6, 7, 8, 8, 8),
    build=Build.ALTERNATE_COLOR,
    take_back=True,
)
"""Ten rising columns built in alternate colours; a card may be taken back."""

# Every variant above, in that order. A variant's place here is its number in every code
# ever made, so add a new one only at the end.
_BUILT_IN = tuple(value for value in globals().values() if isinstance(value, Rules))
_known = {rules.name: rules for rules in _BUILT_IN}


def get(name: str | Rules) -> Rules:
    """Find a variant by its name or title. :class:`.Rules` are returned as they are.

    An exact name is tried first. After that, case, spaces and punctuation are ignored.

    :raises UnknownVariantError: if there is no such variant.
    """
    if isinstance(name, Rules):
        return name
    if not isinstance(name, str):
        raise UnknownVariantError(f"{quoted(name)} is neither Rules nor a name")
    faults = [] if name in _known else load_plug_ins(register)
    if rules := _known.get(name):
        return rules
    # In a clash, a name comes before a title, and an earlier variant before a later.
    latest_first = [*_known.values()][::-1]
    spellings = {_loose(rules.title): rules for rules in latest_first}
    spellings |= {_loose(rules.name): rules for rules in latest_first}
    if _loose(name) and (rules := spellings.get(_loose(name))):
        return rules

    import difflib

    if nearest := difflib.get_close_matches(_loose(name), spellings, n=1):
        advice = f"did you mean {quoted(spellings[nearest[0]].name)}?"
    else:
        advice = f"choose from {', '.join(map(quoted, [*_known]))}"
    fault = f"no variant is named {quoted(name)}; {advice}"
    raise UnknownVariantError(fault + "".join(f" ({each})" for each in faults))


def names() -> tuple[str, ...]:
    """The name of every variant, plug-ins too. The built-in ones come first.

    Each plug-in that cannot be loaded gives a :exc:`RuntimeWarning`.
    """
    for fault in load_plug_ins(register):
        warnings.warn(fault, RuntimeWarning, stacklevel=2)
    return tuple(_known)


def register(rules: Rules) -> None:
    """Make a variant known by name in this process. Doing so again is harmless.

    :raises SetupError: if a different variant, such as a built-in one, has that name.
    """
    instance(rules, Rules, "a variant")
    if _known.setdefault(rules.name, rules) != rules:
        raise SetupError(f"another variant is already named {quoted(rules.name)}")


def _loose(name: str) -> str:
    """A name without case or punctuation: "bakersgame" for "Baker's Game"."""
    return "".join(filter(str.isalnum, name.casefold()))
