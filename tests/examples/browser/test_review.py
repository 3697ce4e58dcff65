"""Reviewing a game that was won or lost, and playing on from a step of it."""

import statistics

import pytest
from player import ENDGAME, after, won
from playwright.sync_api import expect

from cellsolitaire import Game, Words, solver

BAKERS = Game.new("bakers-game", 1, autoplay=True)


def graded(player):
    """Wait for the last grades, and give the steps that are marked as mistakes."""
    expect(player.page.locator("#review-search")).to_have_text("")
    return player.page.locator("#steps :is(.wasteful, .losing)").all_inner_texts()


def shows(player, game, moves):
    """The table shows a game as it stood after some of its moves."""
    earlier = game
    while earlier.move_count > moves:
        earlier = earlier.undo()
    player.sees_cards(earlier.position)
    return earlier


def test_a_won_game_is_reviewed_and_played_on_but_counts_once(player):
    game = won(after(BAKERS, "6a 6b 72 2b"))
    grades = solver.grade_game(game)
    wasteful = [step for step, each in enumerate(grades) if each.wasted]
    first, story = wasteful[0], player.page.locator("#story p")
    player.take_up(BAKERS)
    player.replay(game.turns)
    expect(player.win).to_contain_text("A stroke is any move except")
    expect(player.win).to_contain_text("Par is the fewest strokes")
    record = player.figures("record")

    with player.searches_held():
        player.win.get_by_role("button", name="Review").click()
        expect(player.page.locator("#review-search")).to_contain_text("Grading")
        player.click("Next move")
        player.click("Next move")
        shows(player, game, 1)
    assert graded(player) == [str(step + 1) for step in wasteful]
    assert player.figures("review-figures") == {
        "Accuracy": f"{solver.accuracy(grades):.0%}",
        "Strokes": str(game.strokes),
        "Par": str(solver.par(game.deal).strokes),
        "Mistakes": str(len(wasteful)),
    }
    expect(player.page.locator("#lost-at")).to_be_hidden()

    player.press("End")
    expect(story.nth(1)).to_have_text("The game is won.")
    player.click("Next mistake")
    earlier = shows(player, game, first)
    expect(story.first).to_have_text(f"Move {first + 1} of {game.move_count}")
    expect(story.last).to_contain_text(f"That wasted {grades[first].wasted} stroke")
    expect(player.page.locator("#arrows .wasteful, #arrows .better")).to_have_count(2)

    # Looking changes nothing, whatever is pressed.
    player.tap(earlier.position.columns[0][-1])
    player.press("1 1 u b")
    heard = player.page.locator("#announcer")
    expect(heard).to_have_text(Words().board(earlier.position))
    assert player.reload().game().turns == game.turns

    player.click("Review")
    graded(player)
    assert "Par" in player.figures("review-figures")
    player.press("End m p")
    player.sees(earlier)
    expect(player.message).to_contain_text("will not change your statistics")
    expect(player.page.locator("#redo")).to_be_enabled()
    player.click("Play it")
    better = player.game()
    assert solver.grade_game(better)[-1].grade is solver.Grade.BEST
    player.replay(won(better).turns[len(better.turns) :])
    expect(player.win).to_be_visible()
    player.press("Escape")
    player.click("Menu")
    assert player.figures("figures").items() > record.items()


def test_the_move_that_lost_a_game_is_marked_and_can_be_taken_back(player):
    lost = after(BAKERS, "72 1a 1b")
    grades = solver.grade_game(lost)
    [step] = [i for i, each in enumerate(grades) if each.grade is solver.Grade.LOSING]
    player.take_up(lost)
    player.click("Hint")
    player.click("Review")
    assert graded(player)[-1] == str(step + 1)
    player.click("End")
    expect(player.page.locator("#story p").nth(1)).to_have_text("The game is lost.")
    player.click(f"Move {step + 1} lost the game.")
    shows(player, lost, step)
    player.press("ArrowLeft")
    shows(player, lost, step - 1)
    player.press("ArrowRight Escape")
    player.sees(lost)
    expect(player.message).to_have_text("This game cannot be won from here.")

    player.press("v")
    graded(player)
    player.press("ArrowRight " * (step + 1))
    player.click("Play from here")
    player.click("Play it")
    assert solver.solve(player.game()).verdict is solver.Verdict.WINNABLE


def test_a_search_for_a_shorter_win_is_shown_and_a_link_ends_the_review(player):
    player.take_up(ENDGAME)
    with player.searches_held():
        player.win_the_endgame()
        expect(player.win).to_contain_text("Looking for a shorter win")
    expect(player.win).not_to_contain_text("Looking for a shorter win")
    player.win.get_by_role("button", name="Review").click()
    assert graded(player) == []
    player.look_at(BAKERS)
    expect(player.page.locator("#review")).to_be_hidden()
    expect(player.page.locator("#arrows g")).to_have_count(0)


def test_the_summary_owns_up_to_waste_that_no_move_is_marked_with(player):
    player.look_at(won(after(BAKERS, "6a")))
    # The search for par is made to find a win that the grades do not know.
    player.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        if (request[0] !== "best_line") return post.call(this, request);
        Worker.prototype.postMessage = post;
        const data = { result: { strokes: 29, isPar: true } };
        setTimeout(() => this.onmessage({ data }));
      };
    }""")
    player.click("Review")
    graded(player)
    short = solver.par(BAKERS).strokes - 29
    expect(player.page.locator("#summary")).to_contain_text(f"to a move: {short}.")


def test_the_graph_draws_the_strokes_still_needed_and_a_tap_goes_to_a_move(phone):
    game = won(after(BAKERS, "6a 6b 72 2b"))
    phone.look_at(game)
    phone.click("Review")
    graded(phone)
    expect(phone.page.locator("#review-figures")).to_be_visible()
    starts = "(paths) => paths.map((path) => path.getPointAtLength(0).y)"
    heights = phone.page.locator("#graph path").evaluate_all(starts)
    needed = [each.strokes_to_win for each in solver.grade_game(game)]
    assert statistics.correlation(heights, needed) == pytest.approx(-1)

    graph = phone.page.locator("#graph").bounding_box()
    x = graph["x"] + graph["width"] * 9.5 / game.move_count
    phone.page.touchscreen.tap(x, graph["y"] + 20)
    expect(phone.page.locator("#story")).to_contain_text("Move 10 of")
    shows(phone, game, 9)


def test_a_second_try_is_judged_and_changes_neither_game_nor_statistics(phone):
    position = after(BAKERS, "72")
    tries = {each.move: each for each in solver.grade_moves(position)}
    kept = sorted((t for t in tries.values() if t.wasted), key=lambda t: t.wasted)
    slight, played, worse = kept[0], kept[-2], kept[-1]
    assert slight.wasted < played.wasted
    losing = next(t for t in tries.values() if t.grade is solver.Grade.LOSING)
    best = next(t for t in tries.values() if t.grade is solver.Grade.BEST)
    phone.take_up(BAKERS)
    phone.replay((game := position.play(played.move)).turns)
    record = phone.record()
    phone.press("v")
    graded(phone)
    phone.press("End ArrowLeft")
    phone.click("Try again")
    expect(phone.page.locator("#arrows .better")).to_have_count(0)
    expect(phone.page.locator("#story")).not_to_contain_text("better")
    for tried, said in (
        (played, "That is the move that you played."),
        (losing, "No: that move loses the game."),
        (worse, "No: that move makes the win longer."),
        (slight, "That is better than your move"),
    ):
        phone.make(position.position, tried.move)
        expect(phone.message).to_contain_text(said)
        phone.sees_cards(position.position)
    phone.make(position.position, best.move)
    expect(phone.message).to_have_text("Yes! No better move is known.")
    phone.sees_cards(position.play(best.move).position)

    phone.click("Show answer")
    expect(phone.page.locator("#arrows .better")).to_have_count(1)
    phone.press("Escape")
    phone.sees(game)
    assert (phone.game().turns, phone.record()) == (game.turns, record)


def test_the_keyboard_tries_each_mistake_in_turn_without_seeing_its_answer(player):
    player.look_at(game := after(ENDGAME, "2a a3"))
    player.press("v")
    assert graded(player) == ["1", "2"]
    player.press("t")
    expect(player.message).to_have_text("Look for a better move.")
    player.press("1 3")
    expect(player.message).to_have_text("Yes! No better move is known.")
    player.press("m")
    expect(player.message).to_have_text("Look for a better move.")
    shows(player, game, 1)
    player.press("Escape")
    expect(player.page.locator("#arrows .better")).to_have_count(1)
    player.press("Escape")
    player.sees(game)
