"""Time the solver in WebAssembly, under Node.js: python benchmarks/web.py

It needs npm, and the package's `web` extra. It uses the files that the web game uses.
"""

import json
import subprocess
import sys
from pathlib import Path

from yardsticks import Goals

sys.path.insert(0, str(Path(__file__).parent.parent / "examples" / "web"))

from builder.archive import python_zip
from builder.runtime import pyodide_files, run_in_node

# Each run starts a new Python. Its first search is not timed, because a browser or
# Node.js optimises WebAssembly only once that has run for a while.
PROGRAM = """
import json, os, time
os.environ["CELLSOLITAIRE_PURE"] = "{is_pure:d}"
from cellsolitaire import Deal, solver

def run(name, number):
    return solver.{function}(Deal.from_number(name, number), max_positions={budget})

assert solver.BACKEND == ("python" if {is_pure} else "c"), "the kernel is not built"
run(*{deals}[0])
began = time.perf_counter()
positions = sum(run(*deal).positions_searched for deal in {deals})
answer = json.dumps([time.perf_counter() - began, positions])
answer
"""
GAMES = ("freecell", "bakers-game", "penguin", "eight-off", "seahaven")
# Both back ends search the same positions in `solve`. These deals take long enough that
# the time is the search's own: they are lost, or hard to win.
HARD_DEALS = [("freecell", 11982), ("streets-and-alleys", 68), ("bakers-game", 10)]


def main() -> None:
    files = pyodide_files() | {"python.zip": python_zip()}

    def in_node(**settings: object) -> list[float]:
        return json.loads(run_in_node(PROGRAM.format(**settings), files))

    def native(**settings: object) -> list[float]:
        command = [sys.executable, "-c", PROGRAM.format(**settings) + "print(answer)"]
        return json.loads(subprocess.check_output(command))

    goals = Goals()
    solve = {"function": "solve", "deals": HARD_DEALS, "budget": 50_000}
    kernel, positions = in_node(is_pure=False, **solve)
    python, python_positions = in_node(is_pure=True, **solve)
    assert positions == python_positions
    print(
        f"solve, {positions:,} positions: {kernel:.2f} s, or {python:.1f} s in Python"
    )
    print(f"  the kernel is {python / kernel:.0f} times as fast")
    goals.at_most("  kernel / Python search", kernel / python, 1 / 30)

    deals = [(name, number) for name in GAMES for number in range(1, 11)]
    par = {"function": "par", "deals": deals, "budget": 2_000_000, "is_pure": False}
    (web, positions), (compiled, native_positions) = in_node(**par), native(**par)
    assert positions == native_positions
    print(f"par of {len(deals)} deals: {web:.1f} s, or {compiled:.1f} s natively")
    goals.at_most("  WebAssembly / native", web / compiled, 3)
    goals.exit()


if __name__ == "__main__":
    main()
