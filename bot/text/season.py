"""What is said of a model's age, and of rules that a new season has changed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.text.formats import MODEL_TITLES, listed, time_span
from bot.text.reasons import explain
from models.league.patch import PATCHES_A_SEASON
from models.learning.age import Age

if TYPE_CHECKING:  # it imports the keys and stores, which `riftstory draft` does without
    from bot.services.status import Status

_PATCHES_A_MONTH = PATCHES_A_SEASON / 12
_COLLECTED_FOR = ("draft", "winchance", "boxscore")  # TFT needs a key's access, and pro an import
_IDLE_SECONDS = 2 * 86_400


def how_old(age: Age) -> str:
    """Say it as a player would."""
    known = age.known.public_name
    if not age.patches:
        return f"up to date with patch {known}"
    if age.patches == 1:
        return f"one patch behind (last learned {known})"
    if age.patches < 2 * _PATCHES_A_MONTH:
        return f"{age.patches} patches behind (last learned {known})"
    months = age.patches / _PATCHES_A_MONTH
    return f"about {months:.0f} months behind (last learned patch {known})"


def progress(status: Status) -> Iterator[str]:
    a_day, today = status.collector.games_a_day, status.collector.games_today
    if a_day:
        yield f"It collects {a_day:,} games a day: {today:,} so far today."
    elif today:
        yield f"It has collected {today:,} games so far today."
    if stored := status.patch.stored:
        yield (
            f"This patch, {status.patch.name}: {stored:,} games stored, and "
            f"{status.patch.learned:,} in the draft model."
        )


def staleness(status: Status) -> Iterator[str]:
    """Speak only of what the admin can mend, and not before the install's first night."""
    stale = [MODEL_TITLES[name] for name in _COLLECTED_FOR if status.models[name].stale]
    collector = status.collector
    if not (stale and status.nightly and status.nightly.ran_at):
        return
    opening = f"Out-of-date models: {listed(stale)}."
    idle = status.at - (collector.last_collected_at or status.at)
    if not collector.on:
        yield f"{opening} They catch up within days once /admin collector is switched on."
    elif collector.obstacle:
        yield f"{opening} They cannot catch up while the collector is paused."
    elif idle > _IDLE_SECONDS:
        yield (
            f"{opening} The collector has stored nothing for {time_span(idle)}. "
            "It works only while the bot runs; if that is not the cause, see the log."
        )


def changed_rules(status: Status) -> Iterator[str]:
    if not (check := status.rules):
        return
    patch = check.patch.public_name
    if check.implausible:
        yield (
            f"{check.implausible:,} of {check.games:,} collected games of patch {patch} look "
            "impossible to this version, so the models leave them out. The game has probably "
            "changed: upgrade riftstory, or report this if there is no newer version."
        )
    if check.misfits:
        yield (
            f"Patch {patch} has rules that this version lacks: "
            f"{'; '.join(map(explain, check.misfits))}. Commands keep working and the models keep "
            "learning, but a story may misjudge those plays. Upgrade riftstory when a newer "
            "version is out."
        )
