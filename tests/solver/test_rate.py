import pickle

import pytest
from endgames import MOST_POSITIONS, can_be_won, endgames
from hypothesis import assume, event, given
from strategies import briefly, layout

from cellsolitaire import Deal, Game, Position, SetupError, variants
from cellsolitaire.solver import Difficulty, Rating, Solution, Verdict, _rate, rate

pytestmark = pytest.mark.usefixtures("backend")


@pytest.mark.parametrize(
    ("name", "number", "spare_cells", "difficulty"),
    [
        ("bakers-game", 2, 1, Difficulty.MEDIUM),
        ("penguin", 2, 3, Difficulty.EASY),
        ("seahaven", 1, 0, Difficulty.HARD),
        ("seahaven", 3, 2, Difficulty.EASY),
        ("forecell", 2, 0, Difficulty.HARD),
        ("seahaven", 21, None, None),
    ],
)
def test_deals_get_their_known_ratings(name, number, spare_cells, difficulty):
    found = rate(Deal.from_number(name, number))
    verdict = Verdict.WINNABLE if difficulty else Verdict.UNWINNABLE
    assert found == Rating(verdict, spare_cells, True)
    assert found.difficulty is difficulty


def with_cells(game, cells):
    position = game.position
    rules = position.rules.derive("fewer", cells=cells)
    held = filter(None, position.cells)
    start = Position.from_piles(
        rules, position.columns, held, base_rank=position.base_rank
    )
    return Game(Deal.from_position(start), autoplay=game.autoplay).undo()


@briefly
@given(endgames())
def test_a_rating_is_that_of_a_plain_search_with_fewer_cells(game):
    found = rate(game, max_positions=MOST_POSITIONS)
    assume(found.is_proved)
    event(f"spare cells: {found.spare_cells}")
    shut = -1 if found.spare_cells is None else found.spare_cells
    assert shut < 0 or can_be_won(with_cells(game, game.rules.cells - shut))
    if shut < game.position.empty_cell_count:
        assert not can_be_won(with_cells(game, game.rules.cells - shut - 1))


def test_a_game_is_rated_under_its_own_autoplay():
    assert rate(Game.new("opus", 399)).verdict is Verdict.WINNABLE
    assert rate(Game.new("opus", 399, autoplay=True)).verdict is Verdict.UNWINNABLE


def test_cells_can_be_shut_however_the_cards_were_dealt():
    heights = [7, 7, 6, 6, 6, 6, 6, 7]
    rules = variants.BAKERS_GAME.derive("odd", filled_cells=[3], heights=heights)
    position = layout(rules, "QS KS", "- - - JS", home="KC KD KH TS")
    assert rate(position) == Rating(Verdict.WINNABLE, 3, True)


def test_a_search_that_gives_up_leaves_the_rating_unproved(monkeypatch):
    deal, decide = Deal.from_number("penguin", 2), _rate.decide
    unknown = Rating(Verdict.UNKNOWN, None, False)
    assert rate(deal, max_positions=1) == rate(deal, timeout=0) == unknown

    def giving_up(position, *options, **more):
        if position.rules.cells < 6:
            return Solution(Verdict.UNKNOWN, (), 1)
        return decide(position, *options, **more)

    monkeypatch.setattr(_rate, "decide", giving_up)
    assert rate(deal) == Rating(Verdict.WINNABLE, 1, False)


def test_a_rating_is_a_value_and_plain_data():
    found = Rating(Verdict.WINNABLE, 0, True)
    assert {pickle.loads(pickle.dumps(found))} == {found}
    assert found.to_dict() == {
        "verdict": "winnable",
        "spare_cells": 0,
        "difficulty": "hard",
        "is_proved": True,
    }
    assert Rating(Verdict.UNKNOWN, None, False).to_dict()["difficulty"] is None


def test_bad_arguments_are_refused():
    with pytest.raises(SetupError, match="Position, Deal or Game"):
        rate("freecell")
    with pytest.raises(SetupError, match="max_positions"):
        rate(Deal.from_number("freecell", 1), max_positions=0)
