"""Directives for what the library itself draws as the manual is built."""

from __future__ import annotations

import contextlib
import doctest
import io
import tempfile
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from cellsolitaire import Rules, Spaces, svg, variants
from cellsolitaire._cli import main


class Board(SphinxDirective):
    """A picture. The argument is what to pass `svg.board` after the examples above."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        page = Path(self.get_source_info()[0]).read_text(encoding="utf-8")
        above = "\n".join(page.splitlines()[: self.lineno - 1])
        names: dict[str, Any] = {"board": svg.board}
        with (
            tempfile.TemporaryDirectory() as folder,
            contextlib.chdir(folder),
            contextlib.redirect_stdout(io.StringIO()),
        ):
            for example in doctest.DocTestParser().get_examples(above):
                if example.exc_msg is None:
                    exec(example.source, names)
        picture = eval(f"board({self.arguments[0]})", names)
        return [nodes.raw("", f'<div class="board">{picture}</div>', format="html")]


class VariantsTable(SphinxDirective):
    """Every built-in variant, read from its `Rules`."""

    def run(self) -> list[nodes.Node]:
        rows = [_facts(r) for r in vars(variants).values() if isinstance(r, Rules)]
        lines = [".. list-table::", "   :header-rows: 1", ""]
        for row in (rows[0].keys(), *(row.values() for row in rows)):
            lines.append("   * - " + "\n     - ".join(row))
        return self.parse_text_to_nodes("\n".join(lines))


def _facts(rules: Rules) -> dict[str, str]:
    filled = f" ({len(rules.filled_cells)} filled)" if rules.filled_cells else ""
    top_rank = "the rank below the beak" if rules.has_beak else "a king"
    takes = {Spaces.ANY: "anything", Spaces.TOP_RANK: top_rank, Spaces.NONE: "nothing"}
    return {
        "Variant": f"| {rules.title}\n       | ``{rules.name}``",
        "Columns": str(rules.columns),
        "Cells": f"{rules.cells}{filled}",
        "Build": rules.build.label,
        "A space takes": takes[rules.spaces],
        "Runs": f":attr:`~cellsolitaire.Runs.{rules.runs.name}`",
    }


class CommandHelp(SphinxDirective):
    """What one of the commands prints for ``--help``."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        with (
            contextlib.redirect_stdout(io.StringIO()) as written,
            contextlib.suppress(SystemExit),
        ):
            main([self.arguments[0], "--help"])
        text = written.getvalue().strip()
        if not text:
            raise self.error(f"there is no command {self.arguments[0]}")
        return [nodes.literal_block(text, text, language="text")]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("board", Board)
    app.add_directive("variants-table", VariantsTable)
    app.add_directive("command-help", CommandHelp)
    return {"parallel_read_safe": True}
