"""Puzzles: solving and failing them, their links, and their count."""

from random import Random

from player import after
from playwright.sync_api import expect

from cellsolitaire import Game, Words, formats, solver

MINE = after(Game.new("bakers-game", 1), "72")
BEST = solver.Grade.BEST


def with_two_ways(strokes):
    """A puzzle whose second move has an equal."""
    for seed in range(100):
        puzzle = solver.find_puzzle("bakers-game", strokes, Random(seed))
        second = puzzle.game.play(puzzle.moves[0])
        if sum(each.grade is BEST for each in solver.grade_moves(second)) > 1:
            return puzzle
    raise AssertionError("no such puzzle")


def follow(player, puzzle):
    player.follow(f"puzzle-{formats.write_code(puzzle.game)}")
    assert player.puzzle(puzzle.strokes) == puzzle.game


def solve(player, game):
    """Play best moves, and at each choice the last that the library lists."""
    while not game.can_finish:
        *_, graded = (each for each in solver.grade_moves(game) if each.grade is BEST)
        player.make(game.position, graded.move)
        game = game.play(graded.move)
        expect(player.page.locator("#puzzle-strokes")).to_contain_text(
            f"{game.strokes} /"
        )
        expect(player.message).to_contain_text("Solved" if game.can_finish else "Right")
    player.sees_cards(game.finish().position)


def count(player):
    """How many puzzles were solved at the first try, and how many were tried."""
    player.click("Length")
    *_, solved, _, tried = player.page.locator("#puzzle-record").inner_text().split()
    player.press("Escape")
    return int(solved), int(tried)


def test_a_puzzle_is_solved_and_counted_once_and_the_game_is_kept(phone):
    phone.take_up(MINE.restart())
    phone.replay(MINE.turns)
    record = phone.record()
    game = phone.choose_puzzle(3)
    assert game.rules == MINE.rules
    expect(phone.message).to_contain_text("Win in 3 strokes.")
    solved, tried = count(phone)
    solve(phone, game)
    expect(phone.message).to_have_text("Solved at the first try!")
    assert phone.reload().puzzle(3) == game
    solve(phone, game)
    assert count(phone) == (solved + 1, tried + 1)

    # The next one was found ahead of time.
    phone.page.wait_for_function("localStorage['cellsolitaire:next:bakers-game:3']")
    with phone.searches_held():
        phone.click("Next puzzle")
        expect(phone.page).not_to_have_url(
            f"{phone.site}#puzzle-{formats.write_code(game)}"
        )
    assert phone.puzzle(3) != game
    phone.click("My game")
    phone.sees(MINE)
    assert (phone.page.url, phone.record()) == (phone.site, record)


def test_a_wrong_move_is_taken_back_and_any_shortest_win_is_accepted(phone):
    puzzle = with_two_ways(4)
    game = puzzle.game
    follow(phone, puzzle)
    solved, tried = count(phone)
    wrong = solver.grade_moves(game)[-1]
    phone.make(game.position, wrong.move)
    expect(phone.message).to_contain_text("No: that move")
    phone.sees_cards(game.position)
    assert count(phone) == (solved, tried + 1)

    phone.reload().puzzle(4)  # That gives no new first try.
    phone.make(game.position, puzzle.moves[0])
    expect(phone.message).to_contain_text("Right")
    game = game.play(puzzle.moves[0])
    grades = solver.grade_moves(game)
    other = next(
        g.move for g in grades if g.grade is BEST and g.move != puzzle.moves[1]
    )
    phone.make(game.position, other)
    expect(phone.page.locator("#puzzle-strokes")).to_contain_text(
        f"{game.play(other).strokes} /"
    )
    expect(phone.message).to_contain_text("Right")
    solve(phone, game.play(other))
    expect(phone.message).to_have_text("Solved!")
    assert count(phone) == (solved, tried + 1)
    phone.click("My game")


def test_the_keyboard_shows_the_answer_move_by_move(player):
    puzzle = solver.find_puzzle("seahaven", 3, Random(1))
    follow(player, puzzle)
    solved, tried = count(player)
    player.press("h")
    first = Words().move(puzzle.game.position, puzzle.moves[0])
    expect(player.message).to_have_text(first)
    offer = player.page.locator("#offers button")
    while offer.inner_text() == "Play it":
        player.press("h")
    expect(player.message).to_have_text("That was the answer.")
    assert count(player) == (solved, tried + 1)
    player.press("n")
    assert player.puzzle(3).rules == puzzle.game.rules
    player.click("My game")


def test_a_link_opens_a_puzzle_for_a_newcomer_in_any_language(visitor):
    puzzle = solver.find_puzzle("penguin", 5, Random(1))
    link = f"#puzzle-{formats.write_code(puzzle.game)}"
    player = visitor()
    player.page.goto(player.site + link)
    player.puzzle(5)
    for language in reversed(Words.languages()):
        player.speak(language)
        expect(player.message).to_have_text(puzzle.describe(Words(language)))
    player.sees_cards(puzzle.game.position)
    player.click("Menu")
    expect(player.page.get_by_label("A link to this puzzle")).to_have_value(
        player.site + link
    )


def test_a_change_of_language_takes_back_a_move_that_is_not_yet_judged(player):
    follow(player, puzzle := solver.find_puzzle("bakers-game", 3, Random(1)))
    with player.searches_held():
        player.make(puzzle.game.position, solver.grade_moves(puzzle.game)[-1].move)
        player.speak("de")
    expect(player.message).to_have_text(puzzle.describe(Words("de")))
    player.sees_cards(puzzle.game.position)
    player.speak("en")
    player.click("My game")


def test_a_link_that_holds_no_puzzle_says_so_and_costs_nothing(player):
    player.take_up(MINE.restart())
    player.replay(MINE.turns)
    for code, said in ("AAAA", "is damaged"), (formats.write_code(MINE), "no puzzle"):
        player.follow(f"puzzle-{code}")
        expect(player.question).to_contain_text(said)
        player.click("Close")
        player.sees(MINE)
        assert player.page.url == player.site


def test_stopping_the_search_for_a_puzzle_returns_to_the_game(player):
    player.take_up(game := Game.new("eight-off", 1))
    with player.searches_held():
        player.click("Menu")
        player.click("Puzzles")
        player.click("9")
        player.click("Stop")
    expect(player.page.locator("#table")).to_be_visible()
    player.sees(game)
