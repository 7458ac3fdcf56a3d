"""The picks and bans of a game in progress."""

from typing import NamedTuple

from bot.riot.replies import ActiveGame
from models.draft.lineup import MOST_BANS, Lineup, RoleShares
from models.errors import ExplainedError
from models.league.modes import CUSTOM_QUEUES
from models.league.roles import JUNGLE
from models.league.sides import SIDE_OF_TEAM, TEAM_SIZE, Side
from models.records.game import SMITE

_SUMMONERS_RIFT = 11


class LiveDraft(NamedTuple):
    lineup: Lineup
    side: Side  # of the player who was looked up
    custom: bool


def live_draft(game: ActiveGame, puuid: str, shares: RoleShares) -> LiveDraft:
    """Makes a lineup of a game in progress. It reads only champions, so nobody is unmasked."""
    if game.map_id != _SUMMONERS_RIFT or game.game_mode != "CLASSIC":
        raise ExplainedError("live_mode_unknown")
    bans = dict.fromkeys(ban.champion_id for ban in game.banned_champions if ban.champion_id > 0)
    lineup, ours = Lineup(bans=tuple(bans)[:MOST_BANS]), Side.BLUE
    for team_id, side in SIDE_OF_TEAM.items():
        team = [player for player in game.participants if player.team_id == team_id][:TEAM_SIZE]
        # Riot gives no roles, but a team's only Smite gives away its jungler.
        smiting = [p.champion_id for p in team if SMITE in (p.spell1_id, p.spell2_id)]
        roles = {p.champion_id: JUNGLE if smiting == [p.champion_id] else None for p in team}
        lineup = lineup.placing(side, roles, shares)
        if any(player.puuid == puuid for player in team):
            ours = side
    # Riot adds custom queues without notice, and spells the type CUSTOM or CUSTOM_GAME.
    custom = game.game_type.startswith("CUSTOM") or game.game_queue_config_id in CUSTOM_QUEUES
    return LiveDraft(lineup, ours, custom)
