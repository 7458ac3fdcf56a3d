from datetime import date

import discord

from bot.jobs.feed.digest import DigestPost
from cogs.digest import publish_digest
from tests.cogs.test_feed import poll_and_post, start_feed
from tests.support.members import finish_game, link


async def test_an_admin_sets_the_time_and_switches_it_off(server):
    async def set_time(**options):
        return (await server.slash("admin digest", by=server.admin, **options)).content

    assert "/admin feed" in await set_time()
    await server.slash("admin region", by=server.admin, region="KR")
    assert "Mondays at 18:00, Seoul time" in (await start_feed(server, server.channel)).content
    assert "Sundays at 18:00, Berlin time" in await set_time(day=6, time_zone="berlin")
    assert "not a time zone" in await set_time(hour=3, time_zone="Atlantis")
    assert "is off" in await set_time(day=-1)
    assert "Mondays at 00:00, Berlin time" in await set_time(day=0, hour=0)


async def test_it_is_shown_on_demand_and_a_post_that_arrived_is_not_sent_again(server, riot):
    assert "/admin feed" in (await server.slash("digest")).content
    await start_feed(server, server.guild.create_text_channel("games"))
    assert "no game" in (await server.slash("digest")).content
    match_id = finish_game(riot, {2: await link(server, riot, "Ana")}, ago=-2)
    await poll_and_post(server)
    await server.app.db.write("UPDATE results SET ended_at = ended_at - 3")
    await server.app.db.write("UPDATE links SET linked_at = 0")
    await server.app.db.write("UPDATE feeds SET started_at = 0")

    shown = await server.slash("digest")
    assert shown.embeds[0].description.startswith("**1 game")
    story = (await server.other.click(shown, label="Biggest play")).response
    assert story.ephemeral
    assert match_id in story.embeds[0].footer.text

    digests, sent_at = server.app.digests, discord.utils.snowflake_time(shown.id).timestamp()
    plan = await digests.plan(server.guild.id)
    plan = plan._replace(channel_id=server.channel.id, first_sent_at=sent_at)
    before, week = len(server.channel.history()), await digests.last_seven_days(server.guild.id)
    for day in (4, 4, 11):
        await publish_digest(server.env.bot, DigestPost(plan, date(2027, 1, day), week))
    assert len(server.channel.history()) == before + 2
