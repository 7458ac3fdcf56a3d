"""A time that comes round each week on somebody's wall clock."""

from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo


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
