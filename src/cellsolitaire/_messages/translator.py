"""Filling in phrases, in one language."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from .._cards import Card, Rank
from .._quoting import printable
from .._rules import Rules
from . import phrases
from .phrases import CellPhrase, Phrase

# By a phrase's fields: its translation or, with a plural, one for each number from 0.
Texts: TypeAlias = Mapping[tuple[str, str | None, str | None], tuple[str, ...]]


class Translator:
    """A language. What its `texts` lack, it says in English."""

    def __init__(self, texts: Texts) -> None:
        self.texts = texts

    def name(self, phrase: Phrase, n: int = 0, /, **facts: object) -> str:
        """A phrase as part of a sentence."""
        if forms := self.texts.get(phrase):
            return forms[n].format(n=n, **facts)
        text = phrase.plural if phrase.plural and n != 1 else phrase.text
        return text.format(n=n, **facts)

    def say(self, phrase: Phrase, n: int = 0, /, **facts: object) -> str:
        """A phrase that stands alone."""
        return capitalised(self.name(phrase, n, **facts))

    def name_cell(
        self, by_name: CellPhrase, rules: Rules, n: int = 0, /, **facts: object
    ) -> str:
        cell = printable(rules.cell_name).strip()
        return self.name(by_name.get(cell, by_name[None]), n, cell=cell, **facts)

    def say_cell(
        self, by_name: CellPhrase, rules: Rules, n: int = 0, /, **facts: object
    ) -> str:
        return capitalised(self.name_cell(by_name, rules, n, **facts))

    def card(self, card: Card, form: Mapping[Rank, Phrase] = phrases.THE_CARD) -> str:
        return self.name(form[card.rank], suit=self.name(phrases.SUIT[card.suit]))

    def joined(self, joint: Phrase, parts: Iterable[str]) -> str:
        return functools.reduce(lambda a, b: self.name(joint, first=a, second=b), parts)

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
