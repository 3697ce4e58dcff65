"""Filling in phrases, in one language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from .._cards import Card, Rank
from .._quoting import printable
from .._rules import Rules
from . import phrases
from .phrases import CellPhrase, Phrase

# Translations, keyed by the fields of a `Phrase`. A phrase with a plural has one text
# for each number from 0 to 52, and any other phrase has a single text.
Texts: TypeAlias = Mapping[tuple[str, str | None, str | None], tuple[str, ...]]


class Translator:
    """Turns phrases into text in one language. What `texts` lacks is said in English.

    In each method, `n` chooses the plural form and `values` fill the placeholders.
    """

    def __init__(self, texts: Texts) -> None:
        self.texts = texts

    def fragment(self, phrase: Phrase, n: int = 0, /, **values: object) -> str:
        """A phrase that goes inside a sentence, such as "column 3"."""
        if forms := self.texts.get(phrase):
            return forms[n].format(n=n, **values)
        text = phrase.plural if phrase.plural and n != 1 else phrase.text
        return text.format(n=n, **values)

    def say(self, phrase: Phrase, n: int = 0, /, **values: object) -> str:
        """A whole sentence or label, which begins with a capital letter."""
        return capitalised(self.fragment(phrase, n, **values))

    def cell_fragment(
        self, by_name: CellPhrase, rules: Rules, n: int = 0, /, **values: object
    ) -> str:
        cell = printable(rules.cell_name).strip()
        return self.fragment(by_name.get(cell, by_name[None]), n, cell=cell, **values)

    def say_cell(
        self, by_name: CellPhrase, rules: Rules, n: int = 0, /, **values: object
    ) -> str:
        return capitalised(self.cell_fragment(by_name, rules, n, **values))

    def card(self, card: Card, form: Mapping[Rank, Phrase] = phrases.THE_CARD) -> str:
        """A card's name. `form` is the table for its grammatical role."""
        suit = self.fragment(phrases.SUIT[card.suit])
        return self.fragment(form[card.rank], suit=suit)

    def joined(self, joint: Phrase, parts: Iterable[str]) -> str:
        """Join texts with a phrase such as "{first}, {second}"."""
        text, *others = [*parts] or [""]
        for other in others:
            text = self.fragment(joint, first=text, second=other)
        return text

    def listed(self, names: Sequence[str]) -> str:
        """One name or more, as in "a, b and c"."""
        *others, last = names
        if not others:
            return last
        return self.joined(phrases.AND, [self.joined(phrases.COMMA, others), last])

    def paragraph(self, sentences: Iterable[str]) -> str:
        return self.joined(phrases.SENTENCES, sentences)


ENGLISH = Translator({})


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
