"""What every service shares, built once and passed in."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass

import aiohttp

from bot.files.art import ArtFolder
from bot.network.calls import CallLog
from bot.riot.api import RiotApi, open_riot
from bot.riot.ddragon import DataDragon
from bot.riot.keyring import Keyring
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.services.admissions import Admissions
from bot.services.champions import ChampionNames
from bot.services.collecting import Collecting
from bot.services.digests import Digests
from bot.services.draft.boards import Boards
from bot.services.draft.opponents import Opponents
from bot.services.draft.pools import Pools
from bot.services.draft.scout import Scout
from bot.services.draft.teams import Teams
from bot.services.erasure import Erasure
from bot.services.gallery import Gallery
from bot.services.games.finder import GameFinder
from bot.services.games.history import History
from bot.services.games.league import Games
from bot.services.games.lookup import Lookup
from bot.services.guilds import Guilds
from bot.services.links import Links
from bot.services.models import ModelShelf
from bot.services.odds.scenario import Scenarios
from bot.services.recaps import Recaps
from bot.services.relay.receiver import Receiver
from bot.services.status import StatusReader
from bot.services.stories import Stories
from bot.services.tft import TftMatches, TftReviews
from bot.startup.logs import logging_to
from bot.store.boards import BoardStore
from bot.store.database import Database, open_database
from bot.store.failures import FailureStore
from bot.store.feeds import FeedStore
from bot.store.grants import GrantStore
from bot.store.guilds import GuildStore
from bot.store.links import LinkStore
from bot.store.names import TftNameStore
from bot.store.participants import ParticipantStore
from bot.store.pools import PoolStore
from bot.store.ranks import RankStore
from bot.store.results import ResultStore
from bot.store.season import SeasonStore
from bot.store.teams import TeamStore
from models.league.champions import Champions


@dataclass
class App:
    settings: Settings
    clock: Clock
    db: Database
    keys: Keyring
    riot: RiotApi
    ddragon: DataDragon
    calls: CallLog

    def __post_init__(self) -> None:
        """Build each service from those above it."""
        settings, clock, db, keys, riot = self.settings, self.clock, self.db, self.keys, self.riot
        self.models = models = ModelShelf(settings.models_dir)
        self.names = names = ChampionNames(db, self.ddragon)
        self.gallery = Gallery(ArtFolder(settings.art_dir), self.ddragon, names, clock)

        season, linked, teams = SeasonStore(db), LinkStore(db), TeamStore(db)
        self.feeds = feeds = FeedStore(db)
        self.digests = Digests(feeds, ResultStore(db), RankStore(db), clock)
        self.admissions = admissions = Admissions(db, settings)
        self.guilds = Guilds(GuildStore(db), feeds, linked, self.digests, admissions, keys, clock)
        self.links = links = Links(linked, feeds, riot, clock)
        self.erasure = Erasure(db, riot, links, self.guilds, admissions, clock)
        self.collecting = Collecting(db, settings, keys, admissions)
        self.status = StatusReader(db, settings, keys, self.collecting, models, clock)

        self.games = games = Games(db, riot, clock)
        self.lookup = lookup = Lookup(riot, links, ParticipantStore(db), clock)
        self.history = history = History(games, linked, riot)
        self.finder = finder = GameFinder(games, history, lookup, links)
        self.stories = stories = Stories(finder, games, models, names)
        self.recaps = Recaps(finder, lookup, history, games, stories, names, linked, teams, clock)
        self.scenarios = Scenarios(games, models, season)
        self.tft = TftMatches(db, riot, clock)
        self.tft_reviews = TftReviews(self.tft, models, TftNameStore(db))

        self.scout = Scout(riot, models, clock)
        self.pools = Pools(PoolStore(db), names, self.scout, links)
        self.teams = Teams(teams, self.pools, self.scout)
        self.boards = Boards(BoardStore(db), self.pools, self.teams, models, names, season, clock)
        self.opponents = Opponents(self.scout, self.teams, self.boards)
        self.receiver = Receiver(self.boards, BoardStore(db), GrantStore(db), models, names)

    @property
    def champions(self) -> Champions:
        return self.names.current


@asynccontextmanager
async def open_app(settings: Settings, clock: Clock | None = None) -> AsyncIterator[App]:
    """Open the database and build the services, without a network call."""
    clock = clock or Clock()
    with logging_to(settings.data_dir):
        async with open_database(settings.database_path) as db, aiohttp.ClientSession() as session:
            calls = CallLog(FailureStore(db), clock)
            ddragon = DataDragon(session, settings.ddragon_url, calls)
            async with open_riot(settings, db, session, clock, calls) as (keys, riot):
                app = App(settings, clock, db, keys, riot, ddragon, calls)
                await app.names.load()
                await app.admissions.load()
                await app.erasure.repeat_after_restore()
                async with aclosing(app.games):
                    yield app
