"""Play any variant in a window. It needs pygame-ce, and the files beside it.

Drag a card, or click it to send it to the likeliest place. A button's first letter is
its key, but for Restart, which is F5, and Rules, which is F1. W switches winnable deals
on and off, Ctrl-Z and Ctrl-Y undo and redo, and Escape closes a dialog.
"""

import argparse
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

import coach
import desktop_widgets as widgets
import playing
import pygame
from desktop_view import Table
from desktop_widgets import Button, Dialog
from front_end import FrontEnd
from pygame import Rect, Vector2
from saves import Saves, clock

from cellsolitaire import (
    Card,
    CellSolitaireError,
    Deal,
    Game,
    Move,
    Position,
    Rules,
    solver,
    variants,
)

T = TypeVar("T")

DOUBLE_CLICK_SECONDS = 0.3
SLIP_PIXELS = 6  # A press that moves less than this is a click, and not a drag.
MISTAKES_SHOWN = 8


class Desktop(FrontEnd):
    """The window: events become calls to the library, and its answers are drawn."""

    def __init__(self, variant: str | None = None, number: int | None = None) -> None:
        self.dialogs: list[Dialog] = []
        self.saves = Saves(report=self.report)
        rules = variants.get(variant or self.saves.last_variant())
        deal = None if number is None else Deal.from_number(rules, number)

        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("Cell Solitaire")
        self.screen = pygame.display.set_mode((1060, 740), pygame.RESIZABLE)
        self.buttons: list[tuple[Rect, Button]] = []
        self.answers: SimpleQueue[Callable[[], None]] = SimpleQueue()
        # The searches under way, each with the position that it is about.
        self.searches: dict[solver.Deadline, Position] = {}
        self.pressed_at = Vector2()
        self.since_tap = DOUBLE_CLICK_SECONDS
        self.open(rules, deal)

    # Starting games

    def lay_out(self, game: Game, news: str) -> None:
        self.game, self.is_dealing = game, False
        self.table = Table(game.position, self.table_area())
        self.held: tuple[Card, ...] = ()
        self.hinted: Move | None = None
        self.say(self.outlook() or news or "Drag a card, or click it.")

    def find_deal(self, rules: Rules) -> None:
        kind = self.saves.settings.deal_kind
        if kind == "random":
            self.begin(Deal.random(rules), "")
            return
        # Until the deal is found, any game will do to draw the empty piles.
        self.lay_out(Game.new(rules), "Looking for a deal...")
        self.is_dealing = True
        self.search(lambda _: coach.new_deal(rules, kind), lambda d: self.begin(*d))

    def confirm_leaving(self, warning: str, leave: Callable[[], None]) -> None:
        choices = Button("Give it up", leave), Button("Keep playing")
        self.tell("Leave this game?", warning, *choices)

    def search(
        self,
        work: Callable[[solver.Deadline], T],
        then: Callable[[T], None],
        seconds: float = playing.SECONDS,
    ) -> None:
        """Work on another thread, and pass its answer on unless it is called off."""
        deadline = solver.Deadline(seconds)

        def finish(answer: T) -> None:
            if self.searches.pop(deadline, None) is self.game.position:
                then(answer)

        def run() -> None:
            self.answers.put(partial(finish, work(deadline)))

        self.searches[deadline] = self.game.position
        threading.Thread(target=run, daemon=True).start()

    def call_off_searches(self) -> None:
        """Stop every search whose answer is of no use, because a card has moved."""
        for deadline, position in list(self.searches.items()):
            if position is not self.game.position:
                deadline.cancel()
                del self.searches[deadline]

    # Playing

    def change(self, game: Game, *, is_dragged: bool = False) -> None:
        before = self.game.position
        self.table.skip()
        self.table.animate(playing.frames(before, game, is_dragged=is_dragged))
        self.game, self.held, self.hinted = game, (), None
        self.say(self.outlook())
        self.saves.keep(game)
        if game.is_won and not before.is_won:
            self.congratulate()

    def congratulate(self) -> None:
        text = "\n".join([self.score(), "{}\n", *self.saves.summary(self.game)])
        review = Button("Mistakes", self.review, self.game.move_count > 0)
        choices = Button("New deal", self.replace), review, Button("Close")
        dialog = self.tell("You won!", text.format("Looking for par..."), *choices)

        def show(strokes: str) -> None:
            dialog.text = text.format(strokes)

        self.search(partial(coach.against_par, self.game), show, coach.SECONDS_FOR_PAR)

    def pick_up(self, point: tuple[int, int]) -> None:
        self.table.skip()
        position, card = self.game.position, self.table.card_at(point)
        is_repeat = self.pressed_at.distance_to(point) < SLIP_PIXELS
        if card is None or (is_repeat and self.since_tap < DOUBLE_CLICK_SECONDS):
            return
        lift = playing.lift(position, card)
        if card in position.movable_cards():
            self.held, self.hinted = position.cards_for(lift), None
            self.pressed_at = Vector2(point)
            self.say(self.outlook())
        else:
            self.say(str(position.why_not(lift)), widgets.CORAL)

    def drag(self, point: tuple[int, int]) -> None:
        shift = point - self.pressed_at
        for card in self.held:
            self.table.at[card] = shift + self.table.places[card].topleft

    def dragged_move(self) -> Move | None:
        """What letting go would mean: a legal move if the card touches one's pile."""
        card = self.held[0]
        return playing.drop(self.game.position, card, self.table.piles_under(card))

    def put_down(self, point: tuple[int, int]) -> None:
        self.drag(point)
        is_tap = self.pressed_at.distance_to(point) < SLIP_PIXELS
        position, card = self.game.position, self.held[0]
        tapped = position.tap(card, careful=True) or position.blocked_move(card)
        move = tapped if is_tap else self.dragged_move()
        self.held = ()
        if is_tap:
            self.since_tap = 0
        if move is None:
            self.say("That card has nowhere to go." if is_tap else "", widgets.CORAL)
        elif refusal := position.why_not(move):
            self.say(refusal.message, widgets.CORAL)
        else:
            self.change(self.game.play(move), is_dragged=not is_tap)

    def hint(self) -> None:
        self.say("Thinking...")
        game = self.game
        self.search(lambda limit: solver.hint(game, timeout=limit), self.show_hint)

    def show_hint(self, hint: solver.Hint) -> None:
        self.table.skip()
        self.hinted = hint.move
        self.say(hint.describe(coach.WORDS), widgets.GOLD)
        if hint.verdict is solver.Verdict.UNWINNABLE and self.game.can_undo:
            choices = Button("Go back", self.go_back), Button("Keep playing")
            self.tell("No win from here", "Go back to where there was one?", *choices)

    def review(self) -> None:
        def show(lines: list[str]) -> None:
            self.say(self.outlook())
            self.tell("Your mistakes", "\n\n".join(lines))

        self.say("Reviewing your moves...")
        self.search(partial(coach.mistakes, self.game, most=MISTAKES_SHOWN), show)

    def go_back(self) -> None:
        def show(way: playing.WayBack | None) -> None:
            game, news = coach.gone_back(self.game, way)
            self.change(game)
            self.say(news, widgets.GOLD)

        self.say("Looking back...")
        self.search(partial(playing.way_back, self.game), show)

    def toggle_autoplay(self) -> None:
        self.saves.change(autoplay=not self.game.autoplay)
        self.change(self.game.with_autoplay(not self.game.autoplay))

    def toggle_winnable(self) -> None:
        self.saves.change(winnable=not self.saves.settings.winnable)

    def deal(self, kind: str) -> None:
        self.saves.choose_deals(kind)
        self.replace()

    # Talking to the player

    def say(self, message: str, color: str = widgets.CHALK) -> None:
        self.message, self.message_color = message, color

    def tell(self, title: str, text: str, *choices: Button) -> Dialog:
        self.dialogs.append(Dialog(title, text, choices or (Button("Close"),)))
        return self.dialogs[-1]

    def report(self, trouble: str) -> None:
        self.tell("Trouble with a save", trouble)

    def outlook(self) -> str:
        if self.game.can_finish:
            return "You won!" if self.game.is_won else "The rest plays itself: Finish."
        return "No move is left. Undo, or start again." if self.game.is_stuck else ""

    def score(self) -> str:
        game = self.game
        return f"Moves {game.move_count}    Time {clock(game.elapsed)}"

    def choose_variant(self) -> None:
        choices = [
            Button(
                each.title, partial(self.switch, each), True, each == self.game.rules
            )
            for each in map(variants.get, variants.names())
        ]
        text = "Each keeps its own game in progress."
        self.tell("Games", text, *choices, Button("Close"))

    def choose_deals(self) -> None:
        chosen = self.saves.settings.deal_kind
        choices = [
            Button(kind.capitalize(), partial(self.deal, kind), True, kind == chosen)
            for kind in playing.deal_kinds(self.game.rules)
        ]
        self.tell("Deals", "Choose the kind of new deals.", *choices, Button("Close"))

    def show_rules(self) -> None:
        self.tell(self.game.rules.title, coach.WORDS.rules(self.game.rules))

    def show_stats(self) -> None:
        self.tell(self.game.rules.title, "\n".join(self.saves.summary(self.game)))

    def commands(self) -> dict[str, Button]:
        """The toolbar's buttons, by their keys."""
        game, autoplay = self.game, "on" if self.game.autoplay else "off"
        can_finish = game.can_finish and not game.is_won
        can_review = game.move_count > 0 and not self.searches
        return {
            "g": Button("Games", self.choose_variant),
            "n": Button("New", self.replace),
            "f5": Button("Restart", lambda: self.replace(game.deal)),
            "u": Button("Undo", lambda: self.change(self.game.undo()), game.can_undo),
            "r": Button("Redo", lambda: self.change(self.game.redo()), game.can_redo),
            "h": Button("Hint", self.hint, not game.is_won and not self.searches),
            "m": Button("Mistakes", self.review, can_review),
            "f": Button("Finish", self.finish, can_finish, can_finish),
            "a": Button(f"Autoplay: {autoplay}", self.toggle_autoplay),
            "d": Button(f"Deals: {self.saves.settings.deal_kind}", self.choose_deals),
            "s": Button("Statistics", self.show_stats),
            "f1": Button("Rules", self.show_rules),
        }

    def finish(self) -> None:
        self.change(self.game.finish())

    # The loop

    def handle(self, event: pygame.Event) -> None:
        is_left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and is_left:
            self.press(event.pos)
        elif event.type == pygame.MOUSEMOTION:
            self.drag(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and is_left and self.held:
            self.put_down(event.pos)
        elif event.type == pygame.KEYDOWN:
            key = pygame.key.name(event.key)
            if key == "escape":
                self.dialogs, self.held = self.dialogs[1:], ()
            elif key == "w" and not self.dialogs:
                self.toggle_winnable()
            elif not self.dialogs:
                self.use(self.commands().get({"z": "u", "y": "r"}.get(key, key)))

    def press(self, point: tuple[int, int]) -> None:
        button = next((b for box, b in self.buttons if box.collidepoint(point)), None)
        if self.dialogs and self.table.coming:
            self.table.skip()
        elif self.dialogs and button:
            self.dialogs.pop(0)
            self.use(button)
        elif button:
            self.use(button)
        elif not self.dialogs and not self.is_dealing:
            self.pick_up(point)

    def use(self, button: Button | None) -> None:
        self.buttons = []  # They may be out of date until they are drawn again.
        if button and button.is_enabled and not self.is_dealing:
            self.held = ()
            button.action()

    def frame(self, seconds: float) -> bool:
        """Let some time pass, and say whether the window is still open."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self.handle(event)
        self.call_off_searches()
        while not self.answers.empty():
            self.answers.get()()
        is_paused = self.dialogs or self.is_dealing or not pygame.display.get_active()
        if not is_paused:
            self.game = playing.tick(self.game, seconds)
        self.since_tap += seconds
        if self.table.area != (area := self.table_area()):
            self.table.area = area
            self.table.show(self.table.position)
        if not self.is_dealing:
            self.table.advance(seconds, self.held)
        self.draw()
        return True

    def table_area(self) -> Rect:
        return widgets.between_bars(self.screen, list(self.commands().values()))

    def marks(self) -> list[Rect]:
        """What to highlight: where held cards would land, or both ends of a hint."""
        position, table = self.game.position, self.table
        if self.held:
            move = self.dragged_move()
            return [table.landing(move)] if move and not position.why_not(move) else []
        if self.hinted:
            first, *rest = (table.places[c] for c in position.cards_for(self.hinted))
            return [first.unionall(rest), table.landing(self.hinted)]
        return []

    def draw(self) -> None:
        self.screen.fill(widgets.FELT)
        captions = coach.WORDS.captions(self.table.position)
        notes = "      ".join(filter(None, map(captions.get, ("beak", "spaces"))))
        corner = 14, self.table.area.bottom - 8
        if not self.is_dealing:
            widgets.write(self.screen, notes, 20, widgets.FAINT, bottomleft=corner)
        self.table.draw(self.screen, self.held, self.marks())
        commands = list(self.commands().values())
        if self.dialogs or self.is_dealing:
            commands = [button._replace(is_enabled=False) for button in commands]
        self.buttons = widgets.draw_toolbar(self.screen, commands)
        score = self.game.rules.title
        if not self.is_dealing:
            number = self.game.deal.number
            score += f"{f' #{number}' if number else ''}    {self.score()}"
        widgets.draw_status(self.screen, self.message, self.message_color, score)
        if self.dialogs and not self.table.coming:
            self.buttons = widgets.draw_dialog(self.screen, self.dialogs[0])
        pygame.display.flip()

    def run(self) -> None:
        frames = pygame.Clock()
        with suppress(KeyboardInterrupt):
            # The cap keeps a laptop's sleep off the game's clock.
            while self.frame(min(frames.tick(60) / 1000, 1)):
                pass
        if not self.is_dealing:
            self.saves.keep(self.game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="?", help="such as penguin; else the last one")
    parser.add_argument("number", nargs="?", type=int, help="the deal to play")
    arguments = parser.parse_args()
    try:
        desktop = Desktop(arguments.variant, arguments.number)
    except CellSolitaireError as error:
        parser.error(str(error))
    desktop.run()
    pygame.quit()


if __name__ == "__main__":
    main()
