"""Tells the bot's owner, once, when Riot has stopped accepting a key."""

from collections.abc import Awaitable, Callable

from bot.riot.key import KeyKind
from bot.startup.app import App
from bot.store.notes import NoteStore
from bot.text.reasons import explain

_CHECK_SECONDS = 60
_MEANWHILE = {
    KeyKind.LEAGUE: "The feed and collector are paused. Stored stories and /draft still work.",
    KeyKind.TFT: "Only TFT is affected.",
}


async def watch_keys(app: App, tell_owner: Callable[[str], Awaitable[None]]) -> None:
    notes = NoteStore(app.db)
    while True:
        for kind in KeyKind:
            state, told = await app.keys.state(kind), f"told.{kind}"
            since = None if state.borrowed else state.rejected_since
            if state.problem and since is not None and since != await notes.get(told, float):
                await tell_owner(f"{explain(state.problem)} {_MEANWHILE[kind]}")
                await notes.set(told, since)
        await app.clock.sleep(_CHECK_SECONDS)
