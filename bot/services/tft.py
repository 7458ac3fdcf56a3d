"""TFT after the game: finding a match, reviewing its boards, and the set's traits and names."""

from dataclasses import dataclass

import msgspec

from bot.parsing.references import MatchReference, Reference
from bot.riot.ddragon import DataDragon
from bot.riot.key import KeyKind
from bot.riot.urgency import INTERACTIVE_STORY, Urgency
from bot.runtime.worker import compute
from bot.services.games.listing import Listing
from bot.services.games.matches import Found, Matches, read_reply
from bot.services.games.players import locate
from bot.services.models import ModelShelf
from bot.store.names import TftNameStore
from models.errors import ExplainedError
from models.records.riot_match import Participant
from models.records.riot_tft import read_tft_match
from models.records.tft import TFT_QUEUES, TftMatch, why_not_standard
from models.tft.review import Review, review_match
from models.tft.traits import BestTraits, best_traits

# Riot cannot filter a TFT history by queue, so each game of another mode costs a call.
_MOST_MISSES = 10


class TftMatches(Matches[TftMatch]):
    record_type = TftMatch
    not_found = "no_such_tft_match"

    async def find(
        self, reference: Reference, urgency: Urgency = INTERACTIVE_STORY
    ) -> Found[TftMatch]:
        """Loads the match. For a player, that is their nth latest standard one."""
        if isinstance(reference, MatchReference):
            return await self.named_by(reference, urgency)
        player, meant = await locate(self.riot, reference, urgency, KeyKind.TFT)
        count = min(meant.nth + _MOST_MISSES, 100)
        listed = await self.riot.tft_match_ids(*player, urgency, count=count)
        listing, seen = Listing(self, listed, urgency), 0
        async for found in listing.played_by(player.puuid, why_not_standard):
            if (seen := seen + 1) == meant.nth:
                return found
        if listing.misses and not seen:
            raise ExplainedError("only_other_tft_games", cause=listing.misses[0])
        raise ExplainedError("too_few_tft_games" if seen else "no_tft_games")

    def _keeps_names(self, record: TftMatch) -> bool:
        return record.queue in TFT_QUEUES  # only the queue could tell a custom game

    def played_at(self, record: TftMatch) -> float:
        return record.played_at

    async def _download(
        self, match_id: str, urgency: Urgency
    ) -> tuple[TftMatch, list[Participant]]:
        return await read_reply(read_tft_match, await self.riot.tft_match(match_id, urgency))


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
