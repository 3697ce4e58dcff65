"""The rules once more, naively, sharing no logic with the library."""


def builds_on(rules, card, base):
    """Whether a card may lie on another in a column."""
    wraps = rules.has_beak and (card.rank.name, base.rank.name) == ("KING", "ACE")
    same_suit = card.suit == base.suit
    same_color = (card.suit.value in "DH") == (base.suit.value in "DH")
    return (card.rank + 1 == base.rank or wraps) and {
        "SAME_SUIT": same_suit,
        "ALTERNATE_COLOR": not same_color,
        "SAME_COLOR": same_color,
        "OTHER_SUIT": not same_suit,
        "ANY_SUIT": True,
    }[rules.build.name]
