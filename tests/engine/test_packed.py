"""A position as bytes, its key, and the moves that bots ask for."""

from array import array
from functools import partial

import pytest
from hypothesis import given
from strategies import briefly, played, positions, rngs, spelled

from cellsolitaire import (
    Deal,
    ParseError,
    Position,
    Rank,
    Rules,
    UnknownVariantError,
    variants,
)

SMALL = Rules(name="small", columns=3, cells=2)
FREECELL = bytes.fromhex(
    "0101 2931070c0b15ff 05303310251f20ff 222321270f1d06ff 28132d2e262f16ff"
    "11012b0e1e14ff 1a2c03000409ff 1832020d2a1cff 120a081b1924ff fe 17fe fe fe"
)
PENGUIN = bytes.fromhex(
    "0107 1901251e0c07ff 120d2d03220e00ff 200b2f1d232124ff 2c04092b291fff"
    "162a2e30310228ff 32330a10261417ff 1506051108270fff 13fe fefefefefefe 181c 1a 1b"
)


@pytest.mark.parametrize(
    ("name", "number", "line", "data"),
    [("freecell", 1, "1b", FREECELL), ("penguin", 12, "4h 1a", PENGUIN)],
    ids=["freecell", "penguin"],
)
def test_the_bytes_of_a_position_never_change(name, number, line, data):
    position = played(Deal.from_number(name, number).position, line)
    assert position.to_bytes() == data
    for kind in (bytes, bytearray, memoryview, partial(array, "B")):
        assert Position.from_bytes(name, kind(data)) == position


@given(positions())
def test_any_position_comes_back_from_bytes_of_one_length(position):
    rules, data = position.rules, position.to_bytes()
    assert len(data) == 54 + rules.columns + rules.cells
    read = Position.from_bytes(rules, data)
    assert (read, hash(read)) == (position, hash(position))


def test_the_widest_board_takes_at_most_80_bytes():
    widest = Rules(name="widest", columns=13, cells=12)
    assert len(Deal.from_number(widest, 1).position.to_bytes()) <= 80


def swapped(data, first, second):
    data = bytearray(data)
    data[first], data[second] = data[second], data[first]
    return bytes(data)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("freecell", FREECELL.hex(), "give a position as bytes"),
        ("freecell", 66, "give a position as bytes, not 66"),
        ("freecell", b"", "'freecell': it takes 66 bytes, not 0"),
        ("freecell", FREECELL[:-1], "66 bytes, not 65"),
        ("freecell", FREECELL + b"\0", "66 bytes, not 67"),
        ("freecell", b"\2 of any length", "reads version 1, not 2"),
        ("freecell", b"\1\7" + FREECELL[2:], "base rank cannot be 7"),
        ("freecell", b"\1\2" + FREECELL[2:], "base rank cannot be 2"),
        ("penguin", b"\1\0" + PENGUIN[2:], "base rank cannot be 0"),
        ("penguin", b"\1\x0e" + PENGUIN[2:], "base rank cannot be 14"),
        ("freecell", FREECELL.replace(b"\x29", b"\x31"), "a card is missing"),
        ("freecell", FREECELL.replace(b"\x29", b"\x34"), "a card is missing"),
        ("seahaven", b"\1\1" + PENGUIN[2:], "the piles differ"),
        ("freecell", FREECELL.replace(b"\xff", b"\0", 1), "the piles differ"),
        ("freecell", FREECELL[:-1] + b"\x34", "the piles differ"),
        ("penguin", swapped(PENGUIN, -4, -11), "a cell holds more than one card"),
        ("penguin", swapped(PENGUIN, -3, -4), "a foundation is out of order"),
        ("penguin", swapped(PENGUIN, -1, -2), "a foundation is out of order"),
        ("penguin", b"\1\6" + PENGUIN[2:], "a foundation is out of order"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_bad_bytes_are_refused_with_the_cause(name, data, cause):
    with pytest.raises(ParseError, match=cause):
        Position.from_bytes(name, data)


def test_bytes_need_a_known_variant():
    with pytest.raises(UnknownVariantError):
        Position.from_bytes("klondike", FREECELL)


@briefly
@given(positions(), rngs())
def test_damaged_bytes_are_refused_or_are_just_those_of_a_true_position(position, rng):
    rules, data = position.rules, position.to_bytes()
    for _ in range(20):
        at, other = rng.sample(range(len(data)), 2)
        changed = data[:at] + rng.randbytes(1) + data[at + 1 :]
        for damaged in (changed, swapped(data, at, other)):
            try:
                read = Position.from_bytes(rules, damaged)
            except ParseError:
                continue
            assert read.to_bytes() == damaged
            assert read == Position.from_dict(read.to_dict(), rules)


def outline(position):
    return (
        position.base_rank,
        frozenset(position.columns),
        frozenset(position.cells) - {None},
    )


@briefly
@given(positions(), rngs())
def test_keys_are_equal_just_when_only_the_order_of_piles_differs(position, rng):
    columns, cells = (rng.sample(p, len(p)) for p in (position.columns, position.cells))
    base_rank = position.base_rank
    mixed = Position.from_piles(position.rules, columns, cells, base_rank=base_rank)
    assert mixed.key() == position.key()
    near = [position, *map(position.play, position.legal_moves())]
    near += map(near[-1].play, near[-1].legal_moves())
    pairs = {(each.key(), outline(each)) for each in near}
    assert len(pairs) == len(dict(pairs)) == len(set(map(outline, near)))
    assert {type(key) for key, _ in pairs} == {bytes}


def test_a_key_minds_the_beak_and_whether_a_card_is_home_or_in_a_cell_or_a_column():
    beaked = variants.PENGUIN.derive("beaked", columns=2, cells=1)
    piles = [(["KS", ""], ""), (["", ""], "KS"), (["", ""], "")]
    different = [
        Position.from_piles(beaked, *each, base_rank=Rank.ACE) for each in piles
    ]
    different.append(Position.from_piles(beaked, ["", ""], base_rank=Rank.TWO))
    assert len({position.key() for position in different}) == 4


@given(positions())
def test_distinct_moves_are_the_first_to_each_other_key(position):
    first = {position.key(): None}
    for move in position.legal_moves():
        first.setdefault(position.play(move).key(), move)
    assert position.distinct_moves() == tuple(first.values())[1:]


def test_distinct_moves_leave_out_a_second_cell_or_space_and_mere_tidying():
    mine = SMALL.derive("mine", columns=4, cells=3, cell_to_cell=True)
    position = Position.from_piles(mine, ["KS QS", "", "", "KH"], [None, "KD"])
    assert spelled(position.distinct_moves()) == "12 1a 1h 4a 4h b2 bh"


@given(positions())
def test_the_mask_marks_just_the_legal_moves(position):
    legal, mask = set(position.legal_moves()), position.action_mask()
    assert type(mask) is bytes
    assert list(mask) == [move in legal for move in position.rules.all_moves()]
