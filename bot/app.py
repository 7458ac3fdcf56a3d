"""What every service shares, built once and passed in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import aiohttp

from bot.clock import Clock
from bot.riot.api import RiotApi
from bot.services.finder import GameFinder
from bot.services.games import Games
from bot.services.keys import Keyring, open_riot
from bot.services.models import ModelShelf
from bot.settings import Settings
from bot.store.database import Database, open_database
from bot.store.guilds import GuildStore
from models.champions.catalogue import Champions, shipped_champions


@dataclass
class App:
    settings: Settings
    clock: Clock
    db: Database
    session: aiohttp.ClientSession
    keys: Keyring
    riot: RiotApi
    games: Games
    finder: GameFinder
    guilds: GuildStore
    models: ModelShelf
    champions: Champions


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
        yield App(
            settings=settings,
            clock=clock,
            db=db,
            session=session,
            keys=keys,
            riot=riot,
            games=games,
            finder=GameFinder(games, riot),
            guilds=GuildStore(db),
            models=ModelShelf(settings.models_dir),
            champions=shipped_champions(),
        )
