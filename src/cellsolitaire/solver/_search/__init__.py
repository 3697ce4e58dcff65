"""The search in Python. `kernel/` is its twin in C, file for file."""
