"""Count deals by difficulty and by par, for the manual: python benchmarks/spread.py

It takes a few minutes, and rewrites the file from which the manual draws its charts.
"""

import json
from collections import Counter
from pathlib import Path

from cellsolitaire import Deal, solver

DATA = Path(__file__).parent.parent / "docs" / "_ext" / "spread.json"
GAMES = ("bakers-game", "penguin", "freecell", "eight-off", "seahaven")
DEALS = 1000
# Its par takes far longer to prove than the others'.
FREECELL_PARS = 100


def difficulties(name: str) -> dict[str, object]:
    """The deals by level, and those that may be easier than they are counted."""
    unproved = []
    counts = dict.fromkeys(("easy", "medium", "hard", "lost"), 0)
    for number in range(1, DEALS + 1):
        found = solver.rate(Deal.from_number(name, number))
        assert found.verdict is not solver.Verdict.UNKNOWN
        if not found.is_proved:
            unproved.append(number)
        counts[found.difficulty.value if found.difficulty else "lost"] += 1
    return {"levels": counts, "unproved": unproved}


def pars(name: str) -> dict[str, object]:
    """The winnable deals by the strokes of their best wins, proved or not."""
    deals = FREECELL_PARS if name == "freecell" else DEALS
    proved: Counter[int] = Counter()
    unproved: Counter[int] = Counter()
    for number in range(1, deals + 1):
        found = solver.par(Deal.from_number(name, number))
        assert found.verdict is not solver.Verdict.UNKNOWN
        if found.strokes is not None:
            (proved if found.is_proved else unproved)[found.strokes] += 1
    return {
        "deals": deals,
        "proved": dict(sorted(proved.items())),
        "unproved": dict(sorted(unproved.items())),
    }


if __name__ == "__main__":
    lines = []
    for name in GAMES:
        spread = {"difficulty": difficulties(name), "par": pars(name)}
        lines.append(f'  "{name}": {json.dumps(spread)}')
        print(lines[-1], flush=True)
    DATA.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
