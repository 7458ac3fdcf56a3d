"""TFT matches: from the store, or else fetched from Riot once and kept."""

from bot.clock import Clock
from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError, RiotUnavailableError
from bot.riot.key import Slot
from bot.riot.urgency import Urgency
from bot.services.games import UnpublishedGameError
from bot.services.references import MatchReference, PlayerReference, Reference
from bot.single_flight import SingleFlight
from bot.store.database import Database
from bot.store.participants import ParticipantStore
from bot.store.records import Origin, Packed, RecordStore
from bot.worker import compute
from models.errors import ExplainedError
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_tft import read_tft_match
from models.records.tft import TftMatch, why_not_standard

# Riot cannot filter a TFT history by queue, so each game of another mode costs a call.
_MOST_MISSES = 10


class TftMatches:
    def __init__(self, db: Database, riot: RiotApi, clock: Clock) -> None:
        self._records = RecordStore(db)
        self._participants = ParticipantStore(db)
        self._riot = riot
        self._clock = clock
        self._fetches = SingleFlight()

    async def match(self, match_id: str, urgency: Urgency) -> TftMatch:
        """Of any mode."""

        async def get() -> TftMatch:
            stored = await self._records.get(TftMatch, match_id)
            return stored or await self._fetch(match_id, urgency)

        return await self._fetches.run((match_id, urgency), get)

    async def find(
        self, reference: Reference, default_platform: str | None, urgency: Urgency
    ) -> MatchReference:
        """For a player, their nth latest standard game and their board in it."""
        if isinstance(reference, MatchReference):
            return reference
        account = await self._riot.account(reference.name, reference.tag, urgency, slot=Slot.TFT)
        platform = await self._platform(reference, account.puuid, default_platform, urgency)
        count = min(reference.nth + _MOST_MISSES, 100)
        listed = await self._riot.tft_match_ids(account.puuid, platform, urgency, count=count)
        match_id = await self._nth_standard(listed, reference.nth, urgency)
        if (slot := await self._slot(match_id, account.puuid)) is None:
            # It was stored without names, or under another application's player ids.
            await self._fetch(match_id, urgency)
            slot = await self._slot(match_id, account.puuid)
        return MatchReference(match_id, slot)

    async def _platform(
        self, player: PlayerReference, puuid: str, default: str | None, urgency: Urgency
    ) -> str:
        try:
            return player.platform or await self._riot.platform_of(puuid, urgency, slot=Slot.TFT)
        except NotFoundError:
            if default is None:
                raise ExplainedError(
                    "Riot does not say where that player plays TFT. Give a match id, or ask an "
                    "admin to set a region with /admin region."
                ) from None
            return default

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
            raise ExplainedError("That player has too few recent TFT games. Ask for a later one.")
        why = f" Their latest: {reasons[0]}" if reasons else " Check the Riot ID."
        raise ExplainedError(f"That player has no recent ranked or normal TFT games.{why}")

    async def _slot(self, match_id: str, puuid: str) -> int | None:
        players = await self._participants.of(match_id)
        return next((player.slot for player in players if player.puuid == puuid), None)

    async def _fetch(self, match_id: str, urgency: Urgency) -> TftMatch:
        try:
            data = await self._riot.tft_match(match_id, urgency)
            match, participants = await compute(read_tft_match, data)
        except NotFoundError:
            raise UnpublishedGameError(
                f"Riot has no TFT match {match_id}. A match is published a minute or two after its "
                "winner is decided. Otherwise check the id and region."
            ) from None
        except UnreadableDocumentError as error:
            raise RiotUnavailableError("it sent a match that cannot be read") from error
        await self._records.save([Packed.of(match)], Origin.REQUESTED, self._clock.now())
        await self._participants.save(match_id, participants)
        return match
