"""A recap's title, and its lines of figures."""

from collections.abc import Callable
from statistics import fmean

from bot.text.formats import ROLE_TITLES, clock_time, joined, percent
from bot.text.games import kda, queue_name
from bot.text.markdown import safe
from bot.text.reasons import explain
from bot.text.recap.labels import gold, record
from models.story.part import LANE_MINUTE
from models.story.patterns import LEAD, LEAD_MINUTE, Patterns
from models.story.recap import ENOUGH_GAMES, Recap, RecapKind, Run

_MOST_LISTED = 4
_TOO_FEW = f"**Too few games to mean anything:** patterns need {ENOUGH_GAMES} or more."
_CONVERTED = "**Leads converted** {won} of {games}, from {ahead:.0%} or more at {minute}:00"
_OVERCAME = "**Deficits overcome** {won} of {games}, from {behind:.0%} or less at {minute}:00"
_TRENDS = {1: "Rising", 0: "No clear change", -1: "Falling"}
_PLACES = {
    "elder": "around Elder",
    "baron": "around Baron",
    "drake": "around a drake",
    "other_monster": "around Herald, Voidgrubs or Atakhan",
    "towers": "around towers",
    "skirmish": "in an early skirmish",
    "open_fight": "in an open fight",
}


def title(recap: Recap, name: str) -> str:
    run, whose = recap.main, safe(name)
    mode, count, won = _mode(run), len(run.games), run.record.won
    if recap.kind is RecapKind.HIGHLIGHTS:
        return f"{whose}: recent {mode} highlights"
    if run.on_rift and len(recap.modes) == 1:
        games = "game" if count == 1 else f"{count} games"
    else:
        games = f"{mode} game" if count == 1 else f"{count} {mode} games"
    if run.places:
        return f"{whose}: top half in {won} of the last {games}"
    return f"{whose}: {record(run)} in the last {games}"


def message(recap: Recap) -> str:
    """Writes paragraphs of lines. A line with nothing to say is empty, and is dropped."""
    run, patterns = recap.main, recap.main.patterns
    warning = [_TOO_FEW if run.too_few else ""]
    if recap.kind is RecapKind.HIGHLIGHTS:
        blocks = [_highlights(run)]
    elif recap.kind is RecapKind.TEAM:
        blocks = [
            warning,
            [_trend(run, with_lane=False), _places(run), *_queues(recap)],
            [_averages(patterns), *_leads(patterns), _turn(patterns), _comeback(run)],
        ]
    else:
        blocks = [
            warning,
            [_trend(run, with_lane=True), _lane(run), _places(run)],
            [_champions(run), _roles(run), *_queues(recap)],
            [*_leads(patterns), _comeback(run, name_champion=True)],
        ]
    notes = [
        f"*Some is missing. {safe(explain(recap.cut_short), 300)}*" if recap.cut_short else "",
        f"*{explain(recap.note)}*" if recap.note else "",
    ]
    return joined("\n\n", *(joined("\n", *block) for block in (*blocks, notes)))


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
    return "Rift" if run.on_rift else _queue(run)


def _trend(run: Run, with_lane: bool) -> str:
    if (trend := run.trend) is None:
        return ""
    newer, older, verdict = trend.newer, trend.older, _TRENDS[trend.direction]
    now, count, before = record(newer), len(newer.games), record(older)
    if with_lane and newer.lane and older.lane:
        return (
            f"**Trend** {verdict}: {now} in the last {count} (lane {gold(newer.lane.lead)}), "
            f"after {before} ({gold(older.lane.lead)})"
        )
    return f"**Trend** {verdict}: {now} in the last {count}, after {before}"


def _lane(run: Run) -> str:
    if (lane := run.lane) is None:
        return ""
    figures = (
        f"{gold(lane.lead)} gold at {LANE_MINUTE}:00 on average, "
        f"ahead in {lane.ahead} of {lane.games}"
    )
    verdict = "A strength" if lane.lead > 0 else "Room to grow"
    return f"**Lane** {verdict}: {figures}" if lane.is_clear else f"**Lane** {figures}"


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
    roles = run.by(lambda each: each.player.role) if run.on_rift else []
    return f"**Role** {_role(run)}" if len(roles) == 1 else _breakdown("Roles", roles, _role)


def _role(run: Run) -> str:
    return ROLE_TITLES[run.games[0].player.role or 0]


def _queue(run: Run) -> str:
    return queue_name(run.games[0].game)


def _queues(recap: Recap) -> list[str]:
    run, *others = recap.modes
    queues = run.by(lambda each: each.game.queue) if run.on_rift else []
    return [
        f"**Queue** {_queue(run)}" if len(queues) == 1 else _breakdown("Queues", queues, _queue),
        _breakdown("Other modes", others, _mode),
    ]


def _averages(patterns: Patterns) -> str:
    parts = [
        f"{percent(chance)} at {minute}:00 ({games} lasted that long)"
        if games < len(patterns.stories)
        else f"{percent(chance)} at {minute}:00"
        for minute, chance, games in patterns.averages
    ]
    return f"**Average chance** {', '.join(parts)}" if parts else ""


def _leads(patterns: Patterns) -> list[str]:
    gaps = {"ahead": LEAD, "behind": 1 - LEAD, "minute": LEAD_MINUTE}
    lines = (_CONVERTED, patterns.from_ahead), (_OVERCAME, patterns.from_behind)
    return [line.format(**count._asdict(), **gaps) for line, count in lines if count.games]


def _comeback(run: Run, name_champion: bool = False) -> str:
    if (best := run.patterns.best_comeback) is None:
        return ""
    low, time, champion = percent(best.low), clock_time(best.at_ms), best.story.champion
    if name_champion and champion:
        return f"**Best comeback** A win from {low} at {time} as {safe(champion)}"
    return f"**Best comeback** A win from {low} at {time}"


def _turn(patterns: Patterns) -> str:
    if (turn := patterns.usual_turn) is None:
        return ""
    return (
        f"**Usual turning point** {_PLACES[turn.place]}, "
        f"at about {turn.typical_ms / 60_000:.0f} minutes: "
        f"the biggest swing in {turn.games} games, {turn.in_favour} of them the right way"
    )
