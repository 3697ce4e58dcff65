"""Directives for what the library itself draws as the manual is built."""

from __future__ import annotations

import contextlib
import doctest
import io
import re
import tempfile
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from cellsolitaire import Rules, Words, svg, variants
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
    """How to play some variants, as `Words.rules` tells it.

    Each line names one and, after that, any other from which to tell its differences.
    """

    has_content = True

    def run(self) -> list[nodes.Node]:
        lines = [".. list-table::", "   :header-rows: 1", ""]
        lines += ["   * - Variant", "     - How to play"]
        for row in self.content:
            rules, *like = map(variants.get, row.split())
            told = _sentences(rules)
            for other in like:
                told = [each for each in told if each not in _sentences(other)]
                told.insert(0, f"*As {other.title}, but:*")
            lines += [f"   * - | {rules.title}", f"       | ``{rules.name}``"]
            lines.append(f"     - {' '.join(told)}")
        return self.parse_text_to_nodes("\n".join(lines))


def _sentences(rules: Rules) -> list[str]:
    return re.split(r"(?<=\.)\s", Words().rules(rules))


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
