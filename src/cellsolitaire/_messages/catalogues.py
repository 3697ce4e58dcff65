"""Reading translations. Nothing imports this until another language is asked for."""

from __future__ import annotations

import functools
import gettext
import re
import string
from importlib import resources

from .._cards import PACK
from .._errors import SetupError
from .._quoting import quoted
from .phrases import NOTES, Phrase
from .translator import Translator


@functools.cache
def shipped(language: str) -> Translator:
    path = f"locale/{language}/LC_MESSAGES/cellsolitaire.mo"
    with resources.files(__package__).joinpath(path).open("rb") as file:
        return copied(gettext.GNUTranslations(file))


def copied(translations: gettext.NullTranslations) -> Translator:
    """Ask for every phrase now, so that a translator is plain data that cannot fail."""
    english = gettext.NullTranslations()
    texts = {}
    for phrase in NOTES:
        if (forms := _forms(translations, phrase)) != _forms(english, phrase):
            _check(phrase, forms)
            # A plain tuple, so that a pickle names no private class.
            texts[phrase.text, phrase.plural, phrase.context] = forms
    return Translator(texts)


def language_of(translations: gettext.NullTranslations) -> str:
    """The tag in a catalogue's header, and nothing else that may stand there."""
    tag = re.match("[A-Za-z0-9_-]+", translations.info().get("language", ""))
    return tag[0].replace("_", "-") if tag else "und"


def placeholders(text: str) -> set[str]:
    """Whatever stands between braces. Raises `ValueError` if they do not pair."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    }


def _forms(translations: gettext.NullTranslations, phrase: Phrase) -> tuple[str, ...]:
    text, plural, context = phrase
    if plural:
        # No sentence counts more than the pack.
        counts = range(len(PACK) + 1)
        return tuple(translations.ngettext(text, plural, n) for n in counts)
    if context:
        return (translations.pgettext(context, text),)
    return (translations.gettext(text),)


def _check(phrase: Phrase, forms: tuple[str, ...]) -> None:
    known = placeholders(phrase.text) | ({"n"} if phrase.plural else set())
    for form in dict.fromkeys(forms):
        fault = f"the translation {quoted(form)} of {quoted(phrase.text)}"
        try:
            unknown = placeholders(form) - known
        except ValueError:
            raise SetupError(f"{fault} has a brace without its pair") from None
        if unknown:
            raise SetupError(f"{fault} has an unknown placeholder, {{{min(unknown)}}}")
