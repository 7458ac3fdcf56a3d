import gzip
import re

import discord
import pytest

from tests.support import games
from tests.support.members import finish_game, link
from tests.support.simulator.generator import make_game

MOMENT = re.compile(r"\*\*\d · \d+:\d\d\*\* · \S+ chance \S+% → \*\*\S+%\*\*\n.+\.")
ZOË = ("puuid-of-zoe", "Zoë _the_ 두번째", "EUW")


def publish(riot, game):
    return riot.add_game(game.match, game.timeline)


def moments_in(message):
    return MOMENT.findall(message.embeds[0].description)


def labels_in(message):
    return [item.get("label") for row in message.components for item in row["components"]]


async def set_key_then_ask(server, riot, match_id):
    server.app.settings.riot_key = None
    form = await server.admin.slash(server.channel, "admin key")
    saved = await server.admin.submit_modal(form, {"key": riot.add_key("RGAPI-new-key-0123456789")})
    assert saved.response.ephemeral
    assert "accepted" in saved.response.content

    reply = await server.slash("story", match=match_id)

    assert len(moments_in(reply)) == 3
    assert (await server.picture(reply)).startswith(b"\x89PNG")
    assert "win chance" in reply.attachments[0].description
    assert riot.calls[-1].key == "RGAPI-new-key-0123456789"
    assert riot.overruns == 0


async def test_an_admin_sets_the_key_and_a_member_gets_a_story(server, riot):
    await set_key_then_ask(server, riot, publish(riot, make_game(1)))


async def test_so_it_goes_for_a_real_game(server, riot, real_data):
    files = sorted((real_data / "samples").glob("EUW1_7858694222.*"))
    match_id = riot.add_game(*(gzip.decompress(file.read_bytes()) for file in files))
    await set_key_then_ask(server, riot, match_id)


async def test_a_stored_story_makes_no_riot_call(server, riot):
    match_id = publish(riot, make_game(1))
    first = await server.slash("story", match=match_id)
    riot.calls.clear()
    again = await server.slash("story", match=match_id.lower().replace("_", " "))
    assert moments_in(again) == moments_in(first)
    assert riot.calls == []


async def test_a_riot_id_gets_the_latest_game_from_that_players_side(server, riot):
    others = [(f"p{slot}", f"Player {slot}", "EUW") for slot in range(7)]
    older, latest = (
        make_game(seed, players=[*others, ZOË], started_at=1_790_000_000 + 4000 * seed)
        for seed in range(2)
    )
    for game in (older, latest):
        publish(riot, game)

    embed = (await server.slash("story", match="zoë _the_ 두번째 #euw")).embeds[0]
    assert latest.match_id in embed.footer.text
    assert embed.description.startswith("**Zoë \\_the\\_ 두번째#EUW** as ")
    assert embed.title.startswith(("Victory", "Defeat"))
    assert not re.search("Blue|Red", embed.description)

    second = await server.slash("story", match="Zoë _the_ 두번째#EUW", nth=2)
    assert older.match_id in second.embeds[0].footer.text


async def test_a_bare_number_takes_the_servers_region(server, riot):
    number = publish(riot, make_game(1)).partition("_")[2]
    assert (await server.slash("story", match=number)).ephemeral
    await server.slash("admin region", by=server.admin, region="EUW1")
    assert len(moments_in(await server.slash("story", match=number))) == 3


async def test_buttons_work_after_a_restart(server, riot):
    reply = await server.slash("story", match=publish(riot, make_game(5)))
    after = re.findall(r"Blue's chance \d+% → \*\*(\d+)", reply.embeds[0].description)
    await server.restart()

    await server.member.click(reply, label="Other side")
    flipped = re.findall(r"Red's chance \d+% → \*\*(\d+)", reply.embeds[0].description)
    assert [int(a) + int(b) for a, b in zip(after, flipped, strict=True)] == [100] * 3

    await server.member.click(reply, label="More")
    assert len(moments_in(reply)) == 7

    red, blue, _ = reply.embeds[0].fields
    assert "Red" in red.name
    assert [line[:3] for line in f"{red.value}\n{blue.value}".splitlines()] == ["**+"] * 6


async def posted_by_the_release(server, item):
    message = await server.env.bot.get_channel(server.channel.id).send(
        "A story", view=discord.ui.View(timeout=None).add_item(item)
    )
    await server.restart()
    return message


@pytest.mark.parametrize(
    ("custom_id", "words"),
    [
        ("story:{}::100", "Red's chance"),
        ("story:{}:7:110", "**7 · "),
        ("story:{}::001", "Made the difference for Red"),
        ('again:[0,"{}",7,null,null]', "our chance"),
        ("boxscore:{}:7", "How often each line wins"),
    ],
)
async def test_a_button_that_version_0_1_posted_works(server, riot, custom_id, words):
    button = discord.ui.Button(label="Old", custom_id=custom_id.format(publish(riot, make_game(5))))
    message = await posted_by_the_release(server, button)
    reply = (await server.member.click(message, label="Old")).response
    assert words in str(reply.embeds[0].to_dict())


async def test_a_what_if_menu_that_version_0_1_posted_works(server, riot):
    menu = discord.ui.Select(custom_id=f"whatif:{publish(riot, make_game(5))}:1")
    menu.add_option(label="1 · 14:10", value="900000")
    message = await posted_by_the_release(server, menu)
    reply = (await server.member.select(message, ["900000"], custom_id=menu.custom_id)).response
    assert "15:00" in str(reply.embeds[0].to_dict())


async def test_another_members_click_leaves_the_message_alone(server, riot):
    reply = await server.slash("story", match=publish(riot, make_game(5)))
    copy = (await server.other.click(reply, label="More")).response
    assert copy.ephemeral
    assert (len(moments_in(copy)), len(moments_in(reply))) == (7, 3)


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        (games.remake, "remake"),
        (games.custom, "custom"),
        (games.empty_abort, "aborted"),
    ],
)
async def test_other_games_are_explained_and_their_timelines_are_not_kept(
    server, riot, vary, words
):
    match_id = publish(riot, vary(make_game(1)))
    assert words in (await server.slash("story", match=match_id)).content
    assert (await server.app.games.stored(match_id)).timeline is None


@pytest.mark.parametrize(
    ("days_ago", "words"), [(0, "not published"), (30, "lost"), (400, "expired")]
)
async def test_a_missing_timeline_is_explained_by_its_age(server, riot, days_ago, words):
    game = make_game(1, started_at=int(server.app.clock.now()) - 3000 - days_ago * 86_400)
    reply = await server.slash("story", match=riot.add_game(game.match))
    assert words in (reply.embeds[0].description if days_ago else reply.content)


async def test_an_unpublished_game_can_be_tried_again(server, riot):
    game = make_game(1)
    reply = await server.slash("story", match=game.match_id)
    assert "not published yet" in reply.content
    publish(riot, game)
    await server.member.click(reply, label="Try again")
    assert len(moments_in(reply)) == 3
    assert reply.content == ""


async def test_another_try_tells_the_game_that_was_found_and_not_a_newer_one(server, riot):
    others = [(f"p{slot}", f"Player {slot}", "EUW") for slot in range(7)]
    now = int(server.app.clock.now())
    asked, newer = (
        make_game(seed, players=[*others, ZOË], started_at=now - 8000 + 3000 * seed)
        for seed in range(2)
    )
    riot.add_game(asked.match)
    reply = await server.slash("story", match=f"{ZOË[1]}#{ZOË[2]}")
    publish(riot, asked)
    publish(riot, newer)
    await server.member.click(reply, label="Try again")
    assert reply.embeds[0].footer.text.startswith(asked.match_id)


async def test_a_busy_key_is_said_at_once_with_a_way_to_try_again(server, riot):
    riot.app_limits = "100:120"
    riot.spend("europe", 97)
    reply = await server.slash("story", match=publish(riot, make_game(1)))
    assert "busy" in reply.content
    assert labels_in(reply) == ["Try again"]
    assert riot.overruns == 0


async def test_a_normal_game_says_what_the_model_was_fitted_on(server, riot):
    reply = await server.slash("story", match=publish(riot, make_game(1, queue=400)))
    assert "fitted on ranked games" in reply.embeds[0].description


async def test_next_seasons_game_just_works(server, riot):
    reply = await server.slash("story", match=publish(riot, games.next_season(make_game(1))))
    assert len(moments_in(reply)) == 3
    assert "patch 27.1" in reply.embeds[0].footer.text


async def test_it_works_in_a_direct_message(server, riot):
    user = server.env.create_user("alone")
    server.guild.add_member(user)
    result = await user.slash("story", match=publish(riot, make_game(1)))
    assert len(moments_in(result.response)) == 3


async def test_a_player_is_found_where_riot_gives_no_region(server, riot):
    match_id = publish(riot, make_game(1, match_id="KR_1234567", players=[ZOË]))
    riot.fail(404, endpoint="region")
    reply = await server.slash("story", match="Zoë _the_ 두번째#EUW")
    assert match_id in reply.embeds[0].footer.text


async def test_an_older_game_says_that_a_newer_one_is_not_out_yet(server, riot):
    publish(riot, make_game(1, players=[ZOË]))
    riot.list_match(ZOË[0], "EUW1_9999999999", started=server.app.clock.now())
    reply = await server.slash("story", match="Zoë _the_ 두번째#EUW")
    assert reply.embeds[0].description.startswith("**Riot lists a newer game")


async def test_a_link_that_names_a_player_is_told_from_their_side(server, riot):
    others = [(f"p{slot}", f"Player {slot}", "EUW") for slot in range(7)]
    number = publish(riot, make_game(1, players=[*others, ("p", "Zoë two", "EUW")]))[5:]
    url = f"https://mobalytics.gg/lol/match/euw/zo%C3%AB%20two-euw/{number}"
    assert "**Zoë two#EUW** as " in (await server.slash("story", match=url)).embeds[0].description


async def test_with_an_expired_key_a_member_gets_their_latest_stored_game(server, riot):
    finish_game(riot, {0: await link(server, riot, "Ana")})
    fresh = moments_in(await server.slash("story"))
    riot.expire_key()
    reply = await server.slash("story")
    assert moments_in(reply) == fresh != []
    assert "newer games may be missing" in reply.embeds[0].description


async def test_my_game_is_private_and_about_whoever_clicked(server, riot):
    finish_game(riot, {0: await link(server, riot, "Ana")})
    reply = await server.slash("story")
    champion = re.search(r"\*\* as (.+?) ·", reply.embeds[0].description)[1]
    assert "death" not in reply.embeds[0].description
    for clicker in (server.member, server.other):  # who has no link, so gets the story's player
        mine = (await clicker.click(reply, label="My game")).response
        assert mine.ephemeral
        assert mine.embeds[0].title.endswith(f" as {champion}")
        assert mine.embeds[0].fields[-1].name == "One thing to work on"


async def test_my_game_asks_which_champion_when_nobody_is_known(server, riot):
    reply = await server.slash("story", match=publish(riot, make_game(5)))
    asking = (await server.member.click(reply, label="My game")).response
    menu = asking.components[0]["components"][0]
    await server.member.select(asking, ["7"], custom_id=menu["custom_id"])
    assert asking.embeds[0].title.endswith(f" as {menu['options'][7]['label']}")
