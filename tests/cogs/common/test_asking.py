"""Which game, and whose side of it, the commands that take one arrive at."""

import pytest

from bot.store.records import Origin, Packed, RecordStore
from tests.support import games
from tests.support.members import finish_game, link
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document

ANA = ("puuid-of-Ana", "Ana", "EUW")
ANA_ON_RED = [*((f"p{slot}", f"Player {slot}", "EUW") for slot in range(7)), ANA]


def text_of(reply):
    return reply.embeds[0].description


async def collected(server, game):
    await RecordStore(server.app.db).save([Packed.of(games.record_of(game))], Origin.COLLECTED, 0)


@pytest.mark.parametrize("command", ["story", "boxscore", "tft"])
async def test_every_command_says_that_a_newer_game_is_not_out_yet(server, riot, command):
    finish_game(riot, {0: riot.add_player("Ana", "EUW", puuid=ANA[0])})
    riot.add_tft_game(tft_document(1, players=[ANA]))
    for game in ("lol", "tft"):
        riot.list_match(ANA[0], "EUW1_9999999999", started=riot.clock.now(), game=game)
    reply = await server.slash(command, match="Ana#EUW")
    assert text_of(reply).startswith("**Riot lists a newer game")


async def test_a_box_score_says_that_the_key_has_expired(server, riot):
    finish_game(riot, {0: await link(server, riot, "Ana")})
    await server.slash("story")
    riot.expire_key()
    assert "newer games may be missing" in text_of(await server.slash("boxscore"))


async def test_tft_finds_the_players_own_newest_game_from_a_profile_link(server, riot):
    old, new = (riot.add_tft_game(tft_document(seed, players=[ANA])) for seed in (1, 2))
    for match_id in (old, riot.add_tft_game(tft_document(3))):
        riot.list_match(ANA[0], match_id, started=riot.clock.now(), game="tft")
    for text, match_id in (("lolchess.gg/profile/euw/Ana-EUW/set15", new), ("Ana#EUW 2", old)):
        assert match_id in (await server.slash("tft", match=text)).embeds[0].footer.text


async def test_a_withheld_tft_game_is_passed_over_and_not_blamed_on_the_key(server, riot):
    own, refused = (riot.add_tft_game(tft_document(seed, players=[ANA])) for seed in (1, 2))
    riot.withheld.add(refused)
    assert "does not share" in (await server.slash("tft", match=refused)).content
    reply = await server.slash("tft", match="Ana#EUW")
    assert own in reply.embeds[0].footer.text
    assert "ask again" not in text_of(reply)
    assert sum(call.status == 403 for call in riot.calls) == 1


async def test_trying_again_keeps_the_member(server, riot):
    await link(server, riot, "Ana", by=server.other)
    game = make_game(1, players=ANA_ON_RED)
    reply = await server.slash("story", match=game.match_id, member=server.other)
    await server.member.click(reply, label="Try again")
    riot.add_game(game.match, game.timeline)
    await server.member.click(reply, label="Try again")
    assert text_of(reply).startswith("**Ana#EUW** as")


async def test_a_collected_game_is_told_from_a_linked_members_side(server, riot):
    await link(server, riot, "Ana")
    await collected(server, game := make_game(1, players=ANA_ON_RED))
    assert "Blue's chance" in text_of(await server.slash("story", match=game.match_id))
    riot.add_game(game.match)
    assert text_of(await server.slash("story", match=game.match_id)).startswith("**Ana#EUW** as")


async def test_a_links_player_is_matched_as_riot_matches_names(server, riot):
    await collected(server, game := make_game(1, players=ANA_ON_RED))
    url = f"https://mobalytics.gg/lol/match/euw/player6-euw/{riot.add_game(game.match)}"
    assert text_of(await server.slash("story", match=url)).startswith("**Player 6#EUW** as")


async def test_a_custom_game_known_by_its_queue_keeps_no_names(server, riot):
    for command, match_id in (
        ("story", riot.add_game(make_game(1, queue=3100).match)),
        ("tft", riot.add_tft_game(tft_document(1, queue=3000))),
    ):
        assert not (await server.slash(command, match=match_id)).embeds
        assert await server.app.games.participants(match_id) == []
