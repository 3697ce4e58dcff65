"""An exact solver for any rules: wins, hints, deals, analysis and win rates."""

from ._deal_analysis import DealAnalysis, analyse_deals
from ._deals import daily_deal, difficulties, winnable_deal
from ._grades import Grade, GradedMove, accuracy, grade_game, grade_move, grade_moves
from ._hint import Hint, hint
from ._par import Par, par
from ._puzzles import Puzzle, find_puzzle
from ._rate import Difficulty, Rating, rate
from ._review import Review, review
from ._search.backend import BACKEND
from ._search.budget import MAX_POSITIONS, Deadline
from ._solve import Solution, solve
from ._survey import Survey, survey
from ._verdict import Verdict

__all__ = [
    "BACKEND",
    "MAX_POSITIONS",
    "Deadline",
    "DealAnalysis",
    "Difficulty",
    "Grade",
    "GradedMove",
    "Hint",
    "Par",
    "Puzzle",
    "Rating",
    "Review",
    "Solution",
    "Survey",
    "Verdict",
    "accuracy",
    "analyse_deals",
    "daily_deal",
    "difficulties",
    "find_puzzle",
    "grade_game",
    "grade_move",
    "grade_moves",
    "hint",
    "par",
    "rate",
    "review",
    "solve",
    "survey",
    "winnable_deal",
]
