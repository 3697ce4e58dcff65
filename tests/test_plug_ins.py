"""A package of variants, good and bad, installed by pip and used in a new process."""

import os
import subprocess
import sys

import pytest

from cellsolitaire import _plug_ins, variants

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


def test_a_plug_in_loads_on_first_need_and_each_bad_one_warns(run):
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
        "broken_games:RULES": "out of order",
        "more_games:CLASHING": "already named 'penguin'",
        "more_games:TWO_CEL": "no attribute 'TWO_CEL'",
        "more_games:variants": "must be a Rules",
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
warnings.simplefilter("error")
import more_games, harder_games
print(variants.get("two-cell").cells, variants.get("one-cell").cells)
""") == ["2 1"]


def test_a_name_that_is_not_found_comes_with_the_plug_ins_that_failed(run):
    [message] = run("""
try:
    variants.get("broken")
except UnknownVariantError as error:
    print(error)
""")
    assert "'broken_games:RULES': RuntimeError('out of order')" in message


def test_a_plug_in_may_build_on_one_that_loads_after_it(run):
    assert run("""
warnings.simplefilter("ignore")
print(variants.get("one-cell").cells)
""") == ["1"]


def offer(folder, package, entries):
    """Install by hand, as a tool that checks less than setuptools might."""
    info = folder / f"{package}-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[cellsolitaire.variants]\n{entries}\n")


@pytest.fixture
def site(tmp_path, monkeypatch, own_registry):
    """A folder on the path, in which plug-ins are yet to be looked for."""
    (tmp_path / "own_games.py").write_text("""
from cellsolitaire import Rules, variants
MINE = Rules(name="mine")
SOMERSET = variants.get("somerset").derive("somerset", take_back=False)
""")
    monkeypatch.syspath_prepend(tmp_path)
    _plug_ins._offered.cache_clear()
    yield tmp_path
    _plug_ins._offered.cache_clear()
    sys.modules.pop("own_games", None)


@pytest.mark.parametrize(
    "entry",
    [
        "bad = my-games:RULES",
        "bad = own_games:MINE:MINE",
        "bad = .own_games:MINE",
        "bad = own_games",
        "bad = :MINE",
        "bad =",
        "bad",
    ],
)
def test_a_malformed_entry_point_warns_once_and_leaves_the_others_working(site, entry):
    offer(site, "bad_games", entry)
    offer(site, "own_games", "mine = own_games:MINE")
    with pytest.warns(RuntimeWarning, match="skipped") as caught:
        assert "mine" in variants.names()
    assert len(caught) == 1


def test_a_plug_in_cannot_take_a_built_in_name(site):
    offer(site, "own_games", "somerset = own_games:SOMERSET")
    with pytest.warns(RuntimeWarning, match="already named 'somerset'"):
        variants.names()
    assert variants.get("Somerset") is variants.SOMERSET


def test_of_two_copies_of_a_package_only_the_first_offers_plug_ins(site, monkeypatch):
    offer(site, "own_games", "gone = own_games:GONE")
    offer(site / "first", "own_games", "mine = own_games:MINE")
    monkeypatch.syspath_prepend(site / "first")
    assert "mine" in variants.names()


def test_the_command_reports_a_bad_plug_in_in_one_line(run):
    lines = run("""
from cellsolitaire._cli import main
sys.stderr = sys.stdout
main(["variants"])
""")
    assert sum(line.startswith("cellsolitaire: skipped the") for line in lines) == 4
    assert not any("Warning" in line for line in lines)
