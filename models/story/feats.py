"""What made an event special, which only the whole game can tell."""

from collections.abc import Sequence
from dataclasses import dataclass

from models.records.game import Player
from models.records.timeline import NOBODY, Event, Gap, Kind
from models.winchance.rules import DRAKES_FOR_SOUL

_MONSTERS = range(Kind.DRAKE, Kind.OTHER_MONSTER + 1)


@dataclass(frozen=True)
class Feats:
    first_blood: Event | None
    souls: set[Event]
    steals: set[Event]
    announced: list[Event]  # aces and pentakills, as Riot called them

    @classmethod
    def of(
        cls, events: Sequence[Event], players: Sequence[Player] = (), gaps: Sequence[Gap] = ()
    ) -> "Feats":
        kills = (event for event in events if event.kind == Kind.KILL and event.actor != NOBODY)
        return cls(
            # After a gap, the first kill on record may not be the game's first.
            first_blood=next((k for k in kills if not gaps or k.ms <= gaps[0].start_ms), None),
            souls=_soul_drakes(events),
            steals={steal for player in players for steal in _steals(events, player)},
            announced=[event for event in events if event.kind in (Kind.ACE, Kind.PENTAKILL)],
        )

    def among(self, kills: Sequence[Event], kind: Kind) -> Event | None:
        """Finds the ace or pentakill that one side's kills came to, if any."""
        moments = {(kill.ms, kill.side) for kill in kills}
        return next(
            (e for e in self.announced if e.kind == kind and (e.ms, e.side) in moments), None
        )


def _soul_drakes(events: Sequence[Event]) -> set[Event]:
    drakes = [[e for e in events if e.kind == Kind.DRAKE and e.side == side] for side in (0, 1)]
    return {own[DRAKES_FOR_SOUL - 1] for own in drakes if len(own) >= DRAKES_FOR_SOUL}


def _steals(events: Sequence[Event], player: Player) -> list[Event]:
    """Finds the steals that the match counts: the monsters hit by most enemies to allies."""
    if not player.steals:
        return []
    contested = [e for e in events if e.kind in _MONSTERS and e.actor == player.slot and _foes(e)]
    return sorted(contested, key=lambda e: len(e.takers) - _foes(e))[: player.steals]


def _foes(monster: Event) -> int:
    return (monster.helpers | 1 << monster.actor).bit_count() - len(monster.takers)
