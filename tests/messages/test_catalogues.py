"""The catalogues that ship, the choice of a language, and a site's own translations."""

import gettext
import io
import pickle
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages import mofile
from strategies import layout

import cellsolitaire
from cellsolitaire import Rules, SetupError, Words, svg, variants
from cellsolitaire._messages import phrases
from cellsolitaire._words.words import translator_of

TOOL = Path(__file__).parents[2] / "tools" / "catalogues.py"
tool = SimpleNamespace(**runpy.run_path(str(TOOL)))
SHIPPED = Words.languages()[1:]
STALE = "run tools/catalogues.py"


def compiled(catalogue):
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    file.seek(0)
    return gettext.GNUTranslations(file)


def test_the_languages_listed_are_those_with_catalogues():
    assert Words.languages() == ("en", *tool.languages()) == ("en", "de", "es", "fr")


def test_the_template_is_not_stale():
    def sources(catalogue):
        return [(m.context, m.id, " ".join(m.auto_comments)) for m in catalogue if m.id]

    assert sources(tool.read(tool.TEMPLATE)) == sources(tool.template()), STALE


@pytest.mark.parametrize("language", SHIPPED)
def test_a_catalogue_is_complete_and_says_who_made_it(language):
    catalogue = tool.read(tool.source(language))
    assert list(tool.faults(catalogue)) == []
    assert "model-translated" in catalogue.header_comment


@pytest.mark.parametrize("language", SHIPPED)
def test_a_compiled_catalogue_is_not_stale(language):
    assert Words(language) == Words(compiled(tool.read(tool.source(language)))), STALE


@pytest.mark.parametrize(
    ("text", "string", "fault"),
    [
        ("There are no cells.", "", "untranslated"),
        ("{n} card", ("{n} carte", ""), "untranslated"),
        ("{n} card", ("{n} carte",), "untranslated"),
        ("{n} card", ("une carte", "des cartes"), "no number"),
        ("Beak: {rank}", "Bec", "wrong placeholders"),
        ("Beak: {rank}", "Bec {rank} {n}", "wrong placeholders"),
        ("Beak: {rank}", "Bec {rank!r}", "wrong placeholders"),
    ],
)
def test_a_bad_translation_is_found(text, string, fault):
    catalogue = tool.read(tool.source("fr"))
    catalogue[text].string = string
    assert list(tool.faults(catalogue)) == [f"{fault}: {text}"]


def test_a_stale_catalogue_is_found():
    catalogue = tool.read(tool.source("fr"))
    del catalogue["There are no cells."]
    catalogue["Beak: {rank}"].flags.add("fuzzy")
    catalogue.add("Gone.", "Parti.")
    assert list(tool.faults(catalogue)) == [
        "fuzzy: Beak: {rank}",
        "absent: There are no cells.",
        "no longer said: Gone.",
    ]


def test_nothing_is_imported_or_read_until_another_language_is_asked_for(tmp_path):
    """From a zip file, too, as a browser's Python may have the package."""
    package = Path(cellsolitaire.__file__).parent
    archive = shutil.make_archive(tmp_path / "all", "zip", package.parent, package.name)
    program = """
import sys
sys.path.insert(0, sys.argv[1])
from cellsolitaire import Game, Words, svg
from cellsolitaire._messages import phrases
from cellsolitaire._words.words import translator_of
position = Game.new("penguin", 1).position
opened = []
sys.addaudithook(lambda event, facts: event == "open" and opened.append(facts))
words = Words("en-GB")
Words.languages(), words.rules("penguin"), svg.board(position, "11", words=words)
print("gettext" in sys.modules, opened, svg.__file__.startswith(sys.argv[1]))
print(Words("fr").card("AS"), "gettext" in sys.modules)
"""
    said = subprocess.check_output([sys.executable, "-c", program, archive], text=True)
    assert said.splitlines() == ["False [] True", "as de pique True"]


@pytest.mark.parametrize("tag", ["fr", "FR", "fr-CA", "fr_CA.UTF-8", "fr-Latn-BE"])
def test_the_first_part_of_a_tag_chooses_the_language(tag):
    words = Words(tag)
    assert (words, words.language, repr(words)) == (Words("fr"), "fr", "Words('fr')")


@pytest.mark.parametrize(
    "language", ["it", "", "french", "fr,en", "fr-", "../fr", "fr\n", None, 3, b"fr"]
)
def test_an_unknown_language_lists_those_that_ship(language):
    with pytest.raises(SetupError, match="'en', 'de', 'es', 'fr'"):
        Words(language)


def polish():
    """The start of a catalogue, in a language with cases and three plural forms."""
    catalogue = tool.template("pl")
    catalogue.get("spades", "suit").string = "pik"
    catalogue.get("the queen of {suit}", "subject").string = "dama {suit}"
    catalogue.get("the queen of {suit}", "onto").string = "damę {suit}"
    catalogue.get("column {number}", "in").string = "kolumnie {number}"
    catalogue["There is only {n} card in {pile}."].string = (
        "W {pile} jest tylko {n} karta.",
        "W {pile} są tylko {n} karty.",
        "W {pile} jest tylko {n} kart.",
    )
    return catalogue


def test_your_own_translations_bring_their_cases_and_plurals():
    words = Words(compiled(polish()))
    position = layout("freecell", "QS / 2H 3H / 4H 5H 6H 7H 8H")
    assert [words.refusal(position, f"{column}av9") for column in "123"] == [
        "W kolumnie 1 jest tylko 1 karta.",
        "W kolumnie 2 są tylko 2 karty.",
        "W kolumnie 3 jest tylko 5 kart.",
    ]
    assert words.refusal(position, "12").startswith("Dama pik cannot go on")
    assert "cannot go on damę pik" in words.refusal(position, "21")
    assert words.language == "pl"


@pytest.mark.parametrize("n", [0, 1, 53, 101, 112, 199, 200, 201, 322, 1001, 10_012])
def test_any_number_gets_its_plural_form(n):
    translations, phrase = compiled(polish()), phrases.TOO_FEW_CARDS
    expected = translations.ngettext(phrase.text, phrase.plural, n)
    said = translator_of(Words(translations)).say(phrase, n, pile="x")
    assert said == expected.format(n=n, pile="x")


def test_words_from_your_own_translations_are_a_value_too():
    translations = compiled(polish())
    words = Words(translations)
    translations.add_fallback(compiled(tool.read(tool.source("de"))))
    for other in (Words(compiled(polish())), pickle.loads(pickle.dumps(words))):
        assert (other, hash(other)) == (words, hash(words))
        assert other.card("AS") == "ace of pik"
    assert words not in (Words(), Words(translations))


def test_a_shipped_language_with_your_changes_keeps_them_in_a_pickle():
    catalogue = tool.read(tool.source("fr"))
    catalogue.get("queen of {suit}", "label").string = "reine de {suit}"
    words = pickle.loads(pickle.dumps(Words(compiled(catalogue))))
    assert (words.language, words.card("QS")) == ("fr", "reine de pique")
    assert words != Words("fr")


def test_translations_of_nothing_are_english():
    assert Words(gettext.NullTranslations()) == Words()


def test_any_subclass_of_gettexts_translations_will_do():
    class Loud(gettext.NullTranslations):
        def pgettext(self, context, message):
            return message.upper() if context == "suit" else message

    words = Words(Loud())
    assert (words.language, words.card("2S")) == ("und", "2 of SPADES")


@pytest.mark.parametrize(
    "string", ["{rang}", "{rank.upper}", "{rank:d}", "{}", "{rank"]
)
def test_a_translation_that_would_fail_in_play_is_refused_at_once(string):
    catalogue = polish()
    catalogue["Beak: {rank}"].string = string
    with pytest.raises(SetupError, match=r"of 'Beak: \{rank\}' has"):
        Words(compiled(catalogue))


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs GNU gettext")
@pytest.mark.parametrize("number", ["{n}", ""])
def test_msgfmt_lets_any_plural_form_use_the_number_or_leave_it_out(number, tmp_path):
    french = tool.source("fr").read_text(encoding="utf-8")
    changed = re.sub(r'(msgstr\[\d\] ".*)"', rf'\1{number}"', french)
    changed = re.sub(r'(msgstr\[\d\] ".*?)\{n\}', rf"\1{number}", changed)
    (tmp_path / "fr.po").write_text(changed, encoding="utf-8")
    merge = ["msgmerge", "-q", "-o", "merged.po", "fr.po", tool.TEMPLATE]
    for command in merge, ["msgfmt", "-c", "fr.po"], ["msgfmt", "-c", "merged.po"]:
        subprocess.run(command, cwd=tmp_path, check=True)


POUCHES = Rules(name="own", cell_name="pouch")
ONE_CARD = layout(POUCHES, "KS")


@pytest.mark.usefixtures("own_registry")
@pytest.mark.parametrize("is_pickled", [False, True])
def test_a_catalogue_translates_a_variants_own_name_for_a_cell(is_pickled):
    catalogue = tool.read(tool.source("fr"))
    catalogue.add("pouch", "bourse")
    words = Words(compiled(catalogue))
    if is_pickled:
        variants.register(POUCHES)
        words = pickle.loads(pickle.dumps(Words(compiled(catalogue))))
    assert words.pile(ONE_CARD, "a").startswith("Bourse a")
    said = (
        words.rules(POUCHES),
        words.move(ONE_CARD, "1a"),
        svg.board(ONE_CARD, words=words),
    )
    assert all("bourse" in text and "pouch" not in text for text in said)


def test_a_catalogue_gives_the_plural_of_a_cell_name():
    catalogue = tool.template("en")
    catalogue.add(("pouch", "pouches"), ("cactus", "cacti"))
    words = Words(compiled(catalogue))
    assert words.captions(ONE_CARD)["cells"] == "Cacti"
    assert "4 cacti, and" in words.rules(POUCHES)
    assert "one cactus to another" in words.rules(POUCHES)


@pytest.mark.usefixtures("own_registry")
def test_a_catalogue_translates_whole_sentences_about_a_cell_name():
    catalogue = polish()
    catalogue.add("pouches", "sakiewki", context="label")
    catalogue.add("There is no pouch {letter} in this game.", "Brak sakiewki {letter}.")
    catalogue.add(
        ("There is {n} pouch, which can hold any one card.", "There are {n} pouches."),
        ("Jest {n} sakiewka.", "Są {n} sakiewki.", "Jest {n} sakiewek."),
    )
    translations = gettext.NullTranslations()
    translations.add_fallback(compiled(catalogue))
    words = Words(translations)
    assert words.captions(ONE_CARD)["cells"] == "Sakiewki"
    assert words.refusal(ONE_CARD, "1e") == "Brak sakiewki e."
    assert "Są 4 sakiewki." in words.rules(POUCHES)

    catalogue.add("There is no such pouch in this game.", "Brak {czego}.")
    variants.register(POUCHES)
    with pytest.raises(SetupError, match="unknown placeholder"):
        Words(compiled(catalogue))


def test_a_catalogue_may_hold_the_rest_of_a_sites_texts():
    catalogue = tool.read(tool.source("fr"))
    catalogue.add("Type {", "Tapez { ou {autre}")
    catalogue.add("Hello, {user}", "Bonjour, {user}", context="label")
    assert Words(compiled(catalogue)).rules(POUCHES) == Words("fr").rules(POUCHES)


def test_only_the_public_methods_of_translations_are_used():
    """Django's, for one, keep their entries in an object that is no dictionary."""

    class Entries:
        def __getitem__(self, key):
            raise KeyError(key)

    catalogue = tool.read(tool.source("fr"))
    catalogue.add("pouch", "bourse")
    translations = gettext.NullTranslations()
    translations._catalog = Entries()
    translations.add_fallback(compiled(catalogue))
    assert Words(translations).card("AS") == "as de pique"
    assert Words(translations).pile(ONE_CARD, "a").startswith("Bourse a")
