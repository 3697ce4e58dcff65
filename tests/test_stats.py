from datetime import timedelta
from functools import reduce

import pytest
from strategies import played

from cellsolitaire import Deal, Game, Position, Rules, SetupError, Stats

SMALL = Rules(name="small", columns=2)
START = Game(Deal.from_position(Position.from_piles(SMALL, ["QS KS", "QH KH"])))
LOST = START.play("1a")


def won(moves=2, seconds=0):
    """A game that can finish after so many moves, which must be even."""
    return played(START, "1a 2b" + " 1c c1" * (moves // 2 - 1)).tick(seconds)


def record(*games):
    return reduce(Stats.record, games, Stats())


def test_a_loss_ends_the_streak_and_keeps_the_best():
    assert record(LOST) == Stats(played=1)
    assert record(won(), won(), LOST, won()) == Stats(
        played=4,
        won=3,
        streak=1,
        best_streak=2,
        fewest_moves=2,
        fewest_strokes=2,
        total_strokes=6,
        wins_with_strokes=3,
    )


def test_leaving_during_the_final_flourish_is_a_win():
    assert not won().is_won
    assert record(won()) == record(won().finish())
    assert record(won()).won == 1


def test_the_best_time_and_the_fewest_moves_come_from_any_win():
    stats = record(won(6, 30), won(4, 90), LOST.tick(1), won(8, 60))
    assert (stats.best_time, stats.fewest_moves) == (timedelta(seconds=30), 4)


def test_the_first_win_counts_whatever_the_player_did_afterwards():
    first = won(4, 30).finish()
    spoiled = first.undo().undo().undo().undo().tick(500)
    assert not spoiled.can_finish
    assert record(spoiled) == record(first.tick(500)) == record(won(4, 30))


def test_the_fewest_strokes_do_not_depend_on_how_the_cards_went_home():
    by_hand, finished = record(played(won(), "1h 2h ah bh")), record(won().finish())
    assert (by_hand.fewest_moves, finished.fewest_moves) == (6, 2)
    assert by_hand.fewest_strokes == finished.fewest_strokes == 2


def test_each_mean_is_over_the_wins_whose_figure_is_known():
    older = Stats(played=5, won=4, best_streak=1)
    assert (older.win_rate, older.mean_strokes, older.mean_time) == (0.8, None, None)
    stats = reduce(Stats.record, [won(2, 30), LOST, won(4), won(12, 60)], older)
    assert (stats.win_rate, stats.mean_strokes) == (7 / 9, 6)
    assert stats.mean_time == timedelta(seconds=45)
    assert Stats().win_rate is None


def test_the_longest_times_can_be_added_up():
    slow = won(seconds=timedelta.max)
    assert record(slow, slow).mean_time == timedelta.max


def test_a_clock_that_never_ticked_sets_no_time():
    assert record(won()).best_time is None
    assert record(won(), won(seconds=9), won()).best_time == timedelta(seconds=9)


def test_a_game_with_no_move_of_the_players_is_not_recorded():
    automatic = Game.new("bakers-game", 2, autoplay=True)
    finished = Game(Deal.from_position(won().position)).finish()
    assert automatic.can_undo
    assert record(START.tick(5), automatic, automatic.undo(), finished) == Stats()


def test_undoing_every_move_does_not_hide_a_loss():
    automatic = Game.new("bakers-game", 2, autoplay=True)
    assert record(LOST.undo(), automatic.play("1a").undo().undo()) == Stats(played=2)


def test_a_win_in_no_moves_is_a_record_that_stands():
    free = Game(Deal.from_position(won().position)).play("1h").undo()
    assert record(free, won()).fewest_moves == 0


@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        ({"played": -1}, "must be from 0"),
        ({"played": 1.0}, "must be a whole number"),
        ({"fewest_moves": -1}, "must be from 0"),
        ({"won": 1}, "<= won <="),
        ({"played": 2, "won": 1, "best_streak": 2}, "<= won <="),
        ({"played": 2, "won": 2, "best_streak": 1, "streak": 2}, "<= won <="),
        ({"wins_with_strokes": 1}, "wins_with_strokes <= won"),
        ({"total_strokes": 1}, "a total is too large"),
        ({"total_microseconds": 1}, "a total is too large"),
        ({"best_time": 5}, "best_time must be a timedelta"),
        ({"best_time": timedelta(0)}, "best_time must be more than zero"),
    ],
)
def test_impossible_figures_are_refused(figures, cause):
    with pytest.raises(SetupError, match=cause):
        Stats(**figures)


def test_only_a_game_is_recorded():
    with pytest.raises(SetupError, match="game must be a Game"):
        Stats().record(START.position)


def test_a_record_counts_as_far_as_a_browsers_numbers_are_exact():
    assert Stats(played=2**53 - 1).record(LOST).played == 2**53
    with pytest.raises(SetupError, match="a count must be from 0"):
        Stats(played=2**53 + 1)
