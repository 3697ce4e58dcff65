"""The desktop game, driven by real events on SDL's dummy driver."""

import sys
import threading
from datetime import timedelta
from queue import SimpleQueue

import desktop
import playing
import pygame
import pytest
from desktop import Desktop

from cellsolitaire import (
    Card,
    Cell,
    Column,
    Deal,
    Foundation,
    Game,
    NoDealFoundError,
    Position,
    Suit,
    Words,
    formats,
    solver,
    variants,
)

ENDGAME = Position.from_piles(
    variants.FREECELL, ["JS KS QH", "KH QS", "KD", "KC", "", "", "", ""]
)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CELLSOLITAIRE_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    yield tmp_path
    pygame.display.quit()


def opened(*arguments):
    window = Desktop(*arguments)
    window.frame(0)
    return window


def resumed(position):
    desktop.Saves(print).keep(Game(Deal.from_position(position)))
    return opened()


def post(kind, **details):
    pygame.event.post(pygame.Event(kind, **details))


def press(window, *keys):
    for key in keys:
        post(pygame.KEYDOWN, key=pygame.key.key_code(key))
        window.frame(0)


def drag(window, start, end, seconds=0):
    post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    post(pygame.MOUSEMOTION, pos=end)
    post(pygame.MOUSEBUTTONUP, pos=end, button=1)
    window.frame(seconds)


def spot(window, card):
    """A point on the strip of a card that is always in view."""
    place = window.table.places[Card.parse(str(card))]
    return place.centerx, place.top + 3


def carry(window, card, pile):
    slot = window.table.slots[pile]
    drag(window, spot(window, card), (slot.centerx, slot.top + 3))


def tap(window, card):
    drag(window, spot(window, card), spot(window, card), seconds=1)


def click(window, label):
    (box,) = (box for box, button in window.buttons if button.label == label)
    drag(window, box.center, box.center)


def answered(window):
    """Wait for the other thread, and let the window take its answer."""
    if window.searches:
        window.answers.put(window.answers.get(timeout=60))
        window.frame(0)


def leave(window):
    post(pygame.QUIT)
    window.run()


def moves(window):
    return [str(turn.move) for turn in window.game.turns if turn.move]


@pytest.fixture
def gate(monkeypatch):
    """Hold the solver back until the gate is set."""
    gate = threading.Event()

    def held(search):
        def wait_and_search(*arguments, **options):
            assert threading.current_thread() is not threading.main_thread()
            gate.wait()
            return search(*arguments, **options)

        return wait_and_search

    for name in ("hint", "winnable_deal"):
        monkeypatch.setattr(solver, name, held(getattr(solver, name)))
    yield gate
    gate.set()


@pytest.mark.parametrize(
    "rules",
    [
        *map(variants.get, variants.names()),
        variants.FREECELL.derive("wide", columns=13, cells=12),
        variants.FREECELL.derive("tall", columns=2, cells=0, title="\0" + "W" * 9999),
    ],
    ids=lambda rules: rules.name,
)
def test_every_card_is_in_the_window_and_can_be_pointed_at(rules):
    position = Deal.from_number(rules, 2).position
    window = resumed(position)
    for card in (*sum(position.columns, ()), *filter(None, position.cells)):
        assert window.screen.get_rect().contains(window.table.places[card])
        assert window.table.card_at(spot(window, card)) is card


def test_a_game_is_won_by_dragging_and_counted():
    window = opened("penguin", 5)
    for move in solver.solve(window.game).moves:
        window.table.skip()
        card = window.game.position.cards_for(move)[0]
        carry(window, card, playing.landing(window.game.position, move))
    assert window.game.is_won
    answered(window)
    par = solver.par(window.game.deal).strokes
    assert f"Strokes: {window.game.strokes}. Par: {par}." in window.dialogs[0].text
    assert "Won 1 of 1." in window.dialogs[0].text


def test_a_tap_moves_a_card_and_a_double_click_moves_only_one():
    window = opened("freecell", 1)
    point = window.table.places[Card.parse("6S")].move(0, -20).center
    drag(window, point, point)
    drag(window, point, point, seconds=1)
    assert moves(window) == ["1a"]
    drag(window, point, point)
    assert moves(window) == ["1a", "1b"]


def test_a_refused_card_glides_back_and_the_player_is_told_why():
    window, card = opened("freecell", 1), Card.parse("6S")
    carry(window, card, Column(1))
    assert window.message == window.game.position.why_not("12").message
    assert window.table.at[card].x == window.table.slots[Column(1)].x
    window.frame(1)
    assert window.table.at[card] == window.table.places[card].topleft
    tap(window, "6D")
    assert window.message == "The 6 of diamonds and the card on it are not a run."
    assert moves(window) == []


def test_a_tapped_run_that_is_too_long_is_explained():
    window = resumed(formats.read_code("ACBAAAAACAAAXAKAUACGSMQMEYKMeBBBRYcH").position)
    tap(window, "7H")
    assert window.message == "That run has 3 cards, but only 2 can move there now."


def test_the_worst_mistakes_are_listed_on_request():
    game = Game.new("bakers-game", 1).play("72")
    for move in ["2a", "a2"] * 9 + ["1a", "1b", "1c", "1d"]:
        game = game.play(move)
    desktop.Saves(print).keep(game)
    window = opened()
    click(window, "Mistakes")
    answered(window)
    *listed, rest = window.dialogs[0].text.split("\n\n")
    assert len(listed) == 8
    assert "That move lost the game. It was better to move" in listed[-1]
    assert rest.startswith("Those are the worst 8 of ")


def test_a_card_let_go_over_its_own_column_stays_there_without_complaint():
    window = opened("freecell", 1)
    carry(window, "6S", Column(0))
    assert (moves(window), window.message) == ([], "")


def test_a_card_between_two_piles_goes_to_the_one_that_takes_it():
    window = resumed(ENDGAME)
    x, y = spot(window, "KD")
    drag(window, spot(window, "QS"), (x + 45, y))
    assert moves(window) == ["23"]
    press(window, "u")
    drag(window, spot(window, "QH"), (x + 45, y))
    assert moves(window) == ["14"]


def test_any_foundation_will_do():
    window = opened("freecell", 1)
    press(window, "a")
    carry(window, "3D", Cell(0))
    carry(window, "2C", Cell(1))
    carry(window, "AC", Foundation(Suit.HEARTS))
    assert moves(window) == ["6a", "6b", "6h"]


@pytest.mark.parametrize(
    "act",
    [lambda window: tap(window, "KH"), lambda window: press(window, "a")],
    ids=["run", "autoplay"],
)
def test_a_turn_is_shown_card_by_card(act):
    window, position = resumed(ENDGAME), ENDGAME
    act(window)
    for step in window.game.last_turn.steps():
        position = position.play(step)
        assert window.table.position == position
        window.frame(0.2)
    assert len(window.game.last_turn.steps()) > 1


def test_undo_redo_and_restart():
    window = opened("freecell", 1)
    tap(window, "6S")
    tap(window, "9C")
    press(window, "u", "z", "u", "r")
    assert moves(window) == ["1a"]
    click(window, "Redo")
    assert moves(window) == ["1a", "2b"]
    click(window, "Restart")
    click(window, "Give it up")
    assert (moves(window), window.game.deal.number) == ([], 1)


def test_finishing_wins_and_stops_the_clock():
    window = resumed(ENDGAME)
    click(window, "Finish")
    assert not window.game.is_won
    carry(window, "QH", Cell(0))
    carry(window, "KS", Cell(1))
    click(window, "Finish")
    press(window, "escape")
    window.frame(5)
    assert (window.game.is_won, window.game.elapsed.seconds) == (True, 0)


def test_the_table_follows_the_size_of_the_window():
    window = opened("freecell", 1)
    for size in ((20, 20), (700, 500)):
        window.screen = pygame.display.set_mode(size)
        window.frame(1)
    assert all(map(pygame.Rect(0, 0, 700, 500).contains, window.table.places.values()))


@pytest.mark.parametrize("size", [(320, 480), (480, 640), (690, 400), (1060, 740)])
def test_every_button_is_in_the_window_and_clear_of_the_cards(size):
    window = opened("eight-off", 1)
    window.screen = pygame.display.set_mode(size)
    window.frame(1)
    assert len(window.buttons) == len(window.commands())
    for box, _ in window.buttons:
        assert box.collidelist(list(window.table.slots.values())) == -1
    for key in ("escape", "g", "d", "f1"):
        press(window, "escape", key)
        assert all(window.screen.get_rect().contains(box) for box, _ in window.buttons)


def test_a_card_is_taken_back_from_its_foundation():
    rules = variants.FREECELL.derive("house", take_back=True, cell_to_cell=True)
    window = resumed(Position.from_piles(rules, ENDGAME.columns))
    carry(window, "QD", Column(3))
    carry(window, "QC", Cell(0))
    carry(window, "QC", Cell(2))
    assert moves(window) == ["hd4", "hca", "ac"]


def test_a_lost_game_offers_the_way_back():
    lost = Game.new("bakers-game", 1)
    for move in ("1a", "1b", "1c", "1d"):
        lost = lost.play(move)
    desktop.Saves(print).keep(lost)
    window = opened()
    press(window, "h")
    answered(window)
    click(window, "Go back")
    answered(window)
    assert window.game.turns == solver.review(lost).last_winnable.turns
    assert window.message == "From here the game can still be won."


def test_only_the_levels_that_a_variant_has_are_offered_and_dealt():
    window = opened("bakers-game", 1)
    press(window, "d")
    click(window, "Medium")
    answered(window)
    assert solver.rate(window.game).difficulty is solver.Difficulty.MEDIUM
    window = opened("somerset", 1)
    press(window, "d")
    labels = [button.label for _, button in window.buttons]
    assert labels == ["Winnable", "Hard", "Random", "Close"]


def test_the_rules_are_those_that_the_library_gives():
    window = opened("penguin", 1)
    click(window, "Rules")
    assert window.dialogs[0].text == Words().rules("penguin")


def test_a_clock_at_its_maximum_stands_still():
    desktop.Saves(print).keep(Game.new("freecell", 1).tick(timedelta.max))
    window = opened()
    tap(window, "6S")
    assert (moves(window), window.game.elapsed) == (["1a"], timedelta.max)


def test_a_hint_is_found_while_the_window_runs_and_then_ringed(gate):
    window = opened("freecell", 1)
    press(window, "h")
    window.frame(2)
    assert (window.message, window.game.elapsed.seconds) == ("Thinking...", 2)
    gate.set()
    answered(window)
    sentence = Words().move(window.game.position, window.hinted)
    assert window.message.startswith(f"{sentence} Then ")
    card = window.game.position.cards_for(window.hinted)[0]
    x, y = window.table.places[card].midleft
    assert window.screen.get_at((x - 2, y)) == pygame.Color(desktop.widgets.GOLD)


def test_a_hint_for_an_earlier_position_is_dropped(gate):
    window = opened("freecell", 1)
    press(window, "h")
    tap(window, "6S")
    gate.set()
    answered(window)
    assert (window.hinted, window.searches) == (None, {})


def test_nothing_is_played_or_saved_while_a_deal_is_sought(gate, home):
    window = opened("freecell")
    tap(window, window.game.position.columns[0][-1])
    press(window, "a")
    leave(window)
    assert (moves(window), list(home.iterdir())) == ([], [])
    gate.set()
    answered(window)
    assert window.message == "This deal can be won."


def test_a_deal_that_may_be_lost_is_announced(monkeypatch):
    def give_up(rules, **options):
        raise NoDealFoundError

    monkeypatch.setattr(solver, "winnable_deal", give_up)
    window = opened()
    answered(window)
    assert "may be lost" in window.message


def test_the_game_its_clock_and_the_settings_are_resumed():
    window = opened("seahaven", 7)
    press(window, "w", "a")
    tap(window, window.game.position.columns[0][-1])
    window.frame(61)
    leave(window)
    again = opened()
    assert again.game.turns == window.game.turns
    assert again.score() == "Moves 1    Time 1:02"
    assert again.saves.settings == ("seahaven", False, False, None)


def test_a_game_in_progress_is_given_up_only_by_consent():
    tap(opened("freecell", 1), "6S")
    window = opened("freecell", 2)
    click(window, "Keep playing")
    press(window, "w", "n", "escape", "g")
    click(window, "Penguin")
    assert window.game.rules == variants.PENGUIN
    press(window, "g")
    click(window, "FreeCell")
    assert moves(window) == ["1a"]
    press(window, "n")
    click(window, "Give it up")
    press(window, "s")
    assert (moves(window), window.dialogs[0].text[:11]) == ([], "Won 0 of 1.")


def test_a_damaged_save_is_reported_and_left_alone(home):
    path = home / "freecell.game.json"
    path.write_text("{")
    window = opened("freecell", 1)
    assert f"Cannot read {path}" in window.dialogs[0].text
    click(window, "Close")
    tap(window, "6S")
    leave(window)
    assert (moves(window), path.read_text()) == (["1a"], "{")


def test_each_move_is_saved_at_once(home):
    tap(opened("freecell", 1), "6S")
    assert formats.load_game(home / "freecell.game.json").move_count == 1


def test_a_bad_argument_ends_with_status_2(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["desktop.py", "pengwin"])
    with pytest.raises(SystemExit, match="2"):
        desktop.main()
    assert "did you mean 'penguin'?" in capsys.readouterr().err


def test_a_search_is_called_off_when_a_card_moves():
    window, limits = desktop.Desktop("freecell", 1), SimpleQueue()
    window.search(limits.put, pytest.fail, seconds=3600)
    limit = limits.get(timeout=60)
    window.call_off_searches()
    assert not limit.has_passed
    window.change(window.game.play("1a"))
    window.frame(0)
    assert limit.has_passed
