import copy
import math
import pickle
import weakref
from datetime import timedelta
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from strategies import (
    briefly,
    games,
    pinned,
    played,
    random_deal,
    random_rules,
    rngs,
    spelled,
)

from cellsolitaire import (
    Deal,
    Foundation,
    Game,
    IllegalMoveError,
    ParseError,
    Position,
    Rules,
    SetupError,
    Turn,
    Win,
    formats,
)

SMALL = Rules(name="small", columns=3, cells=2)


def endgame(*columns, autoplay=False):
    deal = Deal.from_position(Position.from_piles(SMALL, columns))
    return Game(deal, autoplay=autoplay)


def strokes_in(moves):
    return sum(move.target != Foundation() for move in moves)


class GameMachine(RuleBasedStateMachine):
    """A game beside a model of it: two lists of turns, a switch and a clock."""

    @initialize(rng=rngs(), autoplay=st.booleans())
    def deal(self, rng, autoplay):
        self.rng, self.autoplay, self.earlier = rng, autoplay, []
        self.start = random_deal(rng, random_rules(rng))
        self.begin(Game(self.start, autoplay=autoplay))

    def begin(self, game):
        self.game, self.done, self.undone, self.seconds = game, [], [], 0
        self.undos, self.has_moved, self.win = 0, False, None
        self.add_turn(None)

    def position(self):
        return self.done[-1].after if self.done else self.start.position

    def add_turn(self, move, automatic=()):
        before = self.position()
        moved = before.play(move) if move else before
        is_take_back = move and isinstance(move.source, Foundation)
        if self.autoplay and not automatic and not is_take_back:
            automatic = moved.autoplay_moves()
        if move or automatic:
            after = played(moved, automatic)
            self.done.append(Turn(before, move, automatic, after, self.autoplay))
            self.undone, self.has_moved = [], self.has_moved or move is not None
        if self.position().is_won and not self.win:
            moves = [turn.move for turn in self.done if turn.move]
            time = timedelta(seconds=self.seconds)
            self.win = Win(len(moves), strokes_in(moves), time, self.undos)

    @rule(times=st.integers(1, 3))
    def play(self, times):
        for _ in range(times):
            if legal := self.game.legal_moves():
                move = self.rng.choice(legal)
                self.game = self.game.play(self.rng.choice([move, str(move)]))
                self.add_turn(move)

    @rule()
    def undo(self):
        before, self.game = self.game, self.game.undo()
        if self.done:
            self.undone.append(self.done.pop())
            self.undos += self.undone[-1].move is not None
            assert self.game.redo() == before != self.game
        else:
            assert self.game is before

    @rule()
    def redo(self):
        before, self.game = self.game, self.game.redo()
        if self.undone:
            self.done.append(self.undone.pop())
            assert self.game.undo() == before != self.game
        else:
            assert self.game is before

    @rule(on=st.booleans())
    def set_autoplay(self, on):
        self.game = self.game.with_autoplay(on)
        if on != self.autoplay:
            self.autoplay = on
            self.add_turn(None)

    @rule(seconds=st.integers(0, 9))
    def tick(self, seconds):
        self.game = self.game.tick(seconds)
        self.seconds += 0 if self.position().is_won else seconds

    @rule()
    def finish(self):
        before, self.game = self.game, self.game.finish()
        if self.position().can_finish and not self.position().is_won:
            self.add_turn(None, self.game.last_turn.automatic)
            assert self.position().is_won
        else:
            assert self.game is before

    @rule()
    def restart(self):
        self.begin(self.game.restart())

    @invariant()
    def matches_the_model(self):
        game, done, position = self.game, self.done, self.position()
        assert (game.deal, game.rules) == (self.start, self.start.rules)
        assert (game.position, list(game.turns)) == (position, done)
        assert game.last_turn == (done[-1] if done else None)
        assert (game.can_undo, game.can_redo) == (bool(done), bool(self.undone))
        assert game.move_count == sum(turn.move is not None for turn in done)
        assert game.strokes == strokes_in(turn.move for turn in done if turn.move)
        assert game.autoplay == self.autoplay
        assert game.elapsed == timedelta(seconds=self.seconds)
        assert (game.undo_count, game.first_win) == (self.undos, self.win)
        assert game.is_started == self.has_moved
        assert [t.autoplay for t in game.turns] == [t.autoplay for t in done]
        self.earlier.append((game, hash(game), tuple(done)))

    def teardown(self):
        for game, hashed, turns in getattr(self, "earlier", ()):
            assert (hash(game), game.turns) == (hashed, turns)


TestGameMachine = GameMachine.TestCase
TestGameMachine.settings = settings(
    max_examples=settings().max_examples // 2, stateful_step_count=20
)


@given(games())
def test_the_line_and_the_steps_both_lead_to_the_position(game):
    steps = [step for turn in game.turns for step in turn.steps()]
    start = game.deal.position
    assert played(start, game.line) == played(start, steps) == game.position
    for question in ("is_won", "is_stuck", "can_finish"):
        assert getattr(game, question) == getattr(game.position, question)


@pytest.mark.parametrize("row", pinned("wins"), ids=lambda row: row[0])
@pytest.mark.parametrize("autoplay", [False, True])
def test_each_of_the_five_games_is_won(row, autoplay):
    """With autoplay off, the player makes the automatic moves too."""
    name, number, line = row
    game = played(Game.new(name, int(number), autoplay=True), line)
    strokes = game.strokes
    if not autoplay:
        game = played(Game.new(name, int(number)), game.line)
    assert game.strokes == strokes == strokes_in(game.line)
    assert game.is_won
    assert list(map(len, game.position.foundations)) == [13] * 4


def test_a_turn_is_undone_whole_with_its_run_and_its_automatic_moves():
    start = endgame("QS KS TH QH JH", "KH", "", autoplay=True)
    game = start.play("12")
    turn = game.last_turn
    assert (str(turn.move), spelled(turn.automatic)) == ("12v2", "1h 2h 2h 2h")
    assert spelled(turn.steps()) == "1a 12 a2 1h 2h 2h 2h"
    assert spelled(game.line) == "12v2 1h 2h 2h 2h"
    assert (game.move_count, game.undo().position) == (1, start.position)


def test_a_run_is_one_stroke_and_a_move_home_is_none():
    game = played(endgame("QS KS TH QH JH", "KH", ""), "12v2 1h 1a")
    assert (game.move_count, game.strokes) == (3, 2)
    assert (game.undo().strokes, game.undo().undo().strokes) == (1, 1)
    assert game.undo().redo().strokes == game.finish().tick(1).strokes == 2
    assert game.restart().strokes == 0


@briefly
@given(games())
def test_strokes_come_back_from_a_save_and_from_a_code(game):
    saved = formats.read_game(formats.write_game(game))
    linked = formats.read_code(formats.write_code(game))
    assert saved.strokes == linked.strokes == game.strokes == strokes_in(game.line)
    assert saved.redo().strokes == strokes_in(game.redo().line)


def test_strokes_are_known_without_a_look_at_the_turns(monkeypatch):
    game = played(endgame("KS", "", ""), "1a a1 1a")
    monkeypatch.delattr(Turn, "move")
    assert game.strokes == 3


def test_autoplay_at_the_deal_is_an_uncounted_turn_that_stays_undone():
    game = endgame("QS KS KH", "", "", autoplay=True)
    assert (game.last_turn.move, spelled(game.line), game.move_count) == (None, "1h", 0)
    assert game.undo().position == game.deal.position
    assert game.undo().with_autoplay(True) == game.undo()


def test_switching_autoplay_on_clears_redo_only_if_a_card_moves():
    quiet = endgame("QS KS", "", "").play("1a").undo().with_autoplay(True)
    assert spelled(quiet.redo().line) == "1a"
    busy = endgame("QS KS KH", "", "").play("1a").undo().with_autoplay(True)
    assert (spelled(busy.line), busy.can_redo) == ("1h", False)


def test_finishing_is_one_uncounted_turn():
    game = endgame("QS KS", "KH", "").play("13")
    assert (game.can_finish, game.is_won) == (True, False)
    won = game.finish()
    assert (won.is_won, won.is_stuck, won.move_count) == (True, False, 1)
    assert won.undo().position == game.position
    assert won.finish() is won


def test_a_game_with_no_legal_move_is_stuck_until_it_is_undone():
    game = played(endgame("TS QS KS JS", "JC QC KC", "TH QH KH JH"), "1a 3b")
    assert (game.is_stuck, game.undo().is_stuck) == (True, False)


def test_restarting_a_random_game_deals_the_same_cards():
    game = Game.new("freecell")
    assert game.play("1a").tick(5).restart() == game


def test_games_differ_by_deal_turns_redo_autoplay_and_clock():
    start = endgame("QS KS", "QH KH", "")
    numbered = Game.new("freecell", 1)
    different = [
        numbered,
        Game(Deal.from_position(numbered.position)),
        start,
        start.tick(1),
        start.with_autoplay(True),
        start.play("1a").undo(),
        start.play("1b").undo(),
        start.with_autoplay(True).play("1a").with_autoplay(False).undo(),
        played(start, "1a 2b").undo().undo(),
        played(start, "1a 2b"),
        played(start, "2b 1a"),
        played(start, "1a 1h ah"),
        start.with_autoplay(True).play("1a").with_autoplay(False),
        None,
    ]
    assert [different.count(game) for game in different] == [1] * len(different)


def test_the_clock_takes_any_real_number_or_a_timedelta():
    game = Game.new("freecell", 1).tick(0).tick(timedelta(0)).tick(0.25)
    game = game.tick(Fraction(1, 4)).tick(timedelta(minutes=1))
    assert game.elapsed == timedelta(seconds=60.5)


@pytest.mark.parametrize(
    "seconds", [-0.001, timedelta(seconds=-1), math.nan, math.inf, "1", None, True, 1j]
)
def test_the_clock_runs_only_forward(seconds):
    with pytest.raises(SetupError, match="a tick must be zero or more seconds"):
        Game.new("freecell", 1).tick(seconds)


def test_the_clock_does_not_overflow():
    game = Game.new("freecell", 1).tick(timedelta.max)
    with pytest.raises(SetupError, match="cannot count that far"):
        game.tick(1)
    with pytest.raises(SetupError, match="a tick is too long"):
        game.tick(1e300)


def test_other_bad_arguments_are_named():
    game = Game.new("freecell", 1)
    with pytest.raises(SetupError, match="deal must be a Deal, not 'freecell'"):
        Game("freecell")
    with pytest.raises(SetupError, match="autoplay must be a bool, not 'off'"):
        Game(game.deal, autoplay="off")
    with pytest.raises(SetupError, match="autoplay must be a bool, not 'off'"):
        game.with_autoplay("off")
    with pytest.raises(ParseError, match="None is not a move"):
        game.play(None)


def test_a_game_prints_as_its_board_under_a_heading():
    game = Game.new("bakers-game", 1).play("72")
    heading, board = str(game).split("\n", 1)
    assert heading == "Baker's Game, deal 1, 1 move"
    assert str(game.position).endswith(board)
    assert repr(game) == "<Game of <Deal 'bakers-game' 1> at move 1>"
    assert str(endgame("KS", "", "")).startswith("Small, 0 moves\n")
    assert repr(endgame("KS", "", "")) == "<Game of <Deal 'small'> at move 0>"


def test_a_very_long_game_needs_no_deep_recursion():
    start = endgame("KS", "", "")
    game = played(start, list(map(start.position.parse_move, ["1a", "a1"])) * 50_000)
    assert "100000 moves" in str(game)
    assert "100000" in repr(game)
    for _ in range(5_000):
        game = game.undo()
    twin = pickle.loads(pickle.dumps(game))
    assert twin == game == copy.deepcopy(game)
    assert hash(twin) == hash(game)
    oldest = weakref.ref(game.turns[0])
    del game
    assert oldest() is None


def test_a_game_stays_started_when_autoplay_erases_what_could_be_redone():
    game = Game.new("freecell", 14).play("1a").undo().with_autoplay(True)
    assert (game.move_count, game.can_redo, game.is_started) == (0, False, True)


def test_the_first_win_stays_and_the_clock_waits_while_the_game_is_won():
    won = played(endgame("QS KS", "", "").play("1b").undo().tick(7), "1a 1h ah")
    assert won.first_win == Win(3, 1, timedelta(seconds=7), 1)
    assert won.tick(60) is won
    again = played(won.undo().tick(2), "a2 2h")
    assert (again.is_won, again.elapsed.seconds, again.first_win) == (
        True,
        9,
        won.first_win,
    )
    assert (won.restart().first_win, won.restart().undo_count) == (None, 0)


def test_a_game_is_started_by_the_players_move_even_if_that_is_undone():
    dealt = Game.new("bakers-game", 2, autoplay=True)
    moved = dealt.play("1a")
    assert dealt.can_undo
    assert not any(game.is_started for game in (dealt, dealt.undo(), moved.restart()))
    assert all(game.is_started for game in (moved, moved.undo(), moved.undo().undo()))


def test_an_illegal_move_after_autoplay_has_a_note_for_the_programmer():
    def error_of(game):
        with pytest.raises(IllegalMoveError) as caught:
            game.play("6h")
        assert str(caught.value) == game.position.why_not("6h").message
        return caught.value

    game = Game.new("freecell", 1, autoplay=True)
    assert not hasattr(error_of(game), "__notes__")
    game = game.play("6a").play("6b").play("1b")
    assert "Use solve(game)" in error_of(game).__notes__[0]
    assert not hasattr(error_of(game.with_autoplay(False)), "__notes__")
