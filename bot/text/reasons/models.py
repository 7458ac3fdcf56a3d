"""Reasons about models, their gates and refits."""

SENTENCES: dict[str, str] = {}
