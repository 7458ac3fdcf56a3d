"""The champions (twins included) and TFT's units and traits that Data Dragon has listed."""

from pathlib import Path
from typing import NamedTuple

from bot.store.database import Store, read_if_stored
from models.league.champions import Champion, Champions, shipped_champions
from models.tft.names import TftNames

_CHAMPIONS, _UNITS, _TRAITS = "champions", "tft-units", "tft-traits"
_TRANSLATIONS = "champion-translations"


class Translation(NamedTuple):
    version: str  # of Data Dragon
    names: dict[int, tuple[str, ...]]


class ChampionStore(Store):
    async def get(self) -> Champions:
        """Give the shipped table, brought up to date by what was fetched."""
        if not (fetched := await self.db.notes.get(_CHAMPIONS, list[Champion])):
            return shipped_champions()
        names = {language: each.names for language, each in (await self.translations()).items()}
        return shipped_champions().with_fetched(fetched, names)

    async def translations(self) -> dict[str, Translation]:
        return await self.db.notes.get(_TRANSLATIONS, dict[str, Translation]) or {}

    async def add_translations(self, by_language: dict[str, Translation]) -> None:
        await self.db.notes.set(_TRANSLATIONS, await self.translations() | by_language)

    async def add(self, listed: list[Champion]) -> None:
        """Add entries after the earlier ones, so what was learned outranks what comes later."""
        earlier = await self.db.notes.get(_CHAMPIONS, list[Champion]) or []
        by_number = sorted(listed, key=lambda champion: champion.id)
        await self.db.notes.set(_CHAMPIONS, list(dict.fromkeys([*earlier, *by_number])))


async def champions_at(database_path: Path) -> Champions:
    """Read the champions without creating a database."""
    return await read_if_stored(
        database_path, lambda db: ChampionStore(db).get(), shipped_champions()
    )


class TftNameStore(Store):
    async def get(self) -> TftNames:
        units, traits = await self._names(_UNITS), await self._names(_TRAITS)
        return TftNames(units, traits, await ChampionStore(self.db).get())

    async def add(self, units: dict[str, str], traits: dict[str, str]) -> None:
        """Add names. Earlier ones stay, as matches outlive their set's place in Data Dragon."""
        for note, names in ((_UNITS, units), (_TRAITS, traits)):
            # Riot sends some code names in either case.
            lowered = {code_name.lower(): name for code_name, name in names.items()}
            await self.db.notes.set(note, await self._names(note) | lowered)

    async def _names(self, note: str) -> dict[str, str]:
        return await self.db.notes.get(note, dict[str, str]) or {}


async def tft_names_at(database_path: Path) -> TftNames:
    """Read the names without creating a database."""
    return await read_if_stored(
        database_path, lambda db: TftNameStore(db).get(), TftNames({}, {}, shipped_champions())
    )
