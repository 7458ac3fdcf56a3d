import re

import discord

from tests.support.members import finish_game, link
from tests.support.simulator.generator import make_game


def chance_in(message):
    return int(re.match(r"\d+", message.embeds[0].title)[0])


def button(message, label):
    items = (item for row in message.components for item in row["components"])
    return next(item for item in items if item.get("label") == label)


async def test_odds_show_their_working_and_buttons_nudge_them_after_a_restart(server):
    reply = await server.slash("odds", minute="24:30", gold="-3k", dragons=3)
    start, picture = chance_in(reply), await server.picture(reply)
    assert re.search(r"Gold \(k\) +-3 ×", reply.embeds[0].description)
    assert "typical" in reply.embeds[0].description
    assert button(reply, "Our Elder")["disabled"]
    await server.restart()

    chances = [start]
    for label in ("+1k gold", "Our Baron", "+ dragon"):
        await server.member.click(reply, label=label)
        chances.append(chance_in(reply))
    assert chances == sorted(set(chances))
    assert button(reply, "Our Baron")["disabled"]
    assert await server.picture(reply) != picture

    await server.member.click(reply, label="Reset")
    assert chance_in(reply) == start


async def test_an_impossible_state_is_explained_privately(server):
    reply = await server.slash("odds", minute="12", baron="ours")
    assert reply.ephemeral
    assert "not before minute 20" in reply.content
    assert "write 3k" in (await server.slash("odds", minute="12", gold="3")).content


async def test_the_longest_scenario_fits_its_buttons(server):
    counts = {
        "dragons": -4,
        "kills": -999,
        "towers": -30,
        "inhibitors": -3,
        "levels": -90,
        "grubs": -3,
    }
    holders = dict.fromkeys(("baron", "elder", "soul", "herald"), "theirs")
    reply = await server.slash("odds", minute="239:59", gold="-700k", **counts, **holders)
    assert len(button(reply, "Our Elder")["custom_id"]) <= 100 - len("-50," * 4)


async def story_and_menu(server, riot):
    game = make_game(5)
    story = await server.slash("story", match=riot.add_game(game.match, game.timeline))
    await server.member.click(story, label="Other side")
    return story, story.components[-1]["components"][0]


async def test_what_if_answers_first_and_keeps_the_working_behind_a_button(server, riot):
    story, menu = await story_and_menu(server, riot)
    told = re.findall(r"→ \*\*(\d+)%", story.embeds[0].description)
    for option, after in zip(menu["options"], told, strict=True):
        picked = await server.other.select(story, [option["value"]], custom_id=menu["custom_id"])
        reply, (embed,) = picked.response, picked.response.embeds
        chance = int(re.fullmatch(r"Had (?:Blue|Red) .+: (\d+)% for Red", embed.title)[1])
        assert reply.ephemeral
        before = re.search(rf"from (\d+)% to \*\*{after}%", embed.description)[1]
        assert (chance - int(before)) * (int(after) - int(before)) <= 0
        assert "```" not in embed.description

        await server.other.click(reply, label="Show the working")
        assert chance_in(reply) == chance
        assert "```" in reply.embeds[0].description


async def test_a_players_what_if_speaks_to_them(server, riot):
    finish_game(riot, {7: await link(server, riot, "Ana")}, seed=5)
    story = await server.slash("story")
    menu = story.components[-1]["components"][0]
    for option in menu["options"]:
        picked = await server.member.select(story, [option["value"]], custom_id=menu["custom_id"])
        title = picked.response.embeds[0].title
        assert re.fullmatch(r"Had you .+: \d+%|Had they .+: \d+% for you", title)


async def test_a_menu_that_gives_only_a_moments_end_opens_the_odds_there(server, riot, monkeypatch):
    def as_released(value, option=discord.SelectOption, **rest):
        return option(value=value.partition("-")[2], **rest)

    monkeypatch.setattr(discord, "SelectOption", as_released)
    story, menu = await story_and_menu(server, riot)
    values = [menu["options"][2]["value"]]
    picked = await server.other.select(story, values, custom_id=menu["custom_id"])
    after = re.findall(r"→ \*\*(\d+)%", story.embeds[0].description)[2]
    assert chance_in(picked.response) == int(after)
