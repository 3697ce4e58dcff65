import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from strategies import layout, moves, positions, spelled

from cellsolitaire import (
    Cell,
    Column,
    Deal,
    Foundation,
    Move,
    ParseError,
    Pile,
    Rank,
    Rules,
    SetupError,
    Suit,
)

WIDEST = Deal.from_number(Rules(name="widest", columns=13, cells=12), 1).position


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("3a", Move(Column(2), Cell(0))),
        ("a10", Move(Cell(0), Column(9))),
        ("85v3", Move(Column(7), Column(4), 3)),
        ("12vd", Move(Column(0), Column(1), 13)),
        ("2h", Move(Column(1), Foundation())),
        ("kh", Move(Cell(7), Foundation())),
        ("h1", Move(Foundation(), Column(0))),
        ("110", Move(Column(0), Column(9))),
        ("101", Move(Column(9), Column(0))),
        ("11-2", Move(Column(10), Column(1))),
        ("1-11", Move(Column(0), Column(10))),
        ("13-12va", Move(Column(12), Column(11), 10)),
        ("11a", Move(Column(10), Cell(0))),
        ("o13", Move(Cell(11), Column(12))),
        ("ab", Move(Cell(0), Cell(1))),
        ("hs3", Move(Foundation(Suit.SPADES), Column(2))),
        ("hda", Move(Foundation(Suit.DIAMONDS), Cell(0))),
        ("hcd", Move(Foundation(Suit.CLUBS), Cell(3))),
        ("hh13", Move(Foundation(Suit.HEARTS), Column(12))),
        ("hd", Move(Foundation(), Cell(3))),
    ],
)
def test_standard_notation(text, move):
    assert str(move) == text
    assert WIDEST.parse_move(text) == WIDEST.parse_move(f" {text.upper()}\n") == move


def test_cell_letters_skip_h_i_and_j():
    assert spelled(map(Cell, range(12))) == "a b c d e f g k l m n o"


def test_every_pair_of_piles_has_its_own_notation():
    piles = [*map(Column, range(13)), *map(Cell, range(12)), Foundation()]
    sources = [*piles, *map(Foundation, Suit)]
    for move in (Move(source, target, 2) for source in sources for target in piles):
        assert WIDEST.parse_move(str(move)) == move


@given(positions())
def test_the_notation_of_a_legal_move_round_trips(position):
    for move in position.legal_moves():
        assert position.parse_move(str(move)) == move


@given(moves())
def test_repr_rebuilds_a_move(move):
    assert eval(repr(move)) == move
    assert hash(eval(repr(move))) == hash(move)


@pytest.mark.parametrize(
    ("rules", "columns", "text", "meant"),
    [
        ("bakers-game", "9H 8H 7H 6H / 9S", "12", "12"),
        ("bakers-game", "9H 8H 7H 6H / TH", "12", "12v4"),
        ("bakers-game", "9H 8H 7H 6H / TH", "12v1", "12"),
        ("bakers-game", "9H 8H 7H 6H / TH", "12V2", "12v2"),
        ("bakers-game", "9H 8S 7H 6H / TH", "12", "12"),
        ("bakers-game", "9H 8H 7H 6H / -", "12", "12"),
        ("bakers-game", "9H 8H 7H 6H / -", "1a", "1a"),
        ("bakers-game", "9H 8H 7H 6H / -", "19", "19"),
        ("bakers-game", "9H 8H 7H 6H / -", "21", "21"),
        ("freecell", "9H 8S 7H 6S / 2C 9D", "12", "12v3"),
        ("freecell", "9H 8S 7H 6S / 9D 2C 7D", "12", "12"),
        ("seahaven", "2C KH QH JH / -", "12", "12v3"),
        ("seahaven", "2C QH JH / -", "12", "12"),
    ],
)
def test_with_no_count_a_move_carries_what_fits(rules, columns, text, meant):
    assert str(layout(rules, columns).parse_move(text)) == meant


def test_with_no_count_a_space_gets_the_run_headed_by_the_rank_below_the_beak():
    position = layout("penguin", "3H 2H AH KH / -", beak=Rank.THREE)
    assert position.parse_move("12").count == 3


@pytest.mark.parametrize(
    "text",
    [
        *("", "1", "01", "20", "1i", "1z", "111", "1-", "-1a", "1a 2b", "1\uff12"),
        *("12v", "12v0", "12v10", "12v-1", b"12", 12, None),
    ],
)
def test_what_is_not_a_move_is_named(text):
    for read in (WIDEST.parse_move, WIDEST.play, WIDEST.why_not):
        with pytest.raises(ParseError) as caught:
            read(text)
        assert str(caught.value).startswith(f"{text!r} is not a move")


@given(st.lists(st.sampled_from("01239abdhisvV- \n\0é²"), max_size=6).map("".join))
@example("99-99vf")
def test_any_text_is_refused_cleanly_or_read_as_a_move(text):
    try:
        move = WIDEST.parse_move(text)
    except ParseError:
        return
    assert WIDEST.parse_move(str(move)) == move


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Column("1"), "index must be a whole number, not '1'"),
        (lambda: Cell(1.0), "index must be a whole number, not 1.0"),
        (lambda: Cell(True), "index must be a whole number, not True"),
        (lambda: Foundation("X"), "suit must be a Suit, such as Suit.CLUBS, not 'X'"),
        (lambda: Move(0, Cell(0)), "a pile is a Column, a Cell or Foundation"),
        (lambda: Move(Cell(0), Foundation), "a pile is a Column, a Cell or Foundation"),
        (lambda: Move(Column(0), Cell(0), "2"), "count must be a whole number"),
    ],
)
def test_a_malformed_move_is_refused(make, cause):
    with pytest.raises(SetupError, match=cause):
        make()


def test_piles_differ_by_kind_and_work_with_match():
    assert Column(0) != Cell(0)
    assert isinstance(Foundation(), Pile)
    match WIDEST.parse_move("c2"):
        case Move(Cell(cell), Column(column), count):
            assert (cell, column, count) == (2, 1, 1)
        case other:
            pytest.fail(f"{other!r} did not match")


def test_a_foundation_has_a_suit_only_as_a_source():
    move = Move(Foundation(Suit.CLUBS), Foundation(Suit.SPADES))
    assert (move.source.suit, move.target) == (Suit.CLUBS, Foundation())
    assert move == Move(Foundation(Suit.CLUBS), Foundation())
    assert repr(move) == "Move(Foundation(Suit.CLUBS), Foundation())"


@pytest.mark.parametrize("text", ["12", "85v3", "3a", "a3", "ab", "hs3", "hda"])
def test_a_move_is_a_stroke_unless_it_goes_home(text):
    move = WIDEST.parse_move(text)
    assert move.is_stroke is True
    assert Move(move.source, Foundation(Suit.CLUBS)).is_stroke is False


def test_a_move_can_be_padded_like_its_text():
    assert f"{Move(Column(2), Cell(0)):4}" == "3a  "
