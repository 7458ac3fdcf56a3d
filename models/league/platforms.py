"""Platforms, which of Riot's hosts answers for each, and the match ids that start with them."""

from typing import Annotated

import msgspec

from models.errors import ExplainedError

# Such as EUW1_7858694222: a platform, and a number that grows with time.
# Ids become file names and URL paths, so nothing else gets in.
MatchId = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9]{2,8}_[0-9]{1,19}\Z")]

# What players call each, the route to its matches, and the time zone where most of them live.
_LIVE = {
    "EUW1": ("EUW", "europe", "Europe/Paris"),
    "EUN1": ("EUNE", "europe", "Europe/Warsaw"),
    "NA1": ("NA", "americas", "America/New_York"),
    "KR": ("KR", "asia", "Asia/Seoul"),
    "BR1": ("BR", "americas", "America/Sao_Paulo"),
    "LA1": ("LAN", "americas", "America/Mexico_City"),
    "LA2": ("LAS", "americas", "America/Argentina/Buenos_Aires"),
    "JP1": ("JP", "asia", "Asia/Tokyo"),
    "OC1": ("OCE", "sea", "Australia/Sydney"),
    "TR1": ("TR", "europe", "Europe/Istanbul"),
    "RU": ("RU", "europe", "Europe/Moscow"),
    "ME1": ("MENA", "europe", "Asia/Riyadh"),
    "SG2": ("SEA", "sea", "Asia/Singapore"),
    "TW2": ("TW", "sea", "Asia/Taipei"),
    "VN2": ("VN", "sea", "Asia/Ho_Chi_Minh"),
}
PLATFORMS = {platform: name for platform, (name, _, _) in _LIVE.items()}
USUAL_ZONES = {platform: zone for platform, (_, _, zone) in _LIVE.items()}

_ROUTES = {platform: route for platform, (_, route, _) in _LIVE.items()}
# PH2 and TH2 merged into SG2, but their old match ids keep the old prefix. PBE1 is the test realm.
_ROUTES |= {"PH2": "sea", "TH2": "sea", "PBE1": "americas"}

_SPELLINGS = {
    **{platform.rstrip("12"): platform for platform in _ROUTES if not platform.startswith("LA")},
    **{name: platform for platform, name in PLATFORMS.items()},
    **{platform: platform for platform in _ROUTES},
}


def platform_named(text: str) -> str | None:
    """Give the platform id for "euw", "EUW1", "las" and the like."""
    return _SPELLINGS.get(text.strip().upper())


def match_route(platform: str) -> str:
    if platform.upper() not in _ROUTES:
        raise ExplainedError("not_a_region")
    return _ROUTES[platform.upper()]


def platform_route(platform: str) -> str:
    """Give the host for ladders, mastery, live games and Clash."""
    match_route(platform)
    return "sg2" if platform.upper() in ("PH2", "TH2") else platform.lower()


def zone_of(platform: str | None) -> str:
    return USUAL_ZONES.get(platform or "", "UTC")


def platform_in(match_id: str) -> str:
    return match_id.partition("_")[0]


def number_in(match_id: str) -> int:
    return int(match_id.partition("_")[2])
