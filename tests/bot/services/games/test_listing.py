import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.references import PlayerReference
from bot.riot.api import in_order
from bot.riot.errors import WithheldError
from bot.riot.urgency import BATCH, FEED
from bot.startup.app import open_app
from bot.store.failures import REMEMBERED_SECONDS, WithheldStore
from models.errors import because
from tests.support.games import remake
from tests.support.members import finish_game

ANA = PlayerReference("Ana", "EUW")


@pytest.fixture
def ana(riot):
    riot.app_limits = "500:10"
    return riot.add_player("Ana", "EUW")


def list_first(riot, puuid, match_id):
    riot.list_match(puuid, match_id, started=riot.clock.now())


async def find(app, asked):
    game, slot, note = await app.finder.find(asked, urgency=BATCH)
    return game.match_id, slot, note


async def test_a_strangers_game_is_passed_over_and_not_fetched_again(app, riot, ana):
    own = finish_game(riot, {7: ana}, ago=4000)
    list_first(riot, ana, finish_game(riot, {}))
    assert await find(app, ANA) == (own, 7, None)
    riot.calls.clear()
    assert await find(app, ANA) == (own, 7, None)
    assert riot.count("match") == 0


async def test_an_old_game_listed_first_costs_no_call(app, riot, ana):
    old, new = (finish_game(riot, {0: ana}, ago=ago) for ago in (90_000, 0))
    list_first(riot, ana, old)
    assert await find(app, ANA) == (new, 0, None)
    assert riot.count("match") == 1


async def test_games_on_two_platforms_go_by_their_times(app, riot, ana):
    new = finish_game(riot, {0: ana}, platform="EUN1")
    old, middle = (finish_game(riot, {0: ana}, ago=ago) for ago in (90_000, 9000))
    list_first(riot, ana, old)
    riot.list_match(ana, "TR1_5")  # expired
    found = [await find(app, PlayerReference("Ana", "EUW", nth=n)) for n in (1, 2, 3)]
    assert found == [(match_id, 0, None) for match_id in (new, middle, old)]

    team = await app.lookup.linked([await app.links.link(1, None, ANA)], BATCH)
    together = [each.game.match_id async for each in app.history.of_team(team, 1, BATCH)]
    assert together == [new, middle, old]


async def test_a_withheld_game_gets_a_note_and_is_asked_for_once(app, settings, riot, ana):
    own, refused = (finish_game(riot, {0: ana}, ago=ago) for ago in (4000, 0))
    riot.withheld.add(refused)
    noted = own, 0, because("newer_game_withheld")
    assert await find(app, ANA) == noted
    async with open_app(settings) as restarted:
        assert await find(restarted, ANA) == noted
        with pytest.raises(WithheldError):
            await restarted.games.match(refused, FEED)
    assert sum(call.status == 403 for call in riot.calls) == 1


async def test_a_withheld_game_is_noted_behind_a_remake_but_not_behind_a_shown_game(app, riot, ana):
    own, refused = (finish_game(riot, {0: ana}, ago=ago) for ago in (9000, 4000))
    riot.withheld.add(refused)
    finish_game(riot, {0: ana}, ago=3000, shape=remake)
    assert await find(app, ANA) == (own, 0, because("newer_game_withheld"))
    newest = finish_game(riot, {0: ana})
    assert await find(app, ANA) == (newest, 0, None)


async def test_refusals_are_remembered_within_limits(app, monkeypatch):
    monkeypatch.setattr("bot.store.failures.MOST_REMEMBERED", 2)
    store = WithheldStore(app.db)
    for document in "abc":
        await store.add(document, 0)
    assert [await store.holds(document, 1) for document in "abc"] == [False, True, True]
    assert not await store.holds("c", REMEMBERED_SECONDS)


@given(st.lists(st.tuples(st.sampled_from(["EUW1", "EUN1"]), st.integers(1, 10**11)), unique=True))
def test_ids_are_sorted_within_their_platforms_places(games):
    ordered = [each.split("_") for each in in_order(f"{p}_{number}" for p, number in games)]
    assert [platform for platform, _ in ordered] == [platform for platform, _ in games]
    for platform in ("EUW1", "EUN1"):
        numbers = sorted((number for p, number in games if p == platform), reverse=True)
        assert [int(number) for p, number in ordered if p == platform] == numbers


async def test_refusals_that_come_together_are_all_remembered(app):
    store, documents = WithheldStore(app.db), [f"timeline EUW1_{n}" for n in range(5)]
    await asyncio.gather(*(store.add(each, 0) for each in documents))
    assert [await store.holds(each, 1) for each in documents] == [True] * 5
