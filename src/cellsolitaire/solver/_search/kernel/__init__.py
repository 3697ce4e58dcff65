"""The search in C, and `binding`, which calls it. It answers just as Python does."""
