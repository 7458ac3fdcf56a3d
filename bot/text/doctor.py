"""Doctor's report, the same in Discord and the terminal."""

import platform
from collections.abc import Sequence
from importlib.metadata import version

from bot.services.doctor.findings import Finding, Grade
from bot.text.formats import listed
from bot.text.reasons import explain

FILE_NAME = "riftstory-doctor.txt"
ONLY_THIS_SERVER = "Only this server was checked. The bot's owner can check the rest."
REST_IN_THE_FILE = "… The attached report has the rest."
SAFE_TO_SHARE = "This report holds no token, key or name, so it is safe to share."

_CHECKS = {
    "settings": "Settings",
    "discord": "Discord",
    "gateway": "Discord live connection",
    "discord_calls": "Discord calls",
    "application": "Discord application",
    "channels": "Channel permissions",
    "webhooks": "Following a client",
    "riot_key": "Riot key",
    "riot_account": "Riot accounts",
    "riot_region": "Riot regions",
    "riot_match_ids": "Riot match history",
    "riot_match": "Riot matches",
    "riot_timeline": "Riot timelines",
    "riot_players": "Riot players",
    "riot_ranks": "Riot ranks",
    "riot_mastery": "Riot mastery",
    "riot_live_game": "Riot live games",
    "riot_ladder": "Riot ladder",
    "riot_top_ladder": "Riot top ladder",
    "riot_status": "Riot status",
    "riot_clash": "Riot Clash",
    "riot_tft": "Riot TFT",
    "riot_tft_status": "Riot TFT status",
    "story": "Story",
    "ddragon": "Data Dragon",
    "clock": "Clock",
    "disk": "Disk",
    "database": "Database",
}
# Said beside a check that only part of the bot needs.
_USES = {
    "riot_ranks": "the feed",
    "riot_mastery": "draft advice",
    "riot_live_game": "/live",
    "riot_ladder": "the collector",
    "riot_top_ladder": "the collector",
    "riot_status": "entering a key",
    "riot_tft_status": "entering a key",
    "riot_clash": "optional",
    "riot_tft": "optional",
}
_WORDS = {Grade.OK: "ok", Grade.NOTE: "note", Grade.FAILED: "FAIL"}
_MARKS = {Grade.OK: "✅", Grade.NOTE: "ℹ️", Grade.FAILED: "❌"}


def in_order(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: list(_CHECKS).index(finding.check))


def report(findings: Sequence[Finding]) -> str:
    system = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    lines = [
        f"{_WORDS[each.grade]:<5} {_title(each.check)}: {explain(each.why)}"
        for each in in_order(findings)
    ]
    heading = f"riftstory {version('riftstory')}, {system}"
    return "\n".join([heading, "", *lines, "", f"{verdict(findings)} {SAFE_TO_SHARE}"])


def verdict(findings: Sequence[Finding]) -> str:
    failed = sum(each.grade is Grade.FAILED for each in findings)
    return f"Checks that failed: {failed}." if failed else "No check failed."


def summary(findings: Sequence[Finding]) -> list[str]:
    """List for Discord the failures, then the notes, then in one line whatever works."""
    ordered = in_order(findings)
    lines = [
        f"{_MARKS[grade]} **{_title(each.check)}:** {explain(each.why)}"
        for grade in (Grade.FAILED, Grade.NOTE)
        for each in ordered
        if each.grade is grade
    ]
    if working := [_CHECKS[each.check] for each in ordered if each.grade is Grade.OK]:
        lines.append(f"{_MARKS[Grade.OK]} {listed(working)}.")
    return lines


def _title(check: str) -> str:
    return f"{_CHECKS[check]} ({_USES[check]})" if check in _USES else _CHECKS[check]
