import asyncio
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.store.connection import connect
from bot.store.corpus import CorpusStore
from bot.store.database import open_database
from bot.store.records import Origin, Packed, RecordStore, StoredCorpus
from models.draft.model.rows import draft_of
from models.league.patch import Patch
from models.records.game import Game
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.records.table_rows import DraftRecord
from tests.support.simulator.generator import make_game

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


async def test_old_games_are_thinned_before_any_is_dropped(tmp_path):
    made = make_game(1)
    whole = read_match(made.match_bytes)[0].completed_by(read_timeline(made.timeline_bytes))
    games = [
        replace(whole, match_id=f"KR_{n}", timeline=None if n % 5 else whole.timeline)
        for n in range(400)
    ]
    games[1] = replace(games[1], duration_s=9_999)  # implausible
    async with open_database(tmp_path / "test.db") as db:
        records, corpus = RecordStore(db), CorpusStore(db)
        for at, game in enumerate(games):
            await records.save([Packed.of(game)], Origin.COLLECTED, at)
        assert await corpus.shrink_to(0.65 * await corpus.size())
        kept = [await records.get(Game, game.match_id) for game in games]
        drafts = [await records.get(DraftRecord, game.match_id) for game in games]
    assert [*map(Packed.of, kept[-20:])] == [*map(Packed.of, games[-20:])]
    assert (kept[1], drafts[1], kept[2]) == (None, None, None)
    for game, still_whole, draft in list(zip(games, kept, drafts, strict=True))[2:]:
        assert draft == (None if still_whole else draft_of(game))


async def test_a_refit_reads_the_newest_collected_records_and_all_others(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.records._MOST_COLLECTED_READ", 2)
    async with open_database(tmp_path / "test.db") as db:
        for at, origin in enumerate([Origin.IMPORTED, *[Origin.COLLECTED] * 4]):
            draft = DraftRecord(f"KR_{at}", Patch(17, 1), tuple(range(1, 11)), blue_won=True)
            await RecordStore(db).save([Packed.of(draft)], origin, at)
    with closing(connect(tmp_path / "test.db")) as connection:
        read = [draft.match_id for draft in StoredCorpus(connection).read(DraftRecord)]
    assert read == ["KR_0", "KR_3", "KR_4"]
