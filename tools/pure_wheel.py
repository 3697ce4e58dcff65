"""Build the wheel with no kernel: python tools/pure_wheel.py SDIST FOLDER

Declaring an extension always makes a binary wheel, so this builds from a copy of the
source with that table taken out.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

KERNEL_TABLE = re.compile(
    r"^\[\[tool\.setuptools\.ext-modules]].*?(?=^\[)", re.M | re.S
)


def build(sdist: str, folder: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(sdist, scratch, filter="data")
        [settings] = Path(scratch).glob("*/pyproject.toml")
        text, tables = KERNEL_TABLE.subn("", settings.read_text(encoding="utf-8"))
        if tables != 1:
            sys.exit(f"expected one extension in pyproject.toml, not {tables}")
        settings.write_text(text, encoding="utf-8")
        command = ["build", "--wheel", "--outdir", folder, str(settings.parent)]
        subprocess.run([sys.executable, "-m", *command], check=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    build(*sys.argv[1:])
