"""Small charts of what benchmarks/spread.py measured, in the theme's own colours."""

from __future__ import annotations

import json
import statistics
from collections import Counter
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from cellsolitaire import variants

DATA = Path(__file__).with_name("spread.json")
WIDTH, LABELS = 480, 135
INK, FAINT = "var(--color-brand-primary)", "var(--color-foreground-secondary)"

Spreads = dict[str, Any]


def text(
    x: float, y: float, words: str, fill: str = "currentColor", **more: str
) -> str:
    rest = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in more.items())
    return f'<text x="{x:.1f}" y="{y}" fill="{fill}"{rest}>{escape(words)}</text>'


def bar(x: float, y: float, width: float, height: float, opacity: float = 1) -> str:
    box = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect {box} fill="{INK}" opacity="{opacity}"/>'


def picture(height: int, label: str, shapes: list[str]) -> str:
    return (
        f'<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{escape(label)}" '
        f'font-size="13" style="display: block; max-width: {WIDTH * 1.2:.0f}px">'
        f"{''.join(shapes)}</svg>"
    )


def difficulty_chart(spreads: Spreads) -> str:
    """A row for each game, with a bar for its share of deals at each level."""
    row, shapes, said = 38, [], []
    for at, (name, spread) in enumerate(spreads.items()):
        title, counts = variants.get(name).title, spread["difficulty"]["levels"]
        y, column = 40 + at * row, (WIDTH - LABELS) / len(counts)
        shapes.append(text(0, y + 6, title))
        said.append(f"{title}:")
        for index, (level, count) in enumerate(counts.items()):
            x, share = LABELS + index * column, count / sum(counts.values())
            if not at:
                shapes.append(text(x, 14, level.capitalize(), font_weight="bold"))
            shapes.append(text(x, y, f"{share:.1%}", FAINT))
            shapes.append(bar(x, y + 5, column - 12, 8, 0.15))
            shapes.append(bar(x, y + 5, (column - 12) * share, 8))
            said.append(f"{share:.1%} {level};")
    return picture(24 + row * len(spreads), " ".join(said), shapes)


def par_chart(spreads: Spreads) -> str:
    """A histogram for each game, all on one scale. What is not proved is pale."""
    games = {
        variants.get(name).title: [
            Counter({int(strokes): n for strokes, n in spread["par"][kind].items()})
            for kind in ("proved", "unproved")
        ]
        for name, spread in spreads.items()
    }
    totals = [proved + unproved for proved, unproved in games.values()]
    first, last = min(map(min, totals)), max(map(max, totals))
    row, step = 60, (WIDTH - LABELS) / (last - first + 1)
    scale = (row - 10) / max(max(each.values()) / each.total() for each in totals)

    def histogram(proved: Counter[int], total: Counter[int], y: int) -> Iterator[str]:
        yield bar(LABELS, y, WIDTH - LABELS, 1, 0.4)
        for counts, opacity in ((total, 0.35), (proved, 1)):
            for strokes, count in counts.items():
                x, height = (
                    LABELS + (strokes - first) * step,
                    count / total.total() * scale,
                )
                yield bar(x + 0.5, y - height, step - 1, height, opacity)

    shapes, said = [], []
    for at, (title, (proved, unproved)) in enumerate(games.items(), 1):
        total = proved + unproved
        median = statistics.median_low(total.elements())
        summary = f"{min(total)} to {max(total)}, median {median}"
        shapes += text(0, at * row - 18, title), text(0, at * row - 2, summary, FAINT)
        shapes += histogram(proved, total, at * row)
        said.append(f"{title}: {summary} strokes.")
    axis = row * len(games) + 18
    shapes.append(text(WIDTH, axis + 18, "strokes", FAINT, text_anchor="end"))
    for strokes in range(first + 1, last):
        if not strokes % 10:
            x = LABELS + (strokes - first + 0.5) * step
            shapes.append(text(x, axis, str(strokes), text_anchor="middle"))
    return picture(axis + 24, " ".join(said), shapes)


class Spread(SphinxDirective):
    """The five games' spread of ``difficulty`` or of ``par``."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        charts = {"difficulty": difficulty_chart, "par": par_chart}
        if self.arguments[0] not in charts:
            raise self.error(f"the charts are {' and '.join(charts)}")
        self.env.note_dependency(DATA)
        chart = charts[self.arguments[0]](json.loads(DATA.read_text(encoding="utf-8")))
        return [nodes.raw("", f"<p>{chart}</p>", format="html")]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("spread", Spread)
    return {"parallel_read_safe": True}
