"""Reads the status without `App`, whose other services and aiohttp are slow to import."""

from bot.riot.known_keys import KnownKeys
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.services.admissions import Admissions
from bot.services.collecting import Collecting
from bot.services.models import ModelShelf
from bot.services.status import Status, StatusReader
from bot.startup.logs import logging_to
from bot.store.database import open_database


async def read_status(settings: Settings) -> Status:
    clock, models = Clock(), ModelShelf(settings.models_dir)
    with logging_to(settings.data_dir):
        async with open_database(settings.database_path) as db:
            keys, admissions = KnownKeys(settings, db, clock), Admissions(db, settings)
            await admissions.load()
            collecting = Collecting(db, settings, keys, admissions)
            return await StatusReader(db, settings, keys, collecting, models, clock).read()
