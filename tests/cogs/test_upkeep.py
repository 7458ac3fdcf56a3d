import discord
import pytest

from bot.parsing.references import PlayerReference
from bot.services.admissions import Standing
from bot.startup.background import key_notice
from bot.startup.logs import LogFormatter
from bot.store.feeds import FeedStore
from bot.store.locks import refit_lock
from bot.store.watches import WatchStore
from models.errors import because
from models.learning.model import Model
from tests.support.members import link


def text_of(message):
    return "\n".join(field.value for field in message.embeds[0].fields)


@pytest.fixture
def patience(server):
    """For a command that starts another process, which takes seconds on a busy machine."""
    server.env.settle_timeout = 120


@pytest.fixture
async def two_feeds(server):
    feeds = FeedStore(server.app.db)
    await feeds.start(server.guild.id, server.channel.id, [420], 0)
    await feeds.start(1, 4242, [420], 0)
    await feeds.set_trouble(1, because("verbatim", text="The channel is gone."))
    await server.app.guilds.set_platform(1, "KR")
    await server.app.admissions.set(1, Standing.ADMITTED)


async def test_an_operator_sees_every_servers_feed_in_private(server, two_feeds):
    reply = await server.slash("admin status", by=server.admin)
    assert reply.ephemeral
    assert reply.embeds[0].fields[0].value == "The feed in <#4242>: The channel is gone."
    assert "On, in every region. Members play on KR." in text_of(reply)


async def test_a_servers_admin_sees_nothing_of_other_servers(server, two_feeds):
    server.app.settings.admin_guilds = frozenset()
    text = text_of(await server.slash("admin status", by=server.admin))
    assert f"<#{server.channel.id}>" in text
    assert not any(other in text for other in ("4242", "gone", "KR"))


async def test_the_status_of_very_many_servers_fits_a_message(server):
    for guild_id in range(1, 100):
        await FeedStore(server.app.db).start(guild_id, 10**18 + guild_id, [420], 0)
        await FeedStore(server.app.db).set_trouble(
            guild_id, because("verbatim", text="The channel is gone.")
        )
    embed = (await server.slash("admin status", by=server.admin)).embeds[0]
    assert embed.fields[0].value.endswith("shows the rest.")
    assert max(len(field.value) for field in embed.fields) <= 1024


async def test_only_an_operator_changes_what_all_servers_share(server, patience):
    shelf = server.app.models
    shelf.install("tft", Model.shipped("tft"))
    changes = {"admin collector": {"state": "off"}, "admin restore": {"model": "tft"}}

    server.app.settings.admin_guilds = frozenset()
    for name, options in changes.items():
        assert "only the bot's owner" in (await server.slash(name, server.admin, **options)).content
    assert await server.app.collecting.is_on()

    server.app.settings.admin_guilds = frozenset({server.guild.id})
    for name, options in changes.items():
        await server.slash(name, server.admin, **options)
    assert not await server.app.collecting.is_on()
    assert list(server.app.settings.models_dir.iterdir()) == []


async def test_the_owner_is_told_in_a_direct_message(server):
    owner = server.env.create_user("owner")
    server.env.bot.application.owner = discord.Object(owner.id)
    await server.env.bot.tell_owner("The key has expired.")
    assert owner.dm_channel.last_message.content == "The key has expired."


async def test_an_owner_who_takes_no_messages_finds_it_in_the_log(server, riot, caplog):
    riot.expire_key()
    await server.slash("story", server.admin, match="EUW1_1")
    await key_notice(server.app, lambda _: server.env.bot.tell_owner("Expired.")).step()
    assert "The feed and collector are paused." in LogFormatter().format(caplog.records[-2])
    assert "would not deliver" in caplog.text


async def test_a_restore_is_refused_during_a_refit(server, patience):
    with refit_lock(server.app.settings.data_dir):
        reply = await server.slash("admin restore", server.admin, model="tft")
    assert "A refit is running" in reply.content


async def test_a_server_that_removes_the_bot_is_forgotten(server, riot, two_feeds):
    app, guild_id = server.app, server.guild.id
    await link(server, riot, "Ana")
    await link(server, riot, "Bo", by=server.other)
    elsewhere = await app.links.link(server.other.id, 1, PlayerReference("Bo", "EUW"))
    await app.guilds.set_platform(guild_id, "NA1")
    await app.guilds.set_public_channels(guild_id, [server.channel.id])
    await app.teams.set_members(guild_id, None, {0: server.member.id})

    for listener in server.env.bot.extra_events["on_guild_remove"]:
        await listener(discord.Object(guild_id))
    for table in ("feeds", "links", "guilds", "public_channels", "rosters"):
        assert await app.db.all(f"SELECT * FROM {table} WHERE guild_id != 1") == []
    assert [watch.account for watch in await WatchStore(app.db).all()] == [elsewhere]
    assert await app.collecting.platforms() == {"KR", "EUW1"}
