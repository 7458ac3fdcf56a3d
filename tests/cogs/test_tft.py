import lzma
import re

from bot.store.names import TftNameStore
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document

ROW = re.compile(r"`(\d)\w\w +(\d+)%` (.+)")
ZOË = ("puuid-of-zoe", "Zoë", "EUW")


def rows_in(message):
    return ROW.findall(message.embeds[0].fields[0].value)


async def test_a_real_match_shows_each_board_beside_its_place(server, riot, real_data):
    with lzma.open(real_data / "tft" / "set15.jsonl.xz") as lines:
        reply = await server.slash("tft", match=riot.add_tft_game(next(lines)))
    assert "".join(place for place, _, _ in rows_in(reply)) == "12345678"
    assert rows_in(reply)[2][2] == "Level 9, 6 Juggernaut, Udyr ★★★"


async def test_a_riot_id_gets_their_latest_standard_game_and_why(server, riot):
    older, latest = (tft_document(seed, players=[ZOË]) for seed in (1, 2))
    for document in (older, latest, tft_document(3, queue=1160, players=[ZOË])):
        riot.add_tft_game(document)

    [embed] = (await server.slash("tft", match="Zoë#EUW")).embeds
    assert latest["metadata"]["match_id"] in embed.footer.text
    assert embed.title.startswith(str(latest["info"]["participants"][0]["placement"]))
    aspects = re.findall(r"\*\*(\w+): (?:very )?(?:strong|weak|even)\*\*", embed.description)
    assert sorted(aspects) == ["Items", "Level", "Traits", "Units"]

    second = await server.slash("tft", match="Zoë#EUW", nth=2)
    assert older["metadata"]["match_id"] in second.embeds[0].footer.text
    assert riot.count("tft_match") == 3
    assert "too few" in (await server.slash("tft", match="Zoë#EUW", nth=3)).content


async def test_a_player_with_only_double_up_is_told_so(server, riot):
    riot.add_tft_game(tft_document(1, queue=1160, players=[ZOË]))
    assert "Double Up" in (await server.slash("tft", match="Zoë#EUW")).content


async def test_the_menu_and_the_traits_work_after_a_restart_without_riot(server, riot):
    document = tft_document(1)
    reply = await server.slash("tft", match=(match_id := riot.add_tft_game(document)))
    await server.restart()
    riot.calls.clear()

    await server.member.select(reply, ["5"], custom_id=f"tft-board:{match_id}")
    assert reply.embeds[0].title.startswith(str(document["info"]["participants"][5]["placement"]))

    [traits] = (await server.member.click(reply, label="Best traits")).response.embeds
    assert traits.title == "Set 15's best traits (a past set)"
    assert len(re.findall(r"top four in \d+% of [\d,]+", traits.description)) == 12
    assert riot.calls == []


async def test_a_new_set_works_with_no_version_and_an_empty_board(server, riot):
    document = tft_document(1, set_number=18, version="TFT Unreal Version ?.?.?.?", players=[ZOË])
    document["info"]["participants"][0].update(units=[], traits=[])
    riot.add_tft_game(document)
    reply = await server.slash("tft", match="Zoë#EUW")

    assert len(rows_in(reply)) == 7
    assert reply.embeds[0].fields[0].value.count("no units recorded") == 1
    assert "nothing to judge" in reply.embeds[0].description
    assert "set is new" in reply.embeds[0].footer.text
    traits = (await server.member.click(reply, label="Best traits")).response
    assert "too few set 18 matches" in traits.content


async def test_without_tft_access_only_tft_suffers_until_it_gets_its_own_key(server, riot):
    riot.add_key(riot.key, games=("lol",))
    document = tft_document(1, players=[ZOË])
    riot.add_tft_game(document)
    league = riot.add_game(make_game(1).match)

    assert "no access to TFT" in (await server.slash("tft", match="Zoë#EUW")).content
    assert (await server.slash("boxscore", match=league)).embeds

    form = await server.admin.slash(server.channel, "admin key", game="TFT")
    key = riot.add_key("RGAPI-tft-key-0123456789", "another application", games=("tft",))
    await server.admin.submit_modal(form, {"key": key})
    [embed] = (await server.slash("tft", match="Zoë#EUW")).embeds
    assert embed.title.startswith(str(document["info"]["participants"][0]["placement"]))


async def test_a_match_that_riot_lacks_is_explained(server):
    assert "no TFT match" in (await server.slash("tft", match="EUW1_123456789")).content


async def test_bare_tft_does_not_advise_from_a_past_set(server):
    reply = await server.slash("tft")
    assert "set 18" in reply.embeds[0].description
    assert "top four in" not in reply.embeds[0].description
    [traits] = (await server.member.click(reply, label="Set 15 (past)")).response.embeds
    assert traits.description.startswith("Set 15 is over")


async def test_bare_tft_lists_the_current_set(server, monkeypatch):
    monkeypatch.setattr("models.tft.names._NEWEST_SET_WHEN_SHIPPED", 15)
    [embed] = (await server.slash("tft")).embeds
    assert embed.title == "Set 15's best traits"
    assert embed.description.splitlines()[0].count("top four in") == 1


async def test_boards_go_by_data_dragon_s_names_which_stay_text(server, riot):
    document = tft_document(1, set_number=18, players=[ZOË])
    board = document["info"]["participants"][0]
    board["traits"] = [{"name": "DA_18_Slayer", "num_units": 4, "style": 2, "tier_current": 2}]
    for unit in board["units"]:
        unit["character_id"] = "DA_18_KhaZix"
    riot.add_tft_game(document)
    await TftNameStore(server.app.db).add({}, {"DA_18_Slayer": "*Ravager"})

    [embed] = (await server.slash("tft", match="Zoë#EUW")).embeds
    assert r"4 \*Ravager, Kha'Zix" in embed.fields[0].value
    assert r"with 4 \*Ravager" in embed.description
