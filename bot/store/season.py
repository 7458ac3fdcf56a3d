"""What collected games show of the season: which patch is live, and whether the rules still fit."""

import sqlite3
from pathlib import Path

from bot.runtime.clock import DAY
from bot.store.database import Store, read_if_stored, set_note
from bot.store.records import unpacked
from models.league.patch import UNKNOWN_PATCH, Patch, is_years_away, patch_at, patch_of_version
from models.records.game import Game
from models.winchance.leads import Shown
from models.winchance.rule_check import RuleCheck

_RULES = "rules"
_DAYS_TRUSTED = 3  # with no games for longer, a patch may have come unseen
# Of one day's games. Fewer may be damaged ones.
_GAMES_TO_SHOW_A_PATCH, _SHARE_TO_SHOW_A_PATCH = 20, 0.05


class SeasonStore(Store):
    async def live_patch(self, now: float) -> Patch:
        """Give the newest patch in recent collected games, or failing those, go by the calendar."""
        rows = await self.db.all(
            "SELECT patch, day FROM ("
            " SELECT *, sum(records) OVER (PARTITION BY day) AS that_day FROM collected_days"
            " WHERE kind = ?1 AND day BETWEEN ?2 - 30 AND ?2)"
            " WHERE records >= max(?3, ?4 * that_day)",
            (Game.kind, int(now // DAY), _GAMES_TO_SHOW_A_PATCH, _SHARE_TO_SHOW_A_PATCH),
        )
        seen = ((patch_of_version(patch), day) for patch, day in rows)
        possible = ((patch, day) for patch, day in seen if not is_years_away(patch, now))
        patch, day = max(possible, default=(UNKNOWN_PATCH, 0))
        is_recent = patch != UNKNOWN_PATCH and now // DAY - day <= _DAYS_TRUSTED
        return patch if is_recent else max(patch, patch_at(now))

    async def rule_check(self) -> RuleCheck | None:
        return await self.db.notes.get(_RULES, RuleCheck)

    async def shown(self, patch: Patch = UNKNOWN_PATCH) -> Shown:
        """Give the leads beyond the rules table that games show, unless `patch` is long past."""
        check = await self.rule_check()
        if check and (patch == UNKNOWN_PATCH or patch.season >= check.patch.season):
            return check.shown
        return {}


async def live_patch_at(database_path: Path, now: float) -> Patch:
    """Read `live_patch` without creating a database."""
    return await read_if_stored(
        database_path, lambda db: SeasonStore(db).live_patch(now), patch_at(now)
    )


async def shown_at(database_path: Path, patch: Patch) -> Shown:
    """Read `shown` without creating a database."""
    return await read_if_stored(database_path, lambda db: SeasonStore(db).shown(patch), {})


def newest_believable_patch(connection: sqlite3.Connection, now: float) -> Patch:
    """Give the patch after the calendar's, which is an estimate, or a later one with many games."""
    sql = "SELECT patch FROM record_counts GROUP BY patch HAVING sum(records) >= ?"
    shown = (
        patch_of_version(text) for (text,) in connection.execute(sql, (_GAMES_TO_SHOW_A_PATCH,))
    )
    next_by_date = Patch.from_ordinal(patch_at(now).ordinal + 1)
    return max([next_by_date, *(patch for patch in shown if not is_years_away(patch, now))])


def latest_timelines(connection: sqlite3.Connection, most: int) -> list[Game]:
    """Read the games with timelines that were collected last."""
    rows = connection.execute(
        "SELECT data FROM records WHERE origin = 'collected' AND kind = 'game' AND (detail > 1) = 1"
        " ORDER BY stored_at DESC LIMIT ?",
        (most,),
    )
    return [game for (data,) in rows if (game := unpacked(Game, data))]


def save_rule_check(connection: sqlite3.Connection, check: RuleCheck) -> None:
    set_note(connection, _RULES, check)
