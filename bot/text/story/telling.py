"""A story's words, as Discord, the terminal and the chart show them."""

from bot.text.formats import clock_time, listed, percent, side_name, signed
from bot.text.games import queue_name
from bot.text.markdown import safe
from bot.text.story.endings import ending, highlights
from bot.text.story.narrator import narrate
from bot.text.story.part import in_moments, stat_line
from bot.text.story.voice import Voice, fill
from models.league.modes import ARAM, RANKED_QUEUES
from models.league.patch import UNKNOWN_PATCH
from models.league.sides import Side
from models.records.game import Ending, Game
from models.story.story import Moment, Story

OTHER_SIDE = "Other side"
MORE, LESS = "More", "Less"
BOX_SCORE = "Box score"
TRY_AGAIN = "Try again"
CREDITS_NOTE = "*Points of win chance gained through each player's takedowns and objectives.*"
DEMO_LABEL = "Made-up game"
DEMO_NOTE = "Made-up game, told by the real model. Its chart is {path}."

_PLAYER = "**{name}** as {champion}"
_WHOSE_CHANCES = "The chances are {side}'s."
# By whether it was even, and whether one side scaled better.
_DRAFT = {
    (True, False): "The draft was even.",
    (True, True): "The draft was even; {scaler} had the late-game champions.",
    (False, False): "The draft gave {to_team} {chance}.",
    (False, True): "The draft gave {to_team} {chance}; {scaler} had the late-game champions.",
}
_NOTABLE_DRAFT = 0.06
_GAPS_LISTED = 3
_ESTIMATED = "The League client gives no bounties, plates or level-ups, so those are estimated."


def describe(story: Story, moment: Moment) -> str:
    return " ".join(filter(None, narrate(Voice(story), moment.play)))


def result(story: Story) -> str:
    if story.game.ending is Ending.SURRENDER:
        return f"{side_name(story.winner)} won by surrender at {clock_time(story.length_ms)}"
    return f"{side_name(story.winner)} won in {clock_time(story.length_ms)}"


def setting(game: Game) -> str:
    """Names the game, and its queue and patch where a match has told them."""
    if game.queue is None or game.patch == UNKNOWN_PATCH:
        return game.match_id
    return f"{game.match_id} · {queue_name(game)} · patch {game.patch.public_name}"


def draft_verdict(story: Story) -> str | None:
    if story.draft_verdict is None:
        return None
    (chance, even, later), voice = story.draft_verdict, Voice(story)
    return fill(
        _DRAFT[even, later is not None],
        **voice.sides(story.side),
        chance=percent(chance),
        scaler="" if later is None else voice.sides(later)["team"],
    )


def caveat(game: Game) -> str | None:
    estimated = _ESTIMATED if game.from_client else None
    return " ".join(filter(None, (_gaps_caveat(game), _queue_caveat(game), estimated))) or None


def message(story: Story, moments: list[Moment], in_full: bool = False) -> str:
    """Writes the body of the story's message, in Discord's markup."""
    told = []
    for number, moment in enumerate(moments, 1):
        gain, reply = (safe(each, 300) for each in narrate(Voice(story), moment.play))
        swing = f"**{signed(moment.points, '.0f')}**\N{NO-BREAK SPACE}{_arrow(moment)}"
        told.append(f"**{number} · {clock_time(moment.ms)}** {gain} {swing} {reply}".rstrip())
    closing = [f"★ {safe(each)}" for each in highlights(story)] + [f"**{safe(ending(story))}.**"]
    verdict = story.draft_verdict
    lopsided = verdict and abs(verdict.chance - 0.5) >= _NOTABLE_DRAFT
    notes = [_whose_chances(story), draft_verdict(story) if in_full or lopsided else None]
    small_print = " ".join(filter(None, (*notes, caveat(story.game))))
    blocks = _player(story, moments), *told, "\n".join(closing), small_print and f"-# {small_print}"
    return "\n\n".join(filter(None, blocks))


def terminal_lines(story: Story) -> list[str]:
    lines = [" · ".join([setting(story.game), result(story)])]
    for number, moment in enumerate(story.moments(), 1):
        gain, reply = narrate(Voice(story), moment.play)
        swing = f"{signed(moment.points, '.0f')} {_arrow(moment)}"
        lines.append(f"  {number}. {clock_time(moment.ms):>5} {gain} {swing} {reply}".rstrip())
    lines += [f"  ★ {each}" for each in highlights(story)] + [f"  {ending(story)}."]
    if story.champion and story.slot is not None:
        lines += [f"{story.champion} · {stat_line(story, story.slot)}"]
        lines += filter(None, [in_moments(story, story.slot, story.moments())])
    notes = filter(None, (_whose_chances(story), draft_verdict(story), caveat(story.game)))
    return [*lines, *filter(None, [" ".join(notes)])]


def credits(story: Story, side: Side) -> tuple[str, str]:
    """Gives a heading, and a line for each player who is credited."""
    lines = [
        f"**{signed(100 * gained)}** {safe(story.champions.get(slot, f'Player {slot + 1}'))}"
        + (f" · {safe(riot_id)}" if (riot_id := story.riot_id(slot)) else "")
        for slot, gained in story.credits(side).items()
    ]
    return f"Made the difference for {side_name(side)}", "\n".join(lines)


def _arrow(moment: Moment) -> str:
    return f"→\N{NO-BREAK SPACE}{percent(moment.after)}"


def _whose_chances(story: Story) -> str | None:
    return None if story.champion else _WHOSE_CHANCES.format(side=side_name(story.side))


def _player(story: Story, moments: list[Moment]) -> str | None:
    """Writes the story's player's public lines. A leaver gets none, as they would be named."""
    if not story.champion or story.slot is None or story.left(story.slot):
        return None
    riot_id, champion = story.riot_id(story.slot), safe(story.champion)
    who = _PLAYER.format(name=safe(riot_id), champion=champion) if riot_id else f"**{champion}**"
    deeds = in_moments(story, story.slot, moments)
    return "\n".join(
        filter(None, (f"{who} · {stat_line(story, story.slot)}", safe(deeds or "", 400)))
    )


def _gaps_caveat(game: Game) -> str | None:
    if not (gaps := game.gaps):
        return None
    if gaps == [game.cut_off]:
        stop, end = map(clock_time, gaps[0])
        return f"Riot's timeline stops at {stop} of {end}, so later moments are missing."
    spans = [f"{clock_time(start)}–{clock_time(end)}" for start, end in gaps]
    missing = listed(spans) if len(gaps) <= _GAPS_LISTED else f"{len(gaps)} stretches"
    return (
        f"Riot's timeline is missing {missing}, so moments may be left out and the curve is "
        f"rough from {clock_time(gaps[0].start_ms)} on."
    )


def _queue_caveat(game: Game) -> str | None:
    if game.queue is None:
        return "Only the timeline was given, and the champions and queue are in the match."
    if game.queue in RANKED_QUEUES or game.played_in is ARAM:
        return None
    queue = queue_name(game)
    return f"The model was fitted on ranked games, so read this {queue} curve as a rough guide."
