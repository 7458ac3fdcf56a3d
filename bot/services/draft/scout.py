"""Asks Riot about players. Only champions come out of here: no name or PUUID is kept."""

import asyncio
from typing import NamedTuple

from bot.clock import Clock
from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError, WithheldError
from bot.riot.urgency import INTERACTIVE_LOOKUP
from bot.services.draft.analysis import advisor_of, model_name
from bot.services.draft.live import LiveDraft, live_draft
from bot.services.draft.mastery import Habits, habits_of, likely_picks, pool_of, seats
from bot.services.locating import locate
from bot.services.models import ModelShelf
from bot.services.references import PlayerReference
from bot.store.boards import Scouted
from bot.store.pools import Pool
from bot.worker import compute
from models.champions.lineup import RoleShares
from models.errors import ExplainedError
from models.records.sides import ROLE_OF_POSITION, TEAM_SIZE


class Unread(NamedTuple):
    """A player who has no favourites in their role."""

    reference: PlayerReference | None  # None for a Clash teammate
    role: int
    has_mastery: bool  # in other roles


class Report(NamedTuple):
    scouted: Scouted
    missing: list[PlayerReference]  # those whom Riot does not know
    unread: list[Unread]


class _Player(NamedTuple):
    puuid: str
    platform: str
    position: int | None = None


class Scout:
    def __init__(self, riot: RiotApi, models: ModelShelf, clock: Clock) -> None:
        self._riot = riot
        self._models = models
        self._clock = clock

    async def pool(self, reference: PlayerReference) -> Pool:
        if not (pool := pool_of(await self._habits(await self._find(reference)))):
            raise ExplainedError("That account has no champion mastery yet. Use /pool set instead.")
        return pool

    async def opponents(self, references: list[PlayerReference]) -> Report:
        """A lone player brings their Clash team with them. One wrong name spoils nothing."""
        found = await asyncio.gather(*map(self._find_if_known, references))
        missing = [reference for reference, p in zip(references, found, strict=True) if p is None]
        players = [player for player in found if player]
        if not players:
            raise NotFoundError("that Riot ID" if len(missing) == 1 else "any of those Riot IDs")
        if len(references) == 1:
            players = await self._clash_team(players[0]) or players
        team = await asyncio.gather(*map(self._habits, players))
        roles = seats(team, [player.position for player in players])
        if not (scouted := likely_picks(team, roles)):
            raise ExplainedError(
                "Riot shows no mastery for them in their roles, so nothing has changed."
            )
        given = {p.puuid: reference for reference, p in zip(references, found, strict=True) if p}
        unread = [
            Unread(given.get(player.puuid), role, any(habits))
            for player, role, habits in zip(players, roles, team, strict=True)
            if role not in scouted
        ]
        return Report(scouted, missing, unread)

    async def live(self, reference: PlayerReference) -> LiveDraft:
        puuid, platform, _ = await self._find(reference)
        game = await self._riot.active_game(puuid, platform, INTERACTIVE_LOOKUP)
        if game is None:
            raise ExplainedError(
                "That player is not in a game, or is hidden by streamer mode. Riot shows a game "
                "only once champion select is over. Until then, enter the picks with /draft."
            )
        return live_draft(game, puuid, await self._role_shares())

    async def _find(self, reference: PlayerReference) -> _Player:
        return _Player(*await locate(self._riot, reference, INTERACTIVE_LOOKUP))

    async def _find_if_known(self, reference: PlayerReference) -> _Player | None:
        try:
            return await self._find(reference)
        except NotFoundError:
            return None

    async def _clash_team(self, player: _Player) -> list[_Player]:
        puuid, platform, _ = player
        try:
            entries = await self._riot.clash_players(puuid, platform, INTERACTIVE_LOOKUP)
            if not entries:
                return []
            team = await self._riot.clash_team(entries[0].team_id, platform, INTERACTIVE_LOOKUP)
        except (NotFoundError, WithheldError):
            return []
        mates = team.players[:TEAM_SIZE]
        return [_Player(m.puuid, platform, ROLE_OF_POSITION.get(m.position)) for m in mates]

    async def _habits(self, player: _Player) -> Habits:
        puuid, platform, _ = player  # a hidden Clash teammate has no PUUID
        masteries = await self._riot.mastery(puuid, platform, INTERACTIVE_LOOKUP) if puuid else []
        return await compute(habits_of, masteries, await self._role_shares(), self._clock.now())

    async def _role_shares(self) -> RoleShares:
        model = await self._models.current(model_name(pro=False))
        return (await compute(advisor_of, model)).role_shares
