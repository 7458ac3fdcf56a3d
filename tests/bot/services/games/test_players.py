import pytest

from bot.parsing.references import parse_riot_id
from bot.riot.errors import NotFoundError
from bot.riot.urgency import BATCH
from bot.services.games.players import locate
from tests.support.members import finish_game


async def found(app, text):
    located, meant = await locate(app.riot, parse_riot_id(text), BATCH)
    return *located, meant.nth


async def test_a_whole_tag_wins_over_a_count(app, riot):
    short, whole = riot.add_player("Nilo", "NA"), riot.add_player("Nilo", "NA 2")
    assert await found(app, "Nilo#NA 2") == (whole, "EUW1", 1)
    assert await found(app, "Nilo#NA 3") == (short, "EUW1", 3)
    assert await found(app, "Nilo#NA kr") == (short, "KR", 1)
    with pytest.raises(NotFoundError):
        await found(app, "Nobody#NA 0")


async def test_a_tag_that_matches_only_without_its_space_loses_to_the_count(app, riot):
    meant, stranger = riot.add_player("Ana", "EUW"), riot.add_player("Ana", "EUW2")
    exactly = riot.account
    riot.account = lambda asker, name, tag: exactly(asker, name, tag.replace(" ", ""))
    assert await found(app, "Ana#EUW 2") == (meant, "EUW1", 2)
    del riot.players[meant]
    assert await found(app, "Ana#EUW 2") == (stranger, "EUW1", 1)


async def test_what_cannot_be_a_whole_tag_costs_one_call(app, riot):
    puuid = riot.add_player("Kai Ro", "JP1")
    assert await found(app, "Kai Ro#JP1 kr 2") == (puuid, "KR", 2)
    assert len(riot.calls) == 1


async def test_a_region_endpoint_that_always_fails_is_asked_once(app, riot):
    puuid = riot.add_player("Ana", "EUW", "KR")
    finish_game(riot, {0: puuid}, platform="KR")
    riot.fail(500, times=99, endpoint="region")
    assert await found(app, "Ana#EUW") == (puuid, "KR", 1)
    assert riot.count("region") == 1
    account = await app.links.link(1, None, parse_riot_id("Ana#EUW"))
    assert (await app.links.confirm(account, BATCH))[0].platform == "KR"


async def test_the_account_that_is_linked_has_the_whole_tag(app, riot):
    riot.add_player("Nilo", "NA")
    whole = riot.add_player("Nilo", "NA 1")
    assert (await app.links.link(1, None, parse_riot_id("Nilo#NA 1"))).puuid == whole
