"""Loading gettext catalogues. It is imported only when a translation is asked for."""

import functools
import gettext
import re
from importlib import resources

from .. import variants
from .._errors import SetupError
from .._quoting import quoted
from .phrases import CELL_PHRASES, PHRASES, Phrase, with_cell_name
from .plurals import english_plural
from .translator import PLURAL_NUMBERS, Texts, Translator, cell_name

_ENGLISH = gettext.NullTranslations()


@functools.cache
def load_shipped(language: str) -> Translator:
    path = f"locale/{language}/LC_MESSAGES/cellsolitaire.mo"
    with resources.files(__package__).joinpath(path).open("rb") as file:
        return load(gettext.GNUTranslations(file))


def load(translations: gettext.NullTranslations) -> Translator:
    """Copy and check the translations now, as plain data that can be pickled.

    gettext cannot list a catalogue. So the entries about a variant's own name for a
    cell are copied now only if it is registered, and otherwise when they are needed.
    """
    about_cell = functools.lru_cache(functools.partial(_about_cell, translations))
    texts = _copied(translations, {phrase: phrase for phrase in PHRASES})
    for name in set(map(cell_name, variants._known.values())):
        texts |= about_cell(name)
    return Translator(texts, about_cell)


def language_of(translations: gettext.NullTranslations) -> str:
    """The tag at the start of the Language header, such as "pt-BR" for "pt_BR"."""
    tag = re.match("[A-Za-z0-9_-]+", translations.info().get("language", ""))
    return tag[0].replace("_", "-") if tag else "und"


def placeholders(text: str) -> set[str]:
    """What stands in braces: {"card", "n:d"} for "{card} {n:d}"."""
    return set(re.findall("{([^{}]*)}", text))


def _about_cell(translations: gettext.NullTranslations, name: str) -> Texts:
    """The translations of a name such as "pouch", and of the sentences with it."""
    named = {with_cell_name(phrase, name): phrase for phrase in CELL_PHRASES}
    texts = _copied(translations, named)
    # A catalogue may give the name with a plural, or without.
    for noun in Phrase(name, None, None), Phrase(name, english_plural(name), None):
        if name and (forms := _forms(translations, noun)) != _forms(_ENGLISH, noun):
            texts[Phrase(name, None, None)] = forms
    return texts


def _copied(
    translations: gettext.NullTranslations, wanted: dict[Phrase, Phrase]
) -> Texts:
    """`wanted` maps each phrase to the one whose placeholders it may use."""
    texts = {}
    for phrase, model in wanted.items():
        if (forms := _forms(translations, phrase)) != _forms(_ENGLISH, phrase):
            _check_placeholders(model, forms)
            texts[phrase] = forms
    return texts


def _forms(translations: gettext.NullTranslations, phrase: Phrase) -> tuple[str, ...]:
    text, plural, context = phrase
    if plural:
        counts = range(PLURAL_NUMBERS)
        return tuple(translations.ngettext(text, plural, n) for n in counts)
    if context:
        return (translations.pgettext(context, text),)
    return (translations.gettext(text),)


def _check_placeholders(phrase: Phrase, forms: tuple[str, ...]) -> None:
    known = placeholders(phrase.text) | ({"n"} if phrase.plural else set())
    for form in dict.fromkeys(forms):
        try:
            form.format(**dict.fromkeys(known))
        except (AttributeError, LookupError, TypeError, ValueError):
            fault = f"the translation {quoted(form)} of {quoted(phrase.text)}"
            raise SetupError(
                f"{fault} has an unknown placeholder or a lone brace"
            ) from None
