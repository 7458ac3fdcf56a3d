"""Riot's match document, read into a game and, apart from it, who played."""

import msgspec

from models.league.champions import shipped_champions
from models.league.patch import patch_of_version
from models.league.sides import ROLE_OF_POSITION, SIDE_OF_TEAM, TEAM_SIZE, Side
from models.records.game import Ending, Game, Player
from models.records.riot_document import Count, EpochMs, Metadata, RiotStruct, read_document

_LARGEST_CHAMPION_ID = 2**16 - 1


class Participant(msgspec.Struct, frozen=True, gc=False):
    slot: int
    puuid: str
    name: str
    tag: str


class _Challenges(RiotStruct):
    had_afk_teammate: float | None = None


class _Participant(RiotStruct, kw_only=True):
    """In Riot's order, in which each key is found at the first try."""

    assists: Count = 0
    challenges: _Challenges | None = None
    champ_level: Count = 0
    champion_id: Count
    champion_name: str = ""
    damage_dealt_to_turrets: Count = 0
    damage_self_mitigated: Count = 0
    deaths: Count = 0
    game_ended_in_early_surrender: bool = False
    game_ended_in_surrender: bool = False
    gold_earned: Count = 0
    item0: Count = 0
    item1: Count = 0
    item2: Count = 0
    item3: Count = 0
    item4: Count = 0
    item5: Count = 0
    kills: Count = 0
    magic_damage_dealt_to_champions: Count = 0
    neutral_minions_killed: Count = 0
    objectives_stolen: Count = 0
    participant_id: Count
    physical_damage_dealt_to_champions: Count = 0
    puuid: str | None = None
    riot_id_game_name: str | None = None
    riot_id_tagline: str | None = None
    subteam_placement: Count = 0
    summoner1_id: Count = 0
    summoner2_id: Count = 0
    team_id: int = 0
    team_position: str | None = None
    control_seconds: Count = msgspec.field(default=0, name="timeCCingOthers")
    total_damage_dealt_to_champions: Count = 0
    total_damage_shielded_on_teammates: Count = 0
    total_damage_taken: Count = 0
    total_heal: Count = 0
    total_heals_on_teammates: Count = 0
    total_minions_killed: Count = 0
    vision_score: Count = 0
    wards_killed: Count = 0
    wards_placed: Count = 0


class _Ban(RiotStruct):
    champion_id: Count


class _Team(RiotStruct):
    team_id: int
    win: bool = False
    bans: tuple[_Ban, ...] = ()


class _Info(RiotStruct):
    queue_id: Count
    participants: list[_Participant]
    teams: tuple[_Team, ...] = ()
    game_version: str = ""
    game_mode: str = ""
    game_type: str = ""
    game_duration: Count = 0
    game_creation: EpochMs = 0
    game_start_timestamp: EpochMs = 0
    game_end_timestamp: int | None = None


class _Match(RiotStruct):
    metadata: Metadata
    info: _Info


def read_match(data: bytes) -> tuple[Game, list[Participant]]:
    match = read_document(data, _Match, "unreadable_match")
    info = match.info
    winners = [SIDE_OF_TEAM.get(team.team_id) for team in info.teams if team.win]
    winner = winners[0] if len(winners) == 1 else None
    # Before patch 11.20 there was no end timestamp, and the duration was in milliseconds.
    in_ms = info.game_end_timestamp is None and info.game_duration > 30_000
    game = Game(
        match_id=match.metadata.match_id,
        patch=patch_of_version(info.game_version),
        started_at=(info.game_start_timestamp or info.game_creation) // 1000,
        duration_s=info.game_duration // 1000 if in_ms else info.game_duration,
        winner=winner,
        ending=_ending(info, winner),
        queue=info.queue_id,
        mode=info.game_mode,
        custom=info.game_type == "CUSTOM_GAME",
        players=tuple(map(_player, info.participants)),
        bans=tuple(
            tuple(ban.champion_id for ban in team.bans if ban.champion_id > 0)
            for team in sorted(info.teams, key=lambda team: team.team_id)
        ),
    )
    return game.mended(), [
        Participant(
            p.participant_id - 1, p.puuid or "", p.riot_id_game_name or "", p.riot_id_tagline or ""
        )
        for p in info.participants
    ]


def _ending(info: _Info, winner: Side | None) -> Ending:
    # endOfGameResult is no guide: remakes say GameComplete, and some whole games say Abort.
    if any(player.game_ended_in_early_surrender for player in info.participants):
        return Ending.REMAKE
    if any(player.subteam_placement > 0 for player in info.participants):
        return Ending.NEXUS
    # In a mode with one team, such as Swarm, a loss has no winner.
    is_alone = len(info.teams) == 1 and 0 < len(info.participants) <= TEAM_SIZE
    if winner is None and not is_alone:
        return Ending.ABORT
    surrendered = any(player.game_ended_in_surrender for player in info.participants)
    return Ending.SURRENDER if surrendered else Ending.NEXUS


def _champion(raw: _Participant) -> int:
    # Before patch 11.4 the id could be junk, though the name was right.
    if 0 <= raw.champion_id <= _LARGEST_CHAMPION_ID:
        return raw.champion_id
    named = shipped_champions().named(raw.champion_name)
    return named.id if named else 0


def _player(raw: _Participant) -> Player:
    # By position, which the stored format fixes: so many keywords would take twice as long.
    return Player(
        raw.participant_id - 1,
        _champion(raw),
        raw.champion_name[:24],
        ROLE_OF_POSITION.get(raw.team_position or ""),
        raw.kills,
        raw.deaths,
        raw.assists,
        raw.gold_earned,
        raw.total_minions_killed + raw.neutral_minions_killed,
        raw.champ_level,
        raw.wards_placed,
        raw.wards_killed,
        raw.vision_score,
        raw.total_damage_dealt_to_champions,
        raw.physical_damage_dealt_to_champions,
        raw.magic_damage_dealt_to_champions,
        raw.damage_dealt_to_turrets,
        raw.total_damage_taken,
        raw.damage_self_mitigated,
        raw.total_heal - raw.total_heals_on_teammates,
        raw.total_heals_on_teammates + raw.total_damage_shielded_on_teammates,
        raw.control_seconds,
        (raw.item0, raw.item1, raw.item2, raw.item3, raw.item4, raw.item5),
        (raw.summoner1_id, raw.summoner2_id),
        raw.objectives_stolen,
        bool(raw.challenges and raw.challenges.had_afk_teammate),
        max(raw.subteam_placement, 0),
        SIDE_OF_TEAM.get(raw.team_id),
    )


def plain_riot_id(name: str, tag: str) -> str:
    """The form in which Riot IDs are compared: Riot ignores case and spaces."""
    return f"{name}#{tag}".casefold().replace(" ", "")
