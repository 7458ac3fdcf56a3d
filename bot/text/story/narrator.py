"""A play in a sentence or two: people first, then the place, in the order it happened."""

from typing import NamedTuple

from bot.text.story.voice import Voice, fill, in_words
from models.records.timeline import NOBODY, Event, Kind
from models.story.action import Action, action_of
from models.story.places import place_of
from models.story.plays import Play

# By the shape of the fighting. A second wording is for when the victim goes unnamed.
_FIGHTS: dict[str, tuple[str, ...]] = {
    "first_blood": (
        "{Killer} drew first blood on {victims} {place}.",
        "{Killer} drew first blood {place}.",
    ),
    "solo": ("{Killer} solo-killed {victims} {place}.", "{Killer} got a solo kill {place}."),
    "pick": ("{Killer} caught {victims} {place}.", "{Killer} found a pick {place}."),
    "shutdown": ("{Killer} shut down {victims} {place}.", "{Killer} claimed a shutdown {place}."),
    "execution": ("{Rival} lost a player to an execution {place}.",),
    "two_alone": (
        "{Killer} killed both {victims} {place}, {bare_score}.",
        "{Killer} got two kills {place}, {bare_score}.",
    ),
    "two_together": (
        "{Killers} took down {victims} {place}, {bare_score}.",
        "{Killers} got a kill each {place}, {bare_score}.",
    ),
    "roam": (
        "{Killer} killed {victim} {place}, then {last_victim} {next_place}, {bare_score}.",
        "{Killer} got a kill {place} and another {next_place}, {bare_score}.",
    ),
    "two_picks": (
        "{Killer} caught {victim} {place} and {last_killer} got {last_victim} {next_place}, "
        "{bare_score}.",
        "{Killers} found picks {place} and {next_place}, {bare_score}.",
    ),
    "ace": ("{Team} aced {to_rival} {place}, {score}.",),
    "won": ("{Team} won a fight {place}, {score}.",),
    "skirmish": ("{Team} won a skirmish {place}, {score}.",),
    "opened": (
        "{Killer} took down {victim} {place}, and {team} won the fight {score}.",
        "{Killer} struck first {place}, and {team} won the fight {score}.",
    ),
    "both": ("{Star} got both kills {place} as {team} won a skirmish {bare_score}.",),
    "swept": ("{Star} got all {count} kills {place} as {team} won the fight {bare_score}.",),
    "carried": ("{Star} got {count} kills {place} as {team} won the fight {bare_score}.",),
    "turned": ("{Team} lost the first kill {place} but turned the fight, {score}.",),
    "brawl": ("{Team} won a long brawl {place}, {score}.",),
    "defence": ("{Team} held the base, {score}.",),
    "siege": ("{Team} stormed {rivals} base, {score}.",),
    "pick_then_fight": (
        "{Killer} caught {victim} {place}, then {team} won a fight {next_place}: {total}.",
        "{Killer} found a pick {place}, then {team} won a fight {next_place}: {total}.",
    ),
    "hit_back": ("{Team} lost a player {place} but hit back {next_place}: {total}.",),
    "fight_then_more": ("{Team} won a fight {place} and struck again {next_place}: {total}.",),
    "onward": ("{Team} won a fight {place} and carried it into {rivals} base: {total}.",),
    "rampage": ("{Team} won fight after fight, {place} and {next_place}: {total}.",),
    "running": ("{Team} fought {place} and {next_place}, and came out {score}.",),
    "even": ("{Team} got the better of a {bare_score} trade {place}.",),
    "lost": ("{Team} went {bare_score} {place}, yet gained ground elsewhere.",),
    "fell": ("{Rival} struck {place}, yet {team} gained ground elsewhere.",),
    "none": ("{Rival} took {conceded} {place}, yet {team} gained ground elsewhere.",),
}
# With no champions to name, these shapes are told as plainer ones.
_WITHOUT_NAMES = {
    "two_together": "skirmish",
    "opened": "won",
    "carried": "won",
    "swept": "won",
    "both": "skirmish",
    "pick_then_fight": "running",
}
_PAID_BY_SHUTDOWN = (
    "{Team} went {bare_score} {place}, but {collector} got the shutdown on {bountied}.",
    "{Team} went {bare_score} {place}, but {collector} got a big shutdown.",
)
# For a fight that came after an objective: by whose that was, then by how the fight went.
_AFTER_AN_OBJECTIVE = {
    "conceded": {
        "kill": "{Rival} took {conceded}, but {killer} got a kill {place}.",
        "ace": "{Rival} took {conceded}, but {team} aced {rival_again} {place}, {score}.",
        "defence": "{Rival} took {conceded}, but {team} held the base, {score}.",
        "won": "{Rival} took {conceded}, but {team} won the fight {place}, {score}.",
        "spread": "{Rival} took {conceded}, but {team} hit back {place} and {next_place}, {score}.",
    },
    "taken": {
        "kill": "{Team} took {first}, then {killer} got a kill {place}.",
        "nameless_kill": "{Team} took {first}, then got a kill {place}.",
        "ace": "{Team} took {first}, then aced {to_rival} {place}, {score}.",
        "won": "{Team} took {first}, then won the fight {place}, {score}.",
        "spread": "{Team} took {first}, then fought {place} and {next_place}: {total}.",
    },
    "stolen": {
        "kill": "{Thief} stole {stolen}, then {killer} got a kill {place}.",
        "ace": "{Thief} stole {stolen}, and {team} aced {to_rival} {place}, {score}.",
        "won": "{Thief} stole {stolen}, and {team} won the fight {place}, {score}.",
        "spread": "{Thief} stole {stolen}, and {team} went {score}, {place} and {next_place}.",
    },
}
# For objectives that made the play: by how any fighting went, then by which came first.
_OBJECTIVES = {
    "none": ("{Team} took {taken_there} {site}.",) * 2,
    "fell": (
        "{Rival} struck {place}, but {team} took {taken}.",
        "{Team} took {taken}, well worth what it cost {place}.",
    ),
    "even": (
        "{Team} traded {bare_score} {place} and came away with {taken}.",
        "{Team} took {taken}, then traded {bare_score} {place}.",
    ),
    "lost": (
        "{Team} lost a fight {bare_score} {place}, but got {taken} out of it.",
        "{Team} took {taken}, worth going {bare_score} {place}.",
    ),
}
_SECURED = "{Taker} secured {taken} for {to_team} {site}."
_STEAL = "{Thief} stole {stolen} {site}."
_STEAL_IN_A_FIGHT = "{Team} went {bare_score} {place}, but {thief} stole {stolen}."
_STEAL_AT_A_COST = "{Rival} struck {place}, but {thief} stole {stolen}."
_CROSS_MAP = "{Rival} took {conceded}, but {team} answered with {taken_there} {site}."
_SPOILS = {
    "stolen": "{Thief} stole {stolen}.",
    "stolen_and_more": "{Thief} stole {stolen}, and {team} took {rest}.",
    "buildings": "{Rest} fell next.",
    "monsters": "{Rest} followed.",
    "for_the_team": "{Team} then took {rest}.",
    "also": "{Rest} also went {teams} way.",
}
_REPLY = "{Rival} got {reply} in return."
_SCORES = {
    "plain": "{won} for {lost}",
    "pentakill": "{won} for {lost} with a pentakill for {star}",
    "all": "{won} for {lost} with all {count} to {star}",
    "both": "{won} for {lost} with both to {star}",
    "some": "{won} for {lost} with {count} to {star}",
}
_TOTAL = "{won} for {lost} in all"
_TWO_PLACES = "{place} and {next_place}"
_BUILDINGS = (Kind.TOWER, Kind.INHIBITOR, Kind.OTHER_BUILDING)
_MINOR = (Kind.TOWER, Kind.GRUB)


class Told(NamedTuple):
    gain: str  # ends with what earned the swing
    reply: str  # what the other side took afterwards, if anything much


def narrate(voice: Voice, play: Play) -> Told:
    action = action_of(play, voice.story.feats, voice.story.game.played_in)
    if not voice.story.champions:
        action = action._replace(shape=_WITHOUT_NAMES.get(action.shape, action.shape))
    elif action.pentakill and action.shape in ("carried", "swept"):
        action = action._replace(shape="won")
    stolen = [e for e in play.taken if e in voice.story.feats.steals and e.kind != Kind.GRUB]
    gaps = _gaps(voice, play, action, stolen)
    if action.shape in _OBJECTIVES:
        sentence, rest = _without_winning(play, action, stolen, gaps)
        gaps["place"] = gaps["places"]
    else:
        sentence, rest = _won(play, action, stolen, gaps)
    sentences = [fill(sentence, **gaps)]
    if rest:
        kind = _spoils(action, rest, stolen, team_named="{team}" in sentence.lower())
        others = voice.things([event for event in rest if event not in stolen])
        sentences.append(fill(_SPOILS[kind], **gaps, rest=others))
    return Told(" ".join(sentences), fill(_REPLY, **gaps) if action.conceded_then else "")


def _won(
    play: Play, action: Action, stolen: list[Event], gaps: dict[str, str]
) -> tuple[str, list[Event]]:
    """Picks the sentence for a play with more kills than deaths, and says what it leaves out."""
    big = [e for e in action.conceded_first if e.kind not in _MINOR or action.shape == "defence"]
    if action.shape == "execution":
        before, told = None, []
    elif stolen and stolen[-1] in action.first:
        before, told = "stolen", stolen
    elif big:
        before, told = "conceded", []
    else:
        before, told = "taken" if action.first else None, action.first
    rest = [event for event in play.taken if event not in told]
    spread = len(action.scenes) > 1
    if action.shape == "ace" and spread:
        gaps["place"] = gaps["places"]
    if before is None:
        return _FIGHTS[action.shape][0 if gaps["victims"] else -1], rest
    sentences = _AFTER_AN_OBJECTIVE[before]
    outcome = "kill" if len(play.kills) == 1 else "spread" if spread else "won"
    if outcome == "kill" and before == "taken" and not gaps["last_killer"]:
        outcome = "nameless_kill"
    return sentences.get(action.shape, sentences[outcome]), rest


def _without_winning(
    play: Play, action: Action, stolen: list[Event], gaps: dict[str, str]
) -> tuple[str, list[Event]]:
    if stolen:
        sentence = {"none": _STEAL, "fell": _STEAL_AT_A_COST}.get(action.shape, _STEAL_IN_A_FIGHT)
        return sentence, [event for event in play.taken if event not in stolen]
    if not play.taken:
        paid = _PAID_BY_SHUTDOWN[not gaps["bountied"]]
        return paid if gaps["collector"] else _FIGHTS[action.shape][0], []
    if action.shape == "none" and action.conceded_first:
        return _CROSS_MAP, []
    if action.shape == "none" and gaps["taker"]:
        return _SECURED, []
    return _OBJECTIVES[action.shape][not action.then], []


def _spoils(action: Action, rest: list[Event], stolen: list[Event], team_named: bool) -> str:
    if thefts := sum(event in stolen for event in rest):
        return "stolen" if thefts == len(rest) else "stolen_and_more"
    if rest[0] in action.first or action.shape in _OBJECTIVES:
        return "also"
    if all(event.kind in _BUILDINGS for event in rest):
        return "buildings"
    return "monsters" if team_named else "for_the_team"


def _gaps(voice: Voice, play: Play, action: Action, stolen: list[Event]) -> dict[str, str]:
    """Gives everything that a sentence may name. What the play lacks is empty."""
    objectives = stolen or play.taken or play.events
    chief = min(objectives, key=lambda event: event.kind in _MINOR)
    site = voice.place(place_of(chief, voice.story.game.played_in))
    places = [voice.place(scene.place) for scene in action.scenes] or [site]
    where = {"place": places[0], "next_place": places[-1]}
    won, lost = play.score
    lone = [event for event in play.taken if event.kind not in _BUILDINGS]
    shutdown = [play.shutdown] if play.shutdown and play.shutdown.actor != NOBODY else []
    return {
        **voice.sides(play.gainer),
        **where,
        **_people(voice, play, action),
        "places": _TWO_PLACES.format(**where) if len(places) > 1 else places[0],
        "site": site,
        "score": _score(voice, play, action),
        "bare_score": _SCORES["plain"].format(won=won, lost=lost),
        "total": _score(voice, play, action, _TOTAL),
        "collector": voice.name(shutdown[0].actor) if shutdown else "",
        "bountied": (voice.victims(shutdown) or "") if shutdown else "",
        "thief": voice.subject(stolen[0].actor) if stolen else "",
        "taker": voice.story.champions.get(lone[0].actor, "")
        if len(play.taken) == len(lone) == 1
        else "",
        "stolen": voice.things(stolen),
        "taken": voice.things(play.taken),
        "taken_there": voice.things(play.taken, with_lanes=False),
        "first": voice.things(action.first),
        "conceded": voice.things(action.conceded_first),
        "reply": voice.things(action.conceded_then),
    }


def _people(voice: Voice, play: Play, action: Action) -> dict[str, str]:
    told = [kill for scene in action.scenes for kill in scene.kills]
    kills = [kill for kill in told if kill.side == play.gainer and kill.actor != NOBODY]
    if not kills:
        return {"victims": ""}
    return {
        "star": voice.subject(action.star[0]) if action.star else "",
        "count": in_words(action.star[1]) if action.star else "",
        "killer": voice.subject(kills[0].actor),
        "last_killer": voice.story.champions.get(kills[-1].actor, ""),
        "killers": voice.subject(*dict.fromkeys(kill.actor for kill in kills)),
        "victim": voice.name(kills[0].target),
        "last_victim": voice.name(kills[-1].target),
        "victims": voice.victims(kills) or "",
    }


def _score(voice: Voice, play: Play, action: Action, plain: str = _SCORES["plain"]) -> str:
    won, lost = play.score
    if not action.star or not voice.story.champions:
        return plain.format(won=won, lost=lost)
    slot, count = action.star
    share = "some" if count < won else "both" if count == 2 else "all"
    return _SCORES["pentakill" if action.pentakill else share].format(
        won=won, lost=lost, star=voice.name(slot), count=in_words(count)
    )
