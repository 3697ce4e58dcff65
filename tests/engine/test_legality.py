import oracle
import pytest
from hypothesis import given
from strategies import PACK, layout, moves, perft, pinned, played, positions, spelled

from cellsolitaire import Deal, IllegalMoveError, Move


def is_legal(position, held, move):
    """Check that `why_not` and `play` give the oracle's verdict, and return it."""
    refusal = position.why_not(move)
    facts = refusal and (refusal.reason.name, refusal.needed_rank, refusal.limit)
    assert facts == oracle.judge(position, held, move), move
    if refusal is None:
        assert oracle.piles(position.play(move)) == oracle.piles_after(position, move)
        return True
    cards = (held | oracle.foundations(position)).get(move.source, [])
    assert refusal.card == (
        cards[-move.count] if 0 < move.count <= len(cards) else None
    )
    with pytest.raises(IllegalMoveError):
        position.play(move)
    return False


@given(positions())
def test_legal_moves_why_not_and_play_all_agree_with_the_oracle(position):
    held = oracle.piles(position)
    legal = [m for m in oracle.candidates(position) if is_legal(position, held, m)]
    assert list(position.legal_moves()) == legal
    assert position.is_stuck == (not legal and any(held.values()))
    indices = list(map(position.rules.move_index, legal))
    assert indices == sorted(indices)


@given(positions(), moves())
def test_they_agree_on_any_move_at_all(position, wild):
    held, legal = oracle.piles(position), position.legal_moves()
    tried = [wild]
    for move in legal[:3]:
        tried += [
            Move(wild.source, move.target, move.count),
            Move(move.source, wild.target, move.count),
            Move(move.source, move.target, wild.count),
        ]
    for move in tried:
        assert is_legal(position, held, move) == (move in legal)


@given(positions())
def test_a_move_keeps_all_52_cards_and_changes_no_earlier_position(position):
    before = position.to_dict()
    for move in position.legal_moves():
        after = position.play(move)
        cards = sum(after.columns + after.foundations, tuple(filter(None, after.cells)))
        assert len(cards) == 52
        assert set(cards) == set(PACK)
        assert after != position
    assert position.to_dict() == before


@pytest.mark.parametrize("row", pinned("perft"), ids=lambda row: "-".join(row[:3]))
def test_move_sequences_number_what_another_program_counts(row):
    name, number, counts, line = row
    position = played(Deal.from_number(name, int(number)).position, line)
    assert spelled(perft(position, depth) for depth in (1, 2, 3)) == counts


def test_legal_moves_come_in_a_fixed_order_and_none_is_pruned():
    """Each space and empty cell is a target, even of a move that gains nothing."""
    position = layout(
        "freecell",
        "KC QH JS / - / QS KD / - / KH QD / KS / JD JH / JC",
        "- QC - TS",
        home="TC TD TH 9S",
    )
    assert spelled(position.legal_moves()) == (
        "12 14 15 1a 1c 12v2 14v2 16v2 12v3 14v3 "
        "32 34 3a 3c "
        "52 54 56 5a 5c "
        "62 64 6a 6c "
        "72 74 7a 7c 7h "
        "82 84 85 8a 8c 8h "
        "b2 b3 b4 "
        "d2 d4 d7 dh"
    )
