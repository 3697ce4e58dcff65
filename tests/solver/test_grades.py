import functools
import itertools
import json
import pickle
import tracemalloc
from random import Random

import attrs
import pytest
from endgames import careless_game, endgames, fewest_strokes, history, with_autoplay_of
from hypothesis import assume, event, given
from hypothesis import strategies as st
from strategies import briefly, layout, played, rngs

from cellsolitaire import (
    Deal,
    Game,
    IllegalMoveError,
    SetupError,
    Words,
    formats,
    variants,
)
from cellsolitaire.solver import (
    Grade,
    accuracy,
    grade_game,
    grade_move,
    grade_moves,
    par,
    review,
    solve,
)
from cellsolitaire.solver._search import backend as _backend
from cellsolitaire.solver._search import budget as _budget


def plain_par(game):
    return _plain_par(game.position, game.autoplay)


@functools.lru_cache(maxsize=4096)
def _plain_par(position, autoplay):
    return fewest_strokes(Game(position, autoplay=autoplay).undo())


def true_grade(before, move, after, fewest):
    """The grade and the waste, given a way to find par."""
    was, now = fewest(before), fewest(after)
    if was is None or now is None:
        return Grade.HOPELESS if was is None else Grade.LOSING, None
    wasted = move.is_stroke + now - was
    return Grade.WASTEFUL if wasted else Grade.BEST, wasted


def players_moves(game):
    """The game before and after each of the player's moves."""
    pairs = itertools.pairwise(history(game))
    return [
        tuple(with_autoplay_of(after.last_turn, each) for each in (before, after))
        for before, after in pairs
        if after.last_turn.move
    ]


def assert_says_only_what_is_true(graded, before, after, fewest=plain_par):
    assert graded.position == graded.game.position == before.position
    assert (graded.game.turns, graded.game.autoplay) == (before.turns, before.autoplay)
    grade, wasted = true_grade(before, graded.move, after, fewest)
    if graded.is_proved:
        assert (graded.grade, graded.wasted) == (grade, wasted)
    if graded.grade in (Grade.BEST, Grade.WASTEFUL):
        assert wasted is not None
        assert graded.wasted >= 0
        assert (graded.wasted == 0) == (graded.grade is Grade.BEST)
    else:
        assert graded.wasted is None
        assert graded.is_proved == (graded.grade is not Grade.UNKNOWN)
    if graded.grade not in (Grade.HOPELESS, Grade.UNKNOWN) or graded.best:
        end = played(graded.game, graded.best)
        assert end.is_won
        assert graded.strokes_to_win == end.strokes - before.strokes
    else:
        assert graded.strokes_to_win is None


def first_line(name, number, autoplay):
    start = Game.new(name, number, autoplay=autoplay)
    return played(start, solve(start).moves)


@pytest.fixture
def searches(monkeypatch):
    made, search = [], _backend.search
    monkeypatch.setattr(_backend, "search", lambda *a: made.append(a) or search(*a))
    return made


@pytest.mark.usefixtures("backend")
@briefly
@given(endgames(), st.sampled_from([2, 10, 200_000]))
def test_each_move_has_the_grade_that_a_plain_search_gives(game, budget):
    plain_par(game)  # This passes over an ending that is too large.
    found = grade_moves(game, max_positions=budget)
    moves = () if game.is_won else game.position.distinct_moves()
    assert sorted(str(each.move) for each in found) == sorted(map(str, moves))
    wastes = [999 if each.wasted is None else each.wasted for each in found]
    assert wastes == sorted(wastes)
    assert not wastes or wastes[0] == 0 or not found[0].best
    for graded in found:
        event(f"{graded.grade}, proved: {graded.is_proved}")
        assert_says_only_what_is_true(graded, game, game.play(graded.move))
        assert graded.is_proved or budget < 200_000


@pytest.mark.usefixtures("backend")
@briefly
@given(rngs(), st.sampled_from([2, 10, 200_000]))
def test_so_has_each_move_of_a_game_whose_autoplay_was_switched(rng, budget):
    game = careless_game(rng)
    found = grade_game(game, max_positions=budget)
    for graded, (before, after) in zip(found, players_moves(game), strict=True):
        event(f"{graded.grade}, proved: {graded.is_proved}")
        assert graded.move == after.last_turn.move
        assert_says_only_what_is_true(graded, before, after)
        assert graded.is_proved or budget < 200_000
    turn = review(game).losing_turn
    if turn and turn.move and budget == 200_000:
        losing = [each for each in found if each.grade is Grade.LOSING]
        assert (losing[-1].position, losing[-1].move) == (turn.before, turn.move)


@pytest.mark.parametrize("name", ["penguin", "seahaven"])
def test_a_whole_game_agrees_with_par_at_every_turn(name):
    if _backend.BACKEND != "c":
        pytest.skip("it takes a minute in Python")
    game = first_line(name, 2, autoplay=name == "penguin")
    for graded, games in zip(grade_game(game), players_moves(game), strict=True):
        assert graded.is_proved
        assert_says_only_what_is_true(graded, *games, lambda g: par(g).strokes)


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize(
    "limit", [{"max_positions": 1}, {"max_positions": 150}, {"timeout": 0}]
)
def test_on_any_budget_the_waste_of_a_won_game_adds_up(autoplay, limit):
    game = first_line("freecell", 3, autoplay)
    found = grade_game(game, **limit)
    best = played(game.restart(), found[0].best)
    assert best.is_won
    assert min(each.wasted for each in found) == 0
    assert sum(each.wasted for each in found) == game.strokes - best.strokes
    assert not all(each.is_proved for each in found)


def test_a_timeout_at_any_moment_leaves_true_grades(monkeypatch):
    start = Game(
        Deal.from_position(
            layout("freecell", "JS KS QS / JH KH QH", home="KC KD TH TS")
        )
    )
    game = played(start, "1a 2b a3 1c")
    for ticks in range(12):
        monkeypatch.setattr(_budget, "monotonic", itertools.count().__next__)
        found = grade_game(game, timeout=ticks)
        for graded, games in zip(found, players_moves(game), strict=True):
            assert_says_only_what_is_true(graded, *games, lambda g: par(g).strokes)


def test_a_game_that_was_finished_needs_no_search_to_be_known_as_won():
    game = first_line("freecell", 3, autoplay=False)
    while game.undo().can_finish:
        game = game.undo()
    assert not game.is_won
    found = grade_game(game.finish(), timeout=0)
    assert played(game.restart(), found[0].best).is_won


def test_the_choice_of_an_empty_cell_or_space_is_never_a_mistake():
    start = Game.new("eight-off", 2, autoplay=True)
    game, rng = start, Random(1)
    line = played(start, par(start).moves)
    for turn in line.turns:
        if turn.move:
            card = turn.before.cards_for(turn.move)[0]
            same = [
                move
                for move in game.position.moves_for(card)
                if game.play(move).position.key() == turn.after.key()
            ]
            game = game.play(rng.choice(same))
    assert game.line != line.line
    for graded, (before, _) in zip(grade_game(game), players_moves(game), strict=True):
        assert (graded.grade, graded.is_proved) == (Grade.BEST, True)
        assert played(before, graded.best).is_won


def test_a_long_game_costs_only_what_its_positions_need(searches):
    short = played(Game.new("eight-off", 1), "c8" + " 8b b8 8d d8")
    grade_game(short, max_positions=300)
    needed = len(searches)
    long = played(short, "8b b8 8d d8 " * 2500)
    found = grade_game(long, max_positions=300)
    assert len(found) == long.move_count > 10_000
    assert len(searches) == 2 * needed


def test_a_loss_is_proved_once_and_holds_for_every_later_move(searches):
    game = played(Game.new("bakers-game", 1), "8d 8c 8b 8a")
    grades = [each.grade for each in grade_game(game, max_positions=5000)]
    assert grades[2:] == [Grade.LOSING, Grade.HOPELESS]
    searches.clear()
    found = grade_moves(game.undo())
    assert {(each.grade, each.best) for each in found} == {(Grade.HOPELESS, ())}
    assert len(searches) <= 2 < len(found)


def test_nothing_is_graded_before_a_move_or_after_the_win():
    assert grade_game(Game.new("freecell", 1, autoplay=True)) == ()
    rules = variants.FREECELL.derive("back", take_back=True)
    won = layout(rules, "-", home="KC KD KH KS")
    assert won.legal_moves()
    assert grade_moves(won) == ()
    [graded] = grade_game(Game(won).play("hsa"))
    assert graded.describe() == "That wasted 1 stroke."


ENDING = layout("bakers-game", "QS KS / JS", home="KC KD KH TS")


def test_a_grade_is_plain_data_and_a_value():
    [graded] = grade_game(Game(ENDING).play("2a"))
    assert {pickle.loads(pickle.dumps(graded))} == {graded}
    assert json.loads(json.dumps(graded.to_dict())) == {
        "position": ENDING.to_dict(),
        "move": "2a",
        "grade": "wasteful",
        "wasted": 1,
        "best": ["2h", "1a", "1h", "ah"],
        "is_proved": True,
        "strokes_to_win": 1,
        "autoplay": False,
    }


@pytest.mark.parametrize(
    ("better", "advice"),
    [
        ("2h", "the jack of spades to its foundation"),
        ("1a", "the king of spades to an empty cell"),
        ("13", "the king of spades into an empty column"),
    ],
)
def test_a_mistake_is_described_with_the_better_move(better, advice):
    [graded] = grade_game(Game(ENDING).play("2a"))
    graded = attrs.evolve(graded, best=(ENDING.parse_move(better),), wasted=2)
    assert (
        graded.describe() == f"That wasted 2 strokes. It was better to move {advice}."
    )
    assert attrs.evolve(graded, is_proved=False).describe() == (
        "That seems to have wasted 2 strokes, but this is not proved. "
        f"It may have been better to move {advice}."
    )


def test_every_grade_has_its_own_sentence_in_each_language():
    game = played(Game.new("bakers-game", 1), "72 8d 8c 8b 8a")
    found = [
        *grade_game(game),
        *grade_game(game, timeout=0),
        *grade_game(first_line("seahaven", 1, autoplay=True), max_positions=1),
    ]
    found.append(
        attrs.evolve(found[-1], grade=Grade.WASTEFUL, wasted=161, is_proved=False)
    )
    kinds = {(each.grade, each.is_proved): each for each in found}
    assert {grade for grade, _ in kinds} == set(Grade)
    languages = list(map(Words, Words.languages()))
    sentences = {each.describe(words) for each in kinds.values() for words in languages}
    assert len(sentences) == len(kinds) * len(languages)


@pytest.mark.parametrize("grade", [grade_game, grade_moves])
@pytest.mark.parametrize("options", [{"max_positions": 0}, {"timeout": -1}])
def test_options_that_make_no_sense_are_refused(grade, options):
    with pytest.raises(SetupError, match=next(iter(options))):
        grade(Game.new("freecell", 1), **options)


def test_a_game_and_words_must_be_what_they_say():
    with pytest.raises(SetupError, match="must be a Game"):
        grade_game(ENDING)
    with pytest.raises(SetupError, match="Words"):
        grade_moves(ENDING)[0].describe("fr")


@pytest.mark.parametrize("budget", [30, 300])
def test_sending_a_safe_card_home_is_proved_best_on_any_budget(budget):
    game = Game.new("freecell", 1)
    for move in solve(game).moves[:30]:
        safe = game.position.autoplay_moves()[:1]
        for graded in grade_moves(game, max_positions=budget) if safe else ():
            if graded.move in safe and graded.best:
                assert (graded.grade, graded.is_proved) == (Grade.BEST, True)
        game = game.play(move)


def test_switching_safe_autoplay_on_afterwards_changes_no_grade():
    if _backend.BACKEND != "c":
        pytest.skip("it takes a minute in Python")
    game = played(Game.new("seahaven", 3), "1a")
    game = played(game, solve(game).moves)
    off, on = (
        [(each.grade, each.wasted, each.is_proved) for each in grade_game(one)]
        for one in (game, game.with_autoplay(True))
    )
    assert on == off


def test_only_a_mistake_has_a_better_move_and_it_is_another_move():
    [best], [wasteful] = (grade_game(Game(ENDING).play(move)) for move in ("2h", "2a"))
    assert (best.better_move, str(wasteful.better_move)) == (None, "2h")
    assert attrs.evolve(wasteful, best=(wasteful.move,)).better_move is None


@briefly
@given(endgames(), rngs())
def test_any_one_legal_move_can_be_graded(game, rng):
    assume(game.legal_moves())
    plain_par(game)
    move = rng.choice(game.legal_moves())
    graded = grade_move(game, str(move) if move.count > 1 else move)
    assert (graded.move, graded.is_proved) == (move, True)
    assert_says_only_what_is_true(graded, game, game.play(move))


def test_an_illegal_move_has_no_grade():
    with pytest.raises(IllegalMoveError):
        grade_move(ENDING, "1h")


@pytest.mark.parametrize(("name", "number"), [("opus", 399), ("penguin", 307)])
def test_a_win_in_par_stays_faultless_when_autoplay_is_switched_on_after_it(
    name, number
):
    if _backend.BACKEND != "c":
        pytest.skip("it takes a minute in Python")
    start = Game.new(name, number)
    game = played(start, par(start).moves).with_autoplay(True)
    for kept in (game, formats.read_code(formats.write_code(game))):
        assert {each.grade for each in grade_game(kept)} == {Grade.BEST}


def test_accuracy_counts_only_decisions():
    grades = grade_game(played(Game(ENDING), "2h 1a 1b bh ah"))
    assert [each.grade for each in grades] == [
        "best",
        "best",
        "wasteful",
        "best",
        "best",
    ]
    assert (accuracy(grades), accuracy(iter(grades[:2]))) == (0.5, 1)
    assert accuracy(grades[:1]) is accuracy(()) is None
    by_grade = [attrs.evolve(grades[1], grade=grade) for grade in Grade]
    assert accuracy(by_grade) == 1 / 3
    with pytest.raises(SetupError, match="GradedMove"):
        accuracy([Grade.BEST])


def test_a_long_won_game_takes_memory_in_proportion_to_its_length():
    rules = variants.FREECELL.derive("roomy", columns=13, cells=12, build="any-suit")

    def peak_for(turns):
        game, seen, rng = Game.new(rules, 1), set(), Random(1)
        while game.move_count < turns:
            move = rng.choice(game.legal_moves())
            if move.is_stroke and (key := game.play(move).position.key()) not in seen:
                game = game.play(move)
                seen.add(key)
        game = played(game, solve(game).moves)
        tracemalloc.start()
        found = grade_game(game, timeout=0)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert played(game.restart(), found[0].best).is_won
        return peak

    # A copy of the rest of the game for each move would take over 6,400 bytes a turn.
    assert peak_for(1600) < 3000 * 1600
