"""My game: what a player is told of their own game, and nobody else."""

from bot.text.formats import clock_time, listed, signed, whole_points
from bot.text.games import kda
from bot.text.story.narrator import narrate
from bot.text.story.part import deeds_in_words
from bot.text.story.voice import Voice, fill
from models.league.roles import SUPPORT
from models.records.timeline import NOBODY
from models.story.part import LANE_MINUTE, BestPlay, PlayerPart
from models.story.plays import NOTABLE_SHUTDOWN
from models.story.review import Death, Focus, PlayerReview
from models.story.story import Story

MY_GAME = "My game"
WHICH_CHAMPION = "Which champion were you?"
ANOTHER_CHAMPION = "Another champion"
CHOOSE_OR_LINK = "Choose your champion. After `/link`, this button finds you by itself."
POINTS = "Points are points of win chance."

_DIED = {
    "executed": "You were executed {place}.",
    "duel": "{Killer} killed you {place}, one on one.",
    "caught": "{Killer} caught you {place}, outnumbered {foes} to 1.",
    "outnumbered": "{Killer} killed you {place}, outnumbered about {foes} to {friends}.",
    "even": "{Killer} killed you {place}, in an even fight of about {friends} v {foes}.",
    "ahead": "{Killer} killed you {place}, though we had the numbers, about {friends} v {foes}.",
}
# By whether it cost much, and whether the enemy took an objective straight after.
_COST = {
    (True, False): "It cost {points} points.",
    (True, True): "It cost {points} points, and they took {things} straight after.",
    (False, False): "It barely moved the game.",
    (False, True): "It barely moved the game, though they took {things} straight after.",
}
_ROLES = ("top laner", "jungler", "mid laner", "bot laner", "support")
_STATS = {
    "deaths": "Deaths {own:,.0f}, usually {usual:,.0f}",
    "creeps": "CS {own:,.0f}, usually {usual:,.0f}",
    "damage": "Damage {own:,.0f}, usually {usual:,.0f}",
    "assists": "Assists {own:,.0f}, usually {usual:,.0f}",
    "wards_placed": "Wards {own:,.0f}, usually {usual:,.0f}",
}
_FOCUS = {
    "caught": "You were outnumbered, with no sign of help, at {times}. Back off when enemies "
    "are missing from the map.",
    "before_objective": "You were first to die at {times}, and each time they took an epic monster "
    "straight after. Move with the team when one is up.",
    "ganked": "Their jungler got you in lane at {times}. Ward before you push, and track where "
    "they were last seen.",
    "solo_killed": "Your direct opponent solo-killed you at {times}. Give up some farm before you "
    "give up a kill.",
    "first_to_fall": "You fell first in the team fights at {times}. Wait until the team can follow "
    "before you step up.",
    "shutdowns": "Your deaths paid them {amount:,.0f} gold in shutdowns. With a bounty on your "
    "head, take fewer risks.",
    "deaths": "You died {amount:.0f} times, where {against:.0f} is usual. Staying alive is the "
    "quickest gain.",
    "lane": "You were {amount:,.0f} gold behind at {minute}:00. Play the first minutes for safety "
    "and farm.",
    "farm": "You had {amount:.0f} CS, where {against:.0f} is usual. Pick up more farm between "
    "fights.",
    "early_farm": "You were {amount:.0f} CS behind at {minute}:00. Make early farm the priority.",
    "joining": "You were in on {amount:.0f} of our {against:.0f} kills. Reach fights sooner.",
    "wards": "Your ward count was {amount:.0f}, where {against:.0f} is usual. Use your trinket "
    "whenever it is up.",
    "damage": "You dealt {amount:,.0f} damage, where about {against:,.0f} is usual. Hit whatever "
    "is in range, and stay alive to keep hitting.",
    "assists": "You had {amount:.0f} takedowns, where {against:.0f} is usual. Leave lane with your "
    "jungler, and be there when fights start.",
    "lead_lost": "You led your opponent by {amount:,.0f} gold at {minute}:00, and finished "
    "{against:,.0f} behind. Keep collecting waves and camps after the lanes break up.",
    "one_catch": "Being caught outnumbered at {times} cost {amount:.0f} points. Count who is "
    "missing before you step forward.",
    "one_shutdown": "Your death at {times} paid them {amount:,.0f} gold. With a bounty on your "
    "head, let somebody else go in first.",
}
_FEWEST_POINTS = 0.015


def title(story: Story) -> str:
    return f"Your victory as {story.champion}" if story.won else f"Your defeat as {story.champion}"


def sections(story: Story, review: PlayerReview) -> list[tuple[str, str]]:
    """Writes headings and what goes under them, for a story told from this player's side."""
    voice = Voice(story)
    written = [_best(voice, review.best_play)] if review.best_play else []
    if review.costliest_death:
        written.append(_death(voice, review.costliest_death))
    elif not review.part.player.deaths:  # a damaged timeline may lack their deaths
        written.append(("Deaths", "You never died."))
    written += filter(None, (_against(voice, review.part), _usual(review)))
    return [*written, ("One thing to work on", advice(review.focus))]


def advice(focus: Focus | None) -> str:
    if focus is None:
        return "No habit or shortfall shows in this game."
    times = listed([clock_time(ms) for ms in focus.times])
    return _FOCUS[focus.kind].format(**focus._asdict() | {"times": times}, minute=LANE_MINUTE)


def _best(voice: Voice, best: BestPlay) -> tuple[str, str]:
    heading, play = f"Best play, {clock_time(best.play.ms)}", narrate(voice, best.play).gain
    swing = max(abs(whole_points(best.play.before, best.play.after)), 1)  # as on the card
    credit = max(round(swing * best.credit / best.play.size), 1)
    if credit == swing:
        return heading, f"{play} That was worth {swing} points."
    deeds = deeds_in_words(voice, best.deeds)
    return heading, f"{play} You had {deeds}, worth {credit} of its {swing} points."


def _death(voice: Voice, death: Death) -> tuple[str, str]:
    kill = death.kill
    if kill.actor == NOBODY:
        how = "executed"
    elif death.friends == 1:
        how = "caught" if death.outnumbered else "duel"
    else:
        how = "outnumbered" if death.outnumbered else ("even", "ahead")[death.friends > death.foes]
    killer, place = "" if kill.actor == NOBODY else voice.name(kill.actor), voice.place(death.place)
    cost = _COST[death.cost >= _FEWEST_POINTS, bool(death.then_lost)]
    sentences = [
        fill(_DIED[how], killer=killer, place=place, friends=death.friends, foes=death.foes),
        cost.format(points=f"{100 * death.cost:.0f}", things=voice.things(death.then_lost)),
    ]
    is_estimated = voice.story.game.from_client
    if kill.shutdown >= NOTABLE_SHUTDOWN and not is_estimated:
        sentences.append(f"They collected {kill.shutdown:,} gold for the shutdown.")
    return f"Costliest death, {clock_time(kill.ms)}", " ".join(sentences)


def _against(voice: Voice, part: PlayerPart) -> tuple[str, str] | None:
    if part.lane is None:
        return None
    player, (opponent, _, lane_gold, creeps) = part.player, part.lane
    gold, damage = player.gold - opponent.gold, player.damage - opponent.damage
    return f"Against {voice.name(opponent.slot)}", (
        f"At {LANE_MINUTE}:00: {signed(lane_gold, ',')} gold, {signed(creeps, ',')} CS.\n"
        f"By the end: {signed(gold, ',')} gold, {signed(damage, ',')} damage, "
        f"and {kda(player)} to their {kda(opponent)}."
    )


def _usual(review: PlayerReview) -> tuple[str, str] | None:
    player = review.part.player
    if not review.usual or player.role is None:
        return None
    skipped = "creeps" if player.role == SUPPORT else "assists"
    lines = [
        wording.format(own=getattr(player, stat), usual=float(f"{review.usual[stat]:.3g}"))
        for stat, wording in _STATS.items()
        if stat != skipped
    ]
    return f"Against the usual {_ROLES[player.role]} in a game this long", "\n".join(lines)
