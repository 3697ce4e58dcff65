"""The three answers to whether a game can be won."""

import enum

from .._messages import phrases
from .._words.analysis import translator_for
from .._words.words import Words


class Verdict(enum.StrEnum):
    """What a search found out."""

    WINNABLE = "winnable"
    """A win was found, and played through to check it."""
    UNWINNABLE = "unwinnable"
    """Every position that could matter was searched, and none wins."""
    UNKNOWN = "unknown"
    """The search gave up, because its budget or its time ran out."""

    def describe(self, words: Words | None = None) -> str:
        """The verdict as a sentence for a player, such as "This game can be won."

        :param words: the language. It is English if this is left out.
        """
        return translator_for(words).say(phrases.VERDICT[self])
