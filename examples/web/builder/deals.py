"""first-deals.json: winnable FreeCell deals, so that a first visit needs no search."""

import json
from random import Random

COUNT = 100


def first_deals() -> bytes:
    """Their numbers. The seed is fixed, so that a rebuild gives the same site."""
    # Imported late, so that a Python without the library gets archive.py's advice.
    from cellsolitaire import solver

    rng = Random(0)
    numbers = [solver.winnable_deal("freecell", rng).number for _ in range(COUNT)]
    return json.dumps(numbers).encode()
