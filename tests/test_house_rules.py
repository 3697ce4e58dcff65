"""Cell to cell and taking back, as a player meets them."""

import pytest
from strategies import layout, played, spelled

from cellsolitaire import (
    Autoplay,
    Card,
    Cell,
    Deal,
    Foundation,
    Game,
    Move,
    Position,
    Rank,
    Reason,
    Spaces,
    Suit,
    variants,
)

TIDY = variants.FREECELL.derive("tidy", cell_to_cell=True)
LENIENT = variants.FREECELL.derive("lenient", take_back=True)


def test_a_cells_card_may_go_to_each_empty_cell():
    position = layout(TIDY, "9S", "- 8H * -", home="7H")
    assert spelled(position.moves_for("8H")).startswith("b1 ")
    assert spelled(position.moves_for("8H")).endswith(" ba bd bh")
    move = position.move_for("8H", "d")
    assert position.steps(move) == (move,) == (Move(Cell(1), Cell(3)),)
    assert position.play(move).find("8H") == Cell(3)
    assert position.play(move).key() == position.key()


@pytest.mark.parametrize(
    ("rules", "move", "reason"),
    [
        ("freecell", "ac", Reason.CELL_TO_CELL),
        (LENIENT, "ac", Reason.CELL_TO_CELL),
        (TIDY, "ab", Reason.CELL_FULL),
        (TIDY, "aa", Reason.SAME_PILE),
        (TIDY, "cd", Reason.EMPTY_SOURCE),
        (TIDY, "acv2", Reason.NOT_A_RUN),
        (TIDY, "ae", Reason.NO_SUCH_PILE),
        (TIDY, "hs1", Reason.FROM_FOUNDATION),
        (LENIENT, "h1", Reason.FROM_FOUNDATION),
        (LENIENT, "hsh", Reason.SAME_PILE),
        (LENIENT, "hc1", Reason.EMPTY_SOURCE),
        (LENIENT, "hs1v2", Reason.NOT_A_RUN),
        (LENIENT, "hsa", Reason.CELL_FULL),
        (LENIENT, "hs2", Reason.WRONG_COLOR),
        (LENIENT, "hd1", Reason.WRONG_RANK),
        (LENIENT, "hs9", Reason.NO_SUCH_PILE),
        (
            LENIENT.derive("mine", spaces=Spaces.TOP_RANK),
            "hs3",
            Reason.SPACE_RESTRICTED,
        ),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_house_rule_allows_nothing_else(rules, move, reason):
    position = layout(rules, "4H / 4C / -", "* *", home="3S AD")
    assert position.why_not(move).reason is reason


def test_a_tap_goes_to_another_cell_only_for_want_of_any_other_move():
    assert str(layout(TIDY, "-", "- KD").tap("KD")) == "b1"
    assert str(layout(TIDY, "2C", "- KD").tap("KD")) == "ba"


def test_a_foundations_top_card_may_go_to_a_cell_or_a_column_that_it_fits():
    position = layout(LENIENT, "4H / 4C / -", "* - * *", home="3S")
    assert spelled(position.moves_for("3S")) == "hs1 hs3 hsb"
    assert position.legal_moves()[-3:] == position.moves_for("3S")
    after = position.play("hs1")
    assert spelled(after.columns[0]) == "4H 3S"
    assert spelled(after.foundation(Suit.SPADES)) == "AS 2S"
    assert after.play("1h") == position
    assert played(position, "hs1 hsb hs3").home_count == 0


def test_only_the_top_card_can_be_picked_up_dragged_or_tapped():
    position = layout(LENIENT, "4H / 3H", home="3S")
    move = position.move_for("3S", "1")
    assert (move.source, position.find("3S")) == (Foundation(Suit.SPADES), Foundation())
    assert (
        position.cards_for(move) == position.movable_cards()[-1:] == (Card.parse("3S"),)
    )
    assert position.steps(move) == (move,) == (position.tap("3S"),)
    assert position.tap("2S") is None
    assert position.why_not(position.move_for("2S", "2")).reason is Reason.NOT_A_RUN


def test_a_beak_game_takes_back_across_the_wrap():
    mine = variants.PENGUIN.derive("mine", take_back=True)
    position = layout(mine, "2H", home="AH", beak=Rank.KING)
    assert spelled(played(position, "hh1 hh1").columns[0]) == "2H AH KH"


def test_a_game_is_not_stuck_while_a_card_can_be_taken_back():
    def position(take_back):
        mine = variants.FREECELL.derive("mine", columns=2, cells=0, take_back=take_back)
        return Position.from_piles(mine, ["QH KH", "KD QC KC"])

    assert (position(False).is_stuck, position(True).is_stuck) == (True, False)


@pytest.mark.parametrize("kind", Autoplay)
def test_autoplay_waits_one_move_for_a_card_taken_back_to_be_covered(kind):
    mine = LENIENT.derive("mine", autoplay=kind)
    start = layout(mine, "3H / AH KS / AC KH / AD KD", home="2S")
    game = Game(Deal.from_position(start), autoplay=True).play("hs1")
    assert (game.last_turn.automatic, game.position) == ((), start.play("hs1"))
    assert spelled(game.play("3a").last_turn.automatic) == "3h 1h"
    assert spelled(played(game, "2a").last_turn.automatic) == "2h 1h"


@pytest.mark.parametrize("move", ["hs1", "ab"])
def test_a_house_move_is_a_stroke_that_can_be_undone_and_redone(move):
    both = LENIENT.derive("both", cell_to_cell=True)
    start = Game(Deal.from_position(layout(both, "4H", "KD", home="3S")))
    game = start.play(move)
    assert (game.move_count, game.strokes, spelled(game.line)) == (1, 1, move)
    assert spelled(game.last_turn.steps()) == move
    assert (game.undo().position, game.undo().strokes) == (start.position, 0)
    assert game.undo().redo() == game
