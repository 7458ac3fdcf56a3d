"""Riot's TFT match document, read into its boards and, apart from them, who played."""

import re
from typing import Annotated

import msgspec

from models.league.patch import UNKNOWN_PATCH, Patch, patch_at
from models.league.platforms import MatchId
from models.records.riot_document import Count, read_document
from models.records.riot_match import Participant
from models.records.tft import TftBoard, TftMatch, Trait, Unit

_PATCH_IN_VERSION = re.compile(r"\b(\d{1,2})\.(\d{1,2})\b")

_CodeName = Annotated[str, msgspec.Meta(max_length=100)]
_Small = Annotated[int, msgspec.Meta(ge=0, lt=1000)]
_EpochMs = Annotated[int, msgspec.Meta(ge=0, lt=2**42)]


class _Unit(msgspec.Struct, gc=False):
    character_id: _CodeName
    rarity: _Small = 0
    tier: _Small = 1
    items: tuple[_CodeName, ...] | None = msgspec.field(default=None, name="itemNames")


class _Trait(msgspec.Struct, gc=False):
    name: _CodeName
    num_units: _Small = 0
    style: _Small = 0
    tier_current: _Small = 0


class _Participant(msgspec.Struct, gc=False):
    placement: _Small
    level: _Small = 1
    units: list[_Unit] | None = None
    traits: list[_Trait] | None = None
    puuid: str | None = None
    name: str | None = msgspec.field(default=None, name="riotIdGameName")
    tag: str | None = msgspec.field(default=None, name="riotIdTagline")


class _Info(msgspec.Struct, gc=False):
    participants: list[_Participant]
    tft_set_number: _Small
    tft_game_type: _CodeName = ""
    queue_id: Count = 0
    newer_queue_id: Count = msgspec.field(default=0, name="queueId")
    game_version: str | None = None
    game_datetime: _EpochMs = 0


class _Metadata(msgspec.Struct, gc=False):
    match_id: MatchId


class _Match(msgspec.Struct, gc=False):
    metadata: _Metadata
    info: _Info


def read_tft_match(data: bytes) -> tuple[TftMatch, list[Participant]]:
    """A participant's slot is the index of their board."""
    document = read_document(data, _Match, "unreadable_tft_match")
    info = document.info
    match = TftMatch(
        match_id=document.metadata.match_id,
        patch=_patch(info),
        set_number=info.tft_set_number,
        queue=info.queue_id or info.newer_queue_id,
        game_type=info.tft_game_type,
        boards=tuple(map(_board, info.participants)),
        played_at=info.game_datetime // 1000,
    )
    return match, [
        Participant(slot, p.puuid or "", p.name or "", p.tag or "")
        for slot, p in enumerate(info.participants)
    ]


def _patch(info: _Info) -> Patch:
    if found := _PATCH_IN_VERSION.search(info.game_version or ""):
        return Patch(int(found[1]), int(found[2])).by_season()
    # Set 18 sends "TFT Unreal Version ?.?.?.?".
    return patch_at(info.game_datetime / 1000) if info.game_datetime > 15e11 else UNKNOWN_PATCH


def _board(raw: _Participant) -> TftBoard:
    units = [Unit(u.character_id, u.rarity, u.tier, u.items or ()) for u in raw.units or ()]
    traits = [Trait(t.name, t.num_units, t.tier_current, t.style) for t in raw.traits or ()]
    return TftBoard(raw.placement, raw.level, tuple(units), tuple(traits))
