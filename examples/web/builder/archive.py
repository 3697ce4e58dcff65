"""python.zip, which holds the game's Python code and the packages that it imports."""

import importlib.util
import io
import zipfile
from pathlib import Path

from . import WEB, BuildError, inside, read_files
from .kernel import can_compile, compile_kernel

PACKAGES = {"attrs": ("attr", "attrs"), "cellsolitaire": ("cellsolitaire",)}
KERNEL = "solver/_search/kernel"


def python_zip() -> bytes:
    """The archive. The same files always give the same bytes."""
    files = read_files(WEB / "python", "*.py")
    files["playing.py"] = (WEB.parent / "playing.py").read_bytes()
    for packages in PACKAGES.values():
        for package in packages:
            files |= inside(package, read_files(folder_of(package), "*.py", "*.mo"))
    if can_compile():
        # The installed package carries its C sources, so they match its Python files.
        kernel = compile_kernel(folder_of("cellsolitaire") / KERNEL / "module.c")
        files[f"cellsolitaire/{KERNEL}/_kernel.abi3.so"] = kernel

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            # A plain name would give the file the present time, and ZipInfo does not.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def folder_of(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        advice = 'run `pip install ".[web]"` in the checkout first'
        raise BuildError(f"this Python has no {package}; {advice}")
    return Path(spec.origin).parent
