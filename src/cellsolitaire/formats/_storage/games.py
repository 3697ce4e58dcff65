"""Saved games. docs/reference/saves.rst gives the format."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ..._deal import Deal
from ..._engine.autoplay import finishing_moves
from ..._errors import ParseError, SetupError
from ..._game import Game, from_turns, undone_turns
from ..._moves import Move, read_move
from ..._position import Position
from ..._refusals import IllegalMoveError
from ..._turns import Turn, make_turn, play_turn
from .._json import Fields, as_microseconds
from .documents import read_document, write_document
from .files import FilePath, file_content, replace_file
from .stored_deals import as_game, deal_for_save, deal_from_save
from .stored_rules import rules_for_save, rules_from_save

_FORMAT = "cellsolitaire-game"


def write_game(game: Game | Deal | Position) -> str:
    """Write a whole game as :doc:`versioned JSON </reference/saves>`, in ASCII.

    ``read_game(write_game(game)) == game``, in this release and in every later one.
    The earliest version of the format that can hold the game is used, so that older
    releases can open it too.

    :param game: a deal or a position is written as a new game that starts from it.
    :raises SetupError: if the save would be too large for :func:`read_game`.
    """
    game = as_game(game)
    undone = undone_turns(game)
    turns = [
        {
            "move": turn.move and str(turn.move),
            "automatic": list(map(str, turn.automatic)),
        }
        for turn in game.turns + undone
    ]
    version, rules = rules_for_save(game.rules)
    fields = {
        "rules": rules,
        "deal": deal_for_save(game.deal),
        "turns": turns,
        "undone": len(undone),
        "autoplay": game.autoplay,
        "elapsed_microseconds": as_microseconds(game.elapsed),
    }
    return write_document(_FORMAT, version, fields)


def read_game(text: str | bytes) -> Game:
    """Read what :func:`write_game` wrote. Every move is replayed and checked.

    The save contains its rules, so its variant does not have to be registered.

    :raises ParseError: if the save is damaged, in a newer format, or over 32 MB.
    """
    version, fields = read_document(text, _FORMAT, newest=2)
    try:
        rules = rules_from_save(
            Fields(fields.take("rules", dict), "the rules"), version
        )
        deal = deal_from_save(Fields(fields.take("deal", dict), "the deal"), rules)
    except SetupError as error:
        raise ParseError(f"the saved game is impossible: {error}") from None
    turns, undone = fields.take("turns", list), fields.take("undone", int)
    if not 0 <= undone <= len(turns):
        raise ParseError(f"'undone' must be from 0 to {len(turns)}, not {undone}")
    settings = fields.take("autoplay", bool), fields.take_time("elapsed_microseconds")
    fields.finish()
    return from_turns(deal, _read_turns(turns, deal.position), undone, *settings)


def save_game(game: Game | Deal | Position, path: FilePath) -> None:
    """Write a game to a file atomically: if writing fails, the old file is unchanged.

    The file keeps its permissions. It also keeps its owner and group, if this user is
    allowed to set them. A symbolic link to the file stays a link.

    :raises OSError: if the file cannot be written. Its folder must exist.
    :raises SetupError: if the save would be too large for :func:`load_game`.
    """
    replace_file(path, write_game(game).encode())


def load_game(path: FilePath) -> Game:
    """Read a game from a file.

    :raises OSError: if the file cannot be read.
    :raises ParseError: as :func:`read_game` does.
    """
    return read_game(file_content(path))


def _read_turns(turns: list[object], position: Position) -> Iterator[Turn]:
    for number, data in enumerate(turns, 1):
        fields = Fields(data, f"turn {number}")
        move_text = fields.take_optional("move", str)
        automatic_texts = fields.take_list("automatic", str)
        fields.finish()
        try:
            move = None if move_text is None else read_move(move_text)
            automatic = tuple(map(read_move, automatic_texts))
            _check_automatic(position, move, automatic)
            turn = make_turn(position, move, automatic)
        except IllegalMoveError as error:
            fault = f"{error.move} is illegal. {error}"
            raise ParseError(f"turn {number}: {fault}") from None
        except ParseError as error:
            raise ParseError(f"turn {number}: {error}") from None
        yield turn
        position = turn.after


def _check_automatic(
    before: Position, move: Move | None, automatic: tuple[Move, ...]
) -> None:
    """Refuse automatic moves that neither autoplay nor `Game.finish` would make."""
    if not automatic:
        if move is None:
            raise ParseError("no card moves")
        return
    if move is not None:
        possible = [play_turn(before, move, autoplay=True).automatic]
    else:
        possible = [before.autoplay_moves()]
        if before.can_finish:
            possible.append(finishing_moves(before))
    # Order is ignored, so that a release may change it and still open old saves.
    if Counter(automatic) not in map(Counter, possible):
        raise ParseError("its automatic moves are not those that the game makes")
