import re
from functools import partial

import discord

from bot.jobs.feed.poster import Post
from bot.parsing.references import MatchReference
from bot.startup import background
from bot.store.watches import WatchStore
from bot.text.reasons import explain
from cogs.feed import publish
from tests.support.members import finish_game, link


async def status_of(server):
    return next(iter(await server.app.feeds.statuses(server.guild.id)), None)


async def start_feed(server, channel):
    return await server.slash("admin feed", by=server.admin, channel=channel)


async def poll_and_post(server):
    feed = background.feed(server.app, partial(publish, server.env.bot))
    for watch in await WatchStore(server.app.db).all():
        await feed.watcher.poll(watch)
        await feed.ranks.read(watch.account)
    for post in await server.app.feeds.due(server.app.clock.now()):
        await feed.poster.deliver(post._replace(held_until=0))


async def test_a_finished_game_arrives_once_with_its_picture_and_buttons(server, riot):
    stories = server.guild.create_text_channel("stories")
    await start_feed(server, stories)
    ana, bo = await link(server, riot, "Ana"), await link(server, riot, "Bo", by=server.other)
    finish_game(riot, {6: ana, 7: bo}, ago=-2)
    await poll_and_post(server)
    await poll_and_post(server)

    (post,) = stories.history()
    result, *lines = post.content.splitlines()
    assert re.fullmatch(r"\*\*(Victory|Defeat)\*\* · Ranked Solo/Duo · \d+:\d\d", result)
    for member, line in zip((server.member, server.other), lines[::2], strict=True):
        assert re.fullmatch(rf"{member.mention} \*\*.+\*\* \d+/\d+/\d+", line)
    assert all(line.startswith("-# Best play, ") for line in lines[1::2])
    assert "**Ana#EUW** as" in post.embeds[0].description
    assert post.attachments
    assert (await server.other.click(post, label="Other side")).response.ephemeral
    assert "Last post: <t:" in (await server.slash("admin feed", by=server.admin)).content


async def test_a_post_that_arrived_unrecorded_is_not_sent_again(server, riot):
    match = MatchReference(finish_game(riot, {}), 0)
    told_on_request = await server.slash("story", match=match.match_id)
    sent_at = discord.utils.snowflake_time(told_on_request.id).timestamp()
    story = await server.app.stories.for_feed(match)
    post = Post(server.guild.id, server.channel.id, story, {0: 1}, {}, sent_at)

    for _ in range(2):
        await publish(server.env.bot, post)
    assert len(server.channel.history()) == 2


async def test_an_admin_picks_queues_moves_the_feed_and_stops_it(server):
    assert "feed is off" in (await server.slash("admin feed", by=server.admin)).content
    panel = await start_feed(server, server.channel)
    await server.restart()
    await server.admin.select(panel, ["420", "700"], custom_id="feed-queues")
    elsewhere = server.guild.create_text_channel("elsewhere")
    panel = await start_feed(server, elsewhere)
    status = await status_of(server)
    assert (status.channel_id, status.queues) == (elsewhere.id, [420, 700])

    await server.admin.click(panel, label="Stop the feed")
    assert await status_of(server) is None


async def test_a_missing_permission_is_named(server):
    no_files = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    locked = server.guild.create_text_channel("locked", overwrites=no_files)
    assert "needs Attach Files" in (await start_feed(server, locked)).content
    assert await status_of(server) is None


async def test_a_deleted_channel_shows_in_the_status(server, riot):
    doomed = server.guild.create_text_channel("doomed")
    await start_feed(server, doomed)
    await server.env.bot.get_channel(doomed.id).delete()
    await server.env.settle()
    assert "gone" in explain((await status_of(server)).trouble)

    finish_game(riot, {0: await link(server, riot, "Ana")}, ago=-2)
    await poll_and_post(server)
    assert "gone" in (await server.slash("admin feed", by=server.admin)).content
    assert (await server.slash("story")).embeds
