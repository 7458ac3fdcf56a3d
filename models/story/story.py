"""The facts of one game's story, for Discord, the terminal and the chart."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from math import inf
from typing import NamedTuple, Self

from models.aram.estimator import AramEstimator
from models.boxscore.lines import Norms
from models.errors import ExplainedError
from models.league.champions import Champion, Champions
from models.league.modes import ARAM
from models.league.sides import Side
from models.learning.weights import Array
from models.records.eligibility import require, why_no_curve
from models.records.game import Game
from models.records.leavers import Leaver, leavers_of, may_have_left
from models.records.timeline import Event, Kind, Timeline
from models.story.ending import Finish, finish_of
from models.story.feats import Feats
from models.story.headline import Headline, headline_of
from models.story.models import StoryModels
from models.story.moments import DECISIVE, chosen
from models.story.plays import LEAST_CREDIT, Curve, Play, credit_by_slot, curve_of
from models.winchance.draft_edge import edge_by_length
from models.winchance.estimator import Estimator

_MOST_ARAM_KILLS = 12  # in one play: the fighting there hardly pauses
_CREDITED_A_SIDE = 3
_EVEN_DRAFT = 0.025
_NOTABLE_SCALING = 0.35  # in log-odds, from the shortest games to the longest
# With more than this missing, a headline would be a guess. The end can turn on one fight.
_MOST_MISSING_MS = 150_000
_MOST_CUT_OFF_MS = 30_000


class Moment(NamedTuple):
    """A play that the story tells. Chances are those of the story's side."""

    play: Play
    before: float
    after: float

    @property
    def ms(self) -> int:
        return self.play.ms


class DraftVerdict(NamedTuple):
    chance: float  # of the story's side, at the start
    even: bool
    better_late: Side | None


@dataclass(frozen=True)
class ToldGame:
    """What a story and a bare result share: the game, its names, and whom it is about."""

    game: Game
    champions: dict[int, str]  # by slot
    _: KW_ONLY
    slot: int | None = None  # the player it is about
    riot_ids: dict[int, str] = field(default_factory=dict)  # by slot, as far as they are known

    def about(self, slot: int | None) -> Self:
        """Gives the same game from a player's side, or with None as a bystander's."""
        return replace(self, slot=slot)

    def left(self, slot: int | None) -> bool:
        """Says whether they may have, and so are neither named nor judged."""
        return slot in may_have_left(self.game)

    def riot_id(self, slot: int | None) -> str | None:
        """Gives the name that may be shown beside a champion. A leaver's never may."""
        return None if slot is None or self.left(slot) else self.riot_ids.get(slot)

    def slot_playing(self, champion: Champion) -> int:
        """Finds who played a champion. Where several did, the player it is about settles it."""
        if not self.champions:
            raise ExplainedError("player_needs_match")
        slots = [slot for slot, name in self.champions.items() if name == champion.name]
        if self.slot in slots:
            return self.slot
        if len(slots) != 1:
            code = "champion_on_both_sides" if slots else "champion_not_in_game"
            raise ExplainedError(code, name=champion.name, names=list(self.champions.values()))
        return slots[0]


@dataclass(frozen=True)
class Story(ToldGame):
    winner: Side
    curve: Curve
    draft: Array  # blue's edge from the champions, by game length
    takedowns: list[Event]
    feats: Feats
    side: Side = Side.BLUE  # whose chance is told
    leavers: tuple[Leaver, ...] = ()
    norms: Norms | None = None

    @property
    def won(self) -> bool:
        return self.side is self.winner

    @property
    def champion(self) -> str | None:
        """The champion whose story this is, while it is told from their side."""
        ours = self.slot is not None and Side.of_slot(self.slot) is self.side
        return self.champions.get(self.slot or 0) if ours else None

    @property
    def length_ms(self) -> int:
        return self.game.length_ms

    @property
    def missing_ms(self) -> int:
        return sum(gap.length_ms for gap in self.game.gaps)

    @property
    def timeline(self) -> Timeline:
        assert self.game.timeline is not None  # `tell` refuses a game without one
        return self.game.timeline

    @property
    def finish(self) -> Finish:
        return finish_of(self.game, self.timeline, self.winner)

    @property
    def highlights(self) -> list[Event]:
        """Pentakills, Elders and stolen Barons, which are told whatever their swing."""
        events = [*self.takedowns, *self.feats.announced]
        stolen = {event for event in self.feats.steals if event.kind == Kind.BARON}
        return sorted(e for e in events if e.kind in (Kind.PENTAKILL, Kind.ELDER) or e in stolen)

    def about(self, slot: int | None) -> Self:
        return replace(self, slot=slot, side=Side.BLUE if slot is None else Side.of_slot(slot))

    def left(self, slot: int | None) -> bool:
        return slot in may_have_left(self.game, self.leavers)

    @cached_property
    def headline(self) -> Headline:
        partial = self.missing_ms > (_MOST_CUT_OFF_MS if self.game.cut_off else _MOST_MISSING_MS)
        ms, chances = self.outline(self.moments())
        return headline_of(ms, chances if self.won else 1 - chances, partial)

    @property
    def draft_verdict(self) -> DraftVerdict | None:
        """Tells a lost draft from a lost game."""
        if not self.draft.any():
            return None
        start, scaling = self.side.chance(self.curve.at(0)), self.draft[-1] - self.draft[0]
        later = None if abs(scaling) < _NOTABLE_SCALING else Side.BLUE if scaling > 0 else Side.RED
        return DraftVerdict(start, abs(start - 0.5) < _EVEN_DRAFT, later)

    def moments(self, count: int = DECISIVE) -> list[Moment]:
        plays = self._decisive if count == DECISIVE else chosen(self.curve, self.winner, count)
        return [Moment(p, self.side.chance(p.before), self.side.chance(p.after)) for p in plays]

    @cached_property
    def _decisive(self) -> list[Play]:
        return chosen(self.curve, self.winner)

    def outline(self, moments: Iterable[Moment] = ()) -> tuple[Array, Array]:
        """Gives the curve as it is drawn: times, and the chances of the story's side."""
        drawn = self.curve.outline(moment.play for moment in moments)
        blue = self.curve.blue[drawn]
        return self.curve.ms[drawn], blue if self.side is Side.BLUE else 1 - blue

    def credits(self, side: Side) -> dict[int, float]:
        """Gives the chance gained by slot, for a side's top few only: nobody is shown as last."""
        ranked = sorted(credit_by_slot(self.curve).items(), key=lambda each: -each[1])
        own = [(s, gain) for s, gain in ranked if Side.of_slot(s) is side and gain >= LEAST_CREDIT]
        return dict(own[:_CREDITED_A_SIDE])


def tell(game: Game, models: StoryModels, champions: Champions, slot: int | None = None) -> Story:
    """Works out the story from the side of the player in `slot`, or else from blue's."""
    require(why_no_curve(game))
    if (weights := models.curve_for(game)) is None:
        raise ExplainedError("curve_withheld")
    if game.timeline is None or game.winner is None:
        raise ExplainedError("story_needs_timeline")
    is_aram, takedowns = game.played_in is ARAM, game.timeline.takedowns
    draft = edge_by_length(None if is_aram else models.draft, game)
    estimator = AramEstimator(weights) if is_aram else Estimator(weights, game.patch, draft)
    return Story(
        game=game,
        draft=draft,
        winner=game.winner,
        curve=curve_of(game.timeline, estimator, _MOST_ARAM_KILLS if is_aram else inf),
        takedowns=takedowns,
        feats=Feats.of(takedowns + game.timeline.announcements(), game.players, game.gaps),
        champions=champion_names(game, champions),
        leavers=tuple(leavers_of(game)),
        norms=Norms.of(models.boxscore) if models.boxscore else None,
    ).about(slot)


def champion_names(game: Game, champions: Champions) -> dict[int, str]:
    # A mode's own version of a champion has a name like Strawberry_Xayah.
    return {
        p.slot: champions.name_of(p.champion, p.champion_name.rpartition("_")[2])
        for p in game.players
    }
