"""The game on the page. Each action answers with all that the page is to show."""

from typing import TypeAlias

import playing

from cellsolitaire import (
    Card,
    Game,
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

    def speak(self, language: str) -> None:
        self.words = Words(language)

    # Games that are not yet on the table

    def variants(self) -> dict[str, str]:
        return {name: variants.get(name).title for name in variants.names()}

    def deal_kinds(self, variant: str) -> list[str]:
        return playing.deal_kinds(variants.get(variant))

    def dealt(self, variant: str, number: int | None, autoplay: bool) -> Data:
        return summary(Game.new(variant, number, autoplay=autoplay))

    def linked(self, code: str) -> Data:
        return summary(formats.read_code(code))

    def saved(self, save: str) -> Data:
        return summary(formats.read_game(save))

    def restarted(self) -> Data:
        return summary(self.game.restart())

    def recorded(self, stats: str | None, save: str, is_timed: bool) -> str:
        game = formats.read_game(save)
        counted = game if is_timed else formats.read_code(formats.write_code(game))
        return formats.write_stats(read_stats(stats).record(counted))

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
        return summary(self.game)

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
        position = self.game.position
        return self.words.refusal(position, playing.lift(position, card))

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
            "autoplay": game.autoplay,
            "canUndo": game.can_undo,
            "canRedo": game.can_redo,
            "isStuck": game.is_stuck,
            **summary(game),
        }

    # Actions

    def open(self, save: str) -> Data:
        self.game = formats.read_game(save)
        return self.view()

    def tap(self, card: str) -> Data | None:
        move = self.game.position.tap(card, careful=True)
        return move and self._change(self.game.play(move))

    def drop(self, card: str, under: list[str], is_dragged: bool) -> Data | None:
        position = self.game.position
        piles = {str(pile): pile for pile in playing.piles(position)}
        move = playing.drop(position, card, map(piles.__getitem__, under))
        if move and (refusal := self.words.refusal(position, move)):
            return {"refusal": refusal}
        return move and self._change(self.game.play(move), is_dragged=is_dragged)

    def play(self, move: str) -> Data:
        return self._change(self.game.play(move))

    def undo(self, turns: int) -> Data:
        undone, self.game = self.game.last_turn, playing.undo(self.game, turns)
        return self.view(said=self.words.turn(undone) if undone else "")

    def redo(self) -> Data:
        return self._change(self.game.redo())

    def finish(self) -> Data:
        return self._change(self.game.finish())

    def autoplay(self, on: bool) -> Data:
        return self._change(self.game.with_autoplay(on))

    def tick(self, seconds: float) -> float:
        self.game = playing.tick(self.game, seconds)
        return self.game.elapsed.total_seconds()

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


def summary(game: Game) -> Data:
    rules = game.rules
    # A link brings its own rules, which may borrow the name of a real variant.
    is_known = rules.name in variants.names() and variants.get(rules.name) == rules
    return {
        "variant": rules.name if is_known else None,
        "title": rules.title,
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
