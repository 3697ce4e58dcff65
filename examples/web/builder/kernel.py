"""Compile the solver's C kernel to WebAssembly, as a module that Pyodide can import.

The compiler is Zig's, because pip can install it. The kernel needs only a few functions
of the C library, such as malloc, and Pyodide supplies those when it loads the module.
"""

import importlib.util
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from . import BuildError

# The kernel uses Python's stable ABI, so the headers of any version will do. Only
# pyconfig.h depends on the machine, and this one describes 32-bit WebAssembly.
PYCONFIG = """\
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_SIZE_T 4
#define SIZEOF_VOID_P 4
#define SIZEOF_WCHAR_T 4
#define HAVE_PTHREAD_H 1
#define HAVE_SSIZE_T 1
#define HAVE_SYS_TYPES_H 1
"""
COMPILE = (
    "cc -target wasm32-wasi -mcpu=mvp+bulk_memory+sign_ext+mutable_globals"
    " -O3 -DNDEBUG -fPIC -fvisibility=default -Iinclude -o kernel.o -c"
)
LINK = (
    "wasm-ld -shared --experimental-pic --import-memory --strip-all"
    " --unresolved-symbols=import-dynamic --export=PyInit__kernel -o kernel.so kernel.o"
)


def can_compile() -> bool:
    return importlib.util.find_spec("ziglang") is not None


def compile_kernel(source: Path) -> bytes:
    """The WebAssembly module, given the path of the kernel's module.c."""
    headers = Path(sysconfig.get_path("include"))
    if not (headers / "Python.h").is_file():
        raise BuildError(
            f"the solver cannot be compiled, because {headers} has no Python.h; "
            "install Python's headers (python3-dev on Debian)"
        )
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(headers, Path(scratch, "include"))
        Path(scratch, "include", "pyconfig.h").write_text(PYCONFIG, encoding="ascii")
        for arguments in [*COMPILE.split(), str(source)], LINK.split():
            command = [sys.executable, "-m", "ziglang", *arguments]
            if subprocess.run(command, cwd=scratch).returncode:
                raise BuildError("the solver could not be compiled to WebAssembly")
        return Path(scratch, "kernel.so").read_bytes()
