"""Playing the web game: by mouse, finger and keyboard, with the solver's help."""

import time
from datetime import date

from player import ENDGAME, STUBBORN, after
from playwright.sync_api import expect

from cellsolitaire import Deal, Game, Position, Words, formats, solver, variants

FREECELL, BAKERS = Game.new("freecell", 1), Game.new("bakers-game", 1)
# The run from the 7 of hearts fits on column 5, but is one card too long.
LONG_RUN = formats.read_code("ACBAAAAACAAAXAKAUACGSMQMEYKMeBBBRYcH")
STUCK = formats.read_code("AABAAAAABAQASAUAWDOSODKKXFXE")


def test_a_game_is_won_by_dragging_and_tapping_and_set_beside_par(player):
    game = Game.new("bakers-game", 1, autoplay=True)
    player.take_up(game)
    ways = set()
    for move in solver.par(game).moves:
        card = game.position.cards_for(move)[0]
        ways.add(is_tapped := game.position.tap(card, careful=True) == move)
        if is_tapped:
            player.tap(card)
        else:
            player.make(game.position, move)
        player.sees(game := game.play(move))
    assert ways == {True, False}
    expect(player.page.locator("#score dd").last).not_to_have_text("…")
    score = player.figures("score")
    assert score["Strokes"] == str(game.strokes)
    assert (score.get("Par") or score["Best known"]) == str(game.strokes)
    assert player.figures("record")["Won"] == "1"


def test_a_wasteful_win_is_shown_the_proved_par(player):
    player.take_up(ENDGAME)
    player.drag("KH", "a")
    player.win_the_endgame()
    expect(player.page.locator("#score dt").last).to_have_text("Par")
    score = player.figures("score")
    assert (score["Strokes"], score["Par"]) == ("2", "1")


def test_a_finger_drags_or_slips_and_a_double_click_moves_one_card(player):
    player.take_up(BAKERS)
    player.swipe("8C", "2")
    player.sees(after(BAKERS, "72"))
    x, y = player.spot('[data-card="TC"]')
    player.slide((x, y + 20), (x + 7, y + 30))
    player.sees(after(BAKERS, "72 8a"))

    # The events carry their own times, so a busy machine cannot stretch the gap.
    x, y = player.spot('[data-card="6S"]')
    mouse, now = player.page.context.new_cdp_session(player.page), time.time()
    for seconds, kind in zip(
        (0, 0.05, 0.4, 0.45), ("mousePressed", "mouseReleased") * 2, strict=True
    ):
        event = {"type": kind, "x": x, "y": y + 20, "timestamp": now + seconds}
        mouse.send("Input.dispatchMouseEvent", event | {"button": "left"})
    player.sees(after(BAKERS, "72 8a 1b"))


def test_a_run_that_is_too_long_is_blamed_however_it_is_tried(player):
    player.take_up(LONG_RUN)
    refusal = LONG_RUN.position.why_not("35v3")
    assert refusal.limit == 2
    player.tap("7H")
    expect(player.message).to_have_text(refusal.message)
    player.press("3")
    expect(player.message).to_have_text("In hand: 5 of hearts.")
    player.press("5")
    expect(player.message).to_have_text(refusal.message)

    player.press("3 ArrowRight ArrowUp")
    expect(player.message).to_have_text("In hand: 6 of spades.")
    expect(player.page.locator(".lifted")).to_have_count(2)


def test_a_stuck_or_lost_game_keeps_saying_so(player):
    way_back = player.page.get_by_role("button", name="Go back")
    player.take_up(STUCK)
    for card in ("8C", "JD"):
        player.tap(card)
        expect(player.message).to_have_text("No move is left.")
        expect(way_back).to_be_visible()
    player.press("1 Escape")
    expect(player.message).to_have_text("No move is left.")

    player.take_up(after(BAKERS, "1a 1b 1c 1d"))
    player.click("Hint")
    expect(way_back).to_be_visible()
    player.tap("JD")
    expect(way_back).to_be_visible()
    expect(player.message).to_have_text("This game cannot be won from here.")


def test_a_lost_game_says_so_until_the_player_goes_back(player):
    way_back = player.page.get_by_role("button", name="Go back")
    player.take_up(BAKERS)
    lost = after(BAKERS, "1a 2b 3c")
    player.replay(lost.turns)
    player.click("Hint")
    expect(way_back).to_be_visible()
    player.drag("6H", "d")
    player.sees(lost.play("4d"))
    expect(player.message).to_have_text("This game cannot be won from here.")
    player.reload()
    expect(player.message).to_have_text("This game cannot be won from here.")
    way_back.click()
    expect(player.message).to_have_text("From here the game can still be won.")
    expect(way_back).to_be_hidden()


def test_going_back_switches_autoplay_off_if_that_is_what_lost_the_game(player):
    game = Game.new("opus", 399)
    for move in solver.solve(game).moves[:2]:
        game = game.play(move)
    player.take_up(game.restart())
    player.replay(game.turns)
    player.set_autoplay(True)
    player.click("Hint")
    player.click("Go back")
    expect(player.message).to_contain_text("but not with autoplay, so that is now off.")
    assert solver.solve(player.game()).verdict is solver.Verdict.WINNABLE


def test_a_deal_that_cannot_be_won_offers_a_new_one(player):
    player.take_up(Game.new("freecell", 11982))
    player.press("1 1 h")
    expect(player.message).to_have_text("This deal cannot be won.")
    player.click("Undo")
    expect(player.message).to_have_text("This deal cannot be won.")
    player.click("New deal")
    player.click("Give it up")
    expect(player.message).to_have_text("This deal can be won.")


def test_a_refusal_says_why_and_how_many_cards_fit(player):
    player.take_up(FREECELL)
    player.drag("KD", "8")
    expect(player.message).to_contain_text("not a run")
    run = Position.from_piles(
        "freecell",
        ["QH JS", "KS", "KH", "KD", "KC", "QS", "QD", "QC"],
        ["JH", "JD", "JC", "TS"],
    )
    refusal = run.why_not("12v2")
    assert refusal.limit == 1
    player.take_up(game := Game(Deal.from_position(run)))
    player.drag("QH", "2")
    expect(player.message).to_have_text(refusal.message)
    player.sees(game)


def test_undo_redo_and_restart(player):
    player.take_up(FREECELL)
    player.tap("6S")
    player.tap("9C")
    for _ in range(2):
        player.click("Undo")
    player.sees(FREECELL)
    expect(player.page.locator("#undo")).to_be_disabled()
    player.click("Redo")
    player.sees(after(FREECELL, "1a"))
    player.click("New")
    player.click("Restart this deal")
    player.click("Give it up")
    player.sees(FREECELL)


def test_a_card_is_taken_back_where_the_rules_allow(player):
    rules = variants.FREECELL.derive("house", take_back=True)
    position = Position.from_piles(rules, ENDGAME.position.columns)
    player.take_up(game := Game(Deal.from_position(position)))
    player.drag("KD", "4")
    player.sees(game.play("hd4"))


def test_the_keyboard_alone_plays_and_each_move_is_announced(player):
    player.take_up(BAKERS)
    heard = player.page.locator("#announcer")
    player.press("7 2")
    expect(heard).to_have_text(Words().turn(after(BAKERS, "72").last_turn))
    player.press("ArrowUp Enter" + " ArrowRight" * 6 + " Space")
    player.sees(game := after(BAKERS, "72 28v2"))
    focus = player.page.locator(":focus")
    expect(focus).to_have_accessible_name(Words().pile(game.position, "8"))
    player.press("1 Escape 3 3 u r Control+z Control+y")
    player.sees(game := game.play("3a"))
    player.press("b")
    expect(heard).to_have_text(Words().board(game.position))


def test_autoplay_is_animated_card_by_card_unless_motion_is_reduced(player):
    count_frames = """() => {
      window.frames_shown = 0;
      new MutationObserver(() => { window.frames_shown += 1 })
        .observe(table, { subtree: true, attributeFilter: ["style"] });
    }"""
    player.page.evaluate(count_frames)
    shown = {}
    for motion in ("reduce", "no-preference"):
        player.take_up(game := after(FREECELL, "6a 6b"))
        player.page.emulate_media(reduced_motion=motion)
        player.click("Menu")
        player.page.evaluate("frames_shown = 0")
        player.page.get_by_label("autoplay").check()
        player.press("Escape")
        player.sees(game := game.with_autoplay(True))
        shown[motion] = player.page.evaluate("frames_shown")
    assert shown == {"reduce": 1, "no-preference": len(game.last_turn.steps())}


def test_a_hint_is_shown_and_played(player):
    player.take_up(ENDGAME)
    player.click("Hint")
    expect(player.message).to_contain_text("That empties column 2.")
    sentence = player.message.inner_text()
    ringed = [
        each.get_attribute("data-card") for each in player.page.locator(".hinted").all()
    ]
    player.click("Play it")
    turn = player.game().last_turn
    assert sentence.startswith(Words().turn(turn))
    assert str(turn.before.cards_for(turn.move)[0]) in ringed


def test_hint_plays_only_a_move_whose_hint_is_on_screen(player):
    player.take_up(BAKERS)
    play_it = player.page.get_by_role("button", name="Play it")
    player.click("Hint")
    expect(play_it).to_be_visible()
    player.tap("JD")
    expect(player.page.locator(".hinted")).to_have_count(0)
    player.click("Hint")
    expect(play_it).to_be_visible()
    player.sees(BAKERS)


def test_a_lost_game_goes_back_to_where_it_could_be_won(player):
    lost = after(BAKERS, "1a 1b 1c 1d")
    player.take_up(lost)
    player.click("Hint")
    player.click("Go back")
    expect(player.message).to_have_text("From here the game can still be won.")
    player.sees(solver.review(lost).last_winnable)


def test_cards_answer_during_a_long_search_and_its_answer_is_dropped(player):
    player.take_up(STUBBORN)
    stop = player.page.get_by_role("button", name="Stop")
    with player.searches_held():
        player.click("Hint")
        expect(stop).to_be_visible()
        player.make(STUBBORN.position, move := STUBBORN.legal_moves()[0])
        player.sees(STUBBORN.play(move))
        expect(stop).to_be_hidden()
        player.click("Hint")
        stop.click()
        expect(stop).to_be_hidden()
    expect(player.page.locator(".hinted")).to_have_count(0)
    player.take_up(ENDGAME)
    player.click("Hint")
    expect(player.message).to_contain_text("That empties column 2.")


def test_deals_by_number_by_date_and_by_difficulty(player):
    player.take_up(Game.new("seahaven", 1))
    player.click("New")
    player.click("Deal")
    expect(player.page.locator("#number-fault")).to_have_text(
        "Type the number of a deal."
    )
    for typed in ("0", "twelve", "8589934592", "#11,982"):
        player.page.get_by_label("A deal by its number").fill(typed)
        player.press("Enter")
        fault = player.page.get_by_text("No deal has that number.")
        assert fault.is_visible() == (typed != "#11,982")
    assert player.game().deal == Deal.from_number("seahaven", 11982)

    days = {date.today()}
    player.click("New")
    player.click("Today\N{RIGHT SINGLE QUOTATION MARK}s deal")
    expect(player.message).to_contain_text("today")
    days.add(date.today())
    assert player.game().deal in {solver.daily_deal("seahaven", day) for day in days}

    player.click("New")
    player.click("Medium")
    expect(player.message).to_contain_text("medium")
    rating = solver.rate(player.game().with_autoplay(True))
    assert rating.difficulty is solver.Difficulty.MEDIUM
    player.page.wait_for_function("localStorage['cellsolitaire:next:seahaven:medium']")
    player.click("New")
    player.click("Any winnable deal")
    expect(player.message).to_have_text("This deal can be won.")


def test_choosing_the_deal_that_is_being_played_returns_to_it(player):
    player.take_up(Game.new("eight-off", 1))
    player.click("New")
    player.click("Today\N{RIGHT SINGLE QUOTATION MARK}s deal")
    expect(player.message).to_contain_text("today")
    game = player.game()
    player.make(game.position, move := game.legal_moves()[0])
    player.click("New")
    player.click("Today\N{RIGHT SINGLE QUOTATION MARK}s deal")
    expect(player.message).to_have_text("Your game is as you left it.")
    player.deal(game.deal.number)
    expect(player.question).to_be_hidden()
    player.sees(game.play(move))


def test_a_deal_that_arrives_leaves_help_open_and_true(player):
    player.take_up(FREECELL)
    with player.searches_held():
        player.switch_to("Citadel")
        player.page.locator("#help").dispatch_event("click")
    expect(player.message).to_have_text("This deal can be won.")
    expect(player.page.get_by_role("dialog", name="Citadel")).to_be_visible()


def test_the_keyboard_keeps_the_focus_and_a_held_key_acts_once(player):
    player.take_up(BAKERS)
    play_it = player.page.get_by_role("button", name="Play it")
    player.page.keyboard.down("h")
    expect(play_it).to_be_visible()
    for _ in range(3):
        player.page.keyboard.down("h")
    player.page.keyboard.up("h")
    player.sees(BAKERS)

    play_it.focus()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    expect(player.page.locator("#moves")).to_have_text("1")
    expect(player.page.locator("[data-pile]:focus")).to_have_count(1)
    expect(player.page.locator(".lifted")).to_have_count(0)


def test_the_cursor_and_a_hint_both_show_on_one_card(player):
    player.take_up(ENDGAME)
    player.press("h")
    hinted = player.page.locator(".card.hinted").first
    outline = hinted.evaluate("(card) => getComputedStyle(card).outline")
    player.press("2 Escape h")
    both = player.page.locator(".hinted.cursor")
    expect(both).to_have_css("outline", outline)
    cursor = "(card) => getComputedStyle(card, '::after').borderTopWidth"
    assert both.evaluate(cursor) == "3px"


def test_another_variant_keeps_its_own_kind_of_deal_and_hides_the_old_game(player):
    player.take_up(FREECELL)
    with player.searches_held():
        player.click("New")
        player.click("Hard")
        player.switch_to("Stronghold")
        expect(player.page.locator("#title")).to_have_text("Stronghold")
        expect(player.page.locator("#table")).to_be_hidden()
        player.click("Stop")
        expect(player.page.locator("#title")).to_have_text("FreeCell")
        expect(player.page.locator("#table")).to_be_visible()
        player.switch_to("Stronghold")
    expect(player.message).to_have_text("This deal can be won.")
    player.switch_to("FreeCell")
    player.click("New")
    expect(player.page.locator("#kinds [aria-current=true]")).to_have_text("Hard")
    player.click("Any winnable deal")
    expect(player.message).to_have_text("This deal can be won.")


def test_copy_says_so_where_there_is_no_clipboard(player):
    player.page.evaluate("delete Navigator.prototype.clipboard")
    player.click("Menu")
    player.click("Copy")
    expect(player.page.get_by_text("you can copy it yourself")).to_be_visible()


def test_penguin_shows_its_beak_and_what_a_space_takes(player):
    player.take_up(game := Game.new("penguin", 7))
    expect(player.page.locator(".beak")).to_have_attribute(
        "data-card", str(game.deal.beak)
    )
    caption = player.page.locator("#caption span")
    expect(caption).to_have_text(["Flippers", "Beak: 3", "Spaces take: 2"])
