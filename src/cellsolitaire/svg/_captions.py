"""What a picture says."""

from __future__ import annotations

from typing import NamedTuple

from .._moves import Move
from .._position import Position
from .._words import phrases
from .._words.board import headings, notes
from .._words.words import Words, voice_of


class Captions(NamedTuple):
    """Each is empty where the picture has no need of it."""

    notes: str
    cells: str
    foundations: str
    move: str
    # The whole picture in sentences, for a reader who cannot see it.
    description: str


def captions_for(position: Position, move: Move | None, words: Words) -> Captions:
    voice = voice_of(words)
    marked, sentences = "", [words.board(position)]
    if move:
        refusal = words.refusal(position, move)
        phrase = phrases.MARKED_ILLEGAL_MOVE if refusal else phrases.MARKED_MOVE
        marked = voice.say(phrase, move=move)
        sentences.append(voice.say(phrases.CAPTION, caption=marked))
        sentences.append(refusal or words.move(position, move))
    above = headings(voice, position)
    return Captions(
        notes=" \N{MIDDLE DOT} ".join(notes(voice, position).values()),
        cells=above.get("cells", ""),
        foundations=above["foundations"],
        move=marked,
        description=voice.paragraph(sentences),
    )
