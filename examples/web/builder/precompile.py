"""Compile modules ahead of time, so that Python starts sooner.

This runs inside Pyodide, because bytecode is different in each version of Python.
runtime.py adds a call of one of the two public functions, which give a zip in base64.
"""

import base64
import importlib
import io
import marshal
import sys
import zipfile
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER

# The flag 1 tells Python not to compare the bytecode with its source (PEP 552).
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What the game imports, beyond Pyodide's own needs. The list is fixed, so that a change
# in the game does not make every player download Pyodide again.
ALSO_IMPORTED = ("hashlib", "importlib.metadata", "numbers", "pkgutil", "platform")


def standard_library() -> str:
    """python_stdlib.zip, with the modules that are imported as the game starts."""
    for name in ALSO_IMPORTED:
        importlib.import_module(name)
    [library] = (path for path in sys.path if path.endswith(".zip"))
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    return _compiled(library, lambda name: f"{library}/{name}" in imported)


def packages() -> str:
    """python.zip, with its packages. The game's own few modules stay readable."""
    return _compiled("python.zip", lambda name: "/" in name and name.endswith(".py"))


def _compiled(archive: str, is_wanted: Callable[[str], bool]) -> str:
    buffer = io.BytesIO()
    with zipfile.ZipFile(archive) as old, zipfile.ZipFile(buffer, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if is_wanted(name):
                code = compile(content, f"{archive}/{name}", "exec")
                name, content = f"{name}c", HEADER + marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return base64.b64encode(buffer.getvalue()).decode()
