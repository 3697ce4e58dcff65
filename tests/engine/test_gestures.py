"""Dragging, tapping and animating."""

import oracle
import pytest
from hypothesis import given
from strategies import PACK, layout, played, positions, spelled

from cellsolitaire import (
    Autoplay,
    Cell,
    Column,
    Deal,
    Foundation,
    Game,
    Move,
    ParseError,
    Position,
    Rank,
    Reason,
    Runs,
    SetupError,
    Spaces,
    formats,
    variants,
)


@given(positions())
def test_dragging_and_tapping_mean_the_same_as_the_legal_moves(position):
    held, legal = oracle.piles(position), position.legal_moves()
    places = {
        card: (pile, tuple(cards[depth:]))
        for pile, cards in held.items()
        for depth, card in enumerate(cards)
    }
    movable = [
        c for c, (_, run) in places.items() if oracle.is_run(position.rules, run)
    ]
    if position.rules.take_back:
        for pile, cards in oracle.foundations(position).items():
            places |= {card: (pile, tuple(cards[i:])) for i, card in enumerate(cards)}
            movable += cards[-1:]
    assert list(position.movable_cards()) == movable
    for card in PACK:
        pile, lifted = places.get(card, (Foundation(), ()))
        drag = position.move_for(card, Column(0))
        assert position.find(card) == (pile if pile in held else Foundation())
        assert drag == Move(pile, Column(0), len(lifted) or 1)
        assert position.cards_for(drag) == lifted
    for card in (*movable, *PACK[::9]):
        moves = tuple(m for m in legal if position.cards_for(m)[0] == card)
        assert position.moves_for(card) == moves
        assert position.tap(card) in (moves or [None])
        assert position.tap(card, careful=True) in (moves or [None])


@pytest.mark.parametrize(
    ("rules", "columns", "cells", "card", "move"),
    [
        pytest.param("freecell", "AH / 2S / -", "", "AH", "1h", id="home first"),
        pytest.param("freecell", "2C 8H / - / 9S", "", "8H", "13", id="then a card"),
        pytest.param("freecell", "8H / 9C / 9S", "", "8H", "12", id="the leftmost"),
        pytest.param("freecell", "2C KH / -", "", "KH", "12", id="a king to a space"),
        pytest.param("freecell", "2C 8H / -", "*", "8H", "1b", id="others to a cell"),
        pytest.param("freecell", "2C 8H / -", "* * * *", "8H", "12", id="or a space"),
        pytest.param("freecell", "2C 8H 7S / -", "", "8H", "12v2", id="a run"),
        pytest.param("freecell", "KH / -", "", "KH", "1a", id="not space to space"),
        pytest.param("freecell", "KH / -", "* * * *", "KH", "12", id="unless forced"),
        pytest.param("freecell", "- / 9S", "8H", "8H", "a2", id="cell to card"),
        pytest.param("freecell", "-", "KH", "KH", "a1", id="cell to space"),
        pytest.param("freecell", "AH 9C / -", "", "AH", "None", id="buried"),
        pytest.param("eight-off", "8H 7H / 9H", "", "8H", "None", id="too long"),
        pytest.param("penguin", "2C KH / - / AH", "", "KH", "13", id="card over space"),
    ],
)
def test_a_tap_picks_the_likeliest_move(rules, columns, cells, card, move):
    assert str(layout(rules, columns, cells).tap(card)) == move


@pytest.mark.parametrize(
    ("number", "line", "card", "hasty", "careful"),
    [
        (10712, "7a 7b 38 3c 36 72 7h 37 4h 57 4h 74v2 5d", "4C", "5h", "57"),
        (4335, "32 3a 3b 82 18v2 61 46 13v2 12 13 41 41 4c 46", "3C", "4h", "43"),
    ],
)
def test_a_careful_tap_keeps_a_card_that_is_still_needed(
    number, line, card, hasty, careful
):
    position = played(Game.new("freecell", number, autoplay=True), line).position
    assert str(position.tap(card)) == hasty
    assert str(position.tap(card, careful=True)) == careful


@pytest.mark.parametrize(
    ("columns", "cells", "home", "move"),
    [
        pytest.param("KC 4H / - / 5S", "", "3H", "13", id="a card first"),
        pytest.param("KC 4H / -", "", "3H", "12", id="then a space"),
        pytest.param("- / 5S", "4H", "3H", "a2", id="from a cell"),
        pytest.param("4H / -", "", "3H", "1h", id="not space to space"),
        pytest.param("KC 4H / 5D", "", "3H", "1h", id="never a cell"),
        pytest.param("KC 4H / 5S", "", "3H 3C 3S", "1h", id="safe by Horne"),
        pytest.param("KC 4H / 5S", "", "3H 2C 2S AD", "1h", id="safe by Raymond"),
        pytest.param("KC 4H / -", "", "2H", "1a", id="as ever if it cannot go home"),
    ],
)
@pytest.mark.parametrize("kind", Autoplay)
def test_a_careful_tap_prefers_a_column_unless_home_is_safe(
    kind, columns, cells, home, move
):
    mine = variants.FREECELL.derive("mine", autoplay=kind)
    assert str(layout(mine, columns, cells, home=home).tap("4H", careful=True)) == move


def test_careful_is_a_bool():
    with pytest.raises(SetupError, match="careful must be a bool, not 'no'"):
        layout("freecell", "AH").tap("AH", careful="no")


def test_a_tap_sends_the_rank_below_the_beak_to_a_space():
    position = layout("penguin", "2C 6H / -", beak=Rank.SEVEN)
    assert str(position.tap("6H")) == "12"


@pytest.mark.parametrize(
    ("card", "target", "reason"),
    [
        ("AS", Column(1), Reason.FROM_FOUNDATION),
        ("2C", Column(1), Reason.NOT_A_RUN),
        ("8H", Column(0), Reason.SAME_PILE),
        ("8H", Cell(0), Reason.ONE_CARD_ONLY),
        ("8H", Column(1), Reason.RUN_TOO_LONG),
        ("7S", Column(-1), Reason.NO_SUCH_PILE),
    ],
)
def test_any_drag_is_a_move_that_can_be_explained(card, target, reason):
    position = layout("freecell", "2C 8H 7S / 9S", "* * * *", home="AS")
    assert position.why_not(position.move_for(card, target)).reason is reason


@pytest.mark.parametrize(
    "move", ["12v3", "21", "a1", "e1", "91", "h1", Move(Column(0), Cell(0), -1)]
)
def test_a_move_of_cards_that_are_not_there_carries_none(move):
    assert layout("freecell", "2C 8H / -", home="AS").cards_for(move) == ()


def test_what_is_not_a_card_or_a_pile_is_named():
    position = layout("freecell", "AH")
    for ask in (position.find, position.tap, position.moves_for):
        with pytest.raises(ParseError, match="'1H' is not a card"):
            ask("1H")
        with pytest.raises(SetupError, match="must be a Card, not None"):
            ask(None)
    with pytest.raises(SetupError, match="a pile is a Column"):
        position.move_for("AH", 1)


@given(positions())
def test_steps_are_single_cards_whenever_a_hand_could_carry_the_run(position):
    by_hand = position.rules.derive("by-hand", runs=Runs.BY_HAND)
    strict = Position.from_piles(
        by_hand, position.columns, position.cells, base_rank=position.base_rank
    )
    for move in position.legal_moves():
        steps = position.steps(move)
        if 1 < move.count <= oracle.run_limit(strict, move.target):
            assert {step.count for step in steps} == {1}
            assert played(position, steps) == position.play(move)
        else:
            assert steps == (move,)


@pytest.mark.parametrize(
    ("rules", "cells", "steps"),
    [
        ("bakers-game", "- * - -", "1a 1c 1d 12 d2 c2 a2"),
        ("bakers-game", "* * - -", "13 1c 1d 12 d2 c2 32"),
        ("bakers-game", "* * * -", "1d 13 d3 1d 12 d2 3d 32 d2"),
        ("penguin", "* * * * - - -", "1e 1f 1g 12 g2 f2 e2"),
        ("penguin", "* * * * * - -", "12v4"),
        ("relaxed-seahaven", "* * - -", "12v4"),
    ],
)
def test_steps_use_cells_before_spaces_and_no_more_than_they_need(rules, cells, steps):
    position = layout(rules, "2C 9H 8H 7H 6H / TH / -", cells)
    assert spelled(position.steps("12")) == steps


@pytest.mark.parametrize("pile", [Column(0), Column(9), Cell(3), Foundation()])
def test_a_drag_may_name_its_pile_in_notation(pile):
    position = Deal.from_number("seahaven", 1).position
    assert position.move_for("8C", str(pile).upper()) == Move(Column(6), pile)


@pytest.mark.parametrize("text", ["", "0", "z", "3a", "-1"])
def test_a_drag_to_text_that_is_no_pile_is_refused(text):
    with pytest.raises(ParseError, match="not a pile"):
        Deal.from_number("seahaven", 1).position.move_for("8C", text)


@pytest.mark.parametrize(
    ("change", "columns", "card", "reason"),
    [
        ({}, "7H 6S 5H / 8C", "7H", Reason.RUN_TOO_LONG),
        ({}, "7H 5H / 8C", "7H", Reason.NOT_A_RUN),
        ({}, "7H / 8C", "AH", Reason.FROM_FOUNDATION),
        ({"take_back": True}, "7H / 8C", "AH", Reason.NOT_A_RUN),
        ({}, "3H 2S / 8C", "3H", Reason.ONE_CARD_ONLY),
        ({"spaces": Spaces.TOP_RANK}, "7H 6S / -", "7H", Reason.SPACE_RESTRICTED),
        ({}, "7H 6S / 9C", "7H", None),  # It has nowhere to go.
        ({}, "7H 6S / 8C", "7H", None),  # It can move.
    ],
)
def test_a_card_that_cannot_be_tapped_says_why(change, columns, card, reason):
    rules = variants.FREECELL.derive("small", columns=3, cells=1, **change)
    position = layout(rules, columns, home="2H")
    move = position.blocked_move(card)
    assert (move and position.why_not(move).reason) == reason


def test_a_tapped_run_that_is_too_long_says_how_many_cards_fit():
    position = formats.read_code("ACBAAAAACAAAXAKAUACGSMQMEYKMeBBBRYcH").position
    assert position.tap("7H") is None
    assert str(position.why_not(position.blocked_move("7H"))) == (
        "That run has 3 cards, but only 2 can move there now."
    )


@given(positions())
def test_a_blocked_move_is_an_illegal_move_of_a_card_that_cannot_be_tapped(position):
    for card in PACK[::3]:
        if move := position.blocked_move(card):
            assert position.tap(card) is None
            assert position.why_not(move).card in (card, None)
        else:
            assert card in position.movable_cards()
