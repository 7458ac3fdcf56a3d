"""Reasons about Riot's API and the keys."""

SENTENCES: dict[str, str] = {}
