"""Riot's match ids, such as EUW1_7858694222: a platform, and a number that grows with time."""

from typing import Annotated

import msgspec

# Ids become file names and URL paths, so nothing else gets in.
MatchId = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9]{2,8}_[0-9]{1,19}\Z")]


def platform_in(match_id: str) -> str:
    return match_id.partition("_")[0]


def number_in(match_id: str) -> int:
    return int(match_id.partition("_")[2])
