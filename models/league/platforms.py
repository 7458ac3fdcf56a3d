"""Which of Riot's hosts answers for a platform."""

from models.errors import ExplainedError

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


class UnknownPlatformError(ExplainedError):
    def __init__(self) -> None:
        super().__init__("not_a_region")


def platform_named(text: str) -> str | None:
    """The platform id for "euw", "EUW1", "las" and the like."""
    return _SPELLINGS.get(text.strip().upper())


def match_route(platform: str) -> str:
    if platform.upper() not in _ROUTES:
        raise UnknownPlatformError
    return _ROUTES[platform.upper()]


def platform_route(platform: str) -> str:
    """The host for ladders, mastery, live games and Clash."""
    match_route(platform)
    return "sg2" if platform.upper() in ("PH2", "TH2") else platform.lower()
