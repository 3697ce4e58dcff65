"""The Challenge FreeCell plug-in, really installed with pip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Run Python with the plug-in installed, and give what it prints."""
    folder = tmp_path_factory.mktemp("plug-in")
    leftovers = shutil.ignore_patterns("build", "*.egg-info")
    shutil.copytree(EXAMPLES / "challenge-freecell", folder / "copy", ignore=leftovers)
    path = [folder / "site", EXAMPLES, *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, path)),
        "CELLSOLITAIRE_HOME": str(folder / "saves"),
        "SDL_VIDEODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }

    def run(*arguments):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    offline = ["--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir"]
    run("-m", "pip", "install", "--target", folder / "site", *offline, folder / "copy")
    return run


def test_the_command_lists_it(python):
    assert "challenge-freecell" in python("-m", "cellsolitaire", "variants")


def test_the_desktop_game_offers_it_with_aces_and_twos_buried_and_it_is_solved(python):
    program = """
import desktop, pygame
from cellsolitaire import Game, solver

window = desktop.Desktop("freecell", 1)
window.toggle_winnable()
window.choose_variant()
window.frame(0)
(box,) = (box for box, b in window.buttons if b.label == "Challenge FreeCell")
pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=box.center, button=1))
window.frame(0)
game = Game.new(window.game.rules, 1)
print(game.rules.name, *sorted(c[0].rank.symbol for c in game.deal.position.columns))
for move in solver.solve(game).moves:
    game = game.play(move)
print(game.is_won)
"""
    assert python("-c", program).split() == ["challenge-freecell", *"2222AAAA", "True"]
