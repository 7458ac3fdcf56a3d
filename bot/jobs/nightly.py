"""Runs `riftstory refit` once a night, and `restore` on request, in a process of its own."""

import asyncio
import logging
import os
import subprocess
import sys
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

import bot
from bot.jobs.scheduler import Job
from bot.runtime.clock import Clock
from bot.runtime.settings import PREFIX
from bot.store.connection import DiskFullError
from bot.store.database import Database
from bot.store.refits import Night, last_night, save_night
from models.errors import ExplainedError, Reason, because

log = logging.getLogger(__name__)

_RIFTSTORY = (sys.executable, "-m", "bot.cli")
COMMAND = (*_RIFTSTORY, "refit", "--json")

_HOUR = 4  # in the machine's own time zone
# Frequent checks notice a machine that was asleep, and keep a missed night clear of start-up.
_CHECK_SECONDS = 300
_MOST_SECONDS = 6 * 3600
_LOWEST_PRIORITY = 19


class _Line(msgspec.Struct):
    reason: Reason | None = None


@dataclass
class NightlyRefit:
    """A night that was missed, or cut short by a shutdown, is made up soon after the next start."""

    db: Database
    data_dir: Path
    clock: Clock
    _unsaved: Night | None = None  # so that a full disk does not have the same night run again

    @property
    def jobs(self) -> list[Job]:
        return [
            Job(self._plan, every=_CHECK_SECONDS),
            Job(self._refit_if_due, every=_CHECK_SECONDS, first_after=_CHECK_SECONDS),
        ]

    async def _plan(self) -> None:
        night, next_at = await last_night(self.db), night_after(self.clock.now())
        # A night further off than the next was planned before the clock was set back.
        if night is None or night.next_at > next_at:
            with suppress(DiskFullError):
                await save_night(self.db, Night(next_at))

    async def _refit_if_due(self) -> None:
        night = self._unsaved or await last_night(self.db)
        if night and night.next_at <= self.clock.now():
            errors = await _refit(self.data_dir)
            now = self.clock.now()
            self._unsaved = Night(night_after(now), now, errors)
        if self._unsaved:
            with suppress(DiskFullError):
                await save_night(self.db, self._unsaved)
                self._unsaved = None


def night_after(now: float) -> float:
    today = datetime.fromtimestamp(now).replace(hour=_HOUR, minute=0, second=0, microsecond=0)
    return (today if today.timestamp() > now else today + timedelta(days=1)).timestamp()


async def _refit(data_dir: Path) -> list[Reason]:
    """Run the process, which records each model's outcome, and return what went wrong."""
    try:
        async with _running(COMMAND, data_dir) as process, asyncio.timeout(_MOST_SECONDS):
            printed, logged = await process.communicate()
    except TimeoutError:
        return [because("nightly_timed_out", hours=_MOST_SECONDS // 3600)]
    log.info("The nightly refit ended:\n%s", printed.decode(errors="replace").strip())
    lines = msgspec.json.Decoder(_Line).decode_lines(printed[: printed.rfind(b"\n") + 1])
    errors = [line.reason for line in lines if line.reason]
    if process.returncode:
        log.error("The nightly refit failed:\n%s", logged.decode(errors="replace").strip())
    if process.returncode and not errors:
        return [because("nightly_crashed", status=process.returncode)]
    return errors


async def restore(model: str, data_dir: Path) -> None:
    """Run `riftstory restore`, which reads every stored game, in a process of its own too."""
    async with _running((*_RIFTSTORY, "restore", model, "--json"), data_dir) as process:
        printed, logged = await process.communicate()
    if not printed:
        raise RuntimeError(logged.decode(errors="replace"))
    if reason := msgspec.json.decode(printed, type=_Line).reason:
        raise ExplainedError.of(reason)


@asynccontextmanager
async def _running(command: Sequence[str], data_dir: Path) -> AsyncIterator[Process]:
    """Start a process of the lowest priority, which never outlives the block."""
    process = await asyncio.create_subprocess_exec(
        *command,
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
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def _environment(data_dir: Path) -> dict[str, str]:
    without_secrets = {k: v for k, v in os.environ.items() if not k.upper().startswith(PREFIX)}
    return without_secrets | {f"{PREFIX}DATA_DIR": str(data_dir.absolute())}
