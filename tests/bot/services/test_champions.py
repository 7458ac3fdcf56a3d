import json

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.services.champions import ChampionNames
from bot.store.champions import ChampionStore, champions_at
from bot.store.database import open_database

NEWCOMER = {"id": "Newt", "key": "999", "name": "Newt", "tags": ["Mage"]}


@pytest.fixture
def pages():
    return {
        "/api/versions.json": '["17.1.1", "16.24.1"]',
        "/cdn/17.1.1/data/en_US/champion.json": json.dumps({"data": {"Newt": NEWCOMER}}),
    }


@pytest.fixture
async def names(pages, tmp_path):
    async def serve(request):
        return web.Response(
            text=pages.get(request.path), status=200 if request.path in pages else 503
        )

    site = web.Application()
    site.router.add_get("/{path:.*}", serve)
    async with (
        TestServer(site) as server,
        aiohttp.ClientSession() as session,
        open_database(tmp_path / "db") as db,
    ):
        yield ChampionNames(ChampionStore(db), session, str(server.make_url("/")))


async def test_a_new_champion_is_added_and_kept_for_the_terminal(names, tmp_path):
    assert await names.refresh()
    for champions in (names.current, await champions_at(tmp_path / "db")):
        assert (champions.named("newt").id, champions.name_of(86)) == (999, "Garen")


@pytest.mark.parametrize("versions", ["<html>", "[]", '["../x"]', '["16.24.1"]', '["17.1'])
async def test_a_bad_answer_leaves_the_names_in_use(names, pages, versions):
    await names.refresh()
    pages["/api/versions.json"] = versions
    assert not await names.refresh()
    assert names.current.name_of(999) == "Newt"


async def test_the_terminal_needs_no_database(tmp_path):
    assert (await champions_at(tmp_path / "none")).name_of(86) == "Garen"
    assert not (tmp_path / "none").exists()
