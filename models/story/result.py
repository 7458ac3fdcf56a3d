"""The facts of a game that has no curve: who played with whom, and how they finished."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from models.errors import Reason, because
from models.league.champions import Champions
from models.league.sides import Side
from models.records.eligibility import require, why_no_curve, why_not_shown
from models.records.game import Game, Player
from models.story.models import StoryModels
from models.story.story import Story, ToldGame, champion_names, tell


class Team(NamedTuple):
    players: tuple[Player, ...]
    won: bool  # with placements, a finish in the top half, as Riot counts it
    side: Side | None = None  # in a mode with sides
    place: int = 0  # in a mode with placements

    @property
    def slots(self) -> list[int]:
        return [player.slot for player in self.players]

    @property
    def kills(self) -> int:
        return sum(player.kills for player in self.players)


@dataclass(frozen=True)
class GameResult(ToldGame):
    why: Reason  # there is no curve

    @cached_property
    def teams(self) -> list[Team]:
        return teams_of(self.game)

    @property
    def player(self) -> Player | None:
        return next((each for each in self.game.players if each.slot == self.slot), None)

    @property
    def team(self) -> Team | None:
        """The team of the player it is about."""
        return next((team for team in self.teams if self.player in team.players), None)


def teams_of(game: Game) -> list[Team]:
    """Lists the teams, best first."""
    players = sorted(game.players, key=lambda p: (p.placement or 99, p.slot))
    if game.has_placements:
        placed = [tuple(team) for _, team in groupby(players, lambda p: p.placement)]
        return [
            Team(t, 0 < t[0].placement <= len(placed) / 2, place=t[0].placement) for t in placed
        ]
    by_side = {side: tuple(p for p in players if p.played_for is side) for side in Side}
    teams = [Team(team, s is game.winner, s) for s, team in by_side.items() if team]
    return sorted(teams, key=lambda team: not team.won)


def why_result_only(game: Game, models: StoryModels) -> Reason | None:
    """Says why the game gets no curve, whether or not it has a timeline."""
    return why_no_curve(game) or (None if models.curve_for(game) else because("curve_withheld"))


def story_or_result(
    game: Game,
    models: StoryModels,
    champions: Champions,
    slot: int | None = None,
    no_timeline: Reason | None = None,
) -> Story | GameResult:
    """Tells the story if it can. `no_timeline` is why Riot will never give one, if so."""
    require(why_not_shown(game))
    why = why_result_only(game, models) or no_timeline
    if why is None:
        return tell(game, models, champions, slot)
    require(None if game.players else why)
    return GameResult(game, champion_names(game, champions), why, slot=slot)
