"""The English plural of a variant's own name for a cell."""

import functools
import re

# Each pattern matches the end of a noun, and the first that matches is used.
_ENDINGS = (
    (r"\b(sheep|deer|fish|series|species)", r"\1"),
    (r"\b(?=foot|tooth|goose)(.)oo(t|th|se)", r"\1ee\2"),
    (r"\b(m)ouse", r"\1ice"),
    (r"\b(child)", r"\1ren"),
    (r"\b(ox)", r"\1en"),
    (r"(\bm|wom|snowm|[dt]sm)an", r"\1en"),  # guardsman, but not talisman
    (r"(el|al|wol|ar|lea|loa|shea|thie|hoo)f", r"\1ves"),  # shelf, but not roof
    (r"(kni|wi|li)fe", r"\1ves"),  # knife, but not safe
    (r"\b(echo|hero|potato|tomato|torpedo|veto|volcano)", r"\1es"),
    (r"\b(qui|fe)(z)", r"\1\2\2es"),
    (r"(stomach|monarch|epoch|loch)", r"\1s"),  # Here "ch" is said as "k".
    (r"(s|x|z|ch|sh)", r"\1es"),  # pouch, box
    (r"([^aeiou\W]|qu)y", r"\1ies"),  # pantry, but not tray
)


@functools.lru_cache(maxsize=64)
def english_plural(name: str) -> str:
    """For example "pouches", "Shelves" or "bags of holding"."""
    noun, of, rest = name.partition(" of ")
    plural = noun + "s"
    for pattern, replacement in _ENDINGS:
        if found := re.search(pattern + r"\Z", noun, re.IGNORECASE):
            plural = noun[: found.start()] + found.expand(replacement)
            break
    return (plural.upper() if len(noun) > 1 and noun.isupper() else plural) + of + rest
