"""Reviews TFT matches and ranks a set's traits, with the model and the names in use."""

from dataclasses import dataclass

from bot.parsing.references import Reference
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
