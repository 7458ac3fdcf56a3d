"""A recap's words: frank for its player alone, praise for a channel, and a team's."""

from collections.abc import Callable
from enum import Enum, auto
from statistics import fmean

from bot.text.charts import own_result, place
from bot.text.formats import ROLE_NAMES, clock_time, percent, signed, time_ago
from bot.text.games import kda, queue_name
from bot.text.markdown import safe
from bot.text.reasons import explain
from models.story.part import LANE_MINUTE
from models.story.patterns import LEAD, LEAD_MINUTE, Patterns
from models.story.recap import ENOUGH_GAMES, Recap, RecapGame, Run, is_rift


class Telling(Enum):
    FRANK = auto()  # private, so it may say what went badly
    HIGHLIGHTS = auto()  # public, so it says only what went well
    TEAM = auto()  # public, with no one player's figures


ROSTER, FRIENDS = "The roster", "Played together"
SHARE, MY_RECAP, OPEN_A_GAME = "Share highlights", "My recap", "Open a game's story"
FOOTERS = {
    Telling.FRANK: "Only you see this. Over so few games, luck plays a large part.",
    Telling.HIGHLIGHTS: "Highlights only. The full recap is for its player alone.",
    Telling.TEAM: "These are the whole team's figures, and luck plays a large part.",
}
CHART_TITLE = "Win chance"
AVERAGE = "● average"
MOST_PLAYED, KDA, LANE = "Most played", "KDA", f"Gold at {LANE_MINUTE}"
NEWEST_FIRST, LATEST_WINS = "Newest first", "Latest wins"
CURVE_KEY = f"lane gold at {LANE_MINUTE}, and win chance"

_MOST_LISTED = 4
_TRENDS = {1: "**Trend** Rising:", 0: "**Trend** No clear change:", -1: "**Trend** Falling:"}
_PLACES = {
    "elder": "around Elder",
    "baron": "around Baron",
    "drake": "around a drake",
    "other_monster": "around Herald, Voidgrubs or Atakhan",
    "towers": "around towers",
    "skirmish": "in an early skirmish",
    "open_fight": "in an open fight",
}


def title(recap: Recap, whose: str, telling: Telling) -> str:
    run = recap.main
    if telling is Telling.HIGHLIGHTS:
        return f"{safe(whose)}: recent {_mode(run)} highlights"
    count, is_plain = len(run.games), len(recap.modes) == 1 and is_rift(run.games[0].game)
    games = ("game" if count == 1 else "games") if is_plain else _games_of_mode(run)
    last = games if count == 1 else f"{count} {games}"
    if run.places:
        return f"{safe(whose)}: top half in {run.record.won} of the last {last}"
    return f"{safe(whose)}: {record(run)} in the last {last}"


def message(recap: Recap, telling: Telling) -> str:
    run = recap.main
    few = f"**Too few games to mean anything:** patterns need {ENOUGH_GAMES} or more."
    opening = few if run.too_few and telling is not Telling.HIGHLIGHTS else ""
    if telling is Telling.HIGHLIGHTS:
        blocks = [_highlights(run)]
    elif telling is Telling.TEAM:
        chances = [_averages(run.patterns), *_leads(run.patterns), _turn(run.patterns)]
        blocks = [[_trend(run, False), _places(run), *_queues(recap)], [*chances, _comeback(run)]]
    else:
        blocks = [
            [_trend(run, True), _lane(run), _places(run)],
            [_champions(run), _roles(run), *_queues(recap)],
            [*_leads(run.patterns), _comeback(run, name_champion=True)],
        ]
    notes = [
        f"*Some is missing. {safe(explain(recap.cut_short), 300)}*" if recap.cut_short else "",
        f"*{explain(recap.note)}*" if recap.note else "",
    ]
    paragraphs = ("\n".join(filter(None, block)) for block in ([opening], *blocks, notes))
    return "\n\n".join(filter(None, paragraphs))


def record(run: Run) -> str:
    return f"{run.record.won}–{run.record.lost}"


def game_count(run: Run) -> str:
    return "1 game" if len(run.games) == 1 else f"{len(run.games)} games"


def gold(lead: float) -> str:
    return signed(round(lead), ",")


def thousands(lead: int) -> str:
    return f"{signed(round(lead / 100) / 10)}k"


def outcome(game: RecapGame) -> str:
    return place(game.player.placement) if game.player.placement else "W" if game.won else "L"


def menu_entry(game: RecapGame, telling: Telling, now: float) -> tuple[str, str]:
    """Gives a label and the line under it. In public a player's defeat goes unsaid."""
    result = outcome(game) if game.player.placement else own_result(game.won)
    label = {
        Telling.FRANK: [game.champion[:30], result, kda(game.player)],
        Telling.HIGHLIGHTS: [game.champion[:30]],
        Telling.TEAM: [result, clock_time(1000 * game.game.duration_s)],
    }[telling]
    age = time_ago(now - game.game.started_at - game.game.duration_s, short=True)
    return " · ".join(label), f"{queue_name(game.game)} · {age}"


def alt_text(run: Run, telling: Telling) -> str:
    if telling is Telling.HIGHLIGHTS:
        return "The most played champions, and the latest wins."
    results = ", ".join("win" if each.won else "loss" for each in run.games)
    return f"Each game of the recap. Newest first: {results}."


def _highlights(whole: Run) -> list[str]:
    run = whole.without_absences()
    lane, best, firsts = run.lane, run.best_win, run.places.count(1)
    champions = run.by_champion()
    most = [_champion(each) for each in champions[:_MOST_LISTED]]
    winning = [each for each in champions if each.is_winning and len(each.games) > 2][:1]
    return [
        f"**Record** {record(whole)}" if whole.is_winning else "",
        f"**First places** {firsts}" if firsts else "",
        f"**Best streak** {whole.streak} wins in a row" if whole.streak else "",
        _lane(run) if lane and lane.lead > 0 and 2 * lane.ahead > lane.games else "",
        f"**Most played** {' · '.join(most)}" if most else "Nothing to show yet.",
        *(f"**Winning on** {_champion(each)} {record(each)}" for each in winning),
        f"**Best win** {kda(best.player)} as {safe(best.champion)}" if best else "",
        _comeback(run, name_champion=True),
    ]


def _mode(run: Run) -> str:
    return "Rift" if is_rift(game := run.games[0].game) else queue_name(game)


def _games_of_mode(run: Run) -> str:
    return f"{_mode(run)} game" if len(run.games) == 1 else f"{_mode(run)} games"


def _trend(run: Run, with_lane: bool) -> str:
    if (trend := run.trend) is None:
        return ""
    newer, older, direction = trend
    wins = f"{_TRENDS[direction]} {record(newer)} in the last {len(newer.games)}"
    if with_lane and newer.lane and older.lane:
        lanes = gold(newer.lane.lead), gold(older.lane.lead)
        return f"{wins} (lane {lanes[0]}), after {record(older)} ({lanes[1]})"
    return f"{wins}, after {record(older)}"


def _lane(run: Run) -> str:
    if (lane := run.lane) is None:
        return ""
    verdict = "" if not lane.is_clear else "A strength: " if lane.lead > 0 else "Room to grow: "
    return (
        f"**Lane** {verdict}{gold(lane.lead)} gold at {LANE_MINUTE}:00 on average, "
        f"ahead in {lane.ahead} of {lane.games}"
    )


def _places(run: Run) -> str:
    if not (places := run.places):
        return ""
    return f"**Place** {fmean(places):.1f} on average, first in {places.count(1)} of {len(places)}"


def _breakdown(heading: str, runs: list[Run], name: Callable[[Run], str]) -> str:
    parts = [f"{name(run)} {record(run)}" for run in runs[:_MOST_LISTED]]
    if rest := [game for run in runs[_MOST_LISTED:] for game in run.games]:
        parts.append(f"the rest {record(Run(rest))}")
    return f"**{heading}** {' · '.join(parts)}" if parts else ""


def _champion(run: Run) -> str:
    return safe(run.games[0].champion)


def _champions(run: Run) -> str:
    champions = run.by_champion()
    if len(champions) == len(run.games) > _MOST_LISTED:
        return "**Champions** A different one each game"
    return _breakdown("Champions", champions, _champion)


def _roles(run: Run) -> str:
    roles = run.by(lambda each: each.player.role) if is_rift(run.games[0].game) else []
    return f"**Role** {_role(run)}" if len(roles) == 1 else _breakdown("Roles", roles, _role)


def _role(run: Run) -> str:
    return ROLE_NAMES[run.games[0].player.role or 0].title()


def _queue(run: Run) -> str:
    return queue_name(run.games[0].game)


def _queues(recap: Recap) -> list[str]:
    run, *others = recap.modes
    queues = run.by(lambda each: each.game.queue) if is_rift(run.games[0].game) else []
    return [
        f"**Queue** {_queue(run)}" if len(queues) == 1 else _breakdown("Queues", queues, _queue),
        _breakdown("Other modes", others, _mode),
    ]


def _averages(patterns: Patterns) -> str:
    parts = [
        f"{percent(chance)} at {minute}:00"
        + (f" ({games} lasted that long)" if games < len(patterns.stories) else "")
        for minute, chance, games in patterns.averages
    ]
    return f"**Average chance** {', '.join(parts)}" if parts else ""


def _leads(patterns: Patterns) -> list[str]:
    tallies = (
        ("Leads converted", patterns.from_ahead, f"{LEAD:.0%} or more"),
        ("Deficits overcome", patterns.from_behind, f"{1 - LEAD:.0%} or less"),
    )
    return [
        f"**{title}** {tally.won} of {tally.games}, from {chance} at {LEAD_MINUTE}:00"
        for title, tally, chance in tallies
        if tally.games
    ]


def _comeback(run: Run, name_champion: bool = False) -> str:
    if (best := run.patterns.best_comeback) is None:
        return ""
    story, low, at_ms = best
    playing = f" as {safe(story.champion)}" if name_champion and story.champion else ""
    return f"**Best comeback** A win from {percent(low)} at {clock_time(at_ms)}{playing}"


def _turn(patterns: Patterns) -> str:
    if (turn := patterns.usual_turn) is None:
        return ""
    return (
        f"**Usual turning point** {_PLACES[turn.place]}, "
        f"at about {turn.typical_ms / 60_000:.0f} minutes: "
        f"the biggest swing in {turn.games} games, {turn.in_favour} of them the right way"
    )
