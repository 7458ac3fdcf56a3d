"""A believable made-up game, as the two documents that Riot would serve for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import msgspec

from models.league.platforms import number_in, platform_in
from models.league.sides import ROLES, TEAM_SIZE, Side
from tests.support.simulator.rift import MINUTE, TEAM_IDS, Json, MadeUpPlayer, Rift, draft
from tests.support.simulator.simulation import Simulation

_OBJECTIVES = (
    "atakhan",
    "baron",
    "champion",
    "dragon",
    "horde",
    "inhibitor",
    "riftHerald",
    "tower",
)
_MAGIC_ITEMS = (3020, 6655, 4645, 3089, 3157, 3135)
_PHYSICAL_ITEMS = (3047, 6692, 3071, 3031, 3036, 3026)
_FLASH = 4
_A_DAY_IN_JUNE_2026 = 1_781_700_000


@dataclass(frozen=True)
class MadeUpGame:
    match: Json
    timeline: Json

    @property
    def match_id(self) -> str:
        return self.match["metadata"]["matchId"]

    @property
    def match_bytes(self) -> bytes:
        return msgspec.json.encode(self.match)

    @property
    def timeline_bytes(self) -> bytes:
        return msgspec.json.encode(self.timeline)


def make_game(
    seed: int,
    *,
    match_id: str | None = None,
    version: str = "16.12.788.4269",
    queue: int = 420,
    started_at: int = _A_DAY_IN_JUNE_2026,
    players: Sequence[tuple[str, str, str]] = (),
) -> MadeUpGame:
    """The seed alone decides the play, which follows the 2026 rules whatever the version.

    `players` gives the puuid, name and tag of the first slots; the rest are invented.
    """
    match_id = match_id or f"EUW1_{9_000_000_000 + seed}"
    platform, number = platform_in(match_id), number_in(match_id)
    rng, start_ms = Random(seed), 1000 * started_at
    lobby, bans = draft(rng)
    rift = Rift(rng, lobby)
    rift.log("PAUSE_END", realTimestamp=start_ms)
    winner, surrendered = Simulation(rift).play()
    rift.wait(1, 3)
    rift.log("GAME_END", realTimestamp=start_ms + rift.now, winningTeam=TEAM_IDS[winner])
    rift.close_frame()

    invented = [(f"made-up-{seed}-{p.number}", f"Player {p.number}", "DEMO") for p in lobby]
    people = [*players, *invented[len(players) :]]
    participants = [
        _player_totals(rift, player)
        | {"puuid": puuid, "riotIdGameName": name, "riotIdTagline": tag}
        | {"win": player.side is winner, "gameEndedInSurrender": surrendered}
        | {"gameEndedInEarlySurrender": False}
        for player, (puuid, name, tag) in zip(lobby, people, strict=True)
    ]

    def document(**info: object) -> Json:
        puuids = [puuid for puuid, _, _ in people]
        return {
            "metadata": {"dataVersion": "2", "matchId": match_id, "participants": puuids},
            "info": {"endOfGameResult": "GameComplete", "gameId": number, **info},
        }

    match = document(
        gameCreation=start_ms - 30_000,
        gameStartTimestamp=start_ms,
        gameEndTimestamp=start_ms + rift.now,
        gameDuration=rift.now // 1000,
        gameMode="CLASSIC",
        gameType="MATCHED_GAME",
        gameVersion=version,
        mapId=11,
        platformId=platform,
        queueId=queue,
        participants=participants,
        teams=[_team_totals(rift, side, bans) | {"win": side is winner} for side in Side],
    )
    numbered = [{"participantId": p["participantId"], "puuid": p["puuid"]} for p in participants]
    timeline = document(frameInterval=MINUTE, frames=rift.frames, participants=numbered)
    return MadeUpGame(match, timeline)


def _team_totals(rift: Rift, side: Side, bans: list[int]) -> Json:
    turns = range(side * TEAM_SIZE, (side + 1) * TEAM_SIZE)
    return {
        "teamId": TEAM_IDS[side],
        "bans": [{"championId": bans[turn], "pickTurn": turn + 1} for turn in turns],
        "objectives": {
            name: {"first": rift.first.get(name) is side, "kills": rift.taken[side, name]}
            for name in _OBJECTIVES
        },
    }


def _player_totals(rift: Rift, player: MadeUpPlayer) -> Json:
    def about(per_minute: float) -> int:
        return int(per_minute * rift.minute * rift.rng.uniform(0.6, 1.4))

    classes, wards = player.champion.classes, player.role.wards
    magic, tank, healer = (name in classes for name in ("Mage", "Tank", "Support"))
    magic_damage = int(player.damage * (0.85 if magic else 0.5 if tank or healer else 0.1))
    minions, monsters = player.creeps_by_kind
    items = (_MAGIC_ITEMS if magic else _PHYSICAL_ITEMS)[: int(player.gold / 2600) + 1]
    return {
        "participantId": player.number,
        "teamId": TEAM_IDS[player.side],
        "teamPosition": ROLES[(player.number - 1) % TEAM_SIZE].upper(),
        "championId": player.champion.id,
        "championName": player.champion.code_name,
        **{name: player.tally[name] for name in ("kills", "deaths", "assists")},
        "goldEarned": int(player.gold),
        "champLevel": player.level,
        "totalMinionsKilled": minions,
        "neutralMinionsKilled": monsters,
        "wardsPlaced": about(wards),
        "wardsKilled": about(wards / 4),
        "visionScore": about(0.3 + 1.7 * wards),
        "totalDamageDealtToChampions": int(player.damage),
        "magicDamageDealtToChampions": magic_damage,
        "physicalDamageDealtToChampions": int(player.damage) - magic_damage,
        "damageDealtToTurrets": player.tally["building_damage"],
        "totalDamageTaken": about(700 if tank else 400) + 2000 * player.tally["deaths"],
        "damageSelfMitigated": about(1300 if tank else 450),
        "totalHeal": about(250),
        "totalDamageShieldedOnTeammates": about(200 * healer),
        "timeCCingOthers": about(1.6 if tank else 0.7),
        **{f"item{n}": items[n] if n < len(items) else 0 for n in range(6)},
        "summoner1Id": _FLASH,
        "summoner2Id": player.role.spell,
    }
