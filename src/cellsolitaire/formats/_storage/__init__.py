"""Saves, statistics and codes: the formats that every later release must open."""
