"""Reading a save's file, and replacing it so that a failure does not damage it."""

import errno
import functools
import os
import shutil
import stat
import sys
import time
from contextlib import suppress
from typing import TypeAlias

from .documents import MAX_SAVE_SIZE

FilePath: TypeAlias = str | os.PathLike[str]


def file_content(path: FilePath) -> bytes:
    """Read one byte past the size limit, so that a reader can tell it was passed."""
    with open(path, "rb") as file:
        return file.read(MAX_SAVE_SIZE + 1)


def replace_file(path: FilePath, data: bytes) -> None:
    """Write a temporary file beside the path, and then rename it to the path."""
    path = given = os.fsdecode(path)
    try:
        old = os.stat(path)
    except FileNotFoundError:
        old = None
    # A rename needs only permission to write to the folder. Without this check, it
    # would replace a read-only file, or a device such as /dev/null.
    if old and not (stat.S_ISREG(old.st_mode) and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "Not a writable file", given)
    # Follow links by hand. os.path.realpath would turn a path that cannot name a file,
    # such as "saves/" or "missing/../save", into one that can.
    while os.path.islink(path):
        path = os.path.join(os.path.dirname(path), os.readlink(path))

    temporary = os.path.join(os.path.dirname(path), f".{os.urandom(8).hex()}.tmp")
    # Create it no more open than the old file, in case its mode cannot be set later.
    opener = functools.partial(os.open, mode=old.st_mode & 0o777 if old else 0o666)
    try:
        with open(temporary, "xb", opener=opener) as file:
            if old:
                _copy_permissions(path, temporary, old)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(temporary, path)
    except OSError as error:
        # Name the caller's path in the error, and not the temporary file.
        error.filename = given
        del error.filename2
        raise
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def _rename(temporary: str, path: str) -> None:
    # Windows refuses while either file is open, as in a virus scanner. That soon ends.
    for _ in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return os.replace(temporary, path)
        time.sleep(0.05)
    return os.replace(temporary, path)


def _copy_permissions(path: str, temporary: str, old: os.stat_result) -> None:
    """Copy what we may. Only root may set an owner, and many mounts refuse it all."""
    if sys.platform != "win32":
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.chown(temporary, owner, group)
    # copystat brings any access list too, but stops short if the times are refused.
    for copy in shutil.copystat, shutil.copymode:
        with suppress(OSError):
            copy(path, temporary)
