"""How the terminal and desktop games resume, start and replace a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

import playing
from saves import Saves

from cellsolitaire import Deal, Game, Rules, Stats


class FrontEnd(ABC):
    """Decides which game is on the table. A subclass shows it and asks the player."""

    saves: Saves
    game: Game

    @abstractmethod
    def lay_out(self, game: Game, news: str) -> None:
        """Make this `self.game`, and tell the player the news, if there is any."""

    @abstractmethod
    def find_deal(self, rules: Rules) -> None:
        """Look for a new deal of the kind in the settings, and pass it to `begin`."""

    @abstractmethod
    def confirm_leaving(self, warning: str, leave: Callable[[], None]) -> None:
        """Ask whether to give up the game in progress, and call `leave` if so."""

    def open(self, rules: Rules, deal: Deal | None = None) -> None:
        """Resume a variant's game, unless it is won or another deal is asked for."""
        saved = self.saves.game(rules)
        if saved is None or saved.is_won:
            self.start(rules, deal)
        elif deal in (None, saved.deal):
            self.lay_out(saved, "Resuming your game.")
        else:
            self.lay_out(saved, "")
            self.replace(deal)

    def switch(self, rules: Rules, deal: Deal | None = None) -> None:
        """Save this game, and open another variant's."""
        self.saves.keep(self.game)
        self.open(rules, deal)

    def replace(self, deal: Deal | None = None) -> None:
        """Start another game of this variant, asking first if one is in progress."""
        self.saves.keep(self.game)
        start = partial(self.start, self.game.rules, deal)
        if playing.is_in_progress(self.game):
            result = "win" if Stats().record(self.game).won else "loss"
            self.confirm_leaving(f"It counts as a {result}.", start)
        else:
            start()

    def start(self, rules: Rules, deal: Deal | None) -> None:
        if deal:
            self.begin(deal, "")
        else:
            self.find_deal(rules)

    def begin(self, deal: Deal, news: str) -> None:
        game = Game(deal, autoplay=self.saves.settings.autoplay)
        self.saves.begin(game)
        self.lay_out(game, news)
