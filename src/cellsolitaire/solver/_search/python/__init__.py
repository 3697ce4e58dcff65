"""The search in Python. Its comments give the reasoning for both searches."""
