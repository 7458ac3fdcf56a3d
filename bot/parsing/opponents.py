"""Several players, as people paste them: Riot IDs, or a multi-search link. It is never fetched."""

import re
from dataclasses import replace
from urllib.parse import parse_qs, unquote_plus

from bot.parsing.references import (
    LONGEST_TAG_TODAY,
    PlayerReference,
    UnreadableReferenceError,
    parse_riot_id,
    visible,
)
from models.league.platforms import platform_named
from models.league.sides import TEAM_SIZE

LONGEST_TEAM = 1500

_MULTI_SEARCH = re.compile(
    r"<?\S+\.\w+/(?:[\w-]+/)*(?:multi(?:[-_]?search)?|pregame)(/[^?]*?)?(?:\?(.*?))?>?", re.I
)
# Lobby lines that `_without_lobby_words` cannot read: no space follows the tag, or words lead.
_LOBBY_LINE = re.compile(
    r"(#[^#]{1,7}?)\s*(?:joined the (?:lobby|room)\.?|님이 \S+ [^\s.]+\.?"
    r"|(?:がロビー|已?[加进進]入|(?:ได้)?เข้าร่วม)[^\s#。]*。?)|Ο παίκτης ",
    re.IGNORECASE,
)
# Between two Riot IDs, a space ends the tag, unless that would leave one as short as in "NA 1".
_AFTER_A_TAG = re.compile(r"(#\s*(?:\w\w \d\d?|\w \w(?: \w)?|[^\s#]+))\s+(?=[^#]*[^\s#]\s*#)")


def parse_opponents(text: str) -> list[PlayerReference]:
    if len(text) > LONGEST_TEAM:
        raise UnreadableReferenceError("opponents_too_long", limit=LONGEST_TEAM)
    link = _MULTI_SEARCH.fullmatch(text.strip())
    listed = _from_link(link[1] or "", link[2] or "") if link else _from_text(text)
    players = list({(p.name.casefold(), p.tag.casefold()): p for p in listed}.values())
    if not 1 <= len(players) <= TEAM_SIZE:
        raise UnreadableReferenceError("one_to_five_opponents")
    return players


def _from_text(text: str) -> list[PlayerReference]:
    lines = _parts(_LOBBY_LINE.sub(r"\1,", visible(text)))
    lines = _parts(",".join(map(_without_lobby_words, lines)))
    return [
        parse_riot_id(each) for line in lines for each in _parts(_AFTER_A_TAG.sub(r"\1,", line))
    ]


def _without_lobby_words(line: str) -> str:
    """Turns "joined the lobby", in whatever language follows the last tag, into commas.

    Discord joins pasted lines with spaces, so only the last line shows where those words end.
    """
    words = line.rpartition("#")[2].split()
    for start in range(1, len(words) - 1):
        tag, sentence = " ".join(words[:start]), " ".join(words[start:])
        is_prose = sentence[0].isalpha() and not sentence[0].isupper()
        if len(tag) <= LONGEST_TAG_TODAY and is_prose and not any(map(str.isdigit, sentence)):
            return " ".join(line.split()).replace(f" {sentence}", ",")
    return line


def _from_link(path: str, query: str) -> list[PlayerReference]:
    """Reads what follows "multisearch": a region, then the players, then any filters."""
    fields, segments = parse_qs(query), [unquote_plus(each) for each in path.split("/")]
    regions = map(platform_named, [*fields.get("region", ()), *segments])
    platform = next(filter(None, regions), None)
    in_path = next((each for each in segments if "-" in each or "#" in each), "")
    names = _parts(",".join(fields.get("summoners", [in_path])))
    ids = (name if "#" in name else "#".join(name.rsplit("-", 1)) for name in names)
    return [replace(parse_riot_id(riot_id), platform=platform) for riot_id in ids]


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[,;\n，]", text) if any(map(str.isalnum, part))]
