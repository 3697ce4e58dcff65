"""Replacing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
from pathlib import Path
from typing import TypeAlias

FilePath: TypeAlias = str | os.PathLike[str]


def replace_file(path: FilePath, data: bytes) -> None:
    target = Path(os.path.realpath(path))
    # A rename asks only the folder's leave, and would do away with a device too.
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "Not a writable file", os.fspath(path))
    temporary = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        file = temporary.open("xb")
    except OSError as error:
        error.filename = os.fspath(path)
        raise
    try:
        with file:
            if target.exists():
                shutil.copymode(target, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise
