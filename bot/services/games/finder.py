"""From what someone asked for to the League game that they mean."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.parsing.references import Asked, MatchReference, MemberReference, PlayerReference
from bot.riot.api import RiotApi
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.urgency import INTERACTIVE_STORY, Urgency
from bot.services.games.history import History
from bot.services.games.league import Games
from bot.services.games.matches import Found
from bot.services.games.players import locate
from bot.services.links import Links
from bot.store.links import Account
from models.errors import ExplainedError, because
from models.records.game import Game


class Viewer(NamedTuple):
    """Who wants to see a game, and where. That decides whose linked accounts they may use."""

    user_id: int
    guild_id: int | None
    about: int | None = None  # the member whose side they want, if not their own


@dataclass
class GameFinder:
    games: Games
    history: History
    links: Links
    riot: RiotApi

    async def find(
        self, asked: Asked, viewer: Viewer | None = None, urgency: Urgency = INTERACTIVE_STORY
    ) -> Found[Game]:
        """Loads the game. If `asked` points at no player, the slot is the viewer's, if they played.

        Its timeline or match may be missing: `Games.add_timeline` and `add_match` fetch them.
        """
        if isinstance(asked, MemberReference):
            accounts = await self.accounts_of(asked.member_id, viewer)
            return await self._members_game(accounts, asked.nth, urgency)
        if isinstance(asked, MatchReference):
            found = await self.games.named_by(asked, urgency)
        else:
            found = await self._players_game(asked, urgency)
        if found.slot is None and viewer and (own := await self._visible(viewer.about, viewer)):
            puuids = {account.puuid for account in own}
            return await self.games.seen_by(found.game, lambda p: p.puuid in puuids, urgency)
        return found

    async def accounts_of(self, member_id: int, viewer: Viewer | None) -> list[Account]:
        """Returns the member's accounts that the viewer may see: at least one. Makes no call."""
        if viewer and (accounts := await self._visible(member_id, viewer)):
            return accounts
        is_own = viewer and viewer.user_id == member_id
        raise ExplainedError("link_first" if is_own else "member_must_link_first")

    async def suggestions(self, viewer: Viewer) -> list[Found[Game]]:
        """Returns their latest stored games. Makes no call."""
        return await self.history.stored_games(await self._visible(viewer.about, viewer))

    async def _visible(self, member_id: int | None, viewer: Viewer) -> list[Account]:
        return await self.links.visible(
            member_id or viewer.user_id, viewer.user_id, viewer.guild_id
        )

    async def _players_game(self, typed: PlayerReference, urgency: Urgency) -> Found[Game]:
        player, meant = await locate(self.riot, typed, urgency)
        if meant.around_ms is not None:
            return await self.history.game_at(player, meant.around_ms / 1000, urgency)
        return await _nth(self.history.of_player(player, urgency), meant.nth)

    async def _members_game(self, accounts: list[Account], n: int, urgency: Urgency) -> Found[Game]:
        try:
            return await _nth(self.history.of_member(accounts, urgency), n)
        except (KeyRejectedError, NoKeyError):
            stored = await self.history.stored_games(accounts)
            if len(stored) < n or stored[n - 1].game.timeline is None:
                raise
            return stored[n - 1]._replace(note=because("only_stored_games"))


async def _nth(games: AsyncIterator[Found[Game]], nth: int) -> Found[Game]:
    count = 0
    async for found in games:
        if (count := count + 1) == nth:
            return found
    raise ExplainedError("too_few_games", count=count) if count else ExplainedError("no_rift_games")
