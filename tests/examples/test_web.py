"""What can be checked of the web game without a browser."""

import subprocess
from pathlib import Path

import pytest
from builder import runtime
from web import build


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
