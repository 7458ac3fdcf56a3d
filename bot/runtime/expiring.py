"""Values that are remembered for a while, in memory only."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bot.runtime.clock import Clock

K = TypeVar("K")
V = TypeVar("V")


@dataclass
class Expiring(Generic[K, V]):
    clock: Clock
    _kept: dict[K, tuple[float, V]] = field(default_factory=dict)

    def get(self, key: K) -> V | None:
        until, value = self._kept.get(key, (0, None))
        return value if self.clock.now() < until else None

    def set(self, key: K, value: V, seconds: float) -> None:
        now = self.clock.now()
        self._kept = {other: kept for other, kept in self._kept.items() if now < kept[0]}
        self._kept[key] = now + seconds, value
