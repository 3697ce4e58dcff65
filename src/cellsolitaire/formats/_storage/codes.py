"""A game as a short code for a link. docs/reference/codes.rst gives the format."""

import base64
import binascii
import json
import re
import string
from collections.abc import Iterator
from datetime import timedelta

from ... import variants
from ..._deal import Deal
from ..._engine.autoplay import finishing_moves
from ..._errors import ParseError, SetupError
from ..._game import Game, as_game, from_turns
from ..._position import Position
from ..._quoting import quoted
from ..._refusals import IllegalMoveError
from ..._rules import Rules
from ..._turns import Turn, make_turn, play_turn, with_inferred_autoplay
from .._decoding import decoded, is_invisible
from .._json import Fields, read_json
from .stored_deals import dealt_again
from .stored_rules import rules_for_code, rules_from_code

MAX_CODE_SIZE = 100_000

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
_VERSION = "A"
# In place of a variant's number, this says that the rules follow in full.
_OWN_RULES = 61
# The kinds of deal.
_BY_NUMBER, _BY_POSITION, _BY_POSITION_WITH_BEAK = range(3)
# The numbers of the two turns in which the player makes no move, and of the first move.
_AUTOPLAY_ALONE, _FINISH, _FIRST_MOVE = range(3)
# How many digits these parts of a code take.
_RULES_LENGTH_WIDTH, _DEAL_NUMBER_WIDTH, _CHECKSUM_WIDTH = 3, 6, 7


def write_code(game: Game | Deal | Position) -> str:
    """Write a game as a :doc:`short code </reference/codes>` that is safe in a link.

    The code holds the rules, the deal, the turns played and the autoplay setting. It
    leaves out the clock and any undone turns. In a built-in variant it takes 16
    characters (at most 80 if the deal has no number), and 2 more for each turn.

    :param game: a deal or a position is written as a new game that starts from it.
    :raises SetupError: if the code would be too long for :func:`read_code`.
    """
    game = as_game(game)
    deal = game.deal
    if deal.number is not None:
        kind, cards = _BY_NUMBER, _digits(deal.number, _DEAL_NUMBER_WIDTH)
    else:
        kind = _BY_POSITION_WITH_BEAK if deal.beak else _BY_POSITION
        cards = "".join(_DIGITS[byte % 64] for byte in deal.position.to_bytes())
    start = _digits(2 * kind + game.autoplay, 1) + cards
    width = _turn_width(game.rules)
    turns = "".join(_digits(_turn_number(turn), width) for turn in game.turns)
    body = _VERSION + _rules_digits(game.rules) + start + turns
    if len(body) + _CHECKSUM_WIDTH > MAX_CODE_SIZE:
        limit = f"the limit is {MAX_CODE_SIZE:,} characters"
        raise SetupError(f"too large for a code: {limit}; write_game can hold it")
    return body + _checksum(body)


def read_code(text: str | bytes) -> Game:
    """Open a code. Every move in it is replayed and checked.

    White space and invisible characters are ignored. So is punctuation around the
    code, such as quotation marks, angle brackets or a full stop.

    A code means the same game in every later release, whichever variants are
    registered. It contains its own rules, so check that they are the ones you expect.

    :raises ParseError: if the code is cut short, mistyped, from a newer release, or
        over 100,000 characters.
    """
    code = bare_code(decoded(text, "a code", MAX_CODE_SIZE))
    if not code:
        raise ParseError("the code is empty")
    # Such as the ":" of "https://example.org/#ACAAAAAABAQDBUDMLa".
    if stray := re.search("[^A-Za-z0-9_-]", code):
        fault = f"a code has only letters, digits, - and _, not {quoted(stray[0])}"
        raise ParseError(fault)
    body = code[:-_CHECKSUM_WIDTH]
    if not body or code[-_CHECKSUM_WIDTH:] != _checksum(body):
        raise ParseError("the code is cut short or mistyped: copy all of it again")
    if not body.startswith(_VERSION):
        raise _newer_release_error()

    digits = _DigitReader(body.removeprefix(_VERSION))
    try:
        rules = _read_rules(digits)
        kind, autoplay = divmod(digits.number(1), 2)
        deal = _read_deal(digits, kind, rules)
    except SetupError as error:
        raise ParseError(f"the code's game is impossible: {error}") from None
    turns = with_inferred_autoplay(
        [*_read_turns(digits, deal.position)], bool(autoplay)
    )
    return from_turns(deal, turns, 0, bool(autoplay), timedelta(0))


def bare_code(text: str) -> str:
    """Remove what copying adds to a code. The checksum shows if anything was lost."""
    unseen = (each for each in set(text) if each.isspace() or is_invisible(each))
    text = text.translate(dict.fromkeys(map(ord, unseen)))
    # From the first letter, digit, - or _ to the last: "ACAB" in "(<ACAB>)."
    inside = re.search(r"[\w-](?:.*[\w-])?", text)
    return inside[0] if inside else text


def _digits(number: int, count: int, base: int = 64) -> str:
    return "".join(_DIGITS[number // base**i % base] for i in reversed(range(count)))


class _DigitReader:
    """The digits of a code that are still to be read."""

    def __init__(self, text: str) -> None:
        self._text, self.left = text, len(text)

    def text(self, count: int) -> str:
        if count > self.left:
            raise ParseError("the code ends too soon")
        start, self.left = len(self._text) - self.left, self.left - count
        return self._text[start : start + count]

    def number(self, count: int) -> int:
        digits = map(_DIGITS.index, reversed(self.text(count)))
        return sum(digit << 6 * place for place, digit in enumerate(digits))


def _checksum(body: str) -> str:
    # Base 32 uses only letters. Chat programs leave a final - or _ out of a link.
    return _digits(binascii.crc32(body.encode()), _CHECKSUM_WIDTH, base=32)


def _newer_release_error() -> ParseError:
    return ParseError(
        "the code is from a newer release: upgrade cellsolitaire to open it"
    )


def _rules_digits(rules: Rules) -> str:
    if rules in variants._BUILT_IN:
        return _digits(variants._BUILT_IN.index(rules), 1)
    data = json.dumps(rules_for_code(rules), separators=(",", ":")).encode()
    text = base64.urlsafe_b64encode(data).decode().rstrip("=")
    return _digits(_OWN_RULES, 1) + _digits(len(text), _RULES_LENGTH_WIDTH) + text


def _read_rules(digits: _DigitReader) -> Rules:
    number = digits.number(1)
    if number < len(variants._BUILT_IN):
        return variants._BUILT_IN[number]
    if number != _OWN_RULES:
        raise _newer_release_error()
    text = digits.text(digits.number(_RULES_LENGTH_WIDTH))
    try:
        data = base64.urlsafe_b64decode(text + "==").decode("ascii")
    except ValueError:
        raise ParseError("the code's rules are not ASCII in base 64") from None
    what = "the code's variant"
    return rules_from_code(Fields(read_json(data, what), what))


def _read_deal(digits: _DigitReader, kind: int, rules: Rules) -> Deal:
    if kind == _BY_NUMBER:
        return Deal.from_number(rules, digits.number(_DEAL_NUMBER_WIDTH))
    if kind > _BY_POSITION_WITH_BEAK:
        raise _newer_release_error()
    size = len(Deal.from_number(rules, 1).position.to_bytes())
    values = map(_DIGITS.index, digits.text(size))
    # The bytes that end a cell and a column, 254 and 255, were written as 62 and 63.
    position = Position.from_bytes(rules, bytes(v + 192 * (v >= 62) for v in values))
    if kind == _BY_POSITION:
        return Deal.from_position(position)
    deal = dealt_again(position)
    if deal.position != position or not deal.beak:
        raise SetupError("its cards are not a fresh deal with a beak")
    return deal


def _turn_width(rules: Rules) -> int:
    """How many digits a turn takes. Each move has two numbers: see `_turn_number`."""
    return 2 if _FIRST_MOVE + 2 * len(rules.all_moves()) <= 64**2 else 3


def _turn_number(turn: Turn) -> int:
    """A move has an even number alone, and the next odd one if autoplay followed it."""
    if turn.move:
        action = turn.before.rules.move_index(turn.move)
        return _FIRST_MOVE + 2 * action + bool(turn.automatic)
    is_finish = turn.after.is_won and turn.automatic != turn.before.autoplay_moves()
    return _FINISH if is_finish else _AUTOPLAY_ALONE


def _read_turns(digits: _DigitReader, position: Position) -> Iterator[Turn]:
    width, count = _turn_width(position.rules), 0
    while digits.left:
        turn, count = _numbered_turn(position, digits.number(width)), count + 1
        if turn is None:
            raise ParseError(f"turn {count} of the code cannot be played")
        yield turn
        position = turn.after


def _numbered_turn(before: Position, number: int) -> Turn | None:
    """The turn that `_turn_number` gives this number; None if it cannot be played."""
    if number < _FIRST_MOVE:
        if number == _FINISH and not before.can_finish:
            return None
        sent = finishing_moves(before) if number == _FINISH else before.autoplay_moves()
        return make_turn(before, None, sent, False) if sent else None
    action, has_automatic = divmod(number - _FIRST_MOVE, 2)
    try:
        turn = play_turn(before, before.rules.all_moves()[action], bool(has_automatic))
    except (IndexError, IllegalMoveError):
        return None
    return turn if bool(turn.automatic) == has_automatic else None
