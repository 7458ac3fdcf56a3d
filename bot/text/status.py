"""The status in words, the same in Discord and the terminal."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bot.riot.key import KeyKind
from bot.services.status import TIMELINES, ModelStatus, Status
from bot.text.age import FRESH, STALE, aged
from bot.text.attention import NameChannel, attention
from bot.text.formats import joined, listed, time_ago, time_span
from bot.text.reasons import explain
from bot.text.refits import left_out
from models.league.patch import UNKNOWN_PATCH, patch_of_version
from models.league.platforms import PLATFORMS

TITLE = "Status"
REST_IN_TERMINAL = "… `riftstory status` shows the rest."
COLLECTOR_SWITCHED = {
    "on": "The collector goes on within a minute.",
    "off": "The collector goes off within a minute.",
}
CHANNEL_IN_TERMINAL = "channel {}"

_KINDS = {
    "game": "games",
    TIMELINES: "with timelines",
    "draft": "drafts",
    "states": "state tables",
    "aram": "ARAM tables",
    "tft": "TFT matches",
}
_PATCHES_SHOWN = 4


def sections(status: Status, name_channel: NameChannel) -> dict[str, list[str]]:
    return {
        "Needs attention": attention(status, name_channel) or ["Nothing."],
        "Riot key": list(_keys(status)),
        "Collector": list(_collector(status)),
        "Stored": list(_corpus(status)),
        "Models": list(_models(status)),
        "Feed": list(_feeds(status, name_channel)) or ["Off."],
    }


def settings_section(data_dir: Path, has_token: bool) -> dict[str, list[str]]:
    missing = "Discord token: not set; the bot needs it, so run riftstory setup."
    token = "Discord token: set." if has_token else missing
    return {"Settings": [f"Data folder: {data_dir}", token]}


def _keys(status: Status) -> Iterator[str]:
    for kind, key in status.keys.items():
        game = "TFT" if kind is KeyKind.TFT else "League"
        if key.borrowed:
            yield f"{game}: uses the League key."
        elif key.rejected_since:
            yield f"{game}: rejected {time_ago(status.at - key.rejected_since)}."
        else:
            yield f"{game}: {key.status}."
    for use in status.usage:
        if use.used:
            yield f"{use.route}: {use.used:,} of {use.limit:,} calls in the last {use.seconds} s."


def _collector(status: Status) -> Iterator[str]:
    collector = status.collector
    if not collector.on:
        yield "Off."
    elif collector.obstacle:
        yield "Paused."
    elif collector.platforms:
        regions = listed([PLATFORMS[platform] for platform in collector.platforms])
        yield f"On, in every region. Members play on {regions}."
    else:
        yield "On, in every region."
    if collector.last_collected_at:
        yield f"It last stored a game {time_ago(status.at - collector.last_collected_at)}."
    a_day, today = collector.games_a_day, collector.games_today
    if a_day:
        yield f"It collects {a_day:,} games a day: {today:,} so far today."
    elif today:
        yield f"It has collected {today:,} games so far today."
    if stored := status.patch.stored:
        yield (
            f"This patch, {status.patch.name}: {stored:,} games stored, and "
            f"{status.patch.learned:,} in the draft model."
        )


def _corpus(status: Status) -> Iterator[str]:
    yield f"{status.database_mb:,.1f} MB of at most {status.max_database_mb:,g} MB."
    patches = list(status.corpus.items())
    for text, counts in patches[:_PATCHES_SHOWN]:
        patch = patch_of_version(text)
        name = "Unknown patch" if patch == UNKNOWN_PATCH else f"Patch {patch.public_name}"
        yield f"{name}: {_counts(counts)}."
    if older := [counts for _, counts in patches[_PATCHES_SHOWN:]]:
        yield f"Older: {_counts(sum(older, Counter()))}."


def _counts(counts: Counter[str]) -> str:
    return ", ".join(f"{noun} {counts[kind]:,}" for kind, noun in _KINDS.items() if counts[kind])


def _models(status: Status) -> Iterator[str]:
    for name, model in status.models.items():
        yield joined(" ", *_model(name, model, status.at))
    if status.nightly and (wait := status.nightly.next_at - status.at) > 0:
        yield f"The next refit is in {time_span(wait)}."


def _model(name: str, model: ModelStatus, now: float) -> Iterator[str]:
    yield f"{name}: withheld." if model.withheld else f"{name}: fitted on {model.games:,} games."
    if age := model.age:
        yield aged(STALE if model.stale else FRESH, age)
    if model.stale and name == "pro":
        yield "Import newer pro drafts to renew it."
    if refit := model.last_refit:
        when, why = time_ago(now - refit.at), explain(refit.why)
        yield f"Replaced {when}: {why}." if refit.promoted else f"Kept {when}: {why}."
        yield left_out(refit)


def _feeds(status: Status, name_channel: NameChannel) -> Iterator[str]:
    for feed in status.feeds:
        channel, linked = name_channel(feed.channel_id), feed.linked_players
        if feed.posted_at:
            when = time_ago(status.at - feed.posted_at)
            yield f"{channel}: linked accounts {linked}, last post {when}."
        else:
            yield f"{channel}: linked accounts {linked}, no post yet."
