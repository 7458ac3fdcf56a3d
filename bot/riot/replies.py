"""The parts of Riot's small replies that the bot reads."""

from models.records.riot_document import RiotStruct


class RiotAccount(RiotStruct):
    puuid: str
    game_name: str = ""
    tag_line: str = ""


class Region(RiotStruct):
    region: str


class LeagueEntry(RiotStruct):
    puuid: str = ""


class League(RiotStruct):
    entries: tuple[LeagueEntry, ...] = ()


class Rank(RiotStruct):
    """A player's standing in one queue."""

    queue_type: str
    tier: str = ""
    """Such as GOLD. Empty in a queue without tiers."""
    rank: str = ""
    """The division, from I to IV."""
    league_points: int = 0
    wins: int = 0
    losses: int = 0


class Mastery(RiotStruct):
    champion_id: int
    champion_points: int = 0
    last_play_time: int = 0
    """Milliseconds since the epoch."""


class LivePlayer(RiotStruct):
    champion_id: int
    team_id: int
    puuid: str | None = None
    """None for a hidden player, who must not be identified."""
    spell1_id: int = 0
    spell2_id: int = 0


class LiveBan(RiotStruct):
    champion_id: int
    """-1 when the ban was skipped."""


class ActiveGame(RiotStruct):
    participants: tuple[LivePlayer, ...]
    banned_champions: tuple[LiveBan, ...] = ()
    game_queue_config_id: int = 0
    game_mode: str = ""
    game_type: str = ""
    map_id: int = 0


class ClashPlayer(RiotStruct):
    puuid: str = ""
    team_id: str = ""
    position: str = "UNSELECTED"
    """A role in capitals, FILL or UNSELECTED."""


class ClashTeam(RiotStruct):
    players: tuple[ClashPlayer, ...]
