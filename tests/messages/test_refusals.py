import json

import pytest
from strategies import PACK, layout

from cellsolitaire import (
    Build,
    Card,
    Cell,
    Column,
    Deal,
    Foundation,
    Game,
    IllegalMoveError,
    Move,
    Rank,
    Reason,
    Refusal,
    Rules,
    Spaces,
    variants,
)

BOARD = layout("seahaven", "KC 9H 8H 7H / TH / TS / - / AC / 9C / JD", "3S * * -")

# Where a move breaks several rules, the first of them is the one to expect.
REFUSALS = """
11-2 NO_SUCH_PILE     -  - - There is no column 11 in this game.
he   NO_SUCH_PILE     -  - - There is no cell e in this game.
1e   NO_SUCH_PILE     7H - - There is no cell e in this game.
hh   FROM_FOUNDATION  -  - - A card never leaves its foundation.
44   SAME_PILE        -  - - That move starts and ends in column 4.
aa   SAME_PILE        3S - - That move starts and ends in cell a.
41   EMPTY_SOURCE     -  - - There is no card in column 4.
da   EMPTY_SOURCE     -  - - There is no card in cell d.
ad   CELL_TO_CELL     3S - - A card cannot move from one cell to another.
abv2 CELL_TO_CELL     -  - - A card cannot move from one cell to another.
1av4 NOT_A_RUN        KC - - The king of clubs and the cards on it are not a run.
12v5 NOT_A_RUN        -  - - There are only 4 cards in column 1.
a1v2 NOT_A_RUN        -  - - There is only 1 card in cell a.
1av2 ONE_CARD_ONLY    8H - 1 Each cell takes only 1 card at a time.
1hv3 ONE_CARD_ONLY    9H - 1 Each foundation takes only 1 card at a time.
1a   CELL_FULL        7H - - There is already a card in cell a.
ah   NOT_NEXT_HOME    3S A - The 3 of spades cannot go home before the ace of spades.
14v3 SPACE_RESTRICTED 9H K - Only a king may go into an empty column, alone or at the head of a run.
16v3 WRONG_RANK       9H 8 - The 9 of hearts cannot go on the 9 of clubs: only the 8 of clubs can.
a7   WRONG_RANK       3S T - The 3 of spades cannot go on the jack of diamonds: only the 10 of diamonds can.
a5   WRONG_RANK       3S - - The 3 of spades cannot go on the ace of clubs: nothing can.
13v3 WRONG_SUIT       9H - - The 9 of hearts cannot go on the 10 of spades: build in the same suit.
12   RUN_TOO_LONG     9H - 2 That run has 3 cards, but only 2 can move there now.
"""  # noqa: E501


@pytest.mark.parametrize("row", REFUSALS.strip().splitlines(), ids=lambda row: row[:4])
def test_a_refusal_gives_a_sentence_and_the_facts_to_translate_it(row):
    move, reason, card, rank, limit, message = row.split(maxsplit=5)
    assert BOARD.why_not(move) == Refusal(
        reason=Reason[reason],
        message=message,
        card=None if card == "-" else Card.parse(card),
        needed_rank={rank.symbol: rank for rank in Rank}.get(rank),
        limit=None if limit == "-" else int(limit),
    )


@pytest.mark.parametrize(
    ("build", "card", "reason", "advice"),
    [
        (Build.SAME_SUIT, "8D", Reason.WRONG_SUIT, "in the same suit"),
        (Build.OTHER_SUIT, "8H", Reason.WRONG_SUIT, "on a different suit"),
        (Build.ALTERNATE_COLOR, "8D", Reason.WRONG_COLOR, "in alternate colours"),
        (Build.SAME_COLOR, "8S", Reason.WRONG_COLOR, "in the same colour"),
    ],
)
def test_a_misfit_says_how_to_build(build, card, reason, advice):
    refusal = layout(Rules(name="mine", build=build), f"{card} / 9H").why_not("12")
    assert refusal.reason is reason
    assert refusal.message.endswith(f"on the 9 of hearts: build {advice}.")


@pytest.mark.parametrize(
    ("rules", "move", "message"),
    [
        ("penguin", "1a", "There is already a card in flipper a."),
        ("penguin", "ab", "A card cannot move from one flipper to another."),
        ("penguin", "1bv2", "Each flipper takes only 1 card at a time."),
        ("eight-off", "12", "That run has 2 cards, but only 1 can move at a time."),
        (
            Rules(name="x", spaces=Spaces.NONE),
            "13",
            "No card may go into an empty column.",
        ),
        (Rules(name="x", cell_name="a\nb"), "b1", "There is no card in a b b."),
    ],
)
def test_sentences_follow_the_variant(rules, move, message):
    assert layout(rules, "9H 8H / TH / -", "*").why_not(move).message == message


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Move(Column(-1), Cell(3)), "There is no such column in this game."),
        (Move(Column(0), Cell(-1)), "There is no such cell in this game."),
        (Move(Column(13), Foundation()), "There is no column 14 in this game."),
        (Move(Column(0), Cell(12)), "There is no such cell in this game."),
        (Move(Column(10**5000), Cell(3)), "There is no such column in this game."),
        (Move(Column(0), Cell(3), 0), "A move must carry at least 1 card."),
        (Move(Column(0), Cell(3), -1), "A move must carry at least 1 card."),
        (Move(Cell(0), Column(0), -1), "A move must carry at least 1 card."),
        (Move(Column(0), Column(1), 10**5000), "There are only 4 cards in column 1."),
    ],
)
def test_no_index_or_count_wraps_round_or_overflows(move, message):
    assert BOARD.why_not(move).message == message


@pytest.mark.parametrize(
    "play", [BOARD.play, BOARD.steps, Game(Deal.from_position(BOARD)).play]
)
def test_the_error_carries_the_move_and_its_refusal(play):
    with pytest.raises(IllegalMoveError) as caught:
        play("12")
    error = caught.value
    assert error.move == Move(Column(0), Column(1), 3)
    assert error.refusal == BOARD.why_not(error.move)
    assert str(error) == str(error.refusal) == error.refusal.message


@pytest.mark.parametrize(
    ("base", "words"), [("2H", "an ace"), ("4H", "a 3"), ("9H", "an 8")]
)
def test_a_rank_gets_its_article(base, words):
    refusal = layout("citadel", f"KS / {base}").why_not("12")
    assert refusal.message.endswith(f"only {words} can.")


@pytest.mark.parametrize(
    ("build", "fitting", "words"),
    [
        (Build.SAME_SUIT, "4S", "the 4 of spades"),
        (Build.ALTERNATE_COLOR, "4D 4H", "a red 4"),
        (Build.SAME_COLOR, "4C 4S", "a black 4"),
        (Build.OTHER_SUIT, "4C 4D 4H", "a 4 of another suit"),
        (Build.ANY_SUIT, "4C 4D 4H 4S", "a 4"),
    ],
)
def test_a_wrong_rank_names_just_the_cards_that_fit(build, fitting, words):
    rules = Rules(name="mine", build=build)
    cards = [str(card) for card in PACK if str(card) != "5S"]
    refusals = {card: layout(rules, f"{card} / 5S").why_not("12v1") for card in cards}
    assert [card for card in cards if not refusals[card]] == fitting.split()
    assert refusals["JD"].message == (
        f"The jack of diamonds cannot go on the 5 of spades: only {words} can."
    )


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("h1", "To take a card back, say which suit's foundation it is on."),
        ("hsh", "That move starts and ends on the foundations."),
        ("hc1", "There is no card on the foundation of clubs."),
        ("hs1v2", "Only the top card of a foundation may be taken back."),
        ("hs1v9", "Only the top card of a foundation may be taken back."),
        ("hs1", "The 3 of spades cannot go on the 9 of hearts: only a black 8 can."),
        ("hsa", "There is already a card in cell a."),
        ("hse", "There is no cell e in this game."),
        ("ba", "There is already a card in cell a."),
    ],
)
def test_sentences_follow_the_house_rules(move, message):
    rules = variants.FREECELL.derive("house", take_back=True, cell_to_cell=True)
    assert layout(rules, "9H", "* *", home="3S").why_not(move).message == message


def test_without_take_back_no_foundation_gives_up_a_card():
    position = layout("freecell", "4H", home="3S")
    assert {position.why_not(move).message for move in ("h1", "hs1", "hc1")} == {
        "A card never leaves its foundation."
    }


def test_no_run_is_promised_where_none_can_ever_move():
    rules = Rules(name="mine", cells=0, spaces=Spaces.TOP_RANK)
    position = layout(rules, "9H 8H / TH / -")
    assert position.why_not("12").message.endswith("only 1 can move at a time.")
    assert position.why_not("13").message == "Only a king may go into an empty column."


def test_a_refusal_is_plain_data():
    assert json.loads(json.dumps(BOARD.why_not("a7").to_dict())) == {
        "reason": "wrong-rank",
        "message": BOARD.why_not("a7").message,
        "card": "3S",
        "needed_rank": "T",
        "limit": None,
    }
    assert BOARD.why_not("12").to_dict()["limit"] == 2
    assert BOARD.why_not("41").to_dict()["card"] is None
