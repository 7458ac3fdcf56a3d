"""A box score's stat lines, and TFT's boards."""

import math
from functools import cache
from itertools import combinations

import numpy as np

from tests.benchmarks.plain.files import named_weights

STATS = ("kills", "deaths", "assists", "goldEarned", "totalMinionsKilled", "wardsPlaced")
STATS += ("wardsKilled", "totalDamageDealtToChampions")
ROLES = ("TOP", "JUNGLE", "MIDDLE", "BOTTOM", "UTILITY")
COSTS = {0: 1, 1: 2, 2: 3, 3: 4, 4: 4, 5: 5, 6: 5}


@cache
def _box_weights():
    return np.array(list(named_weights("boxscore", "win").values()))


@cache
def _tft_weights():
    return named_weights("tft", "strength")


def boxscore(match):
    minutes, players = max(match["info"]["gameDuration"] / 60, 5), []
    for player in match["info"]["participants"]:
        rate = np.array([player.get(stat, 0) for stat in STATS]) / minutes
        pace, role = np.sqrt(rate), np.array([player.get("teamPosition") == r for r in ROLES])
        products = [np.outer(a, b).ravel() for a, b in ((pace, pace), (rate, role), (pace, role))]
        x = np.concatenate([[1], rate, pace, role, *products])
        chance = 0.5 + 0.5 * math.tanh(x @ _box_weights()[: len(x)])
        players.append({"champion": player["championName"], "chance": chance})
    return {"match_id": match["metadata"]["matchId"], "players": players}


def tft(match):
    number, boards = match["info"]["tft_set_number"], match["info"]["participants"]
    weights = _tft_weights()
    strengths = [sum(weights.get(name, 0) for name in _features(number, b)) for b in boards]
    fours = {f: math.exp(sum(strengths[n] for n in f)) for f in combinations(range(len(boards)), 4)}
    total = sum(fours.values()) or 1
    chances = [sum(odds for f, odds in fours.items() if n in f) / total for n in range(len(boards))]
    answers = zip((board["placement"] for board in boards), chances, strict=True)
    return {
        "match_id": match["metadata"]["match_id"],
        "boards": [{"placement": place, "top_four": chance} for place, chance in answers],
    }


def _features(number, board):
    yield from (f"level {board['level']}", f"set {number} level {board['level']}")
    for unit in board["units"]:
        name, stars, items = unit["character_id"].lower(), unit["tier"], unit.get("itemNames", [])
        kind = f"cost {COSTS.get(unit['rarity'], 0)} stars {stars}"
        yield from (kind, f"set {number} {name} stars {stars}", f"holds {len(items)}")
        for item in items:
            yield from (f"items on {kind}", f"set {number} items on {name}")
            yield from (f"item {item}", f"set {number} item {item}")
    for trait in board["traits"]:
        if tier := trait["tier_current"]:
            yield from (f"style {trait['style']}", f"set {number} {trait['name']} tier {tier}")
