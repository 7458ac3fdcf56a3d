"""A player's or a team's latest games, and their figures by champion, role and queue."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from models.errors import Reason
from models.league.champions import Champions
from models.league.modes import ARENA, RIFT
from models.records.eligibility import why_not_rift
from models.records.game import Game, Player
from models.records.leavers import may_have_left
from models.story.part import part_of
from models.story.patterns import Patterns, WinCount
from models.story.result import teams_of
from models.story.story import Story, champion_names

ENOUGH_GAMES = 10

_FEWEST_LANES = 3
_LEAST_STREAK = 3
_GOOD_KDA = 3
_CLEAR_ERRORS = 2  # standard errors, within which a difference is put down to luck


class RecapKind(Enum):
    FRANK = auto()  # private, so it may say what went badly
    HIGHLIGHTS = auto()  # public, so it says only what went well
    TEAM = auto()  # public, with no one player's figures


class RecapGame(NamedTuple):
    game: Game
    player: Player
    champion: str
    won: bool  # with placements, a finish in the top half
    left: bool = False  # they may have, so their figures are not counted
    lane_lead: int | None = None  # in gold; None also if either of the two left
    story: Story | None = None


class LaneForm(NamedTuple):
    lead: float  # in gold, on average
    ahead: int
    games: int
    is_clear: bool


class Trend(NamedTuple):
    newer: "Run"
    older: "Run"
    direction: int  # 1 or -1 if the wins differ by more than luck would explain, or else 0


@dataclass(frozen=True)
class Run:
    games: list[RecapGame]  # newest first

    @property
    def on_rift(self) -> bool:
        return is_rift(self.games[0].game)

    @property
    def record(self) -> WinCount:
        return WinCount(sum(each.won for each in self.games), len(self.games))

    @property
    def is_winning(self) -> bool:
        return self.record.won > self.record.lost

    @property
    def too_few(self) -> bool:
        return len(self.games) < ENOUGH_GAMES

    @property
    def patterns(self) -> Patterns:
        return Patterns([each.story for each in self.games if each.story])

    @property
    def kda(self) -> float | None:
        players = [each.player for each in self.games if not each.left]
        takedowns = sum(player.kills + player.assists for player in players)
        return takedowns / max(sum(player.deaths for player in players), 1) if players else None

    @property
    def places(self) -> list[int]:
        return [each.player.placement for each in self.games if each.player.placement]

    @property
    def lane(self) -> LaneForm | None:
        leads = [each.lane_lead for each in self.games if each.lane_lead is not None]
        if len(leads) < _FEWEST_LANES:
            return None
        lead, error = fmean(leads), stdev(leads) / sqrt(len(leads))
        is_clear = len(leads) >= ENOUGH_GAMES and abs(lead) > _CLEAR_ERRORS * error
        return LaneForm(lead, sum(each > 0 for each in leads), len(leads), is_clear)

    @property
    def trend(self) -> Trend | None:
        """Compares the newer half of the games with the older."""
        if self.too_few:
            return None
        half, share = len(self.games) // 2, self.record.won / len(self.games)
        newer, older = Run(self.games[:half]), Run(self.games[half:])
        change = newer.record.won / half - older.record.won / len(older.games)
        error = sqrt(share * (1 - share) * (1 / half + 1 / len(older.games)))
        is_clear = abs(change) > _CLEAR_ERRORS * error
        return Trend(newer, older, is_clear * (1 if change > 0 else -1))

    @property
    def streak(self) -> int:
        """The most wins in a row, or 0 if they are too few to mention."""
        runs = (len(list(run)) for won, run in groupby(self.games, lambda g: g.won) if won)
        return max((length for length in runs if length >= _LEAST_STREAK), default=0)

    @property
    def best_win(self) -> RecapGame | None:
        wins = (each for each in self.games if each.won and not each.left)
        best = max(wins, key=lambda each: Run([each]).kda or 0, default=None)
        return best if best and (Run([best]).kda or 0) >= _GOOD_KDA else None

    def without_absences(self) -> "Run":
        """Drops the games that they left, as a leaver's name never stands beside the champion."""
        return Run([each for each in self.games if not each.left])

    def by(self, key: Callable[[RecapGame], Hashable]) -> list["Run"]:
        """Splits the games, with the most played first, and of equals the latest played."""
        groups = defaultdict(list)
        for each in self.games:
            groups[key(each)].append(each)
        return [Run(games) for games in sorted(groups.values(), key=len, reverse=True)]

    def by_champion(self) -> list["Run"]:
        return self.by(lambda each: each.player.champion)


class Recap(NamedTuple):
    """Modes are never mixed: the most played has the figures, and the rest only a record."""

    played: Run
    kind: RecapKind
    cut_short: Reason | None = None  # why something is missing
    note: Reason | None = None  # what was passed over

    @property
    def modes(self) -> list[Run]:
        """The most played comes first, and of equals the Rift."""
        runs = self.played.by(lambda each: _mode_of(each.game))
        return sorted(runs, key=lambda run: (-len(run.games), not run.on_rift))

    @property
    def main(self) -> Run:
        return self.modes[0]

    @property
    def listed(self) -> list[RecapGame]:
        """The games whose stories are offered."""
        is_public = self.kind is RecapKind.HIGHLIGHTS
        return (self.played.without_absences() if is_public else self.played).games


def recap_game(game: Game, slot: int, champions: Champions, story: Story | None) -> RecapGame:
    team = next(team for team in teams_of(game) if slot in team.slots)
    away = may_have_left(story.game if story else game)
    lane = part_of(story, slot).lane if story else None
    lead = lane.gold_lead if lane and not away & {slot, lane.opponent.slot} else None
    player, name = game.player_in(slot), champion_names(game, champions)[slot]
    return RecapGame(game, player, name, team.won, slot in away, lead, story)


def is_rift(game: Game) -> bool:
    return not why_not_rift(game)


def _mode_of(game: Game) -> Hashable:
    return RIFT if is_rift(game) else ARENA if game.played_in is ARENA else game.queue
