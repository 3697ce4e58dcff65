"""How JavaScript calls Python: by name, with JSON both ways."""

import json
import pkgutil
from collections.abc import Callable

from cellsolitaire import CellSolitaireError


def connect(name: str) -> Callable[[str, str], str]:
    """A way to call the functions of a ``module``, or of a ``module:object``."""
    functions = pkgutil.resolve_name(name)

    def answer(function: str, arguments: str) -> str:
        try:
            result = getattr(functions, function)(*json.loads(arguments))
        except CellSolitaireError as error:
            return json.dumps({"refused": str(error)})
        return json.dumps({"result": result})

    return answer
