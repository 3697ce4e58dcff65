"""`Words`: sentences about moves, turns, boards and rules."""
