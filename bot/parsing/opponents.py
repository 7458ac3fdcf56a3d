"""Several players, as people paste them: Riot IDs, or a multi-search link. It is never fetched."""

import re
from dataclasses import replace
from urllib.parse import parse_qs, unquote_plus

from bot.parsing.lobby import riot_ids_in, without_known_lines
from bot.parsing.references import (
    PlayerReference,
    UnreadableReferenceError,
    parse_riot_id,
    visible,
)
from models.league.platforms import platform_named
from models.league.sides import TEAM_SIZE

LONGEST_TEAM = 1500

_QUOTED = 60
_HAS_CHAT = re.compile(r"[:：](?!//)")  # and so lines that name nobody
_MULTI_SEARCH = re.compile(
    r"<?(\S+\.\w+)/(?:[\w-]+/)*(?:multi(?:[-_]?search)?|pregame)(/[^?]*?)?(?:\?(.*?))?>?", re.I
)
# The League client wraps each name in these invisible marks, which show where a line begins.
_MARKED_NAME = re.compile(r"(?=\u2066[^\u2066\u2069#]+\u2069\s*#)")


def parse_opponents(text: str) -> list[PlayerReference]:
    if len(text) > LONGEST_TEAM:
        raise UnreadableReferenceError("opponents_too_long", limit=LONGEST_TEAM)
    link = _MULTI_SEARCH.fullmatch(text.strip())
    listed = _from_link(*link.groups("")) if link else _from_text(text)
    players = list({(p.name.casefold(), p.tag.casefold()): p for p in listed}.values())
    if not 1 <= len(players) <= TEAM_SIZE:
        raise UnreadableReferenceError("one_to_five_opponents")
    return players


def _from_text(text: str) -> list[PlayerReference]:
    entries: list[str] = []
    text = visible(_MARKED_NAME.sub("\n", text))
    for part in _parts(without_known_lines(text)):
        if entries and platform_named(part):
            entries[-1] += f",{part}"
        elif "#" in part or not _HAS_CHAT.search(text):
            entries += riot_ids_in(part)
    players = list(map(_player, entries))
    if " #" not in text:
        return players
    # In a lobby, chat runs into the next line's name, but whoever writes has joined before.
    return [
        player
        for player in players
        if not any(player.tag == p.tag and player.name.endswith(f" {p.name}") for p in players)
    ]


def _from_link(host: str, path: str, query: str) -> list[PlayerReference]:
    """Reads what follows "multisearch": a region, then the players, then any filters."""
    fields, segments = parse_qs(query), [unquote_plus(each) for each in path.split("/")]
    regions = [*fields.get("region", ()), *segments, host.rpartition("/")[2].partition(".")[0]]
    platform = next(filter(None, map(platform_named, regions)), None)
    in_path = next((each for each in segments if "-" in each or "#" in each), "")
    listed = fields.get("summoners") or fields.get("query") or [in_path.removeprefix("query=")]
    names = _parts(",".join(listed))
    ids = (name if "#" in name else "#".join(name.rsplit("-", 1)) for name in names)
    return [replace(_player(riot_id), platform=platform) for riot_id in ids]


def _player(entry: str) -> PlayerReference:
    try:
        return parse_riot_id(entry)
    except UnreadableReferenceError as error:
        if error.reason.code in ("unknown_site", "link_leads_nowhere"):  # these speak of matches
            raise UnreadableReferenceError("link_not_players") from None
        if error.reason.code != "partial_riot_id":
            raise
        raise UnreadableReferenceError("partial_entry", text=entry.strip()[:_QUOTED]) from None


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[,;\n，、；]", text) if any(map(str.isalnum, part))]
