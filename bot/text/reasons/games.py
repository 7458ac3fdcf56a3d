"""Reasons about finding and telling a game."""

SENTENCES: dict[str, str] = {}
