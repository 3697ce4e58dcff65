"""licences.txt, which holds the licence of each program that the site distributes."""

import importlib.metadata
from contextlib import suppress

from . import WEB
from .archive import PACKAGES

# These two licences are kept in ../licences, because Pyodide's npm package has neither.
NOTICES = {
    "Pyodide": "Its source code is at https://github.com/pyodide/pyodide.",
    "CPython": (
        "Pyodide contains CPython, with the changes that Pyodide's source code lists\n"
        "in cpython/patches. The notices of other software that is part of CPython\n"
        "are at https://docs.python.org/3/license.html."
    ),
}


def licences() -> bytes:
    texts = {}
    for name in PACKAGES:
        with suppress(importlib.metadata.PackageNotFoundError):
            for file in importlib.metadata.files(name) or ():
                if file.name == "LICENSE":
                    texts[name] = file.read_text(encoding="utf-8")
    for name, notice in NOTICES.items():
        licence = (WEB / "licences" / f"{name}.txt").read_text(encoding="utf-8")
        texts[name] = f"{notice}\n\n{licence}"
    rule = "#" * 80
    parts = (f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in texts.items())
    return "\n\n".join(parts).encode()
