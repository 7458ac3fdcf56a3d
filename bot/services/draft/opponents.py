"""Several players, as people paste them: Riot IDs, or a multi-search link. It is never fetched."""

import re
from dataclasses import replace
from urllib.parse import parse_qs, unquote_plus

from bot.riot.routing import platform_named
from bot.services.references import PlayerReference, UnreadableReferenceError, parse_riot_id
from models.records.sides import TEAM_SIZE

LONGEST_TEAM = 1500

_MULTI_SEARCH = re.compile(r"<?\S+\.\w+(/(?:[\w-]+/)*(?:multi|pregame)[^?]*?)(?:\?(.*?))?>?", re.I)
_LOBBY_CHAT = re.compile(r"joined the (?:lobby|room)\.?", re.IGNORECASE)
# A name may hold spaces and a tag may not, so a space after a tag parts two Riot IDs.
_AFTER_A_TAG = re.compile(r"([#＃]\s*[^\s#＃]+)\s+(?=[^#＃]+[#＃])")


def parse_opponents(text: str) -> list[PlayerReference]:
    if len(text) > LONGEST_TEAM:
        raise UnreadableReferenceError(
            f"That is too long: the limit is {LONGEST_TEAM:,} characters."
        )
    link = _MULTI_SEARCH.fullmatch(text.strip())
    listed = _from_link(link[1], link[2] or "") if link else _from_text(text)
    players = list({(p.name.casefold(), p.tag.casefold()): p for p in listed}.values())
    if not 1 <= len(players) <= TEAM_SIZE:
        raise UnreadableReferenceError(
            "Give one to five Riot IDs, like Name#TAG, Other#TAG, or a multi-search link."
        )
    return players


def _from_text(text: str) -> list[PlayerReference]:
    parts = _parts(_AFTER_A_TAG.sub(r"\1,", _LOBBY_CHAT.sub(",", text)))
    return [parse_riot_id(part) for part in parts]


def _from_link(path: str, query: str) -> list[PlayerReference]:
    fields, segments = parse_qs(query), path.rstrip("/").split("/")
    regions = map(platform_named, [*fields.get("region", ()), *segments])
    platform = next(filter(None, regions), None)
    last = unquote_plus(segments[-1]) if re.search("-|#|%23", segments[-1]) else ""
    names = _parts(",".join(fields.get("summoners", [last])))
    ids = (name if "#" in name else "#".join(name.rsplit("-", 1)) for name in names)
    return [replace(parse_riot_id(riot_id), platform=platform) for riot_id in ids]


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[,;\n，]", text) if any(map(str.isalnum, part))]
