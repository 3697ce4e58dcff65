"""The terminal game, and the saves that it shares with the desktop game."""

import errno
import os
import subprocess
import sys
from datetime import timedelta
from functools import partial
from itertools import count
from random import Random

import play
import pytest
from strategies import FIVE

from cellsolitaire import (
    Deal,
    Game,
    NoDealFoundError,
    Position,
    Words,
    formats,
    solver,
    variants,
)

ENDGAME = Deal.from_position(
    Position.from_piles(variants.FREECELL, ["QS KS", "KH", *[""] * 6])
)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CELLSOLITAIRE_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def run(monkeypatch, capsys):
    """Type lines at the game until the input ends, and give what it printed."""

    def run(arguments, *lines, end=EOFError):
        waiting = list(lines)

        def answer(prompt):
            print(prompt)
            if not waiting:
                raise end
            return waiting.pop(0)

        monkeypatch.setattr("builtins.input", answer)
        play.main(arguments.split())
        return capsys.readouterr().out

    return run


@pytest.fixture
def saved(home):
    return lambda name="freecell": formats.load_game(home / f"{name}.game.json")


def moves(game):
    return [str(turn.move) for turn in game.turns if turn.move]


@pytest.mark.parametrize("name", FIVE)
def test_a_new_deal_is_winnable_and_can_be_typed_to_a_win(
    run, saved, monkeypatch, name
):
    seeded = partial(solver.winnable_deal, rng=Random(1))
    monkeypatch.setattr(solver, "winnable_deal", seeded)
    run(name)
    line = " ".join(
        f"{m}{'v1' * (m.count == 1)}" for m in solver.solve(saved(name)).moves
    )
    printed = run("", line)
    assert "You won" in printed
    assert f"Strokes: {saved(name).strokes}. " in printed
    assert "Won 1 of 1." in printed


@pytest.mark.parametrize(
    ("budget", "said"),
    [(10**6, "Par: {par}."), (1, "The best line known: {own}.")],
)
def test_the_best_line_is_called_par_only_if_proved(run, monkeypatch, budget, said):
    game = Game.new("bakers-game", 1, autoplay=True)
    line = list(map(str, solver.solve(game).moves))
    par = solver.par(game.deal).strokes
    monkeypatch.setattr(solver, "par", partial(solver.par, max_positions=budget))
    own = sum("h" not in move for move in line)
    assert said.format(par=par, own=own) in run("bakers-game 1", " ".join(line))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level_is_dealt_and_kept(run, saved, level):
    assert f"This deal is {level}." in run("bakers-game 1", f"new {level}")
    run("", "new")
    assert solver.rate(saved("bakers-game")).difficulty.value == level


def test_a_level_that_a_variant_lacks_is_explained(run):
    printed = run("bakers-game 1", "new easy", "play somerset", "new medium")
    assert "No easy deal turned up. This deal can be won." in printed
    assert "one of: winnable, hard, random." in printed


def test_a_lost_game_offers_the_way_back(run, saved):
    assert "Type back" in run("bakers-game 1", "1a 1b 1c 1d", "hint")
    earlier = solver.review(saved("bakers-game")).last_winnable
    assert "can still be won" in run("", "back")
    assert saved("bakers-game").turns == earlier.turns
    assert "No win was found from any earlier turn." in run("opus 399", "back")


def test_mistakes_are_named_with_the_better_move(run, saved):
    assert "No mistake was found." in run("bakers-game 1", "mistakes")
    printed = " ".join(run("", "72 2a a2 1a 1b 1c 1d", "mistakes").split())
    grades = solver.grade_game(saved("bakers-game"))
    assert "Move 2 (2a, 8 of clubs): That wasted " in printed
    assert "That move lost the game. It was better to move" in printed
    for number, graded in enumerate(grades, 1):
        is_mistake = graded.grade.value in ("wasteful", "losing")
        assert (f"Move {number} (" in printed) == is_mistake


def test_a_review_says_what_it_could_not_judge(run, monkeypatch):
    assert "could not be won from the start" in run("opus 399", "1a", "m")
    monkeypatch.setattr(
        solver, "grade_game", partial(solver.grade_game, max_positions=1)
    )
    assert "could not be judged in time: 1." in run("freecell 1", "1a", "m")


@pytest.mark.parametrize("name", variants.names())
def test_every_variant_gives_its_rules_and_keeps_a_move(run, saved, name):
    number = next(n for n in count(1) if Game.new(name, n, autoplay=True).legal_moves())
    move = Game.new(name, number, autoplay=True).legal_moves()[0]
    printed = run(f"{name} {number}", "rules", str(move))
    assert " ".join(Words().rules(name).split()) in " ".join(printed.split())
    assert moves(saved(name)) == [str(move)]


def test_a_refusal_is_explained_and_ends_its_line(run, saved):
    printed = run("freecell 1", "1a 2a 3b", "nonsense")
    assert "There is already a card in cell a." in printed
    assert "'nonsense' is not a move" in printed
    assert moves(saved()) == ["1a"]


def test_undo_and_redo_survive_leaving(run, saved):
    assert "nothing to undo" in run("freecell 1", "u", "1a 2b", "undo")
    assert moves(saved()) == ["1a"]
    assert "nothing to redo" in run("", "r", "redo")
    assert moves(saved()) == ["1a", "2b"]


@pytest.mark.parametrize("end", [EOFError, KeyboardInterrupt])
def test_leaving_saves_the_game_and_its_clock(run, saved, monkeypatch, end):
    monkeypatch.setattr(play.time, "monotonic", count(0, 10).__next__)
    assert run("freecell 1", "1a", end=end).endswith("Saved.\n")
    assert (moves(saved()), saved().elapsed.seconds) == (["1a"], 20)


def test_enter_plays_a_hint_but_not_a_stale_one(run, saved):
    assert "This game can be won. Hint: " in run("freecell 1", "h", "", "")
    assert saved().move_count == 1
    run("", "hint", "undo", "")
    assert saved().move_count == 0


def test_a_lost_game_is_called_lost(run):
    assert "cannot be won" in run("opus 399", "hint")
    printed = run("forecell 1", "hint")
    assert "No move is left" in printed
    assert "cannot be won" in printed
    assert "Hint:" not in printed


def test_going_back_switches_off_an_autoplay_that_lost_the_game(run, saved):
    printed = run("opus 399", "auto", "restart", "1a", "u", "auto", "back")
    assert "can still be won" not in printed
    first = solver.solve(Game.new("opus", 399)).moves[0]
    assert "with autoplay off" in run("", "auto", str(first), "auto", "back")
    assert not saved("opus").autoplay


def test_settings_are_kept(run, saved, monkeypatch):
    run("penguin 1", "autoplay", "winnable")
    monkeypatch.delattr(solver, "winnable_deal")
    assert "Penguin" in run("", "new")
    assert saved("penguin").deal.number != 1
    assert not saved("penguin").autoplay


def test_the_settings_of_the_first_release_are_read(run, saved, home):
    old = '{"variant": "seahaven", "autoplay": false, "winnable": false}'
    (home / "settings.json").write_text(old)
    assert "left to chance" in run("")
    assert not saved("seahaven").autoplay


def test_a_clock_at_its_maximum_stands_still(run, saved):
    play.Saves(print).keep(Game.new("freecell", 1).tick(timedelta.max))
    assert run("", "1a", "stats").endswith("Saved.\n")
    assert (moves(saved()), saved().elapsed) == (["1a"], timedelta.max)


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_the_game_quietly_with_its_moves_saved(saved, unbuffered):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    command = [sys.executable, play.__file__, "freecell", "1"]
    with subprocess.Popen(command, env=environment, **pipes) as game:
        while game.stdout.read(1) not in (b">", b""):
            pass
        game.stdout.close()
        game.stdin.write(b"1a\n")
        game.stdin.close()
        errors = game.stderr.read()
    assert (game.returncode, errors, moves(saved())) == (1, b"", ["1a"])


def test_a_deal_that_may_be_lost_is_announced(run, monkeypatch):
    def give_up(rules, **options):
        raise NoDealFoundError

    monkeypatch.setattr(solver, "winnable_deal", give_up)
    assert "this one may be lost" in run("")


def test_a_win_counts_once_however_often_it_is_undone(run, home):
    formats.save_game(Game(ENDGAME), home / "freecell.game.json")
    printed = run("", "finish", "1a", "f", "undo", "finish")
    assert "cannot all go straight home" in printed
    assert "type finish" in printed
    assert "Won 1 of 1." in run("freecell 1", "new 2", "stats")


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("freecell 2", []),
        ("", ["new"]),
        ("", ["n 2"]),
        ("", ["restart"]),
        ("", ["play freecell 2"]),
    ],
)
def test_a_game_in_progress_is_given_up_only_by_consent(run, saved, arguments, lines):
    run("freecell 1", "1a")
    for answer in ([], [""], ["no"]):
        assert "Give up" in run(arguments, *lines, *answer)
        assert moves(saved()) == ["1a"]
    assert "Won 0 of 1." in run(arguments, *lines, "y", "stats")
    assert moves(saved()) == []


def test_each_variant_keeps_its_own_game(run, saved):
    run("freecell 1", "1a", "play Eight Off 3", "2b", "play freecell", "2b")
    run("freecell 1")
    assert (moves(saved()), moves(saved("eight-off"))) == (["1a", "2b"], ["2b"])


def test_a_game_outlives_its_plug_in_whatever_its_name(run, home):
    rules = variants.FREECELL.derive("../gone", title="Gone")
    play.Saves(print).keep(Game.new(rules, 5))
    assert "Gone, deal 5" in run("")
    assert len(list(home.iterdir())) == 2


@pytest.mark.parametrize("name", ["freecell.game", "freecell.stats", "settings"])
@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff\x00", b"[" * 10**5, formats.write_game(Game.new("opus", 1)).encode()],
    ids=["empty", "binary", "deep", "another-file"],
)
def test_a_damaged_save_is_reported_once_and_never_overwritten(run, home, name, damage):
    path = home / f"{name}.json"
    path.write_bytes(damage)
    printed = run("freecell 1", "1a", "auto", "new 2", "y", "1a", "stats")
    if (name, damage) == ("settings", b""):  # It holds nothing to mend or to lose.
        assert "Cannot read" not in printed
        assert not play.Saves(print).settings.autoplay
        return
    assert printed.count(f"Cannot read {path}") == 1
    assert "Won 0 of 1." in printed
    assert ("not saved" in printed) == (name == "freecell.game")
    assert path.read_bytes() == damage


def test_a_window_left_open_never_overwrites_play_in_another(run, saved):
    run("freecell 1", "1a")
    reports = []
    idle = play.Saves(reports.append)
    game = idle.game(variants.FREECELL)
    run("")
    assert idle.keep(game)
    run("", "2b")
    assert not idle.keep(game)
    idle.begin(game.restart())
    assert (moves(saved()), len(reports)) == (["1a", "2b"], 1)
    assert "Won 0 of 0." in run("", "stats")


def test_play_goes_on_from_memory_in_a_read_only_folder(run, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    # Permissions would not stop an administrator.
    monkeypatch.setattr(os, "replace", refuse)
    printed = run("freecell 1", "1a", "play penguin 1", "play freecell", "2b")
    assert printed.count("Cannot save") == 1
    assert "deal 1, 2 moves" in printed
    assert printed.endswith("This game was not saved.\n")


def test_bad_commands_change_nothing(run, saved):
    lines = "new 0", "new x", "n " + "9" * 5000, "play pengwin", "play", "help", "99"
    printed = run("freecell 1", *lines, "quit", "1a")
    assert "must be from 1 to" in printed
    assert "did you mean 'penguin'?" in printed
    assert "kings-only-bakers-game" in printed
    assert "column 3 to cell a" in printed
    assert (saved().deal.number, moves(saved())) == (1, [])


@pytest.mark.parametrize("arguments", ["pengwin", "penguin 0", "penguin x"])
def test_bad_arguments_end_with_status_2_and_save_nothing(run, home, arguments):
    with pytest.raises(SystemExit, match="2"):
        run(arguments)
    assert not list(home.iterdir())


def test_the_program_runs_on_a_console_that_knows_only_ascii(home):
    rules = variants.FREECELL.derive("spade", title="\N{BLACK SPADE SUIT} Game")
    play.Saves(print).keep(Game.new(rules, 1))
    done = subprocess.run(
        [sys.executable, play.__file__],
        input=b"\xff\xfe\n1a\n",
        env=os.environ | {"PYTHONIOENCODING": "ascii:strict"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"? Game, deal 1, 1 move" in done.stdout
