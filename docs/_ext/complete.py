"""Warn of any public name that the reference leaves out."""

from __future__ import annotations

from collections.abc import Iterator

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

import cellsolitaire
from cellsolitaire import formats, solver, svg, variants


def public_names() -> Iterator[str]:
    for module in (cellsolitaire, formats, solver, svg, variants):
        for name in module.__all__:
            yield f"{module.__name__}.{name}"
            if isinstance(kind := getattr(module, name), type):
                members = {*vars(kind), *kind.__annotations__}
                yield from (f"{module.__name__}.{name}.{each}" for each in members)


def check(app: Sphinx, env: BuildEnvironment) -> None:
    documented = env.domains.python_domain.objects
    for name in sorted(public_names()):
        if name not in documented and "._" not in name:
            logging.getLogger(__name__).warning("%s is not in the reference", name)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("env-check-consistency", check)
    return {"parallel_read_safe": True}
