"""Write the web game to a folder, from which any web host can serve it.

The folder gets the page, Pyodide from npm, and the cellsolitaire and attrs that are
installed in this Python. The page then asks nothing of any other host.
"""

import argparse
import sys
from pathlib import Path

from builder import WEB, BuildError, Files, layout, read_files
from builder.archive import python_zip
from builder.deals import first_deals
from builder.hosting import serve
from builder.kernel import can_compile
from builder.licences import licences
from builder.runtime import pyodide_files, with_bytecode

NO_KERNEL = """\
The solver was not compiled, so the site will use the much slower Python search.
To compile it, run `pip install ".[web]"` in the checkout, and build again."""


def build(folder: Path) -> None:
    """Write the site, over an earlier build if there is one, but over nothing else."""
    layout.check_folder(folder)
    pyodide = pyodide_files()
    game = with_bytecode(game_files(), pyodide)
    layout.write(layout.arrange(game, pyodide), folder)


def game_files() -> Files:
    generated = {
        "python.zip": python_zip(),
        "licences.txt": licences(),
        "first-deals.json": first_deals(),
    }
    return read_files(WEB / "site", "*") | generated


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the site")
    parser.add_argument("--serve", action="store_true", help="then serve it, locally")
    parser.add_argument("--port", type=int, default=8000, help="8000 unless given")
    arguments = parser.parse_args(argv)
    try:
        build(arguments.folder)
        print(f"Wrote the site to {arguments.folder}.")
        if not can_compile():
            print(NO_KERNEL, file=sys.stderr)
        if arguments.serve:
            serve(arguments.folder, arguments.port)
    except (BuildError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
