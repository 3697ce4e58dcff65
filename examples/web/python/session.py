"""The game on the page. Each action answers with all that the page is to show."""

from contextlib import suppress
from copy import copy

import playing
import views
from views import Data

from cellsolitaire import Game, Move, Pile, SetupError, Stats, Words, formats, variants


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
            "winRate": read.win_rate,
            "streak": read.streak,
            "bestStreak": read.best_streak,
            "bestTime": read.best_time and read.best_time.total_seconds(),
            "meanTime": read.mean_time and read.mean_time.total_seconds(),
            "fewestStrokes": read.fewest_strokes,
            "meanStrokes": read.mean_strokes,
            "fewestMoves": read.fewest_moves,
        }

    # Questions about the game on the table

    def summary(self) -> Data:
        return self._summary(self.game)

    def save_to_search(self) -> str:
        return formats.write_game(self._as_preferred())

    def rules(self) -> str:
        return self.words.rules(self.game.rules)

    def board(self) -> str:
        return self.words.board(self.game.position)

    def explain(self, move: str) -> Data:
        position = self.game.position
        return views.explained(position, position.parse_move(move), self.words)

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

    def view(self) -> Data:
        return views.view(self.game, self.words)

    # Actions

    def open(self, save: str) -> Data:
        self.game = formats.read_game(save)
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
        played = self.explain(str(move))
        game = self._as_preferred().play(move)
        return self._change(game, is_dragged=is_dragged) | {"lastMove": played}

    def undo(self, turns: int) -> Data:
        undone = self.game.last_turn
        for _ in range(turns):
            self.game = self.game.undo()
        said = self.words.turn(undone) if undone else ""
        return views.view(self.game, self.words, said=said)

    def redo(self) -> Data:
        return self._change(self.game.redo())

    def finish(self) -> Data:
        return self._change(self.game.finish())

    def autoplay(self, on: bool) -> Data:
        self.prefer_autoplay(on)
        switched = self.game.with_autoplay(on)
        # Sending cards home would erase what can be redone, so that waits for a move.
        erases_redo = self.game.can_redo and not switched.can_redo
        return self._change(self.game if erases_redo else switched)

    def tick(self, seconds: float) -> float:
        with suppress(SetupError):  # An edited save may leave the clock no room.
            self.game = self.game.tick(seconds)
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
        frames = playing.frames(before, game, is_dragged=is_dragged)
        return views.view(game, self.words, frames, said)

    def _summary(self, game: Game) -> Data:
        return views.summary(game, self.words)


def read_stats(text: str | None) -> Stats:
    return Stats() if text is None else formats.read_stats(text)


session = Session()
# Puzzles and second tries are played apart from the player's game.
practice = Session()
