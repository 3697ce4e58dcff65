"""The rules once more, slowly and naively, sharing no logic with the library.

It reads only a position's rules, base rank and piles.
"""

from cellsolitaire import Card, Cell, Column, Foundation, Move, Rank, Suit


def is_red(suit):
    return suit.name in ("DIAMONDS", "HEARTS")


def is_one_lower(rules, rank, base):
    wraps = rules.has_beak and rank == Rank.KING and base == Rank.ACE
    return rank + 1 == base or wraps


def builds_on(rules, card, base):
    """Whether a card may lie on another in a column."""
    if not is_one_lower(rules, card.rank, base.rank):
        return False
    return {
        "SAME_SUIT": card.suit == base.suit,
        "ALTERNATE_COLOR": is_red(card.suit) != is_red(base.suit),
        "SAME_COLOR": is_red(card.suit) == is_red(base.suit),
        "OTHER_SUIT": card.suit != base.suit,
        "ANY_SUIT": True,
    }[rules.build.name]


def is_run(rules, cards):
    return all(builds_on(rules, cards[i], cards[i - 1]) for i in range(1, len(cards)))


def space_takes(position):
    """Every rank that may enter a space."""
    top = Rank.KING if position.base_rank == Rank.ACE else position.base_rank - 1
    return {"ANY": list(Rank), "TOP_RANK": [top], "NONE": []}[
        position.rules.spaces.name
    ]


def next_home(position, suit):
    pile = position.foundation(suit)
    return pile[-1].rank % 13 + 1 if pile else position.base_rank


def run_limit(position, target):
    n = sum(card is None for card in position.cells)
    m = sum(not cards for i, cards in enumerate(position.columns) if i != target.index)
    limit = {
        "ONE_CARD": 1,
        "BY_HAND": (n + 1) * 2**m if position.rules.spaces.name == "ANY" else n + 1,
        "EVERY_SPACE": (n + 1) * 2**m,
        "UNLIMITED": 52,
    }[position.rules.runs.name]
    return min(limit, 13)


def piles(position):
    """The cards of each column, then of each cell."""
    columns = {Column(i): list(cards) for i, cards in enumerate(position.columns)}
    cells = {Cell(i): [card] if card else [] for i, card in enumerate(position.cells)}
    return columns | cells


def foundations(position):
    """The cards of each suit's foundation."""
    return {Foundation(suit): list(position.foundation(suit)) for suit in Suit}


def judge(position, held, move):
    """``None`` for a legal move, else the reason's name, needed rank and limit.

    ``held`` is ``piles(position)``.
    """
    rules, source, target, count = position.rules, move.source, move.target, move.count
    from_home, to_home = isinstance(source, Foundation), isinstance(target, Foundation)
    if not (from_home or source in held) or not (to_home or target in held):
        return "NO_SUCH_PILE", None, None
    if from_home and not (rules.take_back and source.suit):
        return "FROM_FOUNDATION", None, None
    if source == target or (from_home and to_home):
        return "SAME_PILE", None, None
    if from_home:
        held = held | {source: list(position.foundation(source.suit)[-1:])}
    if not held[source]:
        return "EMPTY_SOURCE", None, None
    if isinstance(source, Cell) and isinstance(target, Cell) and not rules.cell_to_cell:
        return "CELL_TO_CELL", None, None
    if not 1 <= count <= len(held[source]) or not is_run(rules, held[source][-count:]):
        return "NOT_A_RUN", None, None
    card = held[source][-count]
    if count > 1 and not isinstance(target, Column):
        return "ONE_CARD_ONLY", None, 1
    if isinstance(target, Cell):
        return ("CELL_FULL", None, None) if held[target] else None
    if to_home:
        needed = next_home(position, card.suit)
        return None if card.rank == needed else ("NOT_NEXT_HOME", needed, None)
    if not held[target] and card.rank not in space_takes(position):
        return "SPACE_RESTRICTED", next(iter(space_takes(position)), None), None
    if held[target] and not builds_on(rules, card, held[target][-1]):
        fits = [r for r in Rank if is_one_lower(rules, r, held[target][-1].rank)]
        if card.rank not in fits:
            return "WRONG_RANK", next(iter(fits), None), None
        is_by_color = "COLOR" in rules.build.name
        return "WRONG_COLOR" if is_by_color else "WRONG_SUIT", None, None
    if count > run_limit(position, target):
        return "RUN_TOO_LONG", None, run_limit(position, target)
    return None


def candidates(position):
    """Every move of a run, or of a run and one card more, in the promised order."""
    held = piles(position)
    for source, cards in held.items():
        for count in range(1, 15):
            for target in (*held, Foundation()):
                yield Move(source, target, count)
            if count > len(cards) or not is_run(position.rules, cards[-count:]):
                break
    for suit in (*Suit, None):
        for count in (1, 2):
            for target in (*held, Foundation()):
                yield Move(Foundation(suit), target, count)


def piles_after(position, move):
    held = piles(position)
    if move.source in held:
        lifted = [held[move.source].pop() for _ in range(move.count)]
    else:
        lifted = [position.foundation(move.source.suit)[-1]]
    if move.target in held:
        held[move.target] += reversed(lifted)
    return held


def is_sent(position, card):
    """Whether autoplay sends home this card, which is next on its foundation."""
    rules, rank, autoplay = position.rules, card.rank, position.rules.autoplay.name
    reached = {suit: len(position.foundation(suit)) for suit in Suit}
    if autoplay == "ALL" or rules.build.name == "SAME_SUIT":
        return True
    if rules.build.name != "ALTERNATE_COLOR":
        if rules.take_back:
            return min(reached.values()) >= rank - 1
        out = [other for cards in piles(position).values() for other in cards]
        return not any(builds_on(rules, other, card) for other in out)
    opposite = min(reached[s] for s in Suit if is_red(s) != is_red(card.suit))
    [own] = (
        reached[s] for s in Suit if is_red(s) == is_red(card.suit) and s != card.suit
    )
    horne = rank <= 2 or opposite >= rank - 1
    raymond = opposite >= rank - 2 and own >= rank - 3
    if autoplay == "MICROSOFT":
        return horne
    return raymond or (horne and not rules.take_back)


def ready_for_home(position):
    """Each exposed card that its foundation takes next, by the move that sends it."""
    return {
        Move(pile, Foundation()): cards[-1]
        for pile, cards in piles(position).items()
        if cards and cards[-1].rank == next_home(position, cards[-1].suit)
    }


def can_carry_by_hand(position, move):
    """Search single moves of a run's own cards, with no formula.

    They may visit the source, the target, the empty cells and the spaces.
    """
    source, target = (position.columns[p.index] for p in (move.source, move.target))
    run = source[-move.count :]
    cell_count = position.cells.count(None)
    space_count = position.columns.count(()) - (not target)
    enters = {card for card in run if card.rank in space_takes(position)}
    bases = (*source, *target)
    fits = {(c, b) for c in run for b in bases if builds_on(position.rules, c, b)}

    def lifted(columns, cells):
        for card in cells:
            yield card, columns, cells - {card}
        for i, column in enumerate(columns):
            if column and column[-1] in run:
                yield column[-1], (*columns[:i], column[:-1], *columns[i + 1 :]), cells

    def dropped(card, columns, cells):
        if len(cells) < cell_count:
            yield columns, cells | {card}
        for i, column in enumerate(columns):
            if (card, column[-1]) in fits if column else card in enters:
                yield (*columns[:i], (*column, card), *columns[i + 1 :]), cells

    seen, waiting = set(), [((source, target, *[()] * space_count), frozenset())]
    while waiting:
        columns, cells = waiting.pop()
        if columns[1] == target + run:
            return True
        state = columns[:2], frozenset(columns[2:]), cells
        if state not in seen:
            seen.add(state)
            for lift in lifted(columns, cells):
                waiting += dropped(*lift)
    return False


def shuffled(number):
    pack = [Card.parse(rank + suit) for rank in "A23456789TJQK" for suit in "CDHS"]
    s, dealt = number % 2**32, []
    for k in range(52, 0, -1):
        s = (214013 * s + 2531011) % 2**32
        h = s // 65536
        draw = [h % 32768, h % 32768 + 32768, h + 1, h + 1][number // 2**31]
        dealt.append(pack[draw % k])
        pack[draw % k] = pack[k - 1]
    return dealt


def deal(rules, pack):
    """Deal card by card: the piles as in `piles`, and the cards that went home."""
    buried = [card for card in pack if card.rank in rules.buried_ranks]
    pack = buried + [card for card in pack if card not in buried]
    home = [card for card in pack[1:] if rules.has_beak and card.rank == pack[0].rank]
    if rules.dealt_home.name != "NOTHING":
        home = [card for card in pack if card.rank == Rank.ACE]
    pack = [card for card in pack if card not in home]
    held = {Column(i): [] for i in range(rules.columns)}
    held |= {Cell(i): [] for i in range(rules.cells)}
    for index in sorted(rules.filled_cells, reverse=True):
        held[Cell(index)].append(pack.pop())
    turn = 0
    while pack:
        index, turn = turn % rules.columns, turn + 1
        if rules.heights and len(held[Column(index)]) == rules.heights[index]:
            continue
        card = pack.pop(0)
        follows = any(c.suit == card.suit and c.rank == card.rank - 1 for c in home)
        goes_home = rules.dealt_home.name == "ALL" and follows
        (home if goes_home else held[Column(index)]).append(card)
    for index in range(rules.columns):
        cards = held[Column(index)]
        sunk = [card for card in cards if card.rank in rules.sunk_ranks]
        held[Column(index)] = sunk + [card for card in cards if card not in sunk]
    return held, home
