"""What every reader does first: check the size of its input, and decode it."""

import contextlib
import json
import re
import unicodedata
from collections.abc import Iterator

from .._cards import EMOJI_SELECTORS
from .._errors import ParseError
from .._quoting import quoted

# What `decoded` puts in place of a byte that is not valid in the text's encoding.
BAD_BYTE = "\ufffd"
_SAVE_AS_UTF_8 = "a character could not be decoded: save the text as UTF-8"
# Undo what phones, word processors and spreadsheets do to plain typing. For example,
# they turn the hyphen of "H-4" into a long dash, or save 4H 5S as "4H";"5S".
_TYPING = str.maketrans("\u2010\u2012\u2013\u2014\u2212;", "-----,", '"')
# '<?xml version="1.0"?> <kpat-game game-type="freecell" deal-number="1">'
_KPAT_SAVE = re.compile(r"\ufeff?\s*+(?:<\?xml[^>]*+>\s*+)?<kpat-game\b")


def decoded(
    content: str | bytes, what: str, limit: int, *, strict: bool = False
) -> str:
    """Decode UTF-8, UTF-16 or UTF-32. `what` names the content, such as "a board".

    An invalid byte is refused if `strict` is true, and otherwise becomes `BAD_BYTE`.
    """
    if not isinstance(content, str | bytes | bytearray):
        raise ParseError(f"give {what} as str or bytes, not {quoted(content)}")
    if len(content) > limit:
        unit = "characters" if isinstance(content, str) else "bytes"
        raise ParseError(f"too large for {what}: the limit is {limit:,} {unit}")
    if not isinstance(content, str):
        errors = "strict" if strict else "replace"
        try:
            content = content.decode(json.detect_encoding(content), errors)
        except UnicodeDecodeError:
            raise ParseError(_SAVE_AS_UTF_8) from None
    if "\0" in content:
        raise ParseError(f"this is binary data, not {what}")
    if _KPAT_SAVE.match(content):
        raise ParseError("this is a game saved by KPat, whose XML cannot be read")
    return content.removeprefix("\ufeff")


@contextlib.contextmanager
def blaming_bad_bytes(text: str) -> Iterator[None]:
    """If the line that a reader refuses has a bad byte, name that as the cause."""
    try:
        yield
    except ParseError as error:
        lines = text.splitlines()[error.line - 1 : error.line] if error.line else []
        if BAD_BYTE in without_comment("".join(lines)):
            raise ParseError(_SAVE_AS_UTF_8, error.line) from None
        raise


def as_typed(text: str) -> str:
    """Replace characters such as long dashes and wide letters with plain ASCII ones."""
    return text.translate({ord(each): _plain_form(each) for each in set(text)})


def is_invisible(character: str) -> bool:
    """Whether it is a zero-width space, a soft hyphen, a direction mark or the like."""
    # Old Windows programs end a text file with \x1a.
    is_format = unicodedata.category(character) == "Cf"
    return is_format or character in EMOJI_SELECTORS + "\x1a"


def _plain_form(character: str) -> str:
    if is_invisible(character):
        return ""
    # NFKC is applied to one character at a time, because on a long row of accents it
    # takes quadratic time. Results longer than "10" are not used, because some are 18
    # characters long, and would let a text grow far past its size limit.
    form = unicodedata.normalize("NFKC", character)
    return (form if len(form) <= len("10") else character).translate(_TYPING)


def without_comment(line: str) -> str:
    """Drop the end of a line such as "3a 32  # or 3b" or "KS QS  // a run"."""
    return line.partition("#")[0].partition("//")[0]
