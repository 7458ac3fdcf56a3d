import dataclasses
import logging
from contextlib import suppress

import aiohttp
import pytest

from bot.riot import budget, transport
from bot.riot.ddragon import DataDragonError
from bot.riot.errors import BadRequestError, RiotError
from bot.riot.key import KeyKind
from bot.riot.known_keys import KeyStatus
from bot.riot.urgency import BATCH
from bot.runtime.log_files import LogFiles
from bot.startup.app import open_app
from bot.startup.discord_calls import discord_trace
from bot.startup.logs import start_logging
from bot.store.failures import QUIET_SECONDS, REPEATED
from bot.text.attention import attention
from models.errors import ExplainedError
from tests.support.broken_hosts import broken_host
from tests.support.errors import refused
from tests.support.members import finish_game


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(transport, "RETRY_DELAYS", ())
    monkeypatch.setattr(budget, "_UNLEARNED_GAP_SECONDS", 0)


def logged(app):
    return "".join(path.read_text("utf-8") for path in app.settings.data_dir.glob("*.log"))


async def needs_attention(settings):
    """As another process sees it."""
    async with open_app(settings) as other:
        return " ".join(attention(await other.status.read(), str))


async def ask(app, match_id, times):
    for _ in range(times):
        with suppress(RiotError):
            await app.riot.match(match_id, BATCH)


async def test_a_400_is_not_a_missing_match(server, riot):
    riot.fail(400, endpoint="match")
    reply = await server.slash("story", match=finish_game(riot, {}))
    assert "malformed (error 400)" in reply.content


@pytest.mark.parametrize("status", [400, 403, 503])
async def test_repeated_failures_are_logged_and_need_attention_until_one_works(app, riot, status):
    match_id = finish_game(riot, {})
    riot.fail(status, endpoint="match", times=REPEATED)
    await ask(app, match_id, REPEATED - 1)
    assert await needs_attention(app.settings) == ""
    await ask(app, match_id, 1)
    assert f"error {status}" in await needs_attention(app.settings)
    assert logged(app).count(f"/lol/match/v5/matches/{{}} europe failed, status {status}") == 3
    await ask(app, match_id, 1)
    assert await needs_attention(app.settings) == ""


async def test_failures_that_have_stopped_are_forgotten(app, riot, monkeypatch):
    riot.fail(503, times=REPEATED + 1)
    await ask(app, "EUW1_1", REPEATED)
    later = app.clock.now() + QUIET_SECONDS
    monkeypatch.setattr(app.clock, "now", lambda: later)
    assert (await app.status.read()).failing == []
    await ask(app, "EUW1_1", 1)
    assert (await app.status.read()).failing == []


async def test_any_answer_ends_an_outage(app, riot):
    async with (
        broken_host("refused") as url,
        open_app(dataclasses.replace(app.settings, riot_url=url)) as offline,
    ):
        await ask(offline, "EUW1_1", REPEATED)
    assert "connection was refused" in await needs_attention(app.settings)
    await app.riot.ranks("ana", "KR", BATCH)
    assert await needs_attention(app.settings) == ""


async def test_what_riot_does_not_have_needs_no_attention(app):
    await ask(app, "EUW1_1", REPEATED)
    assert await needs_attention(app.settings) == ""


async def test_a_web_filters_page_is_not_blamed_on_the_key(settings):
    async with (
        broken_host("filter page") as url,
        open_app(dataclasses.replace(settings, riot_url=url)) as app,
    ):
        with refused(RiotError, match="web filter"):
            await app.riot.match("EUW1_1", BATCH)
        assert (await app.keys.state(KeyKind.LEAGUE)).status is KeyStatus.WORKING


async def test_data_dragons_failures_need_attention_too(app):
    for _ in range(REPEATED):
        with pytest.raises(DataDragonError):
            await app.ddragon.newest_version()
    assert "3 calls to Data Dragon have failed" in await needs_attention(app.settings)


async def test_the_log_names_nobody_and_holds_no_secret(app, riot, wire):
    riot.fail(400)
    with pytest.raises(BadRequestError):
        await app.riot.account("Zelda", "HYR", BATCH)
    wire.fail("edit", 403, 50013)
    exchange = await (await wire.slash("story", match=finish_game(riot, {}))).answered()
    error = ExplainedError("account_lost", riot_id="Zelda#HYR")
    urls = f"/api/webhooks/12/hook-secret /by-puuid/{'p' * 78}/ids {riot.key} {wire.token}"
    logging.getLogger("bot").error(urls, exc_info=error)
    text = logged(app)
    assert "Discord PATCH /webhooks/{}/{}/messages/@original failed, status 403" in text
    assert "account_lost" in text
    private = ("Zelda", "hook-secret", "ppp", riot.key, wire.token, exchange.token)
    assert not [each for each in private if each in text]


async def test_the_window_is_spared_routine_failures_and_the_file_has_all(
    app, riot, loopback, capsys, monkeypatch
):
    root = logging.getLogger()
    files = [each for each in root.handlers if isinstance(each, LogFiles)]
    monkeypatch.setattr(root, "handlers", [])
    monkeypatch.setattr(root, "level", root.level)
    start_logging()
    root.handlers += files
    await ask(app, "EUW1_1", 1)
    loopback.fail("login", 503)
    async with aiohttp.ClientSession(trace_configs=[discord_trace(app.calls)]) as session:
        await session.get(f"{loopback.url}/api/v10/users/@me")
    assert "failed" not in capsys.readouterr().err
    riot.fail(400)
    await ask(app, "EUW1_1", 1)
    assert "failed, status 400" in capsys.readouterr().err
    assert all(f"failed, status {status}" in logged(app) for status in (404, 503, 400))
