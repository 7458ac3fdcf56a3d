"""The end-of-game totals of a made-up game, as Riot's match document lists them."""

from bot.demo.lobby import DemoPlayer
from bot.demo.rift import TEAM_IDS, Json, Rift
from models.league.sides import ROLES, TEAM_SIZE, Side

_OBJECTIVES = (
    "atakhan",
    "baron",
    "champion",
    "dragon",
    "horde",
    "inhibitor",
    "riftHerald",
    "tower",
)
_MAGIC_ITEMS = (3020, 6655, 4645, 3089, 3157, 3135)
_PHYSICAL_ITEMS = (3047, 6692, 3071, 3031, 3036, 3026)
_FLASH = 4


def team_totals(rift: Rift, side: Side, bans: list[int]) -> Json:
    turns = range(side * TEAM_SIZE, (side + 1) * TEAM_SIZE)
    return {
        "teamId": TEAM_IDS[side],
        "bans": [{"championId": bans[turn], "pickTurn": turn + 1} for turn in turns],
        "objectives": {
            name: {"first": rift.first.get(name) is side, "kills": rift.taken[side, name]}
            for name in _OBJECTIVES
        },
    }


def player_totals(rift: Rift, player: DemoPlayer) -> Json:
    def about(per_minute: float) -> int:
        return int(per_minute * rift.minute * rift.rng.uniform(0.6, 1.4))

    classes, wards = player.champion.classes, player.role.wards
    magic, tank, healer = (name in classes for name in ("Mage", "Tank", "Support"))
    magic_damage = int(player.damage * (0.85 if magic else 0.5 if tank or healer else 0.1))
    minions, monsters = player.creeps_by_kind
    items = (_MAGIC_ITEMS if magic else _PHYSICAL_ITEMS)[: int(player.gold / 2600) + 1]
    return {
        "participantId": player.number,
        "teamId": TEAM_IDS[player.side],
        "teamPosition": ROLES[(player.number - 1) % TEAM_SIZE].upper(),
        "championId": player.champion.id,
        "championName": player.champion.code_name,
        **{name: player.tally[name] for name in ("kills", "deaths", "assists")},
        "goldEarned": int(player.gold),
        "champLevel": player.level,
        "totalMinionsKilled": minions,
        "neutralMinionsKilled": monsters,
        "wardsPlaced": about(wards),
        "wardsKilled": about(wards / 4),
        "visionScore": about(0.3 + 1.7 * wards),
        "totalDamageDealtToChampions": int(player.damage),
        "magicDamageDealtToChampions": magic_damage,
        "physicalDamageDealtToChampions": int(player.damage) - magic_damage,
        "damageDealtToTurrets": player.tally["building_damage"],
        "totalDamageTaken": about(700 if tank else 400) + 2000 * player.tally["deaths"],
        "damageSelfMitigated": about(1300 if tank else 450),
        "totalHeal": about(250),
        "totalDamageShieldedOnTeammates": about(200 * healer),
        "timeCCingOthers": about(1.6 if tank else 0.7),
        **{f"item{n}": items[n] if n < len(items) else 0 for n in range(6)},
        "summoner1Id": _FLASH,
        "summoner2Id": player.role.spell,
    }
