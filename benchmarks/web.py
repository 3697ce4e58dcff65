"""Time the web game: python benchmarks/web.py [--against FOLDER]

The solver is timed in WebAssembly under Node.js, and the page's start in Chromium. It
needs npm, chromium, and the package's `web` and `browser` extras.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from yardsticks import Goals

sys.path.insert(0, str(Path(__file__).parent.parent / "examples" / "web"))

from build import game_files
from builder import Files, hosting, layout
from builder.runtime import pyodide_files, run_in_node, with_bytecode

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

ROUNDS = 7
# The same Pyodide, with nothing to run.
BARE = """<script type="module">
  import { loadPyodide } from "./FOLDER/pyodide.js";
  import createPyodideModule from "./FOLDER/pyodide.asm.js";
  await loadPyodide({ indexURL: "FOLDER/", createPyodideModule });
  times.playable = performance.now();
</script>"""
# Notes the first frame that has cards, and the moment from which a move would be made.
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  if (!document.querySelector(".card")) return;
  requestAnimationFrame(() => { times.cards ??= performance.now() });
  if (document.body.dataset.loading !== "waking") times.playable ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
# A page's worker goes on starting for a while, and would slow the next visit.
REST_MS = 2000


def time_searches(files: Files, goals: Goals) -> None:
    def in_node(**settings: object) -> list[float]:
        return json.loads(run_in_node(PROGRAM.format(**settings), files))

    def native(**settings: object) -> list[float]:
        command = [sys.executable, "-c", PROGRAM.format(**settings) + "print(answer)"]
        return json.loads(subprocess.check_output(command))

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


def visit_twice(browser: Browser, address: str) -> dict[str, float]:
    """The milliseconds of a first visit and of a return, by what was reached."""
    times = {}
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        for visit in "first", "return":
            page.goto(address, wait_until="commit")
            page.wait_for_function("window.times?.playable", polling=200, timeout=0)
            times |= {f"{visit} {k}": v for k, v in page.evaluate("times").items()}
            if visit == "first" and page.locator(".card").count():
                page.wait_for_function("navigator.serviceWorker.controller", timeout=0)
            page.goto("about:blank")
            page.wait_for_timeout(REST_MS)
    return times


def time_starts(root: Path, pages: dict[str, str], goals: Goals) -> None:
    """The pages take turns, so that a busy machine slows them all alike."""
    runs = defaultdict(list)
    with hosting.server(root, 0) as host, sync_playwright() as playwright:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, path in [*pages.items()] * ROUNDS:
            address = f"http://127.0.0.1:{host.server_port}/{path}"
            for what, time in visit_twice(browser, address).items():
                runs[f"{name}, {what}"].append(time)
        host.shutdown()
    median = {what: statistics.median(times) for what, times in runs.items()}
    for what, time in median.items():
        print(f"{what}: {time:.0f} ms")

    def compare(ours: str, theirs: str, goal: float) -> None:
        goals.at_most(f"  {ours} / {theirs}", median[ours] / median[theirs], goal)

    compare("game, return cards", "game, return playable", 0.3)
    # A first visit finds the browser's caches empty, and so does a first bare start.
    for visit in "first", "return":
        compare(f"game, {visit} playable", f"bare, {visit} playable", 1.5)
    slowdown = median["game, first playable"] / median["game, return playable"]
    print(f"  a first visit takes {slowdown:.2f} times as long as a return")
    if "other" in pages:
        compare("game, first playable", "other, first playable", 1)
        compare("game, return playable", "other, return playable", 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another build, to start no later")
    other = parser.parse_args().against
    pyodide, goals = pyodide_files(), Goals()
    game = with_bytecode(game_files(), pyodide)
    time_searches(pyodide | {"python.zip": game["python.zip"]}, goals)
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        layout.write(layout.arrange(game, pyodide), root / "game")
        [folder] = root.glob("game/pyodide-*")
        bare = BARE.replace("FOLDER", f"game/{folder.name}")
        (root / "bare.html").write_text(bare, encoding="utf-8")
        pages = {"bare": "bare.html", "game": "game/"}
        if other:
            shutil.copytree(other, root / "other")
            pages["other"] = "other/"
        time_starts(root, pages, goals)
    goals.exit()


if __name__ == "__main__":
    main()
