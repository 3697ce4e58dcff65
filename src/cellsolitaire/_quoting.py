"""Making outside text safe to show in a message, on a terminal or in a picture."""

import re

_LONGEST_QUOTE = 60
# Control characters, line breaks, marks that change the direction of text, and code
# points that are not characters. Zero-width joiners stay: words and emoji need them.
_UNSAFE = (
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)


def quoted(value: object) -> str:
    """Quote a value for a message: short, and with no control characters."""
    try:
        text = printable(repr(value))
    except ValueError:  # Python refuses to write out an enormous integer.
        return "an enormous number"
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def printable(text: str) -> str:
    """Put a blank for each character that a terminal would act on or XML rejects."""
    return text if text.isprintable() else re.sub(_UNSAFE, " ", text)
