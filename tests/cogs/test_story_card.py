import json

import numpy as np
import pytest

from bot.startup.background import background_jobs
from cogs.common.replies import SIDE_COLOURS
from models.league.sides import Side
from tests.support.ddragon import serving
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
