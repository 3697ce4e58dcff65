"""Every example in the manual and the README is run, and must print what it shows."""

import doctest
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from sybil import Sybil
from sybil.parsers import markdown, rest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "PYPI.md", *sorted((ROOT / "docs").rglob("*.rst"))]
# For a program that asks a player for moves.
TYPED = "nonsense\n1a\nundo\n" + "hint\n" * 300


def run_program(example):
    """A block of Python is a whole program, so that it can be copied out and run."""
    Path("program.py").write_text(example.parsed, encoding="utf-8")
    command = [sys.executable, "program.py"]
    ran = subprocess.run(command, input=TYPED, capture_output=True, text=True)
    return ran.stderr if ran.returncode else None


def run_session(example):
    for entry in f"\n{example.parsed}".split("\n$ ")[1:]:
        command, _, shown = entry.partition("\n")
        ran = subprocess.run(command, shell=True, capture_output=True, text=True)
        printed = (ran.stdout + ran.stderr).strip()
        checker = doctest.OutputChecker()
        if not checker.check_output(shown.strip(), printed, doctest.ELLIPSIS):
            return f"{command} printed:\n{printed}"
    return None


def examples_in(page):
    syntax = markdown if page.suffix == ".md" else rest
    parsers = [
        rest.DocTestParser(),
        syntax.CodeBlockParser("python", run_program),
        syntax.CodeBlockParser("console", run_session),
    ]
    return list(Sybil(parsers).parse(page).examples())


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if examples_in(page)],
    ids=lambda page: page.relative_to(ROOT).as_posix(),
)
@pytest.mark.usefixtures("own_registry")
def test_the_examples_on_a_page_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    for example in examples_in(page):
        example.evaluate()


def test_the_page_for_pypi_leads_to_no_file_of_the_checkout():
    assert "](" not in (ROOT / "PYPI.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        ">>> 1 + 1\n3\n",
        ".. code-block:: python\n\n   import cellsolitaire.absent\n",
        ".. code-block:: console\n\n   $ echo one\n   two\n",
    ],
)
def test_a_wrong_example_of_each_kind_fails(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("page.rst").write_text(text)
    [example] = examples_in(Path("page.rst"))
    with pytest.raises(AssertionError):
        example.evaluate()
