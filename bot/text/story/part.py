"""A player's part in a story, in the lines that anybody may read."""

from bot.text.formats import clock_time, listed, percent
from bot.text.games import kda
from bot.text.story.narrator import Narration
from bot.text.story.voice import Voice, in_words
from models.records.timeline import Kind
from models.story.part import LANE_MINUTE, Deeds, best_play, deeds_in, part_of
from models.story.plays import Play
from models.story.story import Story

_KILLS, _ASSISTS = ("a kill", "{} kills"), ("an assist", "{} assists")


def stat_line(story: Story, slot: int) -> str:
    """Writes the public figures. A lane that was behind shows the player's own gold."""
    player, damage_share, participation, lane = part_of(story, slot)
    figures = [kda(player), f"{player.creeps} CS", f"{damage_share:.0%} of team damage"]
    if participation:
        figures.append(f"{participation:.0%} KP")
    if lane and lane.gold_lead > 0:
        figures.append(f"+{lane.gold_lead:,} gold in lane at {LANE_MINUTE}")
    elif lane:
        figures.append(f"{lane.gold:,} gold at {LANE_MINUTE}")
    return " · ".join(figures)


def in_moment(voice: Voice, play: Play, told: Narration) -> str:
    """Says what the story's player did in a play, beyond what has been told of it."""
    story, slot = voice.story, voice.story.slot
    if not story.champion or slot is None or story.left(slot):
        return ""
    kills, assists, objectives = deeds_in(play, slot)
    untold = max(kills - told.kills.get(slot, 0), 0)
    big = [e for e in objectives if e.kind in (Kind.BARON, Kind.ELDER) and e in play.taken]
    named = slot in told.kills or any(event.actor == slot for event in big)
    if named and not untold and assists < 2:
        return ""
    # Kills beyond those told are given as the whole count, which is easier to read.
    deeds = deeds_in_words(voice, Deeds(kills if untold else 0, assists, [] if named else big))
    if not deeds:
        return ""
    is_more = slot in told.kills and not untold
    return f"{story.champion} also had {deeds}." if is_more else f"{story.champion} had {deeds}."


def best_play_line(story: Story, slot: int) -> str | None:
    """Says what they did in their best play, and what it did to their side's chance."""
    if (best := best_play(story, slot)) is None:
        return None
    own, play = story.about(slot), best.play
    before, after = (percent(own.side.chance(each)) for each in (play.before, play.after))
    time, deeds = clock_time(play.ms), deeds_in_words(Voice(own), best.deeds)
    return f"Best play, {time}: {deeds} · win chance {before} → {after}"


def takedowns(kills: int, assists: int) -> str:
    """Writes "two kills and an assist", or nothing."""
    counts = ((kills, _KILLS), (assists, _ASSISTS))
    return listed([words[count > 1].format(in_words(count)) for count, words in counts if count])


def deeds_in_words(voice: Voice, deeds: Deeds) -> str:
    told = takedowns(deeds.kills, deeds.assists)
    if not told and deeds.objectives:
        return f"a hand in {voice.things(deeds.objectives)}"
    return told
