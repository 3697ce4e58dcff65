"""Loading variants from installed packages."""

from __future__ import annotations

import functools
from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING

from ._quoting import printable, quoted
from ._rules import Rules

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_GROUP = "cellsolitaire.variants"


def load_plug_ins(register: Callable[[Rules], None]) -> list[str]:
    """Register every plug-in that loads, and say what is wrong with each of the others.

    A failure is not remembered, because it may pass: a plug-in that looks up a variant
    while it is being imported gets here before its own rules are defined.
    """
    entries, unreadable = _offered()
    faults = [*unreadable]
    for entry in entries:
        try:
            register(entry.load())
        except (Exception, SystemExit) as error:
            faults.append(f"the plug-in {quoted(entry.value)}: {error!r}")
    return [printable(f"skipped {fault}") for fault in faults]


@functools.cache
def _offered() -> tuple[list[EntryPoint], list[str]]:
    # Importing this takes longer than importing the whole library.
    from importlib.metadata import distributions

    by_package: dict[str, list[EntryPoint]] = {}
    faults = []
    # `entry_points()` would raise for all packages if one had a malformed file.
    for package in distributions():
        try:
            if _GROUP in (package.read_text("entry_points.txt") or ""):
                # Of two copies on the path, only the first can be imported.
                entries = package.entry_points.select(group=_GROUP)
                by_package.setdefault(package.name, [*entries])
        except Exception as error:
            faults.append(f"a package in {package.locate_file('')}: {error!r}")
    return sorted(chain(*by_package.values()), key=lambda entry: entry.name), faults
