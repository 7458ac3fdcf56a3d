"""Ranks, and their changes. A fall is a plain figure: no demotion or losing streak is named."""

from bot.text.formats import signed
from models.league.ranks import APEX_TIERS, LeagueRank, RankNews

_WITH_LP, _CHANGE = "{rank}, {lp:,} LP", "**{change} LP** → {rank}"
_LOSS = "{change} LP → {rank}"
_PROMOTED, _PLACED = "🎉 **Promoted to {rank}**", "🎉 **Placed in {rank}**"
_GAIN = "**{change} LP**"
_STREAK = "🔥 {wins} wins in a row"
_SHORTEST_STREAK = 3


def rank_name(rank: LeagueRank) -> str:
    return rank.tier.title() if rank.tier in APEX_TIERS else f"{rank.tier.title()} {rank.division}"


def rank_with_lp(rank: LeagueRank) -> str:
    return _WITH_LP.format(rank=rank_name(rank), lp=rank.lp)


def rank_news(news: RankNews) -> list[str]:
    """Leaves out the LP of a rank that is not tied to the game, as it may be from before it."""
    name = rank_name(news.rank)
    if news.lp_change is None:
        return [_PLACED.format(rank=name) if news.just_placed else name]
    change = signed(news.lp_change, "d")
    if news.promoted:
        told = [_GAIN.format(change=change), _PROMOTED.format(rank=name)]
    elif news.lp_change:
        wording = _CHANGE if news.lp_change > 0 else _LOSS
        told = [wording.format(change=change, rank=rank_with_lp(news.rank))]
    else:
        told = [rank_with_lp(news.rank)]
    return told + [_STREAK.format(wins=news.streak)] * (news.streak >= _SHORTEST_STREAK)
