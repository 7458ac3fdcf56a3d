"""What people type to name a game or a player. Links are read, never fetched."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import unquote_plus

from bot.parsing.lobby import LONGEST_TAG_TODAY, split_tag, without_known_lines
from bot.runtime.invisible import without_invisible
from models.errors import ExplainedError
from models.league.platforms import platform_named
from models.records.riot_match import plain_riot_id

LONGEST_REFERENCE = 500
MOST_GAMES_BACK = 100

# Riot allows 16 and 5 today. The slack leaves the last word on older names to Riot.
_LONGEST_NAME, _LONGEST_TAG = 32, 8
_FEWEST_DIGITS_IN_A_REAL_GAME_NUMBER = 6
_WRAPPING = " \"'`<>“”‘’„«»「」"

_MATCH_ID = re.compile(r"\W*(?:([A-Za-z]{2,4}[12]?)([\W_]*))?([0-9]{1,19})\W*")
_LINK = re.compile(r"(?:https?://)?(?:[\w-]+\.)*([\w-]+\.[a-z]+)(/[^?#]*)(.*)", re.IGNORECASE)
_REGION_APART = re.compile(r"(.+?) ?[,，、(（\[] ?(\w+)[)）\]]?")
_SLOT = re.compile(r"#participant(10|[1-9])\b")
_GAME_IN_QUERY = re.compile(r"[?&]match=(\w+)")

_LANGUAGE = r"(?:/[a-z]{2}(?:[-_][a-z]{2,4})?)?"
_REGION, _PLAYER, _GAME = r"(?P<region>\w+)", r"(?P<player>[^/]+)", r"(?P<game>[\w-]+)"
# A damaged match link must not pass for the profile above it, which would mean the latest game.
_ANY_TAB = r"(?:/(?!matches/.).*)?"
_PATHS = {
    "leagueofgraphs.com": (
        rf"(?:/tft)?/match/{_REGION}/{_GAME}",
        rf"(?:/tft)?/summoner/(?:[a-z-]+/)*{_REGION}/(?P<player>[^/]+-[^/]+)",
    ),
    "mobalytics.gg": (
        rf"/lol/match/{_REGION}/{_PLAYER}/{_GAME}",
        rf"/(?:lol|tft)/profile/{_REGION}/{_PLAYER}",
    ),
    "deeplol.gg": (rf"/summoner/{_REGION}/{_PLAYER}(?:/matches/{_GAME})?",),
    "op.gg": (
        rf"(?:/lol)?/summoners/{_REGION}/{_PLAYER}(?:/matches/.+/(?P<ms>[0-9]{{13}}))?",
        rf"/tft/summoners/{_REGION}/{_PLAYER}",
    ),
    "u.gg": (rf"/(?:lol|tft)/profile/{_REGION}/{_PLAYER}",),
    "lolchess.gg": (rf"/profile/{_REGION}/{_PLAYER}",),
    "metatft.com": (rf"/player/{_REGION}/{_PLAYER}",),
    "tactics.tools": (rf"/player/{_REGION}/{_PLAYER}/(?P<tag>[^/]+)(?:/(?P<game>\w+_[0-9]+))?",),
    "dpm.lol": (rf"/{_PLAYER}",),
}


@dataclass(frozen=True)
class MatchReference:
    match_id: str
    slot: int | None = None  # the player whom the link points at
    player: str | None = field(default=None, compare=False)  # or names, as Name-TAG


@dataclass(frozen=True)
class PlayerReference:
    name: str
    tag: str
    platform: str | None = None  # from a link, or typed after the tag: the tag itself says nothing
    nth: int = 1  # 1 is their latest game
    around_ms: int | None = None  # epoch time of the game meant, from an OP.GG match link


@dataclass(frozen=True)
class MemberReference:
    member_id: int
    nth: int = 1


Reference = MatchReference | PlayerReference
Asked = Reference | MemberReference


class UnreadableReferenceError(ExplainedError):
    """The text names no game or player."""


def parse_reference(text: str, default_platform: str | None) -> Reference:
    """Reads a link, match id or Riot ID. A bare game number is in `default_platform`."""
    text = _tidy(text)
    if reference := _from_link(text) or _from_match_id(text, default_platform):
        return reference
    if "#" in text:
        return _from_riot_id(text)
    raise UnreadableReferenceError("not_a_reference")


def parse_riot_id(text: str) -> PlayerReference:
    """Reads a Riot ID, or a link to a profile."""
    text = _tidy(text)
    reference = _from_link(text) or _from_riot_id(text)
    if isinstance(reference, MatchReference):
        raise UnreadableReferenceError("game_not_riot_id")
    return reference


def other_reading(player: PlayerReference) -> PlayerReference | None:
    """Reads the tag's last word as a count or a region: "EUW 2" may be a whole tag, or not."""
    with suppress(UnreadableReferenceError):
        return _without_last_word(player)
    return None


def visible(text: str) -> str:
    """Drops the League client's invisible marks, and makes every # the plain one."""
    # Not NFKC, which would turn some players' names into other players' names.
    return unicodedata.normalize("NFC", without_invisible(text)).replace("＃", "#")


def _tidy(text: str) -> str:
    """Drops what copying adds: quotes, odd spaces and the League client's invisible marks."""
    if len(text) > LONGEST_REFERENCE:
        raise UnreadableReferenceError("reference_too_long", limit=LONGEST_REFERENCE)
    return " ".join(visible(text).split()).strip(_WRAPPING)


def _from_match_id(text: str, default_platform: str | None) -> MatchReference | None:
    found = _MATCH_ID.fullmatch(unicodedata.normalize("NFKC", text))
    if not found:
        return None
    region, gap, number = found.groups()
    if region is None:
        if "#" in text[1:]:
            return None
        if default_platform is None:
            raise UnreadableReferenceError("number_without_region", number=number)
        return MatchReference(f"{_platform(default_platform)}_{int(number)}")
    if (not gap or "#" in gap) and len(number) < _FEWEST_DIGITS_IN_A_REAL_GAME_NUMBER:
        return None  # EUW#1234 is somebody's Riot ID
    if not platform_named(region) and "_" not in gap:
        return None
    return MatchReference(f"{_platform(region)}_{int(number)}")


def _from_riot_id(text: str) -> PlayerReference:
    name, _, rest = without_known_lines(text).strip().partition("#")
    player = PlayerReference(name, rest.strip())
    if (apart := _REGION_APART.fullmatch(player.tag)) and (platform := platform_named(apart[2])):
        player = PlayerReference(name, apart[1], platform)
    while len(player.tag) > LONGEST_TAG_TODAY and (shorter := _without_last_word(player)):
        player = shorter
    if len(player.tag) > _LONGEST_TAG and "#" not in player.tag:
        player = replace(player, tag=split_tag(player.tag)[0])
    return _checked(player)


def _without_last_word(player: PlayerReference) -> PlayerReference | None:
    """Moves a region or a count out of the tag. One that the player already has is kept."""
    tag, _, word = player.tag.rpartition(" ")
    tag, word = tag.strip(f"{_WRAPPING},"), unicodedata.normalize("NFKC", word).strip("()")
    if len(tag) < 2:
        return None
    if platform := platform_named(word):
        return replace(player, tag=tag, platform=player.platform or platform)
    if not word.isdecimal():
        return None
    nth = int(word)
    if not 1 <= nth <= MOST_GAMES_BACK:
        raise UnreadableReferenceError("nth_out_of_range", most=MOST_GAMES_BACK)
    return replace(player, tag=tag, nth=nth if player.nth == 1 else player.nth)


def _checked(player: PlayerReference) -> PlayerReference:
    name, tag = player.name.strip(_WRAPPING), player.tag.strip(_WRAPPING)
    for part, longest in ((name, _LONGEST_NAME), (tag, _LONGEST_TAG)):
        # Each becomes a segment of a URL, where dots alone would climb the path.
        if not part.strip(".") or len(part) > longest or "#" in part:
            raise UnreadableReferenceError("partial_riot_id")
    return replace(player, name=name, tag=tag)


def _from_link(text: str) -> Reference | None:
    link = _LINK.fullmatch(text)
    if not link and "://" not in text:
        return None
    if not link or link[1].lower() not in _PATHS:
        raise UnreadableReferenceError("unknown_site")
    site, path, extras = link.groups()
    for shape in _PATHS[site.lower()]:
        found = re.fullmatch(_LANGUAGE + shape + _ANY_TAB, path, re.IGNORECASE)
        if found and (reference := _from_path(found.groupdict(), extras)):
            return reference
    raise UnreadableReferenceError("link_leads_nowhere")


def _from_path(parts: dict[str, str | None], extras: str) -> Reference | None:
    platform = _platform(region) if (region := parts.get("region")) else None
    player = unquote_plus("-".join(filter(None, (parts.get("player"), parts.get("tag")))))
    queried = _GAME_IN_QUERY.search(extras)
    if game := parts.get("game") or (queried and queried[1]):
        match, pointer = _from_match_id(game, platform), _SLOT.search(extras)
        slot = int(pointer[1]) - 1 if pointer else None
        return match and replace(match, slot=slot, player=player or None)
    name, hyphen, tag = _tidy(player).rpartition("-")
    if not hyphen:
        return None
    around_ms = int(ms) if (ms := parts.get("ms")) else None
    return _checked(PlayerReference(name, tag, platform, around_ms=around_ms))


def _platform(region: str) -> str:
    if platform := platform_named(region):
        return platform
    raise ExplainedError("not_a_region")


def same_riot_id(name: str, tag: str, player: PlayerReference) -> bool:
    return plain_riot_id(name, tag) == plain_riot_id(player.name, player.tag)
