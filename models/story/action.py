"""The shape of a play, as somebody who watched it would put it."""

from collections import Counter
from typing import NamedTuple

from models.league.modes import RIFT, Mode
from models.league.sides import TEAM_SIZE
from models.records.timeline import NOBODY, Event, Kind
from models.story.feats import Feats
from models.story.places import BASES, Scene, scenes_of
from models.story.plays import Play

_MAIN_SHARE = 0.75  # of the kills, for one fight to stand for the whole play
_MOST_STARS = 2
_MINOR = (Kind.TOWER, Kind.GRUB)
_PRIZES = (Kind.BARON, Kind.ELDER, Kind.ATAKHAN, Kind.INHIBITOR)
_LEAST_FIRST = (Kind.GRUB, Kind.TOWER, Kind.HERALD, Kind.DRAKE)
_MOST_KINDS = 2


class Action(NamedTuple):
    """Everything is the gaining side's, unless it is conceded."""

    shape: str  # of the fighting, such as "solo", "ace" or "even"; "none" without a kill
    scenes: list[Scene]  # in the order that they began; only one, if it stands for the play
    kills: list[Event]  # that a champion made, those of the biggest scene first
    stars: list[int]  # the one or two slots with most of the kills, if that is several
    star_kills: int
    pentakill: Event | None
    first: list[Event]  # objectives from before the fight was settled
    then: list[Event]
    conceded_first: list[Event]
    conceded_then: list[Event]  # only what is worth a mention after the swing


def action_of(play: Play, feats: Feats, mode: Mode = RIFT) -> Action:
    won = [kill for kill in play.kills if kill.side == play.gainer]
    scenes = scenes_of(play.kills, mode)
    by_size = sorted(scenes, key=lambda scene: -len(scene.kills))
    main = by_size[0].kills if scenes else play.taken
    if scenes and len(main) >= _MAIN_SHARE * len(play.kills):
        scenes = by_size[:1]
    settled = main[len(main) // 2].ms if main else play.end_ms
    opening = scenes[0].kills if scenes else main
    begun = opening[len(opening) // 2].ms if opening else settled
    conceded = [e for e in play.events if e.side != play.gainer and e.kind != Kind.KILL]
    pentakill = feats.among(won, Kind.PENTAKILL)
    kills = [k for scene in by_size for k in scene.kills if k in won and k.actor != NOBODY]
    stars, star_kills = ([pentakill.actor], TEAM_SIZE) if pentakill else _stars(kills)
    return Action(
        shape=_shape(play, won, scenes, feats),
        scenes=scenes,
        kills=kills,
        stars=stars,
        star_kills=star_kills,
        pentakill=pentakill,
        first=[event for event in play.taken if event.ms < begun],
        then=[event for event in play.taken if event.ms >= begun],
        conceded_first=[event for event in conceded if event.ms < settled],
        conceded_then=[e for e in conceded if e.ms >= settled and _is_prize(e, feats)],
    )


def is_minor(event: Event) -> bool:
    return event.kind in _MINOR


def weightiest(objectives: list[Event], feats: Feats) -> list[Event]:
    """Drops the least kinds from a long list, but never a prize."""
    for kind in _LEAST_FIRST:
        if len({event.kind for event in objectives}) > _MOST_KINDS:
            objectives = [e for e in objectives if e.kind != kind or e in feats.souls]
    return objectives


def _is_prize(event: Event, feats: Feats) -> bool:
    return event.kind in _PRIZES or event in feats.souls


def _stars(kills: list[Event]) -> tuple[list[int], int]:
    tally = Counter(kill.actor for kill in kills)
    most = max(tally.values(), default=0)
    slots = [slot for slot, count in tally.items() if count == most]
    # Two kills in a big fight, with one each for the rest, make nobody its star.
    stands_out = most > 2 or (most == 2 and len(kills) <= 2 * len(slots) + 2)
    return (slots, most) if stands_out and len(slots) <= _MOST_STARS else ([], 0)


def _shape(play: Play, won: list[Event], scenes: list[Scene], feats: Feats) -> str:
    wins, losses = play.score
    if not wins:
        return "fell" if losses else "none"
    if wins <= losses:
        return "even" if wins == losses else "lost"
    if wins == 1:
        return _lone_kill(play, won[0], feats)
    spread, victims = len(scenes) > 1, {kill.target for kill in won}
    if wins == len(victims) == TEAM_SIZE and feats.among(won, Kind.ACE):
        return "running_ace" if spread else "ace"
    if (wins, len(victims), losses) == (2, 2, 0) and all(kill.actor != NOBODY for kill in won):
        if won[0].actor == won[1].actor:
            return "roam" if spread else "two_alone"
        return "two_picks" if spread else "two_together"
    if spread:
        return "running"
    if scenes[0].place in BASES:
        return "defence" if scenes[0].place == BASES[play.gainer] else "siege"
    return "won" if scenes[0].kills[0].side == play.gainer else "turned"


def _lone_kill(play: Play, kill: Event, feats: Feats) -> str:
    if kill.actor == NOBODY:
        return "execution"
    if kill == feats.first_blood:
        return "first_blood"
    return "shutdown" if play.shutdown else "pick" if kill.helpers else "solo"
