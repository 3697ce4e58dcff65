"""Reviewing a game that was won or lost, and playing on from a step of it."""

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
        shows(player, game, 1)
    assert graded(player) == [str(step + 1) for step in wasteful]
    waste = sum(each.wasted for each in grades)
    expect(player.page.locator("#review-wasted")).to_have_text(str(waste))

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
    assert player.figures("figures") == record


def test_the_move_that_lost_a_game_is_marked_and_can_be_taken_back(player):
    lost = after(BAKERS, "72 1a 1b")
    grades = solver.grade_game(lost)
    [step] = [i for i, each in enumerate(grades) if each.grade is solver.Grade.LOSING]
    player.take_up(lost)
    player.click("Hint")
    player.click("Review")
    assert graded(player)[-1] == str(step + 1)
    player.page.get_by_role("button", name="That move lost the game.").click()
    shows(player, lost, step)
    player.press("ArrowLeft")
    shows(player, lost, step - 1)
    player.press("ArrowRight Escape")
    player.sees(lost)
    expect(player.message).to_have_text("This game cannot be won from here.")

    player.press("v")
    graded(player)
    player.press("ArrowRight " * step)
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
