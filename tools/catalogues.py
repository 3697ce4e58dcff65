"""Bring the template and the catalogues up to date: python tools/catalogues.py [NEW]

It writes the template from _messages/phrases.py, merges that into each language's .po
file, and compiles those. Name a language, such as `it`, to start its catalogue. It
fails while a translation is missing, fuzzy or has the wrong placeholders.
"""

import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from cellsolitaire._messages import phrases
from cellsolitaire._messages.catalogues import placeholders

DOMAIN = "cellsolitaire"
LOCALE = Path(phrases.__file__).with_name("locale")
TEMPLATE = LOCALE / f"{DOMAIN}.pot"
# Fixed, so that a file changes only when its words do.
CREATED = datetime(2026, 12, 25, tzinfo=UTC)

ADVICE = """\
# What cellsolitaire says to a player.
#
# A card, a rank or a pile has an entry for each part that it plays in a sentence:
#
#   label     alone, or in a list           6 of spades
#   subject   {card}, {cards}, {needed}     the 6 of spades (cannot go ...)
#             and {ranks}
#   object    {card} in advice              (to move) the 6 of spades
#   onto      {base}                        (onto) the 7 of hearts
#   from      {source}                      (from) column 3
#   in        {pile} in a refusal           (in) column 3
#   suit      {suit}                        (6 of) spades
#   title     the name of a game            Relaxed FreeCell
#   advice    a move that is recommended    to move ... onto ...
#
# Where a preposition merges with its noun, move it out of the sentences and into that
# entry. The first letter of a sentence or a label is made a capital for you.
#
# Keep each placeholder, except that any form of a plural may use {n} or leave it out.
# msgfmt -c would forbid that, so entries with a plural are not flagged as formats. The
# library checks them itself, and refuses an unknown placeholder when it loads them.
#
# For a variant's own name for a cell, add an entry such as msgid "pouch". It replaces
# {cell}; give it a msgid_plural, and its plural replaces {cell}s. If other words must
# agree with it, copy the entries about a "flipper" and write "pouch" in them."""


def template(language: str | None = None) -> Catalog:
    catalogue = Catalog(
        locale=language,
        domain=DOMAIN,
        header_comment=ADVICE,
        project=DOMAIN,
        creation_date=CREATED,
        fuzzy=language is None,
    )
    for (text, plural, context), note in phrases.PHRASES.items():
        catalogue.add(
            (text, plural) if plural else text,
            context=context,
            auto_comments=[note] if note else [],
        )
    return catalogue


def source(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def languages() -> list[str]:
    return sorted(path.name for path in LOCALE.iterdir() if path.is_dir())


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for entry in catalogue:
        # Babel flags whatever has a placeholder. ADVICE says why plurals must not be.
        if entry.pluralizable:
            entry.flags.discard("python-brace-format")
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=88, ignore_obsolete=True)


def faults(catalogue: Catalog) -> Iterator[str]:
    """What keeps a catalogue from being shipped."""
    entries = {(each.id, each.context): each for each in catalogue if each.id}
    for text, plural, context in phrases.PHRASES:
        entry = entries.pop(((text, plural) if plural else text, context), None)
        if entry is None:
            yield f"absent: {text}"
            continue
        forms = entry.string if plural else [entry.string]
        optional = {"n"} if plural else set()
        if not all(forms) or len(forms) != (catalogue.num_plurals if plural else 1):
            yield f"untranslated: {text}"
        elif entry.fuzzy:
            yield f"fuzzy: {text}"
        elif any((placeholders(f) ^ placeholders(text)) - optional for f in forms):
            yield f"wrong placeholders: {text}"
        elif plural and "{n}" in plural and not any("{n}" in f for f in forms):
            yield f"no number: {text}"
    yield from (f"no longer said: {text}" for text, _ in entries)


def update(language: str) -> list[str]:
    path = source(language)
    catalogue = read(path) if path.exists() else template(language)
    catalogue.update(template())
    write(path, catalogue)
    with path.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    return [f"{language}: {fault}" for fault in faults(catalogue)]


if __name__ == "__main__":
    write(TEMPLATE, template())
    found = [fault for each in {*languages(), *sys.argv[1:]} for fault in update(each)]
    sys.exit("\n".join(sorted(found)) or None)
