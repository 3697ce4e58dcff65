import functools
import inspect
import pickle
import re
from random import Random

import attrs
import pytest
from endgames import MOST_POSITIONS, endgames
from hypothesis import assume, given
from hypothesis import strategies as st
from strategies import FIVE, PACK, briefly, layout, played, rngs

from cellsolitaire import (
    Deal,
    Foundation,
    Game,
    Move,
    SetupError,
    Words,
    formats,
    variants,
)
from cellsolitaire.solver import (
    Deadline,
    Difficulty,
    Hint,
    Solution,
    Verdict,
    _hint,
    hint,
    par,
    solve,
)
from cellsolitaire.solver._search import backend as _backend

DECIDE = _hint.decide
GIVEN_UP = Solution(Verdict.UNKNOWN, (), 1)


def assert_hints_win(game, *, is_remembered=False, **options):
    """Unless `is_remembered`, each hint is asked as if in another process."""
    promises = []
    while not game.is_won:
        assert game.move_count < 250
        if not is_remembered:
            _hint._list_for.cache_clear()
        found = hint(game, **options)
        assert found.verdict is Verdict.WINNABLE
        assert found.move == found.moves[0]
        assert played(game, found.moves).is_won
        promises.append((len(game.turns), found.describe()))
        game = game.play(found.move)
    for turn, sentence in promises:
        assert_is_kept(sentence, game.turns[turn:])
    return game


def assert_is_kept(sentence, turns):
    """Hold a hint's sentence to the turns that followed, the hinted one first."""
    later = re.search(r"in (\d+) more", sentence)
    turn = turns[int(later[1]) if later else "next move" in sentence]
    if named := re.search(r"Then the (\w+ of \w+) .*home", sentence):
        [card] = (card for card in PACK if card.name == named[1])
        assert turn.after.find(card) == Foundation()
    elif named := re.search(r"(?:Then|empties) column (\d+)", sentence):
        assert turn.before.columns[int(named[1]) - 1]
        assert not turn.after.columns[int(named[1]) - 1]
    elif "wins" in sentence:
        assert turn.after.is_won


def mid_game(name, number, autoplay, moves=22):
    game = Game.new(name, number, autoplay=autoplay)
    return played(game, solve(game).moves[:moves])


def with_detours(game, rng, turns):
    """Wander and undo at random, but keep the game winnable."""
    for _ in range(turns):
        after = (
            game.undo()
            if rng.random() < 0.2
            else game.play(rng.choice(game.legal_moves()))
        )
        if solve(after, max_positions=500).moves:
            game = after
    return game


@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("name", FIVE)
def test_hints_win_from_mid_game_after_detours_and_undos(name, autoplay, backend):
    assert_hints_win(
        with_detours(mid_game(name, 1, autoplay), Random(name), 8),
        shorten=backend == "c",
    )


@pytest.mark.usefixtures("backend")
@given(endgames(), st.booleans())
def test_hints_win_whatever_can_be_won(game, shorten):
    verdict = solve(game, max_positions=MOST_POSITIONS).verdict
    assume(verdict is not Verdict.UNKNOWN)
    if verdict is Verdict.WINNABLE:
        assert_hints_win(game, shorten=shorten)
    else:
        found = hint(game, shorten=shorten)
        assert found == Hint(None, Verdict.UNWINNABLE, ())


@pytest.mark.parametrize("name", FIVE)
def test_default_hints_are_close_to_par_and_the_same_in_any_process(name):
    if _backend.BACKEND != "c":
        pytest.skip("it takes a minute in Python")
    start = Game.new(name, 2, autoplay=True)
    end = assert_hints_win(start, is_remembered=True)
    assert end.strokes <= par(start).strokes + 1
    assert assert_hints_win(start) == end


def test_the_promises_of_bakers_game_1_are_kept():
    assert_hints_win(Game.new("bakers-game", 1, autoplay=True), is_remembered=True)


def test_hints_win_where_solving_afresh_would_go_round_in_circles(monkeypatch):
    """The search is rigged: after one move, its line starts by taking that back."""
    here = layout("eight-off", "JS KS QS", home="KC KD KH TS")
    out, *onward = solve(here).moves
    there, back = here.play(out), Move(out.target, out.source, out.count)
    assert there.play(back) == here
    rigged = {there: (back, out, *onward)}

    def solved(position, *options):
        found = DECIDE(position, *options)
        return attrs.evolve(found, moves=rigged.get(position, found.moves))

    monkeypatch.setattr(_hint, "decide", solved)
    assert_hints_win(Game(Deal.from_position(here)))


@functools.cache
def wandering(position, autoplay):
    """A search whose lines begin with needless moves, take-backs above all."""
    rng = Random(position.to_bytes())
    game = Game(Deal.from_position(position), autoplay=autoplay).undo()
    found, moves = solve(game), []
    for _ in range(3 if found.moves else 0):
        legal = game.position.distinct_moves()
        back = [move for move in legal if isinstance(move.source, Foundation)]
        after = game.play(move := rng.choice(back or legal))
        if (rest := solve(after, max_positions=MOST_POSITIONS)).moves:
            game, moves = after, [*moves, move]
            found = attrs.evolve(rest, moves=(*moves, *rest.moves))
    return found


@briefly
@given(endgames(), st.booleans(), rngs())
def test_hints_win_however_the_lines_wander(game, is_remembered, rng):
    for _ in range(3):
        if moves := game.position.distinct_moves():
            game = game.play(rng.choice(moves))
    with pytest.MonkeyPatch.context() as patch:
        _hint._list_for.cache_clear()
        patch.setattr(_hint, "decide", lambda *given: wandering(*given[:2]))
        if solve(game, max_positions=MOST_POSITIONS).moves:
            assert_hints_win(game, is_remembered=is_remembered)


@pytest.mark.parametrize("share", [0.5, 0.9, 1])
def test_from_the_deal_hints_win_however_many_later_searches_give_up(
    share, monkeypatch
):
    game = Game.new("eight-off", 26, autoplay=True)

    def rigged(position, *options):
        if position != game.position and Random(position.to_bytes()).random() < share:
            return GIVEN_UP
        return wandering(position, True)

    monkeypatch.setattr(_hint, "decide", rigged)
    assert_hints_win(game, is_remembered=True)


@pytest.mark.usefixtures("backend")
def test_hints_win_on_a_budget_that_is_just_enough_for_the_deal():
    game = Game.new("eight-off", 26, autoplay=True)
    budget = solve(game).positions_searched
    assert_hints_win(game, is_remembered=True, max_positions=budget)


@pytest.mark.parametrize("shorten", [False, True])
def test_no_more_than_two_searches_give_up(shorten, monkeypatch):
    game = played(
        Game.new("forecell", 527, autoplay=True), "21 43 36 c3 1c c1 2c 25 27 a7"
    )
    searches = []
    monkeypatch.setattr(
        _hint, "decide", lambda *given: searches.append(DECIDE(*given)) or searches[-1]
    )
    assert hint(game, max_positions=50, shorten=shorten).verdict is Verdict.UNKNOWN
    assert [found.verdict for found in searches] == [Verdict.UNKNOWN] * 2


def test_by_default_a_hint_follows_the_short_line():
    game = Game.new("seahaven", 1)
    short = hint(game).moves
    assert short == solve(game, shorten=True).moves != hint(game, shorten=False).moves


def test_a_hint_is_the_same_after_a_save_and_a_load():
    game = mid_game("freecell", 2, autoplay=True)
    assert hint(formats.read_game(formats.write_game(game))) == hint(game)


def test_hints_win_after_autoplay_is_switched_on_and_its_turn_is_undone():
    game = mid_game("freecell", 1, autoplay=False, moves=2).with_autoplay(True).undo()
    assert game.position.autoplay_moves()
    assert played(game, hint(game).moves).is_won


def test_a_long_history_does_not_mean_more_searches(monkeypatch):
    game = played(Game.new("eight-off", 1), "c8" + " 8b b8" * 1000)
    searches = []
    monkeypatch.setattr(
        _hint, "decide", lambda *given: searches.append(1) or DECIDE(*given)
    )
    assert hint(game).verdict is Verdict.WINNABLE
    assert len(searches) == len({turn.after for turn in game.turns}) == 2


def test_an_undecided_game_still_gets_a_sensible_move():
    game = played(Game.new("freecell", 1), "6a 6b")
    found = hint(game, max_positions=1)
    assert (str(found.move), found.verdict, found.moves) == ("6h", Verdict.UNKNOWN, ())
    assert hint(game, timeout=0) == found


def test_a_lost_game_gets_no_move():
    found = hint(Game.new("bakers-game", 22))
    assert (found.move, found.verdict) == (None, "unwinnable")
    assert found.describe() == "This game cannot be won from here."


@pytest.mark.parametrize(("name", "number"), [("seahaven", 68), ("forecell", 10)])
def test_while_undecided_no_hint_leads_back_so_the_hints_end(name, number):
    game = Game.new(name, number, autoplay=True)
    seen = {game.position.key()}
    while move := hint(game, timeout=0).move:
        game = game.play(move)
        assert game.position.key() not in seen
        seen.add(game.position.key())
    assert len(seen) > 2
    assert {game.play(move).position.key() for move in game.legal_moves()} <= seen


def test_a_search_that_is_cut_short_does_not_replace_another_players_line(monkeypatch):
    game, limit = Game.new("seahaven", 1), Deadline()
    first = hint(game)
    worse = first.move, *solve(game.play(first.move)).moves
    assert worse != first.moves

    def cut_short(*given):
        limit.cancel()
        return Solution(Verdict.WINNABLE, worse, 1)

    monkeypatch.setattr(_hint, "decide", cut_short)
    assert hint(game, timeout=limit).moves == worse
    assert hint(game.play(first.move)).moves == first.moves[1:]


def test_the_signature_of_a_hint_shows_only_its_public_fields():
    assert list(inspect.signature(Hint).parameters) == ["move", "verdict", "moves"]


def test_without_a_win_a_card_is_taken_back_only_as_a_last_resort():
    rules = variants.FREECELL.derive("back", columns=2, take_back=True)
    position = layout(rules, "TH JH KS QH / QS KH", home="KC KD 9H JS")
    assert position.why_not("hs1") is None
    assert str(hint(Game(Deal.from_position(position)), timeout=0).move) == "1a"


def test_a_hint_as_plain_data():
    game = Game(Deal.from_position(layout("freecell", "KS QS", home="KC KD KH JS")))
    data = {"move": "1h", "verdict": "winnable", "moves": ["1h", "1h"], "strokes": 0}
    assert hint(game).to_dict() == data
    assert hint(game.finish()).to_dict() == data | {"move": None, "moves": []}


def test_with_no_legal_move_there_is_no_hint():
    rules = variants.FREECELL.derive("tight", columns=2, cells=0)
    stuck = layout(rules, "QS KS / QC KC", home="JC KD KH JS")
    won = layout(rules, "-", home="KC KD KH KS")
    assert hint(Game(Deal.from_position(stuck))) == Hint(None, Verdict.UNWINNABLE, ())
    assert hint(Game(Deal.from_position(won))) == Hint(None, Verdict.WINNABLE, ())


def test_bad_arguments_are_refused():
    game = Game.new("freecell", 1)
    with pytest.raises(SetupError, match="must be a Position, Deal or Game"):
        hint(game.rules)
    with pytest.raises(SetupError, match="max_positions"):
        hint(game, max_positions=0)
    with pytest.raises(SetupError, match="timeout"):
        hint(game, timeout=-1)
    with pytest.raises(SetupError, match="shorten"):
        hint(game, shorten="yes")


def test_a_position_or_a_deal_is_hinted_as_a_new_game():
    game = Game.new("seahaven", 1)
    assert hint(game.position) == hint(game.deal) == hint(game)
    assert hint(game).strokes == played(game, hint(game).moves).strokes


@pytest.mark.parametrize(
    ("columns", "home", "autoplay", "gain"),
    [
        ("KS", "QS", False, "That wins the game."),
        ("QS KS", "JS", True, "That wins the game."),
        (
            "QS KS",
            "JS",
            False,
            "Then the queen of spades can go home with the next move.",
        ),
        ("KS / QS", "JS", False, "That empties column 2."),
        ("TS KS JS 9S QS", "8S", True, "Then the 9 of spades goes home."),
        (
            "JS QS KS",
            "TS",
            False,
            "Then the jack of spades can be home in 2 more moves.",
        ),
    ],
)
def test_a_hint_says_what_it_leads_to(columns, home, autoplay, gain):
    position = layout("bakers-game", columns, home=f"KC KD KH {home}")
    found = hint(Game(position, autoplay=autoplay), shorten=True)
    assert found.describe() == f"{Words().move(position, found.move)} {gain}"


def test_nothing_is_promised_beyond_a_move_home():
    position = layout("bakers-game", "JS KS QS TS", home="KC KD KH 9S")
    assert hint(position).describe() == Words().move(position, "1h")


def test_a_hint_keeps_its_words_through_pickle():
    found = hint(Game.new("seahaven", 1))
    assert pickle.loads(pickle.dumps(found)).describe() == found.describe()


def test_hints_verdicts_and_levels_are_described_in_each_language():
    hints = [
        hint(Game.new("seahaven", 1)),
        hint(layout("freecell", "-", home="KC KD KH KS")),
    ]
    things = [*hints, *Verdict, *Difficulty]
    languages = list(map(Words, Words.languages()))
    sentences = {each.describe(words) for each in things for words in languages}
    assert len(sentences) == len(things) * len(languages)
