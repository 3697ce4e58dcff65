import re
import subprocess
import sys
from enum import Enum
from pathlib import Path

import cellsolitaire
from cellsolitaire import formats, solver, svg, variants


def test_importing_the_rules_loads_nothing_that_stands_on_them():
    program = """
import attrs, sys
before = set(sys.modules)
import cellsolitaire
print(cellsolitaire.Game.new("penguin", 1, autoplay=True).play("1a"), file=sys.stderr)
print(*sys.modules.keys() - before)
"""
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True
    )
    loaded = set(ran.stdout.split())
    assert "cellsolitaire.variants" in loaded, ran.stderr
    above = {f"cellsolitaire.{name}" for name in ("formats", "svg", "solver", "_cli")}
    assert not loaded & {*above, "importlib.metadata"}


def test_the_public_names_are_fixed():
    names = """
        Autoplay Build Card Cell CellSolitaireError Color Column Deal DealtHome
        Foundation Game IllegalMoveError Move NoDealFoundError ParseError Pile Position
        PositionDict Rank Reason Refusal Rules Runs SetupError Spaces Stats Suit Turn
        UnknownVariantError Win Words shuffled variants
    """
    assert cellsolitaire.__all__ == names.split()
    assert set(cellsolitaire.__all__) <= vars(cellsolitaire).keys()


def test_the_typed_program_runs_and_uses_every_public_name():
    program = Path(__file__).with_name("whole_api.py")
    subprocess.run([sys.executable, program], check=True)
    public = set()
    for module in (cellsolitaire, formats, solver, svg, variants):
        for name in module.__all__:
            public.add(name)
            if isinstance(kind := getattr(module, name), type):
                members = vars(kind).items()
                public |= {n for n, value in members if not isinstance(value, Enum)}
    used = set(re.findall(r"\w+", program.read_text(encoding="utf-8")))
    assert {name for name in public - used if not name.startswith("_")} == set()
