"""How a made-up game goes: a lead tilts each fight, and a fight's winner takes what it can."""

import math

from models.league.sides import Side
from tests.support.simulator.rift import Rift
from tests.support.simulator.takedowns import Defences, Monsters, kill


class Simulation:
    def __init__(self, rift: Rift) -> None:
        self._rift, self._rng = rift, rift.rng
        self._monsters = Monsters(rift)
        self._defences = [Defences(rift, side) for side in Side]

    def play(self) -> tuple[Side, bool]:
        """The winner, and whether the loser surrendered."""
        rift, rng = self._rift, self._rng
        rift.wait(70, 130)
        while True:
            self._shop_and_ward()
            rift.wait(14, 44)
            side = self._favoured()
            if rng.random() < 0.7:
                self._fight(side)
                side = max((side, side.other), key=lambda either: len(rift.alive(either)))
            if self._take_spoils(side):
                return side, False
            if rift.minute > 15.5 and rift.gold_lead(side) > 0.11 and rng.random() < 0.06:
                rift.wait(5, 20)
                return side, True

    def _favoured(self) -> Side:
        rift, boons = self._rift, self._monsters.boons
        edge = min(rift.minute**2 / 40, 11) * rift.gold_lead(Side.BLUE)
        edge += 0.4 * (boons(Side.BLUE) - boons(Side.RED))
        edge += 0.25 * (len(rift.alive(Side.BLUE)) - len(rift.alive(Side.RED)))
        return Side.BLUE if self._rng.random() < 1 / (1 + math.exp(-edge)) else Side.RED

    def _fight(self, stronger: Side) -> None:
        rift, rng = self._rift, self._rng
        where, crowd = rift.somewhere(), min(2 + int(rift.minute / 6), 5)
        for _ in range(rng.choice((1, 1, 2, 2, crowd, crowd + 1))):
            rift.wait(1, 7)
            side = stronger if rng.random() < 0.7 else stronger.other
            allies, enemies = rift.alive(side), rift.alive(side.other)
            if not allies or not enemies:
                return
            attackers = rng.sample(allies, min(rng.randint(1, crowd), len(allies)))
            executed = rng.random() < 0.003
            kill(rift, rng.choice(enemies), [] if executed else attackers, where)

    def _take_spoils(self, side: Side) -> bool:
        """True if they take the Nexus."""
        rift, rng = self._rift, self._rng
        spare = len(rift.alive(side)) - len(rift.alive(side.other))
        if spare < 0:
            return False
        for monster in self._monsters.available():
            if rng.random() < (0.15 * spare if monster == "BARON_NASHOR" else 0.3 + 0.1 * spare):
                self._monsters.take(side, monster)
                break
        defences = self._defences[side.other]
        [lane] = rng.choices(range(3), [(2 + lost) ** 1.5 for lost in defences.plates_lost])
        strength = 1 + 0.6 * spare + 0.5 * self._monsters.boons(side) + 9 * rift.gold_lead(side)
        effort = rng.uniform(0.3, 1.7) * strength * rift.minute / 19 + rng.random()
        attackers = rng.sample(rift.alive(side), max(spare, 1))
        while (effort := effort - (3 if defences.is_open(lane) else 1)) > 0:
            rift.wait(*((5, 9) if defences.is_open(lane) else (2, 4)))
            if defences.strike(lane, attackers):
                return True
        return False

    def _shop_and_ward(self) -> None:
        """Events that say nothing about who is winning, as most real ones do not."""
        number = self._rng.choice(self._rift.alive(Side.BLUE) + self._rift.alive(Side.RED)).number
        self._rift.log("ITEM_PURCHASED", participantId=number, itemId=2055)
        self._rift.log("WARD_PLACED", creatorId=number, wardType="CONTROL_WARD")
