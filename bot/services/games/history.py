"""The games that linked members have played."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.parsing.references import MatchReference
from bot.riot.api import in_order
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.urgency import Urgency
from bot.services.games.finder import nth_game
from bot.services.games.listing import MOST_MISSES, Listing
from bot.services.games.players import Located
from bot.services.links import LostAccountError
from bot.startup.app import App
from bot.store.links import Account, LinkStore
from models.errors import ExplainedError
from models.league.sides import Side
from models.records.eligibility import why_ineligible
from models.records.game import Game

_LISTED = 100
_STORED_GAMES_READ = 10
_FROM_THE_STORE = "The Riot API key is not working, so newer games may be missing."


class Appearance(NamedTuple):
    game: Game
    slot: int
    note: str | None = None

    @property
    def reference(self) -> MatchReference:
        return MatchReference(self.game.match_id, self.slot, note=self.note)


async def accounts_of(
    app: App, member_id: int, asker_id: int, guild_id: int | None
) -> list[Account]:
    """Those that the asker may see, and at least one."""
    if accounts := await app.links.visible(member_id, asker_id, guild_id):
        return accounts
    if member_id == asker_id:
        raise ExplainedError("You have not linked a Riot ID yet. Do that once with /link.")
    raise ExplainedError("That member has not linked a Riot ID here. They can, with /link.")


async def stored_games(app: App, accounts: Sequence[Account]) -> list[Appearance]:
    """The latest few that have a story, newest first. Makes no call."""
    store = LinkStore(app.db)
    found = [
        Appearance(game, slot)
        for account in accounts
        for game, slot in await store.appearances(account, _STORED_GAMES_READ // len(accounts))
        if not why_ineligible(game)
    ]
    return sorted(found, key=lambda each: -each.game.started_at)


async def as_played_by(
    app: App, accounts: Sequence[Account], match: MatchReference, urgency: Urgency
) -> MatchReference:
    """The game from their side, if they played in it and it points at nobody else."""
    if match.slot is not None or not accounts:
        return match
    puuids = {account.puuid for account in accounts}
    players = await app.games.players(match.match_id, urgency)
    return replace(match, slot=next((p.slot for p in players if p.puuid in puuids), None))


async def nth_latest(
    app: App, accounts: Sequence[Account], nth: int, urgency: Urgency
) -> MatchReference:
    try:
        return (await nth_game(games_of(app, accounts, urgency), nth)).reference
    except (KeyRejectedError, NoKeyError):
        stored = await stored_games(app, accounts)
        if len(stored) < nth or stored[nth - 1].game.timeline is None:
            raise
        return replace(stored[nth - 1].reference, note=_FROM_THE_STORE)


async def games_of(
    app: App, accounts: Sequence[Account], urgency: Urgency
) -> AsyncIterator[Appearance]:
    """One member's Rift games over all their accounts, newest first."""
    histories = {
        account.puuid: app.finder.rift_games(Located(account.puuid, account.platform), urgency)
        for account in await _confirmed(app, accounts, urgency)
    }
    heads = {puuid: head for puuid, each in histories.items() if (head := await anext(each, None))}
    told = set()  # a member may have linked two players of one game
    while heads:
        puuid = max(heads, key=lambda each: heads[each].game.started_at)
        game, slot, note = heads.pop(puuid)
        if game.match_id not in told:
            told.add(game.match_id)
            yield Appearance(game, slot, note)
        if following := await anext(histories[puuid], None):
            heads[puuid] = following


async def games_together(
    app: App, team: Sequence[Sequence[Account]], fewest: int, urgency: Urgency
) -> AsyncIterator[Appearance]:
    """Rift games with at least `fewest` of the members on one side, newest first."""
    accounts = await _confirmed(app, [account for member in team for account in member], urgency)
    histories = await asyncio.gather(
        *(app.riot.match_ids(a.puuid, a.platform, urgency, count=_LISTED) for a in accounts)
    )
    players: dict[str, list[str]] = {}
    for account, history in zip(accounts, histories, strict=True):
        for match_id in history:
            players.setdefault(match_id, []).append(account.puuid)
    shared = [match_id for match_id, puuids in players.items() if len(puuids) >= fewest]
    misses = 0
    async for game in Listing(app.games, in_order(shared), urgency):
        if isinstance(game, Game) and (
            appearance := await _on_one_side(app, game, players[game.match_id], fewest, urgency)
        ):
            yield appearance
        elif (misses := misses + 1) == MOST_MISSES:
            return


async def _on_one_side(
    app: App, game: Game, puuids: list[str], fewest: int, urgency: Urgency
) -> Appearance | None:
    if why_ineligible(game):
        return None
    found = [await app.games.slot_of(game.match_id, puuid, urgency) for puuid in puuids]
    for side in Side:
        slots = [slot for slot in found if slot is not None and Side.of_slot(slot) is side]
        if len(slots) >= fewest:
            return Appearance(game, slots[0])
    return None


async def _confirmed(app: App, accounts: Sequence[Account], urgency: Urgency) -> list[Account]:
    """Each player once. An account that Riot has lost spoils nothing while there are others."""
    outcomes = await asyncio.gather(
        *(app.links.confirmed(account, urgency) for account in set(accounts)),
        return_exceptions=True,
    )
    known = {each.puuid: each for each in outcomes if isinstance(each, Account)}
    for each in outcomes:
        if isinstance(each, BaseException) and not (known and isinstance(each, LostAccountError)):
            raise each
    return sorted(known.values())
