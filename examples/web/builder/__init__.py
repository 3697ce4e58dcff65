"""The steps of build.py. Each step returns files in memory, and writes nothing."""

from pathlib import Path
from typing import TypeAlias

WEB = Path(__file__).resolve().parent.parent

# The contents of files, by their paths, such as "text/en.json".
Files: TypeAlias = dict[str, bytes]


class BuildError(Exception):
    """Why the site cannot be written, and what to do about it."""


def read_files(folder: Path, *patterns: str) -> Files:
    """The files that match, in a folder and its sub-folders, except hidden files."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for pattern in patterns
        for path in folder.rglob(pattern)
        if path.is_file() and not path.name.startswith(".")
    }


def inside(folder: str, files: Files) -> Files:
    """The same files, moved into a folder."""
    return {f"{folder}/{name}": content for name, content in files.items()}
