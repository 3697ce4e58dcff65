"""Challenge FreeCell: the aces and twos lie at the buried ends of the columns.

Install it beside cellsolitaire with ``pip install ./examples/challenge-freecell``.
The entry point in ``pyproject.toml`` then makes it known to every program.
"""

from cellsolitaire import Rank, variants

CHALLENGE_FREECELL = variants.FREECELL.derive(
    "challenge-freecell", title="Challenge FreeCell", buried_ranks=[Rank.ACE, Rank.TWO]
)
