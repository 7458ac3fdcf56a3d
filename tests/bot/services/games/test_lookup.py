"""How many round trips a member waits for, and that knowing a player never misleads."""

import pytest
from msgspec.structs import replace

from bot.parsing.references import MatchReference, MemberReference, PlayerReference, parse_riot_id
from bot.riot.errors import NotFoundError
from bot.riot.key import KeyKind
from bot.runtime.asker import asking_member
from bot.services.games.finder import Viewer
from bot.store.participants import ParticipantStore
from bot.store.records import Packed, RecordStore
from models.errors import ExplainedError
from tests.support.errors import refused
from tests.support.members import GUILD, finish_game, open_community

ANA, ME = PlayerReference("Ana", "EUW"), MemberReference(1)
TRIP_SECONDS = 0.2
ARAM = 450


@pytest.fixture
async def club():
    """Riot's limits are learned, and nothing is known of Ana."""
    async with open_community() as club:
        other = await club.join(2, "Other")
        finish_game(club.riot, {0: other})
        await story(club, MemberReference(2), member=2)
        club.ana = club.riot.add_player("Ana", "EUW", puuid="puuid-of-Ana")
        club.riot.latency = lambda: TRIP_SECONDS / 2
        await club.clock.run_for(200)
        yield club


async def story(club, asked, member=1):
    async def ask():
        asking_member.set(member)
        return await club.app.stories.story(asked, Viewer(member, GUILD))

    return (await club.clock.run(ask()))[1].match_id


async def trips_for(club, asked, **game):
    """Plays a new game, and counts the calls in a row that it takes to tell it."""
    match_id, began = finish_game(club.riot, {0: club.ana}, **game), club.clock.now()
    assert await story(club, asked or MatchReference(match_id)) == match_id
    return round((club.clock.now() - began) / TRIP_SECONDS)


async def test_a_new_player_takes_four_round_trips_and_a_known_one_two(club):
    assert await trips_for(club, ANA) == 4
    assert await trips_for(club, PlayerReference("ana", "euw")) == 2
    assert await trips_for(club, parse_riot_id("Ana#EUW euw")) == 2


async def test_a_linked_member_takes_two_round_trips_and_a_match_id_one(club):
    await club.join(1, "Ana")
    assert await trips_for(club, ME) == 2
    assert await trips_for(club, None) == 1
    assert club.riot.count("timeline") == club.riot.count("match")


async def test_a_nearly_spent_key_fetches_no_timeline_before_it_is_needed(club):
    club.riot.spend("europe", 88)
    await club.clock.run_for(2)
    await trips_for(club, None)
    assert await trips_for(club, None) == 2


async def test_a_recaps_calls_overlap(club):
    club.riot.app_limits = "500:10"
    await club.join(1, "Ana")
    for n in range(21):
        finish_game(club.riot, {0: club.ana}, ago=3000 * (21 - n))
    ana, began = await club.app.recaps.member(1, Viewer(1, None)), club.clock.now()
    club.riot.calls.clear()
    assert len((await club.clock.run(club.app.recaps.recap(ana, 20))).played.games) == 20
    assert round((club.clock.now() - began) / TRIP_SECONDS) == 6
    assert club.riot.count("match") == club.riot.count("timeline") == 20


async def test_a_name_that_changed_hands_means_its_new_owner(club):
    await trips_for(club, ANA)
    club.riot.add_player("Renamed", "EUW", puuid=club.ana)
    with pytest.raises(NotFoundError):
        await story(club, ANA)
    theirs = finish_game(club.riot, {0: club.riot.add_player("Ana", "EUW")}, ago=9000)
    assert await story(club, ANA) == theirs


@pytest.mark.parametrize("asked", [ANA, ME])
async def test_a_move_and_another_key_are_noticed_at_once(club, asked):
    await club.join(1, "Ana")
    await trips_for(club, asked, ago=9000)
    club.riot.add_player("Ana", "EUW", "KR", puuid=club.ana)
    assert await trips_for(club, asked, platform="KR") > 2
    key = club.riot.add_key("RGAPI-another-0123456789", application="other")
    await club.clock.run(club.app.keys.set(KeyKind.LEAGUE, key))
    assert await trips_for(club, asked, platform="KR") > 2


async def test_a_player_who_is_erased_or_expired_is_new_again(club):
    await trips_for(club, ANA)
    await club.clock.run(club.app.erasure.forget_player(ANA))
    await club.clock.run_for(1)
    assert await trips_for(club, ANA) == 4
    await ParticipantStore(club.app.db).prune(club.clock.now() + 1)
    assert await trips_for(club, ANA) == 4


@pytest.mark.parametrize("fault", [503, "slow"])
async def test_known_players_need_no_account_api(club, fault):
    await club.join(1, "Ana")
    for endpoint in ("account", "account_by_puuid", "region"):
        club.riot.fail(fault, times=99, endpoint=endpoint)
    assert await trips_for(club, ME) <= 10
    assert await trips_for(club, ANA) <= 10
    ana = await club.app.recaps.member(1, Viewer(1, None))
    recap = await club.clock.run(club.app.recaps.recap(ana, 20))
    assert len(recap.played.games) == 2


@pytest.mark.parametrize(("old", "new"), [("NA1", "KR"), ("KR", "NA1")])
async def test_without_a_region_the_newest_game_on_any_route_is_the_latest(club, old, new):
    club.riot.fail(500, times=99, endpoint="region")
    finish_game(club.riot, {0: club.ana}, platform=old, ago=90_000)
    await trips_for(club, ANA, platform=new, ago=9000)
    assert (await club.clock.run(club.app.links.link(1, GUILD, ANA))).platform == new
    await trips_for(club, ME, platform=old)


async def test_a_guess_at_the_region_never_replaces_a_known_one(club):
    club.riot.fail(500, times=99, endpoint="region")
    finish_game(club.riot, {0: club.ana})
    await club.clock.run(club.app.links.link(1, GUILD, parse_riot_id("Ana#EUW na")))
    assert (await club.clock.run(club.app.links.link(3, GUILD, ANA))).platform == "NA1"


async def test_a_wrong_region_is_named(club):
    finish_game(club.riot, {0: club.ana})
    with refused(ExplainedError, match="for that player in KR"):
        await story(club, parse_riot_id("Ana#EUW kr"))


async def test_a_run_of_aram_leaves_the_last_calls_to_two_more_members(club):
    rift = finish_game(club.riot, {0: club.ana}, ago=9000)
    for ago in (300, 200, 100):
        finish_game(club.riot, {0: club.ana}, ago=ago, queue=ARAM)
    cats = finish_game(club.riot, {0: club.riot.add_player("Cat", "EUW")})
    club.riot.spend("europe", 83)
    await club.clock.run_for(2)
    await story(club, MatchReference(finish_game(club.riot, {})), member=2)
    _, found = await club.clock.run(club.app.stories.box_score(ANA))
    assert found.match_id == rift
    assert await story(club, PlayerReference("Cat", "EUW"), member=3) == cats
    await story(club, MatchReference(finish_game(club.riot, {})), member=4)
    assert club.riot.overruns == 0


async def stored_outdated(club):
    """Stores a game as a record from before `teammate_left` reads, and erases Ana from it."""
    match_id = await story(club, MatchReference(finish_game(club.riot, {0: club.ana})))
    game = await club.app.games.stored(match_id)
    players = tuple(replace(player, teammate_left=None) for player in game.players)
    await RecordStore(club.app.db).rewrite(Packed.of(replace(game, players=players)))
    await club.clock.run(club.app.erasure.forget_player(ANA))
    await club.clock.run_for(2)
    return match_id


@pytest.mark.parametrize(("trouble", "calls"), [(None, 1), (404, 1), ("hang", 0), ("full", 0)])
async def test_an_outdated_game_is_told_at_once_and_renewed_if_that_can_be(club, trouble, calls):
    match_id = await stored_outdated(club)
    if trouble == "full":
        club.riot.spend("europe", 88)
        await club.clock.run_for(2)
        await trips_for(club, None)
    elif trouble:
        club.riot.fail(trouble, endpoint="match")
    club.riot.calls.clear()
    for _ in range(2):
        began = club.clock.now()
        assert await story(club, MatchReference(match_id), member=7) == match_id
        assert club.clock.now() == began
        await club.clock.run_for(1)
    game = await club.app.games.stored(match_id)
    assert (game.is_outdated, len(club.riot.calls)) == (bool(trouble), calls)
    assert game.timeline
    assert len(await club.app.games.participants(match_id)) == 9
