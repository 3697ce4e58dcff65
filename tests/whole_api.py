"""A program that uses every public name. CI checks it with mypy and pyright."""

import json
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Literal, Protocol, assert_never, assert_type

from cellsolitaire import (
    Autoplay,
    Build,
    Card,
    Cell,
    CellSolitaireError,
    Color,
    Column,
    Deal,
    DealtHome,
    Foundation,
    Game,
    IllegalMoveError,
    Move,
    NoDealFoundError,
    ParseError,
    Pile,
    Position,
    PositionDict,
    Rank,
    Reason,
    Refusal,
    Rules,
    Runs,
    SetupError,
    Spaces,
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

Cards = tuple[Card, ...]
Grades = tuple[solver.GradedMove, ...]
Moves = tuple[Move, ...]


def cards(card: Card) -> None:
    assert_type((Card(Rank.ACE, Suit.CLUBS), Card.parse("TH")), tuple[Card, Card])
    assert_type((card.rank, card.suit), tuple[Rank, Suit])
    assert_type((card.color, card.suit.color), tuple[Color, Color])
    assert_type((card.index, card.name), tuple[int, str])
    assert_type([card.rank.symbol, card.rank.label, card.suit.symbol], list[str])
    assert_type((Rank.parse("T"), Suit.parse("H")), tuple[Rank, Suit])
    assert_type(Card.from_index(0), Card)


def place(pile: Pile) -> int:
    match pile:
        case Column(index) | Cell(index):
            return assert_type(index, int)
        case Foundation(suit):
            assert_type(suit, Suit | None)
            return -1
    assert_never(pile)


def moves(move: Move) -> None:
    assert_type(Move(Column(0), Cell(0), count=1), Move)
    assert_type(Move(Foundation(Suit.SPADES), Column(0)), Move)
    assert_type([place(move.source), place(move.target), move.count], list[int])


def rules() -> None:
    own = Rules(
        name="own",
        title="Own",
        columns=9,
        cells=3,
        filled_cells=[0],
        cell_name="nest",
        build=Build.ANY_SUIT,
        spaces=Spaces.NONE,
        runs=Runs.UNLIMITED,
        has_beak=False,
        buried_ranks=[Rank.ACE],
        sunk_ranks=[Rank.KING],
        heights=[6] * 8 + [3],
        dealt_home=DealtHome.NOTHING,
        cell_to_cell=True,
        take_back=True,
        autoplay=Autoplay.MICROSOFT,
    )
    assert_type([own.name, own.title, own.cell_name, own.build.label], list[str])
    assert_type([own.columns, own.cells, *own.filled_cells], list[int])
    assert_type((own.build, own.spaces, own.runs), tuple[Build, Spaces, Runs])
    assert_type((own.has_beak, own.buried_ranks), tuple[bool, tuple[Rank, ...]])
    assert_type((own.sunk_ranks, own.heights), tuple[tuple[Rank, ...], tuple[int, ...]])
    assert_type((own.dealt_home, own.autoplay), tuple[DealtHome, Autoplay])
    assert_type([own.cell_to_cell, own.take_back], list[bool])
    assert_type(own.derive("other", cells=2, take_back=False), Rules)
    assert_type(own.move_index(assert_type(own.all_moves(), Moves)[0]), int)

    variants.register(own)
    assert_type(variants.names(), tuple[str, ...])
    known = [
        variants.get("own"),
        variants.BAKERS_GAME,
        variants.PENGUIN,
        variants.FREECELL,
        variants.EIGHT_OFF,
        variants.SEAHAVEN,
        variants.PENGUIN_CLASSIC,
        variants.OPUS,
        variants.RELAXED_FREECELL,
        variants.RELAXED_SEAHAVEN,
        variants.FORECELL,
        variants.KINGS_ONLY_BAKERS_GAME,
        variants.PENGUIN_STRICT,
        variants.STREETS_AND_ALLEYS,
        variants.STRONGHOLD,
        variants.BELEAGUERED_CASTLE,
        variants.SIEGECRAFT,
        variants.CITADEL,
        variants.BAKERS_DOZEN,
        variants.SOMERSET,
    ]
    assert_type(known, list[Rules])


def positions(at: Position, move: Move, card: Card) -> None:
    assert_type(Position.from_piles(at.rules, at.columns, at.cells), Position)
    assert_type(at.columns, tuple[Cards, ...])
    assert_type(at.cells, tuple[Card | None, ...])
    assert_type(at.foundations, tuple[Cards, ...])
    assert_type([at.foundation(Suit.CLUBS), at.cards_for(move)], list[Cards])
    assert_type(at.movable_cards(), Cards)
    assert_type((at.base_rank, at.space_rank), tuple[Rank, Rank | None])
    assert_type([at.home_count, at.empty_cell_count, at.empty_column_count], list[int])
    assert_type([at.is_won, at.is_stuck, at.can_finish], list[bool])
    assert_type([at.legal_moves(), at.moves_for(card), at.steps(move)], list[Moves])
    assert_type([at.autoplay_moves(), at.distinct_moves()], list[Moves])
    assert_type((at.play(move), at.why_not(move)), tuple[Position, Refusal | None])
    assert_type([at.parse_move("3a"), at.move_for(card, Foundation())], list[Move])
    assert_type((at.run_limit(Column(0)), at.tap(card)), tuple[int, Move | None])
    assert_type(at.tap(card, careful=True), Move | None)
    assert_type(at.find(card), Pile)
    assert_type([at.to_bytes(), at.key(), at.action_mask()], list[bytes])
    assert_type(Position.from_bytes(at.rules, at.to_bytes()), Position)
    assert_type(Position.from_dict(at.to_dict(), at.rules), Position)
    assert_type(assert_type(at.to_dict(), PositionDict)["columns"], list[list[str]])
    assert_type(svg.board(at, highlight=move, words=Words("fr")), str)


def sentences(words: Words, turn: Turn, move: Move, card: Card) -> None:
    at = turn.after
    assert_type((words.language, Words.languages()), tuple[str, tuple[str, ...]])
    assert_type([words.card(card), words.pile(at, "a"), words.board(at)], list[str])
    assert_type([words.move(at, move), words.turn(turn)], list[str])
    assert_type((words.refusal(at, move), words.rules("opus")), tuple[str | None, str])
    assert_type(words.captions(at), dict[str, str])


def deals(deal: Deal) -> None:
    made = [
        Deal.from_number("penguin", 1),
        Deal.random(deal.rules, Random(1)),
        Deal.from_cards(deal.rules, assert_type(shuffled(1), Cards)),
        Deal.from_position(deal.position),
    ]
    assert_type(made, list[Deal])
    assert_type((deal.number, deal.beak), tuple[int | None, Card | None])


def games(game: Game) -> None:
    assert_type([Game(game.deal, autoplay=True), Game.new(game.rules, 1)], list[Game])
    assert_type([game.play("1a"), game.undo(), game.redo(), game.restart()], list[Game])
    assert_type([game.finish(), game.with_autoplay(True), game.tick(1.5)], list[Game])
    assert_type([game.is_started, game.is_won, game.is_stuck], list[bool])
    assert_type([game.can_finish, game.can_undo, game.can_redo], list[bool])
    assert_type((game.autoplay, game.elapsed), tuple[bool, timedelta])
    assert_type((game.position, game.move_count), tuple[Position, int])
    assert_type([game.strokes, game.undo_count], list[int])
    if win := assert_type(game.first_win, Win | None):
        assert_type([win.move_count, win.strokes, win.undo_count], list[int])
        assert_type(win.elapsed, timedelta)
    assert_type(game.legal_moves()[0].is_stroke, bool)
    assert_type([game.legal_moves(), game.line], list[Moves])
    assert_type(game.last_turn, Turn | None)
    for turn in game.turns:
        assert_type([turn.before, turn.after], list[Position])
        assert_type([turn.automatic, turn.steps()], list[Moves])
        assert_type((turn.move, turn.autoplay), tuple[Move | None, bool])


def statistics(stats: Stats) -> None:
    assert_type([stats.played, stats.won, stats.streak, stats.best_streak], list[int])
    assert_type([stats.best_time, stats.mean_time], list[timedelta | None])
    assert_type([stats.fewest_moves, stats.fewest_strokes], list[int | None])
    assert_type([stats.win_rate, stats.mean_strokes], list[float | None])
    assert_type([stats.total_strokes, stats.wins_with_strokes], list[int])
    assert_type([stats.total_microseconds, stats.wins_with_time], list[int])


def errors(game: Game, text: str) -> None:
    try:
        game.play(text)
    except IllegalMoveError as error:
        refusal = assert_type(error.refusal, Refusal)
        assert_type(error.move, Move)
        assert_type((refusal.reason, refusal.message), tuple[Reason, str])
        assert_type(refusal.card, Card | None)
        assert_type(refusal.needed_rank, Rank | None)
        assert_type(refusal.limit, int | None)
        assert_type(refusal.to_dict(), dict[str, str | int | None])
    except ParseError as error:
        assert_type(error.missing + error.repeated, tuple[Card, ...])
        assert_type(error.line, int | None)
    except (SetupError, UnknownVariantError, NoDealFoundError, CellSolitaireError):
        raise


def files(game: Game, stats: Stats, path: Path) -> None:
    start, dialect = game.deal.position, formats.Dialect.EXPLICIT
    assert_type(formats.read_board(formats.write_board(start), game.rules), Position)
    for layout in (formats.Layout.ROWS, "rows", None):
        assert_type(formats.read_board(str(start), "freecell", layout=layout), Position)
    assert_type(formats.read_moves(formats.write_moves(["1a"], game), game.deal), Moves)
    text = assert_type(formats.write_moves(game.line, start), str)
    assert_type(formats.read_moves(text.encode(), start, dialect=dialect), Moves)
    assert_type(formats.read_game(formats.write_game(game)), Game)
    assert_type(formats.read_stats(formats.write_stats(stats)), Stats)
    assert_type(formats.read_code(assert_type(formats.write_code(game), str)), Game)
    formats.save_game(game, path)
    assert_type(formats.load_game(path), Game)
    formats.save_stats(stats, str(path))
    assert_type(formats.load_stats(path), Stats)


def solving(game: Game) -> None:
    assert_type(solver.BACKEND, Literal["c", "python"])
    found = solver.solve(game, max_positions=solver.MAX_POSITIONS, shorten=False)
    assert_type(found, solver.Solution)
    assert_type((found.verdict, found.moves), tuple[solver.Verdict, Moves])
    assert_type(found.positions_searched, int)
    hint = assert_type(solver.hint(game, timeout=timedelta(seconds=9)), solver.Hint)
    assert_type((hint.verdict, hint.moves), tuple[solver.Verdict, Moves])
    assert_type(hint.move, Move | None)
    assert_type(solver.hint(game, max_positions=99, shorten=True), solver.Hint)
    easy = solver.Difficulty.EASY
    assert_type(solver.winnable_deal(game.rules, Random(1), difficulty=easy), Deal)
    assert_type(solver.daily_deal(game.rules, date(2027, 3, 1), timeout=9), Deal)
    with ThreadPoolExecutor() as pool:
        survey = solver.survey("eight-off", [1], executor=pool, progress=max)
    assert_type(survey, solver.Survey)
    numbers = [survey.winnable, survey.unwinnable, survey.unknown]
    assert_type(numbers, list[tuple[int, ...]])
    assert_type((survey.total, survey.rate), tuple[int, float])
    assert_type(survey.interval, tuple[float, float])
    for result in (found, hint, survey):
        plain(result)


def analysis(game: Game) -> None:
    par = assert_type(solver.par(game, max_positions=9999), solver.Par)
    assert_type((par.verdict, par.moves), tuple[solver.Verdict, Moves])
    assert_type((par.strokes, par.is_proved), tuple[int | None, bool])
    assert_type([par.at_least, par.positions_searched], list[int])
    rating = assert_type(solver.rate(game, max_positions=9999), solver.Rating)
    assert_type((rating.verdict, rating.is_proved), tuple[solver.Verdict, bool])
    assert_type(rating.spare_cells, int | None)
    assert_type(rating.difficulty, solver.Difficulty | None)
    review = assert_type(solver.review(game, timeout=9), solver.Review)
    assert_type(review.verdict, solver.Verdict)
    assert_type(review.last_winnable, Game | None)
    assert_type(review.losing_turn, Turn | None)
    grades = solver.grade_game(game, max_positions=999, timeout=9)
    assert_type(grades + solver.grade_moves(game, timeout=0), Grades)
    graded = grades[0]
    assert_type((graded.position, graded.move), tuple[Position, Move])
    assert_type((graded.grade, graded.wasted), tuple[solver.Grade, int | None])
    assert_type((graded.best, graded.is_proved), tuple[Moves, bool])
    assert_type(graded.better_move, Move | None)
    assert_type((graded.game, graded.strokes_to_win), tuple[Game, int | None])
    assert_type(solver.accuracy(grades), float | None)
    puzzle = assert_type(solver.find_puzzle("seahaven", 3, Random(1)), solver.Puzzle)
    assert_type((puzzle.game, puzzle.strokes, puzzle.moves), tuple[Game, int, Moves])
    limit = solver.Deadline(9)
    limit.cancel()
    assert_type(limit.has_passed, bool)
    assert_type(solver.grade_move(game, "1a", timeout=limit), solver.GradedMove)
    hint, level = solver.hint(game.position), solver.difficulties("forecell")[0]
    assert_type([hint.strokes, solver.solve(game).strokes], list[int | None])
    for each in (graded, hint, hint.verdict, level, par, rating, review, puzzle):
        assert_type([each.describe(), each.describe(Words("fr"))], list[str])
    row = next(solver.analyse_deals("seahaven", [2], rating=True, par=True))
    assert_type(row, solver.DealAnalysis)
    assert_type((row.number, row.verdict), tuple[int, solver.Verdict])
    assert_type((row.rating, row.par), tuple[solver.Rating | None, solver.Par | None])
    for result in (par, rating, review, graded, row, puzzle):
        plain(result)


def regular_arguments(game: Game) -> None:
    """Text serves for an enum, a pile or a move, and a game for its position."""
    own = Rules(name="own", build="any-suit", autoplay="all", sunk_ranks=["K"])
    assert_type(own.derive("other", runs="one-card").build, Build)
    assert_type((Card("T", "H").rank, Foundation("S").suit), tuple[Rank, Suit | None])
    assert_type(Move("3", "a").source, Pile)
    assert_type([game.position.run_limit("3"), own.move_index("3a")], list[int])
    assert_type([Words().board(game), svg.board(Game(game.position))], list[str])
    assert_type(Words("fr").title("relaxed-freecell"), str)
    assert_type(game.position.blocked_move("7H"), Move | None)
    assert_type(Deal.identify(game.deal), Deal | None)
    day = date(2027, 3, 1)
    daily = solver.daily_deal(
        "penguin", day, series="own", difficulty="easy", skip_unknown=True
    )
    assert_type(daily, Deal)


class Result(Protocol):
    def to_dict(self) -> Mapping[str, object]: ...


def plain(result: Result) -> None:
    json.dumps(result.to_dict())


def main() -> None:
    game = Game.new("freecell", 1).play("2b")
    move, card = game.legal_moves()[0], game.position.movable_cards()[0]
    stats = assert_type(Stats(played=1).record(game), Stats)
    cards(card)
    moves(move)
    rules()
    positions(game.position, move, card)
    sentences(Words(), game.turns[0], move, card)
    deals(game.deal)
    games(game)
    statistics(stats)
    errors(game, "1b")
    errors(game, "nonsense")
    solving(game)
    analysis(game)
    regular_arguments(game)
    with tempfile.TemporaryDirectory() as folder:
        files(game, stats, Path(folder, "save.json"))


if __name__ == "__main__":
    main()
