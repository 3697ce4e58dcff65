"""licences.txt, which holds the licence of each program that the site distributes."""

import importlib.metadata

from . import WEB, BuildError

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
    files = {file.name: file for file in importlib.metadata.files("attrs") or ()}
    if "LICENSE" not in files:
        raise BuildError("attrs was installed without its licence; install it with pip")
    texts = {
        "attrs": files["LICENSE"].read_text(encoding="utf-8"),
        # An editable install lists its files wrongly, so ours comes from the checkout.
        "cellsolitaire": (WEB.parent.parent / "LICENSE").read_text(encoding="utf-8"),
    }
    for name, notice in NOTICES.items():
        licence = (WEB / "licences" / f"{name}.txt").read_text(encoding="utf-8")
        texts[name] = f"{notice}\n\n{licence}"
    rule = "#" * 80
    parts = (f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in texts.items())
    return "\n\n".join(parts).encode()
