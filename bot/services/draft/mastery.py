"""What champion mastery and recent games say about what a player picks now.

The constants are judgement: no data set joins mastery to later picks, so none could be fitted.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.riot.replies import Mastery
from models.draft.board.board import Pool, Scouted
from models.draft.lineup import RoleShares
from models.league.roles import assign_roles
from models.league.sides import TEAM_SIZE

# Points pile up for life, so they fade with the time since the champion was last played.
_HALF_LIFE_S = 60 * 86_400
_LEAST_FRESHNESS = 0.02
_MOST_A_ROLE = 8
_LEAST_ROLE_SHARE = 0.1  # of a champion's games, for it to count as played in a role
_LEAST_FOR_A_POOL = 0.04  # of the weight of the player's favourite
_FAVOURITES_SHARE = 0.75  # of a scouted player's picks; the rest are the role's usual ones
_MASTERY_AS_GAMES = 5  # all of a player's mastery weighs as much as this many recent games

Habits = list[dict[int, float]]  # by role: champion → weight, heaviest first


class RecentPick(NamedTuple):
    champion: int
    role: int


def habits_of(masteries: Sequence[Mastery], shares: RoleShares, now: float) -> Habits:
    """Divides each champion's recent points between the roles as its games are."""
    played = [(m.champion_id, _recent_points(m, now), shares(m.champion_id)) for m in masteries]
    return [
        _heaviest({c: points * s[role] for c, points, s in played if s[role] >= _LEAST_ROLE_SHARE})
        for role in range(TEAM_SIZE)
    ]


def with_recent(habits: Habits, recent: Sequence[RecentPick]) -> Habits:
    """Adds each recent game to the role that it was played in. The weights are then in games."""
    total = sum(sum(role.values()) for role in habits)
    games = [{c: _MASTERY_AS_GAMES * w / total for c, w in role.items()} for role in habits]
    for (champion, role), count in Counter(recent).items():
        games[role][champion] = games[role].get(champion, 0) + count
    return list(map(_heaviest, games))


def pool_of(habits: Habits) -> Pool:
    least = _LEAST_FOR_A_POOL * max((w for role in habits for w in role.values()), default=0)
    pool = ([champion for champion, weight in role.items() if weight >= least] for role in habits)
    return {role: champions for role, champions in enumerate(pool) if champions}


def likely_roles(team: Sequence[Habits], positions: Sequence[int | None]) -> tuple[int, ...]:
    """Gives each player a role: their Clash position, or else by what they play."""
    named = [role if positions.count(role) == 1 else None for role in positions]
    return assign_roles([_role_shares(habits) for habits in team], named)


def likely_picks(team: Sequence[Habits], roles: Sequence[int]) -> Scouted:
    favourites = {role: habits[role] for role, habits in zip(roles, team, strict=True)}
    return {role: _chances(weights) for role, weights in sorted(favourites.items()) if weights}


def listed_picks(champions: Sequence[int]) -> dict[int, float]:
    """Takes a typed list to be most played first: the second half as often, the third a third."""
    return _chances({champion: 1 / place for place, champion in enumerate(champions, 1)})


def _chances(weights: Mapping[int, float]) -> dict[int, float]:
    return {c: _FAVOURITES_SHARE * w / sum(weights.values()) for c, w in weights.items()}


def _role_shares(habits: Habits) -> list[float]:
    totals = [sum(role.values()) for role in habits]
    return [total / (sum(totals) or 1) for total in totals]


def _recent_points(mastery: Mastery, now: float) -> float:
    idle_s = max(0, now - mastery.last_play_time / 1000)
    return mastery.champion_points * max(0.5 ** (idle_s / _HALF_LIFE_S), _LEAST_FRESHNESS)


def _heaviest(weights: Mapping[int, float]) -> dict[int, float]:
    ranked = sorted(weights.items(), key=lambda each: -each[1])[:_MOST_A_ROLE]
    return {champion: weight for champion, weight in ranked if weight > 0}
