from bot.jobs.scheduler import run_jobs
from bot.parsing.references import PlayerReference
from bot.riot.urgency import BATCH
from bot.startup import background
from bot.store.boards import BoardStore
from bot.store.records import Origin, Packed, RecordStore
from models.draft.board.board import Asker, Board
from tests.support.members import finish_game
from tests.support.upkeep import running

DAY = 86_400


async def requested(app, riot, slots):
    return await app.clock.run(app.games.match(finish_game(riot, slots), BATCH))


async def counts(app, *tables):
    return [(await app.db.one(f"SELECT count(*) FROM {table}"))[0] for table in tables]


async def test_posts_boards_and_names_expire_in_an_idle_bot(app, riot, clock):
    puuid = riot.add_player("Ana", "EUW")
    account = await clock.run(app.links.link(1, 1, PlayerReference("Ana", "EUW")))
    game = await requested(app, riot, {0: puuid})
    await app.feeds.start(1, 1, [420], 0)
    await app.feeds.queue_post(account.id, game.match_id, 420, clock.now() + 1)
    await BoardStore(app.db).save(Board(1, Asker(1, 1, 1)), clock.now())

    for days, kept in [(0.9, [1, 1, 10]), (6, [0, 1, 10]), (82, [0, 0, 10]), (1, [0, 0, 1])]:
        await clock.run_for(days * DAY)
        async with running(run_jobs(app.clock, background.housekeeping(app))):
            await clock.run_for(3601)
        assert await counts(app, "feed_posts", "draft_boards", "participants") == kept
    assert await app.games.stored(game.match_id)


async def test_over_the_cap_old_requested_games_go_with_their_players(app, riot, clock):
    old, imported = await requested(app, riot, {}), await requested(app, riot, {})
    await RecordStore(app.db).save([Packed.of(imported)], Origin.IMPORTED, clock.now())
    await clock.run_for(8 * DAY)
    recent = await requested(app, riot, {})
    await background.housekeeping(app).step()
    assert await counts(app, "records") == [3]

    app.settings.max_database_mb = 0.01
    await background.housekeeping(app).step()
    kept = await app.db.all("SELECT match_id FROM records ORDER BY match_id")
    assert kept == [(imported.match_id,), (recent.match_id,)]
    assert await app.games.participants(old.match_id) == []
