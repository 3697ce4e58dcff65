"""Reading a save's file, and replacing it so that a failure does not damage it."""

import contextlib
import errno
import os
import shutil
import stat
import sys
from typing import TypeAlias

from .documents import MAX_SAVE_SIZE

FilePath: TypeAlias = str | os.PathLike[str]


def file_content(path: FilePath) -> bytes:
    """Read one byte past the size limit, so that a reader can tell it was passed."""
    with open(path, "rb") as file:
        return file.read(MAX_SAVE_SIZE + 1)


def replace_file(path: FilePath, data: bytes) -> None:
    """Write a temporary file beside the path, and then rename it to the path."""
    try:
        _replace(os.fsdecode(path), data)
    except OSError as error:
        if error.errno is None:
            raise
        # Name the caller's path in the error, and not the temporary file.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(path: str, data: bytes) -> None:
    try:
        old = os.stat(path)
    except FileNotFoundError:
        old = None
    # A rename needs only permission to write to the folder. Without this check, it
    # would replace a read-only file, or a device such as /dev/null.
    if old and not (stat.S_ISREG(old.st_mode) and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "Not a writable file")
    # Follow links by hand. os.path.realpath would turn a path that cannot name a file,
    # such as "saves/" or "missing/../save", into one that can.
    while os.path.islink(path):
        path = os.path.join(os.path.dirname(path), os.readlink(path))

    temporary = os.path.join(os.path.dirname(path), f".{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if old:
                _copy_owner(old, file.fileno())
                shutil.copystat(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, path)
    except BaseException:
        with contextlib.suppress(OSError):
            os.unlink(temporary)
        raise


def _copy_owner(old: os.stat_result, descriptor: int) -> None:
    """Copy the group and the owner separately, since only root may set the owner."""
    if sys.platform != "win32":
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with contextlib.suppress(OSError):
                os.fchown(descriptor, owner, group)
