"""What the solver's functions share. docs/algorithm.rst explains the search."""
