"""How to play a variant, worked out from its rules."""

from __future__ import annotations

from collections.abc import Iterator

from .._cards import Rank
from .._rules import Autoplay, Build, DealtHome, Rules, Runs, Spaces, longest_run
from . import phrases
from .phrases import Phrase
from .voice import Voice


def how_to_play(voice: Voice, rules: Rules) -> str:
    topics = _foundations, _dealing, _cells, _columns, _autoplay, _score
    return "\n".join(voice.paragraph(topic(voice, rules)) for topic in topics)


def moves_runs(rules: Rules) -> bool:
    """Whether more than one card can ever move at once."""
    return longest_run(rules.runs, rules.spaces, rules.cells, rules.columns - 2) > 1


def what_spaces_take(voice: Voice, rules: Rules, taken: Phrase | None) -> str:
    """The rule of spaces that take one rank, or nothing."""
    if taken is None:
        return voice.say(phrases.SPACE_TAKES_NOTHING)
    phrase = phrases.SPACE_TAKES_RUN if moves_runs(rules) else phrases.SPACE_TAKES_CARD
    return voice.say(phrase, needed=voice.name(taken))


def _foundations(voice: Voice, rules: Rules) -> Iterator[str]:
    if rules.has_beak:
        yield voice.say(phrases.GOAL_WITH_BEAK)
        yield voice.say(phrases.WHAT_THE_BEAK_IS)
    else:
        yield voice.say(phrases.GOAL)
    yield voice.say(phrases.TAKE_BACK if rules.take_back else phrases.STAYS_HOME)


def _dealing(voice: Voice, rules: Rules) -> Iterator[str]:
    yield voice.say(phrases.DEAL, rules.columns)
    if rules.heights:
        heights = voice.listed([*map(str, rules.heights)])
        yield voice.say(phrases.HEIGHTS, heights=heights)
    if rules.dealt_home is not DealtHome.NOTHING:
        yield voice.say(phrases.DEALT_HOME[rules.dealt_home])
    deep = {phrases.BURIED: rules.buried_ranks, phrases.SUNK: rules.sunk_ranks}
    for phrase, ranks in deep.items():
        if names := [voice.name(phrases.ALL_OF_RANK[rank]) for rank in ranks]:
            yield voice.say(phrase, ranks=voice.listed(names))


def _cells(voice: Voice, rules: Rules) -> Iterator[str]:
    if not rules.cells:
        yield voice.say(phrases.NO_CELLS)
        return
    yield voice.say_cell(phrases.CELL_COUNT, rules, rules.cells)
    if rules.filled_cells:
        yield voice.say_cell(phrases.FILLED_CELLS, rules, len(rules.filled_cells))
    if rules.cells > 1:
        may, may_not = phrases.BETWEEN_CELLS, phrases.NOT_BETWEEN_CELLS
        yield voice.say_cell(may if rules.cell_to_cell else may_not, rules)


def _columns(voice: Voice, rules: Rules) -> Iterator[str]:
    yield voice.say(phrases.BUILD[rules.build])
    if rules.has_beak:
        yield voice.say(phrases.RANKS_WRAP)
    yield from _runs(voice, rules)
    if rules.spaces is Spaces.ANY:
        run, card = phrases.SPACE_TAKES_ANY_RUN, phrases.SPACE_TAKES_ANY_CARD
        yield voice.say(run if moves_runs(rules) else card)
    elif rules.spaces is Spaces.TOP_RANK:
        top = phrases.BELOW_THE_BEAK if rules.has_beak else phrases.A_RANK[Rank.KING]
        yield what_spaces_take(voice, rules, top)
    else:
        yield what_spaces_take(voice, rules, None)


def _runs(voice: Voice, rules: Rules) -> Iterator[str]:
    if not moves_runs(rules):
        yield voice.say(phrases.SINGLE_CARDS)
        return
    yield voice.say(phrases.RUNS)
    if rules.runs is Runs.UNLIMITED:
        yield voice.say(phrases.NO_LIMIT)
        return
    if rules.cells:
        yield voice.say_cell(phrases.LIMIT, rules)
    else:
        yield voice.say(phrases.LIMIT_WITHOUT_CELLS)
    spaces_help = longest_run(rules.runs, rules.spaces, 0, rules.columns - 2) > 1
    yield voice.say(phrases.LIMIT_DOUBLES if spaces_help else phrases.LIMIT_STAYS)


def _autoplay(voice: Voice, rules: Rules) -> Iterator[str]:
    if rules.build is Build.SAME_SUIT:
        yield voice.say(phrases.AUTOPLAY_ALL)
    elif rules.autoplay is Autoplay.ALL:
        yield voice.say(phrases.AUTOPLAY_ALL)
        yield voice.say(phrases.AUTOPLAY_CAN_LOSE)
    elif rules.autoplay is Autoplay.MICROSOFT and rules.build is Build.ALTERNATE_COLOR:
        yield voice.say(phrases.AUTOPLAY_HORNE)
    else:
        yield voice.say(phrases.AUTOPLAY_SAFE)
    if rules.take_back:
        yield voice.say(phrases.AUTOPLAY_WAITS)


def _score(voice: Voice, rules: Rules) -> Iterator[str]:
    yield voice.say(phrases.STROKES)
    yield voice.say(phrases.PAR)
