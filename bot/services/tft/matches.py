"""TFT matches, by id or by player."""

from bot.riot.key import KeyKind
from bot.riot.urgency import Urgency
from bot.services.locating import locate
from bot.services.matches import Matches, UnpublishedGameError, read_reply
from bot.services.references import MatchReference, Reference
from models.errors import ExplainedError
from models.records.riot_match import Participant
from models.records.riot_tft import read_tft_match
from models.records.tft import TftMatch, why_not_standard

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
            return reference
        player = await locate(self._riot, reference, urgency, KeyKind.TFT)
        count = min(reference.nth + _MOST_MISSES, 100)
        listed = await self._riot.tft_match_ids(*player, urgency, count=count)
        match_id = await self._nth_standard(listed, reference.nth, urgency)
        return MatchReference(match_id, await self.slot_of(match_id, player.puuid, urgency))

    async def _nth_standard(self, listed: list[str], nth: int, urgency: Urgency) -> str:
        found, reasons = 0, []
        for match_id in listed:
            try:
                reason = why_not_standard(await self.match(match_id, urgency))
            except UnpublishedGameError as error:
                reason = str(error)
            if reason:
                reasons.append(reason)
            elif (found := found + 1) == nth:
                return match_id
        if found:
            raise ExplainedError(
                "That player has too few recent TFT games. Ask for a more recent one."
            )
        why = f" Their latest: {reasons[0]}" if reasons else " Check the Riot ID."
        raise ExplainedError(f"That player has no recent ranked or normal TFT games.{why}")

    async def _download(
        self, match_id: str, urgency: Urgency
    ) -> tuple[TftMatch, list[Participant]]:
        return await read_reply(read_tft_match, await self._riot.tft_match(match_id, urgency))
