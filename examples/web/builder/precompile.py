"""Compile the modules that Pyodide imports as it starts, so that it starts sooner.

This runs inside Pyodide, because bytecode is different in each version of Python. Its
answer is a new python_stdlib.zip, in base64.
"""

import base64
import io
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER

# The flag 1 tells Python not to compare the bytecode with its source (PEP 552).
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def precompiled_library() -> str:
    [library] = (path for path in sys.path if path.endswith(".zip"))
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(buffer, "w") as new:
        for name in old.namelist():
            content, path = old.read(name), f"{library}/{name}"
            if path in imported:
                code = compile(content, path, "exec")
                name, content = f"{name}c", HEADER + marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return base64.b64encode(buffer.getvalue()).decode()


precompiled_library()
