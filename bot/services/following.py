"""Follows the League client from game to game: its champion selects, and the scrims that end."""

import math
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Final

from bot.riot.league_client.connection import LeagueClient, NoClientError
from bot.runtime.clock import Clock
from models.draft.board.client_link import LinkState
from models.draft.champion_select import ChampionSelect, Stage
from models.draft.turns import Phase
from models.errors import ExplainedError, Reason, because
from models.league.modes import mode_of
from models.records.client_game import ClientGame
from models.records.eligibility import why_not_shown
from models.winchance.client_estimates import with_estimates

ASK_EVERY_S = 0.5

_SEARCH_EVERY_S = 2  # for the client, which means listing every process
_HISTORY_EVERY_S, _HISTORY_FOR_S = 3, 300  # it lists a game some time after the end
_HISTORY_AGAIN_S = 30  # during a game, if it gave none at the start
_PLAYING: Final = {"GameStart", "InProgress", "Reconnect"}
_OVER: Final = {"WaitingForStats", "PreEndOfGame", "EndOfGame"}


# A state says what goes on outside champion select: no client, waiting, a dodge or playing.
# A game is a finished scrim, and a reason says why something could not be read.
Update = LinkState | ChampionSelect | ClientGame | Reason


@dataclass
class ScrimWatch:
    """Takes a five-a-side custom game from the client when it ends, and never any other game."""

    client: LeagueClient
    clock: Clock
    _playing: bool = False
    _over: bool = False
    _seen: int | None = None  # the latest game that is not the one awaited
    _look_at: float = 0
    _give_up_at: float | None = None
    _is_custom: bool = False  # the game that ended is listed, as a custom one

    async def check(self, phase: str | None) -> ClientGame | None:
        playing, over, now = phase in _PLAYING, phase in _OVER, self.clock.now()
        if playing and (not self._playing or now >= self._look_at):
            # Until the last game is known, it could be mistaken for the one being played.
            latest = await self.client.latest_game()
            self._seen, self._give_up_at = latest.game_id if latest else self._seen, None
            self._look_at = math.inf if latest else now + _HISTORY_AGAIN_S
        elif not playing and (self._playing or (over and not self._over)):
            self._look_at, self._give_up_at, self._is_custom = now, now + _HISTORY_FOR_S, False
        self._playing, self._over = playing, over
        if self._give_up_at is None or now < self._look_at:
            return None
        if now > self._give_up_at:
            self._give_up_at = None
            if self._is_custom:
                raise ExplainedError("scrim_not_given")
            return None
        self._look_at = now + _HISTORY_EVERY_S
        return await self._look()

    async def _look(self) -> ClientGame | None:
        latest = await self.client.latest_game()
        if latest is None or latest.game_id == self._seen:
            return None
        self._is_custom = latest.is_custom and bool(mode_of(None, latest.game_mode).curve_model)
        scrim = None
        if self._is_custom:
            if not (game := await self.client.game(latest.game_id)):
                return None
            if game.is_custom and not why_not_shown(game):
                if not (timeline := await self.client.timeline(latest.game_id)):
                    return None
                scrim = with_estimates(game, timeline)
        self._seen, self._give_up_at = latest.game_id, None
        return scrim


class Follower:
    def __init__(self, client: LeagueClient, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._scrims = ScrimWatch(client, clock)
        self._state: LinkState | ChampionSelect | Reason | None = None
        self._trouble: Reason | None = None

    async def updates(self) -> AsyncIterator[Update]:
        """Yield each change once, and each scrim when it has ended, for ever."""
        while True:
            asked_at = self._clock.now()
            try:
                state, phase = await self._look()
            except NoClientError:
                state = LinkState.NO_CLIENT
            except ExplainedError as error:
                state = error.reason
            if state != self._state:
                self._state = state
                yield state
            between_drafts = isinstance(state, LinkState) and state is not LinkState.NO_CLIENT
            if between_drafts and (news := await self._scrim_news(phase)):
                yield news
            wait = _SEARCH_EVERY_S if state is LinkState.NO_CLIENT else ASK_EVERY_S
            await self._clock.sleep(min(wait, asked_at + wait - self._clock.now()))

    async def _look(self) -> tuple[LinkState | ChampionSelect | Reason, str | None]:
        if select := await self._client.champion_select():
            return select, None
        phase, before = await self._client.phase(), self._state
        if phase in _PLAYING:
            self._trouble = None
            return LinkState.PLAYING, phase
        if phase in _OVER or not isinstance(before, ChampionSelect):
            return LinkState.DODGED if before is LinkState.DODGED else LinkState.WAITING, phase
        if phase == "ChampSelect":  # the session ends a moment before the phase does
            return before, phase
        # A spectator's own phase says nothing of the game that they watch.
        watched_through = before.ours is None and before.turn.phase is Phase.COMPLETE
        dodged = before.stage is Stage.DRAFTING and not watched_through
        return LinkState.DODGED if dodged else LinkState.WAITING, phase

    async def _scrim_news(self, phase: str | None) -> ClientGame | Reason | None:
        try:
            return await self._scrims.check(phase)
        except NoClientError:
            return None  # the next look says so, if it lasts
        except ExplainedError as error:
            # The game is asked for again, as the client may not have had all of it.
            said, self._trouble = self._trouble, because("scrim_untold", cause=error.reason)
            return None if said == self._trouble else self._trouble
