"""What a feed's post says above the story: the result, and a line for each member."""

from collections.abc import Iterator, Mapping

from bot.text.formats import clock_time, place
from bot.text.games import kda, own_result, queue_name
from bot.text.markdown import safe
from bot.text.ranks import rank_news
from bot.text.story.part import best_play_line
from models.league.ranks import RankNews
from models.story.result import GameResult, Team, teams_of
from models.story.story import Story

_SMALL = "-# "
_LONGEST_MESSAGE = 2000


def announcement(
    story: Story | GameResult, members: Mapping[int, int], ranks: Mapping[int, RankNews]
) -> str:
    """`members` and `ranks` go by slot. Best plays are left out if they would not fit."""
    lines = list(_lines(story, members, ranks))
    if len("\n".join(lines).encode("utf-16-le")) > 2 * _LONGEST_MESSAGE:
        lines = [line for line in lines if not line.startswith(_SMALL)]
    return "\n".join(lines)


def _lines(
    story: Story | GameResult, members: Mapping[int, int], ranks: Mapping[int, RankNews]
) -> Iterator[str]:
    teams = teams_of(story.game)
    setting = [safe(queue_name(story.game)), clock_time(story.game.length_ms)]
    for team in sorted(teams, key=lambda team: story.slot not in team.slots):
        if not (friends := [player for player in team.players if player.slot in members]):
            continue
        yield " · ".join([f"**{_result(team, len(teams))}**", *setting])
        setting = []
        for player in friends:
            slot, champion = player.slot, safe(story.champions[player.slot], 30)
            who = f"<@{members[slot]}> **{champion}** {kda(player)}"
            yield " · ".join([who, *(rank_news(ranks[slot]) if slot in ranks else [])])
            if isinstance(story, Story) and (play := best_play_line(story, slot)):
                yield _SMALL + play


def _result(team: Team, teams: int) -> str:
    return f"{place(team.place)} of {teams}" if team.place else own_result(team.won)
