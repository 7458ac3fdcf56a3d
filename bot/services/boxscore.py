"""A finished game's box score: how often each stat line wins, and which stats carry it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bot.parsing.references import MatchReference
from bot.riot.urgency import Urgency
from bot.runtime.worker import compute
from bot.text.formats import clock_time, listed, percent, side_name, signed
from models.boxscore.lines import Lines
from models.boxscore.predictor import BoxScorePredictor
from models.league.champions import Champions
from models.league.sides import Side
from models.learning.weights import Weights
from models.records.eligibility import IneligibleGameError, require_eligible
from models.records.game import Game, Player

if TYPE_CHECKING:
    from bot.startup.app import App

CAVEAT = (
    "This describes a finished game: how often a stat line like each one is on the winning side, "
    "for its role and the game's length. It does not say who won or lost it."
)

_LEAST_EFFECT = 0.02
_LEAST_STRENGTH = 0.08
_LIKE_A_WINNER = 0.55
_predictor_for = lru_cache(maxsize=2)(BoxScorePredictor)


class Effect(NamedTuple):
    strength: str  # its name, where it helps
    fact: str
    change: float  # in the line's chance

    @property
    def points(self) -> str:
        return signed(100 * self.change, ".0f")


@dataclass(frozen=True)
class StatLine:
    player: Player
    champion: str
    chance: float
    won: bool

    @property
    def score(self) -> str:
        return f"{self.player.kills}/{self.player.deaths}/{self.player.assists}"


@dataclass(frozen=True)
class BoxScore:
    game: Game
    lines: list[StatLine]  # in Riot's order
    predictor: BoxScorePredictor

    @property
    def setting(self) -> str:
        return f"{self.game.match_id} · {clock_time(1000 * self.game.duration_s)}"

    def team(self, side: Side) -> list[StatLine]:
        """In lane order, and never by chance: nobody is ranked."""
        lines = [line for line in self.lines if line.player.side is side]
        return sorted(lines, key=lambda line: line.player.slot)

    def heading(self, side: Side) -> str:
        return f"{side_name(side)} {'won' if side is self.game.winner else 'lost'}"

    @property
    def praise(self) -> str | None:
        unlucky = [line for line in self.lines if not line.won and line.chance > _LIKE_A_WINNER]
        names = listed([f"{line.champion} ({percent(line.chance)})" for line in unlucky])
        return (
            f"{names} played like {'winners' if unlucky[1:] else 'a winner'} in a loss."
            if unlucky
            else None
        )

    def effects(self, line: StatLine) -> list[Effect]:
        """The stats that move the line from the usual one for its role, most helpful first.

        One that works against its plain meaning, like few kills beside much gold, says something
        about the line as a whole, so it is not named.
        """
        breakdown = self.predictor.breakdown(Lines.of_game(self.game), self.lines.index(line))
        named, rest = [], 0.0
        for stat, change in sorted(breakdown.effects.items(), key=lambda each: -each[1]):
            value, usual = getattr(line.player, stat), breakdown.usual[stat]
            better = value < usual if stat == "deaths" else value > usual
            plain = better == (change > 0) and _amount(value) != _amount(usual)
            if plain and abs(change) >= _LEAST_EFFECT:
                name = stat.replace("_", " ")
                fact = f"{name.capitalize()} {_amount(value)} (usually {_amount(usual)})"
                named.append(Effect("staying alive" if stat == "deaths" else name, fact, change))
            else:
                rest += change
        mix = Effect("", "How the stats fit together", rest)
        return [*named, mix] if abs(rest) >= _LEAST_EFFECT else named

    def strengths(self, line: StatLine) -> str:
        """The two stats that carry a line most, if any do."""
        carrying = [
            e.strength for e in self.effects(line) if e.strength and e.change > _LEAST_STRENGTH
        ]
        return f"helped by {listed(carrying[:2])}" if carrying else ""


def box_score(game: Game, weights: Weights, champions: Champions) -> BoxScore:
    require_eligible(game)
    if not game.players:
        raise IneligibleGameError(
            "This is a timeline alone, and the stat lines are in the match. Give its file too."
        )
    predictor = _predictor_for(weights)
    chances = predictor.chances(Lines.of_game(game)).tolist()
    lines = [
        StatLine(p, champions.name_of(p.champion, p.champion_name), chance, p.side is game.winner)
        for p, chance in zip(game.players, chances, strict=True)
    ]
    return BoxScore(game, lines, predictor)


async def box_score_of(app: "App", reference: MatchReference, urgency: Urgency) -> BoxScore:
    model = await app.models.usable("boxscore")
    game = await app.games.match(reference.match_id, urgency)
    return await compute(box_score, game, model.weights, app.champions)


def _amount(number: float) -> str:
    return f"{number / 1000:.1f}k" if number >= 1000 else f"{number:.0f}"
