"""What needs an admin's attention: the first section of the status."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from bot.services.status import Status
from bot.text.formats import MODEL_TITLES, listed, time_ago, time_span
from bot.text.reasons import explain
from bot.text.refits import TRY_UNIMPORT

_COLLECTED_FOR = ("draft", "winchance", "boxscore")  # TFT needs a key's access, and pro an import
_IDLE_SECONDS = 2 * 86_400
_NOTABLE_SHARE_LEFT_OUT = 0.02
_OVERDUE_SECONDS = 86_400

NameChannel = Callable[[int], str]


def attention(status: Status, name_channel: NameChannel) -> list[str]:
    troubles = [key.problem for key in status.keys.values()]
    troubles += [status.disk_trouble, status.backup_trouble]
    problems = [explain(each) for each in troubles if each]
    problems += _failing(status)
    if status.collector.on and status.collector.obstacle:
        problems.append(explain(status.collector.obstacle))
    for name, model in status.models.items():
        if model.withheld:
            problems.append(
                f"The {name} model is withheld until a refit passes: "
                f"on fresh games {explain(model.withheld)}. {TRY_UNIMPORT}"
            )
        if model.damaged:
            problems.append(
                f"The {name} model's file is damaged, so the one before it is in use. "
                "Restore it with /admin restore or riftstory restore."
            )
    problems += [*_implausible(status), *_changed_rules(status), *_staleness(status)]
    if night := status.nightly:
        problems += [f"The last nightly refit failed. {explain(error)}" for error in night.errors]
        if status.at > night.next_at + _OVERDUE_SECONDS:
            problems.append("The nightly refit is overdue. It runs only while the bot does.")
    problems += [
        f"The feed in {name_channel(feed.channel_id)}: {explain(feed.trouble)}"
        for feed in status.feeds
        if feed.trouble
    ]
    return list(dict.fromkeys(problems))


def _implausible(status: Status) -> Iterator[str]:
    refits = [model.last_refit for model in status.models.values() if model.last_refit]
    for refit in refits:
        flawed = sum(refit.left_out.values()) - refit.flawed_timelines
        if flawed > _NOTABLE_SHARE_LEFT_OUT * refit.records:
            yield (
                f"The {refit.model} model left out {flawed:,} of {refit.records:,} stored games as "
                "implausible. If they were imported, riftstory unimport takes them out."
            )
    # Once, as every model of League's games reads the same timelines.
    last = max((each for each in refits if each.timelines), key=lambda each: each.at, default=None)
    if last and last.flawed_timelines > _NOTABLE_SHARE_LEFT_OUT * last.timelines:
        yield (
            f"The models left out {last.flawed_timelines:,} of {last.timelines:,} stored timelines "
            "as implausible. If they were imported, riftstory unimport takes them out."
        )


def _failing(status: Status) -> Iterator[str]:
    """Give one line for each cause, however many endpoints it has struck."""
    by_cause = defaultdict(list)
    for streak in status.failing:
        by_cause[explain(streak.reason)].append(streak)
    for cause, streaks in by_cause.items():
        latest, count = streaks[0], sum(streak.count for streak in streaks)
        yield (
            f"{count:,} calls to {latest.service} have failed, the last "
            f"{time_ago(status.at - latest.last_at)} ({latest.endpoint}). {cause}"
        )


def _staleness(status: Status) -> Iterator[str]:
    """Speak only of what the admin can mend, and not before the install's first night."""
    stale = [MODEL_TITLES[name] for name in _COLLECTED_FOR if status.models[name].stale]
    collector = status.collector
    if not (stale and status.nightly and status.nightly.ran_at):
        return
    opening = f"Out-of-date models: {listed(stale)}."
    idle = status.at - (collector.last_collected_at or status.at)
    if not collector.on:
        yield f"{opening} They catch up within days once /admin collector is switched on."
    elif collector.obstacle:
        yield f"{opening} They cannot catch up while the collector is paused."
    elif idle > _IDLE_SECONDS:
        yield (
            f"{opening} The collector has stored nothing for {time_span(idle)}. "
            "It works only while the bot runs; if that is not the cause, see the log."
        )


def _changed_rules(status: Status) -> Iterator[str]:
    if not (check := status.rules):
        return
    patch = check.patch.public_name
    if check.implausible:
        yield (
            f"{check.implausible:,} of {check.games:,} collected games of patch {patch} look "
            "impossible to this version, so the models leave them out. The game has probably "
            "changed: upgrade riftstory, or report this if there is no newer version."
        )
    if check.misfits:
        yield (
            f"Patch {patch} has rules that this version lacks: "
            f"{'; '.join(map(explain, check.misfits))}. Commands keep working and the models keep "
            "learning, but a story may misjudge those plays. Upgrade riftstory when a newer "
            "version is out."
        )
