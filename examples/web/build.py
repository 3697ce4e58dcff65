"""Write the web game to a folder, from which any web host can serve it.

The folder gets the page, Pyodide from npm, and the cellsolitaire and attrs that are
installed in this Python. The page then asks nothing of any other host.
"""

import argparse
import base64
import hashlib
import importlib.metadata
import importlib.util
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).resolve().parent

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
PACKAGES = {"attrs": ("attr", "attrs"), "cellsolitaire": ("cellsolitaire",)}


class BuildError(Exception):
    """Why the site cannot be written, and what to do about it."""


def build(folder: Path) -> None:
    """Write the site, over an earlier build if there is one, but over nothing else."""
    if folder.exists() and any(folder.iterdir()) and not (folder / "pyodide").is_dir():
        raise BuildError(f"{folder} holds other files; choose a new or empty folder")
    sources = dict(python_files())
    with tempfile.TemporaryDirectory() as scratch:
        unpack_pyodide(fetch_pyodide(Path(scratch)), folder / "pyodide")
    shutil.copytree(HERE / "site", folder, dirs_exist_ok=True)
    with zipfile.ZipFile(
        folder / "python.zip", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
    ) as archive:
        for name, path in sorted(sources.items()):
            archive.write(path, name)


def python_files() -> Iterator[tuple[str, Path]]:
    """All that runs in the browser, and its licences, by their names in the archive."""
    for path in (HERE.parent / "playing.py", *(HERE / "python").glob("*.py")):
        yield path.name, path
    for distribution, packages in PACKAGES.items():
        for package in packages:
            spec = importlib.util.find_spec(package)
            if spec is None or spec.origin is None:
                advice = "run `pip install .` in the checkout first"
                raise BuildError(f"this Python has no {distribution}; {advice}")
            root = Path(spec.origin).parent
            for path in (*root.rglob("*.py"), *root.rglob("*.mo")):
                yield path.relative_to(root.parent).as_posix(), path
        with suppress(importlib.metadata.PackageNotFoundError):
            for file in importlib.metadata.files(distribution) or ():
                if file.name == "LICENSE":
                    yield f"LICENSE-{distribution}", Path(file.locate())


def fetch_pyodide(scratch: Path) -> Path:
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


def unpack_pyodide(package: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(package) as archive:
        for name in PYODIDE_FILES:
            file = archive.extractfile(f"package/{name}")
            assert file
            # Many hosts do not know that .mjs is JavaScript, and browsers insist.
            (folder / name.replace(".mjs", ".js")).write_bytes(file.read())


class Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where .js is often plain text.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # So that a rebuild shows.
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed, or a search called off.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the address in view."""


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))


def serve(folder: Path, port: int) -> None:
    try:
        host = server(folder, port)
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot serve on port {port}: {error}; see --port") from None
    with host, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{host.server_port}/"
        print(f"Play at {address} (Ctrl-C stops).", flush=True)
        host.serve_forever()


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the site")
    parser.add_argument("--serve", action="store_true", help="then serve it, locally")
    parser.add_argument("--port", type=int, default=8000, help="8000 unless given")
    arguments = parser.parse_args(argv)
    try:
        build(arguments.folder)
        print(f"Wrote the site to {arguments.folder}.")
        if arguments.serve:
            serve(arguments.folder, arguments.port)
    except (BuildError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
