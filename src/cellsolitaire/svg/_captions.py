"""What a picture says."""

from __future__ import annotations

from typing import NamedTuple

from .._messages import phrases
from .._messages.captions import headings, notes
from .._moves import Move
from .._position import Position
from .._words.words import Words, translator_of


class Captions(NamedTuple):
    """Each is empty where the picture has no need of it."""

    notes: str
    cells: str
    foundations: str
    move: str
    # The whole picture in sentences, for a reader who cannot see it.
    description: str


def captions_for(position: Position, move: Move | None, words: Words) -> Captions:
    translator = translator_of(words)
    marked, sentences = "", [words.board(position)]
    if move:
        refusal = words.refusal(position, move)
        phrase = phrases.MARKED_ILLEGAL_MOVE if refusal else phrases.MARKED_MOVE
        marked = translator.say(phrase, move=move)
        sentences.append(translator.say(phrases.CAPTION, caption=marked))
        sentences.append(refusal or words.move(position, move))
    above = headings(translator, position.rules)
    return Captions(
        notes=" \N{MIDDLE DOT} ".join(notes(translator, position).values()),
        cells=above.get("cells", ""),
        foundations=above["foundations"],
        move=marked,
        description=translator.paragraph(sentences),
    )
