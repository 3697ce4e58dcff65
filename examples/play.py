"""Play any variant in a terminal. It needs cellsolitaire, and the files beside it."""

import argparse
import errno
import io
import os
import sys
import textwrap
import time
from collections.abc import Callable
from contextlib import suppress

import coach
import playing
from front_end import FrontEnd
from saves import Saves, clock

from cellsolitaire import (
    CellSolitaireError,
    Deal,
    Game,
    Move,
    ParseError,
    Rules,
    solver,
    variants,
)

HELP = """\
A move is where from, then where to. Several may share a line.
  35     column 3 to column 5      3a     column 3 to cell a
  3h     column 3 home             35v2   2 cards, as into an empty column
  3-12   column 3 to column 12     hs3    the top spade at home to column 3

  u, undo      take back a turn          n, new [NUMBER]        another deal
  r, redo      play it again             new easy|medium|hard   deals of one level
  h, hint      suggest a move            new winnable|random    any level; any deal
  back         to where it could be won  restart                this deal afresh
  f, finish    send the rest home        play VARIANT [NUMBER]  change game
  autoplay     autoplay: on/off          variants               list the games
  winnable     winnable deals: on/off    stats                  your record
  m, mistakes  review your moves         rules                  how to play
  q, quit      save and leave"""


class Terminal(FrontEnd):
    """The game on the table, and the commands that act on it."""

    def __init__(self) -> None:
        self.saves = Saves(report=print)
        self.suggested: Move | None = None

    def lay_out(self, game: Game, news: str) -> None:
        self.game = game
        if news:
            print(news)

    def find_deal(self, rules: Rules) -> None:
        self.begin(*coach.new_deal(rules, self.saves.settings.deal_kind))

    def confirm_leaving(self, warning: str, leave: Callable[[], None]) -> None:
        answer = input(f"Give up your game in progress? {warning} [y/N] ")
        if answer.strip().lower() in ("y", "yes"):
            leave()
        else:
            print("Kept.")

    def run(self) -> None:
        """Take commands until the player quits, saving after each."""
        print("Type a move such as 3a (column 3 to cell a), rules or help.")
        try:
            self.show()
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
        finally:
            is_saved = self.saves.keep(self.game)
        print("Saved." if is_saved else "This game was not saved.")

    def ask(self) -> list[str]:
        """Read a command. The clock runs while the player thinks."""
        asked = time.monotonic()
        try:
            return input("> ").lower().split()
        finally:
            self.game = playing.tick(self.game, time.monotonic() - asked)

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
            case ["m" | "mistakes" | "review"]:
                lines = coach.mistakes(game, solver.Deadline(playing.SECONDS))
                print(*map(wrapped, lines), sep="\n")
            case ["back"]:
                self.game, news = coach.gone_back(game, playing.way_back(game))
                print(news)
            case ["autoplay" | "auto"]:
                self.game = game.with_autoplay(not game.autoplay)
                self.saves.change(autoplay=self.game.autoplay)
                print(f"Autoplay is {'on' if self.game.autoplay else 'off'}.")
            case ["winnable"]:
                self.saves.change(winnable=not self.saves.settings.winnable)
                print(f"New deals will be {self.saves.settings.deal_kind}.")
            case ["restart"]:
                self.replace(game.deal)
            case ["n" | "new"]:
                self.replace()
            case ["n" | "new", kind] if kind in playing.deal_kinds(game.rules):
                self.saves.choose_deals(kind)
                self.replace()
            case ["n" | "new", number] if is_number(number):
                self.replace(Deal.from_number(game.rules, int(number)))
            case ["play", *name, number] if name and is_number(number):
                deal = Deal.from_number(" ".join(name), int(number))
                self.switch(deal.rules, deal)
            case ["play", *name] if name:
                self.switch(variants.get(" ".join(name)))
            case ["play" | "variants"]:
                print("Type play and one of:", *variants.names(), sep="\n  ")
            case ["n" | "new", *_]:
                kinds = ", ".join(playing.deal_kinds(game.rules))
                print(f"In this game, new takes a deal's number or one of: {kinds}.")
            case ["stats"]:
                print(*self.saves.summary(game))
            case ["?" | "help"]:
                print(HELP)
            case ["rules"]:
                for paragraph in coach.WORDS.rules(game.rules).splitlines():
                    print(wrapped(paragraph), end="\n\n")
            case _:
                for word in words:
                    self.game = self.game.play(word)

    def update(self, game: Game, if_unchanged: str) -> None:
        if game is self.game:
            print(if_unchanged)
        self.game = game

    def hint(self) -> None:
        hint = solver.hint(self.game, timeout=playing.SECONDS)
        self.suggested = hint.move
        if hint.move:
            # `describe` gives the verdict itself, unless there is a winning line.
            verdict = f"{hint.verdict.describe(coach.WORDS)} " if hint.moves else ""
            print(f"{verdict}Hint: {hint.move}. Enter plays it.")
        print(wrapped(hint.describe(coach.WORDS)))
        if hint.verdict is solver.Verdict.UNWINNABLE and self.game.can_undo:
            print("Type back to return to where it could be won.")

    def show(self) -> None:
        game = self.game
        print(f"\n{game}\n")
        if game.is_won:
            print(f"You won in {clock(game.elapsed)}!")
            print(coach.against_par(game, solver.Deadline(coach.SECONDS_FOR_PAR)))
            print(*self.saves.summary(game))
            print("Type mistakes to review your moves, or new for another deal.")
        elif game.can_finish:
            print("The rest plays itself: type finish.")
        elif game.is_stuck:
            print("No move is left: type undo, back, mistakes, restart or new.")


def wrapped(text: str) -> str:
    return textwrap.fill(text, 79)


def is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 100


def play(argv: list[str] | None) -> None:
    parser = argparse.ArgumentParser(description="Play solitaire in a terminal.")
    parser.add_argument("variant", nargs="?", help="such as penguin; else the last one")
    parser.add_argument("number", nargs="?", type=int, help="the deal to play")
    arguments = parser.parse_args(argv)
    terminal = Terminal()
    with suppress(EOFError, KeyboardInterrupt):
        try:
            rules = variants.get(arguments.variant or terminal.saves.last_variant())
            number = arguments.number
            deal = None if number is None else Deal.from_number(rules, number)
            terminal.open(rules, deal)
        except CellSolitaireError as error:
            parser.error(str(error))
        terminal.run()


def main(argv: list[str] | None = None) -> None:
    for stream in (sys.stdin, sys.stdout):
        if stream is None:
            sys.exit("The game needs its input and its output open.")
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            play(argv)
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
            raise
        # Nobody is reading. Python flushes once more as it exits, so let that succeed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


if __name__ == "__main__":
    main()
