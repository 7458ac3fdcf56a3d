import discord
import pytest

from models.league.champions import shipped_champions
from tests.support.riot_world import StatusError

MAINS = ("Kled", "Ivern", "Anivia", "Kog'Maw", "Taric")


def number(name):
    return shipped_champions().named(name).id


@pytest.fixture
def enemies(riot):
    puuids = [riot.add_player(f"Enemy {n}", "EUW") for n in range(5)]
    for puuid, main in zip(puuids, MAINS, strict=True):
        riot.set_mastery(puuid, {number(main): 500_000})
    return puuids


def live_game(puuid, **changes):
    blue, red = "Thresh Jinx Ahri Sett Vi", "Lulu Caitlyn Syndra Garen Darius"
    players = [
        {"championId": number(name), "teamId": team, "puuid": None, "spell1Id": 4}
        for team, names in ((100, blue), (200, red))
        for name in names.split()
    ]
    players[8] |= {"puuid": puuid, "spell2Id": 11}
    bans = [{"championId": champion, "teamId": 100} for champion in (238, 238, -1)]
    game = {"gameId": 1, "mapId": 11, "gameMode": "CLASSIC", "gameQueueConfigId": 420}
    return game | {"participants": players, "bannedChampions": bans} | changes


async def test_suggestions_from_a_pool(server, board_from):
    await server.slash("pool set", mid="ahri, ori, garen", top="sett")
    saved = await server.slash("pool clear", role=0)
    assert saved.ephemeral
    assert saved.embeds[0].description == "**Mid** Ahri, Orianna, Garen"
    board = await board_from(red="ahri")
    await board.choose("From my pool")
    assert sorted(board.labels("pick")) == ["Garen mid", "Orianna mid"]
    await server.slash("ban", champion="garen ori")
    assert "Every champion in the pool is picked or banned" in board.text


async def test_a_poor_pick_from_a_pool_is_not_praised(server, board_from):
    await server.slash("pool set", jungle="yuumi")
    assert "below the average pick" in (await board_from(suggest="pool")).text


async def test_an_empty_pool_says_so(board_from):
    board = await board_from(suggest="pool")
    assert "/pool set" in board.text
    assert len(board.labels("pick")) == 5


async def test_usual_picks_are_not_passed_off_as_the_pool(server, board_from):
    await server.slash("pool set", mid="ahri, ori, syndra")
    board = await board_from(blue="lux mid", suggest="pool")
    assert board.embed.fields[0].name == "Picks for Blue"
    assert "nothing for top, jungle, bot and support" in board.text


async def test_a_pool_from_mastery(server, enemies):
    saved = await server.slash("pool mastery", player="Enemy 1#EUW")
    assert "**Jungle** Ivern" in saved.embeds[0].description


async def test_suggestions_from_the_roster(server, board_from):
    assert "Manage Server" in (await server.slash("roster set", top=server.member)).content
    await server.slash("pool set", by=server.other, top="kled", mid="ahri")
    await server.slash("roster set", by=server.admin, mid=server.other, bot=server.member)
    shown = await server.slash("roster set", by=server.admin, top=server.other)
    assert f"**Top** <@{server.other.id}>: Kled\n**Bot**" in shown.embeds[0].description

    board = await board_from(suggest="roster")
    assert "Kled top" in board.labels("pick")
    assert "The roster has nothing free for jungle, mid, bot and support" in board.text

    elsewhere = server.env.create_guild()
    stranger = elsewhere.add_member(server.env.create_user("stranger"))
    theirs = await stranger.slash(elsewhere.create_text_channel("general"), "roster show")
    assert "empty" in theirs.response.embeds[0].description


async def test_forgetting_a_member_leaves_nothing_of_them(server, board_from):
    await server.slash("pool set", mid="ahri")
    await server.slash("roster set", by=server.admin, mid=server.member)
    await board_from()
    await server.app.erasure.forget_member(server.member.id)
    for table in ("pools", "rosters", "draft_boards"):
        assert await server.app.db.all(f"SELECT * FROM {table}") == []


async def test_scouting_sharpens_the_bans_and_keeps_no_identity(server, board_from, enemies):
    board = await board_from()
    link = "https://op.gg/lol/multisearch/euw?summoners=Enemy+4%23EUW,Enemy+2%23EUW,No_one%23EUW"
    note = await server.slash("scout", opponents=link)
    assert note.ephemeral
    assert "2 of the five" in note.content
    assert r"no record of No\_one#EUW" in note.content
    assert "Mid: Anivia\nSupport: Taric" in board.text
    assert board.labels("ban")[0] in ("Ban Anivia", "Ban Taric")
    stored = str(await server.app.db.all("SELECT * FROM draft_boards"))
    assert "Enemy" not in stored
    assert not any(puuid in stored for puuid in enemies)


async def test_scouting_says_whom_it_could_not_use(server, riot, board_from, enemies):
    riot.set_mastery(enemies[0], {})
    riot.set_mastery(enemies[2], {number("Ivern"): 100_000})
    await board_from()
    note = await server.slash("scout", opponents="Enemy 0#EUW, Enemy 1#EUW, Enemy 2#EUW")
    assert "no champion mastery for Enemy 0#EUW" in note.content
    assert "The role left for Enemy" in note.content


async def test_one_player_brings_their_clash_team(server, riot, board_from, enemies):
    positions = ("TOP", "FILL", "MIDDLE", "BOTTOM", "UNSELECTED")
    assert "Top: Kled" not in (await board_from("scout", opponents="Enemy 3#EUW")).text
    riot.add_clash_team("team", dict(zip(enemies, positions, strict=True)))
    board = await board_from()
    await server.slash("scout", opponents="Enemy 3#EUW")
    assert "Top: Kled\nJungle: Ivern\nMid: Anivia\nBot: Kog'Maw\nSupport: Taric" in board.text


@pytest.mark.parametrize("endpoint", ["account", "mastery"])
async def test_one_players_failure_does_not_fail_the_scouting(
    server, riot, board_from, enemies, endpoint, monkeypatch
):
    answer = getattr(riot, endpoint)

    def failing(asker, **who):
        if {"Enemy 1", enemies[1]} & set(who.values()):
            raise StatusError(500, "Internal server error")
        return answer(asker, **who)

    monkeypatch.setattr("bot.riot.transport.RETRY_DELAYS", ())
    monkeypatch.setattr(riot, endpoint, failing)
    board = await board_from()
    note = await server.slash("scout", opponents="Enemy 0#EUW, Enemy 1#EUW")
    assert "no answer about Enemy 1#EUW" in note.content
    assert "Top: Kled" in board.text
    assert "having trouble" in (await server.slash("scout", opponents="Enemy 1#EUW")).content


async def test_a_refusal_from_clash_leaves_the_one_player(riot, board_from, enemies):
    riot.fail(403, endpoint="clash_players")
    assert "Top: Kled" in (await board_from("scout", opponents="Enemy 0#EUW")).text


async def test_a_tag_with_a_space_is_scouted_and_pooled(server, riot, board_from, enemies):
    riot.add_player("Nilo", "NA")
    riot.add_player("Nilo", "NA 1", puuid=enemies[0])
    assert "Top: Kled" in (await board_from("scout", opponents="Nilo#NA 1 Enemy 1#EUW")).text
    assert "Kled" in (await server.slash("pool mastery", player="Nilo#NA 1")).embeds[0].description


async def test_a_live_game_with_hidden_players(riot, board_from, enemies):
    riot.set_active_game(enemies[0], live_game(enemies[0]))
    board = await board_from("live", player="Enemy 0#EUW")
    assert not board.message.ephemeral
    assert board.embed.title.startswith("Red")
    assert board.side("🔵") == "Sett top, Vi jungle, Ahri mid, Jinx bot, Thresh support"
    assert board.side("🔴").startswith("Darius top, Garen jungle")
    assert board.side("🚫") == "Banned: Zed"


@pytest.mark.parametrize(
    ("queue", "kind"), [(0, ""), (3999, "CUSTOM"), (3999, "CUSTOM_GAME"), (420, "CUSTOM")]
)
async def test_a_custom_game_is_shown_privately(riot, board_from, enemies, queue, kind):
    riot.set_active_game(enemies[0], live_game(enemies[0], gameQueueConfigId=queue, gameType=kind))
    assert (await board_from("live", player="Enemy 0#EUW")).message.ephemeral


async def test_when_there_is_no_live_draft(server, riot, enemies):
    assert "not in a game" in (await server.slash("live", player="Enemy 0#EUW")).content
    assert "no record" in (await server.slash("live", player="Nobody#EUW")).content
    riot.set_active_game(enemies[0], live_game(enemies[0], mapId=12, gameMode="ARAM"))
    assert "does not know" in (await server.slash("live", player="Enemy 0#EUW")).content


async def test_autocomplete_speaks_the_members_language(server, monkeypatch):
    korean = {"ko": {number("Aatrox"): ("아트록스",)}}
    server.app.names.current = shipped_champions().with_fetched([], korean)
    monkeypatch.setattr(
        discord.Interaction, "locale", property(lambda _: discord.Locale.korean, lambda *_: None)
    )
    choices = await server.member.autocomplete(server.channel, "pool set", "top", "")
    assert choices[0]["name"] == "아트록스"


async def test_scouting_for_a_locked_board_spends_no_quota(server, riot, board_from, enemies):
    await board_from()
    refusal = await server.slash("scout", server.other, opponents="Enemy 0#EUW")
    assert "Only its author" in refusal.content
    assert riot.count("account") == 0
