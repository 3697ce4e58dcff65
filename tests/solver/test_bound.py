"""The lower bound and the test for dead ends, held to a search of every legal move."""

import itertools

import pytest
from endgames import endgames, fewest_strokes
from hypothesis import event, given
from hypothesis import strategies as st
from strategies import layout

from cellsolitaire import variants
from cellsolitaire._engine.piles import rulebook_of
from cellsolitaire.solver._search.problem import problem_for
from cellsolitaire.solver._search.python.bound import LowerBound, _min_vertex_cover
from cellsolitaire.solver._search.python.dead_ends import is_dead_end
from cellsolitaire.solver._search.python.state import State


def bound_and_dead_end(position):
    problem = problem_for(rulebook_of(position), False)
    state = State.from_position(problem, position)
    bound = LowerBound(problem, state).bound(state)
    return bound.strokes, is_dead_end(problem, state, bound.movable)


@given(endgames())
def test_neither_says_that_a_win_needs_more_strokes_than_it_does(game):
    strokes, is_dead = bound_and_dead_end(game.position)
    fewest = fewest_strokes(game)
    event(f"winnable: {fewest is not None}, a dead end: {is_dead}")
    assert fewest is None or strokes + is_dead <= fewest


@pytest.mark.parametrize(
    ("columns", "cells", "expected"),
    [
        ("KS QS JS / KH QH JH", 0, (0, False)),
        # One blocking run, and one deadlock.
        ("JS KS / KH QH JH / QS", 1, (1, False)),
        ("JS QH / JH QS / KS / KH", 1, (1, False)),
        # Without a cell, the kings have nowhere to go.
        ("JH KH / JS KS QH / QS", 2, (2, False)),
        ("JH KH / JS KS QH / QS", 0, (2, True)),
    ],
)
def test_small_boards(columns, cells, expected):
    count = columns.count("/") + 1
    rules = variants.BAKERS_GAME.derive("small", columns=count, cells=cells)
    assert bound_and_dead_end(layout(rules, columns, home="KC KD TH TS")) == expected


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
