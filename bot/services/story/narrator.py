"""One sentence for a play, starting with the side that gained."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.services.story.objectives import objective_phrases, soul_drakes
from bot.services.story.places import place_of, scattered
from bot.wording import listed
from models.records.sides import TEAM_SIZE, Side
from models.records.timeline import NOBODY, Event, Kind
from models.winchance.plays import Play

_NOTABLE_SHUTDOWN = 150
_ACE_WITHIN_MS = 40_000


class Narrator:
    def __init__(
        self, takedowns: Sequence[Event], champions: Mapping[int, str], sides: Mapping[Side, str]
    ) -> None:
        """`champions` is by slot, and empty for a game known only by its timeline."""
        self._champions = champions
        self._sides = sides
        self._souls = soul_drakes(takedowns)
        kills = (event for event in takedowns if event.kind == Kind.KILL and event.actor != NOBODY)
        self._first_blood = next(kills, None)

    def describe(self, play: Play) -> str:
        side = play.gainer
        kills = [event for event in play.events if event.kind == Kind.KILL]
        won = [kill for kill in kills if kill.side == side]
        taken, conceded = (
            objective_phrases([e for e in play.events if e.side == each], self._souls)
            for each in (side, side.other)
        )
        place = place_of(kills) if kills and not taken and not conceded else ""
        fight = f"{self._fight(side, kills, won, place)} {place}".rstrip() if kills else ""
        lead = 2 * len(won) - len(kills)
        gains = self._shutdown(won) if len(kills) > 1 and lead <= 0 else []
        gains += taken
        if kills and lead <= 0 and not gains:
            gains = ["came out ahead in farm"]
        joint = " but " if lead < 0 else ", " if len(gains) > 1 else " and "
        deeds = joint.join(filter(None, [fight, " and ".join(gains)]))
        text = f"{self._sides[side]} {deeds}{self._carry(won)}"
        if conceded:
            text += f"; {self._sides[side.other]} {' and '.join(conceded)}"
        return text[0].upper() + text[1:]

    def _fight(self, side: Side, kills: list[Event], won: list[Event], place: str) -> str:
        if len(kills) == 1:
            return self._lone_kill(kills[0], ours=bool(won))
        lost = len(kills) - len(won)
        score = f"{len(won)} for {lost}"
        if len(won) == lost:
            return f"traded kills {score}"
        if len(won) > lost and _is_ace(won):
            return f"aced {self._sides[side.other]} {score}"
        if scattered(kills) and (place or len(kills) <= 3):
            return f"went {score}"
        return f"{'won' if len(won) > lost else 'lost'} a fight {score}"

    def _lone_kill(self, kill: Event, ours: bool) -> str:
        victim = self._champions.get(kill.target, "a champion")
        if not ours:
            return f"lost {victim}"
        if kill.actor == NOBODY:
            return f"saw {victim} executed"
        if kill == self._first_blood:
            return "drew first blood"
        return f"{'shut down' if kill.shutdown >= _NOTABLE_SHUTDOWN else 'picked off'} {victim}"

    def _shutdown(self, won: list[Event]) -> list[str]:
        """What makes an even or a losing trade worth it."""
        best = max(won, key=lambda kill: kill.shutdown, default=None)
        if best is None or best.shutdown < _NOTABLE_SHUTDOWN:
            return []
        victim = self._champions.get(best.target)
        return [f"shut down {victim}" if victim else "collected a shutdown"]

    def _carry(self, won: list[Event]) -> str:
        kills = Counter(k.actor for k in won if k.actor in self._champions)
        involved = Counter(slot for kill in won for slot in kill.takers)
        most = max(kills.values(), default=0)
        best = sorted((slot for slot in kills if kills[slot] == most), key=lambda s: -involved[s])
        names = listed([self._champions[slot] for slot in best[:2]])
        if most > 1:
            return f", led by {names} ({most} kills{' each' * (len(best) > 1)})"
        return f", thanks to {names}" if names else ""


def _is_ace(won: list[Event]) -> bool:
    return any(
        len({kill.target for kill in won if 0 <= last.ms - kill.ms <= _ACE_WITHIN_MS}) == TEAM_SIZE
        for last in won
    )
