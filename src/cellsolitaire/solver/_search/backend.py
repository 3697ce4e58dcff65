"""The choice between the compiled search and the one in Python."""

import importlib.util
import os
from typing import Final, Literal

# Python is used only if the kernel was not built. One that fails to load is an error.
_IS_PURE = os.environ.get("CELLSOLITAIRE_PURE", "0") not in ("", "0") or (
    importlib.util.find_spec(".kernel._kernel", __package__) is None
)
BACKEND: Final[Literal["c", "python"]] = "python" if _IS_PURE else "c"

if _IS_PURE:
    from .python.search import search
else:
    from .kernel.binding import search

__all__ = ["BACKEND", "search"]
