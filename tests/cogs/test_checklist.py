import shutil

import discord
import pytest

from bot.riot.key import KeyKind
from bot.services.admissions import Standing
from bot.startup.app import open_app
from cogs.servers import greet
from tests.support.formats import FORMATS


async def posted(server, guild=None):
    """The checklists in a server, after the bot has had another look at it."""
    bot = server.env.bot
    guild = bot.get_guild((guild or server.guild).id)
    await greet(bot, guild)
    return [message for each in guild.text_channels async for message in each.history()]


@pytest.fixture
async def checklist(server):
    await server.app.admissions.owe_welcome(server.guild.id)
    (message,) = await posted(server)
    return message


async def now_reads(checklist):
    return (await checklist.channel.fetch_message(checklist.id)).content


async def test_it_waits_for_a_channel_and_then_appears_once(server):
    guild = server.env.create_guild()
    hidden = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    guild.create_text_channel("rules", overwrites=hidden)
    await server.env.settle()
    assert await posted(server, guild) == []
    guild.create_text_channel("general")
    await server.env.settle()
    (message,) = await posted(server, guild)
    assert "yet to admit this server" in message.content
    await server.restart()
    await server.app.admissions.load()
    assert len(await posted(server, guild)) == 1


async def test_a_refused_server_gets_none(server):
    await server.app.admissions.owe_welcome(server.guild.id)
    await server.app.admissions.set(server.guild.id, Standing.REFUSED)
    assert await posted(server) == []


async def test_every_step_is_taken_from_it_after_a_restart(server, checklist, riot):
    assert checklist.content.count("⬜") == 3
    await server.restart()
    admin, key = server.admin, riot.add_key("RGAPI-11111111-2222-3333-4444-555555555555")
    await admin.submit_modal(await admin.click(checklist, label="Riot key"), {"key": key})
    assert (await server.app.keys.current(KeyKind.LEAGUE)).secret == key
    await admin.click(checklist, label="Region")
    await admin.select(checklist, ["KR"], custom_id="setup-region")
    await admin.click(checklist, label="Feed")
    await admin.select(checklist, [server.channel], custom_id="setup-feed")
    riot.add_player("Ana", "EUW")
    form = await server.member.click(checklist, label="Link my account")
    await server.member.submit_modal(form, {"riot_id": "Ana#EUW"})

    text = (await server.slash("admin setup", by=admin)).content
    assert text.count("✅") == 4
    assert f"<#{server.channel.id}>" in text
    assert "Ana" not in text
    assert (await posted(server))[0].content == text


async def test_rights_are_checked_on_each_click(server, checklist):
    await server.admin.click(checklist, label="Region")
    tries = [await server.member.select(checklist, ["KR"], custom_id="setup-region")]
    await server.admin.click(checklist, label="Feed")
    tries += [await server.member.select(checklist, [server.channel], custom_id="setup-feed")]
    tries += [await server.member.click(checklist, label=x) for x in ("Region", "Feed")]
    server.app.settings.admin_guilds = frozenset()
    tries += [await server.admin.click(checklist, label="Riot key")]
    assert all("only" in each.response.content.lower() for each in tries)
    assert all(each.response.ephemeral for each in tries)
    assert (await now_reads(checklist)).count("⬜") == 3


async def test_a_wrong_key_is_told_privately_and_the_list_stays(server, checklist):
    form = await server.admin.click(checklist, label="Riot key")
    (told,) = (await server.admin.submit_modal(form, {"key": "RGAPI-old"})).followups
    assert told.ephemeral
    assert "rejected" in told.content
    assert await now_reads(checklist) == checklist.content


@pytest.mark.parametrize("upgraded", [False, True])
async def test_servers_from_before_the_upgrade_are_not_greeted(settings, upgraded):
    if upgraded:
        shutil.unpack_archive(FORMATS / "001.zip", settings.data_dir)
    async with open_app(settings) as app:
        await app.admissions.meet(1, [10])
        await app.admissions.meet(1, [11])
        assert [await app.admissions.welcome(each) for each in (10, 11)] == [not upgraded, True]
        await app.admissions.forget(10)
        await app.admissions.meet(1, [10])
        assert await app.admissions.welcome(10)
