"""Pyodide, which is CPython compiled to WebAssembly. It is fetched from npm."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from . import BuildError, Files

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
    return files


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
