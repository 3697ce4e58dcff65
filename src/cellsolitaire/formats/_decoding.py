"""What every reader does first: bound its input, and make text of it."""

import json
import unicodedata

from .._cards import EMOJI_SELECTORS
from .._errors import ParseError
from .._quoting import quoted

# What phones, word processors and spreadsheets make of plain typing. The surrogates
# stand for bytes that are not UTF-8: the dashes and the hard blank of Windows-1252.
_TYPING = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2012\u2013\u2014\u2212\udc96\udc97", "-"),
        **dict.fromkeys(EMOJI_SELECTORS + '"\x1a\u200b\u200e\u200f\u2060\ufeff', ""),
        "\udca0": " ",
        ";": ",",
    }
)


def decoded(content: str | bytes, what: str, limit: int) -> str:
    """The text of a file, however an editor saved it."""
    if not isinstance(content, str | bytes | bytearray):
        raise ParseError(f"give {what} as str or bytes, not {quoted(content)}")
    if len(content) > limit:
        unit = "characters" if isinstance(content, str) else "bytes"
        raise ParseError(f"too large for {what}: the limit is {limit:,} {unit}")
    if not isinstance(content, str):
        codec = json.detect_encoding(content)
        # Only UTF-8 can escape a stray byte.
        content = content.decode(
            codec, "surrogateescape" if "8" in codec else "replace"
        )
    if "\0" in content:
        raise ParseError(f"this is binary data, not {what}")
    return content.removeprefix("\ufeff")


def as_typed(text: str) -> str:
    """The text in the characters of a plain keyboard, as far as it has them."""
    return text.translate({ord(each): _plain_form(each) for each in set(text)})


def _plain_form(character: str) -> str:
    # One at a time, and no long forms: NFKC of a whole text takes time that grows with
    # the square of a row of accents, and can make the text 18 times as long.
    form = unicodedata.normalize("NFKC", character)
    return (form if len(form) <= len("10") else character).translate(_TYPING)


def typed_lines(text: str) -> list[str]:
    return as_typed(text).splitlines()


def without_comment(line: str) -> str:
    return line.partition("#")[0].partition("//")[0]
