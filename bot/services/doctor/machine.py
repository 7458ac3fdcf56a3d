"""Checks the computer that the bot runs on: its settings, clock, disk and database."""

import asyncio
import shutil
import tempfile
from pathlib import Path

from bot.runtime.settings import PREFIX, Settings
from bot.services.collecting import Collecting
from bot.services.doctor.findings import Finding, Grade, failure
from bot.store.connection import try_database
from models.errors import ExplainedError, because

MOST_SKEW_SECONDS = 60  # the feed allows for twice this

_READING_SECONDS = 5
_ADDRESSES = ("riot_url", "discord_url", "ddragon_url")


def check_settings(settings: Settings) -> Finding:
    changed = [name for name in _ADDRESSES if getattr(settings, name) != getattr(Settings, name)]
    if not changed:
        return Finding("settings", Grade.OK, because("doctor_settings_read"))
    names = [PREFIX + name.upper() for name in changed]
    return Finding("settings", Grade.NOTE, because("doctor_addresses_changed", names=names))


def check_clock(seconds_ahead: float | None) -> Finding:
    if seconds_ahead is None:
        return Finding("clock", Grade.NOTE, because("doctor_clock_unknown"))
    if abs(seconds_ahead) <= MOST_SKEW_SECONDS:
        return Finding("clock", Grade.OK, because("doctor_clock_right"))
    code = "doctor_clock_fast" if seconds_ahead > 0 else "doctor_clock_slow"
    return failure("clock", because(code, minutes=round(abs(seconds_ahead) / 60)))


async def check_disk(folder: Path, collecting: Collecting) -> Finding:
    try:
        free = await asyncio.to_thread(_try_folder, folder)
    except OSError as error:
        return failure("disk", because("doctor_folder_closed", cause=error.strerror))
    if trouble := await collecting.disk_trouble():
        return Finding("disk", Grade.NOTE if trouble.code == "disk_low" else Grade.FAILED, trouble)
    return Finding("disk", Grade.OK, because("doctor_disk_free", gb=free / 1e9))


def _try_folder(folder: Path) -> int:
    """Write a file there, and count the bytes that are free."""
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        file.write(b"trial")
    return shutil.disk_usage(folder).free


async def check_database(path: Path) -> Finding:
    try:
        whole = await asyncio.to_thread(try_database, path, _READING_SECONDS)
    except ExplainedError as error:
        return failure("database", error.reason)
    code = "doctor_database_sound" if whole else "doctor_database_partly_read"
    return Finding("database", Grade.OK, because(code))
