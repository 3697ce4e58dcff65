"""The real fc-solve solves the boards that we write, and we replay its solutions."""

import re
import shutil
import subprocess

import pytest
from strategies import played

from cellsolitaire import Deal, ParseError
from cellsolitaire.formats import Dialect, read_board, read_moves, write_board

pytestmark = pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve")

# Deals that fc-solve's default search wins quickly.
DEALS = {
    "freecell": [1, 3, 5, 24],
    "bakers-game": [2, 3, 5, 6],
    "eight-off": [1, 2, 3, 4],
    "seahaven": [2, 3, 4, 5],
}


def fc_solve(position, *options):
    game = position.rules.name.replace("-", "_")
    command = ["fc-solve", "--game", game, "--max-iters", "100000", *options]
    board = write_board(position).encode()
    return subprocess.run(command, input=board, capture_output=True, timeout=60).stdout


@pytest.mark.parametrize("notation", ["-sn", "-snx", "-t"])
@pytest.mark.parametrize("name", DEALS)
def test_its_solutions_win_from_the_deal_and_from_late_in_the_game(name, notation):
    for number in DEALS[name]:
        start = Deal.from_number(name, number).position
        text = fc_solve(start, "-m", notation)
        moves = read_moves(text, start)
        assert played(start, moves).is_won
        assert read_moves(text, start, dialect=Dialect.FC_SOLVE) == moves
        late = played(start, moves[:-30])
        assert played(late, read_moves(fc_solve(late, "-m", notation), late)).is_won


@pytest.mark.parametrize("name", DEALS)
def test_every_board_that_it_prints_is_one_that_its_moves_reach(name):
    position = Deal.from_number(name, DEALS[name][1]).position
    text = fc_solve(position, "-p", "-t", "-sam", "-snx").decode()
    reached = [position]
    for move in read_moves(text, position):
        reached.append(reached[-1].play(move))
    boards = [read_board(b, name) for b in re.findall("(?s)Foundations.*?===", text)]
    assert boards[0] == position
    assert boards[-1].is_won
    assert set(boards) <= set(reached)


@pytest.mark.parametrize("name", DEALS)
def test_its_default_display_is_read_between_its_moves_in_words(name):
    position = Deal.from_number(name, DEALS[name][1]).position
    text = fc_solve(position, "-sam").decode()
    reached = [position]
    for move in read_moves(text, position):
        reached.append(reached[-1].play(move))
    boards = [read_board(board, name) for board in text.split("=" * 20)[:-1]]
    assert (boards[0], boards[-1].is_won) == (position, True)
    assert set(boards) <= set(reached)


def test_its_giving_up_is_a_clear_error():
    position = Deal.from_number("freecell", 11982).position
    with pytest.raises(ParseError, match="fc-solve found no solution"):
        read_moves(fc_solve(position, "-m", "-sn", "--max-iters", "100"), position)
