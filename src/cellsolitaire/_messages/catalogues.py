"""Loading gettext catalogues. It is imported only when a translation is asked for."""

from __future__ import annotations

import functools
import gettext
import re
import string
from collections.abc import Iterator
from importlib import resources

from .._errors import SetupError
from .._quoting import quoted
from .phrases import CELL_PHRASES, PHRASES, Phrase, with_cell_name
from .translator import PLURAL_NUMBERS, Translator


@functools.cache
def load_shipped(language: str) -> Translator:
    path = f"locale/{language}/LC_MESSAGES/cellsolitaire.mo"
    with resources.files(__package__).joinpath(path).open("rb") as file:
        return load(gettext.GNUTranslations(file))


def load(translations: gettext.NullTranslations) -> Translator:
    """Copy and check every translation now.

    The result is plain data that can be pickled, and cannot fail during a game.
    """
    # Each phrase to look up, and the phrase whose placeholders it may use.
    wanted = {phrase: phrase for phrase in PHRASES}
    texts: dict[tuple[str, str | None, str | None], tuple[str, ...]] = {}
    for entry in _added_entries(translations):
        if version := _as_cell_phrase(entry):
            wanted.update(version)
        elif not entry.context:
            # It may be a cell's name. A name is only inserted, so it needs no check.
            texts[entry.text, None, None] = _forms(translations, entry)
    english = gettext.NullTranslations()
    for phrase, model in wanted.items():
        if (forms := _forms(translations, phrase)) != _forms(english, phrase):
            _check_placeholders(model, forms)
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


def _added_entries(translations: gettext.NullTranslations | None) -> Iterator[Phrase]:
    """The entries that are not in our template, such as a variant's name for a cell.

    `gettext` does not keep msgid_plural, so the msgid stands in for it.
    """
    ours = {(phrase.text, phrase.context or "") for phrase in PHRASES}
    while translations is not None:
        # gettext has no public way to list a catalogue. A key is "context\x04msgid",
        # or a pair of that and the index of a plural form.
        for key in getattr(translations, "_catalog", ()):
            msgid, index = key if isinstance(key, tuple) else (key, None)
            context, _, text = msgid.rpartition("\x04")
            if text and not index and (text, context) not in ours:
                yield Phrase(text, None if index is None else text, context or None)
        translations = getattr(translations, "_fallback", None)


def _as_cell_phrase(entry: Phrase) -> dict[Phrase, Phrase]:
    """Match an entry such as "There is no such pouch in this game." to our phrase.

    The result maps the entry to that phrase, and is empty if there is none.
    """
    for phrase in CELL_PHRASES:
        before, after = map(re.escape, re.split(r"\{cell\}s?", phrase.text))
        found = re.fullmatch(before + "([^{}]+)" + after, entry.text)
        if found and entry.context == phrase.context:
            return {with_cell_name(phrase, found[1])._replace(text=entry.text): phrase}
    return {}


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
        fault = f"the translation {quoted(form)} of {quoted(phrase.text)}"
        try:
            unknown = placeholders(form) - known
        except ValueError:
            raise SetupError(f"{fault} has a brace without its pair") from None
        if unknown:
            raise SetupError(f"{fault} has an unknown placeholder, {{{min(unknown)}}}")
