"""Pyodide, which is CPython compiled to WebAssembly. It is fetched from npm."""

import base64
import hashlib
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from . import BuildError, Files

HERE = Path(__file__).parent

# `npm view pyodide@VERSION dist.integrity` gives the hash of another version.
PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41"
    "dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYODIDE_FILES = (
    "package.json",
    "pyodide-lock.json",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide.mjs",
    "python_stdlib.zip",
)


def pyodide_files() -> Files:
    """The files that a browser needs to run Pyodide."""
    files = {}
    with (
        tempfile.TemporaryDirectory() as scratch,
        tarfile.open(fetch(Path(scratch))) as archive,
    ):
        for name in PYODIDE_FILES:
            file = archive.extractfile(f"package/{name}")
            assert file
            # Browsers refuse a module unless the host says that it is JavaScript, and
            # many hosts say so only for .js.
            files[name.replace(".mjs", ".js")] = file.read()
    return files | {"python_stdlib.zip": _precompile("standard_library", files)}


def with_bytecode(game: Files, pyodide: Files) -> Files:
    """The game's files, with the packages in python.zip compiled for this Pyodide."""
    archive = {"python.zip": game["python.zip"]}
    return game | {"python.zip": _precompile("packages", pyodide | archive)}


def _precompile(function: str, files: Files) -> bytes:
    program = (HERE / "precompile.py").read_text(encoding="utf-8")
    return base64.b64decode(run_in_node(f"{program}\n{function}()", files))


def run_in_node(program: str, files: Files) -> str:
    """Run Python code in Pyodide, and return its last expression, which must be text.

    `files` are Pyodide's. If they include a python.zip, the code can import from it.
    """
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in files.items():
            Path(scratch, re.sub(r"\.js$", ".mjs", name)).write_bytes(content)
        Path(scratch, "program.py").write_text(program, encoding="utf-8")
        shutil.copy(HERE / "run.mjs", scratch)
        if subprocess.run(["node", "run.mjs"], cwd=scratch).returncode:
            raise BuildError(
                "Python failed in Node.js, which must be version 18 or later"
            )
        return Path(scratch, "answer.txt").read_text(encoding="utf-8")


def fetch(scratch: Path) -> Path:
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("npm is needed to fetch Pyodide; it comes with Node.js")
    command = [npm, "pack", PYODIDE, "--prefer-offline", "--loglevel=error"]
    if subprocess.run(command, cwd=scratch, stdout=subprocess.DEVNULL).returncode:
        raise BuildError(f"npm could not fetch {PYODIDE}")
    [package] = scratch.glob("*.tgz")
    digest = hashlib.sha512(package.read_bytes()).digest()
    if digest != base64.b64decode(PYODIDE_SHA512):
        raise BuildError(f"what npm fetched is not {PYODIDE}: its hash differs")
    return package
