import pytest

from tests.support.members import finish_game, link


@pytest.fixture
def riot(riot):
    riot.app_limits = "500:10"
    return riot


async def test_a_recap_has_its_figures_and_picture(server, riot):
    ana = await link(server, riot, "Ana")
    for number in range(11):
        finish_game(riot, {number % 10: ana}, seed=number % 4, ago=4000 * (20 - number))

    reply = await server.slash("recap", games=10)
    embed = reply.embeds[0]
    assert embed.title.startswith("member: ")
    assert embed.title.endswith("in the last 10 games")
    assert "at 10:00" in embed.description
    assert "Too few" not in embed.description
    assert (await server.picture(reply)).startswith(b"\x89PNG")

    short = await server.slash("recap", by=server.other, member=server.member, games=3)
    assert short.embeds[0].description.startswith("**Too few games")


async def test_the_roster_recap_takes_games_played_on_one_team(server, riot):
    members = (server.member, server.other, server.admin)
    a, b, c = [await link(server, riot, name, by) for name, by in zip("ABC", members, strict=True)]
    await server.app.pools.set_roster(server.guild.id, {i: m.id for i, m in enumerate(members)})
    for slots in ({0: a, 1: b, 2: c}, {5: a, 6: b, 9: c}, {0: a, 1: b}, {0: a, 1: b, 5: c}):
        finish_game(riot, slots)

    title = (await server.slash("recap", roster=True)).embeds[0].title
    assert title == "The roster: 1–1 in the last 2 games"


async def test_what_is_missing_is_said(server, riot):
    assert "/link" in (await server.slash("recap")).content
    assert "/roster set" in (await server.slash("recap", roster=True)).content
    await server.app.pools.set_roster(server.guild.id, {0: server.member.id})
    assert "Nobody on the roster" in (await server.slash("recap", roster=True)).content
    await link(server, riot, "Ana")
    assert "no recent games" in (await server.slash("recap")).content
