"""What can be checked of the web game without a browser."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from builder import WEB, BuildError, kernel, layout, read_files, runtime
from builder.deals import first_deals
from builder.licences import licences
from web import build

from cellsolitaire import Game, solver


def test_without_npm_the_build_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="npm is needed"):
        build.main([str(tmp_path / "site")])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("status", "said"), [(1, "could not fetch"), (0, "its hash")])
def test_the_build_takes_only_the_pinned_pyodide(tmp_path, monkeypatch, status, said):
    def npm(command, cwd, **options):
        Path(cwd, "pyodide.tgz").write_bytes(b"something else")
        return subprocess.CompletedProcess(command, status)

    monkeypatch.setattr(runtime.shutil, "which", str)
    monkeypatch.setattr(runtime.subprocess, "run", npm)
    with pytest.raises(SystemExit, match=said):
        build.main([str(tmp_path)])
    assert not list(tmp_path.iterdir())


def test_the_build_writes_over_no_other_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="holds other files"):
        build.main([str(tmp_path)])
    assert (tmp_path / "index.html").read_text() == "mine"


def site(changes=()):
    game = read_files(WEB / "site", "*") | dict(changes)
    return layout.arrange(game, {"pyodide.js": b""})


def folders(files):
    return {name.split("/")[0] for name in files if "/" in name}


def test_every_address_in_the_page_and_the_manifest_is_a_file_of_the_site():
    files = site({"licences.txt": b""})
    addresses = re.findall(r'(?:href|src)="([^"#]+)"', files["index.html"].decode())
    addresses += [icon["src"] for icon in json.loads(files["manifest.json"])["icons"]]
    assert len(addresses) > 8
    assert set(addresses) <= files.keys()


@pytest.mark.parametrize(
    "name", ["python.zip", "index.html", "icon.svg", "text/fr.json"]
)
def test_changing_any_file_renames_the_game_s_folder_but_not_pyodide_s(name):
    [kept] = folders(site()) & folders(site({name: b"changed"}))
    assert kept.startswith("pyodide-")


def test_a_rebuild_keeps_the_build_before_it_and_the_owner_s_files(tmp_path):
    (tmp_path / "game-notes").mkdir()
    builds = [site({"python.zip": bytes(size)}) for size in range(3)]
    for files in builds:
        layout.write(files, tmp_path)
    layout.check_folder(tmp_path)
    left = {path.name for path in tmp_path.iterdir() if path.is_dir()}
    assert left == folders(builds[1]) | folders(builds[2]) | {"game-notes"}


def test_the_site_carries_the_licence_of_all_that_it_distributes():
    text = licences().decode()
    for holder in ("Mozilla Public License", "Python Software Foundation", "Hynek"):
        assert holder in text
    assert (WEB.parent.parent / "LICENSE").read_text(encoding="utf-8") in text


def test_the_licences_do_not_depend_on_how_the_library_is_installed(
    tmp_path, monkeypatch
):
    """An editable install leaves this in src/, naming a licence that is elsewhere."""
    expected = licences()
    (info := tmp_path / "cellsolitaire.egg-info").mkdir()
    (info / "PKG-INFO").write_text("Name: cellsolitaire\nVersion: 1\n")
    (info / "SOURCES.txt").write_text("LICENSE\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert licences() == expected


def test_a_first_visit_s_deals_can_be_won_and_are_the_same_in_every_build():
    numbers = json.loads(first_deals())
    assert first_deals() == json.dumps(numbers).encode()
    assert len(set(numbers)) == 100
    for number in numbers:
        assert solver.solve(Game.new("freecell", number, autoplay=True)).moves


def test_without_python_s_headers_the_build_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(kernel.sysconfig, "get_path", lambda name: tmp_path)
    with pytest.raises(BuildError, match="install Python's headers"):
        kernel.compile_kernel(tmp_path / "module.c")
