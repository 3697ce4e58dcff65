"""How the command can end."""

import enum


class Status(enum.IntEnum):
    SUCCESS = 0
    LOST = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    # As shells report the signals.
    INTERRUPTED = 130
    CLOSED_PIPE = 141
