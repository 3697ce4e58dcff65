"""What the solver's functions share. docs/search.rst explains how the search works."""
