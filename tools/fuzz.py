"""Fuzz one reader, guided by coverage. Needs atheris.

    python tools/fuzz.py board|moves|game|stats|code [-max_total_time=120]

A reader must raise ParseError, or return a value that survives writing and reading.
The corpus, and any input that fails, are kept in the system's temporary folder.
"""

import binascii
import json
import re
import string
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import atheris

with atheris.instrument_imports(include=["cellsolitaire"]):
    from cellsolitaire import (
        Deal,
        Game,
        ParseError,
        Position,
        Rank,
        Stats,
        formats,
        variants,
    )

RULES = [
    variants.FREECELL,
    variants.PENGUIN,
    variants.EIGHT_OFF,
    variants.SEAHAVEN,
    variants.SOMERSET,
    variants.CITADEL,
    variants.BAKERS_DOZEN,
    variants.BAKERS_GAME.derive("narrow", columns=2, cells=0),
    variants.FREECELL.derive("wide", columns=13, cells=12, cell_to_cell=True),
]
WORDS = [
    *("Beak:", "Foundations:", "Freecells:", "Move: ", "=====", "H-0", "10♥", "[  ]"),
    *(" -- ", "    ", "\n:", "\n\n", "v2", "null", "true", '"1h"', "\\ud800", "1e999"),
    *("FC:", "Founds:", "H13", "1S", "--- ", '"tableau piles"', '"cells"', "#1: "),
    *(" to ", " out", "temp", "empty pile", "Move 2 cards from stack 1 to stack 2"),
    *("```", "<kpat-game ", "\u200b", "\xad", "|", "|---", "['", "'],", "\U0001f0a1"),
    *("Queen of ", "spades", "D♥", "V♠", "F#1 ", "NumFcs=", "Deal 72", "First move: "),
    *(" Home: ", " Cells: ", "\n1  2  3  4  5  6  7  8", "\n#2\n", "\ufffd", ",,"),
]
TITLES = ["F#1 Att.:1 NumFcs=4", "Deal 72, time 12:45", "First (7 to 2): ace of clubs"]
TYPED = Path(__file__).parents[1] / "tests" / "data" / "typed"
ENDGAME = ["9S KS QS JS", "TS KH QH", *[""] * 11]
STARTS = [Deal.from_number(rules, 3).position for rules in RULES] + [
    Position.from_piles(rules, ENDGAME[: rules.columns], base_rank=Rank.ACE)
    for rules in RULES
]


def played(start: Position) -> Game:
    game, rng = Game(Deal.from_position(start)), Random(1)
    for turn in range(12):
        game = game.with_autoplay(turn > 8)
        game = game.play(rng.choice(game.legal_moves())) if game.legal_moves() else game
    return game.tick(1)


def seeds(reader: str, start: Position) -> Iterator[str]:
    game = played(start)
    if reader == "board":
        for position in (start, game.position):
            board, printed = formats.write_board(position), str(position)
            yield from (board, re.sub("(?m)^:", "", board), printed)
            yield re.sub("(?m)^ 1 .*", "", re.sub(r"--| \.", "  ", printed))
            yield json.dumps({"tableau piles": position.to_dict()["columns"]})
        yield from (path.read_text(encoding="utf-8") for path in TYPED.glob("*.txt"))
    elif reader == "moves":
        yield formats.write_moves(game.line, start)
        yield ", ".join(f"{card} to temp" for card in start.movable_cards()[:2])
        yield from (f"{title}\n{game.line[0]}" for title in TITLES if game.line)
    elif reader == "code":
        for each in game, Game.new(start.rules, 20, autoplay=True):
            yield formats.write_code(each)[:-7]
    elif reader == "game":
        yield formats.write_game(game.undo())
        yield formats.write_game(Game.new(start.rules, 20, autoplay=True))
    else:
        yield formats.write_stats(Stats().record(game))


def codec(reader: str, start: Position) -> tuple[Callable[..., Any], ...]:
    """How to read a value, and how to write it."""
    if reader == "board":
        return partial(formats.read_board, rules=start.rules), formats.write_board
    if reader == "moves":
        pair = formats.read_moves, formats.write_moves
        game = Game(Deal.from_position(start), autoplay=STARTS.index(start) % 2 == 0)
        return tuple(partial(function, position=game) for function in pair)
    if reader == "code":
        return formats.read_code, formats.write_code
    if reader == "game":
        return formats.read_game, formats.write_game
    return formats.read_stats, formats.write_stats


def with_checksum(body: bytes) -> bytes:
    """Add a correct checksum, without which the reader would refuse every input."""
    crc, letters = binascii.crc32(body), string.ascii_uppercase + string.ascii_lowercase
    return body + bytes(ord(letters[crc >> shift & 31]) for shift in range(30, -1, -5))


def try_one(reader: str, data: bytes) -> None:
    """The first byte picks the rules and the position; the rest is the file."""
    read, write = codec(reader, STARTS[data[0] % len(STARTS) if data else 0])
    try:
        value = read(with_checksum(data[1:]) if reader == "code" else data[1:])
    except ParseError as error:
        if not str(error).isprintable():
            raise
        return
    assert read(write(value)) == value


def main() -> None:
    if sys.argv[1:2] not in (["board"], ["moves"], ["game"], ["stats"], ["code"]):
        sys.exit(__doc__)
    reader, *options = sys.argv[1:]
    folder = Path(tempfile.gettempdir(), f"cellsolitaire-fuzz-{reader}")
    corpus, words = folder / "corpus", folder / "words.dict"
    corpus.mkdir(parents=True, exist_ok=True)
    for index, start in enumerate(STARTS):
        for number, text in enumerate(seeds(reader, start)):
            (corpus / f"{index}-{number}").write_bytes(bytes([index]) + text.encode())
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    words.write_text("".join(f'"{word}"\n' for word in escaped))
    usual = [f"-dict={words}", f"-artifact_prefix={folder}/", "-timeout=10"]
    atheris.Setup(
        [sys.argv[0], *usual, *options, str(corpus)], partial(try_one, reader)
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main()
