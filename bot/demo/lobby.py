"""Who plays a made-up game: ten players, their champions and the bans."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from models.league.champions import Champion, shipped_champions
from models.league.sides import Side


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
class DemoPlayer:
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


def draft(rng: Random) -> tuple[list[DemoPlayer], list[int]]:
    """The players in Riot's order, and ten bans, of which −1 is a skipped one."""
    champions = shipped_champions()
    pairs = [rng.sample(role.champions.split(), 2) for role in _ROLES]
    players: list[DemoPlayer] = []
    for side in Side:
        for role, pair in zip(_ROLES, pairs, strict=True):
            champion = champions.named(pair[side])
            assert champion, pair[side]
            players.append(DemoPlayer(len(players) + 1, side, role, champion, rng.gauss(1, 0.07)))
    picked = {player.champion.id for player in players}
    bans = rng.sample([champion.id for champion in champions if champion.id not in picked], 10)
    return players, [-1 if rng.random() < 0.04 else ban for ban in bans]
