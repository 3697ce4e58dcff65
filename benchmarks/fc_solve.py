"""fc-solve, called in process. It needs Debian's libfreecell-solver-dev."""

import ctypes
import ctypes.util
import sys

from cellsolitaire import Card, Position, Rank
from cellsolitaire.solver import Verdict

# Its codes for solved, unsolvable and out of positions.
_VERDICTS = {0: Verdict.WINNABLE, 1: Verdict.UNWINNABLE, 5: Verdict.UNKNOWN}

_path = ctypes.util.find_library("freecell-solver")
_library = ctypes.CDLL(_path or sys.exit("install libfreecell-solver-dev first"))
_library.freecell_solver_user_alloc.restype = ctypes.c_void_p


class FcSolve:
    """One solver with these command-line settings, used again for each board."""

    def __init__(self, settings: str) -> None:
        self._solver = ctypes.c_void_p(_library.freecell_solver_user_alloc())
        words = settings.encode().split()
        fault = _library.freecell_solver_user_cmd_line_parse_args(
            self._solver,
            len(words),
            (ctypes.c_char_p * len(words))(*words),
            0,
            (ctypes.c_char_p * 1)(),
            None,
            None,
            ctypes.byref(ctypes.c_char_p()),
            ctypes.byref(ctypes.c_int()),
        )
        if fault:
            raise ValueError(f"fc-solve refuses the settings {settings}")

    def verdict(self, board: bytes) -> Verdict:
        outcome = _library.freecell_solver_user_solve_board(self._solver, board)
        _library.freecell_solver_user_recycle(self._solver)
        return _VERDICTS[outcome]


def ace_based(position: Position) -> bytes:
    """The board as fc-solve reads it, its ranks renamed so that a beak is an ace."""

    def name(card: Card) -> str:
        return str(Card(Rank((card.rank - position.base_rank) % 13 + 1), card.suit))

    tops = (name(pile[-1]) for pile in position.foundations if pile)
    lines = [
        "Foundations: " + " ".join(f"{top[1]}-{top[0]}" for top in tops),
        "Freecells: " + " ".join(name(c) if c else "-" for c in position.cells),
        *(": " + " ".join(map(name, column)) for column in position.columns),
    ]
    return "".join(f"{line}\n" for line in lines).encode()
