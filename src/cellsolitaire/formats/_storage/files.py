"""Replacing a file so that a failure leaves the old one whole."""

import contextlib
import errno
import os
import shutil
import stat
import sys
from typing import TypeAlias

FilePath: TypeAlias = str | os.PathLike[str]


def replace_file(path: FilePath, data: bytes) -> None:
    try:
        _replace(os.fsdecode(path), data)
    except OSError as error:
        if error.errno is None:
            raise
        # The caller knows nothing of the temporary file.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(path: str, data: bytes) -> None:
    try:
        old = os.stat(path)
    except FileNotFoundError:
        old = None
    # A rename asks only the folder's leave, and would do away with a device too.
    if old and not (stat.S_ISREG(old.st_mode) and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "Not a writable file")
    # Not realpath, which tidies away the "/" or ".." that makes a path no file's.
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
    """Only root may give a file away, but anyone may give it to a group of theirs."""
    if sys.platform != "win32":
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with contextlib.suppress(OSError):
                os.fchown(descriptor, owner, group)
