"""Platforms, which of Riot's hosts answers for each, and the match ids that start with them."""

from typing import Annotated

import msgspec

from models.errors import ExplainedError

# Such as EUW1_7858694222: a platform, and a number that grows with time.
# Ids become file names and URL paths, so nothing else gets in.
MatchId = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9]{2,8}_[0-9]{1,19}\Z")]

PLATFORMS = {
    "EUW1": "EUW",
    "EUN1": "EUNE",
    "NA1": "NA",
    "KR": "KR",
    "BR1": "BR",
    "LA1": "LAN",
    "LA2": "LAS",
    "JP1": "JP",
    "OC1": "OCE",
    "TR1": "TR",
    "RU": "RU",
    "ME1": "MENA",
    "SG2": "SEA",
    "TW2": "TW",
    "VN2": "VN",
}

# PH2 and TH2 merged into SG2, but their old match ids keep the old prefix. PBE1 is the test realm.
_ROUTES = {
    **dict.fromkeys(("NA1", "BR1", "LA1", "LA2", "PBE1"), "americas"),
    **dict.fromkeys(("EUW1", "EUN1", "TR1", "RU", "ME1"), "europe"),
    **dict.fromkeys(("KR", "JP1"), "asia"),
    **dict.fromkeys(("OC1", "SG2", "TW2", "VN2", "PH2", "TH2"), "sea"),
}

_SPELLINGS = {
    **{platform.rstrip("12"): platform for platform in _ROUTES if not platform.startswith("LA")},
    **{name: platform for platform, name in PLATFORMS.items()},
    **{platform: platform for platform in _ROUTES},
}


def platform_named(text: str) -> str | None:
    """The platform id for "euw", "EUW1", "las" and the like."""
    return _SPELLINGS.get(text.strip().upper())


def match_route(platform: str) -> str:
    if platform.upper() not in _ROUTES:
        raise ExplainedError("not_a_region")
    return _ROUTES[platform.upper()]


def platform_route(platform: str) -> str:
    """The host for ladders, mastery, live games and Clash."""
    match_route(platform)
    return "sg2" if platform.upper() in ("PH2", "TH2") else platform.lower()


def platform_in(match_id: str) -> str:
    return match_id.partition("_")[0]


def number_in(match_id: str) -> int:
    return int(match_id.partition("_")[2])
