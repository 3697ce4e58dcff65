"""The dialects of notation. Pickles name this module, so `Dialect` stays here."""

import enum


class Dialect(enum.Enum):
    """What a written solution leaves out, for its reader to work out.

    In every dialect, a move onto a card needs no count, because only one run can fit.
    """

    EXPLICIT = "explicit"
    """Nothing is left out. Each move is read as by :meth:`.Position.parse_move`. A
    move into a space with no count carries one card, or, if spaces take only one rank,
    the run that starts with that rank."""
    FC_SOLVE = "fc-solve"
    """The output of fc-solve's ``-sn`` and ``-snx`` options. A move into a space with
    no count carries as many cards as make the later moves legal. If the rules do not
    let a run move at once, as in Eight Off, it is moved card by card."""
    CATALOGUE = "catalogue"
    """The FreeCell solution catalogue. It leaves out the cards that Microsoft's
    :ref:`autoplay` sends home after each move. A move into a space with no count
    carries as much of the run as it can, up to the number of empty cells plus one."""
    CATALOGUE_FULL_RUNS = "catalogue-full-runs"
    """Like :attr:`CATALOGUE`, but such a move carries as much as the rules allow."""
