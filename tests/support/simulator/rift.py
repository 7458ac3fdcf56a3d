"""A made-up game in progress: its players and bans, its clock, and the frames written so far."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from models.league.champions import Champion, shipped_champions
from models.league.sides import Side

Json = dict[str, Any]

MINUTE = 60_000
TEAM_IDS = (100, 200)
MAP_SIZE = 14_800


class Role(NamedTuple):
    """Rates are per minute alive."""

    gold: int
    xp: int
    creeps: float
    damage: int
    wards: float
    threat: float  # how likely to land the last hit
    spell: int
    champions: str


_ROLES = (
    Role(300, 570, 7.4, 640, 0.3, 1.0, 12, "Aatrox Camille Darius Fiora Garen Jax Malphite Ornn"),
    Role(310, 480, 6.8, 420, 0.2, 1.2, 11, "Amumu Graves Hecarim Kayn LeeSin Vi Viego Wukong"),
    Role(300, 540, 7.5, 680, 0.3, 1.2, 14, "Ahri Akali Lux Orianna Syndra Viktor Yasuo Zed"),
    Role(325, 440, 7.8, 650, 0.3, 1.4, 21, "Ashe Caitlyn Ezreal Jhin Jinx KaiSa Lucian Xayah"),
    Role(215, 360, 1.2, 300, 1.2, 0.4, 3, "Bard Braum Janna Leona Lulu Nami Nautilus Thresh"),
)
JUNGLE = 1


@dataclass(eq=False, slots=True)
class MadeUpPlayer:
    number: int  # Riot's participantId
    side: Side
    role: Role
    champion: Champion
    form: float  # scales income and damage
    gold: float = 500
    xp: float = 0
    creeps: float = 0
    damage: float = 0
    level: int = 1
    back_at: int = 0  # when the latest death ends
    tally: Counter[str] = field(default_factory=Counter)

    @property
    def creeps_by_kind(self) -> tuple[int, int]:
        """Minions, then jungle monsters."""
        monsters = int(0.9 * self.creeps) if self.role is _ROLES[JUNGLE] else 0
        return int(self.creeps) - monsters, monsters


def draft(rng: Random) -> tuple[list[MadeUpPlayer], list[int]]:
    """The players in Riot's order, and ten bans, of which −1 is a skipped one."""
    champions = shipped_champions()
    pairs = [rng.sample(role.champions.split(), 2) for role in _ROLES]
    players: list[MadeUpPlayer] = []
    for side in Side:
        for role, pair in zip(_ROLES, pairs, strict=True):
            champion = champions.named(pair[side])
            assert champion, pair[side]
            players.append(MadeUpPlayer(len(players) + 1, side, role, champion, rng.gauss(1, 0.07)))
    picked = {player.champion.id for player in players}
    bans = rng.sample([champion.id for champion in champions if champion.id not in picked], 10)
    return players, [-1 if rng.random() < 0.04 else ban for ban in bans]


class Rift:
    def __init__(self, rng: Random, players: list[MadeUpPlayer]) -> None:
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

    def team(self, side: Side) -> list[MadeUpPlayer]:
        return [player for player in self.players if player.side is side]

    def alive(self, side: Side) -> list[MadeUpPlayer]:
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

    def _totals(self, player: MadeUpPlayer) -> Json:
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
