"""An exact solver for any rules: winning lines, hints, winnable deals and win rates."""

from ._backend import BACKEND
from ._budget import MAX_POSITIONS
from ._deals import winnable_deal
from ._hint import Hint, hint
from ._solve import Solution, Verdict, solve
from ._survey import Survey, survey

__all__ = [
    "BACKEND",
    "MAX_POSITIONS",
    "Hint",
    "Solution",
    "Survey",
    "Verdict",
    "hint",
    "solve",
    "survey",
    "winnable_deal",
]
