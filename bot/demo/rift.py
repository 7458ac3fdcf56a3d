"""A made-up game in progress: its clock, its players' income, and the frames written so far."""

from collections import Counter
from random import Random
from typing import Any

from bot.demo.lobby import DemoPlayer
from models.league.sides import Side

Json = dict[str, Any]

MINUTE = 60_000
TEAM_IDS = (100, 200)
MAP_SIZE = 14_800


class Rift:
    def __init__(self, rng: Random, players: list[DemoPlayer]) -> None:
        self.rng = rng
        self.players = players
        self.now = 0
        self.frames: list[Json] = []
        self.taken: Counter[tuple[Side, str]] = Counter()  # by Riot's name for the objective
        self.first: dict[str, Side] = {}
        self._events: list[Json] = []
        self._next_frame = 0

    @property
    def minute(self) -> float:
        return self.now / MINUTE

    def team(self, side: Side) -> list[DemoPlayer]:
        return [player for player in self.players if player.side is side]

    def alive(self, side: Side) -> list[DemoPlayer]:
        return [p for p in self.players if p.side is side and p.back_at <= self.now]

    def gold_lead(self, side: Side) -> float:
        """As a share of all the gold in the game."""
        lead = sum(p.gold if p.side is side else -p.gold for p in self.players)
        return lead / sum(p.gold for p in self.players)

    def log(self, kind: str, **fields: Any) -> None:
        """Fields that are None are left out, as Riot leaves out an empty list of assists."""
        present = {name: value for name, value in fields.items() if value is not None}
        self._events.append({"type": kind, "timestamp": self.now, **present})

    def count(self, side: Side, objective: str) -> None:
        self.taken[side, objective] += 1
        self.first.setdefault(objective, side)

    def wait(self, least_s: float, most_s: float) -> None:
        until = self.now + int(1000 * self.rng.uniform(least_s, most_s))
        while self._next_frame <= until:
            self._farm(self._next_frame)
            self.close_frame()
            self._next_frame += MINUTE + self.rng.randrange(8, 32)  # real frames drift late
        self._farm(until)

    def close_frame(self) -> None:
        events, self._events = sorted(self._events, key=lambda event: event["timestamp"]), []
        totals = {str(player.number): self._totals(player) for player in self.players}
        self.frames.append({"timestamp": self.now, "events": events, "participantFrames": totals})

    def _farm(self, until: int) -> None:
        pace = min(0.72 + until / (40 * MINUTE), 1.25)
        opened = max(self.now, 50_000)  # nothing is earned before the first minions meet
        for player in self.players:
            since = max(opened, player.back_at)
            if since >= until:
                continue
            minutes, role = player.form * (until - since) / MINUTE, player.role
            player.gold += role.gold * minutes * pace
            player.xp += role.xp * minutes * pace
            player.creeps += role.creeps * minutes
            player.damage += role.damage * minutes * pace * 0.8
            while player.level < 18 and player.xp >= player.level * (50 * player.level + 230):
                player.level += 1
                since = self.rng.randint(min(since + 1, until), until)
                self.log(
                    "LEVEL_UP", timestamp=since, participantId=player.number, level=player.level
                )
        self.now = until

    def _totals(self, player: DemoPlayer) -> Json:
        minions, monsters = player.creeps_by_kind
        return {
            "participantId": player.number,
            "totalGold": int(player.gold),
            "xp": int(player.xp),
            "level": player.level,
            "minionsKilled": minions,
            "jungleMinionsKilled": monsters,
            "damageStats": {"totalDamageDoneToChampions": int(player.damage)},
            "position": self.somewhere(),
        }

    def somewhere(self) -> Json:
        return {"x": int(MAP_SIZE * self.rng.random()), "y": int(MAP_SIZE * self.rng.random())}
