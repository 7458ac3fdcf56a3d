"""Reasons about a draft, board, pool or scouting."""

SENTENCES: dict[str, str] = {}
