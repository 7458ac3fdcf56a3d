import pytest

from bot.parsing.references import PlayerReference
from bot.runtime.asker import asking_member
from bot.text.draft.players import scouting_text
from tests.support.members import finish_game, open_community

KLED, MID = 240, 2
FIVE = [PlayerReference(f"Enemy {n}", "NA1") for n in range(5)]


@pytest.fixture
async def world():
    """Five players on the route that also serves accounts. Each has mastery on Kled alone."""
    async with open_community() as community:
        community.waits = []
        community.puuids = [community.riot.add_player(p.name, p.tag, "NA1") for p in FIVE]
        for puuid in community.puuids:
            community.riot.set_mastery(puuid, {KLED: 500_000})
        yield community


def play(world, player, games, ago=0):
    for n in range(games):
        slots = {player: world.puuids[player]}
        finish_game(world.riot, slots, ago=ago + 3600 * n, platform="NA1", timeline=False)


async def scout(world, players):
    async def waiting(seconds):
        world.waits.append(seconds)

    async def as_a_member():
        asking_member.set(1)
        return await world.app.scout.opponents(players, waiting)

    return await world.clock.run(as_a_member())


async def test_recent_games_outweigh_old_mastery_and_rank_is_shown(world):
    play(world, MID, 8)
    world.riot.set_rank(world.puuids[MID], "DIAMOND", "III")
    scouting = await scout(world, [FIVE[MID]])
    assert list(scouting.scouted) == [MID]
    (line,) = scouting_text(scouting, world.app.champions)
    assert line.startswith("**Mid** Enemy 2#NA1 · Diamond III · ")
    assert line.endswith("(8 of last 8)")
    for table in ("records", "participants"):
        assert await world.app.db.all(f"SELECT * FROM {table}") == []


async def test_games_of_long_ago_count_for_nothing(world):
    play(world, MID, 8, ago=40 * 86_400)
    assert (await scout(world, [FIVE[MID]])).scouted == {0: {KLED: 0.75}}


async def test_a_team_is_scouted_twice_within_a_members_share(world):
    for player in range(5):
        play(world, player, 7)
    world.riot.latency = lambda: 0.1
    for _ in range(2):
        began = world.clock.now()
        scouting = await scout(world, FIVE)
        assert [len(player.recent) for player in scouting.players] == [5] * 5
        assert world.clock.now() - began < 5
    assert (world.riot.count("match"), world.riot.overruns) == (25, 0)


async def test_a_nearly_spent_quota_leaves_mastery(world):
    play(world, MID, 8)
    world.riot.spend("americas", 90)
    scouting = await scout(world, [FIVE[MID]])
    assert scouting.scouted == {0: {KLED: 0.75}}
    assert "mastery alone" in list(scouting_text(scouting, world.app.champions))[-1]


@pytest.mark.parametrize("endpoint", ["match_ids", "match", "ranks"])
@pytest.mark.parametrize("fault", [500, "html", "application"])
async def test_trouble_with_the_extras_fails_nothing(world, endpoint, fault):
    play(world, 0, 2)
    world.riot.fail(fault, endpoint=endpoint, times=20, seconds=60)
    assert KLED in (await scout(world, FIVE[:1])).scouted[0]


@pytest.mark.parametrize(("route", "spent"), [("americas", 100), ("americas", 96), ("na1", 100)])
async def test_a_spent_quota_is_waited_for_with_notice(world, route, spent):
    world.riot.spend(route, spent)
    scouting = await scout(world, FIVE)
    assert (len(scouting.players), scouting.failed) == (5, [])
    assert 0 < sum(world.waits) < 130
