"""TFT matches, by id or by player."""

from bot.parsing.references import MatchReference, Reference
from bot.riot.key import KeyKind
from bot.riot.urgency import INTERACTIVE_STORY, Urgency
from bot.services.games.listing import Listing
from bot.services.games.matches import Found, Matches, read_reply
from bot.services.games.players import locate
from models.errors import ExplainedError
from models.records.riot_match import Participant
from models.records.riot_tft import read_tft_match
from models.records.tft import TFT_QUEUES, TftMatch, why_not_standard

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
