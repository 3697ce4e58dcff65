"""The help page of a variant, written from its rules: a paragraph for each topic."""

from collections.abc import Iterator

from .._cards import Rank
from .._messages import phrases
from .._messages.refusals import what_spaces_take
from .._messages.translator import Translator
from .._rules import (
    Autoplay,
    Build,
    DealtHome,
    Rules,
    Runs,
    Spaces,
    longest_run,
    moves_runs,
)


def how_to_play(translator: Translator, rules: Rules) -> str:
    topics = _foundations, _dealing, _cells, _columns, _autoplay, _score
    return "\n".join(translator.paragraph(topic(translator, rules)) for topic in topics)


def _foundations(translator: Translator, rules: Rules) -> Iterator[str]:
    if rules.has_beak:
        yield translator.say(phrases.GOAL_WITH_BEAK)
        yield translator.say(phrases.WHAT_THE_BEAK_IS)
    else:
        yield translator.say(phrases.GOAL)
    yield translator.say(phrases.TAKE_BACK if rules.take_back else phrases.STAYS_HOME)


def _dealing(translator: Translator, rules: Rules) -> Iterator[str]:
    yield translator.say(phrases.DEAL, rules.columns)
    if rules.heights:
        heights = translator.listed([*map(str, rules.heights)])
        yield translator.say(phrases.HEIGHTS, heights=heights)
    if rules.dealt_home is not DealtHome.NOTHING:
        yield translator.say(phrases.DEALT_HOME[rules.dealt_home])
    # Sunk cards can end up beneath those dealt first, and DealtHome.ALL can send those
    # straight to the foundations.
    may_not_lie_deepest = rules.sunk_ranks or rules.dealt_home is DealtHome.ALL
    buried = phrases.DEALT_FIRST if may_not_lie_deepest else phrases.BURIED
    for phrase, ranks in (buried, rules.buried_ranks), (phrases.SUNK, rules.sunk_ranks):
        if names := [translator.fragment(phrases.ALL_OF_RANK[rank]) for rank in ranks]:
            yield translator.say(phrase, ranks=translator.listed(names))


def _cells(translator: Translator, rules: Rules) -> Iterator[str]:
    if not rules.cells:
        yield translator.say(phrases.NO_CELLS)
        return
    yield translator.say_cell(phrases.CELL_COUNT, rules, rules.cells)
    if rules.filled_cells:
        yield translator.say_cell(phrases.FILLED_CELLS, rules, len(rules.filled_cells))
    if rules.cells > 1:
        may, may_not = phrases.BETWEEN_CELLS, phrases.NOT_BETWEEN_CELLS
        yield translator.say_cell(may if rules.cell_to_cell else may_not, rules)


def _columns(translator: Translator, rules: Rules) -> Iterator[str]:
    yield translator.say(phrases.BUILD[rules.build])
    if rules.has_beak:
        yield translator.say(phrases.RANKS_WRAP)
    yield from _runs(translator, rules)
    if rules.spaces is Spaces.ANY:
        run, card = phrases.SPACE_TAKES_ANY_RUN, phrases.SPACE_TAKES_ANY_CARD
        yield translator.say(run if moves_runs(rules) else card)
    elif rules.spaces is Spaces.TOP_RANK:
        top = phrases.BELOW_THE_BEAK if rules.has_beak else phrases.A_RANK[Rank.KING]
        yield what_spaces_take(translator, rules, top)
    else:
        yield what_spaces_take(translator, rules, None)


def _runs(translator: Translator, rules: Rules) -> Iterator[str]:
    if not moves_runs(rules):
        yield translator.say(phrases.SINGLE_CARDS)
        return
    yield translator.say(phrases.RUNS)
    if rules.runs is Runs.UNLIMITED:
        yield translator.say(phrases.NO_LIMIT)
        return
    if rules.cells:
        yield translator.say_cell(phrases.LIMIT, rules)
    else:
        yield translator.say(phrases.LIMIT_WITHOUT_CELLS)
    # With no empty cell, only empty columns could raise the limit above one card.
    spaces_help = longest_run(rules.runs, rules.spaces, 0, rules.columns - 2) > 1
    yield translator.say(phrases.LIMIT_DOUBLES if spaces_help else phrases.LIMIT_STAYS)


def _autoplay(translator: Translator, rules: Rules) -> Iterator[str]:
    if rules.build is Build.SAME_SUIT:
        yield translator.say(phrases.AUTOPLAY_ALL)
    elif rules.autoplay is Autoplay.ALL:
        yield translator.say(phrases.AUTOPLAY_ALL)
        yield translator.say(phrases.AUTOPLAY_CAN_LOSE)
    elif rules.autoplay is Autoplay.MICROSOFT and rules.build is Build.ALTERNATE_COLOR:
        yield translator.say(phrases.AUTOPLAY_HORNE)
    else:
        yield translator.say(phrases.AUTOPLAY_SAFE)
    if rules.take_back:
        yield translator.say(phrases.AUTOPLAY_WAITS)


def _score(translator: Translator, rules: Rules) -> Iterator[str]:
    yield translator.say(phrases.STROKES)
    yield translator.say(phrases.PAR)
