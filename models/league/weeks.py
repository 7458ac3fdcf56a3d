"""A time that comes round each week on somebody's wall clock."""

from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

# Where most of each platform's players live.
_ZONES = {
    "EUW1": "Europe/Paris",
    "EUN1": "Europe/Warsaw",
    "NA1": "America/New_York",
    "KR": "Asia/Seoul",
    "BR1": "America/Sao_Paulo",
    "LA1": "America/Mexico_City",
    "LA2": "America/Argentina/Buenos_Aires",
    "JP1": "Asia/Tokyo",
    "OC1": "Australia/Sydney",
    "TR1": "Europe/Istanbul",
    "RU": "Europe/Moscow",
    "ME1": "Asia/Riyadh",
    "SG2": "Asia/Singapore",
    "TW2": "Asia/Taipei",
    "VN2": "Asia/Ho_Chi_Minh",
}
USUAL_ZONES = tuple(_ZONES.values())


def zone_of(platform: str | None) -> str:
    return _ZONES.get(platform or "", "UTC")


class Weekly(NamedTuple):
    day: int  # 0 is Monday
    hour: int
    zone: str

    def latest(self, now: float, weeks_on: int = 0) -> datetime:
        """Gives its last time up to `now`, or the one some weeks after that.

        An hour that daylight saving repeats is taken the first time, and one that it skips is
        taken an hour later.
        """
        local = datetime.fromtimestamp(now, ZoneInfo(self.zone))
        that_day = local - timedelta(days=(local.weekday() - self.day) % 7)
        at = that_day.replace(hour=self.hour, minute=0, second=0, microsecond=0, fold=0)
        return at + timedelta(weeks=weeks_on - (at.timestamp() > now))
