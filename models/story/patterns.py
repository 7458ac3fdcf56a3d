"""What the curves of several games have in common. Chances are those of each story's side."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

from models.records.timeline import Kind
from models.story.plays import Play
from models.story.story import Story

MINUTES = (10, 20, 30)
LEAD_MINUTE = 15
LEAD = 0.6

_FEWEST_FOR_A_PATTERN = 3
_SPOILS_WITHIN_MS = 45_000
_LANING_ENDS_MS = 14 * 60_000
# A play that has several of these counts for the first.
_PLACES = {
    "elder": {Kind.ELDER},
    "baron": {Kind.BARON},
    "drake": {Kind.DRAKE},
    "other_monster": {Kind.HERALD, Kind.GRUB, Kind.ATAKHAN},
    "towers": {Kind.TOWER, Kind.INHIBITOR},
}


class Average(NamedTuple):
    minute: int
    chance: float
    games: int  # those that lasted so long


class WinCount(NamedTuple):
    won: int
    games: int

    @property
    def lost(self) -> int:
        return self.games - self.won


class Comeback(NamedTuple):
    story: Story
    low: float
    at_ms: int


class TurningPoint(NamedTuple):
    place: str
    games: int
    in_favour: int
    typical_ms: float


@dataclass(frozen=True)
class Patterns:
    stories: list[Story]

    @property
    def averages(self) -> list[Average]:
        lasted = {minute: [chance for _, chance in self._at(minute)] for minute in MINUTES}
        return [Average(minute, fmean(at), len(at)) for minute, at in lasted.items() if len(at) > 1]

    @property
    def from_ahead(self) -> WinCount:
        return _win_count([story for story, chance in self._at(LEAD_MINUTE) if chance >= LEAD])

    @property
    def from_behind(self) -> WinCount:
        return _win_count([story for story, chance in self._at(LEAD_MINUTE) if chance <= 1 - LEAD])

    @property
    def best_comeback(self) -> Comeback | None:
        comebacks = filter(None, map(comeback_in, self.stories))
        return min(comebacks, key=lambda each: each.low, default=None)

    @property
    def usual_turn(self) -> TurningPoint | None:
        """Where each game's biggest swing most often came, if anywhere came up often."""
        swings = [
            (s, play, _place(s, play))
            for s in self.stories
            for play in sorted(s.curve.plays, key=lambda play: (play.earned, play.size))[-1:]
        ]
        for place, games in Counter(place for *_, place in swings).most_common(1):
            if games >= _FEWEST_FOR_A_PATTERN:
                there = [(story, play) for story, play, each in swings if each == place]
                in_favour = sum(play.gainer is story.side for story, play in there)
                return TurningPoint(
                    place, games, in_favour, median(play.start_ms for _, play in there)
                )
        return None

    def _at(self, minute: int) -> list[tuple[Story, float]]:
        ms = 60_000 * minute
        return [(s, s.side.chance(s.curve.at(ms))) for s in self.stories if s.curve.ms[-1] > ms]


def _win_count(stories: list[Story]) -> WinCount:
    return WinCount(sum(story.won for story in stories), len(stories))


def comeback_in(story: Story) -> Comeback | None:
    """Gives the low point of a win from behind, unless an enemy left or too much is missing."""
    gifted = any(each.shaped_the_game and each.side is not story.side for each in story.leavers)
    lowest = min(map(story.side.chance, (story.curve.blue.min(), story.curve.blue.max())))
    if not story.won or gifted or lowest > 1 - LEAD:
        return None  # without the headline, which is slow
    told = story.headline
    counts = told.low <= 1 - LEAD and told.kind != "partial"
    return Comeback(story, told.low, int(told.low_ms)) if counts else None


def _place(story: Story, play: Play) -> str:
    until = play.events[-1].ms + _SPOILS_WITHIN_MS
    taken = {event.kind for event in story.takedowns if play.start_ms < event.ms <= until}
    fight = "skirmish" if play.start_ms < _LANING_ENDS_MS else "open_fight"
    return next((place for place, kinds in _PLACES.items() if taken & kinds), fight)
