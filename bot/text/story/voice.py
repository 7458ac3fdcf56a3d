"""Who is speaking: a bystander says Blue and Red, and a player says we and they."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.text.formats import listed, side_name
from models.league.modes import ARAM
from models.league.sides import Side
from models.records.timeline import LANES, TOWER_TIERS, Event, Kind
from models.story.story import Story

# A side as a subject, as an object and as an owner.
_US = "we", "us", "our"
_THEM = "they", "them", "their"
_PLACES = {
    "baron_pit": "at the Baron pit",
    "dragon_pit": "at the dragon pit",
    "blue_base": "in {blue} base",
    "red_base": "in {red} base",
    "top_lane": "top",
    "mid_lane": "mid",
    "bot_lane": "bot",
    "top_river": "in top river",
    "bot_river": "in bot river",
    "blue_top_jungle": "in {blue} top jungle",
    "blue_bot_jungle": "in {blue} bot jungle",
    "red_top_jungle": "in {red} top jungle",
    "red_bot_jungle": "in {red} bot jungle",
    "blue_bridge": "on {blue} half",
    "mid_bridge": "at mid-bridge",
    "red_bridge": "on {red} half",
    "unknown": "somewhere on the map",
}
# "Red aced Blue in Red's bot jungle" is a mouthful, so a bystander leaves out whose it is.
_JUNGLES = {"top_jungle": "in the top jungle", "bot_jungle": "in the bot jungle"}
LANE_NAMES = {"top": "top", "mid": "mid", "bot": "bot"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ELEMENTS = ("", "Infernal", "Mountain", "Ocean", "Cloud", "Hextech", "Chemtech")
# One, and several.
_THINGS: dict[int, tuple[str, str]] = {
    Kind.ELDER: ("Elder", "{count} Elders"),
    Kind.BARON: ("Baron", "{count} Barons"),
    Kind.ATAKHAN: ("Atakhan", "Atakhan"),
    Kind.HERALD: ("Herald", "Herald"),
    Kind.DRAKE: ("the {element} drake", "{count} drakes"),
    Kind.GRUB: ("a Voidgrub", "{count} Voidgrubs"),
    Kind.OTHER_MONSTER: ("an epic monster", "{count} epic monsters"),
    Kind.TOWER: ("a {lane} tower", "{count} towers"),
    Kind.INHIBITOR: ("the {lane} inhibitor", "{count} inhibitors"),
    Kind.OTHER_BUILDING: ("a structure", "{count} structures"),
}
_PLAIN_DRAKE, _SOUL, _PLAIN_SOUL = "a drake", "{element} soul", "dragon soul"
_WITHOUT_LANE: dict[int, str] = {Kind.TOWER: "a tower", Kind.INHIBITOR: "an inhibitor"}
_ON_THE_BRIDGE: dict[int, str] = {Kind.TOWER: "a tower", Kind.INHIBITOR: "the inhibitor"}
_NEXUS_TOWER = "a Nexus tower"


class _Gaps(dict[str, object]):
    def __missing__(self, name: str) -> str:
        if name.islower():
            raise KeyError(name)
        text = str(self[name.lower()])
        return text[:1].upper() + text[1:]


def fill(sentence: str, **gaps: object) -> str:
    """Fills the gaps. One that is written with a capital, such as {Team}, gets one."""
    return sentence.format_map(_Gaps(gaps))


def in_words(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


@dataclass(frozen=True)
class Voice:
    story: Story

    def say(self, sentence: str, side: Side, **gaps: object) -> str:
        """Fills a sentence, with the gaps that name a side as `team` and the other as `rival`."""
        team = zip(("team", "to_team", "teams"), self.words_for(side), strict=True)
        rival = zip(("rival", "to_rival", "rivals"), self.words_for(side.other), strict=True)
        return fill(sentence, **dict(team), **dict(rival), **gaps)

    def words_for(self, side: Side) -> tuple[str, str, str]:
        if self.story.champion:
            return _US if side is self.story.side else _THEM
        return side_name(side), side_name(side), f"{side_name(side)}'s"

    def name(self, slot: int) -> str:
        return self.story.champions.get(slot) or f"a {side_name(Side.of_slot(slot))} player"

    def subject(self, *slots: int) -> str:
        """Names teammates so that a player can tell whose they are."""
        side = Side.of_slot(slots[0])
        if not self.story.champions:
            return side_name(side)
        names = listed([self.name(slot) for slot in slots])
        theirs = self.story.champion and side is not self.story.side
        return f"their {names}" if theirs else names

    def leaver(self, slot: int) -> str:
        """Names one player, where the side's name would not do."""
        return self.subject(slot) if self.story.champions else self.name(slot)

    def victims(self, kills: Sequence[Event]) -> str | None:
        """Names those who died, unless that would show up the story's player or a teammate."""
        slot = self.story.slot
        if not self.story.champions or (slot is not None and kills[0].side != Side.of_slot(slot)):
            return None
        return listed([self.name(kill.target) for kill in kills])

    def place(self, code: str) -> str:
        if not self.story.champion and (jungle := _JUNGLES.get(code.partition("_")[2])):
            return jungle
        blue, red = (self.words_for(side)[-1] for side in Side)
        return _PLACES[code].format(blue=blue, red=red)

    def things(self, events: Sequence[Event], with_lanes: bool = True) -> str:
        """Lists objectives in the order taken, such as "Baron and two towers"."""
        counts, last = Counter(e.kind for e in events), {e.kind: e for e in events}
        if len(events) == 1 and not with_lanes and not self._on_the_bridge:
            return _WITHOUT_LANE.get(events[0].kind) or self._thing(events[0], 1)
        return listed([self._thing(last[kind], count) for kind, count in counts.items()])

    def _thing(self, event: Event, count: int) -> str:
        name = _THINGS[event.kind][count > 1]
        if event.kind == Kind.DRAKE and (count == 1 or event in self.story.feats.souls):
            soul, element = event in self.story.feats.souls, _ELEMENTS[event.target]
            names = (_SOUL, _PLAIN_SOUL) if soul else (name, _PLAIN_DRAKE)
            return names[not element].format(element=element)
        if event.kind == Kind.TOWER and count == 1 and TOWER_TIERS[event.tier] == "nexus":
            return _NEXUS_TOWER
        if self._on_the_bridge and (count == 1 or event.kind == Kind.INHIBITOR):
            return _ON_THE_BRIDGE.get(event.kind, name)
        lane = LANE_NAMES[LANES[event.target]] if event.target < len(LANES) else ""
        return name.format(count=in_words(count), lane=lane)

    @property
    def _on_the_bridge(self) -> bool:
        return self.story.game.played_in is ARAM
