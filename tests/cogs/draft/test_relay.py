"""From the loopback League client, through the loopback Discord, to a board."""

import asyncio
import json
import logging
import signal
from contextlib import asynccontextmanager

import aiohttp
import pytest

from bot.jobs.scheduler import run_jobs
from bot.riot.league_client.address import find_address
from bot.riot.league_client.connection import open_league_client
from bot.runtime.clock import Clock
from bot.services import following
from bot.services.relay import sender
from bot.services.relay.mailbox import Mailbox
from cogs.draft import line
from cogs.draft.relay import Relay
from models.draft.board.board import Asker
from models.errors import StorageError
from models.league.champions import shipped_champions
from tests.support.client_games import PLAYER_NAME, scrim
from tests.support.discord_exchange import APPLICATION_ID, GUILD_ID, MANAGE_WEBHOOKS, Seat, user
from tests.support.league_client import PICKS, RECORDINGS, LoopbackClient, ranked_draft, recording
from tests.support.loopback_webhooks import PRIVILEGED
from tests.support.processes import connected_bot, riftstory
from tests.support.simulator.generator import make_game

STATES = ranked_draft()
name_of = shipped_champions().name_of


class Linked:
    """A board whose author has pressed Follow my client."""

    def __init__(self, discord, board, reply):
        self.discord, self.board, self.reply = discord, board, reply
        self.line = reply.message["content"].split("```")[1].split()
        self.mailbox = Mailbox.of_code(self.line[-1])
        self.url = f"{discord.url}/api/v10/webhooks/{self.mailbox.webhook_id}/{self.mailbox.token}"
        self.said = []

    @property
    def text(self):
        return self.board.message["embeds"][0]["description"]

    def side(self, mark):
        return next((row for row in self.text.splitlines() if row.startswith(mark)), "")

    async def shows(self, *words):
        await eventually(lambda: all(word in self.text for word in words))

    async def is_dead(self):
        webhooks = self.discord.webhooks
        await eventually(lambda: not webhooks.alive and not webhooks.messages)

    @asynccontextmanager
    async def following(self, league, scrims=False):
        """What `riftstory follow` does, in this process."""
        relay = sender.Sender(self.mailbox, self.discord.url, Clock(), scrims=scrims)

        async def keep_up():
            async with open_league_client(lambda: find_address(league.lockfile)) as client:
                async for update in following.Follower(client, Clock()).updates():
                    relay.offer(update)

        async with sender.sending(relay, lambda news: self.said.append(news.code)):
            task = asyncio.create_task(keep_up())
            try:
                yield
            finally:
                task.cancel()
                await asyncio.wait([task])


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


async def press(discord, board, label="Follow my client", by=None):
    return await (await discord.click(board, label, by)).answered()


async def link(discord, **options):
    await discord.settled()
    board = await (await discord.slash("draft", **options)).answered()
    await discord.bot.finish_replies()
    return Linked(discord, board, await press(discord, board))


@pytest.fixture
def hurried(monkeypatch, wire):
    """Everything goes twenty times as fast, Discord's limit included."""
    monkeypatch.setattr(following, "ASK_EVERY_S", 0.025)
    monkeypatch.setattr(sender, "GAP_S", 0.05)
    monkeypatch.setattr(line, "GAP_S", 0.05)
    monkeypatch.setattr(line, "LOOK_EVERY_S", 0.5)
    wire.webhooks.limit = 5, 0.1


@pytest.fixture
async def linked(wire, hurried):
    return await link(wire)


@pytest.fixture
async def league(tmp_path):
    async with LoopbackClient(tmp_path) as client:
        yield client


async def test_the_line_as_given_follows_a_draft_and_posts_a_scrim(wire, league, app, caplog):
    caplog.set_level(logging.INFO)
    linked = await link(wire)
    assert linked.reply.message["flags"] == 64 and not wire.intents & PRIVILEGED
    options = (*linked.line[1:], "--post-scrims", "--lockfile", league.lockfile)
    async with riftstory(*options, discord_url=wire.url) as process:
        await linked.shows("waiting for champion select")
        await league.show(STATES[2])
        await linked.shows("What if Blue locks in: **Jinx** bot", "Caitlyn", "Your pick")
        await league.show(STATES[-1])
        await linked.shows("Draft complete", *map(name_of, PICKS))
        league.finish(*scrim(make_game(1)))
        await eventually(lambda: wire.direct_messages and wire.direct_messages[-1].files)
        process.send_signal(signal.SIGINT)
        printed = (await process.communicate())[0].decode()
    assert process.returncode == 0 and "is following this client" in printed
    await linked.shows("has dropped")
    story = wire.direct_messages[-1]
    assert story.seat.user_id == Seat().channel_id and "Custom game" in json.dumps(story.message)
    assert (await app.db.one("SELECT count(*) FROM records"))[0] == 0
    assert wire.webhooks.limited == 0
    public = json.dumps([linked.board.message, story.message, wire.webhooks.messages])
    stored = "".join(p.read_text("latin-1") for p in app.settings.data_dir.glob("*.db*"))
    for secret in (linked.mailbox.token, league.password, PLAYER_NAME):
        assert secret not in printed + public + stored + caplog.text


@pytest.mark.parametrize("name", [None, *RECORDINGS])
async def test_a_draft_reaches_the_board_with_no_typing(request, linked, league, name):
    states = recording(request.getfixturevalue("real_data"), name) if name else STATES
    async with linked.following(league):
        for state in states:
            await league.show(state)
        for cell in (*states[-1]["myTeam"], *states[-1]["theirTeam"]):
            mark, champion = "🔵🔴"[cell["team"] - 1], f"**{name_of(cell['championId'])}**"
            await eventually(lambda m=mark, c=champion: c in linked.side(m))
        await linked.shows("Draft complete")


async def test_a_correction_outlasts_updates_and_a_dodge_clears_the_board(wire, linked, league):
    async with linked.following(league):
        await league.show(STATES[3])
        await linked.shows("🔵 **Jinx** bot")
        await wire.slash("pick", champion="mid: jinx")
        await linked.shows("🔵 **Jinx** mid")
        await league.show(STATES[7])
        await linked.shows("🔵 **Jinx** mid", "Rell", "Kai'Sa")
        await league.show(None)
        await linked.shows("ended with no game")
        assert "Jinx" not in linked.text
        await league.show(ranked_draft(you=6)[3])
        await linked.shows("🔵 **Jinx**", "Your two picks")


async def test_a_followed_board_keeps_its_pool_and_scouting(wire, hurried, league):
    await wire.settled()
    await (await wire.slash("pool set", top="kled", support="taric, lulu")).answered()
    linked = await link(wire, suggest="pool")
    await (await wire.slash("scout", mid="anivia, yasuo")).answered()
    async with linked.following(league):
        await league.show(STATES[3])
        await linked.shows("🔵 **Jinx** bot")
    fields = {each["name"]: each["value"] for each in linked.board.message["embeds"][0]["fields"]}
    assert all(name in fields["Picks for Blue, from the pool"] for name in ("Kled", "Taric"))
    assert fields["Red's favourites"] == "Mid: Anivia"  # Yasuo is banned in the client


async def test_silence_is_told_and_the_link_comes_back(wire, linked, league, monkeypatch):
    monkeypatch.setattr(line, "SILENT_S", 0.3)
    async with linked.following(league):
        await league.show(STATES[3])
        await linked.shows("Jinx", "has dropped")
        monkeypatch.setattr(line, "SILENT_S", 40)
        await league.show(STATES[5])
        await linked.shows("Rell", "🔗 Following <@1>")


async def test_a_quiet_client_is_not_taken_for_a_dropped_one(linked, league, monkeypatch):
    monkeypatch.setattr(sender, "HEARTBEAT_S", 0.05)
    async with linked.following(league):
        await linked.shows("waiting for champion select")
        [mailbox], edits = linked.discord.webhooks.messages.values(), len(linked.board.events)
        for _ in range(3):
            await eventually(lambda before=mailbox["content"]: mailbox["content"] != before)
        assert len(linked.board.events) == edits


async def test_the_latest_state_arrives_after_an_outage_or_a_limit(
    wire, linked, league, monkeypatch
):
    monkeypatch.setattr(sender, "_RETRY_S", 0.05)
    monkeypatch.setattr(line, "LOOK_EVERY_S", 30)
    wire.fail("use_webhook", 503)
    wire.webhooks.limit = 2, 0.8
    async with linked.following(league):
        for state in STATES:
            await league.show(state)
        await linked.shows("Draft complete")
    assert linked.said == ["board_unreachable", "board_follows"] and wire.webhooks.limited


@pytest.mark.parametrize("how", ["locked", "erased"])
async def test_a_teammates_line_lasts_while_they_may_edit(wire, app, hurried, how):
    await wire.settled()
    board = await (await wire.slash("draft")).answered()
    await wire.bot.finish_replies()
    author = Asker(1, Seat().channel_id, GUILD_ID)
    board_id = (await app.boards.current(author)).id

    async def set_open(is_open):
        async with app.boards.change(board_id, author, lambda editor: editor.set_open(is_open)):
            pass

    await set_open(True)
    linked = Linked(wire, board, await press(wire, board, by=Seat(2)))
    if how == "erased":
        assert (await app.erasure.forget_member(2)).was_known
    else:
        await set_open(False)
    await linked.is_dead()
    await eventually(lambda: "<@2>" not in linked.text)


async def test_a_channel_that_is_set_aside_takes_the_webhook(wire, hurried):
    await wire.settled()
    guild = {"id": str(GUILD_ID), "name": "Team", "owner_id": "5", "unavailable": False}
    guild["channels"] = [{"id": "44", "type": 0, "name": "riftstory-links", "position": 0}]
    guild["roles"] = [{"id": guild["id"], "name": "all", "permissions": str(wire.permissions)}]
    guild["members"] = [{"user": user(APPLICATION_ID), "roles": [], "flags": 0}]
    await wire.dispatch("GUILD_CREATE", guild)
    await link(wire)
    assert [webhook["channel_id"] for webhook in wire.webhooks.alive.values()] == ["44"]


async def test_a_scrim_stays_on_the_players_computer_unless_they_opt_in(wire, linked, league):
    async with linked.following(league):
        league.finish(*scrim(make_game(1)))
        await eventually(lambda: any("game-timelines" in path for _, path in league.requests))
        await league.show(STATES[3])
        await linked.shows("Jinx")
    [mailbox] = wire.webhooks.messages.values()
    assert not mailbox["attachments"]


async def test_a_scrim_that_may_not_be_posted_leaves_the_line_alive(wire, linked, league):
    wire.fail("direct_message", 403, 50013)
    async with linked.following(league, scrims=True):
        league.finish(*scrim(make_game(1)))
        await wire.called("direct_message")
        await league.show(STATES[3])
        await linked.shows("Jinx", "🔗 Following")


async def test_a_scrim_is_posted_once_discord_has_recovered(wire, linked, league):
    wire.fail("direct_message", 503)
    async with linked.following(league, scrims=True):
        league.finish(*scrim(make_game(1)))
        await eventually(lambda: wire.direct_messages)
        await league.show(STATES[3])
        await linked.shows("Jinx")
    assert wire.calls.count("direct_message") == 2
    assert "Custom game" in json.dumps(wire.direct_messages[0].message)


async def test_a_scrim_is_posted_once_though_follow_is_restarted(wire, linked, league, monkeypatch):
    monkeypatch.setattr(line, "SCRIM_EVERY_S", 0)
    league.finish(*scrim(make_game(1)))
    async with linked.following(league, scrims=True):
        await wire.called("direct_message")
    async with linked.following(league, scrims=True):
        await eventually(lambda: wire.calls.count("download") == 2)
        await league.show(STATES[3])
        await linked.shows("Jinx")
    assert wire.calls.count("direct_message") == 1


async def test_the_button_kills_the_line_and_follow_says_so(wire, linked, league):
    async with linked.following(league):
        await linked.shows("waiting for champion select")
        await press(wire, linked.board, "Stop following")
        assert not wire.webhooks.alive and "Stopped following" in linked.text
        await league.show(STATES[3])
        await eventually(lambda: linked.said == ["board_follows", "board_line_dead"])


@pytest.mark.parametrize("how", ["deleted", "erased", "removed", "left", "unused", "expired"])
async def test_a_line_dies_by_itself(wire, app, linked, league, monkeypatch, how):
    match how:
        case "deleted":
            await wire.delete_as_member(linked.board.message)
        case "erased":
            await app.erasure.forget_member(1)
        case "removed":
            await wire.dispatch("GUILD_DELETE", {"id": str(GUILD_ID)})
        case "left":
            monkeypatch.setattr(line, "_MEMBER_EVERY_S", 0)
            wire.members.clear()
        case "unused":
            monkeypatch.setattr(line, "UNUSED_MINUTES", 0)
        case "expired":
            monkeypatch.setattr(line, "LINE_HOURS", 0)
            async with linked.following(league):
                await linked.shows("the line expired")
    await linked.is_dead()


@pytest.mark.parametrize("method", ["POST", "PATCH"])
async def test_a_line_that_writes_anything_else_dies_with_what_it_wrote(linked, method):
    url = linked.url + (f"/messages/{linked.mailbox.message_id}" if method == "PATCH" else "")
    async with aiohttp.request(method, url, json={"content": "hello"}) as reply:
        assert reply.ok
    await linked.shows("its line sent something else")
    await linked.is_dead()


async def test_the_bot_stops_even_as_news_arrives(wire, linked):
    relay = wire.bot.get_cog("Relay")
    relay._lines[linked.mailbox.webhook_id].news.set()
    await asyncio.sleep(0)
    async with asyncio.timeout(10):
        await relay.cog_unload()
    assert not wire.webhooks.alive and "the bot was stopped" in linked.text


async def test_a_new_line_replaces_the_members_last(wire, linked):
    second = await link(wire)
    assert list(wire.webhooks.alive) == [str(second.mailbox.webhook_id)]
    assert "Stopped following" in linked.text


async def test_a_failed_sweep_ends_no_line_but_stopping_does(app, monkeypatch, caplog):
    async def locked():
        raise StorageError("database_locked")

    async with connected_bot(app) as wire:
        await wire.bot.remove_cog("Relay")
        wire.bot.background.clear()  # leaves the new relay's jobs alone to run
        await wire.bot.add_cog(relay := Relay(wire.bot))
        linked = await link(wire)
        with monkeypatch.context() as patch:
            patch.setattr(app.receiver.grants, "all", locked)
            running = asyncio.create_task(run_jobs(app.clock, *wire.bot.background))
            await eventually(lambda: "Background work failed" in caplog.text)
        await relay.sweep()
        assert wire.webhooks.alive and "the bot was stopped" not in linked.text
        running.cancel()
        await asyncio.wait([running])
        assert not wire.webhooks.alive and "the bot was stopped" in linked.text


async def test_a_webhook_that_outlived_the_bot_goes_at_the_next_start(app):
    async with connected_bot(app) as first:
        linked = await link(first)
        first.fail("use_webhook", 400, times=2)
    assert first.webhooks.alive and await app.receiver.grants.all()
    async with connected_bot(app) as second:
        second.webhooks.alive |= first.webhooks.alive
        second.webhooks.messages |= first.webhooks.messages
        await second.bot.get_cog("Relay").sweep()
        assert not second.webhooks.alive and not second.webhooks.messages
    assert "the bot was stopped" in linked.text and not await app.receiver.grants.all()


@pytest.mark.parametrize(
    ("author", "presser", "private", "words"),
    [
        (Seat(), Seat(2), False, "author"),
        (Seat(guild_id=None), None, False, "server that the bot is in"),
        (Seat(guild_id=77), None, False, "server that the bot is in"),
        (Seat(), None, True, "private"),
        (Seat(), None, False, "Manage Webhooks"),
    ],
)
async def test_whoever_gets_no_line_is_told_why(wire, author, presser, private, words):
    await wire.settled()
    wire.permissions &= ~MANAGE_WEBHOOKS
    board = await (await wire.slash("draft", by=author, private=private)).answered()
    reply = await press(wire, board, by=presser)
    assert words in reply.message["content"] and "create_webhook" not in wire.calls
