import pytest

from tests.support.members import CHANNEL, GUILD, finish_game, open_community

OUTSIDE = 999


@pytest.fixture
async def community():
    async with open_community() as opened:
        await opened.feeds.start(OUTSIDE, CHANNEL, [420], opened.clock.now())
        yield opened


@pytest.mark.parametrize("guild_id", [None, OUTSIDE])
async def test_a_link_from_outside_is_neither_polled_nor_collected_for(community, guild_id):
    await community.join(1, "Ana", guild_id)
    await community.app.guilds.set_platform(OUTSIDE, "KR")
    community.riot.calls.clear()
    await community.run_feed(600)
    assert not community.riot.calls
    assert not await community.app.collecting.platforms()

    community.app.settings.public = True
    await community.run_feed(600)
    assert community.riot.calls
    assert await community.app.collecting.platforms() == {"EUW1", "KR"}


async def test_only_an_admitted_servers_feed_posts(community):
    await community.start_feed()
    await community.join(1, "Ana", OUTSIDE)
    ana = await community.join(1, "Ana")
    await community.run_feed(60)
    finish_game(community.riot, {0: ana})
    await community.run_feed(1200)
    assert [post.guild_id for post in community.posts] == [GUILD]
