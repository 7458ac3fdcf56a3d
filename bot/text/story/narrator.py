"""A play in a few short sentences: people first, then the place, in the order it happened."""

from typing import NamedTuple

from bot.text.formats import listed
from bot.text.story import sentences as words
from bot.text.story.voice import Voice, in_words
from models.records.timeline import NOBODY, Event, Kind
from models.story.action import action_of, is_minor, weightiest
from models.story.places import place_of
from models.story.plays import Play

_BUILDINGS = (Kind.TOWER, Kind.INHIBITOR, Kind.OTHER_BUILDING)
_WORTH_NAMING = 300  # a shutdown's gold, for it to open a fight's sentence


class Narration(NamedTuple):
    gain: str
    reply: str  # what the other side took afterwards, if anything much
    feats: list[Event]  # the pentakill, steals and Elders that `gain` tells
    kills: dict[int, int]  # by slot, as many as `gain` gives them


def narrate(voice: Voice, play: Play) -> Narration:
    return _Narrator(voice, play).tell()


class _Narrator:
    def __init__(self, voice: Voice, play: Play) -> None:
        self.voice, self.play, self.feats = voice, play, voice.story.feats
        self.action = action_of(play, self.feats, voice.story.game.played_in)
        steals = [e for e in play.taken if e in self.feats.steals and e.kind != Kind.GRUB]
        self.stolen = [event for event in steals if event.actor == steals[-1].actor]
        self.kills: dict[int, int] = {}
        self.introduced = False  # whether a sentence has said whose the champions are
        self.gaps = {"score": words.SCORE.format(*play.score)}
        if self.stolen:
            self.gaps["thief"] = voice.subject(self.stolen[0].actor)
            self.gaps["stolen"] = voice.things(self.stolen)

    def tell(self) -> Narration:
        action, won = self.action, self.action.shape not in words.OBJECTIVES
        gain = [*self._before(), self._fight(), *self._after()] if won else self._without_winning()
        feats = [e for e in self.play.taken if e.kind == Kind.ELDER and e not in self.feats.steals]
        if won and action.pentakill and self.voice.story.champions:
            feats.append(action.pentakill)
        reply = self._say(words.REPLY, action.conceded_then) if action.conceded_then else ""
        return Narration(" ".join(gain), reply, feats + self.stolen, self.kills)

    def _say(self, sentence: str, things: list[Event] | None = None, /, **gaps: str) -> str:
        if things:
            gaps["things"] = self.voice.things(weightiest(things, self.feats))
        return self.voice.say(sentence, self.play.gainer, **self.gaps | gaps)

    def _before(self) -> list[str]:
        """Tells what the fight was over. A lone tower or Voidgrubs are left to the map."""
        action, told = self.action, []
        conceded = [e for e in action.conceded_first if not is_minor(e)]
        if conceded:
            told.append((conceded[0].ms, self._say(words.CONCEDED_FIRST, conceded)))
        first = [event for event in action.first if event not in self.stolen]
        if not all(map(is_minor, first)) or sum(e.kind == Kind.TOWER for e in first) > 1:
            fights = first[0].actor in (action.stars or [kill.actor for kill in action.kills[:2]])
            taker = "" if fights else self._taker(first)
            sentence = words.SECURED_FIRST if taker else words.TAKEN_FIRST
            told.append((first[0].ms, self._say(sentence, first, taker=taker)))
            self.introduced = bool(taker)
        if self.stolen and self.stolen[-1] in action.first:
            told.append((self.stolen[-1].ms, self._say(words.STOLEN)))
            self.introduced = True
        return [sentence for _, sentence in sorted(told)]

    def _after(self) -> list[str]:
        stole = self.stolen and self.stolen[-1] in self.action.then
        told = [self._say(words.STOLEN)] if stole else []
        rest = [event for event in self.action.then if event not in self.stolen]
        if not rest:
            return told
        if told:
            sentence = words.ALSO_TAKEN
        elif all(event.kind in _BUILDINGS for event in rest):
            sentence = words.BUILDINGS_FELL
        else:
            sentence = words.SPOILS[self.action.shape in words.PICKS]
        return [*told, self._say(sentence, rest)]

    def _fight(self) -> str:
        """Tells a play with more kills than deaths."""
        action, voice = self.action, self.voice
        shape, named = action.shape, bool(voice.story.champions)
        if shape in words.PICKS and (named or shape != "two_together"):
            return self._pick()
        where = {"place": voice.place(action.scenes[0].place), "spread": self._spread()}
        if not named or not action.kills:
            return self._say(words.SHARED.get(shape, words.SHARED["won"])[-1], **where)
        if action.stars:
            self.kills = dict.fromkeys(action.stars, action.star_kills)
            wordings, swept = words.STARRING[shape], action.star_kills == self.play.score[0]
            sentence = wordings[0 if swept else self.play.start_ms % len(wordings)]
            star = self._subject(*action.stars)
            return self._say(sentence, star=star, kills=self._star_kills(), **where)
        shutdown = self.play.shutdown
        rich = shutdown and shutdown in action.kills and shutdown.shutdown >= _WORTH_NAMING
        if shutdown and rich and shape in ("won", "running"):
            return self._from_a_kill(words.WITH_A_SHUTDOWN, shutdown)
        return self._from_a_kill(words.SHARED[shape], action.kills[0])

    def _from_a_kill(self, wordings: tuple[str, ...], kill: Event) -> str:
        self.kills, victim = {kill.actor: 1}, self.voice.victims([kill]) or ""
        killer = self._subject(kill.actor)
        return self._say(wordings[not victim], killer=killer, victim=victim, place=self._at(kill))

    def _pick(self) -> str:
        voice, kills = self.voice, self.play.kills
        places = [voice.place(scene.place) for scene in self.action.scenes]
        if not self.action.kills:
            return self._say(words.PICKS["execution"][0], place=places[0])
        killers = [kill.actor for kill in kills]
        self.kills, victims = {slot: killers.count(slot) for slot in killers}, voice.victims(kills)
        sentence = words.PICKS[self.action.shape][not victims]
        return self._say(
            sentence,
            killer=self._subject(killers[0]),
            last_killer=voice.name(killers[-1]),
            killers=self._subject(*self.kills),
            victim=voice.name(kills[0].target),
            last_victim=voice.name(kills[-1].target),
            victims=victims or "",
            place=places[0],
            next_place=places[-1],
        )

    def _star_kills(self) -> str:
        count = self.action.star_kills
        if self.action.pentakill:
            share = "pentakill"
        elif len(self.action.stars) > 1:
            share = "each"
        else:
            share = "some" if count < self.play.score[0] else "both" if count == 2 else "all"
        return words.KILLS[share].format(count=in_words(count))

    def _spread(self) -> str:
        """Says where fighting went on. Two places are worth their words only if both are lanes."""
        scenes = self.action.scenes
        biggest = max(scenes, key=lambda scene: len(scene.kills))
        if len(scenes) == 2 and all(scene.place.endswith("_lane") for scene in scenes):
            how, scene = "lanes", scenes[0]
        elif 2 * len(biggest.kills) > len(self.play.kills):
            how, scene = "mostly", biggest
        else:
            how, scene = "from", scenes[0]
        place, last = self.voice.place(scene.place), self.voice.place(scenes[-1].place)
        return words.SPREAD[how].format(place=place, next_place=last)

    def _without_winning(self) -> list[str]:
        action, play, voice = self.action, self.play, self.voice
        site = self._site(self.stolen or play.taken or list(play.events))
        scene = max(action.scenes, key=lambda scene: len(scene.kills), default=None)
        self.gaps |= {
            "site": site,
            "place": voice.place(scene.place) if scene else site,
            "conceded": voice.things(action.conceded_first),
            "taken_there": voice.things(play.taken, with_lanes=False),
        }
        rest = [event for event in play.taken if event not in self.stolen]
        also = [self._say(words.ALSO_TAKEN, rest)] if rest else []
        if self.stolen:
            return [self._say(words.STEALS[action.shape]), *also]
        if play.shutdown and play.shutdown in action.kills and voice.story.champions:
            return [self._from_a_kill(words.WITH_A_SHUTDOWN, play.shutdown), *also]
        if not rest:
            return [self._say(words.EMPTY_HANDED[action.shape])]
        if action.shape == "none" and action.conceded_first:
            return [self._say(words.CROSS_MAP)]
        if taker := self._taker(rest):
            return [self._say(words.SECURED[action.shape], rest, taker=taker)]
        return [self._say(words.OBJECTIVES[action.shape][not action.then], rest)]

    def _site(self, objectives: list[Event]) -> str:
        places = [place_of(event, self.voice.story.game.played_in) for event in objectives]
        if len(set(places)) > 1:
            return words.SPREAD["from"].format(place=self.voice.place(places[0]))
        return words.AT_THE_PIT if places[0].endswith("_pit") else self.voice.place(places[0])

    def _subject(self, *slots: int) -> str:
        """Names players, and says whose they are only the first time."""
        if self.introduced and self.voice.story.champions:
            return listed([self.voice.name(slot) for slot in slots])
        return self.voice.subject(*slots)

    def _taker(self, objectives: list[Event]) -> str:
        """Names the champion who last-hit a lone monster, or nobody."""
        last = objectives[-1]
        lone = len(objectives) == 1 and last.kind not in _BUILDINGS and last.actor != NOBODY
        return self._subject(last.actor) if lone and self.voice.story.champions else ""

    def _at(self, event: Event) -> str:
        return self.voice.place(place_of(event, self.voice.story.game.played_in))
