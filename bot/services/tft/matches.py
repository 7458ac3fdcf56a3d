"""TFT matches, by id or by player."""

from bot.parsing.references import MatchReference, Reference
from bot.riot.key import KeyKind
from bot.riot.urgency import Urgency
from bot.services.games.listing import Listing
from bot.services.games.matches import Matches, read_reply
from bot.services.games.players import locate
from models.errors import ExplainedError
from models.records.riot_match import Participant
from models.records.riot_tft import read_tft_match
from models.records.tft import TFT_QUEUES, TftMatch, why_not_standard

# Riot cannot filter a TFT history by queue, so each game of another mode costs a call.
_MOST_MISSES = 10


class TftMatches(Matches[TftMatch]):
    record_type = TftMatch
    not_found = (
        "Riot has no TFT match {match_id}. A match is published a minute or two after its winner "
        "is decided. Otherwise check the id and region."
    )

    async def find(self, reference: Reference, urgency: Urgency) -> MatchReference:
        """For a player, their nth latest standard game and their board in it."""
        if isinstance(reference, MatchReference):
            return await self.with_named_player(reference, urgency)
        player, meant = await locate(self._riot, reference, urgency, KeyKind.TFT)
        count = min(meant.nth + _MOST_MISSES, 100)
        listed = await self._riot.tft_match_ids(*player, urgency, count=count)
        listing, found = Listing(self, listed, urgency), 0
        async for match, slot, note in listing.played_by(player.puuid, why_not_standard):
            if (found := found + 1) == meant.nth:
                return MatchReference(match.match_id, slot, note=note)
        if found:
            raise ExplainedError(
                "That player has too few recent TFT games. Ask for a more recent one."
            )
        why = f" Their latest: {listing.misses[0]}" if listing.misses else " Check the Riot ID."
        raise ExplainedError(f"That player has no recent ranked or normal TFT games.{why}")

    def played_at(self, record: TftMatch) -> float:
        return record.played_at

    async def _download(
        self, match_id: str, urgency: Urgency
    ) -> tuple[TftMatch, list[Participant]]:
        reply = await self._riot.tft_match(match_id, urgency)
        match, players = await read_reply(read_tft_match, reply)
        # Only the queue could tell a custom game, so no names are kept for any unlisted queue.
        return match, players if match.queue in TFT_QUEUES else []
