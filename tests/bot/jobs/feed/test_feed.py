import pytest

from bot.jobs.feed.poster import ChannelError
from bot.riot.key import KeyKind
from bot.riot.window import LOOKUP_RESERVE, RECAP_CALLS, STORY_CALLS
from models.errors import because
from tests.support.games import aram, arena, remake, with_info
from tests.support.members import GUILD, finish_game, open_community

SOON = 330  # longer than any followed account waits for its poll


@pytest.fixture
async def club():
    async with open_community() as community:
        await community.start_feed()
        community.ana = await community.join(1, "Ana")
        await community.clock.run_for(10)
        yield community
        assert community.riot.overruns == 0


async def test_a_game_is_posted_once_from_the_side_with_most_members(club):
    bo, cy = await club.join(2, "Bo"), await club.join(3, "Cy")
    await club.clock.run_for(10)
    match_id = finish_game(club.riot, {0: club.ana, 6: bo, 8: cy})
    await club.run_feed(SOON)
    await club.close()
    await club.open()
    await club.run_feed(1500)

    (post,) = club.posts
    assert (post.story.game.match_id, post.story.slot) == (match_id, 6)
    assert post.members == {0: 1, 6: 2, 8: 3}
    assert club.riot.count("match") == club.riot.count("timeline") == 1


async def test_a_member_who_linked_after_the_game_is_not_in_a_friends_post(club):
    bo = await club.join(2, "Bo", guild_id=None)
    finish_game(club.riot, {0: club.ana, 1: bo})
    await club.clock.run_for(10)
    await club.join(2, "Bo")
    await club.run_feed(SOON)
    assert [post.members for post in club.posts] == [{0: 1}]


async def test_each_server_gets_its_own_links_and_queues(club):
    await club.start_feed(200, queues=[440])
    await club.start_feed(300)
    await club.join(1, "Ana", guild_id=200)
    bo = await club.join(2, "Bo", guild_id=None)
    await club.clock.run_for(10)
    solo = finish_game(club.riot, {0: club.ana, 1: bo}, ago=5)
    flex = finish_game(club.riot, {0: club.ana}, queue=440)
    other = finish_game(club.riot, {0: club.ana}, queue=9999)
    await club.run_feed(SOON)

    sent = sorted((post.guild_id, post.story.game.match_id, post.members) for post in club.posts)
    assert sent == [(GUILD, each, {0: 1}) for each in (solo, flex, other)] + [(200, flex, {0: 1})]


async def test_modes_are_chosen_whole_and_remakes_and_bots_count_for_nothing(club):
    await club.app.guilds.set_feed_queues(GUILD, ["aram", "other"])
    mayhem = finish_game(club.riot, {0: club.ana}, queue=2400, shape=aram)
    finish_game(club.riot, {0: club.ana}, queue=1700, shape=arena)
    finish_game(club.riot, {0: club.ana}, queue=880)
    finish_game(club.riot, {0: club.ana}, queue=9999, shape=remake)
    await club.run_feed(SOON)
    assert club.posted == [mayhem]
    assert (await club.app.digests.last_seven_days(GUILD)).record.games == 2


async def test_friends_on_opposite_sides_are_told_from_the_winners(club):
    bo = await club.join(2, "Bo")
    await club.clock.run_for(10)
    for ana, other in ((0, 5), (5, 0)):
        finish_game(club.riot, {ana: club.ana, other: bo})
    await club.run_feed(SOON)
    assert [(post.story.won, len(post.members)) for post in club.posts] == [(True, 2)] * 2


def top_laner_leaves(made_up):
    changed = with_info(made_up)
    for mate in changed.match["info"]["participants"][1:5]:
        mate["challenges"] = {"hadAfkTeammate": 1}
    frames = [frame["participantFrames"] for frame in changed.timeline["info"]["frames"]]
    for frame in frames[5:]:
        frame["1"] = frames[5]["1"]
    return changed


async def test_a_member_who_left_is_not_named(club):
    bo = await club.join(2, "Bo")
    await club.clock.run_for(10)
    for slots in ({0: club.ana}, {0: club.ana, 1: bo}):
        finish_game(club.riot, slots, shape=top_laner_leaves)
    await club.run_feed(SOON)
    assert [(post.story.slot, post.members) for post in club.posts] == [(1, {1: 2})]


async def test_games_from_before_the_link_are_stored_but_not_posted(club):
    for ago in (60, 2000, 90_000):
        finish_game(club.riot, {0: club.ana}, ago=ago)
    await club.run_feed(SOON)
    assert club.posts == []
    assert club.riot.count("match") == 3


async def test_after_downtime_only_the_last_hour_is_posted_in_order(club):
    await club.run_feed(10)
    await club.clock.run_for(86_400)
    played = [finish_game(club.riot, {0: club.ana}, ago=ago) for ago in (9000, 7000, 2500, 100)]
    await club.run_feed(SOON)
    assert club.posted == played[2:]


async def test_a_post_cut_short_is_marked_as_perhaps_sent(club):
    async def crash(post):
        await club.send(post)
        await club.clock.sleep(SOON)

    finish_game(club.riot, {0: club.ana})
    began = club.clock.now()
    await club.run_feed(60, crash)
    await club.run_feed(SOON)
    assert [post.first_sent_at for post in club.posts] == [None, began]


async def test_a_game_that_riot_is_slow_to_publish_is_not_lost(club):
    match_id = finish_game(club.riot, {0: club.ana})
    club.riot.fail(404, endpoint="match")
    club.riot.fail(404, endpoint="timeline", times=2)
    await club.run_feed(2 * SOON)
    assert club.posted == [match_id]


async def test_games_that_riot_never_serves_are_given_up(club):
    club.riot.list_match(club.ana, "EUW1_404", started=club.clock.now())
    club.riot.withheld.add(finish_game(club.riot, {0: club.ana}))
    await club.run_feed(4000)
    asked = club.riot.count("match")
    await club.run_feed(SOON)
    assert club.riot.count("match") == asked < 20
    assert club.posts == []


async def test_a_broken_channel_shows_in_the_status_and_stops_no_other(club):
    async def refuse(post):
        if post.guild_id == GUILD:
            raise ChannelError("feed_channel_gone")
        await club.send(post)

    await club.start_feed(200)
    await club.join(1, "Ana", guild_id=200)
    await club.clock.run_for(10)
    finish_game(club.riot, {0: club.ana})
    await club.run_feed(60, refuse)
    assert [status.trouble for status in await club.feeds.statuses()] == [
        because("feed_channel_gone"),
        None,
    ]

    await club.run_feed(SOON)
    assert [post.guild_id for post in club.posts] == [200, GUILD]
    (status,) = await club.feeds.statuses(GUILD)
    assert (status.trouble, status.linked_players) == (None, 1)
    assert status.posted_at


async def test_it_waits_out_an_expired_key_and_takes_one_from_another_application(club):
    async with club.feed_running():
        await club.clock.run_for(10)
        club.riot.expire_key()
        match_id = finish_game(club.riot, {0: club.ana})
        await club.clock.run_for(1200)
        assert club.posts == []
        assert len(club.riot.calls) < 10
        key = club.riot.add_key("RGAPI-another-0123456789", application="other")
        await club.clock.run(club.app.keys.set(KeyKind.LEAGUE, key))
        await club.clock.run_for(SOON)
    assert club.posted == [match_id]


async def test_it_follows_a_player_who_is_renamed_and_moves(club):
    club.riot.add_player("Anna", "NA", "NA1", puuid=club.ana)
    await club.clock.run_for(6 * 3600)
    match_id = finish_game(club.riot, {0: club.ana}, platform="NA1")
    await club.run_feed(SOON)
    assert club.posted == [match_id]
    assert [each.riot_id for each in await club.app.links.own(1)] == ["Anna#NA"]
    assert [each.platform for each in await club.app.links.own(1)] == ["NA1"]


async def test_fifty_players_in_session_stay_within_half_of_the_key(club):
    players = [await club.join(number, f"P{number}") for number in range(2, 51)]
    for start in range(0, 49, 10):
        finish_game(club.riot, dict(enumerate(players[start : start + 10])), ago=1500)
    await club.clock.run_for(130)
    club.riot.calls.clear()
    await club.run_feed(700)

    # Riot counts each route's calls apart.
    assert {call.route for call in club.riot.calls} == {"europe", "euw1"}
    for route, endpoint in (("europe", "match_ids"), ("euw1", "ranks")):
        times = [call.at for call in club.riot.calls if call.route == route]
        assert 35 <= max(sum(at <= other < at + 120 for other in times) for at in times) <= 43
        assert len({call.path for call in club.riot.calls if call.endpoint == endpoint}) == 50


@pytest.mark.parametrize("endpoint", ["match_ids", "timeline"])
async def test_a_long_pause_on_one_route_holds_up_no_other(club, endpoint):
    club.riot.add_player("Kim", "EUW", "KR", puuid="puuid-of-Kim")
    finish_game(club.riot, {0: club.ana})
    club.riot.fail("application", endpoint=endpoint, seconds=7200)
    async with club.feed_running():
        await club.clock.run_for(60)
        kim = await club.join(2, "Kim")
        await club.clock.run_for(10)
        match_id = finish_game(club.riot, {0: kim}, platform="KR")
        await club.clock.run_for(SOON)
    assert club.posted == [match_id]


async def test_a_pause_on_the_account_route_stops_no_poll(club):
    await club.clock.run_for(6 * 3600)
    match_id = finish_game(club.riot, {0: club.ana})
    club.riot.fail("application", seconds=7200)
    await club.run_feed(60)
    assert (club.riot.calls[-1].route, club.posted) == ("europe", [match_id])


async def test_a_post_that_hangs_holds_up_no_other_server(club):
    async def hang(post):
        await (club.clock.sleep(7200) if post.guild_id == GUILD else club.send(post))

    await club.start_feed(200)
    await club.join(1, "Ana", guild_id=200)
    await club.clock.run_for(10)
    finish_game(club.riot, {0: club.ana})
    await club.run_feed(60, hang)
    assert [post.guild_id for post in club.posts] == [200]


async def test_it_leaves_a_recaps_calls_however_badly_it_is_paced(club, monkeypatch):
    monkeypatch.setattr("bot.jobs.feed.job._SHARE_OF_QUOTA", 100)
    for number in range(2, 31):
        finish_game(club.riot, {0: await club.join(number, f"P{number}")}, ago=9000)
    club.riot.spend("europe", 30)
    await club.clock.run_for(2)
    await club.run_feed(100)
    (window,) = [w for w in await club.app.keys.usage() if (w.route, w.limit) == ("europe", 100)]
    assert window.limit - window.used == RECAP_CALLS + STORY_CALLS + LOOKUP_RESERVE


@pytest.mark.parametrize("status", [500, 404])
async def test_games_are_posted_while_only_the_account_api_is_down(club, status):
    await club.clock.run_for(6 * 3600)
    club.riot.fail(status, endpoint="account_by_puuid", times=1000)
    match_id = finish_game(club.riot, {0: club.ana})
    await club.run_feed(1700)
    assert club.posted == [match_id]
    assert 0 < club.riot.count("account_by_puuid") <= 8


async def test_an_old_game_listed_first_hides_no_new_one(club):
    await club.run_feed(10)
    new = finish_game(club.riot, {0: club.ana})
    old = finish_game(club.riot, {}, ago=90_000)
    club.riot.list_match(club.ana, old, started=club.clock.now())
    await club.run_feed(SOON)
    assert club.posted == [new]


async def test_a_strangers_game_in_the_list_is_not_taken_for_the_players(club):
    club.riot.list_match(club.ana, finish_game(club.riot, {}), started=club.clock.now())
    await club.run_feed(10)
    own = finish_game(club.riot, {0: club.ana})
    await club.run_feed(SOON)
    assert club.posted == [own]


async def test_a_refused_list_is_asked_for_twice_an_hour_and_its_games_are_not_lost(club):
    club.riot.fail(403, times=1000, endpoint="match_ids")
    await club.run_feed(3500)
    assert sum(call.status == 403 for call in club.riot.calls) == 2
    club.riot.mend()
    match_id = finish_game(club.riot, {0: club.ana})
    await club.run_feed(1800 + SOON)
    assert club.posted == [match_id]
