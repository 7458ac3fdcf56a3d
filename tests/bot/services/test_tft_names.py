import gzip
import json

from bot.services.tft import refresh_tft_names
from bot.store.names import TftNameStore, tft_names_at
from tests.support.ddragon import serving


async def refresh(app, units, traits):
    pages = {
        "/api/versions.json": '["17.1.1"]',
        "/cdn/17.1.1/data/en_US/tft-champion.json": units,
        "/cdn/17.1.1/data/en_US/tft-trait.json": traits,
    }
    async with serving(pages) as ddragon:
        await refresh_tft_names(TftNameStore(app.db), ddragon)
    return await tft_names_at(app.settings.database_path)


def listing(code_name, name):
    return json.dumps({"data": {f"Maps/Shop/{code_name}": {"id": code_name, "name": name}}})


async def test_names_are_kept_for_the_terminal_after_their_set_is_dropped(app):
    await refresh(app, listing("DA_Wolf18", "Murkwolf"), listing("DA_18_Slayer", "Ravager"))
    names = await refresh(app, listing("DA_Jinx19", ""), listing("DA_19_Ace", "Star"))
    assert (names.unit("da_wolf18"), names.trait("DA_18_Slayer")) == ("Murkwolf", "Ravager")
    assert (names.unit("DA_Jinx19"), names.current_set) == ("Jinx", 19)


async def test_data_dragon_s_own_files_are_read(app, real_data):
    paths = (real_data / f"ddragon/en_US/tft-{kind}.json.gz" for kind in ("champion", "trait"))
    names = await refresh(app, *(gzip.decompress(path.read_bytes()).decode() for path in paths))
    assert names.unit("TFT8_EzrealFuture") == "Ultimate Ezreal"
    assert names.trait("Set8_GenAE") == "Gadgeteen"
