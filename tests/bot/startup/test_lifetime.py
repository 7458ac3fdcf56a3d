import asyncio
import logging

import pytest
from discord.backoff import ExponentialBackoff

from bot.startup import discord_login, lifetime
from bot.startup.logs import LogFormatter
from models.errors import ExplainedError
from tests.support.errors import refused


@pytest.fixture
def stopping(monkeypatch):
    """Stands for the signals, which belong to the test runner."""
    event = asyncio.Event()
    monkeypatch.setattr(lifetime, "on_stop_signal", lambda: event)
    monkeypatch.setattr(lifetime.gc, "freeze", lambda: None)
    return event


@pytest.fixture
async def start(loopback, settings, stopping):
    settings.discord_url, settings.collect = loopback.url, False
    return lambda token=loopback.token: asyncio.create_task(lifetime.run_bot(settings, token, str))


async def test_a_bad_token_is_explained_and_costs_no_session(start, loopback):
    with refused(ExplainedError, match=r"rejected the token.*the bot's application.*Reset"):
        await start("wrong")
    assert loopback.calls == ["login"]


async def test_so_is_a_token_that_the_gateway_rejects(start, loopback):
    loopback.close_code = 4004
    with refused(ExplainedError, match="rejected the token"):
        await start()


@pytest.mark.parametrize("code", [4010, 4011, 4012, 4013, 4014])
async def test_a_session_that_is_refused_for_good_is_explained(start, loopback, code):
    loopback.close_code = code
    with refused(ExplainedError, match=f"gateway code {code}"):
        await start()


async def test_what_ended_the_bot_is_in_the_log_file(start, settings, monkeypatch):
    with refused(ExplainedError, match="rejected the token"):
        await start("wrong")
    assert "The bot has stopped. Discord rejected the token." in logged(settings)
    monkeypatch.setattr(lifetime, "open_app", lambda _: {}["RGAPI-1234"])
    with pytest.raises(KeyError):
        await start()
    assert "KeyError: '[secret]'" in logged(settings)


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr(ExponentialBackoff, "delay", lambda _: 0)
    monkeypatch.setattr(discord_login, "_FIRST_PAUSE", 0)
    monkeypatch.setattr(discord_login, "_SECONDS_BETWEEN_SESSIONS", 0)


@pytest.mark.parametrize(
    ("step", "status", "cause"),
    [
        ("login", 503, "error 503"),
        ("login", 429, "error 429"),
        ("application", 503, "error 503"),
        ("gateway", 503, "cannot be reached"),
    ],
)
async def test_a_passing_failure_is_explained_and_outlasted(
    start, loopback, stopping, settings, no_pauses, step, status, cause
):
    loopback.fail(step, status, times=3)
    running = start()
    await loopback.ready.wait()
    assert (await (await loopback.slash("help")).answered()).message["embeds"]
    stopping.set()
    await running
    assert loopback.calls.count("identify") == 1
    waits = [line for line in logged(settings).splitlines() if "tries again by itself" in line]
    assert [cause in line for line in waits] == [True] * 3


def logged(settings):
    return "".join(path.read_text() for path in settings.data_dir.rglob("*.log"))


async def test_a_stop_while_there_is_no_network_is_clean(start, settings, stopping, caplog):
    settings.discord_url = "http://127.0.0.1:9"
    running = start()
    while "tries again by itself" not in caplog.text:
        await asyncio.sleep(0.01)
    stopping.set()
    await asyncio.wait_for(running, 1)
    assert "cannot be reached" in logged(settings)


async def test_a_gateway_that_ends_every_session_is_left_alone_for_a_while(
    start, loopback, stopping, no_pauses, monkeypatch, caplog
):
    monkeypatch.setattr(discord_login, "_FIRST_PAUSE", 60)
    monkeypatch.setattr(loopback, "_greet", lambda: loopback._socket.send_json({"op": 9}))
    running = start()
    while "tries again by itself" not in caplog.text:
        await asyncio.sleep(0.01)
    stopping.set()
    await running
    assert loopback.calls.count("identify") == 3


async def test_a_day_long_outage_stays_within_the_sign_in_limit():
    class Clock:
        time, tries = 0, 0

        def now(self):
            return self.time

        async def sleep(self, seconds):
            self.time += seconds

    async def attempt():
        clock.tries += 1
        if clock.time < 86_400:
            raise discord_login.DiscordDownError("gateway_drops")

    await discord_login.keep_trying(attempt, clock := Clock())
    assert clock.time <= 86_400 + 300
    assert 3 * clock.tries < 900


async def test_a_failed_command_sync_stops_nothing_and_is_tried_again(start, loopback, stopping):
    loopback.fail("sync", 400, 30034)
    running = start()
    await loopback.ready.wait()
    assert (await (await loopback.slash("help")).answered()).message["embeds"]
    stopping.set()
    await running
    assert loopback.commands


async def test_a_crash_loop_waits_before_it_takes_the_days_last_sessions(start, loopback, stopping):
    loopback.sessions_left = 110
    running = start()
    await loopback.called("sessions")
    await asyncio.sleep(0.1)
    stopping.set()
    await running
    assert "identify" not in loopback.calls


async def test_a_whole_day_of_crashes_stays_within_the_limit():
    class Client:
        left, reset_after = 1000, 86_400.0
        http = property(lambda self: self)

        async def get_bot_gateway(self):
            return 1, "", {"remaining": self.left, "reset_after": 1000 * self.reset_after}

    client = Client()
    while client.reset_after > 0:
        client.reset_after -= 1 + await discord_login.crash_loop_pause(client)
        client.left -= 1
    assert 90 < client.left < 110


async def test_a_reply_that_outlasts_the_stop_says_so(start, loopback, riot, stopping, monkeypatch):
    monkeypatch.setattr(lifetime, "_GRACE_SECONDS", 0.01)
    riot.fail("hang")
    running = start()
    await loopback.ready.wait()
    story = await (await loopback.slash("story", match="EUW1_1234567")).acknowledged()
    stopping.set()
    await running
    assert "stopped before it could answer" in story.message["content"]


async def test_logs_lose_anything_shaped_like_a_secret(loopback, riot):
    text = f"{riot.key} {loopback.token} /webhooks/1/aW50ZXJhY3Rpb246MTIz"
    record = logging.makeLogRecord({"exc_info": (ValueError, ValueError(text), None)})
    assert LogFormatter().format(record).endswith("[secret] [secret] /webhooks/1/[secret]")
