"""One sentence for a play, starting with the side that gained."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.text.formats import counted, listed, side_name
from models.league.sides import Side
from models.records.timeline import LANES, NOBODY, TOWER_TIERS, Event, Kind
from models.story.feats import Feats
from models.story.places import place_of, scattered
from models.story.plays import NOTABLE_SHUTDOWN, Play

_FEWEST_KILLS_FOR_AN_ACE = 4  # with fewer, the play only finished off an earlier one
_ELEMENTS = ("", "Infernal", "Mountain", "Ocean", "Cloud", "Hextech", "Chemtech")
# Most notable first.
_MONSTERS = {
    Kind.ELDER: "Elder",
    Kind.BARON: "Baron",
    Kind.ATAKHAN: "Atakhan",
    Kind.HERALD: "Herald",
}
_PLACES = {
    "scattered": "across the map",
    "baron_pit": "at the Baron pit",
    "dragon_pit": "at the dragon pit",
    "blue_base": "in Blue's base",
    "red_base": "in Red's base",
    "top_lane": "in top lane",
    "mid_lane": "in mid lane",
    "bot_lane": "in bot lane",
    "top_river": "in the top river",
    "bot_river": "in the bot river",
    "top_jungle": "in the top jungle",
    "bot_jungle": "in the bot jungle",
    None: "",
}


class Narrator:
    def __init__(self, feats: Feats, champions: Mapping[int, str], hero: int | None = None) -> None:
        """`champions` is by slot, and empty for a timeline alone. `hero` is whose story it is."""
        self._feats = feats
        self._champions = champions
        self._hero = hero

    def describe(self, play: Play) -> str:
        side = play.gainer
        kills = [event for event in play.events if event.kind == Kind.KILL]
        won = [kill for kill in kills if kill.side == side]
        taken, conceded = (
            _objectives([e for e in play.events if e.side == each], self._feats)
            for each in (side, side.other)
        )
        place = _PLACES[place_of(kills)] if kills and not taken and not conceded else ""
        fight = f"{self._fight(side, kills, won)} {place}".rstrip() if kills else ""
        lead = 2 * len(won) - len(kills)
        gains = (self._shutdown(won) if len(kills) > 1 and lead <= 0 else []) + taken
        if kills and lead <= 0 and not gains:
            gains = ["came out ahead in farm"]
        joint = " but " if lead < 0 else ", " if len(gains) > 1 else " and "
        deeds = joint.join(filter(None, [fight, " and ".join(gains)]))
        if len(kills) == 1 and not taken and won and won[0].actor == self._hero:
            text = f"{self._champions[won[0].actor]} {deeds}"
        else:
            text = f"{self._team(side)} {deeds}{self._carry(won)}"
        if conceded:
            text += f"; {self._team(side.other)} {' and '.join(conceded)}"
        return text[0].upper() + text[1:]

    def _team(self, side: Side) -> str:
        if self._hero is None:
            return side_name(side)
        ours = Side.of_slot(self._hero) is side
        return f"{self._champions[self._hero]}'s team" if ours else "the enemy"

    def _fight(self, side: Side, kills: list[Event], won: list[Event]) -> str:
        if len(kills) == 1:
            return self._lone_kill(kills[0], ours=bool(won))
        lost = len(kills) - len(won)
        score = f"{len(won)} for {lost}"
        if len(won) == lost:
            return f"traded kills {score}"
        decisive = len(won) >= max(lost, _FEWEST_KILLS_FOR_AN_ACE)
        if decisive and self._feats.among(won, Kind.ACE):
            return f"aced {self._team(side.other)} {score}"
        if scattered(kills):
            return f"went {score}"
        return f"{'won' if len(won) > lost else 'lost'} a fight {score}"

    def _lone_kill(self, kill: Event, ours: bool) -> str:
        victim = self._champions.get(kill.target, "a champion")
        if not ours:
            return f"lost {victim}"
        if kill.actor == NOBODY:
            return f"saw {victim} executed"
        if kill == self._feats.first_blood:
            return "drew first blood"
        return f"{'shut down' if kill.shutdown >= NOTABLE_SHUTDOWN else 'picked off'} {victim}"

    def _shutdown(self, won: list[Event]) -> list[str]:
        """What makes an even or a losing trade worth it."""
        best = max(won, key=lambda kill: kill.shutdown, default=None)
        if best is None or best.shutdown < NOTABLE_SHUTDOWN:
            return []
        victim = self._champions.get(best.target)
        return [f"shut down {victim}" if victim else "collected a shutdown"]

    def _carry(self, won: list[Event]) -> str:
        if pentakill := self._feats.among(won, Kind.PENTAKILL):
            name = self._champions.get(pentakill.actor)
            return f", with a pentakill for {name}" if name else ", with a pentakill"
        kills = Counter(k.actor for k in won if k.actor in self._champions)
        involved = Counter(slot for kill in won for slot in kill.takers)
        most = max(kills.values(), default=0)
        best = sorted((slot for slot in kills if kills[slot] == most), key=lambda s: -involved[s])
        names = listed([self._champions[slot] for slot in best[:2]])
        if most > 1:
            return f", led by {names} ({most} kills{' each' * (len(best) > 1)})"
        if len(won) == 1 and names:
            return f", with the kill for {names}"
        return f", led by {names}" if names else ""


def _objectives(events: Sequence[Event], feats: Feats) -> list[str]:
    """Such as ["stole Baron", "took 2 towers and the mid inhibitor"]."""
    stolen = [event for event in events if event in feats.steals and event.kind != Kind.GRUB]
    taken = [event for event in events if event not in stolen]
    groups = {
        "stole": _monsters(stolen, feats.souls),
        "took": _monsters(taken, feats.souls) + _buildings(taken),
    }
    return [f"{verb} {listed(things)}" for verb, things in groups.items() if things]


def _monsters(events: Sequence[Event], souls: set[Event]) -> list[str]:
    kinds = Counter(event.kind for event in events)
    names = [name for kind, name in _MONSTERS.items() if kinds[kind]]
    for drake in (event for event in events if event.kind == Kind.DRAKE):
        element = _ELEMENTS[drake.target]
        if drake in souls:
            names.append(f"{element or 'dragon'} soul")
        else:
            names.append(f"the {element} drake" if element else "a drake")
    others = {Kind.GRUB: "Voidgrub", Kind.OTHER_MONSTER: "epic monster"}
    return names + [counted(kinds[kind], noun) for kind, noun in others.items() if kinds[kind]]


def _buildings(events: Sequence[Event]) -> list[str]:
    towers, inhibitors, others = (
        [event for event in events if event.kind == kind]
        for kind in (Kind.TOWER, Kind.INHIBITOR, Kind.OTHER_BUILDING)
    )
    names = []
    if len(towers) == 1:
        nexus = TOWER_TIERS[towers[0].tier] == "nexus"
        names.append(f"a {'Nexus' if nexus else LANES[towers[0].target]} tower")
    elif towers:
        names.append(counted(len(towers), "tower"))
    if len(inhibitors) == 1:
        names.append(f"the {LANES[inhibitors[0].target]} inhibitor")
    elif inhibitors:
        names.append(counted(len(inhibitors), "inhibitor"))
    return names + [counted(len(others), "structure")] * bool(others)
