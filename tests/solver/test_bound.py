"""The lower bound and the test for dead ends, held to a search of every legal move."""

import itertools

import pytest
from endgames import endgames, fewest_strokes
from hypothesis import event, given
from hypothesis import strategies as st
from strategies import briefly, layout, positions

from cellsolitaire import variants
from cellsolitaire._engine.piles import rulebook_of
from cellsolitaire._moves import count_strokes
from cellsolitaire.solver._search import backend
from cellsolitaire.solver._search.problem import problem_for
from cellsolitaire.solver._search.python.bound import LowerBound, _min_vertex_cover
from cellsolitaire.solver._search.python.dead_ends import is_dead_end
from cellsolitaire.solver._search.python.state import State
from cellsolitaire.solver._search.request import Plan, Request
from cellsolitaire.solver._search.weights import family_of


def least_strokes(position, start=None):
    """The lower bound, and how many more strokes the test for dead ends asks for."""
    problem = problem_for(rulebook_of(position), False)
    state = State.from_position(problem, position)
    bound = LowerBound(problem, State.from_position(problem, start or position)).bound(
        state
    )
    spare = next(
        n for n in itertools.count() if not is_dead_end(problem, state, bound, n)
    )
    return bound.strokes, spare


@given(endgames())
def test_neither_says_that_a_win_needs_more_strokes_than_it_does(game):
    strokes, extra = least_strokes(game.position)
    fewest = fewest_strokes(game)
    event(f"winnable: {fewest is not None}, extra strokes: {extra}")
    assert fewest is None or strokes + extra <= fewest


@briefly
@given(positions())
def test_nor_anywhere_along_a_win_from_a_full_board(start):
    """These wins come from a search that uses neither, so they are a fair test."""
    plan = Plan(family_of(start.rules).any_win._replace(stroke=200))
    moves = backend.search(start, False, Request(plan, 1000, bool)).moves
    position, left = start, count_strokes(moves)
    for move in moves:
        strokes, extra = least_strokes(position, start)
        assert strokes + extra <= left
        if extra and strokes + extra == left:
            event(f"exactly right, with extra strokes: {extra}")
        position, left = position.play(move), left - move.is_stroke


@pytest.mark.parametrize(
    ("columns", "cells", "expected"),
    [
        ("KS QS JS / KH QH JH", 0, (0, 0)),
        # One blocking run, and one deadlock.
        ("JS KS / KH QH JH / QS", 1, (1, 0)),
        ("JS QH / JH QS / KS / KH", 1, (1, 0)),
        # Without a cell, the kings have nowhere to go.
        ("JH KH / JS KS QH / QS", 2, (2, 0)),
        ("JH KH / JS KS QH / QS", 0, (2, 2)),
    ],
)
def test_small_boards(columns, cells, expected):
    count = columns.count("/") + 1
    rules = variants.BAKERS_GAME.derive("small", columns=count, cells=cells)
    assert least_strokes(layout(rules, columns, home="KC KD TH TS")) == expected


def test_a_circle_of_three_waiting_cards_takes_a_stroke_that_the_bound_misses():
    rules = variants.BAKERS_GAME.derive("small", columns=3)
    circle = layout(rules, "QD KH / QH KS / QS KD", home="KC JD JH JS")
    assert least_strokes(circle) == (0, 1)


@given(st.sets(st.sampled_from([*itertools.combinations(range(8), 2)])))
def test_the_cover_is_smallest_and_names_every_run_of_any_smallest_cover(pairs):
    deadlocks = [0] * 8
    for a, b in pairs:
        deadlocks[a] |= 1 << b
        deadlocks[b] |= 1 << a
    covers = [c for c in range(256) if all(c >> a & 1 or c >> b & 1 for a, b in pairs)]
    fewest = min(cover.bit_count() for cover in covers)
    count, candidates = _min_vertex_cover(deadlocks, 255)
    assert count == fewest
    assert not any(c & ~candidates for c in covers if c.bit_count() == fewest)
