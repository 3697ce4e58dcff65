"""What the terminal and desktop games remember between runs.

They share the folder ``~/.cellsolitaire``, or the one that ``CELLSOLITAIRE_HOME``
names. It holds the settings and, for each variant, one game and its statistics.
"""

import json
import os
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from playing import LEVELS

from cellsolitaire import Game, Rules, Stats, UnknownVariantError, formats, variants

T = TypeVar("T")


class Settings(NamedTuple):
    variant: str = "freecell"
    autoplay: bool = True
    winnable: bool = True
    difficulty: str | None = None

    @property
    def deal_kind(self) -> str:
        """Which of `playing.DEAL_KINDS` a new deal is to be."""
        return (self.difficulty or "winnable") if self.winnable else "random"


class Saves:
    """The save folder. If it cannot be used, that is reported and play continues.

    A file that cannot be read is never overwritten, since it may be repairable or in a
    newer format. A game that another window has played is not overwritten either.
    """

    def __init__(self, report: Callable[[str], None]) -> None:
        folder = os.environ.get("CELLSOLITAIRE_HOME")
        self._folder = Path(folder or os.path.expanduser("~/.cellsolitaire"))
        self._report = report
        self._reported: set[object] = set()
        self._saved: dict[str, Any] = {}
        self._unsaved: dict[str, Any] = {}
        self.settings = self._read("settings", _load_settings) or Settings()

    def change(self, **changes: Any) -> None:
        if (settings := self.settings._replace(**changes)) != self.settings:
            self.settings = settings
            self._write("settings", settings, _load_settings, _save_settings)

    def choose_deals(self, kind: str) -> None:
        level = kind if kind in LEVELS else None
        self.change(winnable=kind != "random", difficulty=level)

    def last_variant(self) -> Rules:
        try:
            return variants.get(self.settings.variant)
        except UnknownVariantError:  # Its plug-in has gone, but its save has the rules.
            game = self._read(f"{self.settings.variant}.game", self._load_game)
            return game.rules if game else variants.get(Settings().variant)

    def game(self, rules: Rules) -> Game | None:
        """The latest game of a variant, won or not."""
        return self._read(f"{rules.name}.game", self._load_game)

    def keep(self, game: Game) -> bool:
        """Save a game as its variant's latest, and say whether it reached the disk."""
        self.change(variant=game.rules.name)
        name = f"{game.rules.name}.game"
        return self._write(name, game, self._load_game, formats.save_game)

    def begin(self, game: Game) -> None:
        """Save a new game, and only now record the one that it replaces."""
        old = (self._saved | self._unsaved).get(f"{game.rules.name}.game")
        name = f"{game.rules.name}.stats"
        # If the old game could not be replaced on the disk, a later run will record it.
        # So keep the statistics in memory, or the game would count twice.
        is_replaced = self.keep(game)
        if old:
            stats = self._stats(game.rules).record(old)
            if is_replaced:
                self._write(name, stats, formats.load_stats, formats.save_stats)
            else:
                self._unsaved[name] = stats

    def summary(self, game: Game) -> list[str]:
        """The statistics of a game's variant in words, with that game if it is won."""
        stats = self._stats(game.rules)
        stats = stats.record(game) if game.first_win else stats
        lines = [
            f"Won {stats.won} of {stats.played}.",
            f"Wins in a row: {stats.streak} (best {stats.best_streak}).",
        ]
        if stats.win_rate is not None:
            lines.append(f"Win rate: {stats.win_rate:.0%}.")
        if stats.best_time:
            mean = f" (mean {clock(stats.mean_time)})" if stats.mean_time else ""
            lines.append(f"Best time: {clock(stats.best_time)}{mean}.")
        if stats.fewest_strokes is not None and stats.mean_strokes is not None:
            mean = f"(mean {stats.mean_strokes:.0f})"
            lines.append(f"Fewest strokes: {stats.fewest_strokes} {mean}.")
        if stats.fewest_moves:
            lines.append(f"Fewest moves: {stats.fewest_moves}.")
        return lines

    def _stats(self, rules: Rules) -> Stats:
        return self._read(f"{rules.name}.stats", formats.load_stats) or Stats()

    def _load_game(self, path: Path) -> Game:
        game = formats.load_game(path)
        if self._path(f"{game.rules.name}.game") != path:
            raise ValueError("it holds a game of another variant")
        return game

    def _path(self, name: str) -> Path:
        return self._folder / f"{quote(name, safe='', errors='replace')}.json"

    def _read(self, name: str, load: Callable[[Path], T]) -> T | None:
        if name not in self._unsaved:
            self._saved[name] = self._try(name, load)[0]
        value: T | None = self._unsaved.get(name) or self._saved[name]
        return value

    def _try(self, name: str, load: Callable[[Path], T]) -> tuple[T | None, bool]:
        """What a file holds, and whether it may be replaced."""
        path = self._path(name)
        try:
            return load(path), True
        except (FileNotFoundError, NotADirectoryError):
            return None, True
        except (OSError, ValueError, RecursionError) as error:
            advice = "It is left as it is. Mend or remove it to save there again."
            self._report_once(path, f"Cannot read {path}: {error}. {advice}")
            return None, False

    def _write(
        self,
        name: str,
        value: T,
        load: Callable[[Path], T],
        save: Callable[[T, Path], None],
    ) -> bool:
        self._unsaved[name] = value
        found, may_replace = self._try(name, load)
        if isinstance(found, Game) and not _same_play(found, self._saved.get(name)):
            clash = "Another window has saved this variant, so this game is not saved."
            self._report_once(name, clash)
        elif may_replace:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                save(value, self._path(name))
                self._saved[name] = self._unsaved.pop(name)
            except OSError as error:
                problem = f"Cannot save in {self._folder}: {error.strerror}."
                self._report_once(error.errno, f"{problem} You can still play.")
        return name not in self._unsaved

    def _report_once(self, cause: object, message: str) -> None:
        if cause not in self._reported:
            self._reported.add(cause)
            self._report(message)


def clock(time: timedelta) -> str:
    return "{}:{:02}".format(*divmod(int(time.total_seconds()), 60))


def _same_play(game: Game, other: Game | None) -> bool:
    return other is not None and (game.deal, game.line) == (other.deal, other.line)


def _load_settings(path: Path) -> Settings:
    if not (content := path.read_bytes()):  # A full disk leaves the file empty.
        return Settings()
    match settings := json.loads(content):
        case {"variant": str(variant), "autoplay": bool(on), "winnable": bool(wins)}:
            if (level := settings.get("difficulty")) in (None, *LEVELS):
                return Settings(variant, on, wins, level)
    raise ValueError("these are not the game's settings")


def _save_settings(settings: Settings, path: Path) -> None:
    path.write_text(json.dumps(settings._asdict(), indent=2), encoding="ascii")
