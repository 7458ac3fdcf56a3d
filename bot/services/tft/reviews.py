"""Reviews TFT matches, ranks a set's traits, and fetches the names that both show."""

from dataclasses import dataclass

import msgspec

from bot.parsing.references import Reference
from bot.riot.ddragon import DataDragon
from bot.runtime.worker import compute
from bot.services.games.matches import Found
from bot.services.models import ModelShelf
from bot.services.tft.matches import TftMatches
from bot.store.tft_names import TftNameStore
from models.records.tft import TftMatch
from models.tft.review import Review, review_match
from models.tft.traits import BestTraits, best_traits


@dataclass
class TftReviews:
    matches: TftMatches
    models: ModelShelf
    names: TftNameStore

    async def review(self, reference: Reference) -> tuple[Review, Found[TftMatch]]:
        found = await self.matches.find(reference)
        model = await self.models.usable("tft")
        names = await self.names.get()
        return await compute(review_match, found.game, model.weights, names), found

    async def best_traits(self, set_number: int | None) -> BestTraits:
        model = await self.models.usable("tft")
        return best_traits(model.weights, set_number, await self.names.get())


class _Named(msgspec.Struct):
    id: str
    name: str | None = None


class _NameFile(msgspec.Struct):
    data: dict[str, _Named]  # a key may be a path, so only `id` is the code name

    @property
    def names(self) -> dict[str, str]:
        return {each.id: name for each in self.data.values() if (name := (each.name or "").strip())}


async def refresh_tft_names(store: TftNameStore, ddragon: DataDragon) -> None:
    version = await ddragon.newest_version()
    units = await ddragon.data(version, "tft-champion", _NameFile)
    traits = await ddragon.data(version, "tft-trait", _NameFile)
    await store.add(units.names, traits.names)
