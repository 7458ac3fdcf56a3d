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
_PRIZES = (Kind.BARON, Kind.ELDER, Kind.ATAKHAN, Kind.INHIBITOR)


class Action(NamedTuple):
    """Everything is the gaining side's, unless it is conceded."""

    shape: str  # of the fighting, such as "solo", "ace" or "even"; "none" without a kill
    scenes: list[Scene]  # none, or the one or two that matter, in order
    star: tuple[int, int] | None  # the slot with most of the kills, and how many
    pentakill: bool
    first: list[Event]  # objectives from before the fight was settled
    then: list[Event]
    conceded_first: list[Event]
    conceded_then: list[Event]  # only what is worth a mention after the swing


def action_of(play: Play, feats: Feats, mode: Mode = RIFT) -> Action:
    won = [kill for kill in play.kills if kill.side == play.gainer]
    scenes = _told_scenes(play, mode)
    main = max(scenes, key=lambda scene: len(scene.kills)).kills if scenes else play.taken
    settled = main[len(main) // 2].ms if main else play.end_ms
    opening = scenes[0].kills if scenes else main
    begun = opening[len(opening) // 2].ms if opening else settled
    conceded = [e for e in play.events if e.side != play.gainer and e.kind != Kind.KILL]
    prizes = [e for e in conceded if e.kind in _PRIZES or e in feats.souls or e in feats.steals]
    pentakill = feats.among(won, Kind.PENTAKILL)
    return Action(
        shape=_shape(play, won, scenes, feats),
        scenes=scenes,
        star=(pentakill.actor, TEAM_SIZE) if pentakill else _star(won),
        pentakill=pentakill is not None,
        first=[event for event in play.taken if event.ms < begun],
        then=[event for event in play.taken if event.ms >= begun],
        conceded_first=[event for event in conceded if event.ms < settled],
        conceded_then=[event for event in prizes if event.ms >= settled],
    )


def _told_scenes(play: Play, mode: Mode) -> list[Scene]:
    scenes = scenes_of(play.kills, mode)
    biggest = sorted(scenes, key=lambda scene: -len(scene.kills))[:2]
    if biggest and len(biggest[0].kills) >= _MAIN_SHARE * len(play.kills):
        return biggest[:1]
    return [scene for scene in scenes if scene in biggest]


def _star(won: list[Event]) -> tuple[int, int] | None:
    tally = Counter(kill.actor for kill in won if kill.actor != NOBODY).most_common(2)
    (slot, most), (_, next_most) = [*tally, (NOBODY, 0), (NOBODY, 0)][:2]
    return (slot, most) if most > max(next_most, 1) and (most > 2 or len(won) < 4) else None


def _shape(play: Play, won: list[Event], scenes: list[Scene], feats: Feats) -> str:
    wins, losses = play.score
    if not wins:
        return "fell" if losses else "none"
    if wins <= losses:
        return "even" if wins == losses else "lost"
    if wins == 1:
        return _lone_kill(play, won[0], feats)
    if wins == len({kill.target for kill in won}) == TEAM_SIZE and feats.among(won, Kind.ACE):
        return "ace"
    if (wins, losses) == (2, 0) and all(kill.actor != NOBODY for kill in won):
        if won[0].actor == won[1].actor and won[0].target != won[1].target:
            return "two_alone" if len(scenes) == 1 else "roam"
        if len(scenes) > 1:
            return "two_picks"
        if won[0].target != won[1].target:
            return "two_together"
    return _running_fight(play, scenes) if len(scenes) > 1 else _fight(play, scenes[0], won)


def _lone_kill(play: Play, kill: Event, feats: Feats) -> str:
    if kill.actor == NOBODY:
        return "execution"
    if kill == feats.first_blood:
        return "first_blood"
    return "shutdown" if play.shutdown else "pick" if kill.helpers else "solo"


def _running_fight(play: Play, scenes: list[Scene]) -> str:
    leads = [sum(1 if k.side == play.gainer else -1 for k in scene.kills) for scene in scenes]
    opener = scenes[0].kills
    if min(leads) > 0 and sum(leads) > TEAM_SIZE + 1:
        return "rampage"
    if len(opener) == 1 and opener == play.kills[:1] and leads[1] > 0 and len(scenes[1].kills) > 1:
        if leads[0] < 0:
            return "hit_back"
        if opener[0].actor != NOBODY:
            return "pick_then_fight"
    if leads[0] > 0 and leads[1] > 0 and len(opener) > 1:
        return "onward" if scenes[1].place == BASES[play.gainer.other] else "fight_then_more"
    return "running"


def _fight(play: Play, scene: Scene, won: list[Event]) -> str:
    if scene.place == BASES[play.gainer]:
        return "defence"
    if scene.place == BASES[play.gainer.other]:
        return "siege"
    if play.score[0] > TEAM_SIZE:
        return "brawl"
    opener = scene.kills[0]
    if opener.side != play.gainer:
        return "turned"
    if star := _star(won):
        return "carried" if star[1] < len(won) else "swept" if star[1] > 2 else "both"
    return "skirmish" if len(play.kills) <= 3 or opener.actor == NOBODY else "opened"
