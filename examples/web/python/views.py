"""What the page shows of a game, as plain data."""

from collections.abc import Sequence
from typing import TypeAlias

import playing

from cellsolitaire import Card, Game, Move, Pile, Position, Words, formats, variants

Data: TypeAlias = dict[str, object]


def summary(game: Game, words: Words) -> Data:
    """Enough to name a game, save it and link to it."""
    name = game.rules.name
    # A link brings its own rules, which may borrow the name of a real variant.
    is_known = name in variants.names() and variants.get(name) == game.rules
    return {
        "variant": name if is_known else None,
        "title": words.title(game.rules),
        "number": game.deal.number,
        "moves": game.move_count,
        "seconds": game.elapsed.total_seconds(),
        "save": formats.write_game(game),
        "code": formats.write_code(game),
        "isStarted": game.is_started,
        "isInProgress": playing.is_in_progress(game),
        "canFinish": game.can_finish,
        "isWon": game.is_won,
    }


def view(
    game: Game, words: Words, frames: Sequence[Position] = (), said: str = ""
) -> Data:
    """The whole table. `frames` lead up to the game's position, and end with it."""
    position = game.position
    captions = words.captions(position)
    return summary(game, words) | {
        "piles": [_pile(position, pile, words) for pile in playing.piles(position)],
        "frames": list(map(_frame, frames or [position])),
        "hands": {str(c): _hand(position, c, words) for c in position.movable_cards()},
        "caption": [text for key, text in captions.items() if key != "foundations"],
        "beak": game.deal.beak and str(game.deal.beak),
        "said": said,
        # The deal, then every move. So it begins with the line of each earlier turn.
        "line": [formats.write_code(Game(game.deal)), *map(str, game.line)],
        "strokes": game.strokes,
        "canUndo": game.can_undo,
        "canRedo": game.can_redo,
        "isStuck": game.is_stuck,
    }


def explained(position: Position, move: Move, words: Words) -> Data:
    """A move, as a sentence and as the two ends of an arrow."""
    return {
        "move": str(move),
        "isStroke": move.is_stroke,
        "sentence": words.move(position, move),
        "cards": _names(position.cards_for(move)),
        "pile": str(playing.landing(position, move)),
    }


def _pile(position: Position, pile: Pile, words: Words) -> Data:
    suit = getattr(pile, "suit", None)
    return {
        "id": str(pile),
        "kind": type(pile).__name__.lower(),
        "suit": suit and suit.value,
        "mark": playing.empty_mark(position, pile),
        "label": words.pile(position, pile),
    }


def _hand(position: Position, card: Card, words: Words) -> Data:
    moves = position.moves_for(card)
    return {
        "name": words.card(card),
        "cards": _names(position.cards_for(playing.lift(position, card))),
        "targets": [str(playing.landing(position, move)) for move in moves],
    }


def _frame(position: Position) -> dict[str, list[str]]:
    return {str(pile): _names(cards) for pile, cards in playing.piles(position).items()}


def _names(cards: tuple[Card, ...]) -> list[str]:
    return list(map(str, cards))
