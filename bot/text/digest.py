"""The weekly digest, and what admins read of its time."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime

from bot.text.formats import clock_time, listed, percent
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

_FOOTER = "Weekly digest · {day}"
_SPAN = "-# <t:{start:.0f}:D> to <t:{end:.0f}:D>"
_GAMES, _WINS = ("1 game", "{} games"), ("1 win", "{} wins")
_TOTALS, _TOTALS_OF_GROUP = "**{record}**.", "**{record}** between {members} of you."
_WITH_WINS = "{games} and {wins}"
_RATE = "{wins} in {games}"
_LEADERS, _CLIMBS, _DUO = "Most wins", "LP climbed", "Best duo"
_MEDALS = ("🥇", "🥈", "🥉", "🏅", "🏅")
_CLIMB = "{who} **+{lp:,} LP** in {queue}, to {rank}"
_PROMOTION = "{who} **+{lp:,} LP** in {queue} · 🎉 promoted to **{rank}**"
_COMEBACK = "{who} won from a **{low}** chance at {time}."
_PLAY = (
    "{who} as {champion} had {deeds} in the play at {time} that took the win chance from {before} "
    "to **{after}**."
)
_HAND_IN = "a hand"
_TOGETHER = "{who}: {record} together."
_OTHERS = "{} more"
_MOST_NAMED = 8
_IS_OFF = "The weekly digest is off. Give `/admin digest` a day to switch it on."
_IS_ON = (
    "The weekly digest comes on {day}s at {hour:02}:00, {zone} time. The next is <t:{at:.0f}:R>. "
    "`/admin digest` changes that."
)


def footer(day: date) -> str:
    return _FOOTER.format(day=day)


def summary(digest: Digest) -> str:
    won, games = digest.record
    record = _counted(games, _GAMES)
    if won:
        record = _WITH_WINS.format(games=record, wins=_counted(won, _WINS))
    totals = _TOTALS_OF_GROUP if digest.members > 1 else _TOTALS
    span = _SPAN.format(start=digest.start, end=digest.end)
    return f"{totals.format(record=record, members=digest.members)}\n{span}"


def sections(digest: Digest) -> Iterator[tuple[str, str]]:
    """Writes headings and what goes under them, for all that the week has to praise."""
    if leaders := digest.leaders:
        yield _LEADERS, "\n".join(map(_place, _MEDALS, leaders))
    if climbers := digest.climbers:
        yield _CLIMBS, "\n".join(map(_climb, climbers))
    if comeback := digest.comeback:
        who, told = _who(each.member_id for each in comeback), comeback[0].highlights
        low, time = percent(told.low), clock_time(told.low_ms)
        yield COMEBACK, _COMEBACK.format(who=who, low=low, time=time)
    if play := digest.biggest_play:
        yield BIGGEST_PLAY, _play(play)
    if duo := digest.duo:
        yield _DUO, _TOGETHER.format(who=_who(duo.member_ids), record=_wins(duo.record))


def schedule(next_time: datetime | None) -> str:
    if next_time is None:
        return _IS_OFF
    day, city = DAYS[next_time.weekday()], str(next_time.tzinfo).rpartition("/")[2]
    zone = city.replace("_", " ")
    return _IS_ON.format(day=day, hour=next_time.hour, zone=zone, at=next_time.timestamp())


def _counted(count: int, words: tuple[str, str]) -> str:
    return words[count != 1].format(count)


def _wins(record: WinCount) -> str:
    """Gives the games too, unless that would show a losing record."""
    wins, games = _counted(record.won, _WINS), _counted(record.games, _GAMES)
    return _RATE.format(wins=wins, games=games) if 2 * record.won >= record.games else wins


def _who(member_ids: Iterable[int]) -> str:
    names = [f"<@{member_id}>" for member_id in dict.fromkeys(member_ids)]
    others = [_OTHERS.format(len(names) - _MOST_NAMED)] * (len(names) > _MOST_NAMED)
    return listed(names[:_MOST_NAMED] + others)


def _place(medal: str, placing: Placing) -> str:
    return f"{medal} {_who(placing.member_ids)} · {_wins(placing.record)}"


def _climb(climber: Climber) -> str:
    lp, rank, promoted = climber.climb
    wording, shown = (_PROMOTION, rank_name(rank)) if promoted else (_CLIMB, rank_with_lp(rank))
    queue = QUEUE_NAMES[climber.queue]
    return wording.format(who=_who([climber.member_id]), lp=lp, queue=queue, rank=shown)


def _play(result: MemberGame) -> str:
    told = result.highlights
    return _PLAY.format(
        who=_who([result.member_id]),
        champion=safe(told.champion),
        before=percent(told.before),
        after=percent(told.after),
        time=clock_time(told.play_ms),
        deeds=takedowns(told.kills, told.assists) or _HAND_IN,
    )
