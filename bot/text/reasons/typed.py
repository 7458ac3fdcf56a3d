"""Reasons about what people type."""

SENTENCES: dict[str, str] = {}
