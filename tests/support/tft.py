"""Seeded TFT matches in Riot's shape. Better boards tend to place higher, as do Lucky ones."""

import json
from random import Random

from models.records.riot_tft import read_tft_match

_RARITIES = (0, 1, 2, 4, 6)
_ITEMS = ("InfinityEdge", "WarmogsArmor", "BlueBuff", "GuinsoosRageblade", "Bloodthirster")
_TRAITS = ("Lucky", "StarGuardian", "Bastion", "Sniper", "Duelist")
_A_DAY_IN_AUGUST_2025 = 1_754_500_000


def tft_document(seed, *, set_number=15, queue=1100, version=None, players=(), **info):
    """`players` gives the puuid, name and tag of the first boards; the rest are invented."""
    rng = Random(seed)
    boards = [_board(rng, set_number) for _ in range(8)]
    for placement, (_, board) in enumerate(sorted(boards, key=lambda each: -each[0]), 1):
        board.update(placement=placement, win=placement <= 4, last_round=40 - 2 * placement)
    invented = [(f"tft-{seed}-{slot}", f"Player {slot}", "TFT") for slot in range(8)]
    for (_, board), person in zip(boards, [*players, *invented[len(players) :]], strict=True):
        board.update(zip(("puuid", "riotIdGameName", "riotIdTagline"), person, strict=True))
    return {
        "metadata": {"data_version": "6", "match_id": f"EUW1_{8_000_000_000 + seed}"},
        "info": {
            "game_datetime": 1000 * (_A_DAY_IN_AUGUST_2025 + 3000 * seed),
            "game_version": version or "Linux Version 15.15.699.7589 [PUBLIC] <Releases/15.15>",
            "participants": [board for _, board in boards],
            "queue_id": queue,
            "tft_game_type": "pairs" if queue == 1160 else "standard",
            "tft_set_number": set_number,
            **info,
        },
    }


def tft_record(document):
    return read_tft_match(json.dumps(document).encode())[0]


def tft_match(seed, **options):
    return tft_record(tft_document(seed, **options))


def _board(rng, set_number):
    level = rng.choice((7, 8, 8, 9, 9, 10))
    units = [_unit(rng, set_number, number) for number in rng.sample(range(30), level)]
    tiers = {name: rng.randint(0, 2) for name in rng.sample(_TRAITS, 3)} | {"Juggernaut": 1}
    traits = [
        {
            "name": f"TFT{set_number}_{name}",
            "num_units": max(2 * tier, 1),
            "style": tier,
            "tier_current": tier,
        }
        for name, tier in tiers.items()
    ]
    strength = level + sum(0.4 * u["tier"] + 0.4 * len(u["itemNames"]) for u in units)
    strength += 1.5 * tiers.get("Lucky", 0) + rng.gauss(0, 1.2)
    return strength, {"level": level, "gold_left": 3, "traits": traits, "units": units}


def _unit(rng, set_number, number):
    rarity = _RARITIES[number % 5]
    return {
        "character_id": f"TFT{set_number}_Unit{number}",
        "itemNames": [f"TFT_Item_{item}" for item in rng.sample(_ITEMS, rng.choice((0, 0, 1, 3)))],
        "rarity": rarity,
        "tier": rng.randint(1, 3 if rarity < 4 else 2),
    }
