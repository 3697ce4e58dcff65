"""Loading variants from installed packages. A broken one is skipped with a warning."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

from ._quoting import printable, quoted
from ._rules import Rules

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_GROUP = "cellsolitaire.variants"

# The entry points not yet loaded, by name and value; None before the first search.
# There is no lock, because holding one during an import could deadlock with another
# thread that imports the same plug-in. Loading a plug-in twice is harmless.
_waiting: dict[tuple[str, str], EntryPoint] | None = None


def load_plug_ins(register: Callable[[Rules], None]) -> None:
    global _waiting
    faults: list[str] = []
    if _waiting is None:
        _waiting = _offered(faults)
    # This can be re-entered: a plug-in may call variants.get() while it is imported.
    for key in sorted(_waiting):
        if (entry := _waiting.get(key)) is None:
            continue
        try:
            register(_loaded(entry))
        except (Exception, SystemExit) as error:
            if _is_importing_any(list(_waiting)):
                continue
            if _waiting.pop(key, None) is not None:
                faults.append(f"skipped the plug-in {quoted(entry.name)}: {error!r}")
        else:
            _waiting.pop(key, None)
    # Warn last, so that the good plug-ins are loaded even where warnings are errors.
    for fault in faults:
        warnings.warn(printable(fault), RuntimeWarning, stacklevel=3)


def _offered(faults: list[str]) -> dict[tuple[str, str], EntryPoint]:
    # Importing this takes longer than importing the whole library.
    from importlib.metadata import distributions

    offered: dict[tuple[str, str], EntryPoint] = {}
    packages = set()
    # `entry_points()` would raise for all packages if one had a malformed file.
    for package in distributions():
        try:
            if _GROUP not in (package.read_text("entry_points.txt") or ""):
                continue
            # Of two copies on the path, only the first can be imported.
            if package.name not in packages:
                packages.add(package.name)
                entries = package.entry_points.select(group=_GROUP)
                offered |= {(entry.name, entry.value): entry for entry in entries}
        except Exception as error:
            place = package.locate_file("")
            faults.append(f"skipped the plug-ins of a package in {place}: {error!r}")
    return offered


def _loaded(entry: EntryPoint) -> Rules:
    if not entry.pattern.match(entry.value):
        raise ValueError(f"{quoted(entry.value)} is not of the form module:object")
    rules: Rules = entry.load()
    return rules


def _is_importing_any(keys: list[tuple[str, str]]) -> bool:
    """Whether one of these plug-ins is half imported, further up the call stack.

    If so, a failure may only mean that its rules are not defined yet: try again later.
    """
    import traceback

    importing = {
        frame.f_globals.get("__name__")
        for frame, _ in traceback.walk_stack(None)
        if frame.f_code.co_name == "<module>"
    }
    modules = (value.partition(":")[0].strip() for _, value in keys)
    return any(
        f"{module}.".startswith(f"{name}.") for module in modules for name in importing
    )
