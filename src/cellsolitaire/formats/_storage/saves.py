"""Saved games and statistics."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ..._arguments import instance
from ..._cards import RANK_SPELLINGS, Card, as_cards, spell
from ..._deal import Deal
from ..._engine.autoplay import finishing_moves
from ..._engine.notation import read_move
from ..._errors import ParseError, SetupError
from ..._game import Game, from_turns, undone_turns
from ..._moves import Move
from ..._position import Position, play_all
from ..._refusals import IllegalMoveError
from ..._rules import Rules
from ..._stats import Stats
from ..._turns import Turn, automatic_moves
from .._documents import (
    MAX_SAVE_SIZE,
    Fields,
    as_microseconds,
    read_document,
    write_document,
)
from .files import FilePath, replace_file
from .stored import NO_HOUSE_RULES, dealt_again, read_rules, rules_data

_GAME = "cellsolitaire-game"
_STATS = "cellsolitaire-stats"
_COUNTS = ("played", "won", "streak", "best_streak")


def write_game(game: Game) -> str:
    """A whole game as :doc:`versioned JSON </reference/saves>`, in ASCII.

    ``read_game(write_game(game)) == game``, in this release and in every later one.
    The version is the earliest that can hold the game, so older releases open it too.

    :raises SetupError: if the save would be too large for :func:`read_game`.
    """
    undone = undone_turns(instance(game, Game, "game"))
    turns = [
        {"move": _name(turn.move), "automatic": list(map(str, turn.automatic))}
        for turn in game.turns + undone
    ]
    version, rules = _rules_data(game.rules)
    fields = {
        "rules": rules,
        "deal": _deal_data(game.deal),
        "turns": turns,
        "undone": len(undone),
        "autoplay": game.autoplay,
        "elapsed_microseconds": as_microseconds(game.elapsed),
    }
    return write_document(_GAME, version, fields)


def read_game(text: str | bytes) -> Game:
    """Read a save, replaying and checking every move. It needs no plug-in.

    :raises ParseError: if the save is damaged, in a newer format, or over 32 MB.
    """
    version, fields = read_document(text, _GAME, newest=2)
    try:
        rules = _read_rules(Fields(fields.take("rules", dict), "the rules"), version)
        deal = _read_deal(Fields(fields.take("deal", dict), "the deal"), rules)
    except SetupError as error:
        raise ParseError(f"the saved game is impossible: {error}") from None
    turns, undone = fields.take("turns", list), fields.take("undone", int)
    if not 0 <= undone <= len(turns):
        raise ParseError(f"'undone' must be from 0 to {len(turns)}, not {undone}")
    settings = fields.take("autoplay", bool), fields.take_time("elapsed_microseconds")
    fields.finish()
    return from_turns(deal, _read_turns(turns, deal.position), undone, *settings)


def write_stats(stats: Stats) -> str:
    """A record as :doc:`versioned JSON </reference/saves>`."""
    time = instance(stats, Stats, "stats").best_time
    fields = {
        **{name: getattr(stats, name) for name in _COUNTS},
        "best_time_microseconds": None if time is None else as_microseconds(time),
        "fewest_moves": stats.fewest_moves,
    }
    return write_document(_STATS, 1, fields)


def read_stats(text: str | bytes) -> Stats:
    """Read what :func:`write_stats` wrote.

    :raises ParseError: if the save is damaged, in a newer format, or over 32 MB.
    """
    _, fields = read_document(text, _STATS, newest=1)
    counts = {name: fields.take(name, int) for name in _COUNTS}
    key = "best_time_microseconds"
    time = None if fields.take_null(key) else fields.take_time(key)
    moves = fields.take_optional("fewest_moves", int)
    fields.finish()
    try:
        return Stats(**counts, best_time=time, fewest_moves=moves)
    except SetupError as error:
        raise ParseError(f"the saved statistics are impossible: {error}") from None


def save_game(game: Game, path: FilePath) -> None:
    """Write a game to a file in one step: a failure leaves the old save whole.

    The file keeps its permissions, and its owner and group as far as this user may
    give them. A symbolic link to it stays a link.

    :raises OSError: if the path is no file's, or cannot be written. Its folder must
        exist.
    :raises SetupError: if the save would be too large for :func:`load_game`.
    """
    replace_file(path, write_game(game).encode())


def load_game(path: FilePath) -> Game:
    """Read a game from a file.

    :raises OSError: if the file cannot be read.
    :raises ParseError: as :func:`read_game` does.
    """
    return read_game(_content(path))


def save_stats(stats: Stats, path: FilePath) -> None:
    """Write a record to a file in one step, as :func:`save_game` does a game.

    :raises OSError: if the file cannot be written. Its folder must exist.
    """
    replace_file(path, write_stats(stats).encode())


def load_stats(path: FilePath) -> Stats:
    """Read a record from a file.

    :raises OSError: if the file cannot be read.
    :raises ParseError: as :func:`read_stats` does.
    """
    return read_stats(_content(path))


def _content(path: FilePath) -> bytes:
    with open(path, "rb") as file:
        return file.read(MAX_SAVE_SIZE + 1)


def _name(value: Card | Move | None) -> str | None:
    return None if value is None else str(value)


def _rules_data(rules: Rules) -> tuple[int, dict[str, object]]:
    """The earliest version that can hold the rules, and their fields in it."""
    data = rules_data(rules)
    if any(data[key] != value for key, value in NO_HOUSE_RULES.items()):
        return 2, data
    return 1, {key: value for key, value in data.items() if key not in NO_HOUSE_RULES}


def _read_rules(fields: Fields, version: int) -> Rules:
    if version == 1:
        fields.refuse(NO_HOUSE_RULES)
        fields.assume(NO_HOUSE_RULES)
    return read_rules(fields)


def _deal_data(deal: Deal) -> dict[str, object]:
    position = deal.position
    return {
        "number": deal.number,
        "beak": _name(deal.beak),
        "base_rank": position.base_rank.symbol,
        "foundations": list(map(spell, position.foundations)),
        "cells": [_name(card) or "" for card in position.cells],
        "columns": list(map(spell, position.columns)),
    }


def _read_deal(fields: Fields, rules: Rules) -> Deal:
    number = fields.take_optional("number", int)
    beak = fields.take_optional("beak", str)
    base_rank = fields.take_choice("base_rank", RANK_SPELLINGS)
    foundations = fields.take_list("foundations", str)
    cells = [name or None for name in fields.take_list("cells", str)]
    columns = fields.take_list("columns", str)
    fields.finish()
    try:
        position = Position.from_piles(rules, columns, cells, base_rank=base_rank)
        home = tuple(map(as_cards, foundations))
    except ParseError as error:
        raise ParseError(f"the deal: {error}") from None
    if home != position.foundations or len(cells) != rules.cells:
        raise SetupError("its foundations and cells do not fit its columns and rules")
    if number is not None:
        deal = Deal.from_number(rules, number)
    elif beak is not None:
        deal = dealt_again(position)
    else:
        deal = Deal.from_position(position)
    if deal.position != position:
        what = "a fresh deal, as its beak says" if number is None else f"deal {number}"
        raise SetupError(f"its cards are not {what}")
    if _name(deal.beak) != beak:
        raise SetupError("its beak is not that of its deal")
    return deal


def _read_turns(turns: list[object], position: Position) -> Iterator[Turn]:
    for number, turn in enumerate(turns, 1):
        fields = Fields(turn, f"turn {number}")
        own, others = (
            fields.take_optional("move", str),
            fields.take_list("automatic", str),
        )
        fields.finish()
        try:
            move = None if own is None else read_move(own)
            automatic = tuple(map(read_move, others))
            after = _after_turn(position, move, automatic)
        except IllegalMoveError as error:
            fault = f"{error.move} is illegal. {error}"
            raise ParseError(f"turn {number}: {fault}") from None
        except ParseError as error:
            raise ParseError(f"turn {number}: {error}") from None
        yield Turn(position, move, automatic, after)
        position = after


def _after_turn(
    position: Position, move: Move | None, automatic: tuple[Move, ...]
) -> Position:
    if move is not None:
        position = position.play(move)
    elif not automatic:
        raise ParseError("no card moves")
    if automatic:
        possible = [
            automatic_moves(move, position) if move else position.autoplay_moves()
        ]
        if move is None and position.can_finish:
            possible.append(finishing_moves(position))
        # In any order, so that a release may reorder them and still open old saves.
        if Counter(automatic) not in map(Counter, possible):
            raise ParseError("its automatic moves are not those that the game makes")
    return play_all(position, automatic)
