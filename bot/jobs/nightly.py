"""Runs `riftstory refit` once a night, in a process of its own."""

import asyncio
import logging
import os
import subprocess
import sys
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

import bot
from bot.runtime.settings import PREFIX
from bot.startup.app import App
from bot.store.nights import Night, last_night, save_night

log = logging.getLogger(__name__)

COMMAND = (sys.executable, "-m", "bot.cli", "refit", "--json")

_HOUR = 4  # in the machine's own time zone
# Short naps also notice a machine that was asleep, and keep a missed night clear of start-up.
_NAP_SECONDS = 300
_MOST_SECONDS = 6 * 3600
_LOWEST_PRIORITY = 19


class _Line(msgspec.Struct):
    error: str | None = None


async def refit_nightly(app: App) -> None:
    """A night that was missed, or cut short by a shutdown, is made up soon after the next start."""
    clock = app.clock
    night = await last_night(app.db)
    while True:
        # A night further off than the next was planned before the clock was set back.
        if night is None or night.next_at > night_after(clock.now()):
            night = Night(night_after(clock.now()))
            await save_night(app.db, night)
        await clock.sleep(_NAP_SECONDS)
        if night.next_at <= clock.now():
            errors = await _refit(app.settings.data_dir)
            night = Night(night_after(clock.now()), clock.now(), errors)
            await save_night(app.db, night)


def night_after(now: float) -> float:
    today = datetime.fromtimestamp(now).replace(hour=_HOUR, minute=0, second=0, microsecond=0)
    return (today if today.timestamp() > now else today + timedelta(days=1)).timestamp()


async def _refit(data_dir: Path) -> list[str]:
    """Returns what went wrong. The process records each model's outcome itself."""
    process = await _start(data_dir)
    try:
        async with asyncio.timeout(_MOST_SECONDS):
            printed, logged = await process.communicate()
    except TimeoutError:
        return [f"It was stopped after {_MOST_SECONDS // 3600} hours."]
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    log.info("The nightly refit ended:\n%s", printed.decode(errors="replace").strip())
    lines = msgspec.json.Decoder(_Line).decode_lines(printed[: printed.rfind(b"\n") + 1])
    errors = [line.error for line in lines if line.error]
    if process.returncode and not errors:
        log.error("The nightly refit failed:\n%s", logged.decode(errors="replace").strip())
        return [f"It ended with status {process.returncode}; the bot's log has the cause."]
    return errors


async def _start(data_dir: Path) -> asyncio.subprocess.Process:
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        env=_environment(data_dir),
        # `-m` looks in the current folder first, and "bot" is a common name.
        cwd=Path(bot.__file__).parents[1],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        process_group=0,  # so that Ctrl+C reaches the bot alone, and is not taken for a failure
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
    return process


def _environment(data_dir: Path) -> dict[str, str]:
    without_secrets = {k: v for k, v in os.environ.items() if not k.upper().startswith(PREFIX)}
    return without_secrets | {f"{PREFIX}DATA_DIR": str(data_dir.absolute())}
