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


class _Account(NamedTuple):
    puuid: str
    platform: str
    position: int | None = None
    reference: PlayerReference | None = None


@dataclass
class Scout:
    riot: RiotApi
    models: ModelShelf
    clock: Clock

    def __post_init__(self) -> None:
        self._recent = RecentGames(self.riot, self.clock)
        self._mastered = Expiring[str, Pool](self.clock)

    async def habits(self, reference: PlayerReference) -> Habits:
        if not any(habits := await self._habits(await self._find(reference))):
            raise ExplainedError("no_mastery")
        return habits

    async def mastered(self, puuid: str, platform: str) -> Pool:
        """Gives a board a linked account's pool, or an empty one if Riot is not quick about it."""
        if (pool := self._mastered.get(puuid)) is None:
            habits = await if_quick(
                self._habits(_Account(puuid, platform), OPTIONAL), _BOARD_WAIT_S
            )
            pool = pool_of(habits or [])
            self._mastered.set(puuid, pool, _MASTERY_KEPT_S if habits else _FAILURE_KEPT_S)
        return pool

    async def opponents(self, references: list[PlayerReference], waiting: Waiting) -> Scouting:
        """Scouts the players, or a lone one's Clash team. One failure spoils nothing."""
        found, errors = await self._try_patiently(self._find, references, waiting)
        if not found:
            raise _gravest(errors)
        missing = [each for each, error in errors if isinstance(error, NotFoundError)]
        failed: list[PlayerReference | None] = [each for each, _ in errors if each not in missing]
        players = list({player.puuid: player for _, player in found}.values())
        if len(references) == 1:  # some keys get a 403 from Clash, which leaves the one player
            teams, _ = await self._try_patiently(self._clash_team, players, waiting)
            players = [mate for _, team in teams for mate in team] or players
        (read, unanswered), recent = await asyncio.gather(
            self._try_patiently(self._habits_and_rank, players, waiting),
            self._recent.picks([Located(player.puuid, player.platform) for player in players]),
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
        puuid, platform, *_ = await self._find(reference)
        game = await self.riot.active_game(puuid, platform, INTERACTIVE_LOOKUP)
        if game is None:
            raise ExplainedError("not_in_live_game")
        return live_draft(game, puuid, await self._role_shares())

    async def _try_patiently(
        self, ask: Callable[[T], Awaitable[U]], subjects: list[T], waiting: Waiting
    ) -> tuple[list[tuple[T, U]], list[tuple[T, ExplainedError]]]:
        """Asks again, once there is quota, about those for whom there was none."""
        answers, errors = await _try_each(ask, subjects)
        for _ in range(_MOST_WAITS):
            busy = {each: e.wait_seconds for each, e in errors if isinstance(e, KeyBusyError)}
            if not busy or (wait := max(busy.values())) > _LONGEST_WAIT_S:
                break
            await waiting(wait)
            await self.clock.sleep(wait)
            late, failed = await _try_each(ask, list(busy))
            answers += late
            errors = [(each, error) for each, error in errors if each not in busy] + failed
        return answers, errors

    async def _find(self, reference: PlayerReference) -> _Account:
        located, meant = await locate(self.riot, reference, INTERACTIVE_LOOKUP)
        return _Account(*located, reference=meant)

    async def _clash_team(self, player: _Account) -> list[_Account]:
        puuid, platform, _, reference = player
        entries = await self.riot.clash_players(puuid, platform, INTERACTIVE_LOOKUP)
        if not entries:
            return []
        team = await self.riot.clash_team(entries[0].team_id, platform, INTERACTIVE_LOOKUP)
        given = {puuid: reference}
        return [
            _Account(
                mate.puuid, platform, ROLE_OF_POSITION.get(mate.position), given.get(mate.puuid)
            )
            for mate in team.players[:TEAM_SIZE]
        ]

    async def _habits_and_rank(self, player: _Account) -> tuple[Habits, Rank | None]:
        """Asks for the rank second, so that it never takes the call that mastery needs."""
        habits, (puuid, platform, *_) = await self._habits(player), player
        ranks = await if_quick(self.riot.ranks(puuid, platform, OPTIONAL)) if puuid else None
        return habits, ranks.get(SOLO_QUEUE) or ranks.get(FLEX_QUEUE) if ranks else None

    async def _habits(self, player: _Account, urgency: Urgency = INTERACTIVE_LOOKUP) -> Habits:
        puuid, platform, *_ = player  # a hidden Clash teammate has no PUUID
        masteries = await self.riot.mastery(puuid, platform, urgency) if puuid else []
        return await compute(habits_of, masteries, await self._role_shares(), self.clock.now())

    async def _role_shares(self) -> RoleShares:
        model = await self.models.current(model_name(pro=False))
        return (await compute(advisor_of, model)).role_shares


async def _try_each(
    ask: Callable[[T], Awaitable[U]], subjects: list[T]
) -> tuple[list[tuple[T, U]], list[tuple[T, ExplainedError]]]:
    """Asks about all at once, and parts the answers from the errors."""
    answers, errors = [], []
    outcomes = await asyncio.gather(*map(ask, subjects), return_exceptions=True)
    for subject, outcome in zip(subjects, outcomes, strict=True):
        if isinstance(outcome, ExplainedError):
            errors.append((subject, outcome))
        elif isinstance(outcome, BaseException):
            raise outcome
        else:
            answers.append((subject, outcome))
    return answers, errors


def _gravest(errors: list[tuple[T, ExplainedError]]) -> ExplainedError:
    """Picks what to say when nobody could be looked up."""
    unknown = NotFoundError("riot_id_not_found" if len(errors) == 1 else "riot_ids_not_found")
    return next((error for _, error in errors if not isinstance(error, NotFoundError)), unknown)
