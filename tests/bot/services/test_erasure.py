import asyncio

import pytest

from bot.parsing.references import PlayerReference, parse_riot_id
from bot.riot.key import KeyKind
from bot.riot.urgency import BATCH
from bot.startup import background
from bot.startup.app import open_app
from models.errors import ExplainedError
from tests.support.errors import refused
from tests.support.members import finish_game, link, open_community

ZOE = PlayerReference("Zoe Unique", "EUW")


@pytest.fixture
async def club():
    async with open_community() as community:
        community.zoe = await community.join(1, ZOE.name)
        yield community


def has_trace(app):
    files = app.settings.data_dir.glob("riftstory.db*")
    return any(ZOE.name.encode() in file.read_bytes() for file in files)


async def names_in(app, match_id):
    return {player.name for player in await app.games.participants(match_id)}


async def unlink(club):
    await club.app.erasure.forget_member(1)


async def forget_in_a_terminal(club):
    async with open_app(club.app.settings, club.clock) as other:
        await club.clock.run(other.erasure.forget_player(ZOE))


erasures = pytest.mark.parametrize("erase", [unlink, forget_in_a_terminal])


@erasures
@pytest.mark.parametrize("endpoint", ["match_ids", "match"])
async def test_a_poll_under_way_stores_the_name_in_no_game(club, erase, endpoint):
    for ago in (3000, 6000, 9000):
        finish_game(club.riot, {0: club.zoe}, ago=ago)
    club.riot.fail("slow", endpoint=endpoint, seconds=8)
    async with club.feed_running():
        await club.clock.run_for(2)
        await erase(club)
        await club.clock.run_for(60)
    assert not has_trace(club.app)


@erasures
async def test_a_fetch_under_way_skips_the_name_and_a_later_one_stores_it(club, erase):
    first, later = (finish_game(club.riot, {0: club.zoe}) for _ in range(2))
    club.riot.fail("slow", endpoint="match", seconds=8)
    fetch = asyncio.create_task(club.app.games.match(first, BATCH))
    await club.clock.run_for(2)
    await erase(club)
    await club.clock.run(fetch)
    assert len(await names_in(club.app, first)) == 9
    assert not has_trace(club.app)

    await club.clock.run(club.app.games.match(later, BATCH))
    assert ZOE.name in await names_in(club.app, later)


@erasures
async def test_a_link_under_way_is_refused(club, erase):
    club.riot.fail("slow", endpoint="region", seconds=8)
    linking = asyncio.create_task(club.app.links.link(1, 200, ZOE))
    await club.clock.run_for(2)
    await erase(club)
    with refused(ExplainedError, match="erased"):
        await club.clock.run(linking)
    assert not has_trace(club.app)


async def test_a_check_under_way_gives_an_unlinked_player_no_new_puuid(club):
    match_id = finish_game(club.riot, {0: club.zoe})
    await unlink(club)
    await club.clock.run_for(1)
    await club.clock.run(club.app.games.match(match_id, BATCH))
    account = await club.clock.run(club.app.links.link(1, 100, ZOE))
    key = club.riot.add_key("RGAPI-another-0123456789", application="other")
    await club.clock.run(club.app.keys.set(KeyKind.LEAGUE, key))
    await unlink(club)
    before = await club.app.games.participants(match_id)
    await club.clock.run(club.app.links.confirm(account, BATCH))
    assert await club.app.games.participants(match_id) == before


async def test_the_mark_of_an_erasure_goes_after_a_day(club):
    await unlink(club)
    await club.clock.run_for(86_401)
    await background.housekeeping(club.app).step()
    assert await club.app.db.all("SELECT * FROM tombstones") == []


async def test_unlink_during_a_command_covers_its_later_fetches(server, riot, monkeypatch):
    finish_game(riot, {0: await link(server, riot, ZOE.name)})
    match_ids = server.app.riot.match_ids

    async def unlink_meanwhile(*arguments, **options):
        await server.app.erasure.forget_member(server.member.id)
        return await match_ids(*arguments, **options)

    monkeypatch.setattr(server.app.riot, "match_ids", unlink_meanwhile)
    await server.slash("story")
    assert riot.count("match")
    assert not has_trace(server.app)


async def test_a_strangers_link_and_unlink_leave_other_members_games_alone(server, riot):
    zoe = riot.add_player(ZOE.name, "EUW", puuid=f"puuid-of-{ZOE.name}")
    before, during, own = (finish_game(riot, {0: zoe}, ago=ago) for ago in (9000, 6000, 0))
    await server.slash("story", match=before)
    await link(server, riot, ZOE.name, by=server.other)
    await server.slash("story", match=during)
    await server.slash("story", by=server.other)
    assert ZOE.name in await names_in(server.app, own)

    await server.slash("unlink", by=server.other)
    named = [ZOE.name in await names_in(server.app, each) for each in (before, during, own)]
    assert named == [True, True, False]


@pytest.mark.parametrize("need", ["command", "link"])
async def test_a_strangers_unlink_spares_a_game_that_another_member_also_needed(server, riot, need):
    zoe, mate = await link(server, riot, ZOE.name, by=server.other), riot.add_player("Mate", "EUW")
    match_id = finish_game(riot, {0: zoe, 1: mate})
    await server.slash("story", by=server.other)
    if need == "command":
        await server.slash("story", match=f"{ZOE.name}#EUW")
    else:
        await server.slash("link", riot_id="Mate#EUW")
    await server.slash("unlink", by=server.other)
    assert ZOE.name in await names_in(server.app, match_id)


@pytest.mark.parametrize("how", ["unlink", "forget", "forget without a key"])
async def test_a_region_after_a_short_tag_is_read_as_link_reads_it(app, riot, how):
    riot.add_player("Zed", "KR", "KR")
    typed = parse_riot_id("Zed#KR kr")
    await app.links.link(1, None, typed)
    if how == "forget without a key":
        riot.expire_key()
    await (app.erasure.unlink(1, typed) if how == "unlink" else app.erasure.forget_player(typed))
    assert await app.links.own(1) == []


async def test_forgetting_a_whole_tag_spares_the_player_with_the_shorter_one(app, riot):
    riot.add_player("Nilo", "NA")
    riot.add_player("Nilo", "NA 1")
    await app.links.link(1, None, parse_riot_id("Nilo#NA"))
    assert (await app.erasure.forget_player(parse_riot_id("Nilo#NA 1"))).links == 0


@pytest.mark.parametrize("who", ["Typo#EUW", "123456789012345678"])
def test_forget_says_when_nothing_was_stored(cli, who):
    assert cli("forget", who).stdout.startswith(f"Nothing was stored about {who}.")
