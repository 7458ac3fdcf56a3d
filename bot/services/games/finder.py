"""From what someone asked for to the League game that they mean."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.parsing.references import Asked, MatchReference, MemberReference
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.urgency import INTERACTIVE_STORY, Urgency
from bot.services.games.history import History
from bot.services.games.league import Games
from bot.services.games.lookup import Lookup, Played
from bot.services.games.matches import Found
from bot.services.links import Links
from bot.store.links import Account
from models.errors import ExplainedError, because
from models.records.eligibility import why_no_curve, why_not_rift
from models.records.game import Game


class Viewer(NamedTuple):
    """Who wants to see a game, and where. That decides whose linked accounts they may use."""

    user_id: int
    guild_id: int | None
    about: int | None = None  # the member whose side they want, if not their own


class _Search(NamedTuple):
    urgency: Urgency
    for_story: bool
    any_mode: bool


@dataclass
class GameFinder:
    games: Games
    history: History
    lookup: Lookup
    links: Links

    async def find(
        self,
        asked: Asked,
        viewer: Viewer | None = None,
        urgency: Urgency = INTERACTIVE_STORY,
        *,
        for_story: bool = False,
        any_mode: bool = False,
    ) -> Found[Game]:
        """Loads the game. If `asked` points at no player, the slot is the viewer's, if they played.

        Its timeline or match may be missing: `Games.add_timeline` and `add_match` fetch them.
        `for_story` sets the timeline on its way beside the match. A latest game is one on the
        Rift, unless it is `for_story` or for `any_mode`.
        """
        search = _Search(urgency, for_story, any_mode or for_story)
        if isinstance(asked, MemberReference):
            accounts = await self.accounts_of(asked.member_id, viewer)
            return await self._members_game(accounts, asked.nth, search)
        if isinstance(asked, MatchReference):
            if for_story:
                await self.games.expect_timeline(asked.match_id)
            found = await self.games.named_by(asked, urgency)
        elif asked.around_ms is not None:
            found = await self.history.game_at(asked, asked.around_ms / 1000, urgency)
        else:
            played, meant = await self.lookup.typed(asked, urgency)
            found = await self._nth([played], meant.nth, search)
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

    async def _members_game(
        self, accounts: list[Account], nth: int, search: _Search
    ) -> Found[Game]:
        """Finds their nth latest game. Without a working key, a stored one will do."""
        try:
            return await self._nth(await self.lookup.linked(accounts, search.urgency), nth, search)
        except (KeyRejectedError, NoKeyError):
            stored = await self.history.stored_games(accounts)
            stored = [each for each in stored if search.any_mode or not why_not_rift(each.game)]
            found = stored[nth - 1] if nth <= len(stored) else None
            if found and (found.game.timeline or why_no_curve(found.game)):
                return found._replace(note=because("only_stored_games"))
            raise

    async def _nth(self, lists: Sequence[Played], nth: int, search: _Search) -> Found[Game]:
        for played in lists:
            if search.for_story and nth == 1 and await self._may_have_curve(played):
                await self.games.expect_timeline(played.match_ids[0])
        count = 0
        async for found in self.history.of_person(lists, search.urgency, nth, search.any_mode):
            if (count := count + 1) == nth:
                return found
        if count:
            raise ExplainedError("too_few_games", count=count)
        raise ExplainedError("no_games" if search.any_mode else "no_rift_games")

    async def _may_have_curve(self, played: Played) -> bool:
        """Guesses at the latest game's mode by the one before, since people play them in runs."""
        before = await self.games.stored(played.match_ids[1]) if played.match_ids[1:] else None
        return bool(played.match_ids) and (not before or bool(before.played_in.curve_model))
