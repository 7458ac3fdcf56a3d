"""What is told whatever its swing: the ending and the highlights."""

from collections.abc import Collection

from bot.text.formats import clock_time
from bot.text.story.voice import LANE_NAMES, Voice, fill
from models.league.modes import ARAM
from models.league.sides import Side
from models.records.leavers import Leaver
from models.records.timeline import Event, Kind
from models.story.ending import gains_since
from models.story.places import BASES
from models.story.story import Moment, Story

_ENDINGS = {
    "unknown": "{Team} won at {time}",
    "surrender": "{Rival} surrendered at {time}",
    "base_race": "{Team} won a base race at {time}",
    "base_race_lost": "We lost the base race at {time}",
    "backdoor": "{Raiders} backdoored the Nexus at {time}",
    "ace": "{Team} aced {to_rival} {place} and took the Nexus at {time}",
    "ace_with_buff": "With {buff}, {team} aced {to_rival} {place} and took the Nexus at {time}",
    "siege": "{Team} aced {to_rival} on the way to the Nexus, ending it at {time}",
    "siege_with_buff": "With {buff}, {team} aced {to_rival} and took the Nexus at {time}",
    "fight": "{Team} won the last fight {place} and took the Nexus at {time}",
    "fight_with_buff": "With {buff}, {team} won a fight {place} and took the Nexus at {time}",
    "push": "{Team} pushed in through {lane} and took the Nexus at {time}",
    "push_with_buff": "{Team} marched {buff} down {lane} and took the Nexus at {time}",
    "bridge": "{Team} pushed down the bridge and took the Nexus at {time}",
    "last_moment": "{Team} went straight on to the Nexus, ending it at {time}",
}
_BUFFS = {Kind.BARON: "Baron", Kind.ELDER: "Elder", None: ""}
_FEATS: dict[int, str] = {
    Kind.PENTAKILL: "{Who} got a pentakill at {time}",
    Kind.ELDER: "{Team} took Elder at {time}",
}
_STEAL = "{Who} stole {monster} at {time}"
_LEFT = "{Who} left at about {left}"
_NEVER_CAME = "{Who} was away from the start"
_CAME_LATE = "{Who} was away until about {back}"
_CAME_BACK = "{Who} was away from about {left} to {back}"
# By whether the winners had clearly more kills, and took anything big.
_THE_REST = {
    (True, True): "From there {team} led the kills {won}–{lost} and took {things}.",
    (True, False): "From there {team} led the kills {won}–{lost}.",
    (False, True): "From there {team} took {things}.",
    (False, False): "",
}
_CLEARLY_MORE = 1.2
_JUST_TOLD_MS = 30_000
_LONG_SILENCE_MS = 8 * 60_000


def ending(story: Story) -> str:
    voice, finish = Voice(story), story.finish
    kind = finish.kind if finish.lane or finish.kind != "push" else "unknown"
    last = [moment.play for moment in story.moments()[-1:] if moment.play.gainer is story.winner]
    just_told = last and last[0].events[-1].ms > story.length_ms - _JUST_TOLD_MS
    if kind in ("ace", "fight", "push") and just_told:
        kind = "last_moment"
    elif kind == "push" and story.game.played_in is ARAM:
        kind = "bridge"
    elif kind == "ace" and finish.place == BASES[story.winner.other]:
        kind = "siege"
    elif kind == "base_race" and story.champion and not story.won:
        kind = "base_race_lost"
    return voice.say(
        _ENDINGS.get(f"{kind}_with_buff", _ENDINGS[kind]) if finish.buff else _ENDINGS[kind],
        story.winner,
        raiders=voice.subject(*finish.raiders) if finish.raiders else "",
        time=clock_time(story.length_ms),
        place=voice.place(finish.place),
        lane=LANE_NAMES.get(finish.lane or ""),
        buff=_BUFFS[finish.buff],
    )


def the_rest(story: Story, moments: list[Moment]) -> str:
    """Sums up a long stretch between the last moment and the end, or says nothing."""
    since = moments[-1].play.end_ms if moments else story.length_ms
    if story.length_ms - since < _LONG_SILENCE_MS or story.game.gaps:
        return ""
    voice = Voice(story)
    won, lost, taken = gains_since(story.takedowns, story.feats, story.winner, since)
    sentence = _THE_REST[won > _CLEARLY_MORE * lost + 1, bool(taken)]
    return voice.say(sentence, story.winner, won=won, lost=lost, things=voice.things(taken))


def highlights(story: Story, already_told: Collection[Event] = ()) -> list[str]:
    voice = Voice(story)
    told = [(e.ms, _feat(voice, e)) for e in story.highlights if e not in already_told]
    told += [(leaver.left_ms, _absence(voice, leaver)) for leaver in story.leavers]
    return [sentence for _, sentence in sorted(told)]


def _feat(voice: Voice, event: Event) -> str:
    stolen = event in voice.story.feats.steals
    return voice.say(
        _STEAL if stolen else _FEATS[event.kind],
        Side(event.side),
        who=voice.subject(event.actor) if stolen or event.kind == Kind.PENTAKILL else "",
        monster=voice.things([event]) if stolen else "",
        time=clock_time(event.ms),
    )


def _absence(voice: Voice, leaver: Leaver) -> str:
    slot, left_ms, back_ms = leaver
    sentences = (_LEFT, _NEVER_CAME) if back_ms is None else (_CAME_BACK, _CAME_LATE)
    left, back = to_the_minute(left_ms), to_the_minute(back_ms or 0)
    return fill(sentences[left_ms == 0], who=voice.leaver(slot), left=left, back=back)


def to_the_minute(ms: int) -> str:
    return clock_time(ms - ms % 60_000)
