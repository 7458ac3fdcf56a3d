import asyncio
import json

import pytest

from bot.jobs.scheduler import run_jobs
from bot.jobs.upkeep import REFRESH_SECONDS, RETRY_SECONDS, refresh_job
from bot.parsing.champion_lists import parse_names
from bot.riot.ddragon import DataDragonError
from bot.services.champions import LANGUAGES, ChampionNames
from bot.store.boards import BoardStore
from bot.store.database import NoteStore, open_database
from bot.store.names import champions_at
from bot.store.pools import PoolStore
from bot.store.records import Origin, Packed, RecordStore
from models.draft.board.board import Asker, Board
from models.draft.lineup import Lineup
from models.league.champions import Champion, shipped_champions
from models.league.patch import Patch
from models.records.table_rows import DraftRecord
from tests.support.clock import SimulatedClock
from tests.support.ddragon import serving

LISTING = "/cdn/17.1.1/data/en_US/champion.json"
NEWT = (999, "Newt", "Newt")
AHRI, GAREN, ASHE = 103, 86, 22


def listing(*entries):
    data = {code: {"id": code, "key": str(key), "name": name} for key, name, code in entries}
    return json.dumps({"data": data})


def numbers(text, champions):
    return [champion.id for champion in parse_names(text, champions)]


@pytest.fixture
def pages():
    return {"/api/versions.json": '["17.1.1", "16.24.1"]', LISTING: listing(NEWT)}


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path / "db") as opened:
        yield opened


@pytest.fixture
async def names(pages, db):
    async with serving(pages) as ddragon:
        yield ChampionNames(db, ddragon)


async def test_a_new_champion_is_added_and_kept_for_the_terminal(names, tmp_path):
    await names.refresh()
    for champions in (names.current, await champions_at(tmp_path / "db")):
        assert (champions.named("newt").id, champions.name_of(86)) == (999, "Garen")


@pytest.mark.parametrize("versions", ["<html>", "[]", '["../x"]', '["16.24.1"]', '["17.1'])
async def test_a_bad_answer_leaves_the_names_in_use(names, pages, versions):
    await names.refresh()
    pages["/api/versions.json"] = versions
    with pytest.raises(DataDragonError):
        await names.refresh()
    assert names.current.name_of(999) == "Newt"


async def test_a_failed_refresh_is_tried_again_sooner():
    clock, times = SimulatedClock(0), []

    async def refresh():
        times.append(clock.now())
        if len(times) == 1:
            raise DataDragonError("net_garbled", service="Data Dragon")

    task = asyncio.create_task(run_jobs(clock, refresh_job(refresh)))
    await clock.run_for(RETRY_SECONDS + REFRESH_SECONDS + 1)
    task.cancel()
    assert times == [0, RETRY_SECONDS, RETRY_SECONDS + REFRESH_SECONDS]


async def test_the_terminal_needs_no_database(tmp_path):
    assert (await champions_at(tmp_path / "none")).name_of(86) == "Garen"
    assert not (tmp_path / "none").exists()


async def test_the_twins_that_data_dragon_listed_change_nothing(names, pages, real_data):
    pages[LISTING] = (real_data / "faults" / "champion-twins.json").read_text()
    await names.refresh()
    assert list(names.current) == list(shipped_champions())


@pytest.mark.parametrize(
    "entry",
    [
        (60103, "Ahri", "Jade_Ahri"),
        (60103, "Classic Ahri", "ClassicAhri"),
        (7, "Ahri", "Leblanc"),
        (950, "AHRI", "Other"),
        (4000, "Ahri", "Other"),
        (4000, "Old Ahri", "Jade_Ahri"),
        (4000, "Nunu", "Other"),
        (4000, "Other", "Ahri"),
        (4000, "Mundo", "Mundo"),
        (103, "Other", "Other"),
    ],
)
async def test_no_entry_takes_over_a_champion_a_name_or_a_nickname(names, pages, entry):
    pages[LISTING] = listing(entry)
    await names.refresh()
    assert numbers("ahri, nunu, mundo, lb", names.current) == [AHRI, 20, 36, 7]
    assert (names.current.named("Ahri").id, names.current.name_of(AHRI)) == (AHRI, "Ahri")


async def test_a_champion_that_riot_renames_gets_its_new_name(names, pages):
    pages[LISTING] = listing((AHRI, "Ahri the Fox", "Ahri"))
    await names.refresh()
    assert names.current.named("Ahri").name == "Ahri the Fox"


TWIN = (60999, "Newt", "Jade_Newt")


@pytest.mark.parametrize(
    "listings", [[[TWIN, NEWT]], [[TWIN], [NEWT]], [[NEWT], [TWIN]], [[NEWT], [(998, "Newt", "N")]]]
)
async def test_a_new_champion_is_learned_whenever_its_twin_comes(names, pages, listings):
    for entries in listings:
        pages[LISTING] = listing(*entries)
        await names.refresh()
    assert [c.id for c in names.current if c.name == "Newt"] == numbers("newt", names.current)
    assert numbers("newt", names.current) == [999]


@pytest.mark.parametrize("still_listed", [True, False])
async def test_a_store_that_holds_twins_heals(names, db, still_listed):
    ahri, garen, ashe = (60_000 + number for number in (AHRI, GAREN, ASHE))
    if still_listed:
        await NoteStore(db).set("champions", [Champion(ahri, "Ahri", "Jade_Ahri", ())])
    await PoolStore(db).set(1, {2: [ahri, 7, AHRI]})
    lineup = Lineup((garen, None, GAREN, *[None] * 7), frozenset({0, 2}), (ahri, GAREN), (ashe,))
    await BoardStore(db).save(Board(5, Asker(1, 2, 3), lineup=lineup, history=(lineup,)), 0)
    draft = DraftRecord("A", Patch(16, 15), (ahri, garen, *range(1, 9)), True)
    await RecordStore(db).save([Packed.of(draft)], Origin.IMPORTED, 0)

    await names.load()

    assert numbers("ahri", names.current) == [AHRI]
    assert names.current.numbered(ahri).id == AHRI  # as in a menu that was already posted
    assert await PoolStore(db).get(1) == {2: [AHRI, 7]}
    board = await BoardStore(db).get(5)
    assert board.lineup == Lineup((GAREN, *[None] * 9), frozenset({0}), (AHRI,), (ASHE,))
    assert board.history == (board.lineup,)
    assert (await RecordStore(db).get(DraftRecord, "A")).champions == (AHRI, GAREN, *range(1, 9))


def in_language(language):
    return LISTING.replace("en_US", language)


async def test_other_languages_are_stored_and_no_twin_takes_their_names(names, pages, tmp_path):
    pages[in_language("ko_KR")] = listing(
        (60103, "아리", "Jade_Ahri"),
        (GAREN, "아리", "Other"),
        (AHRI, "아리", "Ahri"),
        (999, "뉴트", "Newt"),
    )
    await names.refresh()
    for champions in (names.current, await champions_at(tmp_path / "db")):
        assert numbers("아리, 뉴트", champions) == [AHRI, 999]


async def test_a_language_that_fails_keeps_its_names_and_is_tried_again(names, pages):
    pages[in_language("ko_KR")] = listing((AHRI, "아리", "Ahri"))
    await names.refresh()
    pages[in_language("ko_KR")] = "<html>"
    pages[in_language("ja_JP")] = listing((AHRI, "アーリ", "Ahri"))
    assert "ja" not in await names.refresh()
    assert numbers("아리 アーリ", names.current) == [AHRI, AHRI]


async def test_a_missed_language_is_fetched_sooner(names, pages):
    job = refresh_job(names.refresh)
    assert await job.step() == RETRY_SECONDS
    pages.update(dict.fromkeys(map(in_language, LANGUAGES.values()), listing(NEWT)))
    assert await job.step() == REFRESH_SECONDS


async def test_a_language_that_does_not_exist_waits_for_the_usual_refresh(names, pages):
    pages.update(dict.fromkeys(map(in_language, LANGUAGES.values()), 403))
    job = refresh_job(names.refresh)
    assert await job.step() == REFRESH_SECONDS
    pages[in_language("ko_KR")] = listing((AHRI, "아리", "Ahri"))
    await job.step()
    assert numbers("아리", names.current) == [AHRI]


@pytest.mark.parametrize("language", ["de_DE", "fr_FR", "ja_JP", "pl_PL", "zh_CN"])
async def test_every_real_name_is_read(names, pages, real_data, language):
    text = (real_data / "ddragon" / language / "champion.json").read_text()
    pages[in_language(language)] = text
    await names.refresh()
    for entry in json.loads(text)["data"].values():
        for field in ("name", "title") if language == "zh_CN" else ("name",):
            assert numbers(entry[field], names.current) == [int(entry["key"])]
