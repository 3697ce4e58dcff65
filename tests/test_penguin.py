import pytest
from strategies import PACK, layout, played, spelled

from cellsolitaire import Card, Deal, Position, Rank, Reason, Suit

FULL = "* " * 7


def sevens(columns, cells="", home="7C 7D 7S"):
    """A position whose beak is the 7 of hearts."""
    return layout("penguin", columns, cells, home=home, beak=Rank.SEVEN)


def test_the_beak_is_buried_and_its_fellows_go_home_as_they_turn_up():
    first = [Card.parse(name) for name in ("7H", "7C", "AS", "7D", "7S", "2S")]
    deal = Deal.from_cards("penguin", first + [c for c in PACK if c not in first])
    position = deal.position
    assert deal.beak == first[0]
    assert spelled(column[0] for column in position.columns[:4]) == "7H AS 2S AC"
    assert [len(column) for column in position.columns] == [7] * 7
    assert list(map(spelled, position.foundations)) == ["7C", "7D", "", "7S"]
    assert (position.base_rank, position.space_rank) == (Rank.SEVEN, Rank.SIX)


@pytest.mark.parametrize(
    ("columns", "move", "reason"),
    [
        ("8H / 9H", "12", None),
        ("8D / 9H", "12", Reason.WRONG_SUIT),
        ("KH / AH", "12", None),
        ("KD / AH", "12", Reason.WRONG_SUIT),
        ("AH / KH", "12", Reason.WRONG_RANK),
        ("2H AH KH QH / 3H", "12v4", None),
        ("6H / 7H", "12", None),
        ("6S / -", "12", None),
        ("6S 5S 4S / -", "12v3", None),
        ("6S 5S 4S / -", "12v2", Reason.SPACE_RESTRICTED),
        ("7H 6H / -", "12v2", Reason.SPACE_RESTRICTED),
        ("KS / -", "12", Reason.SPACE_RESTRICTED),
        ("7H", "1h", None),
        ("8S", "1h", None),
        ("AH", "1h", Reason.NOT_NEXT_HOME),
    ],
)
def test_moves_with_a_beak_of_seven(columns, move, reason):
    refusal = sevens(columns).why_not(move)
    assert (refusal and refusal.reason) is reason


def test_any_exposed_card_may_enter_any_empty_flipper():
    legal = spelled(Deal.from_number("penguin", 1).position.legal_moves()).split()
    assert {column + cell for column in "1234567" for cell in "abcdefg"} <= set(legal)


def test_foundations_climb_from_the_beak_through_king_and_ace():
    position = played(sevens("6S 5S 4S 3S 2S AS", home="KS"), "1h " * 6)
    spades = "7S 8S 9S TS JS QS KS AS 2S 3S 4S 5S 6S"
    assert spelled(position.foundation(Suit.SPADES)) == spades


def test_with_full_flippers_and_no_space_one_card_moves_at_a_time():
    position = sevens("QH JH TH 9H 8H / KH / 3S / 4S", FULL)
    refusal = position.why_not("12")
    assert (refusal.reason, refusal.limit) == (Reason.RUN_TOO_LONG, 1)
    assert {move.count for move in position.legal_moves()} == {1}
    assert position.why_not("34") is None


def test_with_full_flippers_each_space_still_doubles_a_run():
    position = sevens("QH JH TH 9H / KH / - / -", FULL)
    assert len(position.play("12").columns[1]) == 5


def test_a_beak_of_ace_lets_kings_into_spaces_and_onto_aces():
    position = layout("penguin", "KH / - / AH", home="AC AD AS")
    assert spelled(position.moves_for("KH")).startswith("12 13 1a")


@pytest.mark.parametrize("number", range(1, 6))
def test_the_base_rank_is_read_back_from_the_true_ranks(number):
    position = Deal.from_number("penguin", number).position
    assert (
        Position.from_piles(position.rules, position.to_dict()["columns"]) == position
    )
