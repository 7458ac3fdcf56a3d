import asyncio
import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import discord
import pytest

from bot.riot import budget
from bot.runtime.clock import Clock
from bot.runtime.settings import load_settings
from bot.services.doctor import riot as riot_checks
from bot.services.doctor.findings import Grade
from bot.startup import discord_checks, lifetime
from bot.startup.app import open_app
from bot.startup.doctor import examine_installation
from bot.text.doctor import report
from models.errors import ExplainedError
from tests.support.broken_hosts import CAUSES, broken_host
from tests.support.ddragon import serving
from tests.support.members import finish_game
from tests.support.processes import riftstory
from tests.support.riot_server import PRODUCTION

ENDPOINTS = {
    "account": "riot_key",
    "account_by_puuid": "riot_account",
    "match_ids": "riot_match_ids",
    "match": "riot_match",
    "timeline": "riot_timeline",
    "ladder_page": "riot_ladder",
    "apex_league": "riot_top_ladder",
    "ranks": "riot_ranks",
    "mastery": "riot_mastery",
    "active_game": "riot_live_game",
}
RIOT_FAULTS = {
    400: "net_bad_request",
    500: "net_server_error",
    503: "net_server_error",
    "html": "net_web_page",
    "redirect": "net_web_page",
    "cut-off": "net_garbled",
    "dropped": "net_dropped",
    "hang": "net_timeout",
    **dict.fromkeys(("application", "method", "service", "server", "bare"), "net_throttled"),
}


@pytest.fixture
async def world(riot, loopback, monkeypatch):
    """A sound installation, where Riot knows one ranked player and their game."""
    riot.app_limits = PRODUCTION
    puuid = riot.add_player("Zelda", "HYR")
    riot.add_to_ladder([puuid], "GOLD")
    match_id = finish_game(riot, {0: puuid})
    pages = {
        "/api/versions.json": b'["16.24.1"]',
        "/cdn/16.24.1/data/en_US/champion.json": b'{"data": {}}',
        "/cdn/16.24.1/img/champion/Annie.png": b"\x89PNG",
    }
    monkeypatch.setattr(budget, "_UNLEARNED_GAP_SECONDS", 0)

    def configure(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"RIFTSTORY_{name.upper()}", str(value))

    def be_impatient(seconds=1.0):
        for module in (riot_checks, discord_checks):
            monkeypatch.setattr(module, "PATIENCE_SECONDS", seconds)

    async with serving(pages) as ddragon:
        configure(riot_url=riot.url, riot_key=riot.key, ddragon_url=ddragon.url)
        configure(discord_url=loopback.url, discord_token=loopback.token)
        yield SimpleNamespace(
            configure=configure,
            be_impatient=be_impatient,
            pages=pages,
            puuid=puuid,
            match_id=match_id,
        )


async def causes(grade=Grade.FAILED):
    return {f.check: f.why.code for f in await examine_installation() if f.grade is grade}


async def test_a_sound_installation_passes_and_its_report_names_nobody(
    world, riot, loopback, tmp_path
):
    findings = await examine_installation()
    notes = {each.check for each in findings if each.grade is not Grade.OK}
    assert notes == {"settings", "application"}
    assert {"story", "clock", *ENDPOINTS.values()} < {each.check for each in findings}
    text = report(findings)
    assert "No check failed" in text
    private = ("Zelda", world.puuid, world.match_id, riot.key, loopback.token, str(tmp_path))
    assert not [each for each in private if each in text]
    assert not any(b"Zelda" in path.read_bytes() for path in (tmp_path / "data").iterdir())
    assert (riot.count("unknown"), riot.overruns) == (0, 0)
    assert not {"identify", "sync"} & set(loopback.calls)


@pytest.mark.parametrize(("fault", "cause"), CAUSES.items())
async def test_it_names_what_is_wrong_on_the_way_to_each_service(world, fault, cause):
    if fault == "silent":
        world.be_impatient()
    async with broken_host(fault) as url:
        world.configure(riot_url=url, discord_url=url, ddragon_url=url)
        assert await causes() == dict.fromkeys(("discord", "riot_key", "ddragon"), cause)


@pytest.mark.parametrize(
    ("endpoint", "fault"),
    [*(("timeline", fault) for fault in RIOT_FAULTS), *((each, 503) for each in ENDPOINTS)],
)
async def test_it_names_each_failure_of_riots(world, riot, endpoint, fault):
    if fault == "hang":
        world.be_impatient(2)
    riot.fail(fault, endpoint=endpoint, times=20, seconds=0)
    assert await causes() == {ENDPOINTS[endpoint]: RIOT_FAULTS[fault]}
    assert riot.count(endpoint) <= 2  # aiohttp tries a dropped connection again


@pytest.mark.parametrize("key", ["expired", "unknown"])
async def test_a_bad_key_is_named_and_not_used_again(world, riot, key):
    riot.expire_key() if key == "expired" else world.configure(riot_key="RGAPI-other")
    for _ in range(2):
        assert await causes() == {"riot_key": "key_rejected"}
    assert len(riot.calls) == 2


async def test_withheld_games_are_not_blamed_on_the_key(world, riot):
    riot.withheld.add(world.match_id)
    assert await causes() == dict.fromkeys(("riot_match", "riot_timeline"), "doctor_withheld")


async def test_no_access_to_tft_or_clash_is_a_note(world, riot):
    riot.add_key(riot.key, games=["lol"])
    riot.fail(503, endpoint="clash_players")
    notes = await causes(Grade.NOTE)
    assert (notes["riot_tft"], notes["riot_clash"]) == ("no_tft_access", "net_server_error")
    assert [call.status for call in riot.calls].count(403) == 1


@pytest.mark.parametrize("status", [403, 404])
async def test_a_riot_with_only_the_main_endpoints_passes(world, riot, status):
    for endpoint in ("ladder_page", "apex_league", "tft_ladder_page"):
        riot.fail(status, endpoint=endpoint)
    assert await causes() == {}


@pytest.mark.parametrize(
    ("handler", "status", "cause"),
    [
        ("login", 401, "token_rejected"),
        ("login", 403, "net_denied"),
        ("login", 429, "net_throttled"),
        ("login", 500, "net_server_error"),
        ("application", 503, "net_server_error"),
        ("application", None, "net_timeout"),
    ],
)
async def test_it_names_each_failure_of_discords(world, loopback, handler, status, cause):
    world.configure(riot_key="")
    world.be_impatient()
    loopback.fail(handler, status, times=5)
    assert (await causes())["discord"] == cause


@pytest.mark.parametrize(
    ("status", "grade", "cause"),
    [
        (403, Grade.FAILED, "discord_unreachable"),
        (404, Grade.NOTE, "discord_unreachable"),
        (503, Grade.FAILED, "net_server_error"),
        (None, Grade.FAILED, "net_timeout"),
    ],
)
async def test_a_live_connection_that_cannot_be_made_is_named(
    world, loopback, status, grade, cause
):
    world.configure(riot_key="")
    world.be_impatient()
    loopback.fail("gateway", status)
    assert (await causes(grade))["gateway"] == cause


async def test_a_bot_that_must_wait_for_a_session_is_named(world, loopback):
    loopback.sessions_left = 0
    [failed] = [each for each in await examine_installation() if each.grade is Grade.FAILED]
    assert "it waits 3,600 s before it connects" in report([failed])


async def test_a_count_of_sessions_that_discord_will_not_give_is_a_note(world, loopback):
    loopback.fail("sessions", 503)
    [gateway] = [each for each in await examine_installation() if each.check == "gateway"]
    assert gateway.grade is Grade.NOTE
    assert "how many more times it may today. Discord" in report([gateway])
    assert "error 503" in report([gateway])


async def test_it_does_not_disturb_a_running_bot_and_tells_what_discord_refuses_it(world, wire):
    world.configure(discord_url=wire.url)
    wire.fail("sync", 400, times=3)
    for _ in range(3):
        with pytest.raises(discord.HTTPException):
            await wire.bot.tree.sync()
    text = report(await examine_installation())
    assert "PUT /applications/{}/commands keeps failing. Discord turned" in text
    await (await wire.slash("help")).answered()
    assert wire.calls.count("identify") == 1


async def test_a_failure_is_told_once_however_often_doctor_has_met_it(world, loopback):
    world.configure(riot_key="")
    loopback.fail("login", 503, times=4)
    for _ in range(4):
        assert report(await examine_installation()).count("error 503") == 1


async def test_a_refusal_is_not_answered_with_run_doctor(world):
    world.pages["/api/versions.json"] = 403
    text = report(await examine_installation())
    assert "error 403" in text
    assert "run riftstory doctor" not in text


async def test_a_token_that_was_reset_under_a_running_bot_is_named(wire, app):
    wire.token = "another"
    [finding] = await discord_checks.check_running_bot(wire.bot, app)
    assert finding.why.code == "token_rejected"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"interactions_endpoint_url": "https://example.com/"}, "doctor_interactions_url"),
        ({"bot_require_code_grant": True}, "doctor_code_grant"),
        ({"integration_types_config": {"1": {}}}, "doctor_no_guild_install"),
    ],
)
async def test_it_names_a_wrong_setting_of_the_application(world, loopback, changes, cause):
    world.configure(riot_key="")
    loopback.application_settings = changes
    assert (await causes())["application"] == cause


@pytest.mark.parametrize(
    ("off", "cause"), [(600, "doctor_clock_fast"), (-600, "doctor_clock_slow")]
)
async def test_a_wrong_clock_is_named(world, monkeypatch, off, cause):
    world.configure(riot_key="")
    monkeypatch.setattr(Clock, "now", lambda self, now=Clock.now: now(self) + off)
    assert (await causes())["clock"] == cause


async def test_a_full_disk_is_named(world, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=0))
    assert await causes() == {"disk": "disk_is_full"}


async def test_the_rest_is_checked_when_the_database_cannot_be_opened(world, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/riftstory.db").write_bytes(b"not a database" * 100)
    assert await causes() == {"database": "database_damaged"}


async def test_damage_deep_in_the_database_is_found(world):
    path = load_settings().database_path
    async with open_app(load_settings()):
        pass
    with closing(sqlite3.connect(path)) as connection:
        sql = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'pools'"
        page, size = connection.execute(sql).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert await causes() == {"database": "database_damaged"}


async def test_a_folder_or_settings_that_cannot_be_used_are_named_without_a_path(world, tmp_path):
    (tmp_path / "data").symlink_to(tmp_path / "unplugged disk")
    findings = await examine_installation()
    (tmp_path / "data").unlink()
    (tmp_path / "data").touch()
    findings += await examine_installation()
    assert findings[0].why.code == "doctor_folder_closed"
    assert findings[-1].why.code == "setting_not_a_folder"
    (tmp_path / "data").unlink()
    (tmp_path / "data").mkdir()
    (tmp_path / "data/.env").write_text("RIFTSTORY_PUBLIC='true\n")
    text = report(findings + await examine_installation())
    assert ".env, line 1" in text
    assert tmp_path.name not in text


async def test_with_nothing_configured_it_says_what_to_set_and_exits_1():
    async with riftstory("doctor", "--json") as process:
        lines = [json.loads(line) for line in (await process.communicate())[0].splitlines()]
    failed = {line["check"]: line["detail"] for line in lines if not line["ok"]}
    assert (process.returncode, list(failed)) == (1, ["discord", "riot_key", "ddragon"])
    assert "riftstory setup" in failed["discord"]


async def test_a_garbled_portrait_and_a_failing_status_endpoint_are_named(world, riot):
    world.pages["/cdn/16.24.1/img/champion/Annie.png"] = b"<html>"
    riot.fail(503, endpoint="status")
    notes = await causes(Grade.NOTE)
    assert (notes["ddragon"], notes["riot_status"]) == ("net_garbled", "net_server_error")


async def test_a_refused_session_is_named_until_the_bot_has_connected(world, loopback, monkeypatch):
    monkeypatch.setattr(lifetime, "on_stop_signal", lambda: stopping)
    monkeypatch.setattr(lifetime.gc, "freeze", lambda: None)
    world.configure(collect=False)
    stopping, loopback.close_code = asyncio.Event(), 4013
    with pytest.raises(ExplainedError):
        await lifetime.run_bot(load_settings(), loopback.token, str)
    assert "gateway code 4013" in report(await examine_installation())
    assert await causes() == {"gateway": "doctor_session_refused"}

    stopping, loopback.close_code = asyncio.Event(), None
    running = asyncio.create_task(lifetime.run_bot(load_settings(), loopback.token, str))
    async with asyncio.timeout(10):
        while await causes():
            await asyncio.sleep(0.05)
    stopping.set()
    await running
