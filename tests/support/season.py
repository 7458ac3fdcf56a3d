"""A month across a season change, in a made-up world whose true chances are known.

The world is one that the shipped draft model finds likely: every weight is off by about its own
standard deviation. Each patch moves every champion a
little, and a few popular ones a lot. The bot's own collector runs for part of each day, and the
rest of the day's games go straight into the store, as the drafts that they are thinned to.
"""

import asyncio
import json
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from scipy import special

from bot.jobs.scheduler import run_jobs
from bot.parsing.references import MatchReference
from bot.runtime.settings import Settings
from bot.services.refitting import Refitter
from bot.services.status import Status
from bot.startup import background
from bot.startup.app import open_app
from bot.store.records import Origin, Packed, RecordStore
from models.draft.model.keys import SIGNS
from models.draft.model.predictor import DraftPredictor
from models.league.patch import Patch
from models.league.sides import PLAYERS, Side
from models.learning.model import Model
from models.learning.weights import Weights
from models.records.table_rows import DraftRecord
from tests.support.clock import START, SimulatedClock
from tests.support.endless_riot import EndlessRiot
from tests.support.riot_server import FakeRiot
from tests.support.simulator.generator import make_game
from tests.support.upkeep import running

DAY, DAYS = 86_400, 30
FIRST_DAYS = {Patch(16, 24): -14, Patch(17, 1): 4, Patch(17, 2): 18}
_DAWN = START + 4 * 3600  # each day runs from one refit to the next
_PLANTED_A_PATCH = 6
_DRIFT = 0.02  # of every champion's log-odds, with each patch
_DAMAGED = 0.03
_PROBES = 20_000
# While the collector finds out that a patch has begun, most of what it gets is of the one before.
_SHARE_OF_FIRST_DAY = 25_000 / 90_000


def patch_on(day):
    return max(patch for patch, first in FIRST_DAYS.items() if first <= max(day, -14))


class World:
    def __init__(self, change, seed):
        """`change` is a planted buff or nerf, in log-odds."""
        self.rng = rng = np.random.default_rng(seed)
        self._truth = DraftPredictor(_drawn_from(Model.shipped("draft").weights, rng))
        self._ids, self._picks = self._truth.counts.champions, self._truth.usual_picks
        popular = rng.permutation(self._ids[np.argsort(-self._picks.sum(axis=0))[:40]]).tolist()
        self.planted, self._shifts, shift = {}, {}, np.zeros(self._ids.max() + 1)
        for patch, first_day in FIRST_DAYS.items():
            changed = [popular.pop() for _ in range(_PLANTED_A_PATCH * (first_day > 0))]
            self.planted[patch] = {each: change * (-1) ** n for n, each in enumerate(changed)}
            drift = rng.normal(0, _DRIFT, len(shift))
            drift[changed] = list(self.planted[patch].values())
            self._shifts[patch] = shift = shift + drift
        self._probes = self.lineups(_PROBES)

    def lineups(self, games):
        slots = [self.rng.choice(self._ids, 2 * games + 20, p=p / p.sum()) for p in self._picks]
        lineups = np.column_stack(slots)
        return lineups[np.diff(np.sort(lineups), prepend=0).all(axis=1)][:games]

    def games(self, number, patch):
        """Yield each one's champions, and whether blue won."""
        lineups = self.lineups(number)
        won = self.rng.random(number) < self._true_chances(lineups, patch)
        return zip(lineups.tolist(), won.tolist(), strict=True)

    def regret(self, model, patch):
        """How far the model's expected log loss is above that of the true chances."""
        true, said = self._true_chances(self._probes, patch), self._said(model, patch)
        return float(np.mean(special.rel_entr(true, said) + special.rel_entr(1 - true, 1 - said)))

    def found(self, before, after, patch):
        """The share of each planted change by which `after` has moved from `before`."""
        moved = special.logit(self._said(after, patch)) - special.logit(self._said(before, patch))
        held = [(self._probes == champion) @ SIGNS for champion in self.planted[patch]]
        slopes = np.linalg.lstsq(np.column_stack([*held, np.ones(_PROBES)]), moved)[0]
        return slopes[:-1] / list(self.planted[patch].values())

    def _said(self, model, patch):
        return _chances(DraftPredictor(model.weights), self._probes, patch)

    def _true_chances(self, lineups, patch):
        unpatched = special.logit(_chances(self._truth, lineups, patch))
        return special.expit(unpatched + self._shifts[patch][lineups] @ SIGNS)


def _drawn_from(weights, rng):
    drawn = {
        name: rng.normal(mean, weights.tables[name.replace("mean.", "sd.")])
        for name, mean in weights.tables.items()
        if name.startswith("mean.")
    }
    return Weights(weights.heads, weights.tables | drawn)


def _chances(predictor, lineups, patch):
    keys = predictor.counts.keys(lineups, np.full(len(lineups), patch.ordinal), 0)
    return predictor.chances(predictor.log_odds(keys))


class SeasonRiot(EndlessRiot):
    """Its ladders play the world's games. Games that are added by hand are served as they are."""

    def __init__(self, clock, world):
        super().__init__(clock, patch_began=0)
        self._world = world
        games = map(make_game, range(8))
        self._won_by = {Side(not g.match["info"]["participants"][0]["win"]): g for g in games}
        self._timelines, self._waiting = {}, {patch: [] for patch in FIRST_DAYS}

    def match(self, caller, match_id, kind="match"):
        if kind == "tft":
            return super().match(caller, match_id, kind)
        if match_id not in self._starts:
            return FakeRiot.match(self, caller, match_id, kind)
        if kind == "timeline":
            return self._timelines.pop(match_id)
        started = self._starts[match_id]
        patch = patch_on((started - _DAWN) // DAY)
        waiting = self._waiting[patch] = self._waiting[patch] or [*self._world.games(500, patch)]
        champions, blue_won = waiting.pop()
        game = self._won_by[Side(not blue_won)]
        self._timelines[match_id] = game.timeline_bytes
        players = zip(game.match["info"]["participants"], champions, strict=True)
        damage = {"item0": -1} if len(waiting) % int(1 / _DAMAGED) == 0 else {}
        info = game.match["info"] | {
            "gameVersion": f"{patch}.1.1",
            "gameStartTimestamp": 1000 * started,
            "participants": [each | {"championId": pick} | damage for each, pick in players],
        }
        return json.dumps({"metadata": {"matchId": match_id}, "info": info}).encode()


class Night(NamedTuple):
    day: int  # of the month, from 0
    patch: Patch
    regret_before: float
    regret: float
    found: np.ndarray  # see World.found
    stories: int  # told so far
    status: Status

    @property
    def day_of_patch(self):
        return 1 + self.day - FIRST_DAYS[self.patch]


@dataclass
class Month:
    world: World
    games_on: dict[int, int]  # fed to the store, by day. A refit follows each of these days
    collecting_seconds: float  # a day

    async def nights(self, folder):
        """Live through the month, with a member asking for a story each day and in each refit."""
        clock, self._numbers, self._stories = SimulatedClock(_DAWN), count(8_000_000_000), 0
        async with SeasonRiot(clock, self.world) as riot:
            settings = Settings(data_dir=folder, riot_url=riot.url, riot_key=riot.key)
            async with open_app(settings, clock) as app:
                refitter, models = Refitter(settings.database_path, app.models), {}
                for day in range(DAYS):
                    patch, before = patch_on(day), await app.models.usable("draft")
                    await self._day(day, app, riot)
                    if day not in self.games_on:
                        continue
                    refit = asyncio.to_thread(refitter.refit, "draft", clock.now())
                    await clock.run(asyncio.gather(refit, self._story(app, riot, patch)))
                    after = await app.models.usable("draft")
                    yield Night(
                        day,
                        patch,
                        self.world.regret(before, patch),
                        self.world.regret(after, patch),
                        self.world.found(models.setdefault(patch, before), after, patch),
                        self._stories,
                        await app.status.read(),
                    )

    async def _day(self, day, app, riot):
        clock, patch, games = app.clock, patch_on(day), self.games_on.get(day, 0)
        await clock.run_for(DAY / 2)
        async with running(run_jobs(clock, background.collector(app, ["EUW1"]).job)):
            await clock.run_for(self.collecting_seconds)
            await clock.run(self._story(app, riot, patch))
        current = games if patch == patch_on(day - 1) else int(_SHARE_OF_FIRST_DAY * games)
        drafts = [*self._drafts(current, patch), *self._drafts(games - current, patch_on(day - 1))]
        await RecordStore(app.db).save(drafts, Origin.COLLECTED, clock.now())
        await clock.run_for(_DAWN + (day + 1) * DAY - clock.now())

    def _drafts(self, number, patch):
        for champions, blue_won in self.world.games(number, patch) if number else ():
            draft = DraftRecord(f"NA1_{next(self._numbers)}", patch, tuple(champions), blue_won)
            if (luck := self.world.rng.random()) < _DAMAGED / 3:
                draft = replace(draft, blue_won=not blue_won)  # which no check can see
            elif luck < _DAMAGED:
                draft = replace(draft, gold15=(60_000,) * PLAYERS)
            yield Packed.of(draft)

    async def _story(self, app, riot, patch):
        game = make_game(100 + self._stories, version=f"{patch}.1.1")
        match_id = riot.add_game(game.match_bytes, game.timeline_bytes)
        story, _ = await app.stories.story(MatchReference(match_id))
        self._stories += bool(story.moments)
