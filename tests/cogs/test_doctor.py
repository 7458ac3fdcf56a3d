import discord
import pytest

from bot.startup.discord_checks import check_every_feed
from bot.text.doctor import report
from tests.support.members import finish_game


async def test_an_operator_gets_every_check_and_a_report_to_share(server, riot):
    puuid = riot.add_player("Zelda", "HYR")
    riot.add_to_ladder([puuid], "GOLD")
    finish_game(riot, {0: puuid})
    reply = await server.slash("admin doctor", by=server.admin)
    attached = (await reply.attachments[0].read()).decode()
    assert reply.ephemeral
    assert reply.embeds[0].title == "Checks that failed: 1."
    assert reply.embeds[0].description.startswith("❌ **Data Dragon:**")
    assert "A real game was fetched, told and drawn" in attached
    assert "Zelda" not in attached


async def test_another_admin_learns_of_their_own_feed_and_spends_no_call(server, riot):
    server.app.settings.admin_guilds = frozenset()
    denied = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("feed", overwrites=denied)
    await server.env.settle()
    await server.app.guilds.start_feed(server.guild.id, channel.id)
    reply = await server.slash("admin doctor", by=server.admin)
    assert "needs Attach Files in" in reply.embeds[0].description
    assert riot.calls == []


@pytest.mark.parametrize("set_aside", [False, True])
async def test_a_channel_where_no_board_can_follow_a_client_is_noted(server, set_aside):
    server.app.settings.admin_guilds = frozenset()
    everyone = server.guild.default_role
    denied = {everyone: discord.PermissionOverwrite(manage_webhooks=False)}
    server.channel = server.guild.create_text_channel("drafts", overwrites=denied)
    if set_aside:
        allowed = {everyone: discord.PermissionOverwrite(manage_webhooks=True)}
        server.guild.create_text_channel("riftstory-links", overwrites=allowed)
    await server.env.settle()
    [embed] = (await server.slash("admin doctor", by=server.admin)).embeds
    assert embed.title == "No check failed."
    assert ("lacks Manage Webhooks" in embed.description) is not set_aside


async def test_feeds_faults_are_counted_for_the_terminal_without_naming_a_server(server):
    await server.app.guilds.start_feed(server.guild.id, server.channel.id)
    for denied in (None, "embed_links"):
        guild = server.env.create_guild()
        rights = {guild.default_role: discord.PermissionOverwrite(embed_links=False)}
        channel_id = guild.create_text_channel("feed", overwrites=rights).id if denied else 404
        await server.app.guilds.start_feed(guild.id, channel_id)
    await server.env.settle()
    text = report(await check_every_feed(server.env.bot, server.app))
    assert "1 of 3 tried. The feed's channel is gone" in text
    assert "1 of 3 tried. The bot needs Embed Links" in text
    assert str(guild.id) not in text
