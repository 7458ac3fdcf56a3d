import asyncio
import json
import os
import sys
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.jobs import nightly
from bot.jobs.nightly import night_after
from bot.jobs.scheduler import run_jobs
from bot.startup import background
from bot.store.locks import refit_lock
from bot.store.refits import last_night, last_outcome
from bot.text.reasons import SENTENCES, explain
from models.catalogue import RECIPES
from tests.support.disk import fill_disk
from tests.support.upkeep import running

DAY = 86_400


@pytest.fixture
def stand_in(monkeypatch):
    """Puts a script in the refit's place."""
    return lambda script: monkeypatch.setattr(nightly, "COMMAND", (sys.executable, "-c", script))


@pytest.fixture
def runs(stand_in, tmp_path):
    marks = tmp_path / "marks"
    marks.touch()
    stand_in(f"open({str(marks)!r}, 'a').write('.')")
    return lambda: len(marks.read_text())


async def until_after_the_night(clock):
    await clock.run_for(night_after(clock.now()) - clock.now() + 600)


@given(st.floats(1e9, 2e9))
def test_the_next_night_is_at_four_within_about_a_day(now):
    assert 0 < night_after(now) - now <= DAY + 3600
    assert datetime.fromtimestamp(night_after(now)).strftime("%H:%M") == "04:00"


async def test_the_real_refit_records_every_models_outcome(app, clock):
    async with running(run_jobs(app.clock, *background.nightly_refit(app))):
        await until_after_the_night(clock)
    assert (await last_night(app.db)).errors == []
    for name in RECIPES:
        assert "too few" in explain((await last_outcome(app.db, name)).why)


async def test_the_real_refits_error_is_kept_as_a_reason(app, clock):
    with refit_lock(app.settings.data_dir):
        async with running(run_jobs(clock, *background.nightly_refit(app))):
            await until_after_the_night(clock)
    first, *_ = (await last_night(app.db)).errors
    assert first.code in SENTENCES.keys() - {"verbatim"}
    assert "A refit is running" in explain(first)


async def test_it_runs_once_a_night_however_often_the_bot_starts(app, clock, runs):
    for _ in range(9):
        async with running(run_jobs(app.clock, *background.nightly_refit(app))):
            await clock.run_for(DAY / 3)
    assert runs() == 3


async def test_a_full_disk_does_not_repeat_the_night(app, clock, runs, monkeypatch):
    async with running(run_jobs(app.clock, *background.nightly_refit(app))):
        await clock.run_for(1)
        with monkeypatch.context() as while_full:
            fill_disk(app.db, while_full)
            await until_after_the_night(clock)
            await clock.run_for(4 * 3600)
        await clock.run_for(600)
    assert runs() == 1
    assert (await last_night(app.db)).ran_at


async def test_missed_nights_are_made_up_once(app, clock, runs):
    async with running(run_jobs(app.clock, *background.nightly_refit(app))):
        await clock.run_for(1)
    await until_after_the_night(clock)
    await clock.run_for(5 * DAY)
    async with running(run_jobs(app.clock, *background.nightly_refit(app))):
        await clock.run_for(3600)
    assert runs() == 1


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("import os; print('{\"mod', end='', flush=True); os._exit(9)", "status 9"),
        ('print(\'{"reason": {"code": "database_at_cap"}}\'); exit(1)', "at its cap"),
    ],
)
async def test_a_failure_is_kept_until_the_next_night(app, clock, stand_in, script, error):
    stand_in(script)
    async with running(run_jobs(app.clock, *background.nightly_refit(app))):
        await until_after_the_night(clock)
        assert error in explain((await last_night(app.db)).errors[0])
        stand_in("")
        await until_after_the_night(clock)
    assert (await last_night(app.db)).errors == []


@pytest.mark.skipif(sys.platform == "win32", reason="asks about POSIX processes")
async def test_the_process_is_lowly_has_no_secrets_and_ends_with_the_bot(
    app, clock, stand_in, tmp_path, monkeypatch
):
    monkeypatch.setenv("RIFTSTORY_DISCORD_TOKEN", "a-secret")
    monkeypatch.setenv("riftstory_riot_key", "a-secret")
    report = tmp_path / "report"
    stand_in(
        f"import json, os, time; report = open({str(report)!r}, 'w');"
        "print(json.dumps([os.getpid(), dict(os.environ)]), file=report, flush=True);"
        "time.sleep(60)"
    )
    async with (
        running(run_jobs(app.clock, *background.nightly_refit(app)), until_after_the_night(clock)),
        asyncio.timeout(30),
    ):
        while not (report.exists() and report.read_text().endswith("\n")):
            await asyncio.sleep(0.01)
        pid, environment = json.loads(report.read_text())
        assert os.getpriority(os.PRIO_PROCESS, pid) == 19
    assert "a-secret" not in environment.values()
    assert environment["RIFTSTORY_DATA_DIR"] == str(app.settings.data_dir)
    with pytest.raises(ProcessLookupError):
        os.getpriority(os.PRIO_PROCESS, pid)
    assert (await last_night(app.db)).next_at <= clock.now()


@pytest.mark.skipif(sys.platform == "win32", reason="asks about POSIX processes")
async def test_a_restores_process_ends_with_the_bot_too(tmp_path, monkeypatch):
    report = tmp_path / "report"
    script = f"import os, time; os.symlink(str(os.getpid()), {str(report)!r}); time.sleep(60)"
    monkeypatch.setattr(nightly, "_RIFTSTORY", (sys.executable, "-c", script))
    async with running(nightly.restore("draft", tmp_path)), asyncio.timeout(30):
        while not report.is_symlink():
            await asyncio.sleep(0.01)
    with pytest.raises(ProcessLookupError):
        os.getpriority(os.PRIO_PROCESS, int(report.readlink().name))
