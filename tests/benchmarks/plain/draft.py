"""An additive draft model: champions in roles, their pairs, scaling and gold. Weights are noise."""

import json
import math
from functools import cache
from itertools import combinations

import numpy as np

from tests.benchmarks.plain.files import PROJECT

ROLES = ("top", "jungle", "middle", "bottom", "utility")
SLOTS = [f"{side}_{role}" for side in ("blue", "red") for role in ROLES]
SIGNS = [1] * 5 + [-1] * 5
LENGTHS = ("0-25", "25-30", "30-35", "35+")
CHAMPIONS = json.loads((PROJECT / "models" / "league" / "champions.json").read_text())
INDEX = {str(champion[0]): index for index, champion in enumerate(CHAMPIONS)}
NAMES = [champion[1].lower() for champion in CHAMPIONS]


@cache
def weights():
    rng, count = np.random.default_rng(0), len(NAMES)
    shapes = (5, count), (2, count, count), (5, count, len(LENGTHS)), (5, count, count)
    return [rng.normal(0, 0.03, shape) for shape in shapes]


def evaluate(picks):
    """`picks` maps slots to champions."""
    alone, pairs, scaling, gold = weights()
    z = sum(SIGNS[slot] * alone[slot % 5, champion] for slot, champion in picks.items())
    for (a, first), (b, second) in combinations(picks.items(), 2):
        z += SIGNS[a] * pairs[int(SIGNS[a] == SIGNS[b]), first, second]
    shifts = sum(SIGNS[slot] * scaling[slot % 5, champion] for slot, champion in picks.items())
    by_length = {n: 1 / (1 + math.exp(-z - s)) for n, s in zip(LENGTHS, shifts, strict=True)}
    gaps = {role: gold[n, picks.get(n, 0), picks.get(n + 5, 0)] for n, role in enumerate(ROLES)}
    return {"blue": sum(by_length.values()) / 4, "by_length": by_length, "gold15": gaps}


def evaluate_row(row):
    picks = {n: INDEX[row[slot]] for n, slot in enumerate(SLOTS) if row[slot] in INDEX}
    return {"match_id": row["match_id"], **evaluate(picks)}


def advise(blue, red):
    picks = {
        first + n: NAMES.index(name.strip())
        for first, names in ((0, blue), (5, red))
        for n, name in enumerate(names.split(","))
    }
    offers = [
        (SIGNS[slot] * evaluate(picks | {slot: champion})["blue"], SLOTS[slot], name)
        for slot in set(range(10)) - set(picks)
        for champion, name in enumerate(NAMES)
        if champion not in picks.values()
    ]
    return evaluate(picks) | {"suggestions": sorted(offers, reverse=True)[:25]}
