"""A recap's words."""

from bot.text.formats import clock_time, percent
from bot.text.markdown import safe
from bot.text.reasons import explain
from models.story.recap import ENOUGH_GAMES, LEAD, LEAD_MINUTE, Recap

FOOTER = "These are the whole team's chances, and luck plays a large part."
CHART_TITLE = "Win chance, newest game first"
AVERAGE = "● average"
WON, LOST = "W", "L"

_PLACES = {
    "elder": "around Elder",
    "baron": "around Baron",
    "drake": "around a drake",
    "other_monster": "around Herald, Voidgrubs or Atakhan",
    "towers": "around towers",
    "skirmish": "in an early skirmish",
    "open_fight": "in an open fight",
}


def title(recap: Recap, member: str | None) -> str:
    """Gives a member's record, or with no member the roster's."""
    wins, games = recap.record
    whose = "The roster" if member is None else safe(member)
    last = "game" if games == 1 else f"{games} games"
    return f"{whose}: {wins}–{games - wins} in the last {last}"


def message(recap: Recap, name_champion: bool) -> str:
    lines = [
        recap.too_few
        and f"**Too few games to mean anything:** patterns need {ENOUGH_GAMES} or more.",
        _averages(recap),
        _leads(recap),
        _comeback(recap, name_champion),
        _turn(recap),
        recap.cut_short and f"*Some games are missing. {safe(explain(recap.cut_short), 300)}*",
        recap.note and f"*{explain(recap.note)}*",
    ]
    return "\n\n".join(line for line in lines if line)


def _averages(recap: Recap) -> str:
    parts = [
        f"{percent(chance)} at {minute}:00"
        + (f" ({games} lasted that long)" if games < len(recap.stories) else "")
        for minute, chance, games in recap.averages
    ]
    return f"**Average chance** {', '.join(parts)}" if parts else ""


def _leads(recap: Recap) -> str:
    tallies = (
        ("Leads converted", recap.from_ahead, f"{LEAD:.0%} or more"),
        ("Deficits overcome", recap.from_behind, f"{1 - LEAD:.0%} or less"),
    )
    return "\n".join(
        f"**{title}** {tally.won} of {tally.games}, from {chance} at {LEAD_MINUTE}:00"
        for title, tally, chance in tallies
        if tally.games
    )


def _comeback(recap: Recap, name_champion: bool) -> str:
    if recap.best_comeback is None:
        return ""
    story, low, at_ms = recap.best_comeback
    playing = f" as {safe(story.champion)}" if name_champion and story.champion else ""
    return (
        f"**Best comeback** at any point, a win from {percent(low)} at {clock_time(at_ms)}"
        f"{playing} (`{story.game.match_id}`)"
    )


def _turn(recap: Recap) -> str:
    if (turn := recap.usual_turn) is None:
        return ""
    return (
        f"**Usual turning point** {_PLACES[turn.place]}, "
        f"at about {turn.typical_ms / 60_000:.0f} minutes: "
        f"the biggest swing in {turn.games} games, {turn.in_favour} of them the right way"
    )


def alt_text(recap: Recap) -> str:
    results = ", ".join("win" if story.won else "loss" for story in recap.stories)
    averages = ", ".join(f"{percent(a.chance)} at {a.minute} minutes" for a in recap.averages)
    return f"Each game's win-chance curve. Newest first: {results}. Average: {averages or 'none'}."
