"""A player's part: the lines that anybody may read, and My game, which is theirs alone."""

from bot.text.formats import clock_time, listed, percent, signed
from bot.text.games import kda
from bot.text.story.narrator import Told, narrate
from bot.text.story.voice import Voice, fill, in_words
from models.records.timeline import NOBODY, Kind
from models.story.part import LANE_MINUTE, BestPlay, Deeds, PlayerPart, best_play, deeds_in, part_of
from models.story.plays import NOTABLE_SHUTDOWN, Play
from models.story.review import SUPPORT, Death, Focus, PlayerReview
from models.story.story import Story

MY_GAME = "My game"
WHICH_CHAMPION = "Which champion were you?"
ANOTHER_CHAMPION = "Another champion"
CHOOSE_OR_LINK = "Choose your champion. After `/link`, this button finds you by itself."
POINTS = "Points are points of win chance."

_TITLES = ("Your defeat as {champion}", "Your victory as {champion}")
_CREEPS, _DAMAGE, _PARTICIPATION = "{} CS", "{:.0%} of team damage", "{:.0%} KP"
_LANE_AHEAD, _LANE_GOLD = "+{lead:,} gold in lane at {minute}", "{gold:,} gold at {minute}"
_KILLS, _ASSISTS = ("a kill", "{} kills"), ("an assist", "{} assists")
_HAD, _ALSO_HAD = "{champion} had {deeds}.", "{champion} also had {deeds}."
_HAND_IN = "a hand in {things}"

_BEST_PLAY = "Best play, {time}"
_PLAY_IN_BRIEF = "Best play, {time}: {deeds} · win chance {before} → {after}"
_YOUR_SHARE = "{play} You had {deeds}, worth {credit} of its {swing} points."
_YOURS_ALONE = "{play} That was worth {swing} points."
_DEATH, _NO_DEATH = "Costliest death, {time}", ("Deaths", "You never died.")
_DIED = {
    "executed": "You were executed {place}.",
    "duel": "{Killer} killed you {place}, one on one.",
    "caught": "{Killer} caught you {place}, outnumbered {foes} to 1.",
    "outnumbered": "{Killer} killed you {place}, outnumbered about {foes} to {friends}.",
    "even": "{Killer} killed you {place}, in an even fight of about {friends} v {foes}.",
    "ahead": "{Killer} killed you {place}, though we had the numbers, about {friends} v {foes}.",
}
_COST = "It cost {points} points."
_COST_AND_LOSS = "It cost {points} points, and they took {things} straight after."
_COST_LITTLE = "It barely moved the game."
_COST_LITTLE_BUT_LOSS = "It barely moved the game, though they took {things} straight after."
_SHUTDOWN = "They collected {gold:,} gold for the shutdown."
_AGAINST = "Against {opponent}"
_LANE = "At {minute}:00: {gold} gold, {creeps} CS."
_WHOLE_GAME = "By the end: {gold} gold, {damage} damage, and {own} to their {theirs}."
_USUAL = "Against the usual {role} in a game this long"
_ROLES = ("top laner", "jungler", "mid laner", "bot laner", "support")
_STATS = {
    "deaths": "Deaths {own:,.0f}, usually {usual:,.0f}",
    "creeps": "CS {own:,.0f}, usually {usual:,.0f}",
    "damage": "Damage {own:,.0f}, usually {usual:,.0f}",
    "assists": "Assists {own:,.0f}, usually {usual:,.0f}",
    "wards_placed": "Wards {own:,.0f}, usually {usual:,.0f}",
}
_WORK_ON = "One thing to work on"
_NOTHING = "No habit or shortfall shows in this game."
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


def stat_line(story: Story, slot: int) -> str:
    """Writes the public figures. A lane that was behind shows the player's own gold."""
    part = part_of(story, slot)
    player = part.player
    figures = [kda(player), _CREEPS.format(player.creeps), _DAMAGE.format(part.damage_share)]
    if part.participation:
        figures.append(_PARTICIPATION.format(part.participation))
    if lane := part.lane:
        wording = _LANE_AHEAD if lane.gold_lead > 0 else _LANE_GOLD
        figures.append(wording.format(lead=lane.gold_lead, gold=lane.gold, minute=LANE_MINUTE))
    return " · ".join(figures)


def in_moment(voice: Voice, play: Play, told: Told) -> str:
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
    deeds = _deeds(voice, Deeds(kills if untold else 0, assists, [] if named else big))
    sentence = _ALSO_HAD if slot in told.kills and not untold else _HAD
    return fill(sentence, champion=story.champion, deeds=deeds) if deeds else ""


def best_play_line(story: Story, slot: int) -> str | None:
    """Says what they did in their best play, and what it did to their side's chance."""
    if (best := best_play(story, slot)) is None:
        return None
    own, play = story.about(slot), best.play
    before, after = (percent(own.side.chance(each)) for each in (play.before, play.after))
    time, deeds = clock_time(play.events[0].ms), _deeds(Voice(own), best.deeds)
    return _PLAY_IN_BRIEF.format(time=time, deeds=deeds, before=before, after=after)


def title(story: Story) -> str:
    return _TITLES[story.won].format(champion=story.champion)


def my_game(story: Story, review: PlayerReview) -> list[tuple[str, str]]:
    """Writes headings and what goes under them, for a story told from this player's side."""
    voice, death = Voice(story), review.costliest_death
    sections = [_best(voice, review.best_play)] if review.best_play else []
    if death or not review.part.player.deaths:  # a damaged timeline may lack their deaths
        sections.append(_death(voice, death) if death else _NO_DEATH)
    sections += filter(None, (_against(voice, review.part), _usual(review)))
    return [*sections, (_WORK_ON, advice(review.focus))]


def advice(focus: Focus | None) -> str:
    if focus is None:
        return _NOTHING
    times = listed([clock_time(ms) for ms in focus.times])
    return _FOCUS[focus.kind].format(**focus._asdict() | {"times": times}, minute=LANE_MINUTE)


def takedowns(kills: int, assists: int) -> str:
    """Writes "two kills and an assist", or nothing."""
    counts = ((kills, _KILLS), (assists, _ASSISTS))
    return listed([words[count > 1].format(in_words(count)) for count, words in counts if count])


def _deeds(voice: Voice, deeds: Deeds) -> str:
    told = takedowns(deeds.kills, deeds.assists)
    if not told and deeds.objectives:
        return _HAND_IN.format(things=voice.things(deeds.objectives))
    return told


def _best(voice: Voice, best: BestPlay) -> tuple[str, str]:
    credit, swing = (f"{max(100 * each, 1):.0f}" for each in (best.credit, best.play.size))
    text = (_YOURS_ALONE if credit == swing else _YOUR_SHARE).format(
        play=narrate(voice, best.play).gain,
        deeds=_deeds(voice, best.deeds),
        credit=credit,
        swing=swing,
    )
    return _BEST_PLAY.format(time=clock_time(best.play.events[0].ms)), text


def _death(voice: Voice, death: Death) -> tuple[str, str]:
    kill = death.kill
    if kill.actor == NOBODY:
        how = "executed"
    elif death.friends == 1:
        how = "caught" if death.outnumbered else "duel"
    else:
        how = "outnumbered" if death.outnumbered else ("even", "ahead")[death.friends > death.foes]
    costs = (
        (_COST, _COST_AND_LOSS)
        if death.cost >= _FEWEST_POINTS
        else (_COST_LITTLE, _COST_LITTLE_BUT_LOSS)
    )
    estimated = voice.story.game.from_client
    sentences = [
        _DIED[how],
        costs[bool(death.then_lost)],
        *[_SHUTDOWN] * (kill.shutdown >= NOTABLE_SHUTDOWN and not estimated),
    ]
    return _DEATH.format(time=clock_time(kill.ms)), fill(
        " ".join(sentences),
        killer="" if kill.actor == NOBODY else voice.name(kill.actor),
        place=voice.place(death.place),
        friends=death.friends,
        foes=death.foes,
        points=f"{100 * death.cost:.0f}",
        things=voice.things(death.then_lost),
        gold=kill.shutdown,
    )


def _against(voice: Voice, part: PlayerPart) -> tuple[str, str] | None:
    if part.lane is None:
        return None
    player, (opponent, _, gold, creeps) = part.player, part.lane
    lane = _LANE.format(minute=LANE_MINUTE, gold=signed(gold, ","), creeps=signed(creeps, ","))
    end = _WHOLE_GAME.format(
        gold=signed(player.gold - opponent.gold, ","),
        damage=signed(player.damage - opponent.damage, ","),
        own=kda(player),
        theirs=kda(opponent),
    )
    return _AGAINST.format(opponent=voice.name(opponent.slot)), f"{lane}\n{end}"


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
    return _USUAL.format(role=_ROLES[player.role]), "\n".join(lines)
