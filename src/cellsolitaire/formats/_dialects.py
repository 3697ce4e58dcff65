"""The dialects of notation. Pickles name this module, so `Dialect` stays here."""

import enum


class Dialect(enum.Enum):
    """What a written solution leaves for its reader to work out.

    In all of them, a move onto a card needs no count, since only one run fits.
    """

    EXPLICIT = "explicit"
    """Nothing: every move is there, as :meth:`.Position.parse_move` reads it."""
    FC_SOLVE = "fc-solve"
    """fc-solve's ``-sn`` and ``-snx``. A move into a space with no count carries
    whatever lets the rest be played, and a run that the rules would not move whole
    is carried card by card."""
    CATALOGUE = "catalogue"
    """The FreeCell catalogue's. What Microsoft's autoplay sends home after each move
    is left out, and a move into a space with no count carries as much of the run as
    the empty cells, plus one, allow."""
    CATALOGUE_FULL_RUNS = "catalogue-full-runs"
    """The same, but such a move carries as much as the run limit allows."""
