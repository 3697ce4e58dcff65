"""What every reader does first: bound its input, and make text of it."""

import codecs
import unicodedata

from .._arguments import shown
from .._cards import EMOJI_SELECTORS
from .._errors import ParseError

_DASHES = "\u2010\u2012\u2013\u2014\u2212"
_INVISIBLE = EMOJI_SELECTORS + "\x1a\u200b\u200e\u200f\u2060\ufeff"
# A spreadsheet may part its fields with semicolons, and put each in quotes.
_PLAIN_TYPING = str.maketrans(_DASHES + ";", "-" * len(_DASHES) + ",", _INVISIBLE + '"')


def decoded(content: str | bytes, what: str, limit: int) -> str:
    """The text of a file, however an editor saved it."""
    if not isinstance(content, str | bytes | bytearray):
        raise ParseError(f"give {what} as str or bytes, not {shown(content)}")
    if len(content) > limit:
        unit = "characters" if isinstance(content, str) else "bytes"
        raise ParseError(f"too large for {what}: the limit is {limit:,} {unit}")
    if not isinstance(content, str):
        content = _text_of(content)
    if "\0" in content:
        raise ParseError(f"this is binary data, not {what}")
    return content.removeprefix("\ufeff")


def _text_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data.count(0) > len(data) / 8:
        # UTF-16 puts a zero byte beside each ASCII character.
        is_big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if is_big_endian else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def typed_lines(text: str) -> list[str]:
    """The lines, rid of what phones and word processors do to plain typing."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_TYPING).splitlines()


def without_comment(line: str) -> str:
    return line.partition("#")[0].partition("//")[0]
