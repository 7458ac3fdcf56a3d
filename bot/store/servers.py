"""Limits a query to some servers."""

from collections.abc import Collection

import msgspec

AMONG_SERVERS = "(?1 IS NULL OR guild_id IN (SELECT value FROM json_each(?1)))"
"""An SQL condition, whose parameter comes from `among`."""


def among(guild_ids: Collection[int] | None) -> str | None:
    """None stands for everywhere."""
    return None if guild_ids is None else msgspec.json.encode(list(guild_ids)).decode()
