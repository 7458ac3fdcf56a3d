import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.store.corpus import CorpusStore
from bot.store.database import open_database
from bot.store.records import Origin, Packed, RecordStore

SAVES = st.tuples(
    st.sampled_from(["game", "tft"]),
    st.sampled_from(["EUW1_1", "EUW1_2", "KR_3"]),
    st.sampled_from(["16.1", "16.10"]),
    st.integers(0, 3),
    st.sampled_from(Origin),
)


@settings(max_examples=20)
@given(st.lists(SAVES, max_size=15), st.booleans())
def test_the_running_totals_match_a_count(saves, shrink):
    async def check(folder):
        async with open_database(Path(folder) / "test.db") as db:
            for *fields, origin in saves:
                await RecordStore(db).save([Packed(*fields, b"")], origin, 0)
            if shrink:
                await CorpusStore(db).shrink_to(0)
            sql = "SELECT kind, patch, detail, count(*) FROM records GROUP BY 1, 2, 3"
            assert sorted(await CorpusStore(db).counts()) == await db.all(sql)

    with TemporaryDirectory() as folder:
        asyncio.run(check(folder))


async def test_the_file_shrinks_by_its_oldest_collected_records_alone(tmp_path):
    path, origins = tmp_path / "test.db", [*Origin, *[Origin.COLLECTED] * 7] * 30
    async with open_database(path) as db:
        for age, origin in enumerate(origins):
            record = Packed("game", f"EUW1_{age}", "16.1", 3, Random(age).randbytes(5000))
            await RecordStore(db).save([record], origin, 1000 - age)
        assert await CorpusStore(db).shrink_to(1e6)
        kept = {1000 - at for (at,) in await db.all("SELECT stored_at FROM records")}
    assert 0.85e6 < path.stat().st_size <= 1e6
    dropped = set(range(len(origins))) - kept
    assert {origins[age] for age in dropped} == {Origin.COLLECTED}
    assert min(dropped) > max(age for age in kept if origins[age] is Origin.COLLECTED)
