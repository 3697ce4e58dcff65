"""A package of variants, good and bad, installed by pip and used in a new process."""

import os
import subprocess
import sys

import pytest

PACKAGE = {
    "pyproject.toml": """
[project]
name = "more-games"
version = "1"

[tool.setuptools]
py-modules = ["more_games", "broken_games", "harder_games"]

[project.entry-points."cellsolitaire.variants"]
broken = "broken_games:RULES"
clashing = "more_games:CLASHING"
misspelt = "more_games:TWO_CEL"
not-rules = "more_games:variants"
a-harder-one = "harder_games:ONE_CELL"
two-cell = "more_games:TWO_CELL"
""",
    "more_games.py": """
from cellsolitaire import Rules, variants
TWO_CELL = variants.get("FreeCell").derive("two-cell", cells=2)
CLASHING = Rules(name="penguin")
""",
    "harder_games.py": """
from cellsolitaire import variants
ONE_CELL = variants.get("two-cell").derive("one-cell", cells=1)
""",
    "broken_games.py": "raise RuntimeError('out of order')",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    source, site = map(tmp_path_factory.mktemp, ("source", "site"))
    for name, text in PACKAGE.items():
        (source / name).write_text(text, encoding="utf-8")
    offline = "--no-build-isolation --no-deps --no-index --disable-pip-version-check"
    pip = [sys.executable, "-m", "pip", "install", "--no-cache-dir", *offline.split()]
    subprocess.run([*pip, "--target", site, source], check=True)
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))

    def run(code):
        program = f"import sys, warnings\nfrom cellsolitaire import *\n{code}"
        return subprocess.check_output(
            [sys.executable, "-c", program],
            env=os.environ | {"PYTHONPATH": path},
            text=True,
        ).splitlines()

    return run


def test_a_plug_in_loads_on_first_need_and_each_bad_one_warns_once(run):
    before, game, penguin, *warned = run("""
Game.new("freecell", 1)
print("more_games" in sys.modules)
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    print(Game.new("two-cell", 1).position.cells, "two-cell" in variants.names())
print(variants.get("penguin") is variants.PENGUIN)
for warning in caught:
    print(warning.category.__name__, warning.message)
""")
    assert (before, game, penguin) == ("False", "(None, None) True", "True")
    causes = {
        "broken": "out of order",
        "clashing": "already named 'penguin'",
        "misspelt": "TWO_CEL",
        "not-rules": "must be a Rules",
    }
    for warning, (name, cause) in zip(warned, causes.items(), strict=True):
        assert warning.startswith(f"RuntimeWarning skipped the plug-in '{name}'")
        assert cause in warning


def test_the_good_plug_in_works_even_where_warnings_are_errors(run):
    assert run("""
warnings.simplefilter("error")
try:
    variants.names()
except RuntimeWarning:
    print(variants.get("two-cell").cells)
""") == ["2"]


def test_a_plug_in_that_is_imported_before_it_is_needed_is_still_found(run):
    """Its own call to `get` starts the search while it is only half imported."""
    assert run("""
with warnings.catch_warnings(record=True) as caught:
    import more_games
    print("two-cell" in variants.names())
print(any("'two-cell'" in str(warning.message) for warning in caught))
""") == ["True", "False"]


def test_a_plug_in_may_build_on_one_that_loads_after_it(run):
    assert run("""
warnings.simplefilter("ignore")
print(variants.get("one-cell").cells)
""") == ["1"]


def test_the_command_reports_a_bad_plug_in_in_one_line(run):
    lines = run("""
from cellsolitaire._cli import main
sys.stderr = sys.stdout
main(["variants"])
""")
    assert sum(line.startswith("cellsolitaire: skipped the") for line in lines) == 4
    assert not any("Warning" in line for line in lines)
