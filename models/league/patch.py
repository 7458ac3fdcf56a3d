"""Patches, numbered by season: 16.4 is what players call 26.4. Riot may write either."""

import re
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from models.errors import ExplainedError

_VERSION = re.compile(r"v?(\d{1,2})[.,](?:s1\.)?(\d{1,2})(?:\.[\d.]*)?", re.IGNORECASE)
_FIRST_SEASON_NAMED_BY_YEAR = 15
_FIRST_YEAR_NAME = 25
_MOST_PATCHES_A_SEASON = 27  # one a fortnight
PATCHES_A_SEASON = 24
YEAR_OF_SEASON_ZERO = 2010


class Patch(NamedTuple):
    season: int
    number: int

    def __str__(self) -> str:
        return f"{self.season}.{self.number}"

    @property
    def public_name(self) -> str:
        named_by_year = _FIRST_SEASON_NAMED_BY_YEAR <= self.season < _FIRST_YEAR_NAME
        return f"{self.season + 10 * named_by_year}.{self.number}"

    def by_season(self) -> "Patch":
        """Turn 27.1 into 17.1, so that it sorts, ages and picks its rules alike by either name."""
        return Patch(self.season - 10, self.number) if self.season >= _FIRST_YEAR_NAME else self

    @property
    def ordinal(self) -> int:
        """Counts patches across seasons, so a difference is an age. Zero is an unknown patch."""
        return self.season * PATCHES_A_SEASON + min(self.number, PATCHES_A_SEASON)

    @classmethod
    def from_ordinal(cls, ordinal: int) -> "Patch":
        season, index = divmod(int(ordinal) - 1, PATCHES_A_SEASON)
        return cls(season, index + 1) if ordinal else UNKNOWN_PATCH


UNKNOWN_PATCH = Patch(0, 0)


class UnreadablePatchError(ExplainedError):
    """The text is not a patch."""


def patch_of_version(version: str) -> Patch:
    """Read the patch of a gameVersion such as 16.4.748.682 or 26.4.748.682."""
    found = _VERSION.fullmatch(version.strip())
    return Patch(int(found[1]), int(found[2])).by_season() if found else UNKNOWN_PATCH


@lru_cache(maxsize=512)
def parse_patch(text: str) -> Patch:
    """Read a patch as a person or a table writes it: 16.4, 16.04 or 26.4."""
    season, number = patch_of_version(text)
    if not season or not 1 <= number <= _MOST_PATCHES_A_SEASON:
        raise UnreadablePatchError("not_a_patch", text=text[:20])
    return Patch(season, number)


def patch_at(epoch_seconds: float) -> Patch:
    """Estimate the patch: seasons open around 8 January, and patches last about 15 days."""
    day = datetime.fromtimestamp(epoch_seconds - 7 * 86_400, UTC).timetuple()
    return Patch(day.tm_year - YEAR_OF_SEASON_ZERO, min(1 + day.tm_yday // 15, PATCHES_A_SEASON))


def is_years_away(patch: Patch, now: float) -> bool:
    """Say whether a patch is of a season that will not have opened a year from now."""
    return patch.season > patch_at(now).season + 1
