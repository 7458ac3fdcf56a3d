"""The roles that Riot's match left empty, or gave to two players of one side."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from models.league.roles import JUNGLE, assign_roles
from models.league.sides import ROLES, TEAM_SIZE, Side, role_of

if TYPE_CHECKING:
    from models.records.game import Player

_SMITE = 11
_SUPPORT = ROLES.index("utility")
# How many times likelier each sign makes a role.
_ODDS_OF_SMITE = 10_000
_ODDS_OF_FEWEST_CREEPS = 30
_ODDS_OF_LISTED_PLACE = 10
_ODDS_OF_DISPUTED_ROLE = 3


def with_roles(players: tuple["Player", ...]) -> tuple["Player", ...]:
    """The players, with one in every role on each side of five."""
    roles: dict[int, int] = {}
    for side in Side:
        team = [player for player in players if player.side is side]
        given = [player.role for player in team]
        sure = [role if given.count(role) == 1 else None for role in given]
        if len(team) == TEAM_SIZE and None in sure:
            inferred = assign_roles([_odds(player, team) for player in team], sure)
            roles.update(zip((player.slot for player in team), inferred, strict=True))
    return tuple(replace(p, role=roles[p.slot]) if p.slot in roles else p for p in players)


def _odds(player: "Player", team: Sequence["Player"]) -> list[float]:
    odds = [1.0] * TEAM_SIZE
    odds[role_of(player.slot)] *= _ODDS_OF_LISTED_PLACE  # Riot lists a side from top to support
    if player.role is not None:
        odds[player.role] *= _ODDS_OF_DISPUTED_ROLE
    if _SMITE in player.spells:
        odds[JUNGLE] *= _ODDS_OF_SMITE
    if player.creeps == min(each.creeps for each in team):
        odds[_SUPPORT] *= _ODDS_OF_FEWEST_CREEPS
    return odds
