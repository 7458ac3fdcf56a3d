import json
import shutil
from copy import deepcopy

import numpy as np
import pytest

from bot.startup.app import open_app
from bot.startup.background import background_jobs
from bot.store.records import Origin, Packed, RecordStore
from cogs.common.replies import SIDE_COLOURS
from models.league.sides import Side
from models.records.riot_timeline import read_timeline
from tests.cogs.test_recap import first_player_leaves
from tests.cogs.test_story import moments_in
from tests.support.ddragon import serving
from tests.support.discord_server import open_server
from tests.support.formats import FORMATS
from tests.support.members import finish_game, link
from tests.support.pictures import pixels_of, png_of
from tests.support.simulator.generator import make_game

PLAYERS = [(f"puuid-{slot}", f"Player{slot}", "EUW") for slot in range(10)]


@pytest.mark.parametrize("slot", [0, 9])
async def test_the_edge_is_blue_in_victory_whichever_side_was_played(server, riot, slot):
    game = make_game(1, players=PLAYERS)
    riot.add_game(game.match, game.timeline)
    [embed] = (await server.slash("story", match=f"Player{slot}#EUW")).embeds
    won = game.match["info"]["participants"][slot]["win"]
    assert embed.colour == SIDE_COLOURS[Side.BLUE if won else Side.RED]


async def test_a_new_champion_has_its_portrait_after_one_refresh(server, riot):
    game, app = make_game(1), server.app
    game.match["info"]["participants"][0] |= {"championId": 1999, "championName": "Newt"}
    match_id = riot.add_game(game.match, game.timeline)
    newt = {"key": "1999", "name": "Newt", "id": "Newt"}
    white = png_of(np.full((9, 9, 3), 255))
    pages = {
        "/api/versions.json": '["16.1.1"]',
        "/cdn/16.1.1/data/en_US/champion.json": json.dumps({"data": {"Newt": newt}}),
        "/cdn/16.1.1/img/champion/Newt.png": white,
        **{f"/cdn/16.1.1/img/champion/{each.code_name}.png": white for each in app.champions},
    }

    async def first_face():
        [picture] = (await server.slash("story", match=match_id)).attachments
        return pixels_of(await picture.read())[97:117, 39:59]

    assert (await first_face()).min() < 100
    async with serving(pages) as ddragon:
        app.names.ddragon = app.gallery.ddragon = ddragon
        await background_jobs(app)[0].step()
    assert (await first_face()).min() > 230


def first_player_stops(game):
    game = first_player_leaves(deepcopy(game))
    frames = [frame["participantFrames"] for frame in game.timeline["info"]["frames"]]
    for frame in frames[6:]:
        frame["1"] = frames[5]["1"]
    return game


@pytest.mark.parametrize("command", ["story", "boxscore"])
async def test_a_leavers_own_game_looks_like_a_bystanders(server, riot, command):
    ana = await link(server, riot, "Ana")
    match_id = finish_game(riot, {0: ana}, shape=first_player_stops)
    await server.slash("story", match=match_id)
    own = await server.slash(command)
    bystanders = await server.slash(command, by=server.other, match=match_id)

    assert own.embeds[0].title == bystanders.embeds[0].title
    assert own.embeds[0].description == bystanders.embeds[0].description
    assert await own.attachments[0].read() == await bystanders.attachments[0].read()


async def test_a_game_stored_in_format_1_gets_everything_without_riot(settings):
    shutil.unpack_archive(FORMATS / "001.zip", settings.data_dir)
    async with open_app(settings) as app, open_server(app) as server:
        story = await server.slash("story", match="EUW1_8000000000")
        mine = (await server.member.click(story, label="My game")).response
        await server.member.select(mine, ["3"], custom_id="my-game-player:EUW1_8000000000")
        box = (await server.member.click(story, label="Box score")).response

        assert len(moments_in(story)) == 3
        assert mine.embeds[0].fields[-1].name == "One thing to work on"
        for message in (story, box):
            assert pixels_of(await message.attachments[0].read()).shape[1] == 800


async def test_my_game_fetches_the_players_of_a_timeline_that_was_stored_alone(server, riot):
    game = make_game(1)
    alone = Packed.of(read_timeline(json.dumps(game.timeline).encode()))
    await RecordStore(server.app.db).save([alone], Origin.IMPORTED, 0)
    story = await server.slash("story", match=riot.add_game(game.match, game.timeline))
    mine = (await server.member.click(story, label="My game")).response
    assert len(mine.components[0]["components"][0]["options"]) == 10
