"""A story's words, as Discord, the terminal and the chart show them."""

from bot.text.formats import clock_time, listed, percent, side_name, signed
from bot.text.games import QUEUE_NAMES
from bot.text.markdown import safe
from bot.text.story.narrator import Narrator
from models.league.modes import RANKED_QUEUES
from models.league.patch import UNKNOWN_PATCH
from models.league.sides import Side
from models.records.game import Ending, Game
from models.story.story import Moment, Story

OTHER_SIDE = "Other side"
MORE_MOMENTS, FEWER_MOMENTS = "More moments", "Top three"
SHOW_CREDITS, HIDE_CREDITS = "Who made the difference", "Hide players"
BOX_SCORE = "Box score"
TRY_AGAIN = "Try again"
CREDITS_NOTE = "*Points of win chance gained through each player's takedowns and objectives.*"
NO_DATA = "No data"
LEGEND = {"drake": "drake", "soul": "soul", "baron": "Baron", "elder": "Elder"}
DEMO_LABEL = "Made-up game"
DEMO_NOTE = "Made-up game, told by the real model. Its chart is {path}."

_GAPS_LISTED = 3


def describe(story: Story, moment: Moment) -> str:
    hero = story.slot if story.champion else None
    return Narrator(story.feats, story.champions, hero).describe(moment.play)


def short_result(story: Story) -> str:
    return f"{side_name(story.winner)} won in {clock_time(story.length_ms)}"


def result(story: Story) -> str:
    if story.game.ending is Ending.SURRENDER:
        return f"{side_name(story.winner)} won by surrender at {clock_time(story.length_ms)}"
    return short_result(story)


def setting(game: Game) -> str:
    """Names the game, and its queue and patch where a match has told them."""
    if game.queue is None or game.patch == UNKNOWN_PATCH:
        return game.match_id
    return f"{game.match_id} · {QUEUE_NAMES[game.queue]} · patch {game.patch.public_name}"


def draft_verdict(story: Story) -> str | None:
    if story.draft_verdict is None:
        return None
    (chance, even, later), side = story.draft_verdict, side_name(story.side)
    verdict = "The draft was even" if even else f"The draft gave {side} {percent(chance)}"
    if later is None:
        return f"{verdict}."
    return f"{verdict}; {side_name(later)} had the late-game champions."


def caveat(game: Game) -> str | None:
    return " ".join(filter(None, (_gaps_caveat(game), _queue_caveat(game)))) or None


def message(story: Story, moments: list[Moment]) -> str:
    """Writes the body of the story's message, in Discord's markup."""
    told = [
        f"**{number} · {clock_time(m.ms)}** {safe(describe(story, m), 300)}, "
        f"**{signed(m.points)}** ({percent(m.before)} → {percent(m.after)})"
        for number, m in enumerate(moments, 1)
    ] or ["No fight or objective moved this game."]
    opening = " ".join(filter(None, (_about(story), draft_verdict(story))))
    warning = caveat(story.game)
    return "\n\n".join(filter(None, (opening, *told, warning and f"*{warning}*")))


def terminal_lines(story: Story) -> list[str]:
    side = side_name(story.side)
    about = [setting(story.game), result(story), f"{side}'s chances"]
    about += [f"{story.champion} was on {side}"] if story.champion else []
    told = [
        f"  {number}. {clock_time(m.ms):>5} {describe(story, m)}, "
        f"{signed(m.points)} ({percent(m.before)} → {percent(m.after)})"
        for number, m in enumerate(story.moments(), 1)
    ]
    return [" · ".join(about), *told, *filter(None, (draft_verdict(story), caveat(story.game)))]


def credits(story: Story, side: Side) -> tuple[str, str]:
    """Gives a heading, and a line for each player who is credited."""
    lines = [
        f"**{signed(100 * gained)}** {safe(story.champions.get(slot, f'Player {slot + 1}'))}"
        + (f" · {safe(story.riot_ids[slot])}" if slot in story.riot_ids else "")
        for slot, gained in story.credits(side).items()
    ]
    return f"Made the difference for {side_name(side)}", "\n".join(lines)


def chart_titles(story: Story) -> list[str]:
    """Gives the titles to choose from, fullest first."""
    side, champion = side_name(story.side), story.champion
    named = [f"{side}'s win chance ({champion})", f"{side}'s chance ({champion})"]
    return [*(named if champion else []), f"{side}'s win chance"]


def alt_text(story: Story, moments: list[Moment]) -> str:
    swings = "; ".join(
        f"{clock_time(m.ms)}, from {percent(m.before)} to {percent(m.after)}" for m in moments
    )
    _, chances = story.outline(moments)
    start, low, high, end = map(percent, (chances[0], chances.min(), chances.max(), chances[-1]))
    side = side_name(story.side)
    return (
        f"Line chart of {side}'s win chance. It starts at {start}, ranges from "
        f"{low} to {high} and ends at {end}. {result(story)}. Biggest swings: {swings or 'none'}."
    )


def _about(story: Story) -> str:
    side = side_name(story.side)
    if not story.champion:
        return f"{result(story)}. The chances are {side}'s."
    if riot_id := story.riot_ids.get(story.slot or 0):
        return f"**{safe(riot_id)}** as {safe(story.champion)}, on {side}. {result(story)}."
    return f"{safe(story.champion)}, on {side}. {result(story)}."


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
    if game.queue in RANKED_QUEUES:
        return None
    queue = QUEUE_NAMES[game.queue]
    return f"The model was fitted on ranked games, so read this {queue} curve as a rough guide."
