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

CHECKS = {
    "settings": "Settings",
    "discord": "Discord",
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
    "riot_ranks": "Riot ranks (the feed)",
    "riot_mastery": "Riot mastery (draft advice)",
    "riot_live_game": "Riot live games (/live)",
    "riot_ladder": "Riot ladder (the collector)",
    "riot_top_ladder": "Riot top ladder (the collector)",
    "riot_clash": "Riot Clash (optional)",
    "riot_tft": "Riot TFT (optional)",
    "story": "Story",
    "ddragon": "Data Dragon",
    "clock": "Clock",
    "disk": "Disk",
    "database": "Database",
}
_WORDS = {Grade.OK: "ok", Grade.NOTE: "note", Grade.FAILED: "FAIL"}
_MARKS = {Grade.OK: "✅", Grade.NOTE: "ℹ️", Grade.FAILED: "❌"}


def in_order(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: list(CHECKS).index(finding.check))


def report(findings: Sequence[Finding]) -> str:
    system = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    lines = [
        f"{_WORDS[each.grade]:<5} {CHECKS[each.check]}: {explain(each.why)}"
        for each in in_order(findings)
    ]
    heading = f"riftstory {version('riftstory')}, {system}"
    return "\n".join([heading, "", *lines, "", f"{verdict(findings)} {SAFE_TO_SHARE}"])


def verdict(findings: Sequence[Finding]) -> str:
    failed = sum(each.grade is Grade.FAILED for each in findings)
    return f"Checks that failed: {failed}." if failed else "No check failed."


def summary(findings: Sequence[Finding]) -> list[str]:
    """For Discord: failures, then notes, then in one line whatever works."""
    ordered = in_order(findings)
    lines = [
        f"{_MARKS[grade]} **{CHECKS[each.check]}:** {explain(each.why)}"
        for grade in (Grade.FAILED, Grade.NOTE)
        for each in ordered
        if each.grade is grade
    ]
    if working := [CHECKS[each.check].split(" (")[0] for each in ordered if each.grade is Grade.OK]:
        lines.append(f"{_MARKS[Grade.OK]} {listed(working)}.")
    return lines
