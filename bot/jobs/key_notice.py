"""Tells the bot's owner, once, when Riot has stopped accepting a key."""

from collections.abc import Awaitable, Callable

from bot.riot.key import KeyKind
from bot.riot.keyring import Keyring
from bot.store.database import Database
from bot.store.notes import NoteStore
from models.errors import Reason, because

Tell = Callable[[Reason], Awaitable[None]]

_NOTICES = {KeyKind.LEAGUE: "league_key_notice", KeyKind.TFT: "tft_key_notice"}


async def report_rejected_keys(db: Database, keys: Keyring, tell_owner: Tell) -> None:
    notes = NoteStore(db)
    for kind, notice in _NOTICES.items():
        state, told = await keys.state(kind), f"told.{kind}"
        since = None if state.borrowed else state.rejected_since
        if since is not None and since != await notes.get(told, float):
            await tell_owner(because(notice, cause=state.problem))
            await notes.set(told, since)
