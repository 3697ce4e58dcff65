"""Play any variant in a window. It needs pygame-ce, desktop_view.py and saves.py.

Drag a card, or click it to send it to the likeliest place. A button's first letter is
its key, but for Restart, which is F5. Ctrl-Z and Ctrl-Y undo and redo, and Escape
closes a dialog.
"""

import argparse
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue

import desktop_view as view
import pygame
from desktop_view import Button, Dialog, Table
from pygame import Rect, Vector2
from saves import Saves, clock, is_in_progress

from cellsolitaire import (
    Card,
    CellSolitaireError,
    Deal,
    Foundation,
    Game,
    Move,
    NoDealFoundError,
    Rules,
    solver,
    variants,
)

OUTLOOKS = {
    solver.Verdict.WINNABLE: "Move the {}: that leads to a win.",
    solver.Verdict.UNWINNABLE: "This game cannot be won from here. Try undoing.",
    solver.Verdict.UNKNOWN: "No win was found in time, but try the {}.",
}
DOUBLE_CLICK_SECONDS = 0.3
SLIP_PIXELS = 6


class Desktop:
    """The window: events become calls to the library, and its answers are drawn."""

    def __init__(self, variant: str | None = None, number: int | None = None) -> None:
        self.dialogs: list[Dialog] = []
        self.saves = Saves(report=partial(self.tell, "Trouble with a save"))
        rules = variants.get(variant or self.saves.last_variant())
        deal = None if number is None else Deal.from_number(rules, number)

        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("Cell Solitaire")
        self.screen = pygame.display.set_mode((1060, 740), pygame.RESIZABLE)
        self.buttons: list[tuple[Rect, Button]] = []
        self.answers: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self.is_thinking = False
        self.pressed_at = Vector2()
        self.since_tap = DOUBLE_CLICK_SECONDS
        self.open(rules, deal)

    # Starting games

    def open(self, rules: Rules, deal: Deal | None = None) -> None:
        """Resume a variant's game, unless it is won or another deal is asked for."""
        saved = self.saves.game(rules)
        if saved is None or saved.is_won:
            self.start(rules, deal)
            return
        self.lay_out(saved, "Your game is as you left it.")
        if deal and deal != saved.deal:
            self.replace(deal)

    def switch(self, rules: Rules) -> None:
        self.saves.keep(self.game)
        self.open(rules)

    def replace(self, deal: Deal | None = None) -> None:
        self.saves.keep(self.game)
        start = partial(self.start, self.game.rules, deal)
        if is_in_progress(self.game):
            cost = f"It will count as a {'win' if self.game.can_finish else 'loss'}."
            choices = [Button("Give it up", start), Button("Keep playing", stay)]
            self.dialogs.append(Dialog("Leave this game?", cost, choices))
        else:
            start()

    def start(self, rules: Rules, deal: Deal | None = None) -> None:
        if deal or not self.saves.settings.winnable:
            self.begin(deal or Deal.random(rules), "Drag a card, or click it.")
            return

        def find() -> Callable[[], None]:
            try:
                found = solver.winnable_deal(rules, timeout=10)
            except NoDealFoundError:
                warning = "No winnable deal turned up, so this one may be lost."
                return partial(self.begin, Deal.random(rules), warning)
            return partial(self.begin, found, "This deal can be won.")

        # The stand-in game gives the table its shape. Its cards stay out of sight.
        self.lay_out(Game.new(rules), "Finding a winnable deal...")
        self.is_dealing = True
        self.in_background(find)

    def begin(self, deal: Deal, message: str) -> None:
        game = Game(deal, autoplay=self.saves.settings.autoplay)
        self.saves.begin(game)
        self.lay_out(game, message)

    def lay_out(self, game: Game, message: str) -> None:
        self.game, self.is_dealing = game, False
        self.table = Table(game.position, self.screen.size)
        self.held: tuple[Card, ...] = ()
        self.hinted: Move | None = None
        self.say(self.outlook() or message)

    def in_background(self, work: Callable[[], Callable[[], None]]) -> None:
        """Search on another thread. What the work returns is called on this one."""
        threading.Thread(target=lambda: self.answers.put(work()), daemon=True).start()

    # Playing

    def change(self, game: Game, *, is_dragged: bool = False) -> None:
        """Move on to a game, card by card if it is one turn ahead."""
        before, turn = self.game.position, game.last_turn
        self.table.skip()
        if turn is None or turn.before is not before:
            self.table.animate(game.position, ())
        elif is_dragged and turn.move:
            self.table.animate(before.play(turn.move), turn.automatic)
        else:
            first, *rest = turn.steps()
            self.table.animate(before.play(first), rest)
        self.game, self.held, self.hinted = game, (), None
        self.say(self.outlook())
        self.saves.keep(game)
        if game.is_won and not before.is_won:
            score = f"{self.score()}\n\n" + "\n".join(self.saves.summary(game))
            choices = [Button("New deal", self.replace), Button("Close", stay)]
            self.dialogs.append(Dialog("You won!", score, choices))

    def pick_up(self, point: tuple[int, int]) -> None:
        self.table.skip()
        position, card = self.game.position, self.table.card_at(point)
        is_repeat = self.pressed_at.distance_to(point) < SLIP_PIXELS
        if card is None or (is_repeat and self.since_tap < DOUBLE_CLICK_SECONDS):
            return
        lift = position.move_for(card, Foundation())
        if card in position.movable_cards():
            self.held, self.hinted = position.cards_for(lift), None
            self.pressed_at = Vector2(point)
            self.say(self.outlook())
        else:
            self.say(str(position.why_not(lift)), view.CORAL)

    def drag(self, point: tuple[int, int]) -> None:
        shift = point - self.pressed_at
        for card in self.held:
            self.table.at[card] = shift + self.table.places[card].topleft

    def dragged_move(self) -> Move | None:
        """What letting go would mean: a legal move if the card touches one's pile."""
        position, card = self.game.position, self.held[0]
        moves = [position.move_for(card, pile) for pile in self.table.piles_under(card)]
        legal = [move for move in moves if not position.why_not(move)]
        if not moves or moves[0].target == moves[0].source:
            return None
        return (legal or moves)[0]

    def put_down(self, point: tuple[int, int]) -> None:
        self.drag(point)
        is_tap = self.pressed_at.distance_to(point) < SLIP_PIXELS
        move = self.game.position.tap(self.held[0]) if is_tap else self.dragged_move()
        self.held = ()
        if is_tap:
            self.since_tap = 0
        if move is None:
            self.say("That card has nowhere to go." if is_tap else "", view.CORAL)
        elif refusal := self.game.position.why_not(move):
            self.say(refusal.message, view.CORAL)
        else:
            self.change(self.game.play(move), is_dragged=not is_tap)

    def hint(self) -> None:
        game = self.game

        def show(hint: solver.Hint) -> None:
            self.is_thinking = False
            if hint.move and self.game.position is game.position:
                self.table.skip()
                self.hinted = hint.move
                card = game.position.cards_for(hint.move)[0]
                self.say(OUTLOOKS[hint.verdict].format(card.name), view.GOLD)

        self.is_thinking = True
        self.say("Thinking...")
        self.in_background(lambda: partial(show, solver.hint(game, timeout=10)))

    def toggle_autoplay(self) -> None:
        self.saves.change(autoplay=not self.game.autoplay)
        self.change(self.game.with_autoplay(not self.game.autoplay))

    def toggle_winnable(self) -> None:
        winnable = not self.saves.settings.winnable
        self.saves.change(winnable=winnable)
        self.say(f"New deals will be {'winnable' if winnable else 'left to chance'}.")

    # Talking to the player

    def say(self, message: str, color: str = view.CHALK) -> None:
        self.message, self.message_color = message, color

    def tell(self, title: str, text: str) -> None:
        self.dialogs.append(Dialog(title, text, [Button("Close", stay)]))

    def outlook(self) -> str:
        if self.game.can_finish:
            return "You won!" if self.game.is_won else "Every card can go home: Finish."
        return "No move is left. Undo, or start again." if self.game.is_stuck else ""

    def score(self) -> str:
        game = self.game
        return f"Moves {game.move_count}    Time {clock(game.elapsed)}"

    def choose_variant(self) -> None:
        choices = [
            Button(
                rules.title, partial(self.switch, rules), True, rules == self.game.rules
            )
            for rules in map(variants.get, variants.names())
        ]
        text = "Each keeps its own game in progress."
        self.dialogs.append(Dialog("Games", text, [*choices, Button("Close", stay)]))

    def show_stats(self) -> None:
        self.tell(self.game.rules.title, "\n".join(self.saves.summary(self.game)))

    def commands(self) -> dict[str, Button]:
        """The toolbar's buttons, by their keys."""
        game, winnable = self.game, self.saves.settings.winnable
        can_finish = game.can_finish and not game.is_won
        can_hint = bool(game.legal_moves()) and not self.is_thinking
        return {
            "g": Button("Games", self.choose_variant),
            "n": Button("New", self.replace),
            "f5": Button("Restart", lambda: self.replace(game.deal)),
            "u": Button("Undo", lambda: self.change(self.game.undo()), game.can_undo),
            "r": Button("Redo", lambda: self.change(self.game.redo()), game.can_redo),
            "h": Button("Hint", self.hint, can_hint),
            "f": Button("Finish", self.finish, can_finish, can_finish),
            "a": Button(f"Autoplay: {on_off(game.autoplay)}", self.toggle_autoplay),
            "w": Button(f"Winnable deals: {on_off(winnable)}", self.toggle_winnable),
            "s": Button("Statistics", self.show_stats),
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
        while not self.answers.empty():
            self.answers.get()()
        is_paused = self.dialogs or self.is_dealing or not pygame.display.get_active()
        if not is_paused and not self.game.is_won:
            self.game = self.game.tick(seconds)
        self.since_tap += seconds
        if self.table.size != self.screen.size:
            self.table.size = self.screen.size
            self.table.show(self.table.position)
        if not self.is_dealing:
            self.table.advance(seconds, self.held)
        self.draw()
        return True

    def marks(self) -> list[Rect]:
        """What to ring: where the cards in hand would land, or a hint's two ends."""
        position, table = self.game.position, self.table
        if self.held:
            move = self.dragged_move()
            return [table.landing(move)] if move and not position.why_not(move) else []
        if self.hinted:
            first, *rest = (table.places[c] for c in position.cards_for(self.hinted))
            return [first.unionall(rest), table.landing(self.hinted)]
        return []

    def draw(self) -> None:
        self.screen.fill(view.FELT)
        self.table.draw(self.screen, self.held, self.marks())
        commands = list(self.commands().values())
        if self.dialogs or self.is_dealing:
            commands = [button._replace(is_enabled=False) for button in commands]
        self.buttons = view.draw_toolbar(self.screen, commands[:-3], commands[-3:])
        score = self.game.rules.title
        if not self.is_dealing:
            number = self.game.deal.number
            score += f"{f' #{number}' if number else ''}    {self.score()}"
        view.draw_status(self.screen, self.message, self.message_color, score)
        if self.dialogs and not self.table.coming:
            self.buttons = view.draw_dialog(self.screen, self.dialogs[0])
        pygame.display.flip()

    def run(self) -> None:
        frames = pygame.Clock()
        with suppress(KeyboardInterrupt):
            # The cap keeps a laptop's sleep off the game's clock.
            while self.frame(min(frames.tick(60) / 1000, 1)):
                pass
        if not self.is_dealing:
            self.saves.keep(self.game)


def stay() -> None:
    """Do nothing, for a button that only closes its dialog."""


def on_off(is_on: bool) -> str:
    return "on" if is_on else "off"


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
