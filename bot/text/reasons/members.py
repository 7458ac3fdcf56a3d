"""Reasons about links, servers, rights and the feed."""

SENTENCES: dict[str, str] = {}
