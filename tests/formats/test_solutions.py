"""Lines of play read back as written, and each dialect means what it should."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import games, layout, played, positions, spelled

from cellsolitaire import (
    Autoplay,
    Deal,
    Game,
    IllegalMoveError,
    ParseError,
    Position,
    Runs,
    SetupError,
    solver,
    variants,
)
from cellsolitaire.formats import Dialect, read_moves, write_moves

FRESH = Deal.from_number("freecell", 1).position
# A run of five, one empty cell and two spaces: 2 cards by cells alone, 4 in all.
LONG_RUN = Position.from_piles(
    variants.FREECELL,
    ["8C KH QS JH TS 9H", "9C KS QH JS", "TC KC QD", "TH KD", "9S JC QC", "", "", "9D"],
    ["8D", "JD", "TD"],
)
NEARLY_WON = Position.from_piles(variants.FREECELL, ["QS KS", "KH", "KD", *[""] * 5])
FC_SOLVE_OUTPUT = """\
-=-=-=-=-=-=-=-=-=-=-=-

{}

This game is solveable.
Total number of states checked is 4.
This scan generated 5 states.
"""


def read(text, position, dialect=None):
    return spelled(read_moves(text, position, dialect=dialect))


def refusal(text, position=FRESH, dialect=None):
    with pytest.raises(ParseError) as caught:
        read_moves(text, position, dialect=dialect)
    return str(caught.value)


@given(games())
def test_any_line_reads_back_with_or_without_its_dialect(game):
    start = game.deal.position
    for line in (game.line, game.line[: len(game.line) // 2]):
        text = write_moves(line, start)
        assert read_moves(text, start) == line
        assert read_moves(text, start, dialect=Dialect.EXPLICIT) == line


def test_moves_are_written_ten_to_a_line_with_their_counts():
    text = write_moves(["16v3", *["6d", "d6"] * 5], LONG_RUN)
    assert text == "16v3 6d d6 6d d6 6d d6 6d d6 6d\nd6\n"
    assert write_moves([], LONG_RUN) == ""


def test_an_illegal_line_is_not_written():
    with pytest.raises(IllegalMoveError):
        write_moves(["1a", "2a"], FRESH)


def test_an_unfinished_line_is_marked_if_autoplay_would_finish_it():
    assert read("1a", NEARLY_WON) == "1a 1h 2h 3h ah"
    assert write_moves(["1a"], NEARLY_WON) == "1av1\n"
    assert read("1av1", NEARLY_WON) == "1a"


@pytest.mark.parametrize(
    ("dialect", "meant"),
    [
        (Dialect.EXPLICIT, "16"),
        (Dialect.FC_SOLVE, "16"),
        (Dialect.CATALOGUE, "16v2"),
        (Dialect.CATALOGUE_FULL_RUNS, "16v4"),
    ],
)
def test_a_move_into_a_space_carries_what_the_dialect_says(dialect, meant):
    assert read("16", LONG_RUN, dialect).split()[0] == meant
    assert read("16", LONG_RUN, dialect.value).split()[0] == meant
    assert read("16v3", LONG_RUN, dialect).split()[0] == "16v3"


@pytest.mark.parametrize("dialect", Dialect)
def test_only_one_run_fits_on_a_card_or_in_a_kings_space(dialect):
    columns = ["TS KS", "9S QS JS", "JH KH QH", *[""] * 7]
    position = Position.from_piles(variants.SEAHAVEN, columns)
    assert read("21", position, dialect).split()[0] == "21v2"
    assert read("34", position, dialect).split()[0] == "34v2"


def test_fc_solves_missing_count_is_the_one_that_lets_play_go_on():
    """Only if three cards went can the jack of hearts go on to column 5."""
    assert read("16 65", LONG_RUN, Dialect.FC_SOLVE) == "16v3 65v3"
    assert read("16 65", LONG_RUN) == "16v3 65v3"


def test_fc_solves_runs_are_carried_card_by_card_in_eight_off():
    columns = ["KS", "TS QS JS", *[""] * 6]
    position = Position.from_piles(variants.EIGHT_OFF, columns)
    for text in ("21v2", "21"):
        assert read(text, position) == "2a 21 a1"
    assert "only 1 can move" in refusal("21v2", position, Dialect.EXPLICIT)
    no_cells = variants.EIGHT_OFF.derive("none-off", cells=0, filled_cells=())
    assert "only 1 can move" in refusal("21v2", Position.from_piles(no_cells, columns))


def test_the_catalogues_autoplay_waits_for_the_first_move():
    position = NEARLY_WON.play("1a")
    assert read("2h", position, Dialect.CATALOGUE) == "2h 1h 3h ah"
    assert read("", position, Dialect.CATALOGUE) == ""


def test_the_catalogues_autoplay_is_hornes_rule_without_raymonds():
    columns = ["JC KC QC", "JS KS QS", "QH", "KH", "QD KD", "", "", ""]
    position = Position.from_piles(variants.FREECELL, columns)
    assert position.play("4a").autoplay_moves()
    assert read("4a", position, Dialect.CATALOGUE) == "4a"


def test_a_reading_that_wins_is_preferred_and_then_the_plainest():
    assert read("2a 14", NEARLY_WON, Dialect.EXPLICIT) == "2a 14"
    assert read("2a 14", NEARLY_WON) == "2a 14 1h 3h 4h ah"
    assert read("16", LONG_RUN) == "16"


def test_a_surplus_move_after_the_win_is_refused():
    message = refusal("1a 2b", NEARLY_WON, Dialect.CATALOGUE)
    assert message == "line 1: move 2, '2b', is illegal. The game is already won."


def test_the_error_is_that_of_the_reading_that_got_furthest():
    assert "move 2, '65'" in refusal("16\n65 1h", LONG_RUN, Dialect.EXPLICIT)
    assert refusal("16\n65 1h", LONG_RUN) == (
        "line 2: move 3, '1h', is illegal. The queen of spades cannot go home before "
        "the 9 of spades. No dialect gets further than 'fc-solve'."
    )


@pytest.mark.parametrize(
    "text",
    [
        "3a 32 7b",
        "```text\n3a 32\n7\xadb\n```\n",
        "3A, 32;\t7B",
        "#1 in 69 moves\n3a 32 # or 3b\n\n7b \n",
        "FreeCell 11\n-----------\nSolution: 3a 3\u20132\xa07b",
        "Deal 24, by hand\r\n3a\r\n32\r\n7b".encode("utf-16"),
        "3a 32 7b".encode("utf-8-sig"),
        "Résolu par Zoé\n3a 32 7b # voilà".encode("cp1252"),
        "Deal 1: 3a\nPart 2: 32 7b",
        "Time 12:45\nAttempt 2: 44\nPlayed as home team\n3a 32 7b",
        "2H to temp\n8D to 9C\n8C to temp",
        "1. 2\u2665 -> the free cell.\n2) 8d  onto 9c, 8C to cell b",
        "2h>cell; 8D to column 2; 7b",
        "Move a card from stack 2 to freecell 0\n"
        "Move 1 cards from stack 2 to stack 1\n7b",
        FC_SOLVE_OUTPUT.format("3a 32 \n7b "),
        f": 2H\n\n{'=' * 20}\n\nMove: 3a \n: 2H\nMove: 32 \nMove: 7b ",
    ],
)
def test_habits_of_typing_and_saving_change_nothing(text):
    assert read(text, FRESH) == "3a 32 7b"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3z 32", "line 1: '3z' is not a move"),
        ("3a\nthen 32", "line 2: 'then' is not a move"),
        ("3a 32 oops", "line 1: 'oops' is not a move"),
        ("Deal one: 3a\n32", "line 1: 'Deal' is not a move"),
        ("9a", "There is no column 9 in this game."),
        ("I could not solve this game.\n", "line 1: fc-solve found no solution"),
        ("Iterations count exceeded.\n", "fc-solve found no solution"),
        (f"Foundations: H-0 C-0 D-0 S-0\n: 2H\n{'=' * 20}", "run it with -m"),
        ("A fine game", "line 1: found no moves"),
        ("FreeCell #1: 3a 3x 7b", "line 1: '3x' is not a move"),
        ("2H to JD", "The jack of diamonds is not there to be played on."),
        ("2H to a space", "No column is empty."),
        (
            "1a 2b 3c 4d\n6C to temp",
            "line 2: move 5, '6C to temp', is illegal. No cell is",
        ),
        ("KD out", "move 1, 'KD out', is illegal."),
        (b"3a\n32\xa07b", "line 2: a character could not be decoded: save the text as"),
        (b"2H\xa0to\xa0temp\n32", "line 1: a character could not be decoded"),
        ("2H to column 0", "there is no column 0"),
        (b"GIF89a\1\0", "binary"),
    ],
)
def test_what_is_not_a_line_of_play_is_refused_with_the_cause(text, message):
    assert message in refusal(text)


@pytest.mark.parametrize("text", ["", "# none", FC_SOLVE_OUTPUT.format("")])
def test_no_moves_are_an_empty_line(text):
    assert read_moves(text, FRESH) == ()


def test_the_size_limit_is_2_mb():
    assert read("3a".ljust(2_000_000), FRESH) == "3a"
    assert "too large" in refusal("3a".ljust(2_000_001))


def test_doubt_over_counts_is_bounded_and_keeps_the_plainest_reading():
    """Unbounded, these shuffles of four long runs would reach millions of boards."""
    rules = variants.BAKERS_GAME.derive("wide", columns=13, runs=Runs.UNLIMITED)
    runs = [[rank + suit for rank in "KQJT98765432A"] for suit in "CDHS"]
    position = Position.from_piles(rules, [*runs, *[""] * 9])
    text = "15 26 37 48 19 210 3-11 4-12"
    assert read(text, position, Dialect.FC_SOLVE) == text


def test_arguments_of_the_wrong_kind_are_named():
    with pytest.raises(SetupError, match="must be a Dialect or one of 'explicit'"):
        read_moves("3a", FRESH, dialect="plain")
    with pytest.raises(SetupError, match="position must be a Position"):
        read_moves("3a", "freecell")


NOTATION = st.lists(st.sampled_from([a + b for a in "12345a" for b in "12345abh"]))


@given(positions(), st.text() | st.binary() | NOTATION.map(" ".join))
def test_any_text_is_refused_cleanly_or_can_be_played(position, text):
    try:
        moves = read_moves(text, position)
    except ParseError:
        return
    for move in moves:
        assert position.why_not(move) is None
        position = position.play(move)


@pytest.mark.parametrize(
    "label",
    [
        "Game #1:",
        "deal 1:",
        "#1:",
        "#1: by a friend\n",
        "#1",
        "FreeCell #1:",
        "Baker's Game # 1",
        "FreeCell 1:",
    ],
)
def test_moves_may_follow_a_deals_number(label):
    start = Deal.from_number("freecell", 1).position
    assert list(map(str, read_moves(f"{label} 1a 2b\n3c", start))) == ["1a", "2b", "3c"]
    assert read(f"{label} 72\n1a", BAKERS) == "72 1a"


def test_the_catalogues_autoplay_takes_a_two_before_the_other_aces_are_home():
    start = layout("freecell", "AC AS 2H AH KS")
    moves = read_moves("1a", start, dialect=Dialect.CATALOGUE)
    assert spelled(moves).startswith("1a 1h 1h 1h 1h")


@pytest.mark.parametrize(
    "remark", ["#1 by Ed", "#1 69 moves", "# 1 2b 3c", "1a #1 2b", "1a\n#12 2b"]
)
def test_a_remark_that_starts_with_a_number_is_still_a_remark(remark):
    assert read(remark, FRESH) == "1a" * remark.startswith("1a")


def test_a_card_is_moved_with_those_on_it_or_onto_its_foundation():
    assert read("JH to an empty column", LONG_RUN) == "16v3"
    assert read("KH to QH", NEARLY_WON, Dialect.EXPLICIT) == "2h"
    assert "not there to be played on" in refusal("KH to QD", NEARLY_WON)


@given(games(), st.booleans())
def test_a_players_moves_read_back_under_the_games_autoplay(game, autoplay):
    start = end = Game(game.deal, autoplay=autoplay).undo()
    for turn in game.turns:
        if turn.move in end.legal_moves():
            end = end.play(turn.move)
    moves = tuple(turn.move for turn in end.turns)
    assert read_moves(write_moves(moves, start), start) == moves


def test_the_solvers_line_is_written_from_a_game_or_a_deal():
    game = Game.new("freecell", 1, autoplay=True)
    for start in game, game.deal:
        moves = solver.solve(start).moves
        assert read_moves(write_moves(moves, start), start) == moves
    # That last line has the moves home too, which the game makes for itself.
    assert played(game, read_moves(write_moves(moves, game.deal), game)).is_won


def test_a_line_that_a_games_autoplay_spoils_is_refused():
    rules = variants.FREECELL.derive("greedy", autoplay=Autoplay.ALL)
    game = Game(
        Deal.from_position(layout(rules, "KC 3S 9D / 2H", home="2S")), autoplay=True
    )
    assert "after the game's autoplay" in refusal("1a 21", game)


def test_no_dialect_sends_a_card_home_again_as_soon_as_it_is_taken_back():
    rules = variants.FREECELL.derive("mine", take_back=True, cell_to_cell=True)
    position = Position.from_piles(rules, ["QS KS", *[""] * 7])
    assert read("hha", position, Dialect.CATALOGUE) == "hha"
    assert read("KH to cell b, ba, hd2", position, Dialect.EXPLICIT) == "hhb ba hd2"


def test_a_solution_of_wide_characters_is_refused():
    assert "found no moves" in refusal("\ufdfa" * 2_000_000)


def test_a_move_by_card_may_start_with_the_word_move():
    start = Deal.from_number("freecell", 1)
    text = "Move 3D to a freecell\nmove the 2C to a cell, Move AC to the foundations"
    assert read_moves(text, start) == read_moves("6a 6b 6h", start)
    with pytest.raises(ParseError, match="line 2: 'Move' is not a move"):
        read_moves("6a\nMove 2C aside", start)


# 72 and 1a are both legal first moves here.
BAKERS = Deal.from_number("bakers-game", 1).position


@pytest.mark.parametrize(
    "line",
    [
        *("72 forced", "72 (forced)", "72! The only move", "1. 72 is forced"),
        *("First move: 72", "First move: 72.", "first:72", "Start with **72**"),
        *("Move 1: 72", "Solution: 72 forced", "First move of the deal: 72"),
        *("Deal 1:72 forced", "Deal 1, 72 first", "FreeCell #1: 72 is forced"),
        *("Try 72", "72 may be forced", "A hard game. 72 first"),
        *("#1 72 is forced", "This game is solvable: 72", "Open with 2b."),
        *("Move column 7 to column 2", "First 7 -> 2", "Move the 8 of clubs to a cell"),
    ],
)
@pytest.mark.parametrize("above", ["", "My game\n"])
def test_a_first_move_is_never_dropped_as_a_title(above, line):
    message = refusal(f"{above}{line}\n1a", BAKERS)
    assert message.startswith(f"line {2 if above else 1}: ")
    assert "may be the first move" in message
    assert read(f"# {line}\n1a", BAKERS) == "1a"


@pytest.mark.parametrize("line", ["QS to tmep", "Move the D♥ onto the king"])
def test_a_mistyped_first_move_by_card_is_not_dropped(line):
    assert refusal(f"{line}\n1a", BAKERS).startswith("line 1: ")


@pytest.mark.parametrize("line", ["ah first", "AS home first", "First move: ah"])
def test_a_first_move_that_is_also_a_word_is_not_dropped(line):
    columns = played(FRESH, "6a 6b 6h 6c").columns
    position = Position.from_piles("freecell", columns, ["AS", "3D", "2C"])
    assert "may be the first move" in refusal(f"{line}\n1d", position)


@pytest.mark.parametrize(
    "title",
    [
        *("Partie 72", "Spiel 72"),
        *("Deal 72", "Deal: 72", "Game # 72", "#72", "FreeCell 72", "Baker's Game 72"),
        *(
            "Game no. 72",
            "Solution to deal 72",
            "Solution for 72",
            "Solved in 72 moves",
        ),
        *(
            "72 moves",
            "#1 Attempt: 72",
            "Time 1:72",
            "Tuesday's game, by Ed",
            "Table 73",
        ),
    ],
)
def test_a_title_may_hold_a_number_that_is_not_the_first_move(title):
    assert read(f"{title}\n1a", BAKERS) == "1a"


def test_a_number_after_the_variants_own_title_is_a_deal_number():
    start = Deal.from_number(variants.BAKERS_GAME.derive("old-towers"), 1)
    assert read("Old Towers 72\n1a", start) == "1a"
