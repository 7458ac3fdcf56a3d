"""The draft model by itself: its answers, and one fit. Run it alone for a true peak of memory."""

import resource
import time
from dataclasses import replace

import numpy as np

from models.draft.advice.advisor import Advisor
from models.draft.advice.bans import suggest_bans
from models.draft.advice.evaluation import evaluate
from models.draft.advice.picks import suggest
from models.draft.draft import Draft
from models.draft.model.recipe import DraftRecipe
from models.league.sides import SLOTS, Side
from models.learning.model import Model
from tests.support.drafts import DraftWorld


def time_fit(games: int) -> None:
    sample = DraftWorld(pool_size=34, pair_sd=0.05).sample(games)
    sample = replace(sample, patch=sample.patch - np.arange(games, dtype=np.int32) % 24)
    started = time.process_time()
    DraftRecipe({}.__getitem__).fit(sample, None)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"  fit {games:,} drafts: {time.process_time() - started:.0f} s, peak {peak_mb:,.0f} MB")


def time_answers() -> None:
    """A full answer at each stage of many drafts: every open slot's suggestions, and bans."""
    advisor = Advisor(Model.shipped("draft").weights)
    rng, times = np.random.default_rng(0), []
    for _ in range(20):
        draft = Draft()
        for slot in rng.permutation(len(SLOTS)).tolist():
            started = time.process_time()
            evaluate(advisor, draft)
            for side in Side:
                suggest_bans(advisor, draft, side)
            suggestions = {
                open_slot: suggest(advisor, draft, open_slot)
                for open_slot, champion in enumerate(draft.slots)
                if champion is None
            }
            times.append(1000 * (time.process_time() - started))
            draft = draft.with_slot(slot, suggestions[slot][rng.integers(20)].champion)
    print(f"  full answer: median {np.median(times):.1f} ms, slowest {max(times):.1f} ms")


def draft_fit(_):
    time_answers()
    time_fit(2_000_000)
