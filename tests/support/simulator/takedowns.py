"""Kills, monsters and buildings in a made-up game, under the rules of the 2026 season."""

from models.league.patch import Patch
from models.league.sides import Side
from models.winchance import rules
from tests.support.simulator.rift import MAP_SIZE, MINUTE, TEAM_IDS, Json, MadeUpPlayer, Rift

_NEVER = 10**9
_RULES = rules.rules_for(Patch(16, 1))
_ELEMENTS = {"FIRE": "Infernal", "EARTH": "Mountain", "WATER": "Ocean", "AIR": "Cloud"}
_OBJECTIVES = {"BARON_NASHOR": "baron", "DRAGON": "dragon", "RIFTHERALD": "riftHerald"}
_DESPAWNS = {"HORDE": 885_000, "RIFTHERALD": 1_185_000}
_DRAGON_PIT, _BARON_PIT = {"x": 9850, "y": 4400}, {"x": 5000, "y": 10450}
_LANES = ("TOP_LANE", "MID_LANE", "BOT_LANE")
_TIERS = ("OUTER_TURRET", "INNER_TURRET", "BASE_TURRET")
_PLATES_A_TOWER = 5
_PLATES_A_LANE = _PLATES_A_TOWER * len(_TIERS)


def kill(rift: Rift, victim: MadeUpPlayer, attackers: list[MadeUpPlayer], where: Json) -> None:
    """With no attackers it is an execution, which pays nobody."""
    bounty = 300 + 100 * ("champion" not in rift.first)
    shutdown = min(max(victim.tally["streak"] - 2, 0) * 150, 700) if attackers else 0
    killer, credit = _credit(rift, attackers)
    rift.log(
        "CHAMPION_KILL",
        victimId=victim.number,
        bounty=bounty,
        shutdownBounty=shutdown,
        position=where,
        **credit,
    )
    victim.tally["deaths"] += 1
    victim.tally["streak"] = 0
    victim.back_at = rift.now + int(_RULES.death_ms(victim.level, rift.now))
    if killer:
        rift.count(killer.side, "champion")
        killer.tally.update(("kills", "streak"))
    for player in attackers:
        player.gold += bounty + shutdown if player is killer else bounty / 2 / (len(attackers) - 1)
        player.tally["assists"] += player is not killer
        player.xp += 30 * victim.level / len(attackers)
        player.damage += 110 * victim.level / len(attackers)


def _credit(rift: Rift, takers: list[MadeUpPlayer]) -> tuple[MadeUpPlayer | None, Json]:
    if not takers:
        return None, {"killerId": 0}
    [killer] = rift.rng.choices(takers, [player.role.threat for player in takers])
    helpers = sorted(player.number for player in takers if player is not killer)
    return killer, {"killerId": killer.number, "assistingParticipantIds": helpers or None}


class Monsters:
    def __init__(self, rift: Rift) -> None:
        self._rift = rift
        minutes = {"BARON_NASHOR": 20, "DRAGON": 5, "RIFTHERALD": 15, "HORDE": 8}
        self._up_at = {monster: minute * MINUTE for monster, minute in minutes.items()}
        self._elements = rift.rng.sample(list(_ELEMENTS), 3)
        self._soul: Side | None = None
        self._buffs: list[tuple[Side, int]] = []  # and when each ends

    def boons(self, side: Side) -> float:
        """What a side's monsters are worth in a fight, in buffs."""
        buffs = sum(holder is side and self._rift.now < end for holder, end in self._buffs)
        return buffs + 0.15 * self._rift.taken[side, "dragon"] + 0.5 * (self._soul is side)

    def available(self) -> list[str]:
        """Those worth starting now, best first. One left too long is logged as despawned."""
        rift = self._rift
        for monster, gone_at in _DESPAWNS.items():
            if rift.now > gone_at and self._up_at[monster] < _NEVER:
                self._up_at[monster] = _NEVER
                nobody = {"killerId": 0, "killerTeamId": 300, "position": _BARON_PIT}
                rift.log("ELITE_MONSTER_KILL", monsterType=monster, **nobody)
        return [
            monster
            for monster, up_at in self._up_at.items()
            if up_at <= rift.now < _DESPAWNS.get(monster, _NEVER) - 45_000
        ]

    def take(self, side: Side, monster: str) -> None:
        rift = self._rift
        rift.wait(10, 24)
        self._up_at[monster] = _NEVER
        if monster == "DRAGON":
            self._take_dragon(side)
            return
        for _ in range(3 if monster == "HORDE" else 1):
            rift.wait(2, 6)
            self._slay(side, monster)
        if monster == "BARON_NASHOR":
            self._up_at[monster] = rift.now + 6 * MINUTE
            self._buffs.append((side, rift.now + rules.BARON_BUFF_MS))
            for player in rift.team(side):
                player.gold += 300

    def _take_dragon(self, side: Side) -> None:
        rift = self._rift
        earlier = sum(rift.taken[either, "dragon"] for either in Side)
        element = self._elements[min(earlier, 2)] if self._soul is None else "ELDER"
        self._slay(side, "DRAGON", f"{element}_DRAGON")
        if element == "ELDER":
            self._buffs += [(side, rift.now + rules.ELDER_BUFF_MS)] * 2
        elif earlier == 1:
            rift.log("DRAGON_SOUL_GIVEN", name=_ELEMENTS[self._elements[2]], teamId=0)
        elif rift.taken[side, "dragon"] == rules.DRAKES_FOR_SOUL:
            self._soul = side
            rift.log("DRAGON_SOUL_GIVEN", name=_ELEMENTS[element], teamId=TEAM_IDS[side])
        self._up_at["DRAGON"] = rift.now + (5 if self._soul is None else 6) * MINUTE

    def _slay(self, side: Side, monster: str, subtype: str | None = None) -> None:
        self._rift.count(side, _OBJECTIVES.get(monster, "horde"))
        self._rift.log(
            "ELITE_MONSTER_KILL",
            monsterType=monster,
            monsterSubType=subtype,
            killerTeamId=TEAM_IDS[side],
            position=_DRAGON_PIT if subtype else _BARON_PIT,
            **_credit(self._rift, self._rift.alive(side)[:4])[1],
        )


class Defences:
    """One side's buildings, which fall from the outside in."""

    def __init__(self, rift: Rift, owner: Side) -> None:
        self._rift, self._owner = rift, owner
        self.plates_lost = [0] * len(_LANES)
        self._inhibitors_back = [0] * len(_LANES)
        self._nexus_towers_back = [0, 0]

    def is_open(self, lane: int) -> bool:
        """Whether the lane's towers are gone."""
        return self.plates_lost[lane] == _PLATES_A_LANE

    def strike(self, lane: int, attackers: list[MadeUpPlayer]) -> bool:
        """Take the next thing standing in a lane. True if that is the Nexus."""
        now = self._rift.now
        if not self.is_open(lane):
            tier, plate = divmod(self.plates_lost[lane], _PLATES_A_TOWER)
            self.plates_lost[lane] += 1
            self._fall(lane, tier, attackers[:1], 120, "TURRET_PLATE_DESTROYED")
            if plate == _PLATES_A_TOWER - 1:
                self._raze(lane, tier, attackers, _TIERS[tier])
        elif self._inhibitors_back[lane] <= now:
            self._inhibitors_back[lane] = now + rules.INHIBITOR_RETURN_MS
            self._raze(lane, 3, attackers, None)
        elif min(self._nexus_towers_back) <= now:
            self._nexus_towers_back = [
                max(self._nexus_towers_back),
                now + _RULES.nexus_turret_return_ms,
            ]
            self._raze(1, 4, attackers, "NEXUS_TURRET")
        else:
            return True
        return False

    def _raze(
        self, lane: int, depth: int, attackers: list[MadeUpPlayer], tower: str | None
    ) -> None:
        self._rift.count(self._owner.other, "tower" if tower else "inhibitor")
        building = "TOWER_BUILDING" if tower else "INHIBITOR_BUILDING"
        fields = {"buildingType": building, "towerType": tower}
        self._fall(lane, depth, attackers, 250 if tower else 50, "BUILDING_KILL", **fields)

    def _fall(
        self,
        lane: int,
        depth: int,
        takers: list[MadeUpPlayer],
        gold: int,
        kind: str,
        **more: str | None,
    ) -> None:
        for player in takers:
            player.gold += gold / len(takers)
            player.tally["building_damage"] += 900 // len(takers)
        by_minions = self._rift.rng.random() < (0.04 if more else 0.33)
        along = (6000 if lane == 1 else 10_400) * 0.68**depth
        x, y = ((1100, along), (along, along), (along, 1100))[lane]
        x, y = (x, y) if self._owner is Side.BLUE else (MAP_SIZE - y, MAP_SIZE - x)
        self._rift.log(
            kind,
            teamId=TEAM_IDS[self._owner],
            laneType=_LANES[lane],
            position={"x": int(x), "y": int(y)},
            **_credit(self._rift, [] if by_minions else takers)[1],
            **more,
        )
