import pytest
from strategies import PACK, spelled

from cellsolitaire import Card, Color, ParseError, Rank, SetupError, Suit


def test_cards_are_numbered_by_rank_then_suit():
    assert [card.index for card in PACK] == list(range(52))
    assert spelled(PACK[:6]) == "AC AD AH AS 2C 2D"
    assert spelled(PACK[3::4]) == "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"


def test_every_card_is_rebuilt_from_its_text_its_repr_and_its_parts():
    assert len(set(PACK)) == 52
    for card in PACK:
        assert Card.parse(str(card)) == eval(repr(card)) == card
        assert Card(rank=card.rank, suit=card.suit) == card


@pytest.mark.parametrize("text", ["TH", "th", "10h", "10♥", "T♡", "10♥\ufe0f", " TH\n"])
def test_a_card_has_many_spellings(text):
    assert Card.parse(text) == Card(Rank.TEN, Suit.HEARTS)


def test_suits_have_symbols_and_colours():
    assert [(suit.symbol, Card(Rank.ACE, suit).color) for suit in Suit] == [
        ("♣", Color.BLACK),
        ("♦", Color.RED),
        ("♥", Color.RED),
        ("♠", Color.BLACK),
    ]
    assert [Card.parse(f"A{suit.symbol}").suit for suit in Suit] == list(Suit)


def test_ranks_have_numbers_and_labels():
    assert list(Rank) == list(range(1, 14))
    assert spelled(rank.label for rank in Rank) == "A 2 3 4 5 6 7 8 9 10 J Q K"


def test_a_rank_never_equals_a_suit():
    assert not any(rank == suit for rank in Rank for suit in Suit)


@pytest.mark.parametrize("text", ["", "H", "1H", "11H", "HT", "TX", "T H", b"TH", None])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(ParseError) as caught:
        Card.parse(text)
    assert str(caught.value).startswith(f"{text!r} is not a card")


@pytest.mark.parametrize(
    ("rank", "suit", "cause"),
    [
        (0, Suit.CLUBS, "rank must be a Rank, such as Rank.ACE, not 0"),
        (Suit.CLUBS, Rank.ACE, "rank must be a Rank"),
        (Rank.ACE, "X", "suit must be a Suit, such as Suit.CLUBS, not 'X'"),
    ],
)
def test_a_card_needs_a_rank_and_a_suit(rank, suit, cause):
    with pytest.raises(SetupError, match=cause):
        Card(rank, suit)


def test_bad_text_is_quoted_briefly_and_cannot_steer_a_terminal():
    with pytest.raises(ParseError) as caught:
        Card.parse("\x1b[2J" * 1000)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 120


def test_a_card_has_a_name_for_sentences():
    names = [Card.parse(text).name for text in ("AC", "2D", "TH", "QS")]
    assert names == ["ace of clubs", "2 of diamonds", "10 of hearts", "queen of spades"]


def test_a_card_can_be_padded_like_its_text():
    assert f"{Card.parse('10h'):>4}" == "  TH"


def test_an_index_a_symbol_and_a_label_each_lead_back():
    assert tuple(map(Card.from_index, range(52))) == PACK
    for rank in Rank:
        spellings = (rank.symbol, rank.label, f" {rank.symbol.lower()}\n")
        assert set(map(Rank.parse, spellings)) == {rank}
    for suit in Suit:
        spellings = (suit.symbol, suit.symbol + "\ufe0f", suit.value.lower())
        assert set(map(Suit.parse, spellings)) == {suit}


@pytest.mark.parametrize("index", [-1, 52, 1.0, "1", True, None])
def test_what_is_no_index_of_a_card_is_named(index):
    with pytest.raises(SetupError, match=f"a card's index must be .*, not {index!r}"):
        Card.from_index(index)


@pytest.mark.parametrize("text", ["", "1", "11", "TH", "HH", "X", b"A", 7, None])
@pytest.mark.parametrize(("kind", "noun"), [(Rank, "rank"), (Suit, "suit")])
def test_what_is_not_a_rank_or_a_suit_is_named(kind, noun, text):
    with pytest.raises(ParseError, match=f"^{text!r} is not a {noun}, such as"):
        kind.parse(text)
