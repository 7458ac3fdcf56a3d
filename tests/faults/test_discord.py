import asyncio
import gc

import discord
import pytest

from tests.support.discord_exchange import GUILD_ID, Seat

ELSEWHERE = {"user install": Seat(guild_id=999), "direct message": Seat(guild_id=None)}


async def test_a_rejected_edit_is_explained_and_the_game_is_kept(wire, story, games, riot):
    wire.fail("edit", 400, 50035)
    assert "Discord did not accept the answer" in await story(games[0])
    assert await story(games[0]) == "a story"
    assert len(riot.calls) == 2


@pytest.mark.parametrize(
    ("step", "status", "code"),
    [("acknowledge", 404, 10062), ("edit", 404, 10015), ("edit", 401, 50027), ("edit", 404, 10008)],
)
async def test_a_dead_token_is_not_used_again(wire, story, games, caplog, step, status, code):
    wire.fail(step, status, code)
    await wire.slash("story", match=games[0])
    await wire.called(step)
    await wire.bot.finish_replies()
    assert wire.calls.count(step) == 1
    assert [record.levelname for record in caplog.records] == ["INFO", "WARNING"]
    assert f"status {status}" in caplog.messages[0]
    assert await story(games[0]) == "a story"


async def test_a_click_whose_edit_is_rejected_leaves_the_story_standing(wire, games):
    told = await (await wire.slash("story", match=games[0])).answered()
    wire.fail("edit", 413, 40005)
    clicked = await (await wire.click(told, "Other side")).answered()
    assert clicked.events[-1].kind == "follow-up"
    assert clicked.message["flags"] == discord.MessageFlags(ephemeral=True).value
    assert told.message["embeds"]


@pytest.mark.parametrize("seat", ELSEWHERE.values(), ids=ELSEWHERE)
async def test_commands_work_where_the_bot_is_no_member(wire, games, seat):
    told = await (await wire.slash("story", seat, match=games[0])).answered()
    assert (await (await wire.click(told, "Other side")).answered()).files

    board = await (await wire.slash("draft", seat, blue="garen", red="darius")).answered()
    typing = await (await wire.autocomplete("pick", seat, champion="jin")).answered()
    assert "Jinx" in typing.choices[0]["name"]
    picked = await wire.slash("pick", seat, champion="jinx")
    await picked.until(lambda: len(picked.events) == 2)
    assert [event.kind for event in board.events] == ["acknowledge", "edit", "edit"]
    assert "Jinx" in str(board.message["embeds"])

    board.expired = True
    reposted = await wire.slash("pick", seat, champion="nami")
    await reposted.until(lambda: reposted.files)
    await wire.bot.finish_replies()
    assert "Nami" in str(reposted.message["embeds"])
    assert "unknown" not in wire.calls  # no channel endpoint, which would be refused there


async def test_nothing_of_an_answer_stays_in_memory(wire, games):
    def alive():
        gc.collect()
        kinds = (discord.ui.View, discord.Interaction, discord.Guild, discord.Member, asyncio.Task)
        return sum(issubclass(type(each), kinds) for each in gc.get_objects())

    async def use(member):
        seat = Seat(member, guild_id=member)
        wire.members.add((GUILD_ID, member))
        told = await (await wire.slash("story", seat, match=games[0])).answered()
        await (await wire.click(told, "Box score")).answered()
        await (await wire.slash("model", seat)).answered()
        await wire.bot.finish_replies()

    await use(1)
    before = alive()
    for member in range(2, 7):
        await use(member)
    assert alive() <= before
