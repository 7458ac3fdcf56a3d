import json
from types import SimpleNamespace

import numpy as np
import pytest

from bot.files.art import ArtFolder
from bot.riot.ddragon import DataDragonError
from bot.services import gallery as galleries
from bot.services.gallery import FRESH_SECONDS, MOST_UNUSABLE, Gallery
from models.league.champions import TWIN_OFFSET, Champion, Champions
from tests.support.ddragon import serving
from tests.support.pictures import noise, pixels_of, png_of

PNG = noise([1])[1]
AHRI, WUKONG = Champion(103, "Ahri", "Ahri", ()), Champion(62, "Wukong", "MonkeyKing", ())
IMAGES = "/cdn/16.1.1/img"


class Pages(dict):
    def __init__(self, *args):
        super().__init__(*args)
        self.pictures_asked = []

    def get(self, path, default):
        if path.endswith(".png"):
            self.pictures_asked.append(path.removeprefix(IMAGES))
        return super().get(path, 404 if path.endswith(".png") else default)


@pytest.fixture
def pages():
    pictures = ("champion/Ahri", "champion/MonkeyKing", "item/3031")
    return Pages(
        {
            "/api/versions.json": '["16.1.1"]',
            "/cdn/16.1.1/data/en_US/item.json": json.dumps({"data": {"3031": {"name": "Edge"}}}),
            **{f"{IMAGES}/{name}.png": PNG for name in pictures},
        }
    )


@pytest.fixture
async def gallery(pages, tmp_path):
    names, clock = SimpleNamespace(current=Champions([AHRI, WUKONG])), SimpleNamespace()
    clock.now = lambda: 1_800_000_000
    async with serving(pages) as ddragon:
        yield Gallery(ArtFolder(tmp_path / "art"), ddragon, names, clock)


async def test_a_reply_gets_what_is_on_disk_and_fetches_nothing(gallery, pages):
    assert await gallery.portraits([103]) == await gallery.items([3031]) == {}
    assert pages.pictures_asked == []

    await gallery.refresh()
    art = await gallery.portraits([103, 62, 103 + TWIN_OFFSET, 999])

    assert set(art) == {103, 62, 103 + TWIN_OFFSET}
    assert pixels_of(art[103]).shape == (64, 64, 3)
    assert set(await gallery.items([3031, 0])) == {3031}


async def test_only_new_and_month_old_pictures_are_fetched_again(gallery, pages):
    await gallery.refresh()
    pages.pictures_asked.clear()
    gallery.names.current = Champions([AHRI, WUKONG, Champion(950, "New", "New", ())])
    await gallery.refresh()
    assert pages.pictures_asked == ["/champion/New.png"]

    later = gallery.clock.now() + FRESH_SECONDS + 1
    gallery.clock.now = lambda: later
    pages[f"{IMAGES}/champion/Ahri.png"] = png_of(np.zeros((120, 120, 3)))
    pages[f"{IMAGES}/champion/MonkeyKing.png"] = b"damaged"
    await gallery.refresh()
    art = await gallery.portraits([103, 62])
    assert (pixels_of(art[103]).any(), pixels_of(art[62]).any()) == (False, True)


@pytest.mark.parametrize(
    "answer",
    [403, "<html>", PNG[:300], PNG + bytes(2**20), png_of(np.zeros((2000, 9, 3)))],
    ids=["absent", "not a picture", "cut short", "too heavy", "too tall"],
)
async def test_an_unusable_picture_is_not_kept_and_stops_no_other(gallery, pages, answer):
    pages[f"{IMAGES}/champion/Ahri.png"] = answer
    await gallery.refresh()
    assert sorted(f.name for f in gallery.folder.path.glob("*/*")) == ["3031.png", "62.png"]


async def test_a_failing_data_dragon_is_asked_for_one_picture(gallery, pages):
    pages[f"{IMAGES}/champion/Ahri.png"] = 503
    with pytest.raises(DataDragonError):
        await gallery.refresh()
    assert len(pages.pictures_asked) == 1


async def test_one_with_no_pictures_is_not_asked_for_them_all(gallery, pages):
    gallery.names.current = Champions(Champion(n, f"C{n}", f"C{n}", ()) for n in range(1, 99))
    await gallery.refresh()
    assert sum("champion" in path for path in pages.pictures_asked) == MOST_UNUSABLE


async def test_the_folder_stops_growing_at_its_limit(gallery, monkeypatch):
    monkeypatch.setattr(galleries, "MOST_PICTURES", 1)
    await gallery.refresh()
    await gallery.refresh()
    assert set(await gallery.portraits([103, 62])) == {103}


async def test_a_picture_that_will_not_compress_is_read_back_whole(gallery, pages):
    pixels = np.random.default_rng(0).integers(0, 256, (64, 64, 3))
    pages[f"{IMAGES}/item/3031.png"] = png_of(pixels)
    await gallery.refresh()
    assert np.array_equal(pixels_of((await gallery.items([3031]))[3031]), pixels)


async def test_a_folder_that_cannot_be_written_is_logged(gallery, caplog):
    gallery.folder.path.write_text("a file is in the way")
    await gallery.refresh()
    assert "cannot be saved" in caplog.text
    assert await gallery.portraits([103]) == {}
