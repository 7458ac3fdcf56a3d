"""A believable made-up game, as the two documents that Riot would serve for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import msgspec

from bot.demo.box_score import player_totals, team_totals
from bot.demo.lobby import draft
from bot.demo.rift import MINUTE, TEAM_IDS, Json, Rift
from bot.demo.simulation import Simulation
from models.league.match_id import number_in, platform_in
from models.league.sides import Side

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
        player_totals(rift, player)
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
        teams=[team_totals(rift, side, bans) | {"win": side is winner} for side in Side],
    )
    numbered = [{"participantId": p["participantId"], "puuid": p["puuid"]} for p in participants]
    timeline = document(frameInterval=MINUTE, frames=rift.frames, participants=numbered)
    return MadeUpGame(match, timeline)
