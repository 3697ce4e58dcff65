"""Loading gettext catalogues. It is imported only when a translation is asked for."""

from __future__ import annotations

import functools
import gettext
import re
import string
from importlib import resources

from .._cards import PACK
from .._errors import SetupError
from .._quoting import quoted
from .phrases import PHRASES, Phrase
from .translator import Translator


@functools.cache
def load_shipped(language: str) -> Translator:
    path = f"locale/{language}/LC_MESSAGES/cellsolitaire.mo"
    with resources.files(__package__).joinpath(path).open("rb") as file:
        return load(gettext.GNUTranslations(file))


def load(translations: gettext.NullTranslations) -> Translator:
    """Copy and check every translation now.

    The result is plain data that can be pickled, and cannot fail during a game.
    """
    english = gettext.NullTranslations()
    texts = {}
    for phrase in PHRASES:
        if (forms := _forms(translations, phrase)) != _forms(english, phrase):
            _check_placeholders(phrase, forms)
            # A plain tuple, so that a pickle names no private class.
            texts[phrase.text, phrase.plural, phrase.context] = forms
    return Translator(texts)


def language_of(translations: gettext.NullTranslations) -> str:
    """The tag at the start of the Language header, such as "pt-BR" for "pt_BR"."""
    tag = re.match("[A-Za-z0-9_-]+", translations.info().get("language", ""))
    return tag[0].replace("_", "-") if tag else "und"


def placeholders(text: str) -> set[str]:
    """What stands in braces: {"card", "n:d"} for "{card} {n:d}".

    Raises `ValueError` if the braces do not pair.
    """
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    }


def _forms(translations: gettext.NullTranslations, phrase: Phrase) -> tuple[str, ...]:
    text, plural, context = phrase
    if plural:
        # No sentence has a number above 52, so these are all the forms needed.
        counts = range(len(PACK) + 1)
        return tuple(translations.ngettext(text, plural, n) for n in counts)
    if context:
        return (translations.pgettext(context, text),)
    return (translations.gettext(text),)


def _check_placeholders(phrase: Phrase, forms: tuple[str, ...]) -> None:
    known = placeholders(phrase.text) | ({"n"} if phrase.plural else set())
    for form in dict.fromkeys(forms):
        fault = f"the translation {quoted(form)} of {quoted(phrase.text)}"
        try:
            unknown = placeholders(form) - known
        except ValueError:
            raise SetupError(f"{fault} has a brace without its pair") from None
        if unknown:
            raise SetupError(f"{fault} has an unknown placeholder, {{{min(unknown)}}}")
