"""What every service shares, built once and passed in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import aiohttp

from bot.riot.api import RiotApi, open_riot
from bot.riot.ddragon import DataDragon
from bot.riot.keyring import Keyring
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.services.admissions import Admissions
from bot.services.champions import ChampionNames
from bot.services.collecting import Collecting
from bot.services.draft.boards import Boards
from bot.services.draft.pools import Pools
from bot.services.draft.scout import Scout
from bot.services.erasure import Erasure
from bot.services.games.finder import GameFinder
from bot.services.games.history import History
from bot.services.games.league import Games
from bot.services.guilds import Guilds
from bot.services.links import Links
from bot.services.models import ModelShelf
from bot.services.odds.scenario import Scenarios
from bot.services.recaps import Recaps
from bot.services.refitting import Refitter
from bot.services.status import StatusReader
from bot.services.stories import Stories
from bot.services.tft import TftMatches, TftReviews
from bot.store.boards import BoardStore
from bot.store.database import Database, open_database
from bot.store.feeds import FeedStore
from bot.store.guilds import GuildStore
from bot.store.links import LinkStore
from bot.store.names import TftNameStore
from bot.store.pools import PoolStore, RosterStore
from models.league.champions import Champions


@dataclass
class App:
    settings: Settings
    clock: Clock
    db: Database
    keys: Keyring
    riot: RiotApi
    ddragon: DataDragon
    games: Games
    history: History
    finder: GameFinder
    stories: Stories
    recaps: Recaps
    tft: TftMatches
    tft_reviews: TftReviews
    scenarios: Scenarios
    guilds: Guilds
    admissions: Admissions
    collecting: Collecting
    models: ModelShelf
    refitter: Refitter
    status: StatusReader
    names: ChampionNames
    boards: Boards
    pools: Pools
    scout: Scout
    links: Links
    erasure: Erasure
    feeds: FeedStore

    @property
    def champions(self) -> Champions:
        return self.names.current


@asynccontextmanager
async def open_app(settings: Settings, clock: Clock | None = None) -> AsyncIterator[App]:
    """Opening makes no network call."""
    clock = clock or Clock()
    async with (
        open_database(settings.database_path) as db,
        aiohttp.ClientSession() as session,
        open_riot(settings, db, session, clock) as (keys, riot),
    ):
        games = Games(db, riot, clock)
        feeds = FeedStore(db)
        guilds = Guilds(GuildStore(db), feeds, clock)
        links = Links(LinkStore(db), feeds, riot, clock)
        history = History(games, links, LinkStore(db), riot)
        models = ModelShelf(settings.models_dir)
        tft = TftMatches(db, riot, clock)
        ddragon = DataDragon(session, settings.ddragon_url)
        names = ChampionNames(db, ddragon)
        await names.load()
        scout = Scout(riot, models, clock)
        pools = Pools(PoolStore(db), RosterStore(db), names, scout)
        admissions = Admissions(db, settings)
        await admissions.load()
        finder = GameFinder(games, history, links, riot)
        stories = Stories(finder, games, models, names)
        collecting = Collecting(db, settings, keys, admissions)
        yield App(
            settings=settings,
            clock=clock,
            db=db,
            keys=keys,
            riot=riot,
            ddragon=ddragon,
            games=games,
            history=history,
            finder=finder,
            stories=stories,
            recaps=Recaps(stories, history, links, RosterStore(db), clock),
            tft=tft,
            tft_reviews=TftReviews(tft, models, TftNameStore(db)),
            scenarios=Scenarios(games, models),
            guilds=guilds,
            admissions=admissions,
            collecting=collecting,
            models=models,
            refitter=Refitter(settings.database_path, models),
            status=StatusReader(
                db, riot, keys, collecting, models, settings.max_database_mb, clock
            ),
            names=names,
            feeds=feeds,
            links=links,
            boards=Boards(BoardStore(db), pools, models, names, clock),
            pools=pools,
            scout=scout,
            erasure=Erasure(db, settings.database_path, riot, links, guilds, admissions, clock),
        )
