"""Reasons about settings, signing in and storage."""

SENTENCES: dict[str, str] = {}
