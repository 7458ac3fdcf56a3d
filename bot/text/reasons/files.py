"""Reasons about files and tables."""

SENTENCES: dict[str, str] = {}
