"""A game and a timeline as the League client gives them. Each is read as Riot's own would be."""

from typing import Any, ClassVar, Final, NamedTuple

import msgspec
from msgspec.structs import asdict

from models.league.modes import OTHER, Mode, mode_of
from models.league.sides import PLAYERS, SIDE_OF_TEAM, slots_of
from models.records.game import Game
from models.records.riot_document import (
    Count,
    RiotStruct,
    UnreadableDocumentError,
    read_document,
)
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.records.timeline import Kind, Timeline

CUSTOM_GAME = "CUSTOM_GAME"

_CUSTOM_QUEUE = 0
_CLOCKS_AGREE_S = 15
_WON: Final = ("Win", True)
# By text, as numbers may be saved as text here just as in Riot's own documents.
_TEAM_OF_PLAYER = {
    str(slot + 1): team for team, side in SIDE_OF_TEAM.items() for slot in slots_of(side)
}


class ClientGame(Game, frozen=True):
    """It is told whatever its queue, and is never stored or learned from."""

    from_client: ClassVar[bool] = True

    pentakills: tuple[int, ...] = ()  # the slots that got one

    @property
    def played_in(self) -> Mode:
        by_queue = super().played_in
        return mode_of(None, self.mode) if by_queue is OTHER else by_queue

    def completed_by(self, other: Game) -> Game:
        """Take the one with a timeline whole, as its roles were inferred from that."""
        return self if self.timeline else other


class ClientTimeline(NamedTuple):
    """Frames, kills, buildings and monsters, with nothing to say which game they are from."""

    timeline: Timeline

    def fits(self, game: Game) -> bool:
        """Says whether the game was as long, and each of its players died as often."""
        if abs(self.timeline.end_ms // 1000 - game.duration_s) > _CLOCKS_AGREE_S:
            return False
        events = self.timeline.events
        victims = events["target"][events["kind"] == Kind.KILL].tolist()
        return all(victims.count(p.slot) == p.deaths for p in game.players if p.slot < PLAYERS)


class _Participant(RiotStruct):
    participant_id: Count
    champion_id: Count
    stats: dict[str, Any]
    spell1_id: Count = 0
    spell2_id: Count = 0


class _Game(RiotStruct):
    game_id: int
    platform_id: str
    participants: list[_Participant]
    teams: list[dict[str, Any]]
    game_duration: Count
    game_creation: int = 0
    game_version: str = ""
    game_mode: str = ""
    game_type: str = ""
    queue_id: Count = _CUSTOM_QUEUE


class _Frame(RiotStruct):
    timestamp: int
    participant_frames: dict[str, Any] | None = None
    events: list[dict[str, Any]] = []  # noqa: RUF012


class _Timeline(RiotStruct):
    frames: list[_Frame]


def read_client_game(data: bytes) -> ClientGame:
    """Reads the game. Its players' names, which stand apart in the document, are passed over."""
    raw = read_document(data, _Game, "unreadable_client_game")
    info = msgspec.to_builtins(raw) | {
        # Riot adds custom queues without notice.
        "queueId": _CUSTOM_QUEUE if raw.game_type == CUSTOM_GAME else raw.queue_id,
        "teams": [team | {"win": team.get("win") in _WON} for team in raw.teams],
        "participants": [
            player.stats
            | {
                "participantId": player.participant_id,
                "championId": player.champion_id,
                "summoner1Id": player.spell1_id,
                "summoner2Id": player.spell2_id,
            }
            for player in raw.participants
        ],
    }
    game, _ = read_match(_as_riots(f"{raw.platform_id.upper()}_{raw.game_id}", info))
    heroes = (p for p in raw.participants if p.stats.get("pentaKills") not in (None, 0, "0"))
    return ClientGame(**asdict(game), pentakills=tuple(p.participant_id - 1 for p in heroes))


def read_client_timeline(data: bytes) -> ClientTimeline:
    raw = read_document(data, _Timeline, "unreadable_timeline")
    for event in (event for frame in raw.frames for event in frame.events):
        if team := _TEAM_OF_PLAYER.get(str(event.get("killerId"))):  # or a monster despawned
            event["killerTeamId"] = team
    timeline = read_timeline(_as_riots("NONE_0", raw)).timeline
    if timeline is None:
        raise UnreadableDocumentError("client_timeline_empty")
    return ClientTimeline(timeline)


def _as_riots(match_id: str, info: object) -> bytes:
    return msgspec.json.encode({"metadata": {"matchId": match_id}, "info": info})
