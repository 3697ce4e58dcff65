"""The solver in the web game: the kernel in WebAssembly, or the Python search."""

import json
import sys
from zipfile import ZipFile

from builder.runtime import run_in_node
from player import ENDGAME
from playwright.sync_api import expect
from web import build

from cellsolitaire import Game, formats, solver

# Proving it lost takes over 300,000 positions.
STUBBORN = Game.new("streets-and-alleys", 68)
ASK = """async (request) => {
  const main = document.querySelector("script[type=module]").src;
  const { Searcher } = await import(new URL("searcher.js", main));
  return new Searcher().ask(...request);
}"""
# A phone refuses memory by making WebAssembly.Memory.grow() throw.
LITTLE_MEMORY = """
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > 48e6) throw new RangeError("no memory");
  return grow.call(this, pages);
};
"""
ANSWERS = """
import json
from cellsolitaire import Game, solver, variants

answers = [solver.BACKEND]
for name in variants.names():
    for number, autoplay in (1, False), (2, True), (2**33 - 1, True):
        game = Game.new(name, number, autoplay=autoplay)
        answers.append(solver.solve(game, max_positions=20_000).to_dict())
        answers.append(solver.par(game, max_positions=20_000).to_dict())
for budget in 10_000, 1_000_000:
    stubborn = Game.new("streets-and-alleys", 68)
    answers.append(solver.solve(stubborn, max_positions=budget).to_dict())
answers.append(solver.par(Game.new("freecell", 2)).to_dict())
json.dumps(answers)
"""


def test_the_kernel_gives_the_native_answers_move_for_move(pyodide, game_files):
    in_web_assembly = json.loads(
        run_in_node(ANSWERS, pyodide | {"python.zip": game_files["python.zip"]})
    )
    exec(ANSWERS, native := {})
    assert in_web_assembly[0] == "c"
    assert in_web_assembly == native["answers"]
    verdicts = {answer["verdict"] for answer in in_web_assembly[1:]}
    assert verdicts == {verdict.value for verdict in solver.Verdict}


def test_the_browser_proves_par_for_freecell(player):
    game = Game.new("freecell", 6)
    for move in solver.solve(game).moves:
        game = game.play(move)
    save = formats.write_game(game)
    assert player.page.evaluate(ASK, ["best_line", save, 90]) == {
        "strokes": 23,
        "isPar": True,
    }


def test_running_out_of_memory_is_reported_and_the_next_search_works(
    guest, host, game_files
):
    worker = LITTLE_MEMORY.encode() + game_files["worker.js"]
    host.publish(game_files | {"worker.js": worker})
    guest.visit(STUBBORN).click("Hint")
    expect(guest.question).to_contain_text("That did not work")
    [error] = guest.faults
    assert error.message == "MemoryError"
    guest.faults.clear()
    guest.click("Close")
    guest.take_up(ENDGAME)
    guest.click("Hint")
    expect(guest.page.locator(".hinted").first).to_be_visible()


def test_without_the_extra_the_build_says_so_and_the_site_works(
    guest, host, monkeypatch, capsys
):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    build.main([str(host.root / "cards")])
    assert 'pip install ".[web]"' in capsys.readouterr().err
    [python] = host.root.glob("cards/game-*/python.zip")
    assert not [name for name in ZipFile(python).namelist() if name.endswith(".so")]
    guest.visit().click("Hint")
    expect(guest.page.locator(".hinted").first).to_be_visible()
