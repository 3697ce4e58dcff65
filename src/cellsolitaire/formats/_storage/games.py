"""Saved games. docs/reference/saves.rst gives the format."""

from collections import Counter
from collections.abc import Iterator

from ..._deal import Deal
from ..._engine.autoplay import finishing_moves
from ..._errors import ParseError, SetupError
from ..._game import Game, as_game, from_turns, undone_turns
from ..._moves import Move, read_move
from ..._position import Position
from ..._refusals import IllegalMoveError
from ..._turns import Turn, make_turn, play_turn
from ..._win import Win
from .._json import Fields, as_microseconds
from .documents import read_document, write_document
from .files import FilePath, file_content, replace_file
from .migrations import upgrade, upgrade_turns
from .stored_deals import deal_for_save, deal_from_save
from .stored_rules import rules_for_save, rules_from_save

_FORMAT = "cellsolitaire-game"
_VERSION = 3
# Far more than a player can reach, and small enough to add up in `Stats`.
_MOST_COUNT = 10**12


def write_game(game: Game | Deal | Position) -> str:
    """Write a whole game as :doc:`versioned JSON </reference/saves>`, in ASCII.

    ``read_game(write_game(game)) == game``, in this release and in every later one.

    :param game: a deal or a position is written as a new game that starts from it.
    :raises SetupError: if the save would be too large for :func:`read_game`.
    """
    game = as_game(game)
    undone = undone_turns(game)
    turns = [
        {
            "move": turn.move and str(turn.move),
            "automatic": list(map(str, turn.automatic)),
            "autoplay": turn.autoplay,
        }
        for turn in game.turns + undone
    ]
    fields = {
        "rules": rules_for_save(game.rules),
        "deal": deal_for_save(game.deal),
        "turns": turns,
        "undone": len(undone),
        "autoplay": game.autoplay,
        "elapsed_microseconds": as_microseconds(game.elapsed),
        "undo_count": game.undo_count,
        "first_win": game.first_win and _win_for_save(game.first_win),
    }
    return write_document(_FORMAT, _VERSION, fields)


def read_game(text: str | bytes) -> Game:
    """Read what :func:`write_game` wrote. Every move is replayed and checked.

    The save contains its rules, so its variant does not have to be registered.

    :raises ParseError: if the save is damaged, in a newer format, or over 32 MB.
    """
    version, fields = read_document(text, _FORMAT, _VERSION)
    upgrade(fields, "game", version)
    try:
        stored_rules = Fields(fields.take("rules", dict), "the rules")
        rules = rules_from_save(upgrade(stored_rules, "rules", version))
        deal = deal_from_save(Fields(fields.take("deal", dict), "the deal"), rules)
    except SetupError as error:
        raise ParseError(f"the saved game is impossible: {error}") from None
    stored_turns = fields.take("turns", list)
    undone = _take_count(fields, "undone", len(stored_turns))
    autoplay = fields.take("autoplay", bool)
    elapsed = fields.take_time("elapsed_microseconds")
    undo_count = _take_count(fields, "undo_count")
    stored_win = fields.take_optional("first_win", dict)
    win = None if stored_win is None else _read_win(Fields(stored_win, "the win"))
    fields.finish()
    turns = list(_read_turns(stored_turns, deal.position, version))
    turns = upgrade_turns(turns, autoplay, version)
    return from_turns(deal, turns, undone, autoplay, elapsed, undo_count, win)


def save_game(game: Game | Deal | Position, path: FilePath) -> None:
    """Write a game to a file atomically: if writing fails, the old file is unchanged.

    The file keeps its permissions. It also keeps its owner and group, if this user is
    allowed to set them. A symbolic link to the file stays a link. On Windows it waits
    up to a second for another program to close the file.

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


def _take_count(fields: Fields, key: str, most: int = _MOST_COUNT) -> int:
    if not 0 <= (count := fields.take(key, int)) <= most:
        raise ParseError(f"{key!r} must be from 0 to {most}, not {count}")
    return count


def _win_for_save(win: Win) -> dict[str, int]:
    return {
        "move_count": win.move_count,
        "strokes": win.strokes,
        "elapsed_microseconds": as_microseconds(win.elapsed),
        "undo_count": win.undo_count,
    }


def _read_win(fields: Fields) -> Win:
    moves = _take_count(fields, "move_count")
    strokes = _take_count(fields, "strokes", moves)
    elapsed = fields.take_time("elapsed_microseconds")
    win = Win(moves, strokes, elapsed, _take_count(fields, "undo_count"))
    fields.finish()
    return win


def _read_turns(
    turns: list[object], position: Position, version: int
) -> Iterator[Turn]:
    for number, data in enumerate(turns, 1):
        fields = upgrade(Fields(data, f"turn {number}"), "turn", version)
        move_text = fields.take_optional("move", str)
        automatic_texts = fields.take_list("automatic", str)
        autoplay = fields.take_optional("autoplay", bool)
        fields.finish()
        try:
            move = None if move_text is None else read_move(move_text)
            automatic = tuple(map(read_move, automatic_texts))
            was_on = bool(automatic) if autoplay is None else autoplay
            turn = _checked_turn(position, move, automatic, was_on)
        except IllegalMoveError as error:
            fault = f"{error.move} is illegal. {error}"
            raise ParseError(f"turn {number}: {fault}") from None
        except ParseError as error:
            raise ParseError(f"turn {number}: {error}") from None
        yield turn
        position = turn.after


def _checked_turn(
    before: Position, move: Move | None, automatic: tuple[Move, ...], autoplay: bool
) -> Turn:
    """Refuse automatic moves that neither autoplay nor `Game.finish` would make."""
    if move is not None:
        turn = play_turn(before, move, autoplay)
        if turn.automatic == automatic:
            return turn
        possible = [turn.automatic]
    elif not automatic:
        raise ParseError("no card moves")
    else:
        possible = [before.autoplay_moves()]
        if before.can_finish:
            possible.append(finishing_moves(before))
    # Order is ignored, so that a release may change it and still open old saves.
    if Counter(automatic) not in map(Counter, possible):
        raise ParseError("its automatic moves are not those that the game makes")
    return make_turn(before, move, automatic, autoplay)
