"""What people type to name a game or a player. Links are read, never fetched."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from urllib.parse import unquote_plus

from bot.riot.routing import UnknownPlatformError, platform_named
from models.errors import ExplainedError

LONGEST_REFERENCE = 500
MOST_GAMES_BACK = 100

# Riot allows 16 and 5 today. The slack leaves the last word on older names to Riot.
_LONGEST_NAME, _LONGEST_TAG = 32, 8
_FEWEST_DIGITS_IN_A_REAL_GAME_NUMBER = 6
_WRAPPING = " \"'`<>“”‘’„«»「」"
_RIOT_ID_EXAMPLE = "Write it as Name#TAG, like Hide on bush#KR1."
_EXAMPLES = "Try a match id like EUW1_7858694222, or a Riot ID like Name#TAG."

_MATCH_ID = re.compile(r"\W*(?:([A-Za-z]{2,4}[12]?)([\W_]*))?([0-9]{1,19})\W*")
_NTH = re.compile(r"(.{2,}) ([0-9]+)")
_LINK = re.compile(r"(?:https?://)?(?:[\w-]+\.)*([\w-]+\.[a-z]+)(/[^?#]*)(.*)", re.IGNORECASE)
_SLOT = re.compile(r"#participant(10|[1-9])\b")

_LANGUAGE = r"(?:/[a-z]{2}(?:[-_][a-z]{2,4})?)?"
_REGION, _PLAYER, _GAME = r"(?P<region>\w+)", r"(?P<player>[^/]+)", r"(?P<game>[\w-]+)"
# A damaged match link must not pass for the profile above it, which would mean the latest game.
_ANY_TAB = r"(?:/(?!matches/.).*)?"
_PATHS = {
    "leagueofgraphs.com": (
        rf"/match/{_REGION}/{_GAME}",
        rf"/summoner/(?:[a-z-]+/)*{_REGION}/(?P<player>[^/]+-[^/]+)",
    ),
    "mobalytics.gg": (
        rf"/lol/match/{_REGION}/{_PLAYER}/{_GAME}",
        rf"/lol/profile/{_REGION}/{_PLAYER}",
    ),
    "deeplol.gg": (rf"/summoner/{_REGION}/{_PLAYER}(?:/matches/{_GAME})?",),
    "op.gg": (rf"(?:/lol)?/summoners/{_REGION}/{_PLAYER}(?:/matches/.+/(?P<ms>[0-9]{{13}}))?",),
    "u.gg": (rf"/lol/profile/{_REGION}/{_PLAYER}",),
    "dpm.lol": (rf"/{_PLAYER}",),
}


@dataclass(frozen=True)
class MatchReference:
    match_id: str
    slot: int | None = None  # the player whom the link points at
    player: str | None = field(default=None, compare=False)  # or names, as Name-TAG
    note: str | None = None  # why it may not be the game that was meant


@dataclass(frozen=True)
class PlayerReference:
    name: str
    tag: str
    platform: str | None = None  # only from a link: a tag says nothing about the region
    nth: int = 1  # 1 is their latest game
    around_ms: int | None = None  # epoch time of the game meant, from an OP.GG match link


Reference = MatchReference | PlayerReference


class UnreadableReferenceError(ExplainedError):
    """The text names no game or player."""


def parse_reference(text: str, default_platform: str | None) -> Reference:
    """`default_platform` is the region of a bare game number."""
    text = _tidy(text)
    if reference := _from_link(text) or _from_match_id(text, default_platform):
        return reference
    if "#" in text:
        return _from_riot_id(text)
    raise UnreadableReferenceError(f"That is not a match id, a link or a Riot ID. {_EXAMPLES}")


def parse_riot_id(text: str) -> PlayerReference:
    """A Riot ID, or a link to a profile."""
    text = _tidy(text)
    reference = _from_link(text) or _from_riot_id(text)
    if isinstance(reference, MatchReference):
        raise UnreadableReferenceError(f"That is a game, not a Riot ID. {_RIOT_ID_EXAMPLE}")
    return reference


def _tidy(text: str) -> str:
    """Without what copying adds: quotes, odd spaces and the League client's invisible marks."""
    if len(text) > LONGEST_REFERENCE:
        raise UnreadableReferenceError(
            f"That is too long: the limit is {LONGEST_REFERENCE} characters. {_EXAMPLES}"
        )
    visible = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    # Not NFKC, which would turn some players' names into other players' names.
    text = unicodedata.normalize("NFC", "".join(visible)).replace("＃", "#")
    return " ".join(text.split()).strip(_WRAPPING)


def _from_match_id(text: str, default_platform: str | None) -> MatchReference | None:
    found = _MATCH_ID.fullmatch(unicodedata.normalize("NFKC", text))
    if not found:
        return None
    region, gap, number = found.groups()
    if region is None:
        if "#" in text[1:]:
            return None
        if default_platform is None:
            raise UnreadableReferenceError(
                f"That game number has no region. Put one in front, like EUW {number}."
            )
        return MatchReference(f"{_platform(default_platform)}_{int(number)}")
    if (not gap or "#" in gap) and len(number) < _FEWEST_DIGITS_IN_A_REAL_GAME_NUMBER:
        return None  # EUW#1234 is somebody's Riot ID
    if not platform_named(region) and "_" not in gap:
        return None
    return MatchReference(f"{_platform(region)}_{int(number)}")


def _from_riot_id(text: str) -> PlayerReference:
    name, _, rest = text.partition("#")
    found = _NTH.fullmatch(unicodedata.normalize("NFKC", rest).strip())
    if not found:
        return _player(name, rest)
    nth = int(found[2])
    if not 1 <= nth <= MOST_GAMES_BACK:
        raise UnreadableReferenceError(
            f"The number after a Riot ID counts back from the latest game, from 1 to "
            f"{MOST_GAMES_BACK}: Name#TAG 2 is the game before it."
        )
    return replace(_player(name, rest.rpartition(" ")[0]), nth=nth)


def _player(name: str, tag: str) -> PlayerReference:
    name, tag = name.strip(_WRAPPING), tag.strip(_WRAPPING)
    for part, longest in ((name, _LONGEST_NAME), (tag, _LONGEST_TAG)):
        # Each becomes a segment of a URL, where dots alone would climb the path.
        if not part.strip(".") or len(part) > longest or "#" in part:
            raise UnreadableReferenceError(f"That is not a whole Riot ID. {_RIOT_ID_EXAMPLE}")
    return PlayerReference(name, tag)


def _from_link(text: str) -> Reference | None:
    link = _LINK.fullmatch(text)
    if not link and "://" not in text:
        return None
    if not link or link[1].lower() not in _PATHS:
        raise UnreadableReferenceError(
            "That is not a match or profile link from League of Graphs, Mobalytics, DeepLoL, "
            f"OP.GG, U.GG or DPM. {_EXAMPLES}"
        )
    site, path, extras = link.groups()
    for shape in _PATHS[site.lower()]:
        found = re.fullmatch(_LANGUAGE + shape + _ANY_TAB, path, re.IGNORECASE)
        if found and (reference := _from_path(found.groupdict(), extras)):
            return reference
    raise UnreadableReferenceError(f"That link does not lead to a game or a player. {_EXAMPLES}")


def _from_path(parts: dict[str, str | None], extras: str) -> Reference | None:
    platform = _platform(region) if (region := parts.get("region")) else None
    if game := parts.get("game"):
        match, slot = _from_match_id(game, platform), _SLOT.search(extras)
        player = unquote_plus(parts.get("player") or "") or None
        return match and replace(match, slot=int(slot[1]) - 1 if slot else None, player=player)
    name, hyphen, tag = _tidy(unquote_plus(parts["player"] or "")).rpartition("-")
    if not hyphen:
        return None
    around_ms = int(ms) if (ms := parts.get("ms")) else None
    return replace(_player(name, tag), platform=platform, around_ms=around_ms)


def _platform(region: str) -> str:
    if platform := platform_named(region):
        return platform
    raise UnknownPlatformError
