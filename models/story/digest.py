"""The figures of a group's week. Each is praise: none says who did worst."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, groupby
from typing import NamedTuple

import msgspec

from models.league.ranks import Climb
from models.records.game import Game
from models.story.part import best_play
from models.story.patterns import LEAD, WinCount, comeback_in
from models.story.result import teams_of
from models.story.story import Story

_MOST_LEADERS = 5
_LEFT_OFF_THE_BOARD = 2  # with only one, everybody could tell who is last
_FEWEST_WINS_OF_A_DUO = 2


class PlayerOutcome(NamedTuple):
    slot: int
    team: int
    won: bool


class Highlights(msgspec.Struct, frozen=True):
    """What a story says of one player. The defaults stand for a game with no story."""

    champion: str = ""
    low: float = 1  # the lowest chance of a comeback
    low_ms: int = 0
    credit: float = 0  # for their best play, which the rest describe
    play_ms: int = 0
    kills: int = 0
    before: float = 0
    after: float = 0
    assists: int = 0


class MemberGame(NamedTuple):
    """One member's game."""

    highlights: Highlights
    won: bool
    member_id: int
    account_id: int
    match_id: str
    slot: int
    team: int
    queue: int
    ended_at: float


class Climber(NamedTuple):
    member_id: int
    queue: int
    climb: Climb


class Placing(NamedTuple):
    """Members who share a place, or a duo."""

    member_ids: tuple[int, ...]
    record: WinCount


def outcomes_of(game: Game) -> list[PlayerOutcome]:
    teams = enumerate(teams_of(game))
    return [PlayerOutcome(slot, number, team.won) for number, team in teams for slot in team.slots]


def highlights_of(story: Story, slots: Iterable[int]) -> dict[int, Highlights]:
    return {slot: _highlights(story, slot) for slot in slots}


def _highlights(story: Story, slot: int) -> Highlights:
    own, told = story.about(slot), Highlights(story.champions[slot])
    if comeback := comeback_in(own):
        told = Highlights(told.champion, comeback.low, comeback.at_ms)
    if (best := best_play(story, slot)) is None:
        return told
    return msgspec.structs.replace(
        told,
        credit=float(best.credit),
        play_ms=int(best.play.ms),
        kills=best.deeds.kills,
        assists=best.deeds.assists,
        before=float(own.side.chance(best.play.before)),
        after=float(own.side.chance(best.play.after)),
    )


@dataclass(frozen=True)
class Digest:
    start: float
    end: float
    results: list[MemberGame]
    climbs: list[Climber]

    @property
    def record(self) -> WinCount:
        return _record(self.results)

    @property
    def members(self) -> int:
        return len({result.member_id for result in self.results})

    @property
    def climbers(self) -> list[Climber]:
        """Gives each member's best climb over their accounts and queues, for the top few."""
        best = {each.member_id: each for each in sorted(self.climbs, key=lambda c: c.climb.lp)}
        return sorted(best.values(), key=lambda each: -each.climb.lp)[:_MOST_LEADERS]

    @property
    def comeback(self) -> list[MemberGame]:
        """Gives the results of all who won the game from the lowest chance."""
        best = min(self.results, key=lambda result: result.highlights.low)
        if best.highlights.low > 1 - LEAD:
            return []
        together = (each for each in self.results if each.match_id == best.match_id)
        return [each for each in together if each.highlights.low == best.highlights.low]

    @property
    def biggest_play(self) -> MemberGame | None:
        best = max(self.results, key=lambda result: result.highlights.credit)
        return best if best.highlights.credit else None

    @property
    def duo(self) -> Placing | None:
        """Finds the two who won most together."""
        teams: dict[tuple[str, int], dict[int, MemberGame]] = defaultdict(dict)
        pairs = defaultdict(list)
        for result in self.results:
            teams[result.match_id, result.team][result.member_id] = result
        for team in teams.values():
            for pair in combinations(sorted(team), 2):
                pairs[pair].append(team[pair[0]])
        duos = [Placing(pair, _record(together)) for pair, together in pairs.items()]
        best = min(duos, key=_merit, default=None)
        return best if best and best.record.won >= _FEWEST_WINS_OF_A_DUO else None

    @property
    def leaders(self) -> list[Placing]:
        """Ranks by wins. First place is always shown, and the last two members otherwise never."""
        own = defaultdict(list)
        for result in self.results:
            own[result.member_id].append(result)
        ranked = sorted((Placing((who,), _record(each)) for who, each in own.items()), key=_merit)
        room = min(_MOST_LEADERS, self.members - _LEFT_OFF_THE_BOARD)
        places: list[Placing] = []
        for record, tied in groupby(ranked, key=lambda each: each.record):
            member_ids = tuple(each.member_ids[0] for each in tied)
            room -= len(member_ids)
            if not record.won or (places and room < 0):
                break
            places.append(Placing(member_ids, record))
        return places


def _record(results: Iterable[MemberGame]) -> WinCount:
    """Counts a shared game once, and as a win if anybody won it."""
    won: dict[str, bool] = defaultdict(bool)
    for result in results:
        won[result.match_id] |= result.won
    return WinCount(sum(won.values()), len(won))


def _merit(standing: Placing) -> tuple[int, int]:
    return -standing.record.won, standing.record.games
