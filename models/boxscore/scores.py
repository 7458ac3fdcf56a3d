"""A finished game's box score: how often each stat line wins, and which stats carry it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import msgspec

from models.boxscore.lines import Lines
from models.boxscore.predictor import BoxScorePredictor
from models.errors import ExplainedError, Reason, because
from models.league.champions import Champions
from models.league.sides import Side
from models.learning.weights import Weights
from models.records.eligibility import why_not_rift, why_not_shown
from models.records.game import Game, Player
from models.records.leavers import may_have_left

LEAST_GRADED_MINUTES = 10  # before that, a line is a few creeps and luck

_LEAST_EFFECT = 0.02
_LEAST_STRENGTH = 0.08
_LIKE_A_WINNER = 0.55
_predictor_for = lru_cache(maxsize=2)(BoxScorePredictor)


class StatEffect(NamedTuple):
    stat: str | None  # None for all that no one stat explains
    change: float  # in the line's chance
    value: float = 0
    usual: float = 0


class StatLine(msgspec.Struct, frozen=True, gc=False):
    player: Player
    champion: str
    chance: float | None  # None for a leaver, and for everyone in a game that is not graded
    won: bool
    left: bool = False


@dataclass(frozen=True)
class BoxScore:
    game: Game
    lines: list[StatLine]  # in Riot's order
    predictor: BoxScorePredictor
    names: dict[int, str] = field(default_factory=dict)  # players', by slot, where known

    @property
    def graded(self) -> bool:
        """Whether its lines have a verdict. The model knows matchmade Rift games alone."""
        return _is_graded(self.game)

    @property
    def too_short(self) -> bool:
        """Whether its length alone keeps it from being graded."""
        return not self.graded and not why_not_rift(self.game)

    @property
    def unlucky(self) -> list[StatLine]:
        """The losing lines that usually win."""
        return [line for line in self.lines if not line.won and (line.chance or 0) > _LIKE_A_WINNER]

    def name(self, line: StatLine) -> str:
        """Gives the player's name that may be shown beside a line. A leaver's never may."""
        return "" if line.left else self.names.get(line.player.slot, "")

    def team(self, side: Side) -> list[StatLine]:
        """Lists a side in lane order, and never by chance: nobody is ranked."""
        lines = [line for line in self.lines if line.player.side is side]
        return sorted(lines, key=lambda line: line.player.slot)

    def effects(self, line: StatLine) -> list[StatEffect]:
        """Lists the stats that move the line from the usual one for its role, most helpful first.

        One that works against its plain meaning, like few kills beside much gold, says something
        about the line as a whole, so it is not named.
        """
        if line.chance is None:
            return []
        breakdown = self.predictor.breakdown(Lines.of_games([self.game]), self.lines.index(line))
        named, rest = [], 0.0
        for stat, change in sorted(breakdown.effects.items(), key=lambda each: -each[1]):
            value, usual = getattr(line.player, stat), breakdown.usual[stat]
            better = value < usual if stat == "deaths" else value > usual
            plain = better == (change > 0) and _rounded(value) != _rounded(usual)
            if plain and abs(change) >= _LEAST_EFFECT:
                named.append(StatEffect(stat, change, value, usual))
            else:
                rest += change
        return [*named, StatEffect(None, rest)] if abs(rest) >= _LEAST_EFFECT else named

    def strengths(self, line: StatLine) -> list[str]:
        """Names the two stats that carry a line most, if any do."""
        return [e.stat for e in self.effects(line) if e.stat and e.change > _LEAST_STRENGTH][:2]


def box_score(game: Game, weights: Weights, champions: Champions) -> BoxScore:
    [box] = box_scores([game], weights, champions)
    if not isinstance(box, BoxScore):
        raise ExplainedError.of(box)
    return box


def box_scores(
    games: list[Game], weights: Weights, champions: Champions
) -> Iterator[BoxScore | Reason]:
    """Gives each game's box score, or why it has none. Many are graded as quickly as one."""
    predictor, refusals = _predictor_for(weights), [_why_no_box_score(game) for game in games]
    shown = [game for game, why in zip(games, refusals, strict=True) if not why]
    chances = iter(predictor.chances(Lines.of_games(shown)).tolist() if shown else ())
    for game, why in zip(games, refusals, strict=True):
        yield why or BoxScore(game, _lines(game, chances, champions), predictor)


def _why_no_box_score(game: Game) -> Reason | None:
    if why := why_not_shown(game):
        return why
    if not game.players:
        return because("box_score_needs_match")
    return None if game.is_five_a_side and game.winner is not None else because("no_scoreboard")


def _lines(game: Game, chances: Iterator[float], champions: Champions) -> list[StatLine]:
    """Takes one of the chances for each player."""
    graded, away = _is_graded(game), may_have_left(game)
    return [
        StatLine(
            p,
            champions.name_of(p.champion, p.champion_name),
            chance if graded and p.slot not in away else None,
            p.side is game.winner,
            p.slot in away,
        )
        for p, chance in zip(game.players, chances, strict=False)
    ]


def _is_graded(game: Game) -> bool:
    return not why_not_rift(game) and game.duration_s >= 60 * LEAST_GRADED_MINUTES


def _rounded(number: float) -> float:
    """Rounds as far as a stat is shown, so that none is called unlike a usual that looks equal."""
    return 1000 * round(number / 1000, 1) if number >= 1000 else round(number)
