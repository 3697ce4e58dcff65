"""Filling in phrases, in one language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

import attrs

from .._cards import Card, Rank
from .._quoting import printable
from .._rules import Rules
from . import phrases
from .phrases import Phrase
from .plurals import english_plural

# A phrase with a plural has one text for each number below PLURAL_NUMBERS, and any
# other phrase has a single text.
Texts: TypeAlias = dict[Phrase, tuple[str, ...]]
# Above 100, plural rules depend only on the last two digits, so 321 is said like 121.
PLURAL_NUMBERS = 200


@attrs.frozen
class Translator:
    """Turns phrases into text in one language. What `texts` lacks is said in English.

    In each method, `n` chooses the plural form and `values` fill the placeholders.
    """

    texts: Texts
    # More texts, for a variant's own name for a cell. gettext's cannot be pickled.
    about_cell: Callable[[str], Texts] = attrs.field(default=lambda _: {}, eq=False)

    def __reduce__(self) -> tuple[object, ...]:
        return Translator, (self.texts,)

    def fragment(self, phrase: Phrase, n: int = 0, /, **values: object) -> str:
        """A phrase that goes inside a sentence, such as "column 3"."""
        return self._text(phrase, n).format(n=n, **values)

    def say(self, phrase: Phrase, n: int = 0, /, **values: object) -> str:
        """A whole sentence or label, which begins with a capital letter."""
        return capitalised(self.fragment(phrase, n, **values))

    def cell_fragment(
        self, phrase: Phrase, rules: Rules, n: int = 0, /, **values: object
    ) -> str:
        """`fragment` for one of `CELL_PHRASES`, with this variant's name for a cell."""
        name = cell_name(rules)
        named = phrases.with_cell_name(phrase, name)
        if name in phrases.BUILT_IN_CELL_NAMES:
            return self.fragment(named, n, cell=name, **values)
        texts = self.texts | self.about_cell(name)
        if named in texts:
            return Translator(texts).fragment(named, n, cell=name, **values)
        # Otherwise the name, translated if it can be, goes into the general phrase.
        forms = texts.get(Phrase(name, None, None), (name,))
        if len(forms) == 1:
            one, many = forms[0], english_plural(forms[0])
        else:
            one, many = forms[1], forms[n if phrase.plural else 2]
        text = self._text(phrase, n).replace("{cell}s", "{cells}")
        return text.format(n=n, cell=one, cells=many, **values)

    def say_cell(
        self, phrase: Phrase, rules: Rules, n: int = 0, /, **values: object
    ) -> str:
        """`say` for one of `CELL_PHRASES`."""
        return capitalised(self.cell_fragment(phrase, rules, n, **values))

    def title(self, rules: Rules) -> str:
        """A built-in title is translated. Any other is kept."""
        phrase = phrases.TITLE.get(rules.title)
        return self.fragment(phrase) if phrase else printable(rules.title)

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

    def _text(self, phrase: Phrase, n: int) -> str:
        if forms := self.texts.get(phrase):
            return forms[n if n < PLURAL_NUMBERS else 100 + n % 100]
        return phrase.plural if phrase.plural and n != 1 else phrase.text


ENGLISH = Translator({})


def cell_name(rules: Rules) -> str:
    return printable(rules.cell_name).strip()


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
