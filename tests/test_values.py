"""What every public value and error promises."""

import base64
import copy
import enum
import importlib
import pickle
import subprocess
import sys
from datetime import timedelta

import attrs
import pytest
from hypothesis import given
from strategies import briefly, games, pinned

import cellsolitaire
from cellsolitaire import (
    Card,
    Cell,
    CellSolitaireError,
    Column,
    Deal,
    Foundation,
    Game,
    IllegalMoveError,
    Move,
    NoDealFoundError,
    ParseError,
    Rules,
    SetupError,
    Stats,
    Suit,
    Turn,
    UnknownVariantError,
    Win,
    Words,
    formats,
    shuffled,
    solver,
    svg,
    variants,
)


def values():
    """One value of each public class, built afresh."""
    rules = Rules(name="mine", has_beak=True, filled_cells=[3])
    game = Game.new(rules, 1, autoplay=True).play("1a").play("2b").undo().tick(1.5)
    return [
        *(Card.parse("TH"), Column(1), Cell(1), Foundation()),
        *(Foundation(Suit.SPADES), variants.SOMERSET),
        *(Move(Column(0), Column(1), 2), rules, game.position.why_not("1a")),
        *(game.position, game.deal, game.last_turn, game, Stats().record(game)),
        *(Words(), Words("fr"), Win(3, 2, timedelta(seconds=1), 0)),
    ]


def errors():
    move = Move(Column(0), Column(0))
    return [
        CellSolitaireError("why"),
        IllegalMoveError(move, Game.new("freecell", 1).position.why_not(move)),
        NoDealFoundError("why"),
        ParseError("why", line=3),
        SetupError("why"),
        UnknownVariantError("why"),
    ]


def copies(value):
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    pickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    return [copy.copy(value), copy.deepcopy(value), *pickled]


def class_name(value):
    return type(value).__name__


PUBLIC = [getattr(cellsolitaire, name) for name in cellsolitaire.__all__]
ENUMS = [kind for kind in PUBLIC if isinstance(kind, enum.EnumType)]


# Stored pickles of games and of statistics name these, so they must never move.
MODULES = {
    "_cards": "Card Rank Suit",
    "_deal": "Deal",
    "_game": "_replayed",
    "_moves": "Cell Column Foundation Move",
    "_position": "laid_out",
    "_rules": "Autoplay Build DealtHome Rules Runs Spaces",
    "_stats": "Stats",
    "_win": "Win",
}


@pytest.mark.parametrize(("short_name", "names"), MODULES.items())
def test_what_a_stored_pickle_names_stays_in_its_module(short_name, names):
    module = importlib.import_module(f"cellsolitaire.{short_name}")
    for name in names.split():
        assert getattr(module, name).__module__ == module.__name__


def test_every_enum_whose_values_are_text_equals_its_text():
    packages = cellsolitaire, formats, solver, svg, variants
    public = [getattr(each, name) for each in packages for name in each.__all__]
    kinds = [kind for kind in public if isinstance(kind, enum.EnumType)]
    members = [each for kind in kinds for each in kind if isinstance(each.value, str)]
    assert solver.Verdict.WINNABLE in members
    for each in members:
        assert each == each.value == str(each)
        assert hash(each) == hash(each.value)


def test_no_public_class_is_left_out_here():
    classes = {kind for kind in PUBLIC if isinstance(kind, type)}
    covered = {*map(type, values() + errors()), *ENUMS}
    assert classes - covered == {cellsolitaire.PositionDict}


@pytest.mark.parametrize("value", values(), ids=class_name)
def test_a_value_is_final_and_frozen(value):
    assert vars(type(value))["__final__"]
    assert not hasattr(value, "__dict__")
    for name in (*attrs.fields_dict(type(value)), "anything"):
        with pytest.raises(AttributeError):
            setattr(value, name, None)
        with pytest.raises(AttributeError):
            delattr(value, name)


@pytest.mark.parametrize("value", values(), ids=class_name)
def test_a_value_equals_its_twin_and_its_copies_and_nothing_else(value):
    [twin] = (other for other in values() if other == value)
    for other in (twin, *copies(value)):
        assert type(other) is type(value)
        assert (other, hash(other), repr(other)) == (value, hash(value), repr(value))


def test_a_pickle_carries_no_stale_hash_from_another_process():
    program = """
import pickle, sys
from cellsolitaire import Game
game = Game.new("penguin", 1).play("1a")
values = {game, game.deal, game.position, game.rules, game.last_turn, game.line[0]}
sys.stdout.buffer.write(pickle.dumps(values))
"""
    game = Game.new("penguin", 1).play("1a")
    values = {game, game.deal, game.position, game.rules, game.last_turn, game.line[0]}
    assert (
        pickle.loads(subprocess.check_output([sys.executable, "-c", program])) == values
    )


def old_values():
    rules = variants.PENGUIN.derive("mine", cells=6, filled_cells=[5])
    game = Game.new(rules, 12, autoplay=True).play("1a").play("35").undo().tick(1.5)
    return [
        *(rules, variants.FREECELL, Foundation()),
        *(Move(Foundation(), Column(0)), Move(Cell(1), Foundation())),
        *(game.position, game.deal, game.last_turn, game, Stats().record(game)),
    ]


@pytest.mark.parametrize("row", pinned("pickles"), ids=lambda row: row[0])
def test_what_the_first_release_pickled_loads_with_the_new_defaults(row):
    loaded = pickle.loads(base64.b64decode(row[1]))
    for old, new in zip(loaded, old_values(), strict=True):
        # A turn alone is not stored data: it need only load beside the game.
        for each in () if isinstance(old, Turn) else (old, *copies(old)):
            assert (each, hash(each), repr(each)) == (new, hash(new), repr(new))
    game = loaded[-2]
    assert (game.strokes, game.redo().strokes) == (1, 2)


def test_a_foundation_has_no_attribute_but_its_suit():
    with pytest.raises(AttributeError, match="index"):
        _ = Foundation().index


@briefly
@given(games())
def test_any_game_survives_pickle_and_deepcopy(game):
    for other in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (other, hash(other)) == (game, hash(game))
        assert other.redo().turns == game.redo().turns
        assert (other.strokes, other.undo_count) == (game.strokes, game.undo_count)
        assert other.first_win == game.first_win
        assert [t.autoplay for t in other.turns] == [t.autoplay for t in game.turns]


@pytest.mark.parametrize("kind", ENUMS)
def test_enum_members_survive_copying(kind):
    assert all(other is member for member in kind for other in copies(member))


@pytest.mark.parametrize("error", errors(), ids=class_name)
def test_an_error_survives_copying_with_its_facts(error):
    for other in copies(error):
        assert type(other) is type(error)
        assert (str(other), vars(other)) == (str(error), vars(error))


def test_errors_have_one_base_and_fit_the_standard_ones():
    def kinds(base):
        return [class_name(error) for error in errors() if isinstance(error, base)]

    assert len(kinds(CellSolitaireError)) == len(errors())
    assert kinds(ValueError) == ["IllegalMoveError", "ParseError", "SetupError"]
    assert kinds(LookupError) == ["UnknownVariantError"]


def test_a_parse_error_says_where():
    assert str(ParseError("why", line=3)) == "line 3: why"
    assert (str(ParseError("why")), ParseError("why").line) == ("why", None)


class Two:
    """An integer only by its `__index__`, as NumPy's are."""

    def __index__(self):
        return 2


@pytest.mark.parametrize(
    "make",
    [
        lambda n: Move(Column(n), Cell(n), n),
        lambda n: Rules(name="mine", columns=n, cells=n),
        lambda n: Rules(name="mine", filled_cells=[n]),
        lambda n: Deal.from_number("freecell", n),
        lambda n: Game.new("freecell", n),
        lambda n: Game.new("freecell", 1).position.run_limit(n),
        lambda n: Stats(played=n, fewest_moves=n),
        lambda n: Rules(name="mine", columns=2, heights=[n, 50]),
        Card.from_index,
        shuffled,
    ],
)
def test_anything_with_index_will_do_for_an_int(make):
    assert make(Two()) == make(2)
