"""Play any variant in a terminal. It needs only cellsolitaire, and saves.py."""

import argparse
import io
import sys
import time
from contextlib import suppress

from saves import Saves, clock, is_in_progress

from cellsolitaire import (
    CellSolitaireError,
    Deal,
    Game,
    Move,
    NoDealFoundError,
    ParseError,
    Rules,
    solver,
    variants,
)

HELP = """\
Send every card home to its foundation, building columns downwards on the way.
A move is where from, then where to. Several may share a line.
  35     column 3 to column 5      3a     column 3 to cell a
  3h     column 3 home             35v2   2 cards, as into an empty column

  u, undo      take back a turn          n, new [NUMBER]        another deal
  r, redo      play it again             restart                this deal afresh
  h, hint      suggest a move            play VARIANT [NUMBER]  change game
  f, finish    send the rest home        variants               list the games
  autoplay     safe cards home: on/off   stats                  your record
  winnable     winnable deals: on/off    q, quit                save and leave"""

OUTLOOKS = {
    solver.Verdict.WINNABLE: "This game can be won.",
    solver.Verdict.UNWINNABLE: "This game cannot be won from here: try undo.",
    solver.Verdict.UNKNOWN: "No win was found in time, but there may be one.",
}


class Terminal:
    """The game on the table, and the commands that act on it."""

    def __init__(self) -> None:
        self.saves = Saves(report=print)
        self.suggested: Move | None = None

    def open(self, rules: Rules, number: int | None) -> None:
        """Resume a variant's game, unless it is won or another deal is asked for."""
        saved = self.saves.game(rules)
        deal = None if number is None else Deal.from_number(rules, number)
        if saved is None or saved.is_won:
            self.start(deal or self.fresh_deal(rules))
        elif deal and deal != saved.deal and may_leave(saved):
            self.start(deal)
        else:
            print("Resuming your game.")
            self.game = saved

    def fresh_deal(self, rules: Rules) -> Deal:
        if self.saves.settings.winnable:
            try:
                return solver.winnable_deal(rules, timeout=10)
            except NoDealFoundError:
                print("No winnable deal turned up, so this one may be lost.")
        return Deal.random(rules)

    def start(self, deal: Deal) -> None:
        self.game = Game(deal, autoplay=self.saves.settings.autoplay)
        self.saves.begin(self.game)

    def run(self) -> None:
        """Take commands until the player quits, saving after each."""
        print("Type a move such as 3a (column 3 to cell a), or help.")
        self.show()
        try:
            while (words := self.ask()) not in (["q"], ["quit"], ["exit"]):
                before = self.game
                try:
                    self.obey(words)
                except CellSolitaireError as error:
                    complaint = str(error)
                    if isinstance(error, ParseError):
                        complaint += ". Type help for the commands."
                else:
                    complaint = ""
                if self.game is not before:
                    self.saves.keep(self.game)
                    self.show()
                if complaint:
                    print(complaint)
        except (EOFError, KeyboardInterrupt):
            print()
        print("Saved." if self.saves.keep(self.game) else "This game was not saved.")

    def ask(self) -> list[str]:
        """Read a command. The clock runs while the player thinks."""
        asked = time.monotonic()
        try:
            return input("> ").lower().split()
        finally:
            if not self.game.is_won:
                self.game = self.game.tick(time.monotonic() - asked)

    def obey(self, words: list[str]) -> None:
        game, suggested, self.suggested = self.game, self.suggested, None
        match words:
            case [] if suggested:
                self.game = game.play(suggested)
            case []:
                self.show()
            case ["u" | "undo"]:
                self.update(game.undo(), "There is nothing to undo.")
            case ["r" | "redo"]:
                self.update(game.redo(), "There is nothing to redo.")
            case ["f" | "finish"]:
                self.update(game.finish(), "The cards cannot all go straight home.")
            case ["h" | "hint"]:
                self.hint()
            case ["autoplay" | "auto"]:
                self.game = game.with_autoplay(not game.autoplay)
                self.saves.change(autoplay=self.game.autoplay)
                print(f"Autoplay is {'on' if self.game.autoplay else 'off'}.")
            case ["winnable"]:
                self.saves.change(winnable=not self.saves.settings.winnable)
                kind = "winnable" if self.saves.settings.winnable else "left to chance"
                print(f"New deals will be {kind}.")
            case ["restart"]:
                self.replace(game.deal)
            case ["n" | "new"]:
                self.replace(None)
            case ["n" | "new", number] if is_number(number):
                self.replace(Deal.from_number(game.rules, int(number)))
            case ["play", *name, number] if name and is_number(number):
                self.switch(" ".join(name), int(number))
            case ["play", *name] if name:
                self.switch(" ".join(name), None)
            case ["play" | "variants"]:
                print("Type play and one of:", *variants.names(), sep="\n  ")
            case ["n" | "new", *_]:
                print("Type new, new NUMBER, or play VARIANT for another game.")
            case ["stats"]:
                print(*self.saves.summary(game))
            case ["?" | "help"]:
                print(HELP)
                print(f"\nIn this game, build down {game.rules.build.label}.")
            case _:
                for word in words:
                    self.game = self.game.play(word)

    def update(self, game: Game, if_unchanged: str) -> None:
        if game is self.game:
            print(if_unchanged)
        self.game = game

    def replace(self, deal: Deal | None) -> None:
        if may_leave(self.game):
            self.saves.keep(self.game)
            self.start(deal or self.fresh_deal(self.game.rules))

    def switch(self, name: str, number: int | None) -> None:
        rules = variants.get(name)
        self.saves.keep(self.game)
        self.open(rules, number)

    def hint(self) -> None:
        hint = solver.hint(self.game, timeout=10)
        self.suggested = hint.move
        if hint.move is None:
            print("There is no move to make.")
        else:
            card = self.game.position.cards_for(hint.move)[0]
            print(
                OUTLOOKS[hint.verdict], f"Hint: {hint.move} ({card}). Enter plays it."
            )

    def show(self) -> None:
        game = self.game
        print(f"\n{game}\n")
        if game.is_won:
            print(f"You won in {clock(game.elapsed)}! Type new for another deal.")
            print(*self.saves.summary(game))
        elif game.can_finish:
            print("Every card can go home: type finish.")
        elif game.is_stuck:
            print("No move is left: type undo, restart or new.")


def is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 100


def may_leave(game: Game) -> bool:
    if not is_in_progress(game):
        return True
    cost = "win" if game.can_finish else "loss"
    question = f"Give up your game in progress? It counts as a {cost}."
    if input(f"{question} [y/N] ").strip().lower() in ("y", "yes"):
        return True
    print("Kept.")
    return False


def main(argv: list[str] | None = None) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    parser = argparse.ArgumentParser(description="Play solitaire in a terminal.")
    parser.add_argument("variant", nargs="?", help="such as penguin; else the last one")
    parser.add_argument("number", nargs="?", type=int, help="the deal to play")
    arguments = parser.parse_args(argv)
    terminal = Terminal()
    with suppress(EOFError, KeyboardInterrupt):
        try:
            rules = variants.get(arguments.variant or terminal.saves.last_variant())
            terminal.open(rules, arguments.number)
        except CellSolitaireError as error:
            parser.error(str(error))
        terminal.run()


if __name__ == "__main__":
    main()
