"""Endgames small enough to search plainly, and the plain search."""

from hypothesis import strategies as st
from strategies import PACK, rngs, take_run

from cellsolitaire import Build, Deal, Game, Position, Rank, Rules, Runs, Spaces, Suit


def endgames():
    """Games with few cards and little room, so that many are lost."""
    return st.builds(random_endgame, rngs())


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
    )
    base = rng.choice(list(Rank)) if has_beak else Rank.ACE
    shapes = [(13, 0, 0, 0), (13, 2, 0, 0), (7, 6, 0, 0), (9, 3, 1, 0), (4, 4, 3, 3)]
    shape = rng.choice(shapes if in_suit else [*shapes[2:], (3, 3, 3, 3), (5, 5, 3, 0)])
    left = dict(zip(Suit, rng.sample(shape, 4), strict=True))
    cards = [card for card in PACK if (card.rank - base) % 13 >= 13 - left[card.suit]]
    rng.shuffle(cards)

    cells = [cards.pop() for _ in range(rng.randint(0, rules.cells))]
    columns = [[] for _ in range(rules.columns)]
    while cards:
        run = take_run(rng, rules, cards) if rng.random() < 0.3 else [cards.pop()]
        rng.choice(columns).extend(run)
    deal = Deal.from_position(
        Position.from_piles(rules, columns, cells, base_rank=base)
    )
    game = Game(deal, autoplay=rng.random() < 0.5)
    # Undoing the automatic first turn leaves autoplay with moves waiting.
    return game.undo() if rng.random() < 0.5 else game


def can_be_won(game):
    """Try every legal move. Only the order of the piles is ignored."""
    seen, stack = set(), [game]
    while stack:
        game = stack.pop()
        if game.is_won:
            return True
        for move in game.legal_moves():
            after = game.play(move)
            key = frozenset(after.position.columns), frozenset(after.position.cells)
            if key not in seen:
                seen.add(key)
                stack.append(after)
    return False
