"""`python -m tests.support.formats` archives a small data folder in the current format.

The archive also holds what was read from it then, which every later version must still read.
"""

import asyncio
import json
import shutil
import tempfile
from dataclasses import asdict, is_dataclass
from pathlib import Path

import msgspec
import numpy as np

from bot.parsing.references import PlayerReference
from bot.riot.key import KeyKind
from bot.riot.urgency import BATCH
from bot.runtime.settings import Settings
from bot.services.refitting import Refitter
from bot.startup.app import open_app
from bot.store.boards import BoardStore
from bot.store.corpus import CorpusStore
from bot.store.database import NoteStore
from bot.store.formats import MIGRATIONS
from bot.store.holders import Fingerprint, Hold, HolderStore
from bot.store.identities import IdentityStore
from bot.store.names import ChampionStore
from bot.store.pools import PoolStore
from bot.store.ranks import RankStore
from bot.store.records import Origin, Packed, RecordStore
from bot.store.refits import Night, last_night, last_outcome
from bot.store.results import ResultStore
from bot.store.teams import Place, TeamStore
from bot.store.watches import WatchStore
from bot.text.reasons import explain
from bot.text.report import Report
from models.draft.board.board import Asker, Board, PickSource
from models.draft.lineup import Lineup
from models.errors import Reason, because
from models.league.patch import Patch
from models.league.ranks import LeagueRank
from models.records.game import Game
from models.records.table_rows import LEADS, AramRecord, DraftRecord, State, StateRecord
from models.records.tft import TftMatch
from models.records.timeline import Timeline
from models.story.digest import Highlights, PlayerOutcome
from tests.support.riot_server import FakeRiot
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_match

FORMATS = Path(__file__).parents[1] / "bot" / "store" / "formats"
EXPECTED = "expected.json"
RECORD_TYPES = (Game, DraftRecord, StateRecord, AramRecord, TftMatch)

_GUILD, _CHANNEL, _MEMBER, _BOARD = 1, 2, 3, 4
_MATCH, _PATCH, _THEN = "EUW1_8000000000", Patch(16, 4), 1_780_000_000


async def contents(app):
    """Everything in the folder, as the bot reads it."""
    db = app.db
    return _plain(
        {
            **{kind.kind: await RecordStore(db).get(kind, _MATCH) for kind in RECORD_TYPES},
            "counts": await CorpusStore(db).counts(),
            "collected": await CorpusStore(db).collected_by_day("tft", _THEN, days=1),
            "participants": await app.games.participants(_MATCH),
            "guild": await app.guilds.get(_GUILD),
            "key": await app.keys.current(KeyKind.LEAGUE),
            "limits": [(use.route, use.limit, use.seconds) for use in await app.keys.usage()],
            "board": await BoardStore(db).get(_BOARD),
            "pool": await PoolStore(db).get(_MEMBER),
            "roster": {r: p.member_id for r, p in (await TeamStore(db).get(_GUILD, None)).items()},
            "team": await TeamStore(db).get(_MEMBER, "Owls"),
            "links": await app.links.shared(_MEMBER, _GUILD),
            "watches": await WatchStore(db).all(),
            "feeds": await app.feeds.statuses(),
            "queued": await app.feeds.due(_THEN),
            "digests": await app.feeds.digest_plans(),
            "ranks": await RankStore(db).readings(1, 420),
            "results": await ResultStore(db).between(_GUILD, 0, 2 * _THEN),
            "champion": app.champions.name_of(9999),
            "collector": await app.collecting.is_on(),
            "night": await last_night(app.db),
            "refit": await last_outcome(db, "tft"),
            "model": Report("tft", await app.models.current("tft")).as_json(),
        }
    )


def _plain(value):
    """JSON with every field under its name, so that two fields cannot swap unnoticed."""
    match value:
        case Reason():  # format 1 stored the sentence
            return explain(value)
        case msgspec.Struct():
            return _plain(msgspec.structs.asdict(value))
        case Timeline():
            return {name: _plain(vars(value)[name]) for name in ("frame_ms", "frames", "events")}
        case np.ndarray():
            return _plain(value.tolist())
        case dict():
            return {str(name): _plain(each) for name, each in value.items()}
        case tuple() if hasattr(value, "_asdict"):
            return _plain(value._asdict())
        case tuple() | list() | frozenset():
            return [_plain(each) for each in value]
    return _plain(asdict(value)) if is_dataclass(value) else value


async def _add_records(app, riot):
    game, records = make_game(1, match_id=_MATCH), RecordStore(app.db)
    await app.keys.set(KeyKind.LEAGUE, riot.key)
    await app.games.with_timeline(riot.add_game(game.match, game.timeline), BATCH)
    await records.save([Packed.of(tft_match(n)) for n in range(300)], Origin.COLLECTED, _THEN)
    Refitter(app.settings.database_path, app.models).refit_from_scratch("tft", _THEN)
    await app.db.write("DELETE FROM records WHERE match_id != ?", (_MATCH,))
    ten = tuple(range(1, 11))
    draft = DraftRecord(_MATCH, _PATCH, ten, True, "GOLD", "LEC", 1800, ten[::-1])
    states = StateRecord(_MATCH, _PATCH, True, (State(10.5, (*range(len(LEADS) - 1), None)),))
    aram = AramRecord(_MATCH, _PATCH, True, ((10.5, 1200, -3, 1),))
    await records.save([*map(Packed.of, (draft, states, aram))], Origin.IMPORTED, _THEN)


async def _add_an_import(app):
    holders = HolderStore(app.db)
    file_id = await holders.file_id(Fingerprint(b"contents", b"place"))
    await holders.add(DraftRecord.kind, [(_MATCH, *Hold(file_id, 13))])


async def _add_a_server(app):
    db, asker = app.db, Asker(_MEMBER, _CHANNEL, _GUILD)
    await app.guilds.set_platform(_GUILD, "KR")
    await app.guilds.set_public_channels(_GUILD, [_CHANNEL])
    await PoolStore(db).set(_MEMBER, {0: [86, 122]})
    await TeamStore(db).set(_GUILD, None, {0: Place(_MEMBER)})
    await TeamStore(db).set(_MEMBER, "Owls", {0: Place(_MEMBER, {86: 0.75})})
    lineup = Lineup(slots=(86, *[None] * 9), named=frozenset({0}), bans=(122,))
    choices = {"source": PickSource.POOL, "patch": _PATCH, "scouted": {1: {64: 0.5}}}
    board = Board(_BOARD, asker, lineup=lineup, history=(Lineup(),), **choices)
    await BoardStore(db).save(board, _THEN)
    account = await app.links.link(_MEMBER, _GUILD, PlayerReference("Player 1", "DEMO"))
    await WatchStore(db).save(account.id, {_MATCH: None}, _THEN)
    await app.feeds.start(_GUILD, _CHANNEL, [420], _THEN)
    await app.feeds.set_trouble(_GUILD, because("feed_channel_gone"))
    await app.feeds.queue_post(account.id, _MATCH, 420, app.clock.now() + 1)
    await RankStore(db).add(account.id, {420: LeagueRank("GOLD", "II", 45, 30, 20)}, _THEN)
    results = ResultStore(db)
    await results.add(_MATCH, 420, app.clock.now() + 1, [PlayerOutcome(0, 0, won=True)])
    await results.add_highlights(_MATCH, {0: Highlights("Ahri", 0.2, 9, 0.1, 8, 2, 0.3, 0.6)})


async def _add_notes(app):
    await IdentityStore(app.db).erase([], "Gone", "EUW", _THEN)
    await app.collecting.switch(on=False)
    await NoteStore(app.db).set(
        "nightly", Night(_THEN, _THEN - 86_400, [because("nightly_crashed", status=9)])
    )
    newcomer = msgspec.structs.replace(next(iter(app.champions)), id=9999, name="Newcomer")
    await ChampionStore(app.db).add([newcomer])


async def fill(folder):
    """Makes a data folder with something of everything, and notes what is read from it."""
    async with FakeRiot() as riot:
        settings = Settings(data_dir=folder, riot_url=riot.url)
        async with open_app(settings) as app:
            await _add_records(app, riot)
            await _add_an_import(app)
            await _add_a_server(app)
            await _add_notes(app)
            await app.db.write("VACUUM")
    async with open_app(settings) as app:
        (folder / EXPECTED).write_text(json.dumps(await contents(app)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(fill(Path(scratch)))
        print(shutil.make_archive(FORMATS / f"{len(MIGRATIONS):03}", "zip", scratch))
