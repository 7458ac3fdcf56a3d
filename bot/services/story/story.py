"""The story of one game, as plain data for Discord, the terminal and the chart."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.services.models import ModelShelf
from bot.services.story.headline import Voice, headline, partial_headline
from bot.services.story.narrator import Narrator
from bot.text.formats import clock_time, listed, percent, side_name, signed
from models.errors import ExplainedError
from models.league.champions import Champions
from models.league.patch import UNKNOWN_PATCH
from models.league.sides import Side
from models.learning.weights import Array, Weights
from models.records.eligibility import RANKED_QUEUES, RIFT_QUEUES, require_eligible
from models.records.game import Ending, Game
from models.records.timeline import Event
from models.story.feats import Feats
from models.winchance.credit import credit_by_slot
from models.winchance.draft_edge import edge_by_length
from models.winchance.estimator import Estimator
from models.winchance.plays import DECISIVE, Course, Play, course_of

_CREDITED_A_SIDE = 3
_LEAST_CREDIT = 0.005
_EVEN_DRAFT = 0.025
_NOTABLE_SCALING = 0.35  # in log-odds, from the shortest games to the longest
# With more than this missing, a headline would be a guess. The end can turn on one fight.
_MOST_MISSING_MS = 150_000
_MOST_CUT_OFF_MS = 30_000
_GAPS_LISTED = 3


@dataclass(frozen=True)
class Moment:
    play: Play
    text: str
    before: float  # for the story's side, like `after`
    after: float

    @property
    def clock(self) -> str:
        return clock_time(self.play.events[0].ms)

    @property
    def swing(self) -> str:
        return signed(100 * (self.after - self.before))

    @property
    def chances(self) -> str:
        return f"{percent(self.before)} → {percent(self.after)}"


@dataclass(frozen=True)
class Credit:
    slot: int
    who: str
    gained: float


@dataclass(frozen=True)
class Story:
    game: Game
    winner: Side
    course: Course
    draft: Array  # blue's edge from the champions, by game length
    takedowns: list[Event]
    feats: Feats
    champions: dict[int, str]  # by slot
    side: Side = Side.BLUE  # whose chance is told
    slot: int | None = None  # the player it is about

    def outline(self, plays: Iterable[Play] = ()) -> tuple[Array, Array]:
        """The curve as it is drawn: times, and the chances of the story's side."""
        drawn = self.course.outline(plays)
        blue = self.course.blue[drawn]
        return self.course.ms[drawn], blue if self.side is Side.BLUE else 1 - blue

    @property
    def champion(self) -> str | None:
        """The champion whose story this is, while it is told from their side."""
        ours = self.slot is not None and Side.of_slot(self.slot) is self.side
        return self.champions.get(self.slot or 0) if ours else None

    @property
    def headline(self) -> str:
        won = self.side is self.winner
        voice: Voice = "neutral" if not self.champion else "winner" if won else "loser"
        missing_ms = sum(gap.length_ms for gap in self.game.gaps)
        if missing_ms > (_MOST_CUT_OFF_MS if self.game.cut_off else _MOST_MISSING_MS):
            return partial_headline(missing_ms, side_name(self.winner), voice)
        ms, chances = self.outline(self.course.biggest(DECISIVE, self.winner))
        return headline(ms, chances if won else 1 - chances, side_name(self.winner), voice)

    @property
    def length_ms(self) -> int:
        """Of the game, which outlasts the curve if its timeline is cut off."""
        return self.game.cut_off.end_ms if self.game.cut_off else int(self.course.ms[-1])

    @property
    def result(self) -> str:
        how = "by surrender at" if self.game.ending is Ending.SURRENDER else "in"
        return f"{side_name(self.winner)} won {how} {clock_time(self.length_ms)}"

    @property
    def setting(self) -> list[str]:
        """The queue and the patch, where a match has told them."""
        if self.game.queue is None or self.game.patch == UNKNOWN_PATCH:
            return []
        return [RIFT_QUEUES[self.game.queue], f"patch {self.game.patch.public_name}"]

    @property
    def draft_verdict(self) -> str | None:
        """Tells a lost draft from a lost game."""
        if not self.draft.any():
            return None
        start, scaling = self.side.chance(self.course.at(0)), self.draft[-1] - self.draft[0]
        even = abs(start - 0.5) < _EVEN_DRAFT
        verdict = (
            "The draft was even"
            if even
            else f"The draft gave {side_name(self.side)} {percent(start)}"
        )
        if abs(scaling) < _NOTABLE_SCALING:
            return f"{verdict}."
        later = Side.BLUE if scaling > 0 else Side.RED
        return f"{verdict}; {side_name(later)} had the late-game champions."

    @property
    def caveat(self) -> str | None:
        return " ".join(filter(None, (self._gaps_caveat, self._queue_caveat))) or None

    @property
    def _gaps_caveat(self) -> str | None:
        if not (gaps := self.game.gaps):
            return None
        if gaps == [self.game.cut_off]:
            stop, end = map(clock_time, gaps[0])
            return f"Riot's timeline stops at {stop} of {end}, so later moments are missing."
        spans = [f"{clock_time(start)}–{clock_time(end)}" for start, end in gaps]
        missing = listed(spans) if len(gaps) <= _GAPS_LISTED else f"{len(gaps)} stretches"
        return (
            f"Riot's timeline is missing {missing}, so moments may be left out and the curve is "
            f"rough from {clock_time(gaps[0].start_ms)} on."
        )

    @property
    def _queue_caveat(self) -> str | None:
        if self.game.queue is None:
            return "Only the timeline was given, and the champions and queue are in the match."
        if self.game.queue in RANKED_QUEUES:
            return None
        queue = RIFT_QUEUES[self.game.queue]
        return f"The model was fitted on ranked games, so read this {queue} curve as a rough guide."

    def moments(self, count: int = DECISIVE) -> list[Moment]:
        hero = self.slot if self.champion else None
        narrator, chance = Narrator(self.feats, self.champions, hero), self.side.chance
        return [
            Moment(play, narrator.describe(play), chance(play.before), chance(play.after))
            for play in self.course.biggest(count, self.winner)
        ]

    def credits(self, side: Side) -> list[Credit]:
        """A side's top few only, so that nobody is ever shown as last."""
        credits = [
            Credit(slot, self.champions.get(slot, f"Player {slot + 1}"), gained)
            for slot, gained in credit_by_slot(self.course).items()
            if Side.of_slot(slot) is side and gained >= _LEAST_CREDIT
        ]
        return sorted(credits, key=lambda credit: -credit.gained)[:_CREDITED_A_SIDE]

    def alt_text(self, moments: list[Moment]) -> str:
        swings = "; ".join(
            f"{moment.clock}, from {percent(moment.before)} to {percent(moment.after)}"
            for moment in moments
        )
        _, chances = self.outline(moment.play for moment in moments)
        start, low, high, end = map(
            percent, (chances[0], chances.min(), chances.max(), chances[-1])
        )
        return (
            f"Line chart of {side_name(self.side)}'s win chance. It starts at {start}, ranges from "
            f"{low} to {high} and ends at {end}. {self.result}. Biggest swings: {swings or 'none'}."
        )


class StoryModels(NamedTuple):
    winchance: Weights
    draft: Weights | None  # None while that model is withheld

    @classmethod
    async def in_use(cls, shelf: ModelShelf) -> "StoryModels":
        winchance, draft = await shelf.usable("winchance"), await shelf.current("draft")
        return cls(winchance.weights, None if draft.withheld else draft.weights)


def tell(game: Game, models: StoryModels, champions: Champions, slot: int | None = None) -> Story:
    """From the side of the player in `slot`, or else from blue's."""
    require_eligible(game)
    if game.timeline is None or game.winner is None:
        raise ExplainedError("A story needs the game's timeline, and only its match was given.")
    draft, takedowns = edge_by_length(models.draft, game), game.timeline.takedowns()
    return Story(
        game=game,
        draft=draft,
        winner=game.winner,
        course=course_of(game.timeline, Estimator(models.winchance, game.patch, draft)),
        takedowns=takedowns,
        feats=Feats.of(takedowns + game.timeline.announcements(), game.players, game.gaps),
        champions={p.slot: champions.name_of(p.champion, p.champion_name) for p in game.players},
        side=Side.BLUE if slot is None else Side.of_slot(slot),
        slot=slot,
    )
