"""What a game says to its player, in one language."""

from __future__ import annotations

import re
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, final

import attrs

from .. import variants
from .._arguments import instance
from .._cards import Card, as_card
from .._deal import Deal, as_position
from .._engine.legality import fault
from .._engine.piles import rulebook_of
from .._errors import SetupError
from .._game import Game
from .._messages import phrases
from .._messages.captions import headings, notes
from .._messages.refusals import explain
from .._messages.translator import ENGLISH, Translator
from .._moves import Move, Pile, as_pile, pile_number
from .._position import Position, as_move, play_all
from .._quoting import quoted
from .._rules import Rules
from .._turns import Turn
from .board import board_sentences, pile_sentence
from .moves import move_sentence, turn_sentences
from .rules import how_to_play

if TYPE_CHECKING:
    import gettext

_LANGUAGES = ("en", "de", "es", "fr")
# A language tag, such as fr, fr-CA or fr_CA.UTF-8. The group is the language.
_TAG = "([A-Za-z]+)(?:[-_.@][A-Za-z0-9]+)*"


@final
@attrs.frozen(init=False, repr=False)
class Words:
    """Every sentence for a player, in one language.

    Each method returns plain text. Escape it before you put it in a web page, because
    it may contain a variant's title or :attr:`~Rules.cell_name`. The wording may change
    between releases. You can give cards, moves and piles as text, and a :class:`Deal`
    or :class:`Game` in place of a position. Two ``Words`` are equal if they have the
    same language and translations.

    :param language: a tag such as ``"fr"`` or ``"fr-CA"`` (only the first part is
        used), or your own :mod:`gettext` translations, such as Django's. Anything that
        they do not translate is said in English.
    :raises SetupError: if the library does not have that language, or a translation
        has an unknown placeholder.
    """

    language: str
    """The language, such as ``"fr"``, for a web page's ``lang`` attribute.

    For your own translations it is their ``Language`` header, or else ``"und"``.
    """
    _translator: Translator = attrs.field(hash=False)

    def __init__(self, language: str | gettext.NullTranslations = "en") -> None:
        if isinstance(language, str):
            self.__attrs_init__(*_from_tag(language))
        else:
            self.__attrs_init__(*_from_translations(language))

    @staticmethod
    def languages() -> tuple[str, ...]:
        """The built-in languages, English first. The others are model-translated."""
        return _LANGUAGES

    def card(self, card: Card | str) -> str:
        """A card's name, such as ``"6 of spades"``."""
        return self._translator.card(as_card(card), phrases.CARD)

    def pile(self, position: Position | Deal | Game, pile: Pile | str) -> str:
        """One pile, to be read aloud, such as ``"Flipper a: 6 of spades."``

        A foundation gives its top card, and plain ``Foundation()`` all four.

        :raises SetupError: if this board has no such pile.
        """
        position, pile = as_position(position), as_pile(pile)
        if not rulebook_of(position).has_pile[pile_number(pile)]:
            raise SetupError(f"this board has no {quoted(pile)}")
        return pile_sentence(self._translator, position, pile)

    def captions(self, position: Position | Deal | Game) -> dict[str, str]:
        """What to write on a board besides its cards.

        ``"foundations"`` and ``"cells"`` give headings, such as ``"Flippers"``.
        ``"beak"`` and ``"spaces"`` give rules that the cards do not show, such as
        ``"Beak: 7"`` and ``"Spaces take: 6"``. A key is left out if it does not apply:
        FreeCell, for example, has neither ``"beak"`` nor ``"spaces"``.
        """
        position, translator = as_position(position), self._translator
        return headings(translator, position.rules) | notes(translator, position)

    def refusal(self, position: Position | Deal | Game, move: Move | str) -> str | None:
        """Why a move is illegal, or ``None``: :attr:`Refusal.message`, translated."""
        position = as_position(position)
        move = as_move(position, move)
        reason = fault(position, move)
        return reason and explain(position, move, reason, self._translator).message

    def move(self, position: Position | Deal | Game, move: Move | str) -> str:
        """A sentence that says which cards move, from where and to where.

        :raises IllegalMoveError: if the move is illegal.
        """
        position = as_position(position)
        move = as_move(position, move)
        position.play(move)
        return move_sentence(self._translator, position, move)

    def turn(self, turn: Turn) -> str:
        """The player's :meth:`move`, then each card that went home by itself."""
        instance(turn, Turn, "turn")
        # A turn made by hand may be illegal: playing it raises the error.
        play_all(turn.before, filter(None, (turn.move, *turn.automatic)))
        return self._translator.paragraph(turn_sentences(self._translator, turn))

    def board(self, position: Position | Deal | Game) -> str:
        """The whole board, to be read aloud."""
        return self._translator.paragraph(
            board_sentences(self._translator, as_position(position))
        )

    def title(self, rules: Rules | str) -> str:
        """A variant's :attr:`~Rules.title` in this language.

        A built-in title with ordinary words, such as "Relaxed FreeCell", is translated.
        Proper names, such as "FreeCell", and your own titles stay as they are.

        :raises UnknownVariantError: if no variant has that name.
        """
        return self._translator.title(variants.get(rules))

    def rules(self, rules: Rules | str) -> str:
        """How to play any variant: a help page, with a line for each paragraph.

        It has no heading: use :meth:`title` for that.

        :raises UnknownVariantError: if no variant has that name.
        """
        return how_to_play(self._translator, variants.get(rules))

    def __repr__(self) -> str:
        if self.language in _LANGUAGES and self == Words(self.language):
            return f"Words({self.language!r})"
        return f"<Words of own translations, {self.language!r}>"


# For pictures and the solver, whose phrases have no public method of `Words`.
translator_of: Callable[[Words], Translator] = attrgetter("_translator")


def words_or_english(words: Words | None) -> Words:
    """Check an optional `words` argument."""
    if words is None:
        return Words()
    return instance(words, Words, "words", 'make one with Words("fr")')


def _from_tag(tag: str) -> tuple[str, Translator]:
    parts = re.fullmatch(_TAG, tag)
    language = parts[1].lower() if parts else None
    if language not in _LANGUAGES:
        choices = ", ".join(map(repr, _LANGUAGES))
        raise SetupError(f"no words ship for {quoted(tag)}; choose from {choices}")
    if language == "en":
        return language, ENGLISH

    from .._messages import catalogues

    return language, catalogues.load_shipped(language)


def _from_translations(translations: object) -> tuple[str, Translator]:
    import gettext

    from .._messages import catalogues

    if not isinstance(translations, gettext.NullTranslations):
        raise SetupError(
            f"a language is a tag, such as {', '.join(map(repr, _LANGUAGES))}, or "
            f"gettext translations, not {quoted(translations)}"
        )
    translator = catalogues.load(translations)
    if translator.texts.keys().isdisjoint(phrases.PHRASES):
        return "en", translator
    return catalogues.language_of(translations), translator
