"""The sister games' deals, and deals as data."""

import pytest
from strategies import PACK, perft, pinned, played, spelled

from cellsolitaire import Deal, DealtHome, Rank, Rules, shuffled, variants


def columns_of(position):
    return " / ".join(spelled(column) or "-" for column in position.columns)


@pytest.mark.parametrize("row", pinned("sisters"), ids=lambda row: "-".join(row[:2]))
def test_deals_and_moves_are_those_of_another_program(row):
    name, number, columns, line, legal, counts = row
    dealt = Deal.from_number(name, int(number)).position
    assert columns_of(dealt) == columns
    position = played(dealt, line)
    assert sorted(map(str, position.legal_moves())) == legal.split()
    assert spelled(perft(position, depth) for depth in (1, 2, 3)) == counts


def test_with_the_aces_dealt_home_the_other_cards_keep_their_order():
    position = Deal.from_number("beleaguered-castle", 1).position
    assert spelled(map(spelled, position.foundations)) == "AC AD AH AS"
    rows = zip(*position.columns, strict=True)
    assert [card for row in rows for card in row] == [
        card for card in shuffled(1) if card.rank is not Rank.ACE
    ]


def test_a_card_that_goes_home_as_it_is_dealt_costs_its_column_a_turn():
    first = ["3C", "2C", "KH", "4C", "2D", "3D"]
    pack = first + [card for card in PACK[::-1] if str(card) not in first]
    mine = Rules(name="mine", columns=3, dealt_home=DealtHome.ALL)
    position = Deal.from_cards(mine, pack).position
    assert [spelled(pile[:2]) for pile in position.columns] == [
        "3C 4C",
        "KD QH",
        "KH KC",
    ]
    assert spelled(pile[-1] for pile in position.foundations) == "2C 4D 2H 2S"


def test_a_pack_in_order_is_won_as_it_is_dealt():
    assert Deal.from_cards("citadel", PACK).position.is_won


def test_the_deal_passes_over_a_column_that_has_its_height():
    mine = Rules(name="mine", columns=4, heights=[1, 0, 48, 2], filled_cells=[1])
    position = Deal.from_cards(mine, PACK).position
    starts = [spelled(column[:3]) for column in position.columns]
    assert starts == ["AC", "", "AD AS 2D", "AH 2C"]
    assert tuple(map(len, position.columns)) == mine.heights
    assert str(position.cells[1]) == "KS"


def test_sunk_cards_stay_in_their_own_column_and_keep_their_order():
    mine = variants.BAKERS_DOZEN.derive("mine", sunk_ranks=[Rank.KING, Rank.JACK])
    columns = Deal.from_cards(mine, PACK).position.columns
    assert [spelled(columns[i]) for i in (0, 1, 12)] == [
        "AC 4D 7H TS",
        "JC AD 4H 7S",
        "KS 4C 7D TH",
    ]
    two = Rules(name="two", columns=2, sunk_ranks=[Rank.TWO, Rank.KING])
    column = Deal.from_cards(two, PACK[::-1]).position.columns[0]
    assert spelled(column[:6]) == "KS KD 2S 2D QS QD"
