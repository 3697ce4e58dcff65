"""The game on the page. Each action answers with all that the page is to show."""

from copy import copy
from typing import TypeAlias

import playing

from cellsolitaire import (
    Card,
    Game,
    Move,
    Pile,
    Position,
    Stats,
    Words,
    formats,
    variants,
)

Data: TypeAlias = dict[str, object]


class Session:
    game: Game
    words: Words
    prefers_autoplay = True
    """The player's setting. A game takes it up when the player next moves in it."""

    def speak(self, language: str) -> None:
        self.words = Words(language)

    def prefer_autoplay(self, on: bool) -> None:
        self.prefers_autoplay = on

    # Games that are not yet on the table

    def variants(self) -> dict[str, str]:
        return {name: self.words.title(name) for name in variants.names()}

    def deal_kinds(self, variant: str) -> list[str]:
        return playing.deal_kinds(variants.get(variant))

    def dealt(self, variant: str, number: int | None) -> Data:
        return self._summary(Game.new(variant, number, autoplay=self.prefers_autoplay))

    def linked(self, code: str) -> Data:
        return self._summary(formats.read_code(code))

    def saved(self, save: str) -> Data:
        return self._summary(formats.read_game(save))

    def restarted(self) -> Data:
        return self._summary(Game(self.game.deal, autoplay=self.prefers_autoplay))

    def recorded(self, stats: str | None, save: str) -> str:
        return formats.write_stats(read_stats(stats).record(formats.read_game(save)))

    def figures(self, stats: str | None) -> Data:
        read = read_stats(stats)
        return {
            "played": read.played,
            "won": read.won,
            "streak": read.streak,
            "bestStreak": read.best_streak,
            "bestTime": read.best_time and read.best_time.total_seconds(),
            "fewestMoves": read.fewest_moves,
        }

    # Questions about the game on the table

    def summary(self) -> Data:
        return self._summary(self.game)

    def code_to_search(self) -> str:
        return formats.write_code(self._as_preferred())

    def rules(self) -> str:
        return self.words.rules(self.game.rules)

    def board(self) -> str:
        return self.words.board(self.game.position)

    def explain(self, text: str) -> Data:
        position = self.game.position
        move = position.parse_move(text)
        return {
            "sentence": self.words.move(position, move),
            "cards": names(position.cards_for(move)),
            "pile": str(playing.landing(position, move)),
        }

    def why_stuck(self, card: str) -> str | None:
        """Why a card cannot move, if there is more to say than "nowhere to go"."""
        move = self.game.position.blocked_move(card)
        return move and self.words.refusal(self.game.position, move)

    def card_to_send(self, source: str, target: str) -> str:
        """The head of the run that is meant by choosing one pile and then another."""
        position = self.game.position
        # A move that is written with no count carries the run that fits.
        move = position.parse_move(str(Move(self._find(source), self._find(target))))
        return str(position.cards_for(move)[0])

    def look_back(self, moves: int, better: str | None) -> Data:
        """A step of the review: the game as it stood before the move after `moves`."""
        earlier, turns_back, played = copy(self), 0, None
        while earlier.game.move_count > moves and (turn := earlier.game.last_turn):
            earlier.game, played = earlier.game.undo(), turn.move
            turns_back += 1
        return {
            "view": earlier.view(),
            "board": earlier.board(),
            "turnsBack": turns_back,
            "played": played and earlier.explain(str(played)),
            "better": better and earlier.explain(better),
        }

    def view(self, frames: list[Position] | None = None, said: str = "") -> Data:
        game, position, words = self.game, self.game.position, self.words
        captions = words.captions(position)
        return {
            "piles": [self._pile(pile) for pile in playing.piles(position)],
            "frames": list(map(frame, frames or [position])),
            "hands": {str(c): self._hand(c) for c in position.movable_cards()},
            "caption": [text for key, text in captions.items() if key != "foundations"],
            "beak": game.deal.beak and str(game.deal.beak),
            "said": said,
            "moves": game.move_count,
            "strokes": game.strokes,
            "canUndo": game.can_undo,
            "canRedo": game.can_redo,
            "isStuck": game.is_stuck,
            **self._summary(game),
        }

    # Actions

    def open(self, save: str) -> Data:
        self.game = game = formats.read_game(save)
        if game.deal.number and not game.is_started:
            self.game = Game(game.deal, autoplay=self.prefers_autoplay)
        return self.view()

    def tap(self, card: str) -> Data | None:
        move = self.game.position.tap(card, careful=True)
        return move and self.play(move)

    def drop(self, card: str, under: list[str], is_dragged: bool) -> Data | None:
        position = self.game.position
        move = playing.drop(position, card, map(self._find, under))
        if move and (refusal := self.words.refusal(position, move)):
            return {"refusal": refusal}
        return move and self.play(move, is_dragged=is_dragged)

    def play(self, move: Move | str, *, is_dragged: bool = False) -> Data:
        return self._change(self._as_preferred().play(move), is_dragged=is_dragged)

    def undo(self, turns: int) -> Data:
        undone, self.game = self.game.last_turn, playing.undo(self.game, turns)
        return self.view(said=self.words.turn(undone) if undone else "")

    def redo(self) -> Data:
        return self._change(self.game.redo())

    def finish(self) -> Data:
        return self._change(self.game.finish())

    def autoplay(self, on: bool) -> Data:
        self.prefer_autoplay(on)
        return self._change(self.game.with_autoplay(on))

    def tick(self, seconds: float) -> float:
        self.game = playing.tick(self.game, seconds)
        return self.game.elapsed.total_seconds()

    def _as_preferred(self) -> Game:
        """The game with the player's autoplay setting, and the cards where they are."""
        game = self.game.with_autoplay(self.prefers_autoplay)
        return game if game.position is self.game.position else game.undo()

    def _find(self, name: str) -> Pile:
        return {str(pile): pile for pile in playing.piles(self.game.position)}[name]

    def _change(self, game: Game, *, is_dragged: bool = False) -> Data:
        before, turn, self.game = self.game.position, game.last_turn, game
        said = self.words.turn(turn) if turn and turn.before is before else ""
        return self.view(playing.frames(before, game, is_dragged=is_dragged), said)

    def _pile(self, pile: Pile) -> Data:
        suit = getattr(pile, "suit", None)
        return {
            "id": str(pile),
            "kind": type(pile).__name__.lower(),
            "suit": suit and suit.value,
            "mark": playing.empty_mark(self.game.position, pile),
            "label": self.words.pile(self.game.position, pile),
        }

    def _hand(self, card: Card) -> Data:
        position = self.game.position
        moves = position.moves_for(card)
        return {
            "name": self.words.card(card),
            "cards": names(position.cards_for(playing.lift(position, card))),
            "targets": [str(playing.landing(position, move)) for move in moves],
        }

    def _summary(self, game: Game) -> Data:
        name = game.rules.name
        # A link brings its own rules, which may borrow the name of a real variant.
        is_known = name in variants.names() and variants.get(name) == game.rules
        return {
            "variant": name if is_known else None,
            "title": self.words.title(game.rules),
            "number": game.deal.number,
            "save": formats.write_game(game),
            "code": formats.write_code(game),
            "isStarted": game.is_started,
            "isInProgress": playing.is_in_progress(game),
            "canFinish": game.can_finish,
            "isWon": game.is_won,
        }


def read_stats(text: str | None) -> Stats:
    return Stats() if text is None else formats.read_stats(text)


def frame(position: Position) -> dict[str, list[str]]:
    return {str(pile): names(cards) for pile, cards in playing.piles(position).items()}


def names(cards: tuple[Card, ...]) -> list[str]:
    return list(map(str, cards))


session = Session()
