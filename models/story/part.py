"""One player's part in a game: the facts that may be shown to anybody."""

from typing import NamedTuple

from models.records.game import Player
from models.records.timeline import Event, Stat
from models.story.plays import LEAST_CREDIT, Play, credit_in
from models.story.story import Story

LANE_MINUTE = 14

_FRAME_LATE_MS = 10_000


class Deeds(NamedTuple):
    """What a player did for their side in one play."""

    kills: int
    assists: int
    objectives: list[Event]


class BestPlay(NamedTuple):
    play: Play
    credit: float  # their share of the win chance that it gained
    deeds: Deeds


class Lane(NamedTuple):
    """A player and the one opposite at `LANE_MINUTE`."""

    opponent: Player
    gold: int
    gold_lead: int
    creep_lead: int


class PlayerPart(NamedTuple):
    player: Player
    damage_share: float
    participation: float | None  # None if the side had no kill
    lane: Lane | None  # None if the game was shorter, or that frame is missing


def part_of(story: Story, slot: int) -> PlayerPart:
    player = story.game.player_in(slot)
    team = [each for each in story.game.players if each.side is player.side]
    kills, damage = sum(each.kills for each in team), sum(each.damage for each in team)
    participation = min((player.kills + player.assists) / kills, 1) if kills else None
    return PlayerPart(player, player.damage / max(damage, 1), participation, _lane(story, player))


def deeds_in(play: Play, slot: int) -> Deeds:
    joined = [event for event in play.events if slot in event.takers]
    kills = [event for event in joined if event in play.kills]
    last_hits = sum(kill.actor == slot for kill in kills)
    return Deeds(last_hits, len(kills) - last_hits, [e for e in joined if e not in kills])


def best_play(story: Story, slot: int) -> BestPlay | None:
    """Finds the play in which they gained their side most, if any gained it much."""
    joined = (p for p in story.curve.plays if any(slot in event.takers for event in p.events))
    credits = [(credit_in(story.curve, play).get(slot, 0), play) for play in joined if play.earned]
    credit, play = max(credits, key=lambda each: each[0], default=(0, None))
    return BestPlay(play, credit, deeds_in(play, slot)) if play and credit >= LEAST_CREDIT else None


def _lane(story: Story, player: Player) -> Lane | None:
    enemies = (each for each in story.game.players if each.side is not player.side)
    opponent = next((each for each in enemies if each.role == player.role), None)
    late = story.timeline.frame_ms - 60_000 * LANE_MINUTE
    frames = story.timeline.frames[(late >= 0) & (late < _FRAME_LATE_MS)]
    if opponent is None or not len(frames) or not story.game.played_in.has_roles:
        return None
    own, lead = frames[0, player.slot], frames[0, player.slot] - frames[0, opponent.slot]
    return Lane(opponent, int(own[Stat.GOLD]), int(lead[Stat.GOLD]), int(lead[Stat.CREEPS]))
