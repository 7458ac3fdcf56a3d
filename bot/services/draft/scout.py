"""Asks Riot about players. No name, PUUID or game is stored."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bot.parsing.references import PlayerReference
from bot.riot.api import FLEX_QUEUE, SOLO_QUEUE, RiotApi
from bot.riot.errors import KeyBusyError, NotFoundError
from bot.riot.replies import Rank
from bot.riot.urgency import INTERACTIVE_LOOKUP, Urgency
from bot.runtime.clock import Clock
from bot.runtime.expiring import Expiring
from bot.runtime.worker import compute
from bot.services.draft.live import LiveDraft, live_draft
from bot.services.draft.mastery import (
    Habits,
    RecentPick,
    habits_of,
    likely_picks,
    likely_roles,
    pool_of,
    with_recent,
)
from bot.services.draft.recent import OPTIONAL, RecentGames, if_quick
from bot.services.games.players import Located, locate
from bot.services.models import ModelShelf
from models.draft.advice.advisor import advisor_of, model_name
from models.draft.board.board import Pool, Scouted
from models.draft.lineup import RoleShares
from models.errors import ExplainedError
from models.league.sides import ROLE_OF_POSITION, TEAM_SIZE

T = TypeVar("T")
U = TypeVar("U")
Waiting = Callable[[float], Awaitable[object]]  # is told the seconds of a wait for quota

_MASTERY_KEPT_S, _FAILURE_KEPT_S = 3600, 300
_BOARD_WAIT_S = 1.5
_MOST_WAITS, _LONGEST_WAIT_S = 2, 130  # a personal key's quota comes back in two minutes


class Opponent(NamedTuple):
    reference: PlayerReference | None  # None for a Clash teammate
    role: int
    rank: Rank | None  # in solo queue, or else flex
    recent: list[RecentPick]
    has_habits: bool  # in any role


class Scouting(NamedTuple):
    scouted: Scouted
    missing: list[PlayerReference]  # those whom Riot does not know
    players: list[Opponent]  # by role
    failed: list[PlayerReference | None]  # Riot gave no answer. None for a Clash teammate


class _Player(NamedTuple):
    located: Located  # a hidden Clash teammate has no PUUID
    reference: PlayerReference | None
    position: int | None = None  # in their Clash team


@dataclass
class Scout:
    riot: RiotApi
    models: ModelShelf
    clock: Clock

    def __post_init__(self) -> None:
        self._recent = RecentGames(self.riot, self.clock)
        self._mastered = Expiring[Located, Pool](self.clock)

    async def habits(self, reference: PlayerReference) -> Habits:
        if not any(habits := await self._habits((await self._find(reference)).located)):
            raise ExplainedError("no_mastery")
        return habits

    async def mastered(self, account: Located) -> Pool:
        """Gives a board a linked account's pool, or an empty one if Riot is not quick about it."""
        if (pool := self._mastered.get(account)) is None:
            habits = await if_quick(self._habits(account, OPTIONAL), _BOARD_WAIT_S)
            pool = pool_of(habits or [])
            self._mastered.set(account, pool, _MASTERY_KEPT_S if habits else _FAILURE_KEPT_S)
        return pool

    async def opponents(self, references: list[PlayerReference], waiting: Waiting) -> Scouting:
        """Scouts the players, or a lone one's Clash team. One failure spoils nothing."""
        found, errors = await self._try_patiently(self._find, references, waiting)
        if not found:
            raise _gravest(errors)
        missing = [each for each, error in errors if isinstance(error, NotFoundError)]
        failed: list[PlayerReference | None] = [each for each, _ in errors if each not in missing]
        players = list({player.located.puuid: player for _, player in found}.values())
        if len(references) == 1:  # some keys get a 403 from Clash, which leaves the one player
            teams, _ = await self._try_patiently(self._clash_team, players, waiting)
            players = [mate for _, team in teams for mate in team] or players
        (read, unanswered), recent = await asyncio.gather(
            self._try_patiently(self._habits_and_rank, players, waiting),
            self._recent.picks([player.located for player in players]),
        )
        if not read:
            raise _gravest(unanswered)
        failed += [player.reference for player, _ in unanswered]
        games = dict(zip(players, recent, strict=True))
        team = [with_recent(habits, games[player]) for player, (habits, _) in read]
        roles = likely_roles(team, [player.position for player, _ in read])
        if not (scouted := likely_picks(team, roles)):
            raise ExplainedError("no_mastery_in_roles")
        seen = [
            Opponent(player.reference, role, rank, games[player], any(habits))
            for (player, (_, rank)), role, habits in zip(read, roles, team, strict=True)
        ]
        return Scouting(scouted, missing, sorted(seen, key=lambda each: each.role), failed)

    async def live(self, reference: PlayerReference) -> LiveDraft:
        puuid, platform = (await self._find(reference)).located
        game = await self.riot.active_game(puuid, platform, INTERACTIVE_LOOKUP)
        if game is None:
            raise ExplainedError("not_in_live_game")
        return live_draft(game, puuid, await self._role_shares())

    async def _try_patiently(
        self, ask: Callable[[T], Awaitable[U]], subjects: list[T], waiting: Waiting
    ) -> tuple[list[tuple[T, U]], list[tuple[T, ExplainedError]]]:
        """Asks about all at once, and parts the answers from the errors.

        It asks again, once there is quota, about those for whom there was none.
        """

        async def attempt(subject: T) -> U | ExplainedError:
            try:
                return await ask(subject)
            except ExplainedError as error:
                return error

        outcomes = await asyncio.gather(*map(attempt, subjects))
        for _ in range(_MOST_WAITS):
            busy = {
                n: e.wait_seconds for n, e in enumerate(outcomes) if isinstance(e, KeyBusyError)
            }
            if not busy or (wait := max(busy.values())) > _LONGEST_WAIT_S:
                break
            await waiting(wait)
            await self.clock.sleep(wait)
            late = await asyncio.gather(*(attempt(subjects[n]) for n in busy))
            for n, outcome in zip(busy, late, strict=True):
                outcomes[n] = outcome
        pairs = list(zip(subjects, outcomes, strict=True))
        answers = [(each, got) for each, got in pairs if not isinstance(got, ExplainedError)]
        return answers, [(each, got) for each, got in pairs if isinstance(got, ExplainedError)]

    async def _find(self, reference: PlayerReference) -> _Player:
        return _Player(*await locate(self.riot, reference, INTERACTIVE_LOOKUP))

    async def _clash_team(self, player: _Player) -> list[_Player]:
        puuid, platform = player.located
        entries = await self.riot.clash_players(puuid, platform, INTERACTIVE_LOOKUP)
        if not entries:
            return []
        team = await self.riot.clash_team(entries[0].team_id, platform, INTERACTIVE_LOOKUP)
        return [
            _Player(
                Located(mate.puuid, platform),
                player.reference if mate.puuid == puuid else None,
                ROLE_OF_POSITION.get(mate.position),
            )
            for mate in team.players[:TEAM_SIZE]
        ]

    async def _habits_and_rank(self, player: _Player) -> tuple[Habits, Rank | None]:
        """Asks for the rank second, so that it never takes the call that mastery needs."""
        habits, (puuid, platform) = await self._habits(player.located), player.located
        ranks = await if_quick(self.riot.ranks(puuid, platform, OPTIONAL)) if puuid else None
        return habits, ranks.get(SOLO_QUEUE) or ranks.get(FLEX_QUEUE) if ranks else None

    async def _habits(self, player: Located, urgency: Urgency = INTERACTIVE_LOOKUP) -> Habits:
        masteries = await self.riot.mastery(*player, urgency) if player.puuid else []
        return await compute(habits_of, masteries, await self._role_shares(), self.clock.now())

    async def _role_shares(self) -> RoleShares:
        model = await self.models.current(model_name(pro=False))
        return (await compute(advisor_of, model)).role_shares


def _gravest(errors: list[tuple[T, ExplainedError]]) -> ExplainedError:
    """Picks what to say when nobody could be looked up."""
    unknown = NotFoundError("riot_id_not_found" if len(errors) == 1 else "riot_ids_not_found")
    return next((error for _, error in errors if not isinstance(error, NotFoundError)), unknown)
