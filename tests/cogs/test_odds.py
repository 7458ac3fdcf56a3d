import re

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


async def test_a_storys_moment_opens_at_the_chance_the_story_gave(server, riot):
    game = make_game(5)
    story = await server.slash("story", match=riot.add_game(game.match, game.timeline))
    await server.member.click(story, label="Other side")
    menu = story.components[-1]["components"][0]
    picked = await server.other.select(
        story, [menu["options"][2]["value"]], custom_id=menu["custom_id"]
    )
    assert picked.response.ephemeral
    assert chance_in(picked.response) == int(
        re.findall(r"→\s(\d+)%", story.embeds[0].description)[2]
    )
