"""Other ways to spell a card: 1S, 0H, H13, D♥, "Queen of Hearts" or one character."""

import re
import unicodedata

from .._cards import EMOJI_SELECTORS, PACK, RANKS, SUIT_SPELLINGS, SUITS, spell

# A rank such as "K", "7", "0" or "13", and a suit such as "H" or "♥".
RANK_PATTERN, SUIT_PATTERN = "1[0-3]|[0-9ATJQK]", f"[{''.join(SUIT_SPELLINGS)}]"
# "KH", "1S" or "13C".
_RANK_FIRST = f"({RANK_PATTERN})({SUIT_PATTERN})"
# "HK" or "H13". With a dash, only "H-1" and "H-10" to "H-13": the other foundations,
# such as "H-4", need no change, and "H-0" is an empty one and not a ten.
_SUIT_FIRST = f"({SUIT_PATTERN})(?:-(?=1)|[{EMOJI_SELECTORS}])?({RANK_PATTERN})"
# Either of those as a whole word, but not a label such as "C1:".
_CARD = re.compile(rf"(?i)(?<![\w-])(?:{_RANK_FIRST}|{_SUIT_FIRST})(?![\w:-])")

# French valet, dame and roi, and German Bube and Dame. A German king is K already.
_FOREIGN_RANKS = {"V": "J", "D": "Q", "R": "K", "B": "J"}
_FOREIGN_RANK = f"[{''.join(_FOREIGN_RANKS)}]"
_SUIT_SYMBOL = f"[{''.join(each for each in SUIT_SPELLINGS if not each.isascii())}]"
# The letter of "D♥", "♥D" or "♥-D". A suit letter will not do, since those differ too:
# the French C is hearts.
_FOREIGN_RANK_OF_CARD = re.compile(
    rf"(?i)(?<!\w){_FOREIGN_RANK}(?={_SUIT_SYMBOL})"
    rf"|(?:(?<={_SUIT_SYMBOL})|(?<={_SUIT_SYMBOL}[-{EMOJI_SELECTORS}])){_FOREIGN_RANK}(?!\w)"
)

_UNICODE_CARDS = {
    unicodedata.lookup(f"PLAYING CARD {card.rank.name} OF {card.suit.name}"): card
    for card in PACK
}
# One or more of Unicode's characters for cards, such as "🂡🂢".
_UNICODE_RUN = re.compile(f"(?:[{''.join(_UNICODE_CARDS)}][{EMOJI_SELECTORS}]?)++")

_RANK_WORDS = {word: rank for rank in RANKS for word in (rank.name, rank.label)}
# "Queen of Hearts", "nine of clubs" or "10 of spades".
_CARD_IN_WORDS = re.compile(
    rf"(?ia)\b({'|'.join(_RANK_WORDS)})[ \xa0]++of[ \xa0]++"
    rf"({'|'.join(suit.name for suit in SUITS)})\b"
)


def with_short_names(text: str) -> str:
    """Rewrite "Ace of Spades" and "🂡" as "AS"."""

    def from_words(card: re.Match[str]) -> str:
        return _RANK_WORDS[card[1].upper()].symbol + card[2][0].upper()

    def from_pictures(run: re.Match[str]) -> str:
        return spell(filter(None, map(_UNICODE_CARDS.get, run[0])))

    rewritten = _UNICODE_RUN.sub(from_pictures, _CARD_IN_WORDS.sub(from_words, text))
    if rewritten == text:
        return text
    # The cards have changed width, so the blanks no longer show which column each is
    # in. So that no gap is measured wrongly, turn "  KS    4D" into "KS 4D".
    return re.sub(r"(?:^|(?<=[\r\n ])) +", "", rewritten.replace("\xa0", " "))


def respelled(text: str) -> str:
    """The text with every card that it names written as "QH" or "Q♥"."""
    text = _FOREIGN_RANK_OF_CARD.sub(lambda m: _FOREIGN_RANKS[m[0].upper()], text)
    ranks = {card[1] or card[4] for card in _CARD.finditer(text)}
    # Some programs number the ranks from 0 to 12. In the others, 0 is short for 10.
    ace = 0 if {"0", "12"} <= ranks and "13" not in ranks else 1
    symbols = {str(number): rank.symbol for number, rank in enumerate(RANKS, ace)}
    if ace == 1:
        symbols |= {"0": "T", "10": "10"}

    def our_way(card: re.Match[str]) -> str:
        """Rewrite "H13" as " KH". The width is kept, so that rows still line up."""
        rank, suit = card[1] or card[4], card[2] or card[3]
        return symbols.get(rank, rank).rjust(len(rank)) + suit

    return with_short_names(_CARD.sub(our_way, text))
