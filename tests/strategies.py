"""Rules, positions and games to test with: laid out by hand, or by Hypothesis.

Each strategy draws a seed and builds with `random.Random`, which is many times quicker
than drawing every card. `pytest --hypothesis-show-statistics` shows what comes up.
"""

from itertools import pairwise
from pathlib import Path
from random import Random

from hypothesis import event, settings
from hypothesis import strategies as st
from oracle import builds_on

from cellsolitaire import (
    Autoplay,
    Build,
    Card,
    Cell,
    Column,
    Deal,
    DealtHome,
    Foundation,
    Game,
    Move,
    Position,
    Rank,
    Rules,
    Runs,
    Spaces,
    Suit,
    variants,
)

PACK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
BUILT_IN = tuple(getattr(variants, name) for name in variants.__all__ if name.isupper())
FIVE = ("bakers-game", "penguin", "freecell", "eight-off", "seahaven")
briefly = settings(max_examples=settings().max_examples // 2)


def layout(rules, columns, cells="", *, home="", beak=Rank.ACE):
    """A position from a drawing, such as ``"KS QS / - / 9H"`` with cells ``"* - 2C"``.

    ``-`` is an empty pile, ``*`` is any card, and ``home`` is the top of each
    foundation. The other cards fill the columns that are not drawn.
    """
    rules = variants.get(rules)
    drawn = [column.replace("-", "").split() for column in columns.split("/")]
    named = f"{columns} {cells}".split()
    tops = {top.suit: (top.rank - beak) % 13 for top in map(Card.parse, home.split())}
    rest = [
        card
        for card in PACK
        if str(card) not in named and (card.rank - beak) % 13 > tops.get(card.suit, -1)
    ]
    held = [rest.pop() if c == "*" else None if c == "-" else c for c in cells.split()]
    others = rules.columns - len(drawn)
    drawn += (rest[index::others] for index in range(others))
    return Position.from_piles(rules, drawn, held, base_rank=beak)


def spelled(values):
    """Cards or moves in notation, with blanks between."""
    return " ".join(map(str, values))


def played(start, line):
    """A position or game after some moves, or their notation with blanks between."""
    for move in line.split() if isinstance(line, str) else line:
        start = start.play(move)
    return start


def perft(position, depth):
    """How many sequences of so many legal moves there are."""
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(perft(position.play(move), depth - 1) for move in moves)


def pinned(name):
    """The rows of a table in the data folder."""
    text = (Path(__file__).parent / "data" / f"{name}.txt").read_text(encoding="utf-8")
    rows = (line for line in text.splitlines() if not line.startswith("#"))
    return [[field.strip() for field in row.split("|")] for row in rows]


def rngs():
    return st.integers(0, 2**64).map(Random)


def rules():
    """Built-in and generated rules, with and without house rules."""
    return rngs().map(random_rules)


@st.composite
def positions(draw, rules=None):
    """Positions reached by play or constructed, under the given strategy's rules."""
    rng = draw(rngs())
    position = random_position(rng, random_rules(rng) if rules is None else draw(rules))
    note_features(position)
    return position


@st.composite
def games(draw, rules=None):
    """Games from every kind of deal, with every kind of history."""
    rng = draw(rngs())
    game = random_game(rng, random_rules(rng) if rules is None else draw(rules))
    note(
        {
            "numbered deal": game.deal.number,
            "can redo": game.can_redo,
            "automatic moves": any(turn.automatic for turn in game.turns),
            "a take-back": any(str(move)[0] == "h" for move in game.line),
            "won": game.is_won,
        }
    )
    return game


def moves():
    """Any move at all, however absurd."""
    numbers = st.integers(-2, 15) | st.integers()
    piles = (
        st.builds(Column, numbers)
        | st.builds(Cell, numbers)
        | st.builds(Foundation, st.none() | st.sampled_from(Suit))
    )
    return st.builds(Move, piles, piles, st.just(1) | numbers)


def random_rules(rng):
    if rng.random() < 0.4:
        return rng.choice(BUILT_IN)
    cells = rng.choice([rng.randint(0, 4), rng.randint(0, 12)])
    has_beak = rng.random() < 0.4
    rules = Rules(
        name="generated",
        columns=rng.randint(2, 13),
        cells=cells,
        filled_cells=rng.sample(range(cells), rng.choice([0, rng.randint(0, cells)])),
        cell_name=rng.choice(["cell", "flipper", "tower"]),
        build=Build.SAME_SUIT if has_beak else rng.choice(list(Build)),
        spaces=rng.choice(list(Spaces)),
        runs=rng.choice(list(Runs)),
        has_beak=has_beak,
        buried_ranks=() if has_beak else rng.sample(list(Rank), rng.choice([0, 0, 2])),
        **house_rules(rng),
    )
    return rules.derive("generated", **dealing(rng, rules))


def house_rules(rng):
    return {
        "cell_to_cell": rng.random() < 0.3,
        "take_back": rng.random() < 0.4,
        "autoplay": rng.choice([Autoplay.SAFE, *Autoplay]),
    }


def dealing(rng, rules):
    """Changes to the deal that these rules can take."""
    changes, cards = {}, 49 if rules.has_beak else 52
    if not rules.has_beak and rng.random() < 0.3:
        changes["sunk_ranks"] = rng.sample(list(Rank)[1:], rng.choice([1, 2]))
    if not rules.has_beak and Rank.ACE not in rules.buried_ranks and rng.random() < 0.4:
        if not rules.filled_cells and rng.random() < 0.5:
            return changes | {"dealt_home": DealtHome.ALL}
        changes["dealt_home"], cards = DealtHome.ACES, 48
    if rng.random() < 0.3:
        others = cards - len(rules.filled_cells) - 1
        dealt = [0, *rng.choices(range(rules.columns), k=others)]
        changes["heights"] = map(dealt.count, range(rules.columns))
    return changes


def random_position(rng, rules):
    if rng.random() < 0.3:
        return wander(rng, Deal.random(rules, rng).position, rng.randint(0, 40))
    return wander(rng, constructed(rng, rules), rng.choice([0, 0, 3]))


def wander(rng, position, plies):
    for _ in range(plies):
        if legal := position.legal_moves():
            position = position.play(rng.choice(legal))
    return position


def constructed(rng, rules):
    """A position that random play seldom reaches: spaces, long runs, cards home."""
    base = Rank.ACE
    if rules.has_beak:
        base = Rank(max(rng.randint(1, 13), rng.randint(1, 13)))
    most_home = rng.choice([1, 4, 8, 13])
    home = {suit: rng.randint(most_home // 2, most_home) for suit in Suit}
    left = [card for card in PACK if (card.rank - base) % 13 >= home[card.suit]]
    rng.shuffle(left)

    cells = [None] * rules.cells
    filled = rng.choice([rules.cells, rng.randint(0, rules.cells)])
    for index in rng.sample(range(rules.cells), min(filled, len(left))):
        cells[index] = left.pop()

    spaces = min(rng.choice([0, 0, 1, 1, 2, 3]), rules.columns - 1)
    used = [take_run(rng, rules, left) for _ in range(rules.columns - spaces)]
    for card in left:
        rng.choice(used).insert(0, card)
    columns = used + [[]] * spaces
    rng.shuffle(columns)
    return Position.from_piles(rules, columns, cells, base_rank=base)


def take_run(rng, rules, left):
    """Take a run, of a length that is hoped for, out of the shuffled cards left."""
    if rules.has_beak and rng.random() < 0.5:
        left.sort(key=lambda card: card.rank is Rank.ACE)  # So that the run wraps.
    run = [left.pop()] if left else []
    for _ in range(rng.choice([0, 1, 2, 4, 12]) if run else 0):
        if fits := [card for card in left if builds_on(rules, card, run[-1])]:
            run.append(fits[0])
            left.remove(fits[0])
    return run


def random_deal(rng, rules):
    match rng.randrange(4):
        case 0:
            return Deal.random(rules, rng)
        case 1:
            return Deal.from_cards(rules, rng.sample(PACK, 52))
        case 2:
            return Deal.from_position(constructed(rng, rules))
    # High cards first, but not quite in order, so that the game is soon won.
    pack = sorted(PACK, key=lambda card: rng.gauss(-card.rank, 0.5))
    return Deal.from_cards(rules, pack)


def random_game(rng, rules):
    game = Game(random_deal(rng, rules), autoplay=rng.random() < 0.4)
    for _ in range(rng.randint(0, 25)):
        match rng.randrange(16):
            case 0 | 1:
                game = game.undo()
            case 2:
                game = game.redo()
            case 3:
                game = game.with_autoplay(not game.autoplay)
            case 4:
                game = game.finish()
            case 5:
                game = game.tick(rng.choice([1, 60, rng.random()]))
            case _ if legal := game.legal_moves():
                game = game.play(rng.choice(legal))
    for _ in range(rng.choice([0, 0, 1, 3])):
        game = game.undo()
    return game


def note_features(position):
    movable = set(position.movable_cards())
    runs = [[card for card in pile if card in movable] for pile in position.columns]
    note(
        {
            "a space": position.empty_column_count,
            "a run of five or more": any(len(run) >= 5 for run in runs),
            "a card can be taken back": any(
                isinstance(move.source, Foundation) for move in position.legal_moves()
            ),
            "every cell full": position.cells and all(position.cells),
            "a run that wraps": any(
                base.rank < card.rank for run in runs for base, card in pairwise(run)
            ),
            "a foundation that wraps": any(
                pile and pile[-1].rank < pile[0].rank for pile in position.foundations
            ),
        }
    )


def note(features):
    for feature, is_present in features.items():
        if is_present:
            event(feature)
