import oracle
import pytest
from hypothesis import given
from strategies import PACK, briefly, layout, played, positions, rngs

from cellsolitaire import (
    Build,
    Card,
    Cell,
    Column,
    Foundation,
    Move,
    Position,
    Rank,
    Reason,
    Rules,
    Runs,
    SetupError,
    Spaces,
    Suit,
    variants,
)

STRICT_PENGUIN = variants.PENGUIN.derive("strict-penguin", runs=Runs.BY_HAND)


def long_run(rules, cells, spaces, *, into_space, length=13):
    """Column 1 ends in the longest run that could go to column 2, cut to a length.

    Under it is the ace of clubs, on which none of it builds. There are so many empty
    cells, and so many spaces besides column 2.
    """
    beak = Rank.SEVEN if rules.has_beak else Rank.ACE
    is_mixed = rules.build in (Build.ALTERNATE_COLOR, Build.OTHER_SUIT)
    suits = [Suit.SPADES, Suit.HEARTS if is_mixed else Suit.SPADES]
    run = [Card(Rank((beak - 2 - i) % 13 + 1), suits[i % 2]) for i in range(13)]
    target = [] if into_space else [run.pop(0)]
    source = [Card.parse("AC"), *run[:length]]
    rest = [card for card in PACK if card not in source + target]
    held = [rest.pop() for _ in range(rules.cells - cells)]
    others = [[rest.pop()] for _ in range(rules.columns - 2 - spaces)]
    columns = [rest + source, target, *others, *[[]] * spaces]
    return Position.from_piles(rules, columns, held, base_rank=beak)


def check_by_hand(rules, cells, spaces, into_space):
    """A run as long as the limit can be carried by hand, and a longer one cannot."""
    room = {"cells": cells, "spaces": spaces, "into_space": into_space}
    limit = long_run(rules, **room).run_limit(1)
    longest = 13 if into_space else 12

    move = Move(Column(0), Column(1), min(limit, longest))
    position = long_run(rules, **room, length=move.count)
    assert oracle.can_carry_by_hand(position, move)
    assert {step.count for step in position.steps(move)} == {1}
    assert played(position, position.steps(move)) == position.play(move)

    if limit < longest:
        move = Move(Column(0), Column(1), limit + 1)
        position = long_run(rules, **room, length=move.count)
        assert not oracle.can_carry_by_hand(position, move)
        assert position.why_not(move).limit == limit


@pytest.mark.parametrize("into_space", [False, True])
@pytest.mark.parametrize(
    "rules",
    [variants.BAKERS_GAME, variants.FREECELL, variants.SEAHAVEN, STRICT_PENGUIN],
    ids=lambda rules: rules.name,
)
def test_the_limit_is_what_can_be_carried_by_hand(rules, into_space):
    for spaces, most_cells in enumerate([4, 4, 2, 0, 0]):
        for cells in range(most_cells + 1):
            check_by_hand(rules, cells, spaces, into_space)


@briefly
@given(rngs())
def test_the_limit_is_what_can_be_carried_by_hand_under_any_rules(rng):
    build = rng.choice(list(Build))
    rules = Rules(
        name="generated",
        columns=rng.randint(2, 13),
        cells=rng.randint(0, 12),
        build=build,
        spaces=rng.choice(list(Spaces)),
        has_beak=build is Build.SAME_SUIT and rng.random() < 0.7,
    )
    spaces = rng.randint(0, min(2, rules.columns - 2))
    cells = rng.randint(0, min([6, 3, 1][spaces], rules.cells))
    into_space = rules.spaces is not Spaces.NONE and rng.random() < 0.5
    check_by_hand(rules, cells, spaces, into_space)


def test_in_a_beak_game_the_limit_stays_although_a_run_could_go_further_by_hand():
    """The 6 below the run's head could wait in the space."""
    position = layout(STRICT_PENGUIN, "2C 7H 6H / 8H / -", "* " * 7, beak=Rank.SEVEN)
    move = Move(Column(0), Column(1), 2)
    assert oracle.can_carry_by_hand(position, move)
    assert position.why_not(move).limit == position.run_limit(1) == 1


@pytest.mark.parametrize(
    ("name", "cells", "spaces", "limit"),
    [
        ("freecell", 0, 0, 1),
        ("freecell", 4, 0, 5),
        ("freecell", 2, 1, 6),
        ("freecell", 2, 2, 12),
        ("freecell", 4, 2, 13),
        ("bakers-game", 0, 3, 8),
        ("seahaven", 2, 3, 3),
        ("forecell", 1, 2, 2),
        ("kings-only-bakers-game", 0, 1, 1),
        ("eight-off", 8, 2, 1),
        ("penguin", 0, 0, 1),
        ("penguin", 0, 2, 4),
        ("penguin", 2, 1, 6),
        ("penguin", 7, 0, 8),
        ("penguin-classic", 0, 0, 13),
        ("relaxed-freecell", 0, 0, 13),
    ],
)
@pytest.mark.parametrize("into_space", [False, True])
def test_the_limit_counts_only_other_spaces_that_help(
    name, cells, spaces, limit, into_space
):
    position = long_run(variants.get(name), cells, spaces, into_space=into_space)
    assert position.run_limit(1) == position.run_limit(Column(1)) == limit


@given(positions())
def test_the_limit_follows_the_formula_everywhere(position):
    for target in map(Column, range(position.rules.columns)):
        assert position.run_limit(target) == oracle.run_limit(position, target)


def test_a_move_into_the_one_space_carries_half_as_much():
    position = layout("freecell", "2C 9H 8S 7H 6S / - / TS", "* * * -")
    assert position.why_not("13v4") is None
    assert position.why_not("12v2") is None
    assert position.why_not("12v3").reason is Reason.RUN_TOO_LONG


def test_a_whole_suit_moves_where_runs_are_unlimited():
    position = long_run(variants.RELAXED_SEAHAVEN, 0, 0, into_space=True)
    assert Move(Column(0), Column(1), 13) in position.legal_moves()
    assert len(position.play("12").columns[1]) == 13


def test_a_cell_or_foundation_has_a_limit_of_one():
    position = layout("relaxed-freecell", "-")
    assert position.run_limit(Cell(0)) == position.run_limit(Foundation()) == 1


@pytest.mark.parametrize("target", [-1, 8, Column(-1), Column(99), Cell(4), Cell(-1)])
def test_a_pile_that_is_not_there_has_no_limit(target):
    with pytest.raises(SetupError, match="this board has no C"):
        layout("freecell", "-").run_limit(target)
