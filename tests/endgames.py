"""Endgames small enough to search plainly, and the plain search."""

import math
from collections import deque

from hypothesis import assume
from hypothesis import strategies as st
from strategies import PACK, house_rules, rngs, take_run

from cellsolitaire import (
    Autoplay,
    Build,
    Deal,
    Foundation,
    Game,
    Position,
    Rank,
    Rules,
    Runs,
    Spaces,
    Suit,
)
from cellsolitaire.solver import Verdict, solve

# Taking back can bring the whole pack into play. Such an ending is passed over.
MOST_POSITIONS = 600


def endgames():
    """Games with few cards and little room, so that many are lost."""
    return st.builds(random_endgame, rngs())


HOUSE_RULES = {
    "taking back": {"take_back": True},
    "autoplay of all": {"autoplay": Autoplay.ALL},
}


def turned_by_a_house_rule():
    """A house rule's name, and an endgame without it and with it.

    Few endings turn on one, so the solver is asked to pick from several.
    """
    return rngs().map(_turned_by_a_house_rule)


def _turned_by_a_house_rule(rng):
    name = rng.choice(list(HOUSE_RULES))
    for _ in range(8):
        plain = Rules(
            name="endgame",
            columns=rng.randint(3, 4),
            cells=0,
            build=rng.choice([Build.ALTERNATE_COLOR, Build.ANY_SUIT]),
            spaces=Spaces.TOP_RANK,
        )
        shape = rng.sample([4, 4, 4, 1], 4)
        data = _dealt(rng, plain, Rank.ACE, shape).to_bytes()
        games = [
            Game(Deal.from_position(Position.from_bytes(rules, data)), autoplay=True)
            for rules in (plain, plain.derive("endgame", **HOUSE_RULES[name]))
        ]
        verdicts = {solve(game, max_positions=40).verdict for game in games}
        if verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}:
            break
    return name, *games


def random_endgame(rng):
    has_beak = rng.random() < 0.35
    in_suit = has_beak or rng.random() < 0.4
    rules = Rules(
        name="endgame",
        columns=rng.randint(2, 4),
        cells=rng.randint(0, 3),
        build=Build.SAME_SUIT if in_suit else rng.choice(list(Build)),
        spaces=rng.choice(list(Spaces)),
        runs=rng.choice(list(Runs)),
        has_beak=has_beak,
        **house_rules(rng),
    )
    base = rng.choice(list(Rank)) if has_beak else Rank.ACE
    shapes = [(13, 0, 0, 0), (13, 2, 0, 0), (7, 6, 0, 0), (9, 3, 1, 0), (4, 4, 3, 3)]
    shape = rng.choice(shapes if in_suit else [*shapes[2:], (3, 3, 3, 3), (5, 5, 3, 0)])
    deal = Deal.from_position(_dealt(rng, rules, base, rng.sample(shape, 4)))
    game = Game(deal, autoplay=rng.random() < 0.5)
    # Undoing the automatic first turn leaves autoplay with moves waiting.
    return game.undo() if rng.random() < 0.5 else game


def _dealt(rng, rules, base, shape):
    """A position with so many cards left of each suit."""
    left = dict(zip(Suit, shape, strict=True))
    cards = [card for card in PACK if (card.rank - base) % 13 >= 13 - left[card.suit]]
    rng.shuffle(cards)

    cells = [cards.pop() for _ in range(rng.randint(0, rules.cells))]
    columns = [[] for _ in range(rules.columns)]
    while cards:
        run = take_run(rng, rules, cards) if rng.random() < 0.3 else [cards.pop()]
        rng.choice(columns).extend(run)
    return Position.from_piles(rules, columns, cells, base_rank=base)


def history(game):
    """The game undone to each of its turns, the deal first."""
    games = [game]
    while games[-1].can_undo:
        games.append(games[-1].undo())
    return games[::-1]


def with_autoplay_of(turn, game):
    """The game, with the autoplay that a turn was made under, and no card sent home."""
    switched = game.with_autoplay(turn.autoplay)
    return switched if switched.position is game.position else switched.undo()


def careless_game(rng):
    """An endgame that could mostly be won, played at random with autoplay switched.

    Every search of it is short, which taking back may prevent.
    """
    for _ in range(5):
        if solve(game := random_endgame(rng), max_positions=MOST_POSITIONS).moves:
            break
    for _ in range(rng.randint(0, 20)):
        if rng.random() < 0.15:
            game = game.with_autoplay(not game.autoplay)
        elif legal := game.legal_moves():
            game = game.play(rng.choice(legal))
    for each in history(game):
        for start in (Game(each.position, autoplay=True).undo(), each.position):
            assume(
                solve(start, max_positions=MOST_POSITIONS).verdict != Verdict.UNKNOWN
            )
    return game


def can_be_won(game):
    """Try every legal move. Only the order of the piles is ignored."""
    return _plain_search(game, in_order=False) is not None


def fewest_strokes(game, most=math.inf):
    """The same, in order of strokes. None if no win takes `most` or fewer."""
    return _plain_search(game, in_order=True, most=most)


def _plain_search(game, in_order, most=math.inf):
    seen, queue = set(), deque([(0, game, None)])
    while queue:
        assume(len(seen) < MOST_POSITIONS)
        strokes, game, move = queue.popleft()
        if strokes > most:
            break
        game = game.play(move) if move else game
        if game.is_won:
            return strokes
        piles = frozenset(game.position.columns), frozenset(game.position.cells)
        if piles not in seen:
            seen.add(piles)
            moves = game.legal_moves()
            others = [(strokes + 1, game, m) for m in moves if m.target != Foundation()]
            (queue.extend if in_order else queue.extendleft)(others)
            queue.extendleft(
                (strokes, game, m) for m in moves if m.target == Foundation()
            )
    return None
