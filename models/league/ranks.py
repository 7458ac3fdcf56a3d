"""Ranks, and what a run of readings of one says about a game or a week.

Riot gives only the current rank. Readings are one account's in one queue, oldest first.
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

DIVIDED_TIERS = ("IRON", "BRONZE", "SILVER", "GOLD", "PLATINUM", "EMERALD", "DIAMOND")
APEX_TIERS = ("MASTER", "GRANDMASTER", "CHALLENGER")  # these have no divisions
TIERS = DIVIDED_TIERS + APEX_TIERS
DIVISIONS = ("I", "II", "III", "IV")  # best first

_LP_A_DIVISION = 100
_CLOCKS_DIFFER_BY_SECONDS = 60
# Any later, and the player may well have dodged the next game before the rank was read.
READ_WITHIN_SECONDS = 600


def tier_code(tier: str | None) -> int:
    """Give 1 for Iron and upwards from there, or 0 for an unknown tier."""
    return TIERS.index(tier) + 1 if tier in TIERS else 0


class LeagueRank(NamedTuple):
    """With no fields given, it is that of a player who is not placed."""

    tier: str = ""
    division: str = ""
    lp: int = 0
    wins: int = 0
    losses: int = 0

    @property
    def is_placed(self) -> bool:
        return self.tier in TIERS and self.division in DIVISIONS

    @property
    def games(self) -> int:
        return self.wins + self.losses

    @property
    def step(self) -> tuple[int, int]:
        """Rises with each promotion."""
        return tier_code(self.tier), DIVISIONS[::-1].index(self.division)

    @property
    def points(self) -> int:
        """LP from the foot of Iron IV. The apex tiers share one scale."""
        tier, division = self.step
        divisions = min(len(DIVISIONS) * (tier - 1) + division, len(DIVISIONS) * len(DIVIDED_TIERS))
        return _LP_A_DIVISION * divisions + self.lp


class RankReading(NamedTuple):
    """A rank, and the first and last time in a row that Riot gave it."""

    rank: LeagueRank
    first_at: float
    last_at: float


class RankNews(NamedTuple):
    """Where a game left a player."""

    rank: LeagueRank
    lp_change: int | None = None  # None unless it is this game's alone
    promoted: bool = False
    just_placed: bool = False
    streak: int = 0  # wins in a row, at the least


class Climb(NamedTuple):
    lp: int
    rank: LeagueRank
    promoted: bool


def news_of(
    readings: Sequence[RankReading], started_at: float, ended_at: float, won: bool
) -> RankNews | None:
    """Ties a change to the game only if the rank was read during it and soon after it.

    Nobody dodges while playing, so nothing but the game lies between those two readings.
    """
    over_at = ended_at - _CLOCKS_DIFFER_BY_SECONDS
    for count, (during, after) in enumerate(pairwise(readings), 2):
        soon_after = over_at <= after.first_at <= ended_at + READ_WITHIN_SECONDS
        if during.first_at < over_at and during.last_at >= started_at and soon_after:
            old, new = during.rank, after.rank
            if new.is_placed and not old.is_placed:
                return RankNews(new, just_placed=True)
            if _is_one_game(old, new, won):
                promoted = won and new.step > old.step
                return RankNews(
                    new, new.points - old.points, promoted, False, _streak(readings[:count])
                )
    since = (reading.rank for reading in reversed(readings) if reading.last_at >= started_at)
    return RankNews(rank) if (rank := next(since, LeagueRank())).is_placed else None


def is_awaited(readings: Sequence[RankReading], ended_at: float) -> bool:
    """Says whether a later reading is likely to tell more about a game."""
    if not readings or readings[-1].last_at < ended_at:
        return True
    return readings[-1].rank.is_placed and readings[-1].first_at < ended_at


def climb_of(readings: Sequence[RankReading], start: float, end: float, games: int) -> Climb | None:
    """Gives the LP gained over the games between two times, or since a reset. A fall gives None."""
    at_start = [reading.rank for reading in readings if reading.first_at <= start][-1:]
    ranks = at_start + [reading.rank for reading in readings if start < reading.first_at <= end]
    season = _this_season(ranks)
    if not season:
        return None
    # After downtime, the reading at the start can be from before other games.
    first, last = (
        next(rank for rank in season if rank.games >= season[-1].games - games),
        season[-1],
    )
    gained = last.points - first.points
    return Climb(gained, last, last.step > first.step) if gained > 0 else None


def _is_one_game(old: LeagueRank, new: LeagueRank, won: bool) -> bool:
    counted = (new.wins - old.wins, new.losses - old.losses) == (won, not won)
    return counted and old.is_placed and new.is_placed and (new.points > old.points) == won


def _streak(readings: Sequence[RankReading]) -> int:
    """Goes by Riot's own counts, so that a loss that the bot never saw still ends it."""
    season = _this_season([reading.rank for reading in readings])
    return season[-1].wins - next(rank.wins for rank in season if rank.losses == season[-1].losses)


def _this_season(ranks: Sequence[LeagueRank]) -> list[LeagueRank]:
    """Keeps the ranks since the player was last unplaced, or their count of games fell."""
    placed = list(takewhile(lambda rank: rank.is_placed, reversed(ranks)))[::-1]
    resets = (n for n, (old, new) in enumerate(pairwise(placed), 1) if new.games < old.games)
    return placed[max(resets, default=0) :]
