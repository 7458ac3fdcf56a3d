"""The champions in use: the shipped ones, and those learned from Data Dragon."""

import asyncio
import logging
from dataclasses import dataclass, field
from typing import Annotated

import msgspec
from msgspec import Meta

from bot.riot.ddragon import DataDragon, DataDragonError, NoSuchFileError
from bot.store.database import Database
from bot.store.names import ChampionStore, Translation
from bot.store.twins import replace_twins
from models.errors import StorageError
from models.league.champions import Champion, Champions, shipped_champions

log = logging.getLogger(__name__)

# Discord's locales, and Data Dragon's language for each that it has.
LANGUAGES = {
    "cs": "cs_CZ",
    "de": "de_DE",
    "el": "el_GR",
    "es-419": "es_MX",
    "es-ES": "es_ES",
    "fr": "fr_FR",
    "hu": "hu_HU",
    "it": "it_IT",
    "ja": "ja_JP",
    "ko": "ko_KR",
    "pl": "pl_PL",
    "pt-BR": "pt_BR",
    "ro": "ro_RO",
    "ru": "ru_RU",
    "th": "th_TH",
    "tr": "tr_TR",
    "vi": "vi_VN",
    "zh-CN": "zh_CN",
    "zh-TW": "zh_TW",
}
_TITLE_IS_THE_NAME = "zh-CN"  # and `name` is the epithet, which players use too

_Name = Annotated[str, Meta(min_length=1, max_length=32)]


class _Entry(msgspec.Struct):
    key: int
    name: _Name
    id: _Name
    tags: tuple[str, ...] = ()
    title: str = ""


class _Listing(msgspec.Struct):
    data: Annotated[dict[str, _Entry], Meta(min_length=1)]


@dataclass
class ChampionNames:
    db: Database
    ddragon: DataDragon
    current: Champions = field(default_factory=shipped_champions)

    async def load(self) -> None:
        """Take up the stored champions, and mend whatever was saved with a twin's number."""
        self.current = await ChampionStore(self.db).get()
        try:
            await replace_twins(self.db, self.current)
        except StorageError as error:
            log.warning("Champions' twins are left in the store until the next refresh: %s", error)

    async def refresh(self) -> list[str]:
        """Fetch the newest names, and return the locales that another try might fetch."""
        version = await self.ddragon.newest_version()
        listed = (await self.ddragon.data(version, "champion", _Listing)).data.values()
        await ChampionStore(self.db).add([Champion(c.key, c.name, c.id, c.tags) for c in listed])
        await self.load()
        return await self._translate(version)

    async def _translate(self, version: str) -> list[str]:
        """Fetch each language once a version. One that fails keeps the names that it had."""
        store = ChampionStore(self.db)
        stored = await store.translations()
        due = [each for each in LANGUAGES if each not in stored or stored[each].version != version]
        fetched = await asyncio.gather(*(self._translation(version, each) for each in due))
        answers = dict(zip(due, fetched, strict=True))
        if new := {locale: e for locale, e in answers.items() if isinstance(e, Translation)}:
            await store.add_translations(new)
            self.current = await store.get()
        return [
            locale
            for locale in due
            if locale not in new and not isinstance(answers[locale], NoSuchFileError)
        ]

    async def _translation(self, version: str, locale: str) -> Translation | DataDragonError:
        try:
            listing = await self.ddragon.data(version, "champion", _Listing, LANGUAGES[locale])
        except DataDragonError as error:
            log.debug("Champions' names in %s wait for the next refresh: %s", locale, error)
            return error
        real = {(champion.id, champion.code_name.lower()) for champion in self.current}
        names: dict[int, tuple[str, ...]] = {
            c.key: (c.title, c.name) if locale == _TITLE_IS_THE_NAME and c.title else (c.name,)
            for c in listing.data.values()
            if (c.key, c.id.lower()) in real
        }
        return Translation(version, names)
