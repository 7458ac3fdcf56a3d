"""The weekly digest, and what admins read of its time."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime

from bot.text.formats import clock_time, counted, listed, percent
from bot.text.games import QUEUE_NAMES
from bot.text.markdown import safe
from bot.text.ranks import rank_name, rank_with_lp
from bot.text.story.part import takedowns
from models.story.digest import Climber, Digest, MemberGame, Placing
from models.story.patterns import WinCount

TITLE = "Your week in League"
COMEBACK, BIGGEST_PLAY = "Best comeback", "Biggest play"
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
OFF = "Off"
ON_DEMAND = "The last seven days"

_MEDALS = ("🥇", "🥈", "🥉", "🏅", "🏅")
_MOST_NAMED = 8
_TOTALS = {  # by whether any game was won, and whether several members played
    (True, True): "**{games} and {wins}** between {members} of you.",
    (True, False): "**{games} and {wins}**.",
    (False, True): "**{games}** between {members} of you.",
    (False, False): "**{games}**.",
}


def footer(day: date) -> str:
    return f"Weekly digest · {day}"


def summary(digest: Digest) -> str:
    won, games = digest.record
    totals = _TOTALS[won > 0, digest.members > 1].format(
        games=counted(games, "game"), wins=counted(won, "win"), members=digest.members
    )
    return f"{totals}\n-# <t:{digest.start:.0f}:D> to <t:{digest.end:.0f}:D>"


def sections(digest: Digest) -> Iterator[tuple[str, str]]:
    """Write headings and what goes under them, for all that the week has to praise."""
    if leaders := digest.leaders:
        yield "Most wins", "\n".join(map(_place, _MEDALS, leaders))
    if climbers := digest.climbers:
        yield "LP climbed", "\n".join(map(_climb, climbers))
    if comeback := digest.comeback:
        who, told = _who(each.member_id for each in comeback), comeback[0].highlights
        low, time = percent(told.low), clock_time(told.low_ms)
        yield COMEBACK, f"{who} won from a **{low}** chance at {time}."
    if play := digest.biggest_play:
        yield BIGGEST_PLAY, _play(play)
    if duo := digest.duo:
        yield "Best duo", f"{_who(duo.member_ids)}: {_record(duo.record)} together."


def schedule(next_time: datetime | None) -> str:
    if next_time is None:
        return "The weekly digest is off. Give `/admin digest` a day to switch it on."
    city = str(next_time.tzinfo).rpartition("/")[2].replace("_", " ")
    return (
        f"The weekly digest comes on {DAYS[next_time.weekday()]}s at {next_time.hour:02}:00, "
        f"{city} time. The next is <t:{next_time.timestamp():.0f}:R>. `/admin digest` changes that."
    )


def _record(record: WinCount) -> str:
    """Give the games too, unless that would show a losing record."""
    wins, games = counted(record.won, "win"), counted(record.games, "game")
    return f"{wins} in {games}" if 2 * record.won >= record.games else wins


def _who(member_ids: Iterable[int]) -> str:
    return listed([f"<@{member_id}>" for member_id in dict.fromkeys(member_ids)], _MOST_NAMED)


def _place(medal: str, placing: Placing) -> str:
    return f"{medal} {_who(placing.member_ids)} · {_record(placing.record)}"


def _climb(climber: Climber) -> str:
    lp, rank, promoted = climber.climb
    who, queue = _who([climber.member_id]), QUEUE_NAMES[climber.queue]
    if promoted:
        return f"{who} **+{lp:,} LP** in {queue} · 🎉 promoted to **{rank_name(rank)}**"
    return f"{who} **+{lp:,} LP** in {queue}, to {rank_with_lp(rank)}"


def _play(result: MemberGame) -> str:
    told = result.highlights
    who, champion, time = _who([result.member_id]), safe(told.champion), clock_time(told.play_ms)
    before, after = percent(told.before), percent(told.after)
    if deeds := takedowns(told.kills, told.assists):
        return (
            f"{who} as {champion} had {deeds} in the play at {time} that took the win chance "
            f"from {before} to **{after}**."
        )
    return (
        f"{who} as {champion} had a hand in the play at {time} that took the win chance "
        f"from {before} to **{after}**."
    )
