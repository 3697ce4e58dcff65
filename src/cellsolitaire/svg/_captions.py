"""What a picture says."""

from typing import NamedTuple

from .._messages import phrases
from .._messages.captions import headings, notes
from .._moves import Move
from .._position import Position
from .._words.words import Words, translator_of


class Captions(NamedTuple):
    """The texts of one picture. Those that it does not need are empty."""

    title: str
    notes: str
    cells: str
    foundations: str
    move: str
    # The whole picture in sentences, for a screen reader.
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
    pile_headings = headings(translator, position.rules)
    return Captions(
        title=words.title(position.rules),
        notes=" \N{MIDDLE DOT} ".join(notes(translator, position).values()),
        cells=pile_headings.get("cells", ""),
        foundations=pile_headings["foundations"],
        move=marked,
        description=translator.paragraph(sentences),
    )
